"""The value of the best five cards among five to seven. A higher value wins.

A value is its category, then a mask of the ranks that make the hand, then a mask of the kickers.
Masks of equally many ranks compare just as poker compares them.
"""

from functools import cache

import numpy as np

from tourney_math.cards.deck import ONE_SUIT, Ints

CATEGORIES = (
    "high card",
    "pair",
    "two pair",
    "three of a kind",
    "straight",
    "flush",
    "full house",
    "four of a kind",
    "straight flush",
)


def hand_values(cards: Ints) -> Ints:
    """Return the value of each mask of cards."""
    suits = [cards >> 13 * suit & ONE_SUIT for suit in range(4)]
    best = rank_values(suits)
    for suit in suits:
        best = np.maximum(best, flush_values(suit))
    return best


def parts_of(value: int) -> tuple[str, list[int], list[int]]:
    """Return a value's category, the ranks that make it, and its kickers, the highest first.

    A straight has only its top card. A full house has its pair as the kicker.
    """
    made, kickers = ([r for r in range(12, -1, -1) if value >> at + r & 1] for at in (13, 0))
    return CATEGORIES[value >> 26], made, kickers


def rank_values(layers: list[Ints]) -> Ints:
    """Return the values of hands that have no flush. Each layer is a mask of ranks held."""
    once = twice = thrice = four = np.zeros_like(layers[0])
    for layer in layers:
        four, thrice = four | thrice & layer, thrice | twice & layer
        twice, once = twice | once & layer, once | layer
    top, straights = _top_ranks(), _straights()
    trips, pairs = top[1][thrice], top[2][twice]
    best_first = [
        ("four of a kind", four, four, top[1][once & ~four]),
        ("full house", trips * (twice & ~trips), trips, top[1][twice & ~trips]),
        ("straight", straights[once], straights[once], 0),
        ("three of a kind", trips, trips, top[2][once & ~trips]),
        ("two pair", pairs & (pairs - 1), pairs, top[1][once & ~pairs]),
        ("pair", pairs, pairs, top[3][once & ~pairs]),
    ]
    return np.select(
        [is_held > 0 for _, is_held, _, _ in best_first],
        [_value(category, made, kickers) for category, _, made, kickers in best_first],
        default=top[5][once] << 13,
    )


def flush_values(ranks: Ints) -> Ints:
    """Return the value of each mask of one suit's ranks, or 0 where it makes no flush."""
    straight = _straights()[ranks]
    flush = _value("flush", _top_ranks()[5][ranks], 0) * (np.bitwise_count(ranks) >= 5)
    return np.where(straight > 0, _value("straight flush", straight, 0), flush)


def _value(category: str, made: Ints, kickers: Ints | int) -> Ints:
    return CATEGORIES.index(category) << 26 | made << 13 | kickers


@cache
def _top_ranks() -> list[Ints]:
    """Return for each count, up to five, a table from a mask to that many of its highest ranks."""
    tables = []
    for count in range(6):
        masks = np.arange(ONE_SUIT + 1)
        for _ in range(13):
            masks = np.where(np.bitwise_count(masks) > count, masks & (masks - 1), masks)
        tables.append(masks)
    return tables


@cache
def _straights() -> Ints:
    """Return a table from a mask of ranks to the top card of its best straight, or to 0."""
    masks = np.arange(ONE_SUIT + 1)
    with_low_ace = masks << 1 | masks >> 12
    starts = np.bitwise_and.reduce([with_low_ace >> step for step in range(5)])
    tops: Ints = _top_ranks()[1][starts << 3]
    return tops
