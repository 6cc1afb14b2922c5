"""When to look at the race: the times and weights of the integral."""

import math

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# Whatever is left out of an integral or a sum is below exp(-TAIL) of it, about 1e-14.
TAIL = 32.0


def race_nodes(shares: Floats, places: int) -> tuple[Floats, Floats]:
    """Return times and weights for the first `places` clocks. `shares` ascend and add up to 1.

    This is the trapezoid rule in x, where t = scale * exp(x - exp(-x)). The k-th clock rings in
    a window about 1/sqrt(k) wide in log t, so the step shrinks with the places. Earlier clocks
    have wider windows, and the scale puts them where the map takes longer strides.
    """
    step = _step(places)
    scale = max(1.0, places / 8)
    last = math.log(_surely_rung(shares, places) / scale)
    x = np.arange(-3.5, last + math.exp(-last) + step, step)
    squeeze = np.exp(-x)
    times = scale * np.exp(x - squeeze)
    return times, times * (1 + squeeze) * step


def usual_nodes(places: int) -> int:
    """Estimate how many nodes a field with ordinary stacks takes."""
    return math.ceil(7 / _step(places))


def _step(places: int) -> float:
    return min(0.22, 0.75 / math.sqrt(places + 6))


def _surely_rung(shares: Floats, places: int) -> float:
    """Return a time by which `places` clocks have rung, in whichever order they ring.

    The slowest order takes the biggest stacks first. Its waits are independent exponentials,
    and this is the Chernoff bound on their sum.
    """
    rates = np.cumsum(shares)[-places:]
    tilts = rates[0] * np.array([0.05, 0.15, 0.3, 0.6, 0.9])
    bounds = (TAIL - np.log1p(-tilts[:, None] / rates).sum(axis=1)) / tilts
    return float(bounds.min())
