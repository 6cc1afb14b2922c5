"""Exact results for named hands before the flop, by counting boards in classes.

The 1.7 million boards fall into 6,188 multisets of ranks. Those on which someone can have a flush
are taken out of these, and counted by their cards in that suit and the ranks of the rest.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations

import numpy as np

from tourney_math.cards.deck import HAND_MASKS, ONE_SUIT, Ints
from tourney_math.cards.strength import Strengths, hand_ranks, joined, multisets, tables, winners


def count_boards(hands: Sequence[int] | Ints, dead: int = 0) -> Ints:
    """Count the boards by who wins them: entry 5 is those that players 0 and 2 share."""
    plain, flushes = tables()
    masks = HAND_MASKS[hands]
    held = masks >> 13 * np.arange(4)[:, None] & ONE_SUIT
    return count_classes(
        gone=int(masks.sum()) | dead,
        without_flush=plain.T[hand_ranks()[hands]],
        flush_of=lambda suit, suited: flushes.take(held[suit, :, None] | suited),
        fewest=(5 - np.bitwise_count(held).max(axis=1)).tolist(),
    )


def count_classes(
    gone: int,
    without_flush: Strengths,
    flush_of: Callable[[int, Ints], Strengths],
    fewest: Sequence[int],
) -> Ints:
    """Count the boards without a `gone` card by who wins them, in any game.

    `without_flush` is indexed [player, board's ranks]. `flush_of` gives [player, mask] for masks of
    the board's ranks in a suit, and `fewest` is how many of each suit a board needs for a flush.
    """
    live = 1 - (gone >> np.arange(52) & 1).reshape(4, 13)
    left = live.sum(axis=0)
    unsuited = _ways(left, 5)
    strengths, weights = [without_flush], [unsuited]
    for suit in range(4):
        for size in range(fewest[suit], 6):
            suited, ranks = _suited_boards(size)
            possible = suited & gone >> 13 * suit == 0
            suited, ranks = suited[possible], ranks[possible]
            flush = flush_of(suit, suited)
            strength = np.maximum(without_flush.take(ranks, axis=1), flush[:, :, None])
            ways = np.tile(_ways(left - live[suit], 5 - size), len(suited))
            unsuited -= np.bincount(ranks.ravel(), ways, len(unsuited))
            strengths.append(strength.reshape(len(flush), -1))
            weights.append(ways)
    counts = np.bincount(winners(np.hstack(strengths)), np.hstack(weights), 1 << len(without_flush))
    return np.rint(counts).astype(np.int64)


def _ways(left: Ints, size: int) -> np.typing.NDArray[np.float64]:
    """Count the ways to draw each multiset of ranks, with so many of each rank `left`."""
    copies = np.arange(5)
    # Multiplied over a rank's copies, these make a binomial coefficient.
    factors = (left[:, None] - copies) / (copies + 1)
    ways: np.typing.NDArray[np.float64] = factors.take(_copies(size)).prod(axis=0)
    return ways


@cache
def _copies(size: int) -> Ints:
    """Return 5 * rank + how many of that rank came before, for [card, multiset]."""
    ranks = multisets(size).T
    earlier = [(ranks[:at] == ranks[at]).sum(axis=0) for at in range(size)]
    return np.ascontiguousarray(5 * ranks + np.array(earlier, dtype=np.int64).reshape(ranks.shape))


@cache
def _suited_boards(size: int) -> tuple[Ints, Ints]:
    """Return each mask of this many ranks, and its board's ranks with each multiset of the rest."""
    ranks = np.array(list(combinations(range(13), size)))
    return (1 << ranks).sum(axis=1), joined(ranks)
