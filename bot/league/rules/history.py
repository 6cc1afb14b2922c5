"""What is worth remembering of many nights: streaks, finals, and the climb of a total."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from bot.league.rules.season import Finish, Game, League, Season
from bot.league.rules.standings import Score, Standing

T = TypeVar("T")


class Step(NamedTuple):
    """A player's total after a night, or after an adjustment, which has no place."""

    day: str
    place: int | None
    total: float


def best(items: Iterable[T], figure: Callable[[T], float]) -> list[T]:
    """Return all that share the highest figure, or nothing if it is not above zero."""
    measured = [(figure(item), item) for item in items]
    most = max((value for value, _ in measured), default=0)
    return [item for value, item in measured if value == most > 0]


def longest_streak(standing: Standing, holds: Callable[[Finish], bool]) -> list[Score]:
    """Return a player's first longest run of such results. A missed night does not end one."""
    runs = groupby(standing.scores, key=lambda score: holds(score.finish))
    return max((list(run) for held, run in runs if held), key=len, default=[])


def finals(leagues: Sequence[League]) -> list[Game]:
    """Return these seasons' finals."""
    return [game for league in leagues for game in league.games if game.final]


def climb(season: Season, standing: Standing) -> Iterator[Step]:
    """Yield a player's total as the season went, with only their best nights so far counted."""
    events = [(s.game.date, s.finish.place, s.points) for s in standing.scores]
    events += [(a.date, 0, a.points) for a in standing.adjustments]
    kept: list[float] = []
    total = 0.0
    for day, place, points in sorted(events, key=lambda event: event[0]):
        total += points
        if place and season.best_of:
            heapq.heappush(kept, points)
            if len(kept) > season.best_of:
                total -= heapq.heappop(kept)
        yield Step(str(day), place or None, total)
