"""Screenshots of the simulated server, as wide as a phone. Needs the `screenshots` extra."""

import shutil
from functools import partialmethod
from pathlib import Path
from unittest.mock import patch

import discord
import simcord
from playwright.async_api import BrowserType

from bot.demo.server import Server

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


async def screenshot(
    server: Server,
    path: Path,
    message: discord.Message | simcord.ResponseMessage | simcord.InteractionResult | None = None,
    *,
    viewer: simcord.MemberActor | None = None,
    height: int | None = None,
) -> None:
    """Save one whole message, or with none the channel's latest screenful, as the host sees it."""
    # SimCord would launch Playwright's own browser. That stays the fallback if none is on PATH.
    browser = next(filter(None, map(shutil.which, BROWSERS)), None)
    launch = partialmethod(BrowserType.launch, executable_path=browser, args=OFFLINE)
    with patch.object(BrowserType, "launch", launch):
        async with server.env.preview(
            server.channel,
            viewers=[viewer or server.host],
            layout="message" if message else "channel",
        ) as page:
            await page.screenshot(
                path,
                target=message,
                mode="surface" if message else "viewport",
                viewport=(PHONE_WIDTH, height or (2400 if message else 844)),
            )
