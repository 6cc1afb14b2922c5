"""Omaha, where exactly two of a hand's four cards play, with exactly three of the board.

A hand is as strong as the best of its six pairs of cards, so the tables are by a pair's ranks.
"""

from __future__ import annotations  # so that NumPy loads its random module only when asked

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import NDArray

from tourney_math.cards.deck import HAND_MASKS, HANDS, ONE_SUIT, Ints, hand_of, mask_of
from tourney_math.cards.named import count_classes
from tourney_math.cards.strength import (
    Boards,
    Strengths,
    flush_shifts,
    hand_ranks,
    index_of,
    multisets,
    winners,
)
from tourney_math.cards.values import flush_values, hand_values, rank_values

_BATCH = 16_384


def pairs_of(hand: Sequence[int]) -> list[int]:
    """List the six two-card hands that four cards can play."""
    return [hand_of(*pair) for pair in combinations(hand, 2)]


def pair_values(pairs: Ints, board: Sequence[int]) -> Ints:
    """Return the value of each mask of two cards, with the best three of a flop, turn or river."""
    threes = np.array([mask_of(three) for three in combinations(board, 3)])
    best: Ints = hand_values(pairs[:, None] | threes).max(axis=1)
    return best


def best_play(hand: Sequence[int], board: Sequence[int]) -> tuple[int, list[int]]:
    """Return a hand's value on a flop, turn or river, and the two cards that play."""
    pairs = pairs_of(hand)
    values = pair_values(HAND_MASKS[pairs], board)
    return int(values.max()), HANDS[pairs[values.argmax()]].tolist()


def against_any_four(value: int, board: Sequence[int], gone: int) -> tuple[int, int, int]:
    """Count the hands without a `gone` card that a value beats and loses to, and all of them."""
    live = HAND_MASKS & gone == 0
    values, pairs = pair_values(HAND_MASKS[live], board), HANDS[live]
    in_all = comb(52 - gone.bit_count(), 4)
    return _hands_of(pairs[values < value]), in_all - _hands_of(pairs[values <= value]), in_all


def _hands_of(pairs: Ints) -> int:
    """Count the hands whose six pairs of cards are all among these."""
    one, other = pairs.T
    is_pair = np.zeros((52, 52))
    is_pair[one, other] = is_pair[other, one] = 1
    goes_with_both = is_pair[one] * is_pair[other]
    # Each hand is found from each of its six pairs, with its other two cards in either order.
    return round(float((goes_with_both @ is_pair * goes_with_both).sum()) / 12)


def count_boards(hands: Sequence[Sequence[int]], dead: int = 0) -> Ints:
    """Count all boards by who wins them, as `named.count_boards` does for hold'em."""
    plain, flushes = _tables()
    pairs = np.array([pairs_of(hand) for hand in hands])
    ranks = hand_ranks()[pairs]
    in_suit = (HANDS[pairs] // 13 == np.arange(4)[:, None, None, None]).all(axis=-1)

    def flush(suit: int, suited: Ints) -> Strengths:
        best: Strengths = (flushes[ranks[..., None], suited] * in_suit[suit, ..., None]).max(axis=1)
        return best

    gone = sum(map(mask_of, hands)) | dead
    fewest = [3 if held.any() else 6 for held in in_suit]
    return count_classes(gone, plain[ranks].max(axis=1), flush, fewest)


def count_run_outs(hands: Sequence[Sequence[int]], boards: Boards) -> Ints:
    """Count the boards that hold none of the hands' cards by who wins them."""
    clear = boards.masks & sum(map(mask_of, hands)) == 0
    found = _winners([np.array(hand)[:, None] for hand in hands], boards)
    return np.bincount(found[clear], minlength=1 << len(hands))


def draw_showdowns(
    hands: Sequence[Sequence[int]], board: Sequence[int], dead: int, chance: np.random.Generator
) -> Iterator[NDArray[np.uint16]]:
    """Yield the winners of batch after batch of random deals. An empty hand is dealt four cards."""
    gone = sum(map(mask_of, hands)) | mask_of(board) | dead
    live = np.array([card for card in range(52) if not gone >> card & 1], dtype=np.int8)
    decks, deals = np.repeat(live, _BATCH), np.arange(_BATCH)  # [place in the deck, deal], flat
    rows, to_come = decks.reshape(len(live), _BATCH), 5 - len(board)
    needed = to_come + 4 * sum(not hand for hand in hands)
    shown = np.repeat(np.array(board, dtype=np.int64)[:, None], _BATCH, axis=1)
    while True:
        for top in range(needed):  # a shuffle, stopped once enough cards are placed
            picks = chance.integers(top, len(live), _BATCH) * _BATCH + deals
            picked = decks.take(picks)
            decks[picks] = rows[top]
            rows[top] = picked
        drawn = rows[:needed].astype(np.int64)
        five, fours = (
            np.vstack([shown, drawn[:to_come]]),
            iter(drawn[to_come:].reshape(-1, 4, _BATCH)),
        )
        boards = Boards((1 << five).sum(axis=0), index_of(five.T % 13))
        yield _winners([np.array(hand)[:, None] if hand else next(fours) for hand in hands], boards)


def _winners(hands: Sequence[Ints], boards: Boards) -> NDArray[np.uint16]:
    """Return who wins each board. A hand is indexed [card, board], or [card, 1] if it is named."""
    plain, flushes = _tables()
    shifts = flush_shifts(boards.masks)
    suited, suit = boards.masks >> shifts & ONE_SUIT, shifts // 13
    strength = np.zeros((len(hands), len(suited)), dtype=np.int16)
    for best, cards in zip(strength, hands, strict=True):
        in_suit = cards // 13 == suit
        for one, other in combinations(range(4), 2):
            ranks = _pair_ranks().take(52 * cards[one] + cards[other])
            flush = flushes.take(ranks * flushes.shape[1] + suited) * (
                in_suit[one] & in_suit[other]
            )
            np.maximum(best, plain.take(ranks * plain.shape[1] + boards.ranks), out=best)
            np.maximum(best, flush, out=best)
    return winners(strength)


@cache
def _pair_ranks() -> Ints:
    """Return the index of two cards' ranks, by [card, card]."""
    return index_of(np.moveaxis(np.indices((52, 52)), 0, -1) % 13)


@cache
def _tables() -> tuple[Strengths, Strengths]:
    """Return strengths by [pair's ranks, board's ranks], and by [pair's ranks, a suit's mask]."""
    twos, threes = 1 << multisets(2).T[:, :, None], 1 << multisets(3).T[:, None, :]
    layers = list(np.broadcast_arrays(*twos, *threes))
    values = np.array([rank_values(layers), flush_values(np.bitwise_or.reduce(layers))])
    order = np.unique(np.append(values, 0))
    unsuited, suited = np.searchsorted(order, values).astype(np.int16)  # [pair, three ranks]

    def best_three(table: Strengths, boards: Ints) -> Strengths:
        choices = index_of(boards[:, list(combinations(range(boards.shape[1]), 3))])
        best: Strengths = table.take(choices.T, axis=1).max(axis=1)
        return best

    flushes = np.zeros((len(suited), ONE_SUIT + 1), dtype=np.int16)
    for size in (3, 4, 5):
        ranks = np.array(list(combinations(range(13), size)))
        flushes[:, (1 << ranks).sum(axis=1)] = best_three(suited, ranks)
    return best_three(unsuited, multisets(5)), flushes
