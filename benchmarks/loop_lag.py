"""Does the bot stay responsive while big fields are being worked out?

Run `python benchmarks/loop_lag.py`. It asks for a nine-player ICM again and again, first on idle
workers and then with the heavy queue full of 5,000-player files, from parsing to the picture.
"""

import asyncio
import statistics
import time

from bot.calculators.calculator import Answer, Calculator, Job
from bot.calculators.icm import icm, icmfile
from bot.calculators.workers import HEAVY_QUEUE, Workers
from bot.chat.layout import lay_out
from bot.reports.report import File

TICK = 0.002
IDLE_SECONDS = 3
FINAL_TABLE = {
    "stacks": "90k 80k 70k 60k 50k 40k 30k 20k 10k",
    "prizes": "900 800 700 600 500 400 300 200 100",
}


def big_field(players: int = 5000, paid: int = 750) -> File:
    rows = (
        f"Entrant {i},{1000 + i * i * 7919 % 199_000},{1_000_000 // (i + 1) if i < paid else ''}"
        for i in range(players)
    )
    return File("field.csv", "\n".join(["name,chips,prize", *rows]).encode())


async def ask(workers: Workers, user: int, calculator: Calculator, **typed: object) -> Answer:
    step = calculator.read(**typed)
    while isinstance(step, Job):
        step = await workers.run(user, step.cost, step.work)
    return step


async def watch_loop(until: asyncio.Future[object]) -> list[float]:
    lags = []
    while not until.done():
        start = time.perf_counter()
        await asyncio.sleep(TICK)
        lags.append(time.perf_counter() - start - TICK)
    return lags


async def final_tables(
    workers: Workers, until: asyncio.Future[object]
) -> tuple[list[float], list[float]]:
    figures, replies = [], []
    while not until.done():
        start = time.perf_counter()
        answer = await ask(workers, 0, icm, **FINAL_TABLE)
        figures.append(time.perf_counter() - start)
        await lay_out(answer.report)
        replies.append(time.perf_counter() - start)
        await asyncio.sleep(0.05)
    return figures, replies


async def measure(title: str, workers: Workers, load: asyncio.Future[object]) -> None:
    start = time.perf_counter()
    lags, (figures, replies) = await asyncio.gather(watch_loop(load), final_tables(workers, load))
    await load
    print(f"\n{f'{title}, {time.perf_counter() - start:.1f} s':<34}  median     p99   worst  (ms)")
    rows = {"event-loop lag": lags, "final table: figures": figures, "with its picture": replies}
    for name, seconds in rows.items():
        p99 = statistics.quantiles(seconds, n=100, method="inclusive")[-1]
        cells = (
            f"{1000 * value:8.1f}" for value in (statistics.median(seconds), p99, max(seconds))
        )
        print(f"  {name:<32}{''.join(cells)}  n={len(seconds)}")


async def main() -> None:
    workers, field = Workers(), big_field()
    await lay_out((await ask(workers, 0, icm, **FINAL_TABLE)).report)  # loads the fonts
    await measure("Idle", workers, asyncio.ensure_future(asyncio.sleep(IDLE_SECONDS)))
    heavy = (ask(workers, user, icmfile, file=field) for user in range(1, HEAVY_QUEUE + 1))
    await measure(f"Beside {HEAVY_QUEUE} big fields", workers, asyncio.gather(*heavy))
    workers.close()


if __name__ == "__main__":
    asyncio.run(main())
