"""The strength of many hands on many boards, by two lookups each.

Without a flush, only ranks matter: a board is one of 6,188 multisets of five ranks, and a hand one
of 91 of two. A flush can be in only one suit, the one of which the board has three or more.
Strengths order hands as their values do, but fit in 16 bits.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from tourney_math.cards.deck import HAND_MASKS, HANDS, ONE_SUIT, Ints
from tourney_math.cards.values import flush_values, rank_values

Strengths = NDArray[np.int16]


@dataclass(frozen=True)
class Boards:
    """Boards of five cards: their masks, and the index of each one's multiset of ranks."""

    masks: Ints
    ranks: Ints


@cache
def multisets(size: int) -> Ints:
    """List the multisets of this many ranks, each ascending, in the order of `index_of`."""
    found = sorted(combinations_with_replacement(range(13), size), key=lambda ranks: ranks[::-1])
    return np.array(found, dtype=np.int64)


def index_of(ranks: Ints) -> Ints:
    """Return the index of each multiset of ranks, which lie along the last axis."""
    size = ranks.shape[-1]
    before = np.array([[comb(rank + at, at + 1) for rank in range(13)] for at in range(size)])
    indexes: Ints = before[np.arange(size), np.sort(ranks)].sum(axis=-1)
    return indexes


def joined(ranks: Ints) -> Ints:
    """Return the board that each row of ranks makes with each multiset that brings it to five."""
    rests = multisets(5 - ranks.shape[1])
    pairs = [np.repeat(ranks, len(rests), axis=0), np.tile(rests, (len(ranks), 1))]
    return index_of(np.hstack(pairs)).reshape(len(ranks), len(rests))


@cache
def hand_ranks() -> Ints:
    """Return the index of each hand's two ranks."""
    return index_of(HANDS % 13)


@cache
def tables() -> tuple[Strengths, Strengths]:
    """Return strengths by [board's ranks, hand's ranks], and by the mask of one suit's ranks."""
    plain = [
        rank_values([*(1 << multisets(5).T), *(1 << hand)]).astype(np.int32)
        for hand in multisets(2)
    ]
    flushes = flush_values(np.arange(ONE_SUIT + 1))
    order = np.unique(np.concatenate([*plain, flushes]))
    return (
        np.searchsorted(order, plain).astype(np.int16).T.copy(),
        np.searchsorted(order, flushes).astype(np.int16),
    )


def run_outs(board: list[int], dead: int) -> Boards:
    """List every way to finish a flop, turn or river without the `dead` cards."""
    live = [card for card in range(52) if card not in board and not dead >> card & 1]
    cards = np.array([[*board, *rest] for rest in combinations(live, 5 - len(board))])
    return Boards((1 << cards).sum(axis=1), index_of(cards % 13))


def strengths(hands: Ints, boards: Boards) -> Strengths:
    """Return the strengths of hands on boards. The hands' last axis runs along the boards."""
    plain, flushes = tables()
    suited = HAND_MASKS.take(hands) | boards.masks
    suited >>= flush_shifts(boards.masks)
    suited &= ONE_SUIT
    without_flush = plain.take(boards.ranks * plain.shape[1] + hand_ranks().take(hands))
    best: Strengths = np.maximum(without_flush, flushes.take(suited))
    return best


def flush_shifts(boards: Ints) -> NDArray[np.uint8]:
    """Return the shift to the suit of which each board's mask has three or more, or else 0."""
    shifts = np.zeros(len(boards), dtype=np.uint8)
    for shift in (13, 26, 39):
        shifts += (np.bitwise_count(boards & ONE_SUIT << shift) > 2) * np.uint8(shift)
    return shifts


def winners(strength: Strengths) -> NDArray[np.uint16]:
    """Return who wins or shares each showdown, as a bit for each player along the first axis."""
    best = strength.max(axis=0)
    found = np.zeros(best.shape, dtype=np.uint16)
    for player, own in enumerate(strength):
        found |= (own == best) * np.uint16(1 << player)
    return found
