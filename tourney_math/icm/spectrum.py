"""Equities for a large field, through the characteristic function of the count of clocks rung.

At any time the count lies in a narrow window, and its characteristic function, the product of
q + p w over the players at roots of unity w, matters at only a few dozen frequencies. Leaving a
player out is then one division. Sums use einsum rather than BLAS, which would take every core.
"""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from tourney_math.icm.nodes import TAIL, Floats, race_nodes

Complexes = NDArray[np.complex128]

_BAND = 1e3  # the most that prizes within one pass may differ, as a ratio


def field_equities(shares: Floats, prizes: Floats) -> Floats:
    """Return each player's expected prize. `prizes` are positive and do not rise."""
    equities = np.zeros(len(shares))
    for band in _bands(prizes):
        if band.max() < equities.min() * math.exp(-TAIL):
            break
        for time, weight in zip(*race_nodes(shares, len(band)), strict=True):
            exponents = -time * shares
            waiting = np.exp(exponents)
            prize = _next_prize(-np.expm1(exponents), waiting, band)
            equities += weight * shares * waiting * prize
    return equities


def _bands(prizes: Floats) -> Iterator[Floats]:
    """Group prizes of like size, so that rounding noise on a jackpot cannot drown a min-cash."""
    start = 0
    while start < len(prizes):
        end = np.count_nonzero(prizes >= prizes[start] / _BAND)
        yield np.concatenate([np.zeros(start), prizes[start:end]])
        start = int(end)


def _next_prize(rung: Floats, waiting: Floats, prizes: Floats) -> Floats | float:
    """Return what each player expects to win if their clock rings now."""
    spreads = rung * waiting
    mean, variance = float(rung.sum()), float(spreads.sum())
    reach = TAIL / 3 + math.sqrt(TAIL**2 / 9 + 2 * TAIL * variance)  # Bernstein's inequality
    low = max(0, math.floor(mean - 1 - reach))
    high = min(len(rung) - 1, math.ceil(mean + reach))
    window = prizes[low : high + 1]
    if not window.any():
        return 0.0

    size = (high - low + 1) | 1  # odd, so that w is never -1 and q + p w never 0
    turns = np.arange(size // 2 + 1)
    roots = np.exp(2j * np.pi / size * turns)
    # Without any one player, the function is at most exp(-(variance - 1/4) (1 - Re w)).
    kept = np.count_nonzero((variance - 0.25) * (1 - roots.real) < TAIL)
    turns, roots = turns[:kept], roots[:kept]

    terms = _characteristic(rung, roots) * np.fft.rfft(window, size)[:kept]
    terms *= np.exp(-2j * np.pi / size * (turns * low % size)) / size
    terms[1:] *= 2  # each frequency stands for its conjugate too

    # 1 / (q + p w) = (q + p conj(w)) / (1 - 2 p q (1 - Re w)), which keeps the division real.
    norms = np.einsum("f,i->fi", 2 * (roots.real - 1), spreads)
    norms += 1
    np.reciprocal(norms, out=norms)
    if_waiting: Floats = np.einsum("f,fi->i", terms.real, norms)
    if_rung: Floats = np.einsum("f,fi->i", (terms / roots).real, norms)
    return waiting * if_waiting + rung * if_rung


def _characteristic(rung: Floats, roots: Complexes) -> Complexes:
    """Return the product of 1 + p (w - 1) over the players.

    With players as rows and the outer product in real numbers, it takes half the time.
    """
    factors = np.einsum("i,f->if", rung, (roots - 1).view(float)).view(complex)
    factors += 1
    product: Complexes = factors.prod(axis=0)
    return product
