"""What each choice is worth to each class of hands, given everyone's ranges.

A player's own cards change how likely each other player is to be in a range, and how the hand fares
against it. The other players' cards are taken not to affect each other. A pot between two is exact,
ties included. Among three, the order is drawn as in a race, with speeds that give the right
equity in each pair, and nobody ties.

A spot is one seat's turn, and has two choices. An ending is a set of seats left in the pot, and so
one choice by each seat. A result is the order in which an ending's hands rank at showdown.
"""

from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from tourney_math.cards.deck import CLASS_OF_HAND, CLASS_SIZES, CLASSES, HANDS, Ints
from tourney_math.cards.matchups import BOARDS, boards_won, can_meet
from tourney_math.icm.nodes import Floats
from tourney_math.push_fold.table import Seats, Spot, Table

CLASS_CHANCES: Floats = CLASS_SIZES / len(HANDS)
_RARELY = 1e-7  # every hand takes each choice this often, so that no range is ever empty
_ORDERS = list(permutations(range(3)))


class Values(NamedTuple):
    """What a set of ranges leads to."""

    gains: Floats  # [spot, class]: going all-in less folding
    reach: Floats  # [spot, class]: the chance that the spot comes up, for one who holds that class
    endings: Floats  # [ending, seat]: what each is worth to each seat, on average


class Game:
    """A table as arrays. Choices are numbered: 2 * spot to fold, and one more to go all-in."""

    def __init__(self, table: Table) -> None:
        endings = table.endings()
        paths = [_path(ending, len(table.stacks)) for ending in endings]
        self.spots = sorted(
            {spot for path in paths for spot in path if table.has_choice(spot)},
            key=lambda spot: (spot.seat, len(spot.facing), spot.facing),
        )
        self.free = [number for number, spot in enumerate(self.spots) if table.is_free(spot)]
        numbers = {spot: number for number, spot in enumerate(self.spots)}

        def choice(spot: Spot, ending: Seats) -> int:
            if spot not in numbers:  # one more spot, in which every hand goes on, stands for these
                return 2 * len(self.spots) + 1
            folds = 2 * numbers[spot]
            return folds + 1 if spot.seat in ending else folds

        self._choices: Ints = np.array(  # [ending, seat]
            [[choice(spot, ending) for spot in paths[row]] for row, ending in enumerate(endings)]
        )
        # The real choices in order, and where each begins, so that one call can sum them all.
        flat = self._choices.ravel()
        self._by_choice = flat.argsort()[: np.count_nonzero(flat < 2 * len(self.spots))]
        self._starts = flat[self._by_choice].searchsorted(range(2 * len(self.spots)))
        sizes = sorted({len(ending) for ending in endings})
        self._pots = [_Pots(table, endings, size) for size in sizes]

    def values(self, ranges: Floats) -> Values:
        """Evaluate the ranges, which say how often each [spot, class] goes all-in."""
        going = _with_no_choice(ranges)
        meets, wins, ties = _against(going)
        wins, ties = wins / meets, ties / meets  # given that they do go all-in
        others_act_so = self._others_act_so(meets)
        payoffs = np.empty_like(others_act_so)  # [ending, seat, class]
        averages = np.empty(self._choices.shape)  # [ending, seat]
        for pots in self._pots:
            players = (pots.rows[:, None], pots.seats)  # picks [ending, player] of [ending, seat]
            spots = self._choices[players] // 2
            results = _results(wins, ties, spots)  # [ending, player, result, class]
            # Those who folded go by the first player's view, over that player's hands in this pot.
            held = going[spots[:, 0]] * CLASS_CHANCES * others_act_so[pots.rows, pots.seats[:, 0]]
            seen = np.einsum("erc,ec->er", results[:, 0], held)
            seen /= seen.sum(axis=1, keepdims=True)
            averages[pots.rows] = np.einsum("er,ers->es", seen, pots.worth)
            payoffs[pots.rows] = averages[pots.rows, :, None]
            # Those in the pot go by their own cards.
            payoffs[players] = np.einsum("eprc,epr->epc", results, pots.own)
        reach = self._sum_by_choice(others_act_so)
        expected = self._sum_by_choice(others_act_so * payoffs) / reach
        folding, shoving = expected[::2], expected[1::2]
        gains = shoving - folding
        gains[self.free] = gains[self.free].clip(min=0)  # with nothing to call, nobody folds
        return Values(gains, reach[::2], averages)

    def worth(self, ranges: Floats) -> Floats:
        """Return what each seat expects to be worth after the hand.

        The seats' views of an ending's chance differ a little. Their mean keeps the total whole.
        """
        going = _with_no_choice(ranges)
        meets, _, _ = _against(going)
        acts_so = _either_way(going)[self._choices]
        views = (acts_so * self._others_act_so(meets) * CLASS_CHANCES).sum(axis=2)
        chances = views.mean(axis=1)
        worth: Floats = np.einsum("e,es->s", chances / chances.sum(), self.values(ranges).endings)
        return worth

    def _others_act_so(self, meets: Floats) -> Floats:
        """Return the chance that the other seats act as in an ending: [ending, seat, class]."""
        chances: Floats = _either_way(meets)[self._choices]
        everyone = chances.prod(axis=1, keepdims=True)
        np.divide(everyone, chances, out=chances)  # takes each seat's own part out again
        return chances

    def _sum_by_choice(self, terms: Floats) -> Floats:
        """Add up [ending, seat, class] into [choice, class]."""
        in_order = terms.reshape(-1, len(CLASSES))[self._by_choice]
        sums: Floats = np.add.reduceat(in_order, self._starts)
        return sums


