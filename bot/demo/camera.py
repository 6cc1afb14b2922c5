"""Screenshots of the simulated server, as wide as a phone. Needs the `screenshots` extra."""

import shutil
from functools import partialmethod
from pathlib import Path
from unittest.mock import patch

from playwright.async_api import BrowserType

from bot.demo.server import Server, Shown

PHONE_WIDTH = 390
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


async def screenshot(server: Server, path: Path, message: Shown) -> None:
    """Save one whole message as the host sees it."""
    # SimCord would launch Playwright's own browser. That stays the fallback if none is on PATH.
    browser = next(filter(None, map(shutil.which, BROWSERS)), None)
    launch = partialmethod(BrowserType.launch, executable_path=browser, args=OFFLINE)
    with patch.object(BrowserType, "launch", launch):
        async with server.env.preview(server.channel, viewers=[server.host]) as page:
            await page.screenshot(
                path, target=message, mode="surface", viewport=(PHONE_WIDTH, 2400)
            )
