"""A few dozen stacks that stand in for a whole field.

All that the race needs of a player is a smooth function of their stack. So within a band of like
stacks, its values at Chebyshev points give both its sum over the players and its value for each.
"""

from collections.abc import Iterator

import numpy as np
from numpy.polynomial.chebyshev import chebpts1, chebvander

from tourney_math.icm.nodes import Floats

_POINTS = 20  # equal stacks all make the same error: with 18, thousands of them add up to 2e-9
_WIDTH = 2.5  # a band's biggest stack over its smallest
# The functions are least smooth for a clock that is as likely to have rung as not, and at high
# frequencies. Either a band has so many players that those frequencies vanish when it gets there,
# or its stacks times the time stay so small that it never does.
_CROWD = 160
_FAR_FROM_EVEN = 0.35

_NODES = chebpts1(_POINTS)
_TO_SERIES = np.linalg.inv(chebvander(_NODES, _POINTS - 1))


class Proxies:
    """The stacks to work with until the time `end`, for ascending `shares`.

    `stacks` has the proxies, then the players who stand for themselves. `counts` says how many
    players each proxy stands for, and need not be whole.
    """

    def __init__(self, shares: Floats, end: float) -> None:
        self._alone = np.ones(len(shares), dtype=bool)
        self._bands: list[tuple[slice, Floats]] = []
        stacks, counts = [], [np.empty(0)]
        for low, high, fewest in _bands(_FAR_FROM_EVEN / end, shares[0], shares[-1]):
            players = slice(*shares.searchsorted([low, high]))
            if len(shares[players]) >= fewest:
                middle, half = (low + high) / 2, (high - low) / 2
                terms = chebvander((shares[players] - middle) / half, _POINTS - 1).astype(float)
                self._alone[players] = False
                self._bands.append((players, terms))
                stacks.append(middle + half * _NODES)
                counts.append(terms.sum(axis=0) @ _TO_SERIES)
        self.stacks: Floats = np.concatenate([*stacks, shares[self._alone]])
        self.counts: Floats = np.concatenate(counts)
        self.weights: Floats = np.concatenate([self.counts, np.ones(self._alone.sum())])

    def for_each_player(self, values: Floats) -> Floats:
        """Turn a smooth function's values at `stacks` into its values at the players' own."""
        found = np.empty(len(self._alone))
        found[self._alone] = values[len(self.counts) :]
        for at, (players, terms) in enumerate(self._bands):
            series = _TO_SERIES @ values[at * _POINTS : (at + 1) * _POINTS]
            found[players] = np.einsum("im,m->i", terms, series)
        return found


def _bands(slow: float, smallest: float, biggest: float) -> Iterator[tuple[float, float, int]]:
    """Yield each band's ends, and the fewest players for whom it may have proxies."""
    yield 0, slow, 2 * _POINTS
    low = max(slow, smallest)
    while low <= biggest:
        yield low, low * _WIDTH, _CROWD
        low *= _WIDTH
