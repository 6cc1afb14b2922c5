"""Measuring what a command costs, and for how long it keeps the event loop from other servers."""

import asyncio
import time
from dataclasses import dataclass

MOST_RATIO = 15
MOST_BLOCK = 0.1
TICK = 0.005


@dataclass(frozen=True)
class Cost:
    """Seconds of CPU in all threads: in total, and at most between two turns of the loop.

    CPU time leaves out what other programs take of the machine.
    """

    cpu: float
    block: float


async def measure(work):
    """Await `work`, and return its cost."""
    start = last = time.process_time()
    task, block = asyncio.ensure_future(work), 0
    while not task.done():
        await asyncio.wait([task], timeout=TICK)
        now = time.process_time()
        block, last = max(block, now - last), now
    await task
    return Cost(last - start, block)


def compare(tenth, full):
    """Print each case's cost at a tenth of its limit and at the limit. Both are costs by name."""
    print(f"{'':<40}{'tenth ms':>9}{'limit ms':>9}{'ratio':>7}{'block ms':>9}")
    for name, big in full.items():
        small = tenth[name]
        ratio, block = big.cpu / small.cpu, max(small.block, big.block)
        verdict = "" if ratio <= MOST_RATIO and block <= MOST_BLOCK else "  MISSED"
        costs = f"{1e3 * small.cpu:9.0f}{1e3 * big.cpu:9.0f}"
        print(f"{name:<40}{costs}{ratio:7.1f}{1e3 * block:9.0f}{verdict}")
    print(f"Targets: a ratio of at most {MOST_RATIO}, a block of at most {1e3 * MOST_BLOCK:g} ms")
