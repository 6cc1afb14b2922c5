"""Do the standings grow in step with the results? From the file to the finished report."""

import asyncio
import statistics
import tempfile
import time
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from random import Random

from benchmarks.common import target
from bot.league.readers.results import read_results
from bot.league.service import imports, seasons
from bot.league.views.standings import standings_report
from bot.messaging.request import Request
from bot.review.draft import Draft, Unsaved
from bot.store.files import Store
from bot.workers import Workers

FIELD, MEMBERS = 20, 60


async def season(store, results, points):
    host = Request(store, results, 1, 1, "Dana", True, frozenset(), datetime.now(UTC))
    rng = Random(1)
    rows = [
        f"{date(2020, 1, 1) + timedelta(night)},P{player},{place},20,{rng.randrange(3)}"
        for night in range(results // FIELD)
        for place, player in enumerate(rng.sample(range(MEMBERS), FIELD), 1)
    ]
    sheet = "\n".join(["date,player,place,buy_in,rebuys", *rows]).encode()
    await seasons.start(host, {"name": "Season", "points": points, "best_of": 10})
    read = read_results("results.csv", sheet, Draft({}), today=host.now.date())
    try:
        await imports.take(host, Draft({}), read)
    except Unsaved as review:
        await imports.take(host, Draft({}, review.effect), read)
    return host


async def seconds(host, workers):
    start = time.perf_counter()
    read = await seasons.read(host)
    await workers.run(1, 0, lambda: standings_report(read))
    return time.perf_counter() - start


async def main():
    workers = Workers()
    for points in ("linear", "dr-neau", "10 * sqrt(players / place) - rebuys"):
        with tempfile.TemporaryDirectory() as folder:
            hosts = [await season(Store(Path(folder)), n, points) for n in (2_000, 20_000)]
            rounds = [[await seconds(host, workers) for host in hosts] for _ in range(21)]
        small, big = map(statistics.median, zip(*rounds, strict=True))
        target(f"{points}: {1e3 * small:.0f} ms, then {1e3 * big:.0f} ms; ratio", big / small, 12)


if __name__ == "__main__":
    asyncio.run(main())
