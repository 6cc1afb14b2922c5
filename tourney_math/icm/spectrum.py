"""Equities for a large field, through the characteristic function of the count of clocks rung.

At any time the count lies in a narrow window, and its characteristic function, the product of
q + p w over the players at roots of unity w, matters at only a few dozen frequencies. Leaving a
player out is then one division. Sums use einsum rather than BLAS, which would take every core.

Arrays are indexed [stack, node, frequency], or by those of the three that they have.
"""

import bisect
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from tourney_math.icm.nodes import TAIL, Floats, race_panels, surely_rung
from tourney_math.icm.proxies import Proxies

Complexes = NDArray[np.complex128]

_LONG_RUNG = 40  # a stack times the time, past which its clock has rung but for 4e-18
_TIER = 1e3  # the most that prizes in one tier may differ, as a ratio
# These transform quickly. They are odd, so that w is never -1 and q + p w never 0.
_SIZES = sorted(3**a * 5**b * 7**c for a in range(8) for b in range(6) for c in range(5))


def field_equities(shares: Floats, prizes: Floats) -> Floats:
    """Return each player's expected prize. `prizes` are positive and do not rise."""
    tiers = [(places, surely_rung(shares, places)) for places in _tier_ends(prizes)]
    per_chip = np.zeros(len(shares))
    for times, weights in race_panels(shares, end=tiers[-1][1]):
        racing = int(shares.searchsorted(_LONG_RUNG / times[0]))
        placed = len(shares) - racing
        if placed >= len(prizes):
            break
        field = Proxies(shares[:racing], times[-1])
        # Once a jackpot is surely won it must go, or its rounding noise could drown a min-cash.
        won = max((places for places, by in tiers if by < times[0]), default=0)
        unwon = np.concatenate([np.zeros(won), prizes[won:]])
        exponents = -field.stacks[:, None] * times
        waiting = np.exp(exponents)
        prize = _next_prize(field, -np.expm1(exponents), waiting, unwon[placed:])
        per_chip[:racing] += field.for_each_player(np.einsum("sn,sn,n->s", prize, waiting, weights))
    return shares * per_chip


def _tier_ends(prizes: Floats) -> Iterator[int]:
    """Yield the last place of each tier of like prizes."""
    places = 0
    while places < len(prizes):
        places = int(np.count_nonzero(prizes >= prizes[places] / _TIER))
        yield places


def _next_prize(field: Proxies, rung: Floats, waiting: Floats, prizes: Floats) -> Floats:
    """Return what each stack expects to win if its clock rings at each node."""
    spreads = rung * waiting
    mean = np.einsum("s,sn->n", field.weights, rung)
    variance = np.einsum("s,sn->n", field.weights, spreads).clip(0)
    reach = TAIL / 3 + np.sqrt(TAIL**2 / 9 + 2 * TAIL * variance)  # Bernstein's inequality
    low = np.floor(mean - 1 - reach).clip(0).astype(int)
    size = _SIZES[bisect.bisect(_SIZES, (mean + reach - low).max() + 1)]
    windows = np.append(prizes, 0).take(low[:, None] + np.arange(size), mode="clip")

    roots = np.exp(2j * np.pi / size * np.arange(size))
    # Without any one player, the function is at most exp(-(variance - 1/4) (1 - Re w)).
    matters = np.outer(variance - 0.25, 1 - roots.real[: size // 2 + 1]) < TAIL
    turns = np.flatnonzero(matters.any(axis=0))
    shifts, roots = roots[-np.outer(low, turns) % size], roots[turns]
    norms = 1 + spreads[:, :, None] * (2 * (roots.real - 1))  # |q + p w| squared

    terms = _characteristic(field.counts, rung, norms, roots, matters[:, turns])
    terms *= np.fft.rfft(windows)[:, turns] * shifts / size
    terms[:, 1:] *= 2  # each frequency stands for its conjugate too

    # 1 / (q + p w) = (q + p conj(w)) / |q + p w| squared, which keeps the division real.
    np.reciprocal(norms, out=norms)
    if_waiting: Floats = np.einsum("nf,snf->sn", terms.real.copy(), norms)
    if_rung: Floats = np.einsum("nf,snf->sn", (terms / roots).real.copy(), norms)
    return waiting * if_waiting + rung * if_rung


def _characteristic(
    counts: Floats, rung: Floats, norms: Floats, roots: Complexes, matters: NDArray[np.bool_]
) -> Complexes:
    """Return the product of 1 + p (w - 1) over the players, where it matters, or else 0."""
    proxies = len(counts)
    factors = (rung[:, :, None] * (roots - 1).view(float)).view(complex)
    factors += 1
    logs = np.einsum("s,snf->nf", counts / 2, np.log(norms[:proxies]))
    logs = logs + 1j * np.einsum("s,snf->nf", counts, np.angle(factors[:proxies]))
    product: Complexes = np.exp(logs, out=np.zeros_like(logs), where=matters)
    product *= factors[proxies:].prod(axis=0)
    return product
