"""Finds the ranges from which no seat gains by changing, by regret matching."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tourney_math.cards.deck import CLASSES
from tourney_math.icm.nodes import Floats
from tourney_math.push_fold.game import CLASS_CHANCES, Game, Values
from tourney_math.push_fold.table import Table

_ROUNDS = 120
_NEARLY = 0.03  # a hand this close to always or never is taken to be so


@dataclass(frozen=True)
class Decision:
    """What one seat does once those in `facing` are all-in. It opens if they are none.

    `hands` has how often each class goes all-in, and `gains` what that wins over folding. `share`
    is the part of all 1,326 hands that do.
    """

    seat: int
    facing: tuple[int, ...]
    share: float
    hands: dict[str, float]
    gains: dict[str, float]


@dataclass(frozen=True)
class PushFold:
    """A solved table. Values are in the prizes' units, or in chips if there are none.

    `before` is each seat's worth by its stack alone, and `worth` once the hand is played. `gap` is
    the most that any seat could gain by changing its ranges. `forced` are all-in by posting.
    """

    decisions: list[Decision]
    before: list[float]
    worth: list[float]
    gap: float
    forced: list[int]


def solve_push_fold(
    stacks: Sequence[float],
    small: float,
    big: float,
    ante: float = 0,
    prizes: Sequence[float] = (),
    others: Sequence[float] = (),
) -> PushFold:
    """Solve a hand for 2 to 9 seats, of which up to three may be all-in.

    `stacks` are in the order of action, before posting, so the last two are the blinds. An `ante`
    equal to the big blind is a big-blind ante. `others` are the stacks at other tables.

    >>> [round(each.share, 2) for each in solve_push_fold([20, 20], 1, 2).decisions]
    [0.58, 0.37]
    """
    table = Table(stacks, small, big, ante, prizes, others)
    table.check()
    game = Game(table)
    ranges = _equilibrium(game)
    values = game.values(ranges)
    decisions = [
        Decision(
            seat,
            facing,
            share=float((often * CLASS_CHANCES).sum()),
            hands=dict(zip(CLASSES, often.tolist(), strict=True)),
            gains=dict(zip(CLASSES, gains.tolist(), strict=True)),
        )
        for (seat, facing), often, gains in zip(game.spots, ranges, values.gains, strict=True)
    ]
    gap = _gap(game, ranges, values)
    return PushFold(
        decisions, table.worth(stacks), game.worth(ranges).tolist(), gap, sorted(table.forced)
    )


def _equilibrium(game: Game) -> Floats:
    """Play rounds in which each hand leans to the choice that it most regrets not making.

    Regrets never go below zero, and the latest counts twice, as a guess at the next. The answer is
    the average of the rounds, with the later ones weighing far more.
    """
    ranges = np.full((len(game.spots), len(CLASSES)), 0.5)
    ranges[game.free] = 1
    average, weights = np.zeros_like(ranges), 0
    regrets = np.zeros((2, *ranges.shape))
    for turn in range(1, _ROUNDS + 1):
        gains = game.values(ranges).gains
        latest = np.stack([-ranges * gains, (1 - ranges) * gains])
        regrets = np.maximum(regrets + latest, 0)
        to_fold, to_shove = np.maximum(regrets + latest, 0)
        ranges = np.divide(to_shove, to_fold + to_shove, out=ranges, where=to_fold + to_shove > 0)
        average += turn**3 * ranges
        weights += turn**3
    average /= weights
    return np.where(np.abs(average - 0.5) > 0.5 - _NEARLY, average.round(), average)


def _gap(game: Game, ranges: Floats, values: Values) -> float:
    missed = np.maximum(values.gains, 0) - ranges * values.gains
    by_spot = (missed * values.reach * CLASS_CHANCES).sum(axis=1)
    seats = np.array([spot.seat for spot in game.spots], dtype=np.int64)
    return float(np.bincount(seats, by_spot, minlength=1).max())
