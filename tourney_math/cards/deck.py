"""Cards, two-card hands and the 169 classes of hands, as numbers.

A card is 13 * suit + rank, with the deuce as rank 0. A set of cards is a mask of those bits. A hand
is an index into `HANDS`, and a class such as AKs an index into `CLASSES`.
"""

from collections.abc import Iterable
from functools import cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
ONE_SUIT = (1 << 13) - 1

# Each hand's two cards, the higher number first.
HANDS: Ints = np.array(np.tril_indices(52, -1), dtype=np.int64).T
HAND_MASKS: Ints = (1 << HANDS).sum(axis=1)


def class_name(high: int, low: int, suited: bool) -> str:
    """Name a class by its two ranks, such as `AKs`, `T9o` or `QQ`."""
    ranks = RANKS[high] + RANKS[low]
    if high == low:
        return ranks
    return ranks + ("s" if suited else "o")


# The usual 13 by 13 grid, row by row: pairs on the diagonal, and suited hands above it.
CLASSES = [
    class_name(max(row, column), min(row, column), suited=column < row)
    for row in reversed(range(13))
    for column in reversed(range(13))
]


def _grid_cells() -> Ints:
    rows, columns = np.sort(12 - HANDS % 13).T
    suited = HANDS[:, 0] // 13 == HANDS[:, 1] // 13
    cells: Ints = np.where(suited, 13 * rows + columns, 13 * columns + rows)
    return cells


CLASS_OF_HAND = _grid_cells()
CLASS_SIZES: Ints = np.bincount(CLASS_OF_HAND)


def hand_of(one: int, other: int) -> int:
    """Return the hand that two different cards make."""
    high, low = max(one, other), min(one, other)
    return high * (high - 1) // 2 + low


def mask_of(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)


def cards_in(mask: int) -> list[int]:
    """List a mask's cards, the highest rank first."""
    cards = [card for card in range(52) if mask >> card & 1]
    return sorted(cards, key=lambda card: (card % 13, card), reverse=True)


def card_names(cards: Iterable[int]) -> str:
    """Write cards with nothing between them.

    >>> card_names([38, 0])
    'Ah2c'
    """
    return "".join(RANKS[card % 13] + SUITS[card // 13] for card in cards)


@cache
def suit_swaps() -> tuple[Ints, Ints]:
    """Return what each of the 24 ways to rename the suits makes of each card, and of each hand."""
    cards = np.arange(52)
    swapped = 13 * np.array(list(permutations(range(4))))[:, cards // 13] + cards % 13
    low, high = np.moveaxis(np.sort(swapped[:, HANDS]), -1, 0)
    return swapped, high * (high - 1) // 2 + low
