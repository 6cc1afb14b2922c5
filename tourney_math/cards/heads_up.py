"""Exact results for each of many hands against one range."""

from typing import NamedTuple

import numpy as np

from tourney_math.cards.deck import HAND_MASKS, ONE_SUIT, Ints, suit_swaps
from tourney_math.cards.matchups import BOARDS, boards_won, can_meet
from tourney_math.cards.strength import Boards, Strengths, strengths

_UNBEATABLE = np.iinfo(np.int16).max


class Showdowns(NamedTuple):
    """For each hand, how many showdowns it wins and loses, of how many."""

    won: Ints
    lost: Ints
    played: Ints


def before_the_flop(hands: Ints, against: Ints) -> Showdowns:
    """Look up each hand's results, where no card is dead."""
    wins = boards_won()
    return Showdowns(
        wins[np.ix_(hands, against)].sum(axis=1),
        wins[np.ix_(against, hands)].sum(axis=0),
        can_meet()[np.ix_(hands, against)].sum(axis=1) * BOARDS,
    )


def on_boards(hands: Ints, against: Ints, boards: Boards) -> Showdowns:
    """Count the hands' results over the boards. Only the sum for each class of hands is right.

    Where the ranges treat two suits alike, one run-out stands for its twin in the other suit.
    """
    twins = [boards.masks]
    listed = np.sort(boards.masks)
    for cards, renamed in zip(*suit_swaps(), strict=True):
        suits = [(boards.masks >> 13 * suit & ONE_SUIT) << cards[13 * suit] for suit in range(4)]
        masks = np.sum(suits, axis=0)
        if np.array_equal(np.sort(masks), listed) and all(
            np.array_equal(np.sort(renamed[side]), side) for side in (hands, against)
        ):
            twins.append(masks)
    _, kept, copies = np.unique(np.min(twins, axis=0), return_index=True, return_counts=True)
    total = np.zeros((3, len(hands)), dtype=np.int64)
    for weight in np.unique(copies):
        some = kept[copies == weight]
        counted = _on_each(hands, against, Boards(boards.masks[some], boards.ranks[some]))
        total += weight * np.array(counted)
    return Showdowns(*total)


def _on_each(hands: Ints, against: Ints, boards: Boards) -> Showdowns:
    """Count each hand's results over the boards.

    On each board, a running sum tells how many of the range a hand beats. The few that share a card
    with it are then compared one by one, and taken off.
    """
    both = np.union1d(hands, against)
    strength = strengths(both[:, None], boards)
    strength[HAND_MASKS[both, None] & boards.masks != 0] = 0  # below any real hand
    ours, theirs = strength[both.searchsorted(hands)], strength[both.searchsorted(against)]
    won, lost, played = _against_all(ours, theirs)
    # A hand that the board blocks must neither win nor lose, whichever way it is compared.
    ours_high, theirs_high = (np.where(side == 0, _UNBEATABLE, side) for side in (ours, theirs))
    for card in range(52):
        holders, sharing = (np.flatnonzero(HAND_MASKS[h] >> card & 1) for h in (hands, against))
        if not len(holders) or not len(sharing):
            continue
        low, high = theirs[sharing], theirs_high[sharing]
        dealt = np.count_nonzero(low, axis=0)
        played[holders] -= np.einsum("hb,b->h", ours[holders] > 0, dealt)
        won[holders] -= [np.count_nonzero(ours[hand] > high) for hand in holders]
        lost[holders] -= [np.count_nonzero(ours_high[hand] < low) for hand in holders]
    # A hand that is in the range too was taken off for both of its cards.
    played += np.isin(hands, against) * np.count_nonzero(ours, axis=1)
    return Showdowns(won, lost, played)


def _against_all(ours: Strengths, theirs: Strengths) -> Showdowns:
    """Count as if hands could share cards. Both are indexed [hand, board], with 0 for no hand."""
    seen = np.zeros(max(ours.max(), theirs.max()) + 1, dtype=bool)
    seen[0] = seen[ours] = seen[theirs] = True
    steps, boards = np.cumsum(seen) - 1, ours.shape[1]
    width = int(steps[-1]) + 1
    offsets = np.arange(boards) * width
    level = np.bincount((steps.take(theirs) + offsets).ravel(), minlength=boards * width)
    level = level.reshape(boards, width).astype(np.int16)
    level[:, 0] = 0
    up_to = np.cumsum(level, axis=1, dtype=np.int16)
    below, above = up_to - level, up_to[:, -1:] - up_to
    above[:, 0] = 0
    cells = steps.take(ours) + offsets
    won, lost, tied = (table.take(cells).sum(axis=1) for table in (below, above, level))
    return Showdowns(won, lost, won + lost + tied)
