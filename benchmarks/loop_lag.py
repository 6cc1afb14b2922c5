"""Does the bot stay responsive while big fields are being worked out?

It asks for a nine-player ICM again and again, first on idle workers and then with the heavy queue
full of 5,000-player files, and then of nine-seat push-or-fold tables.
"""

import asyncio
import time

from benchmarks.common import ask, field_sheet, spread, target
from bot.calculators.icm import icm, icmfile
from bot.calculators.shove import shove
from bot.chat.connection import tune_interpreter
from bot.messaging.layout import lay_out
from bot.reports.report import File
from bot.workers import HEAVY_QUEUE, Workers

TICK = 0.002
FINAL_TABLE = {
    "stacks": "90k 80k 70k 60k 50k 40k 30k 20k 10k",
    "prizes": "900 800 700 600 500 400 300 200 100",
}


async def watch_loop(until):
    lags = []
    while not until.done():
        start = time.perf_counter()
        await asyncio.sleep(TICK)
        lags.append(time.perf_counter() - start - TICK)
    return lags


async def final_tables(workers, until):
    replies = []
    while not until.done():
        start = time.perf_counter()
        await lay_out((await ask(workers, 0, icm, **FINAL_TABLE)).report)
        replies.append(time.perf_counter() - start)
        await asyncio.sleep(0.05)
    return replies


async def measure(title, workers, load):
    lags, replies = await asyncio.gather(watch_loop(load), final_tables(workers, load))
    await load
    spread(f"{title}: event-loop lag", lags)
    spread(f"{title}: final table, with picture", replies)
    return max(lags)


async def big_field(workers, user, sheet):
    await lay_out((await ask(workers, user, icmfile, file=sheet)).report)


async def nine_seats(workers, user):
    await lay_out((await ask(workers, user, shove, **FINAL_TABLE, blinds="2k/4k bba")).report)


async def main():
    tune_interpreter()
    workers, sheet = Workers(), File("field.csv", field_sheet())
    await lay_out((await ask(workers, 0, icm, **FINAL_TABLE)).report)  # loads the fonts
    await measure("Idle", workers, asyncio.ensure_future(asyncio.sleep(3)))
    heavy = (big_field(workers, user, sheet) for user in range(1, HEAVY_QUEUE + 1))
    worst = await measure("Heavy", workers, asyncio.gather(*heavy))
    target("Worst lag in ms", 1e3 * worst, 50)
    tables = (nine_seats(workers, user) for user in range(1, HEAVY_QUEUE + 1))
    worst = await measure("Shove", workers, asyncio.gather(*tables))
    target("Worst lag in ms, nine-seat /shove", 1e3 * worst, 50)
    workers.close()


if __name__ == "__main__":
    asyncio.run(main())
