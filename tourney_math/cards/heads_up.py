"""Exact results for each of many hands against one range."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tourney_math.cards.deck import HAND_MASKS, ONE_SUIT, Ints, suit_swaps
from tourney_math.cards.matchups import BOARDS, boards_won, can_meet
from tourney_math.cards.strength import Boards, Strengths, strengths

_UNBEATABLE = np.iinfo(np.int16).max


class Showdowns(NamedTuple):
    """For each hand, how many showdowns it wins and loses, of how many, by the range's weights."""

    won: Ints
    lost: Ints
    played: Ints


def before_the_flop(hands: Ints, against: Ints, weights: Ints) -> Showdowns:
    """Look up each hand's results, where no card is dead."""
    wins = boards_won()
    return Showdowns(
        np.einsum("ha,a->h", wins[np.ix_(hands, against)], weights),
        np.einsum("ah,a->h", wins[np.ix_(against, hands)], weights),
        np.einsum("ha,a->h", can_meet()[np.ix_(hands, against)], weights) * BOARDS,
    )


def on_boards(ours: Ints, theirs: Ints, boards: Boards) -> Showdowns:
    """Count our hands' results over all run-outs. Each side is the weights of all 1,326 hands.

    Where the ranges treat two suits alike, one run-out stands for its twin in the other suit. So
    only the weighted sum for each class of hands is right.
    """
    hands, against = np.flatnonzero(ours), np.flatnonzero(theirs)
    weights = theirs[against]
    kept, copies = _distinct_boards(ours, theirs, boards)
    won, lost = np.zeros((2, len(hands)), dtype=np.int64)
    for times in np.unique(copies):
        some = Boards(boards.masks[kept[copies == times]], boards.ranks[kept[copies == times]])
        wins, losses = _on_each(hands, against, weights, some)
        won += times * wins
        lost += times * losses
    return Showdowns(won, lost, _played(hands, against, weights, boards))


def _played(hands: Ints, against: Ints, weights: Ints, boards: Boards) -> Ints:
    """Count each hand's showdowns. Every deal leaves as many run-outs, so one deal tells."""
    meets = can_meet()[hands][:, against]
    opponents: Ints = np.einsum("ha,a->h", meets, weights)
    ours = opponents.argmax()
    a_deal = HAND_MASKS[hands[ours]] | HAND_MASKS[against[meets[ours].argmax()]]
    return opponents * int(np.count_nonzero(boards.masks & a_deal == 0))


def _distinct_boards(ours: Ints, theirs: Ints, boards: Boards) -> tuple[Ints, Ints]:
    """Return the index of one board in each set of twins, and how many boards it stands for."""
    twins = []
    listed = np.sort(boards.masks)
    for cards, renamed in zip(*suit_swaps(), strict=True):
        suits = [(boards.masks >> 13 * suit & ONE_SUIT) << cards[13 * suit] for suit in range(4)]
        masks = np.sum(suits, axis=0)
        if np.array_equal(np.sort(masks), listed) and all(
            np.array_equal(side[renamed], side) for side in (ours, theirs)
        ):
            twins.append(masks)
    _, kept, copies = np.unique(np.min(twins, axis=0), return_index=True, return_counts=True)
    return kept, copies


def _on_each(hands: Ints, against: Ints, weights: Ints, boards: Boards) -> tuple[Ints, Ints]:
    """Count each hand's wins and losses over the boards.

    On each board, a running sum tells how many of the range a hand beats. The few that share a card
    with it are then compared one by one, and taken off.
    """
    both = np.union1d(hands, against)
    strength = strengths(both[:, None], boards)
    strength[HAND_MASKS[both, None] & boards.masks != 0] = 0  # below any real hand
    ours, theirs = strength[both.searchsorted(hands)], strength[both.searchsorted(against)]
    won, lost = _against_all(ours, theirs, weights)
    # A hand that the board blocks must neither win nor lose, whichever way it is compared.
    ours_high, theirs_high = (np.where(side == 0, _UNBEATABLE, side) for side in (ours, theirs))
    our_masks, their_masks = HAND_MASKS[hands], HAND_MASKS[against]
    for card in range(52):
        holders = np.flatnonzero(our_masks >> card & 1)
        sharing = np.flatnonzero(their_masks >> card & 1)
        if not len(holders) or not len(sharing):
            continue
        won[holders] -= _count_boards(ours[holders, None] > theirs_high[sharing]) @ weights[sharing]
        lost[holders] -= (
            _count_boards(ours_high[holders, None] < theirs[sharing]) @ weights[sharing]
        )
    return won, lost


def _count_boards(results: NDArray[np.bool_]) -> Ints:
    """Count what is true along the last axis. Packed bits are quicker to add up."""
    counts: Ints = np.bitwise_count(np.packbits(results, axis=-1)).sum(axis=-1, dtype=np.int32)
    return counts


def _against_all(ours: Strengths, theirs: Strengths, weights: Ints) -> tuple[Ints, Ints]:
    """Count as if hands could share cards. Both are indexed [hand, board], with 0 for no hand."""
    seen = np.zeros(max(ours.max(), theirs.max()) + 1, dtype=bool)
    seen[0] = seen[ours] = seen[theirs] = True
    # Numbering only the strengths that occur keeps the tables below, [board, step], narrow.
    steps, boards = np.cumsum(seen) - 1, ours.shape[1]
    width = int(steps[-1]) + 1
    offsets = np.arange(boards) * width
    level = np.zeros((boards, width), dtype=np.int32)
    np.add.at(
        level.ravel(),
        (steps.take(theirs) + offsets).ravel(),
        np.repeat(weights.astype(np.int32), boards),
    )
    level[:, 0] = 0
    up_to = np.cumsum(level, axis=1, dtype=np.int32)
    below, above = up_to - level, up_to[:, -1:] - up_to
    above[:, 0] = 0
    cells = steps.take(ours) + offsets
    return below.take(cells).sum(axis=1), above.take(cells).sum(axis=1)
