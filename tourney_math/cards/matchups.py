"""How often each hand beats each other before the flop, from a table that ships with the package.

The table has the boards won in each matchup up to a renaming of suits.
`scripts/matchups.py` makes it.
"""

from functools import cache
from math import comb
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tourney_math.cards.deck import CLASS_OF_HAND, HAND_MASKS, HANDS, Ints, suit_swaps

BOARDS = comb(48, 5)
TABLE = Path(__file__).with_name("matchups.npy")


@cache
def can_meet() -> NDArray[np.bool_]:
    """Return whether two hands have no card in common, indexed [hand, hand]."""
    return np.array([HAND_MASKS & mask == 0 for mask in HAND_MASKS])


@cache
def boards_won() -> NDArray[np.int32]:
    """Return on how many boards one hand beats another, indexed [winner, loser]."""
    wins: NDArray[np.int32] = np.load(TABLE)
    return wins[numbering()[1]]


def numbering() -> tuple[Ints, NDArray[np.int32]]:
    """Number the matchups. Return a pair of hands for each, and the number of each [hand, hand]."""
    _, swaps = suit_swaps()
    count = len(HANDS)
    # A class's first hand stands for it, against the lowest hand that the other can be renamed to.
    _, firsts = np.unique(CLASS_OF_HAND, return_index=True)
    codes = [first * count + swaps[swaps[:, first] == first].min(axis=0) for first in firsts]
    distinct, numbers = np.unique(codes, return_inverse=True)
    by_class = numbers.reshape(len(firsts), count).astype(np.int32)
    to_first = swaps.argmin(axis=0)
    by_hand = [by_class[CLASS_OF_HAND[hand], swaps[to_first[hand]]] for hand in range(count)]
    return np.stack(np.divmod(distinct, count), axis=1), np.array(by_hand)
