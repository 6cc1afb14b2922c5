import os
import shutil

import aiohttp
import pytest
from playwright.async_api import async_playwright

from bot.demo.camera import BROWSERS, OFFLINE
from bot.demo.server import simulated_server


@pytest.fixture
async def room(tmp_path, seeded_draws):
    """The real bot on a simulated server, with the screen on, on loopback."""
    async with simulated_server(tmp_path / "data", screen=True) as running:
        yield running


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture
async def page():
    """A TV's browser. A script error, or a breach of the content policy, fails the test."""
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not chromium and os.environ.get("REQUIRE_CHROMIUM"):
        pytest.fail("Chromium is not installed.")
    if not chromium:
        pytest.skip("Chromium is not installed.")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        tab = await browser.new_page(viewport={"width": 1920, "height": 1080})
        errors, lines = [], []
        tab.on("pageerror", lambda error: errors.append(error))
        tab.on("console", lambda line: lines.append(line.text))
        yield tab
        await browser.close()
    assert not errors
    assert not [line for line in lines if "Content Security Policy" in line]
