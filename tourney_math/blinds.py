"""A blind structure from what a host knows: players, stack, hours and the chips in the case."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tourney_math.checks import check_count
from tourney_math.errors import InvalidInput
from tourney_math.ladder import Climb, Ladder, payable

MAX_LEVELS = 100
MAX_ENTRANTS = 5_000
MAX_STACK = 10**9
MAX_HOURS = 24
MAX_MINUTES = 180
MAX_DENOMINATIONS = 12
BREAK_MINUTES = 10

_FEWEST_BIG_BLINDS = 10  # a stack shorter than this cannot start a game
_USUAL_CHIPS = (
    1,
    5,
    25,
    100,
    500,
    1_000,
    5_000,
    25_000,
    100_000,
    500_000,
    1_000_000,
    5_000_000,
    25_000_000,
    100_000_000,
    500_000_000,
    1_000_000_000,
    5_000_000_000,
    25_000_000_000,
)
# Level lengths to choose from, with a cost in the ladder's terms for the less usual ones.
_USUAL_MINUTES = {
    20: 0,
    15: 0.02,
    30: 0.02,
    25: 0.1,
    12: 0.15,
    10: 0.15,
    40: 0.1,
    45: 0.15,
    60: 0.15,
    8: 0.4,
    5: 0.6,
    3: 1,
    90: 0.4,
    120: 0.6,
}


@dataclass(frozen=True)
class Level:
    """A level, or a break if it has no blinds. `colour_up` is the chips that leave play in it."""

    minutes: int
    small: int = 0
    big: int = 0
    ante: int = 0
    colour_up: tuple[int, ...] = ()

    @property
    def is_break(self) -> bool:
        return self.big == 0


@dataclass(frozen=True)
class Structure:
    """A night's levels and chips.

    `likely_minutes` counts breaks. `advice` says what to change where a target was missed.
    """

    levels: tuple[Level, ...]
    denominations: tuple[int, ...]
    likely_minutes: int
    advice: tuple[str, ...]


@dataclass(frozen=True, order=True)
class _Fit:
    """A climb at some level length. `miss` is how far from the target it likely ends."""

    miss: int
    cost: float
    minutes: int
    rungs: tuple[int, ...]
    likely_minutes: int


def blind_structure(
    players: int,
    chips: int,
    hours: float,
    *,
    minutes: int | None = None,
    denominations: Sequence[int] | Mapping[int, int | None] | None = None,
    ante: bool = False,
    extra_chips: int = 0,
) -> Structure:
    """Plan levels for a night of about `hours`, breaks included, with an hour of levels to spare.

    `chips` is the starting stack and `ante` adds a big-blind ante. Without `minutes` or
    `denominations`, it picks a level length and a usual set of chips. `extra_chips` is all that
    rebuys, add-ons and re-entries are expected to bring. If `denominations` maps each value to
    how many there are, a colour stays in play until the larger chips can replace it.

    >>> night = blind_structure(9, 5000, 4, minutes=20)
    >>> [f"{level.small}/{level.big}" for level in night.levels[:4]]
    ['25/50', '50/100', '75/150', '100/200']
    """
    _check_night(players, chips, hours, minutes)
    check_count(extra_chips, "The extra chips", 0, 100 * players * chips)
    total = players * chips + extra_chips
    case = _usual_case(chips, total) if denominations is None else _checked_case([*denominations])
    counts = denominations if isinstance(denominations, Mapping) else {}
    ladder = Ladder(case, total)
    _check_first_blinds(ladder, case, chips)

    target = round(hours * 60)
    climbs = list(ladder.climbs(chips))
    best = min(_fit(climbs, length, target) for length in _USUAL_MINUTES)
    fit = best if minutes is None else _fit(climbs, minutes, target)
    spare = ladder.beyond(fit.rungs[-1], math.ceil(60 / fit.minutes))
    needed = _colours_needed(case, counts, total)
    advice = [_depth_advice(fit.rungs[0], case, chips), _length_advice(fit, best, target)]
    return Structure(
        levels=_with_breaks([*fit.rungs, *spare], fit.minutes, case, needed, ante),
        denominations=case,
        likely_minutes=fit.likely_minutes,
        advice=tuple(filter(None, advice)),
    )


def _fit(climbs: Sequence[Climb], minutes: int, target: int) -> _Fit:
    """Pick the climb whose last level is in play at the target time, or else the nearest."""

    def start(level: int) -> int:
        return level * minutes + level // _levels_between_breaks(minutes) * BREAK_MINUTES

    def timed(climb: Climb) -> _Fit:
        last = len(climb.rungs) - 1
        on_time = start(last) <= target < start(last + 1)
        likely = target if on_time else start(last) + math.ceil(minutes / 2)
        cost = climb.cost + _USUAL_MINUTES.get(minutes, 0)
        return _Fit(abs(likely - target), cost, minutes, climb.rungs, likely)

    return min(map(timed, climbs))


def _levels_between_breaks(minutes: int) -> int:
    return max(1, round(90 / minutes))


def _colours_needed(case: Sequence[int], counts: Mapping[int, int | None], total: int) -> int:
    """Count the colours, from the largest down, that it takes to hold all the chips in play."""
    for colours, chip in enumerate(reversed(case), 1):
        many = counts.get(chip)
        if many is None or many * chip >= total:
            return colours
        total -= many * chip
    return len(case)


def _with_breaks(
    rungs: Sequence[int], minutes: int, case: tuple[int, ...], needed: int, ante: bool
) -> tuple[Level, ...]:
    levels = []
    for index, small in enumerate(rungs):
        if index and index % _levels_between_breaks(minutes) == 0:
            spent = 0
            while all(payable(rung, case[spent + 1 :]) for rung in rungs[index:]):
                spent += 1
            spent = min(spent, len(case) - needed)
            levels.append(Level(BREAK_MINUTES, colour_up=case[:spent]))
            case = case[spent:]
        levels.append(Level(minutes, small, 2 * small, 2 * small if ante else 0))
    return tuple(levels)


def _depth_advice(small: int, case: Sequence[int], chips: int) -> str:
    if chips >= 100 * small:
        return ""
    smaller = f", or add a chip smaller than {case[0]:,}" if case[0] > 1 else ""
    return (
        f"These chips make the first blinds {small:,}/{2 * small:,}, so a stack is only "
        f"{chips // (2 * small)} big blinds. Start with {100 * small:,} chips or more{smaller}."
    )


def _length_advice(fit: _Fit, best: _Fit, target: int) -> str:
    if not fit.miss:
        return ""
    early = fit.likely_minutes < target
    if best.miss < fit.miss:
        remedy = f"Use {best.minutes}-minute levels"
    else:
        remedy = "Start with more chips or add smaller ones" if early else "Allow more time"
    cause = "cannot rise more slowly in these chips" if early else "would have to more than double"
    return (
        f"Expect about {_duration(fit.likely_minutes)}, not {_duration(target)}: "
        f"with {fit.minutes}-minute levels the blinds {cause}. {remedy}."
    )


def _duration(minutes: int) -> str:
    parts = zip(divmod(minutes, 60), ("h", "min"), strict=True)
    return " ".join(f"{count} {unit}" for count, unit in parts if count)


def smallest_chip(stack: float) -> int:
    """Return the smallest of the usual chips that a starting stack is counted out in.

    >>> smallest_chip(10_000)
    25
    """
    return max(chip for chip in _USUAL_CHIPS if chip <= max(1, stack / 200))


def _usual_case(chips: int, total: int) -> tuple[int, ...]:
    """Pick four to six colours, from one that opens at 100 big blinds or more."""
    smallest = smallest_chip(chips)
    colours = [chip for chip in _USUAL_CHIPS if chip >= smallest]
    return (*colours[:4], *(chip for chip in colours[4:6] if chip <= total / 20))


def _checked_case(denominations: Sequence[int]) -> tuple[int, ...]:
    if not 1 <= len(denominations) <= MAX_DENOMINATIONS:
        raise InvalidInput(f"Give 1 to {MAX_DENOMINATIONS} chip values, such as 25 100 500 1000.")
    for chip in denominations:
        check_count(chip, f"The chip value {chip}", 1, MAX_STACK)
    return tuple(sorted(set(denominations)))


def _check_night(players: int, chips: int, hours: float, minutes: int | None) -> None:
    check_count(players, "The number of players", 2, MAX_ENTRANTS)
    check_count(chips, "The starting stack", 2 * _FEWEST_BIG_BLINDS, MAX_STACK)
    if not 0.25 <= hours <= MAX_HOURS:
        raise InvalidInput(f"The length must be from 0.25 to {MAX_HOURS} hours, such as 4 or 3.5.")
    if minutes is not None:
        check_count(minutes, "The minutes in a level", 1, MAX_MINUTES)


def _check_first_blinds(ladder: Ladder, case: Sequence[int], chips: int) -> None:
    if not ladder.rungs or 2 * ladder.rungs[0] * _FEWEST_BIG_BLINDS > chips:
        usual = _usual_case(chips, chips)
        raise InvalidInput(
            f"The smallest chip, {case[0]:,}, cannot pay first blinds that suit a stack of "
            f"{chips:,}. Change the stack, or use chips such as {' '.join(map(str, usual))}."
        )
