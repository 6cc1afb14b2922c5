"""What each choice is worth to each class of hands, given everyone's ranges.

A player's own cards change how likely each other player is to be in a range, and how the hand fares
against it. The other players' cards are taken not to affect each other. A pot between two is exact,
ties included. Among three, the order is drawn as in a race, with speeds that give the right
equity in each pair.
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
    """A table as arrays. A choice is a row: 2 * spot to fold, and the next to go all-in."""

    def __init__(self, table: Table) -> None:
        endings, seats = table.endings(), range(len(table.stacks))
        paths = [[Spot(s, tuple(x for x in ending if x < s)) for s in seats] for ending in endings]
        self.spots = sorted(
            {spot for path in paths for spot in path if table.has_choice(spot)},
            key=lambda spot: (spot.seat, len(spot.facing), spot.facing),
        )
        numbers = {spot: number for number, spot in enumerate(self.spots)}
        # [ending, seat]. One more spot, in which every hand goes on, stands for having no choice.
        self.choices: Ints = np.array(
            [
                [
                    2 * numbers[x] + (x.seat in ending) if x in numbers else 2 * len(numbers) + 1
                    for x in path
                ]
                for ending, path in zip(endings, paths, strict=True)
            ]
        )
        self._by_choice = np.argsort(self.choices, axis=None)
        self._starts = np.searchsorted(
            self.choices.take(self._by_choice), range(2 * len(numbers) + 1)
        )
        self._pots = [
            _Pots(table, endings, size)
            for size in (1, 2, 3)
            if any(len(e) == size for e in endings)
        ]

    def values(self, ranges: Floats) -> Values:
        """Evaluate the ranges, which say how often each [spot, class] goes all-in."""
        going = _with_no_choice(ranges)
        meets, wins, ties = _against(going)
        wins, ties = wins / meets, ties / meets
        others_act_so = self._others_act_so(meets)
        payoffs = np.empty_like(others_act_so)
        averages = np.empty(self.choices.shape)
        for pots in self._pots:
            spots = self.choices[pots.rows[:, None], pots.seats] // 2  # [ending, player]
            results = _results(wins, ties, spots)  # [ending, player, result, class]
            # Onlookers go by the first player's view, over the hands with which that one is in.
            held = going[spots[:, 0]] * CLASS_CHANCES * others_act_so[pots.rows, pots.seats[:, 0]]
            seen = np.einsum("erc,ec->er", results[:, 0], held)
            seen /= seen.sum(axis=1, keepdims=True)
            averages[pots.rows] = np.einsum("er,ers->es", seen, pots.worth)
            payoffs[pots.rows] = averages[pots.rows, :, None]
            payoffs[pots.rows[:, None], pots.seats] = np.einsum("eprc,epr->epc", results, pots.own)
        reach = self._sum_by_choice(others_act_so)
        fold_and_shove = self._sum_by_choice(others_act_so * payoffs) / reach
        return Values(fold_and_shove[1::2] - fold_and_shove[::2], reach[::2], averages)

    def worth(self, ranges: Floats) -> Floats:
        """Return what each seat expects to be worth after the hand.

        The seats' views of an ending's chance differ a little. Their mean keeps the total whole.
        """
        going = _with_no_choice(ranges)
        own = _either_way(going)[self.choices]
        views = own * self._others_act_so(_against(going)[0]) * CLASS_CHANCES
        chances = views.sum(axis=2).mean(axis=1)
        worth: Floats = np.einsum("e,es->s", chances / chances.sum(), self.values(ranges).endings)
        return worth

    def _others_act_so(self, meets: Floats) -> Floats:
        """Return the chance that the other seats act as in an ending: [ending, seat, class]."""
        chances: Floats = _either_way(meets)[self.choices]
        np.divide(chances.prod(axis=1, keepdims=True), chances, out=chances)
        return chances

    def _sum_by_choice(self, terms: Floats) -> Floats:
        in_order = terms.reshape(-1, len(CLASSES))[self._by_choice]
        sums: Floats = np.add.reduceat(np.vstack([in_order, in_order[:1]]), self._starts)[:-1]
        return sums


class _Pots:
    """The endings with so many players in the pot, and what each of their results is worth."""

    def __init__(self, table: Table, endings: list[Seats], size: int) -> None:
        self.rows: Ints = np.flatnonzero([len(ending) == size for ending in endings])
        self.seats: Ints = np.array([endings[row] for row in self.rows])
        self.worth: Floats = np.array(  # [ending, result, seat]
            [
                [table.worth(table.stacks_after(ranking)) for ranking in _rankings(endings[row])]
                for row in self.rows
            ]
        )
        self.own = self.worth[np.arange(len(self.rows))[:, None], :, self.seats]


def _with_no_choice(ranges: Floats) -> Floats:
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
        won, tied = wins[spots[:, ::-1]], ties[spots[:, ::-1]]
        results: Floats = np.stack([won, 1 - won - tied, tied], axis=2)
        results[:, 1, :2] = results[:, 1, 1::-1].copy()
        return results
    speeds = (1 / (wins + ties / 2) - 1)[spots]  # beside a speed of 1 for the player's own hand
    speeds = np.where(np.eye(3, dtype=bool)[:, :, None], 1, speeds[:, None])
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
    _, ours = np.unique(CLASS_OF_HAND, return_index=True)
    meets = can_meet()[:, ours]
    wins, losses = boards_won()[ours].T / BOARDS, boards_won()[:, ours] / BOARDS
    by_class = np.zeros((3, len(CLASSES), len(CLASSES)))
    for total, by_hand in zip(by_class, (meets, wins, meets - wins - losses), strict=True):
        np.add.at(total, CLASS_OF_HAND, by_hand)
    chances: Floats = by_class / meets.sum(axis=0)
    return chances
