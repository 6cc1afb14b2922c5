"""Make the README's screenshots. Needs the `screenshots` extra and Chromium."""

import asyncio
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.async_api import async_playwright

from bot.demo.camera import BROWSERS, OFFLINE, screenshot
from bot.demo.night import knock_out, open_night
from bot.demo.server import simulated_server, text_of

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"


async def save(server, name, message):
    path = PICTURES / f"{name}.png"
    await screenshot(server, path, message)
    shrink(path, colours=128)


def shrink(path, colours):
    Image.open(path).convert("RGB").quantize(colours).save(path, optimize=True)


async def save_screen(folder):
    """Save the room's screen as a TV shows it, some way into a night."""
    async with simulated_server(folder, screen=True) as server, async_playwright() as playwright:
        await open_night(server)
        await server.run("clock close", level=6)
        await server.env.advance_time(41 * 60 + 18)
        for player in ("Rex", "Sam", "Quin"):
            await knock_out(server, player)
        await server.env.advance_time(10 * 60)
        chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
        browser = await playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        page = await browser.new_page(viewport={"width": 1280, "height": 720})
        await page.goto(await server.screen_link())
        await page.get_by_role("timer").click()
        await page.wait_for_function("() => getComputedStyle(seats.parentNode).opacity === '0'")
        await page.screenshot(path=PICTURES / "screen.png")
        await browser.close()
    shrink(PICTURES / "screen.png", colours=256)


async def save_review(folder):
    """Save the review of a league's second night, in which a name is mistyped."""
    async with simulated_server(folder) as server:
        await server.run("league start", name="Spring")
        first = await server.run("league record", order="Al, Bea, Cy, Di, Eli")
        await server.tap("Save", first)
        await server.env.advance_time(7 * 24 * 60 * 60)
        review = await server.run("league record", order="Cy, Bae, Al, Eli, Di")
        await save(server, "review", review)


async def main(folder):
    PICTURES.mkdir(exist_ok=True)
    async with simulated_server(folder) as server:
        await open_night(server)
        await server.run("tourney status")
        await save(server, "panel", server.posts()[-1])
        await server.run("schedule add", name="Next Week", when="Friday 7:30pm")
        await save(server, "poker", await server.run("poker"))
        await save(server, "bust", await server.tap("Bust"))
        for player in ("Rex", "Sam", "Quin"):
            await knock_out(server, player)
        await save(server, "break", next(p for p in server.posts() if "breaks" in text_of(p)))
        await save(server, "seats", await server.run("seats"))
        icm = await server.run("icm", stacks="Al 5k, Bea 3k, Cy 2k", prizes="500 300 200")
        await save(server, "icm", icm)
    async with simulated_server(folder / "cards") as server:
        await save(server, "shove", await server.run("shove", stacks="8bb", behind=3, hand="K9s"))
    await save_review(folder / "league")
    await save_screen(folder / "screen")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        asyncio.run(main(Path(data)))
