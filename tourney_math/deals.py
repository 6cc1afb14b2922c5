"""Splitting what is left of the prizes. Amounts are integer cents."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from tourney_math.errors import InvalidInput
from tourney_math.models import ModelName, model_named
from tourney_math.money import apportion, check_cents, written


@dataclass(frozen=True)
class Deal:
    """Three ways to split, aligned with the stacks. Each adds up to `prizes` less `play_for`.

    `prizes` are those still to be won, before `play_for` comes off the first. `equities` is the
    ICM split before rounding.
    """

    icm: tuple[int, ...]
    chip_chop: tuple[int, ...]
    even: tuple[int, ...]
    equities: tuple[float, ...]
    prizes: tuple[int, ...]
    play_for: int


def split_prizes(
    stacks: Sequence[float],
    prizes: Sequence[int],
    *,
    play_for: int = 0,
    unit: int = 1,
    model: ModelName = "harville",
) -> Deal:
    """Split `prizes` in multiples of `unit`, keeping `play_for` back for the winner.

    `model` is `harville` or `weitzman`, and decides the deal's `icm` and `equities`.

    >>> split_prizes([5000, 3000, 2000], [500_00, 300_00, 200_00]).chip_chop
    (40000, 32000, 28000)
    """
    dealt = check_split(stacks, prizes, play_for=play_for, unit=unit, model=model)
    equities = model_named(model).equities(stacks, dealt)
    dealt += [0] * (len(stacks) - len(dealt))

    by_chips = sorted(range(len(stacks)), key=lambda player: -stacks[player])
    alive = sum(1 for stack in stacks if stack)
    top, bottom = dealt[:alive], dealt[alive:]
    chips = [stacks[player] for player in by_chips[:alive]]
    per_chip = (sum(top) - top[-1] * alive) / sum(chips)
    # Empty stacks are out: they share the last places whichever way the others split.
    out = _share(bottom, [1] * len(bottom), unit)

    def split(weights: Sequence[float], *, capped: bool = True) -> tuple[int, ...]:
        amounts = _share(top, weights, unit, capped=capped) + out
        return tuple(amount for _, amount in sorted(zip(by_chips, amounts, strict=True)))

    return Deal(
        # Sorted, so that float noise cannot put a shorter stack ahead.
        icm=split(sorted((equities[player] for player in by_chips[:alive]), reverse=True)),
        chip_chop=split([top[-1] + per_chip * stack for stack in chips], capped=False),
        even=split([1] * alive),
        equities=tuple(equities),
        prizes=tuple(prizes[: len(stacks)]),
        play_for=play_for,
    )


def check_split(
    stacks: Sequence[float],
    prizes: Sequence[int],
    *,
    play_for: int = 0,
    unit: int = 1,
    model: ModelName = "harville",
) -> list[int]:
    """Refuse all that `split_prizes` would, without its work, and return the prizes to split."""
    model_named(model).check(stacks)
    _check_prizes(prizes)
    check_cents(unit, "The amount to round to", positive=True)
    return _less_play_for(prizes[: len(stacks)], play_for) if prizes else []


def _share(
    prizes: Sequence[int], weights: Sequence[float], unit: int, *, capped: bool = True
) -> list[int]:
    """Share `prizes` by weight, none below the last prize nor, if capped, above the first."""
    if not any(prizes):
        return [0] * len(prizes)
    most = prizes[0] if capped else None
    return apportion(sum(prizes), weights, unit, least=prizes[-1], most=most)


def _check_prizes(prizes: Sequence[int]) -> None:
    for number, prize in enumerate(prizes, 1):
        check_cents(prize, f"Prize {number}")
    check_cents(sum(prizes), "The total of the prizes")
    if any(better < worse for better, worse in pairwise(prizes)):
        raise InvalidInput("List the prizes from first place down, as in 500 300 200.")


def _less_play_for(prizes: Sequence[int], play_for: int) -> list[int]:
    check_cents(play_for, "The amount left to play for")
    first, *rest = prizes
    most = first - max(rest, default=0)
    if play_for > most:
        raise InvalidInput(
            f"At most {written(most)} can be left to play for, which is first prize less second. "
            "More would pay the chip leader less than a short stack."
        )
    return [first - play_for, *rest]
