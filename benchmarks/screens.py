"""Do open screens slow a bust? Busts with none and with 200 open take turns, in one run.

The screens are in another process, as browsers would be.
"""

import asyncio
import re
import socket
import statistics
import sys
import tempfile
import time
from pathlib import Path

import aiohttp
import discord

from benchmarks.common import spread, target
from benchmarks.load import bust, open_night
from benchmarks.wire import HOST, wired_bot
from bot.chat.connection import tune_interpreter
from bot.messaging.request import Request
from bot.screen.web.serving import serving
from bot.settings import Settings

SERVER, SCREENS, PLAYERS = 1, 200, 200
ROUNDS, BUSTS = 3, 8
PAUSE = 0.4


async def be_screens(link):
    """Open the screens, and print a line whenever all of them have had one more state."""
    together = asyncio.Barrier(SCREENS)

    async def screen(http):
        async with http.get(f"{link}/events") as response:
            async for line in response.content:
                if line == b"event: state\n" and await together.wait() == 0:
                    print(flush=True)

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        await asyncio.gather(*(screen(http) for _ in range(SCREENS)))


async def measure(wire, link):
    players = (f"P{n}" for n in range(PLAYERS))
    alone, watched, shown = [], [], []
    for _ in range(ROUNDS):
        for _ in range(BUSTS):
            await asyncio.sleep(PAUSE)
            alone.append(await bust(wire, SERVER, next(players)))
        screens = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "benchmarks.screens", link, stdout=asyncio.subprocess.PIPE
        )
        await screens.stdout.readline()
        for _ in range(BUSTS):
            await asyncio.sleep(PAUSE)
            start = time.perf_counter()
            watched.append(await bust(wire, SERVER, next(players)))
            await screens.stdout.readline()
            shown.append(time.perf_counter() - start)
        screens.terminate()
        await screens.wait()
    spread("A bust, no screens", alone)
    spread(f"A bust, {SCREENS} screens", watched)
    spread("From the command to the last screen", shown)
    target("Ratio of medians", statistics.median(watched) / statistics.median(alone), 1.2)
    target("Seconds to the last screen, worst", max(shown), 1)


async def main(folder):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    tune_interpreter()
    async with wired_bot(Settings(data_dir=folder, screen=address)) as wire, serving(wire.bot):
        now = discord.utils.utcnow()
        host = Request(wire.bot.store, SERVER, SERVER, HOST, "Dana", True, frozenset(), now)
        await open_night(host, PLAYERS)
        wire.join(SERVER)
        [link] = re.findall(r"http://\S+/screen/[\w/]+", await wire.ask(SERVER, "clock screen"))
        await measure(wire, link)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        asyncio.run(be_screens(sys.argv[1]))
    else:
        with tempfile.TemporaryDirectory() as data:
            asyncio.run(main(Path(data)))
