"""Fields to measure on, and ways to print what was measured."""

import resource
import statistics
import sys

from bot.calculators.calculator import Job
from bot.messaging.uploads import upload_cost


def field(players, paid):
    stacks = [1000 + i * i * 7919 % 199_000 for i in range(players)]
    return stacks, [1_000_000 // (place + 1) for place in range(paid)]


def field_sheet(players=5000, paid=750):
    stacks, prizes = field(players, paid)
    rows = (
        f"Entrant {i},{chips},{prizes[i] if i < paid else ''}" for i, chips in enumerate(stacks)
    )
    return "\n".join(["name,chips,prize", *rows]).encode()


async def ask(workers, user, calculator, **typed):
    """As the bot does it: a file is read on the workers too."""
    if file := typed.get("file"):
        step = await workers.run(user, upload_cost(file.content), lambda: calculator.read(**typed))
    else:
        step = calculator.read(**typed)
    return await workers.run(user, step.cost, step.work) if isinstance(step, Job) else step


def spread(name, seconds):
    p99 = statistics.quantiles(seconds, n=100, method="inclusive")[-1]
    median, worst = statistics.median(seconds), max(seconds)
    print(
        f"{name:<44} median {1e3 * median:7.1f}  p99 {1e3 * p99:7.1f}  worst {1e3 * worst:7.1f} ms"
    )


def target(name, value, most):
    print(f"{name}: {value:.3g} (at most {most:g}: {'met' if value <= most else 'MISSED'})")


def peak_megabytes():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)
