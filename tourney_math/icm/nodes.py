"""When to look at the race: the times and weights of the integral."""

import math
from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# Whatever is left out of an integral or a sum is below exp(-TAIL) of it, about 1e-14.
TAIL = 32.0

_OPENING = 24.0  # the end of the first panel, which is even in t itself
_WINDOWS = 15  # to a panel


def race_nodes(shares: Floats, places: int) -> tuple[Floats, Floats]:
    """Return times and weights for the first `places` clocks. `shares` ascend and add up to 1.

    This is the trapezoid rule in x, where t = scale * exp(x - exp(-x)). The k-th clock rings in
    a window about 1/sqrt(k) wide in log t, so the step shrinks with the places. Earlier clocks
    have wider windows, and the scale puts them where the map takes longer strides.
    """
    step = _step(places)
    scale = max(1.0, places / 8)
    last = math.log(surely_rung(shares, places) / scale)
    x = np.arange(-3.5, last + math.exp(-last) + step, step)
    squeeze = np.exp(-x)
    times = scale * np.exp(x - squeeze)
    return times, times * (1 + squeeze) * step


def race_panels(shares: Floats, end: float) -> Iterator[tuple[Floats, Floats]]:
    """Yield times and weights up to `end` in Gauss-Legendre panels.

    A panel is as wide as the race allows there. A place's window in log t is no narrower than one
    over the root of the Fisher information that the clocks hold about log t.
    """
    points, weights = _gauss_legendre()
    yield _OPENING * points, _OPENING * weights
    grid = np.linspace(math.log(_OPENING), math.log(end), 10 + int(20 * math.log(end / _OPENING)))
    rough, counts = np.unique(np.log(shares).round(1), return_counts=True)
    spans = np.exp(rough[:, None] + grid).clip(max=100)
    paces = np.sqrt(12 + np.einsum("s,sg->g", counts, spans**2 / np.expm1(spans)))
    while len(grid) > 1:
        windows = np.maximum.accumulate(paces) * (grid - grid[0])
        last = np.count_nonzero(windows <= _WINDOWS) - 1
        width = grid[last] - grid[0]
        times = np.exp(grid[0] + width * points)
        yield times, times * width * weights
        grid, paces = grid[last:], paces[last:]


@cache
def _gauss_legendre() -> tuple[Floats, Floats]:
    points, weights = np.polynomial.legendre.leggauss(32)
    return (points + 1) / 2, weights / 2


def usual_nodes(places: int) -> int:
    """Estimate how many nodes a field with ordinary stacks takes."""
    return math.ceil(7 / _step(places))


def _step(places: int) -> float:
    return min(0.22, 0.75 / math.sqrt(places + 6))


def surely_rung(shares: Floats, places: int) -> float:
    """Return a time by which `places` clocks have rung, in whichever order they ring.

    The slowest order takes the biggest stacks first. Its waits are independent exponentials,
    and this is the Chernoff bound on their sum.
    """
    rates = np.cumsum(shares)[-places:]
    tilts = rates[0] * np.array([0.05, 0.15, 0.3, 0.6, 0.9])
    bounds = (TAIL - np.log1p(-tilts[:, None] / rates).sum(axis=1)) / tilts
    return float(bounds.min())