class _Pots:
    """The endings with so many players in the pot, and what each of their results is worth."""

    def __init__(self, table: Table, endings: list[Seats], size: int) -> None:
        self.rows: Ints = np.flatnonzero([len(ending) == size for ending in endings])
        self.seats: Ints = np.array([endings[row] for row in self.rows])  # [ending, player]
        worth = cache(table.worth)  # many results leave the same stacks
        self.worth: Floats = np.array(  # [ending, result, seat]
            [
                [worth(tuple(table.stacks_after(ranking))) for ranking in _rankings(endings[row])]
                for row in self.rows
            ]
        )
        by_seat = self.worth.transpose(0, 2, 1)
        # [ending, player, result]: the same, for those in the pot
        self.own: Floats = np.take_along_axis(by_seat, self.seats[:, :, None], axis=1)


def _path(ending: Seats, seats: int) -> list[Spot]:
    """List each seat's turn on the way to an ending."""
    return [Spot(seat, tuple(other for other in ending if other < seat)) for seat in range(seats)]


def _with_no_choice(ranges: Floats) -> Floats:
    """Add the last spot, in which every hand goes on."""
    return np.vstack([ranges.clip(_RARELY, 1 - _RARELY), np.ones(len(CLASSES))])


def _either_way(going: Floats) -> Floats:
    """Turn each spot's chances of going all-in into rows for its two choices."""
    return np.stack([1 - going, going], axis=1).reshape(-1, len(CLASSES))


def _against(going: Floats) -> Floats:
    """Return for each [spot, our class] the chance that they go all-in, and we win, and we tie."""
    # This is a matrix product, but BLAS would take every core.
    chances: Floats = np.einsum("st,kto->kso", going, _class_matchups())
    return chances


def _rankings(live: Seats) -> list[list[Seats]]:
    """List a showdown's results, in the order that `_results` gives their chances."""
    rankings: list[list[Seats]] = [[(seat,) for seat in order] for order in permutations(live)]
    return [*rankings, [live]] if len(live) == 2 else rankings


def _results(wins: Floats, ties: Floats, spots: Ints) -> Floats:
    """Return the chance of each result as each player sees it: [ending, player, result, class]."""
    endings, size = spots.shape
    if size == 1:
        return np.ones((endings, 1, 1, len(CLASSES)))
    if size == 2:
        opponents = spots[:, ::-1]
        return _two_way(wins[opponents], ties[opponents])
    equities = wins + ties / 2
    return _three_way((1 / equities - 1)[spots])


def _two_way(won: Floats, tied: Floats) -> Floats:
    """Order each [ending, player, class] as results: the first wins, the second does, or a tie."""
    lost = 1 - won - tied
    is_first = np.array([[True], [False]])
    return np.stack([np.where(is_first, won, lost), np.where(is_first, lost, won), tied], axis=2)


def _three_way(speeds: Floats) -> Floats:
    """Return each order's chance, from the speed of each [ending, player] against each class.

    A player's own hand has a speed of 1, so it beats a speed of s with a chance of 1 / (1 + s).
    """
    is_own = np.eye(3, dtype=bool)[:, :, None]
    speeds = np.where(is_own, 1, speeds[:, None])  # [ending, whose view, player, class]
    firsts = speeds / speeds.sum(axis=2, keepdims=True)
    first, second, third = np.array(_ORDERS).T
    orders: Floats = firsts[:, :, first] * speeds[:, :, second]
    orders /= speeds[:, :, second] + speeds[:, :, third]
    return orders


@cache
def _class_matchups() -> Floats:
    """Return the chances that another player has a class, and that we then win, and then tie.

    Each is indexed [their class, our class].
    """
    _, ours = np.unique(CLASS_OF_HAND, return_index=True)  # one hand speaks for its class
    meets = can_meet()[:, ours]
    wins, losses = boards_won()[ours].T / BOARDS, boards_won()[:, ours] / BOARDS
    by_class = np.zeros((3, len(CLASSES), len(CLASSES)))
    for total, by_hand in zip(by_class, (meets, wins, meets - wins - losses), strict=True):
        np.add.at(total, CLASS_OF_HAND, by_hand)
    chances: Floats = by_class / meets.sum(axis=0)
    return chances
