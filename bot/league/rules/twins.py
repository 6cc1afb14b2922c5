"""Finding the stored night or adjustment that a new one may be, in linear time.

A night's twin is the first of these that no other night has claimed: one of that date with the same
players and places; one of that date and name; the same players and places a day apart; any other
night of that date. The season's own nights come first.
"""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from datetime import date, timedelta
from typing import Generic, TypeVar

from bot.league.rules.season import Adjustment, Game, distinct_names
from bot.parsing.text import name_key

T = TypeVar("T", Game, Adjustment)

Places = tuple[tuple[int, int], ...]


def days_around(day: date) -> list[date]:
    """Return the dates that one night may be given, as it can run past midnight."""
    return [day - timedelta(1), day, day + timedelta(1)]


def is_forgotten(name: str) -> bool:
    """Say whether a name is what an export calls a player who was forgotten."""
    return bool(re.fullmatch("former player [0-9]+", name_key(name)))


def places(game: Game, nameless: Collection[int] = ()) -> Places:
    """Return who came where. Those who are new or were forgotten, `nameless`, are all alike."""
    return tuple(sorted((0 if f.player in nameless else f.player, f.place) for f in game.finishes))


def night_twins(
    offered: Sequence[Game], stored: Sequence[Game], season: int, nameless: Collection[int]
) -> list[Game | None]:
    """Return each offered night's twin, if it has one."""
    names = distinct_names(stored)  # as an export gives them
    stored = sorted(stored, key=lambda game: game.season != season)
    pairs = _Pairs(offered, stored)

    def by_places(days: int) -> Callable[[Game], Hashable]:
        return lambda game: (game.date.toordinal() + days, places(game, nameless))

    def by_name(game: Game) -> Hashable:
        return game.date, name_key(names.get(game.id, game.name))

    pairs.match(lambda game: (by_name(game), places(game, nameless)), lambda g: g.season == season)
    pairs.match(by_places(0))
    pairs.match(by_name)
    for days in (-1, 1):  # a night can run past midnight
        pairs.match(by_places(days), stored_key=by_places(0))
    pairs.match(lambda game: game.date)
    return pairs.twins


def adds_figures(offered: Game, stored: Game) -> bool:
    """Say whether a night gives an amount or a count that its twin does not have."""
    kept = {finish.player: finish for finish in stored.finishes}
    figures: list[tuple[float, float]]
    figures = [(offered.held_back, stored.held_back), (offered.from_pot, stored.from_pot)]
    for finish in offered.finishes:
        figures += zip(finish, kept.get(finish.player, finish), strict=True)
    return any(new not in (0, old) for new, old in figures)


def adjustment_twins(
    offered: Sequence[Adjustment], stored: Sequence[Adjustment], nameless: Collection[int]
) -> list[Adjustment | None]:
    """Return for each the stored one with the same player, date, points and reason, if any."""

    def key(each: Adjustment) -> tuple[date, float, object]:
        who = None if each.player in nameless else (each.player, name_key(each.reason))
        return each.date, each.points, who

    pairs = _Pairs(offered, stored)
    pairs.match(key)
    # Someone who was forgotten where the sheet was made may still have a name here.
    pairs.match(key, stored_key=lambda each: (each.date, each.points, None))
    return pairs.twins


class _Pairs(Generic[T]):
    """Offered things, and the stored ones that they have claimed, one each."""

    def __init__(self, offered: Sequence[T], stored: Iterable[T]) -> None:
        self._offered: Sequence[T] = offered
        self._free: dict[int, T] = {each.id: each for each in stored}
        self.twins: list[T | None] = [None] * len(offered)

    def match(
        self,
        key: Callable[[T], Hashable],
        among: Callable[[T], bool] = bool,
        stored_key: Callable[[T], Hashable] | None = None,
    ) -> None:
        """Pair those that are still single and have the same key."""
        alike: dict[Hashable, deque[T]] = defaultdict(deque)
        for each in filter(among, self._free.values()):
            alike[(stored_key or key)(each)].append(each)
        for index, each in enumerate(self._offered if alike else ()):
            if self.twins[index] is None and (found := alike.get(key(each))):
                self.twins[index] = self._free.pop(found.popleft().id)
