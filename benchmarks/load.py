"""A thousand servers with a live tournament and a running clock each, in one process."""

import asyncio
import logging
import resource
import statistics
import tempfile
import time
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import aiosqlite
import discord

from benchmarks.common import ask, field_sheet, peak_megabytes, spread, target
from benchmarks.wire import HOST, wired_bot
from bot.calculators.icm import icmfile
from bot.chat.connection import tune_interpreter
from bot.messaging.posting import Posting
from bot.messaging.request import Request
from bot.reports.report import File
from bot.review.draft import Draft, Unsaved
from bot.settings import Settings
from bot.store.files import Store
from bot.tournament.rules import busts, stages, timekeeping
from bot.tournament.service import actions, entrants, tournaments
from bot.tournament.service.posting import TOURNAMENTS
from bot.tournament.store import nights

SERVERS = range(1, 1001)
OPEN_FILES = 1024
BUSTS_A_SECOND = 20
SETTLE_SECONDS = 5


class Complaints(logging.Handler):
    seen = 0

    def emit(self, record):
        self.seen += 1
        print(self.format(record))


async def open_night(host, players):
    await tournaments.create(host, {"name": "Friday", "buy_in": 2000, "mover": "last-seat"})
    names = [f"P{n}" for n in range(players)]
    try:
        await entrants.add(host, Draft({}), names, {})
    except Unsaved as review:
        await entrants.add(host, Draft({}, review.effect), names, {})
    await actions.act(host, stages.start)
    await actions.act(host, lambda action: timekeeping.start(action, minutes=20))
    await send_nowhere(host)


async def send_nowhere(host):
    posting = Posting(host.store, [TOURNAMENTS])
    pending = await posting.pending(host.server, nights.subject(1), host.now)
    await posting.mark_sent(host.server, pending, pending.posts, {})


async def bust(wire, server, player):
    """Seconds from the command to its post."""
    start = time.perf_counter()
    wire.command(server, "bust", player=player)
    while f"{player} is out" not in await wire.posts[server].get():
        pass
    return time.perf_counter() - start


async def steady_busts(wire, player):
    busting = []
    for server in SERVERS:
        busting.append(asyncio.create_task(bust(wire, server, player)))
        await asyncio.sleep(1 / BUSTS_A_SECOND)
    return await asyncio.gather(*busting)


async def heavy_runs(workers):
    sheet = File("field.csv", field_sheet())
    while True:
        await ask(workers, 0, icmfile, file=sheet)


async def many_servers(folder):
    # The nights began a while ago, so that at start every clock has a level to post.
    began = discord.utils.utcnow() - timedelta(minutes=21)
    host = Request(Store(folder), 0, 0, HOST, "Dana", True, frozenset(), began)
    await asyncio.gather(*(open_night(replace(host, server=n, channel=n), 20) for n in SERVERS))
    await host.store.close()
    tune_interpreter()
    async with wired_bot(Settings(data_dir=folder)) as wire:
        start = time.perf_counter()
        for server in SERVERS:
            wire.join(server)
        first = await bust(wire, SERVERS[-1], "P0")
        print(f"A bust at start-up, in the last server to be picked up: {1e3 * first:.0f} ms")
        for server in SERVERS[:-1]:
            assert "Level 2" in await wire.posts[server].get()
        print(f"Every clock picked up and posted: {time.perf_counter() - start:.1f} s")
        start = time.process_time()
        idle = await steady_busts(wire, "P1")
        print(f"CPU for each bust: {1e3 * (time.process_time() - start) / len(idle):.1f} ms")
        spread("Command to post", idle)
        heavy = asyncio.create_task(heavy_runs(wire.bot.workers))
        busy = await steady_busts(wire, "P2")
        heavy.cancel()
        spread("Command to post, beside heavy ICM", busy)
        target("Beside heavy ICM over idle", statistics.median(busy) / statistics.median(idle), 5)
        spread(
            "A bust in every server at once",
            await asyncio.gather(*(bust(wire, n, "P3") for n in SERVERS)),
        )
        await wire.settle()
        await asyncio.sleep(SETTLE_SECONDS)


async def cost_of_a_bust(folder):
    host = Request(Store(folder), 0, 1, 1, "Dana", True, frozenset(), discord.utils.utcnow())
    times = {"bare": [], 20: [], 200: [], "sent": []}
    for night in range(10):
        hosts = {n: replace(host, server=1000 * night + n) for n in (20, 200)}
        for players, own in hosts.items():
            await open_night(own, players)
        for player in range(10):
            start = time.perf_counter()
            async with aiosqlite.connect(folder / "bare.db") as db:
                await db.execute("CREATE TABLE IF NOT EXISTS t (x)")
                await db.execute("INSERT INTO t VALUES (1)")
                await db.commit()
            times["bare"].append(time.perf_counter() - start)
            for players, own in hosts.items():
                start = time.perf_counter()
                await actions.act(own, lambda action, out=f"P{player}": busts.bust(action, [out]))
                times[players].append(time.perf_counter() - start)
                await send_nowhere(own)
                if players == 20:
                    times["sent"].append(time.perf_counter() - start)
    await host.store.close()
    bare, small, big, sent = (1e3 * statistics.median(each) for each in times.values())
    print(
        f"In ms: bare write {bare:.1f}, bust {small:.1f}, with outbox {sent:.1f}, of 200 {big:.1f}"
    )
    target("A bust over a bare write", small / bare, 5)
    print(f"With the two further transactions that send its post: {sent / bare:.3g}")
    target("A bust of 200 over one of 20", big / small, 10)


async def main():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (OPEN_FILES, most))
    complaints = Complaints(logging.WARNING)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    logging.getLogger().addHandler(complaints)
    for trial in (cost_of_a_bust, many_servers):
        with tempfile.TemporaryDirectory() as folder:
            await trial(Path(folder))
    target("Errors and warnings", complaints.seen, 0)
    target("Peak memory in MB", peak_megabytes(), 300)


if __name__ == "__main__":
    asyncio.run(main())
