"""Telling which of a sheet's nights and adjustments are already here, in linear time."""

import re
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date, timedelta
from itertools import islice

from bot.league.rules.season import Adjustment, Game, distinct_names
from bot.parsing.text import name_key

# Of one date's nights that have the same size and the same player in the same place.
MOST_COMPARED = 50

Ids = Mapping[int, int]  # known players' ids, by their index in the sheet


class _Unmatched:
    """One date's stored nights that no night of the sheet has claimed, by their name keys."""

    def __init__(self, ids: Ids) -> None:
        self._ids = ids
        # Unlike a dict, an OrderedDict finds its first key at once after many removals.
        self.games: OrderedDict[str, Game] = OrderedDict()
        self._by_result: dict[tuple[int, int, int], OrderedDict[str, Game]]
        self._by_result = defaultdict(OrderedDict)

    def add(self, name: str, game: Game) -> None:
        self.games[name] = game
        for finish in game.finishes:
            self._by_result[len(game.finishes), finish.player, finish.place][name] = game

    def claim(self, name: str) -> Game:
        game = self.games.pop(name)
        for finish in game.finishes:
            del self._by_result[len(game.finishes), finish.player, finish.place][name]
        return game

    def with_same_name(self, offered: Game) -> str | None:
        name = name_key(offered.name)
        return name if name in self.games else None

    def with_same_places(self, offered: Game) -> str | None:
        sharing_a_result = [
            self._by_result[len(offered.finishes), self._ids[finish.player], finish.place]
            for finish in offered.finishes
            if finish.player in self._ids
        ]
        if not sharing_a_result:
            return None
        for name, stored in islice(min(sharing_a_result, key=len).items(), MOST_COMPARED):
            if _same_places(offered, stored, self._ids):
                return name
        return None

    def with_either_unnamed(self, offered: Game) -> str | None:
        if offered.name:
            return "" if "" in self.games else None
        return next(iter(self.games), None)


def days_around(day: date) -> list[date]:
    """Return the dates that one night may be given, as it can run past midnight."""
    return [day - timedelta(1), day, day + timedelta(1)]


def is_forgotten(name: str) -> bool:
    """Say whether a name is what an export calls a player who was forgotten."""
    return bool(re.fullmatch("former player [0-9]+", name_key(name)))


def sift(offered: Sequence[Game], stored: Sequence[Game], ids: Ids) -> tuple[list[Game], list[str]]:
    """Return the new nights, and what the organizer should check."""
    names = distinct_names(stored)
    unmatched: dict[date, _Unmatched] = defaultdict(lambda: _Unmatched(ids))
    for game in stored:
        unmatched[game.date].add(name_key(names[game.id]), game)
    twins: list[Game | None] = [None] * len(offered)
    # The surest sign first, so that a weaker one cannot take another night's twin.
    signs: list[Callable[[_Unmatched, Game], str | None]] = [
        _Unmatched.with_same_name,
        _Unmatched.with_same_places,
        _Unmatched.with_either_unnamed,
    ]
    for sign in signs:
        for index, game in enumerate(offered):
            if twins[index] is None and game.date in unmatched:
                name = sign(unmatched[game.date], game)
                if name is not None:
                    twins[index] = unmatched[game.date].claim(name)
    fresh = [game for game, twin in zip(offered, twins, strict=True) if twin is None]
    doubts = [
        f"{game.label} differs from what is here, so I left it. {_how_to_mend(twin)} "
        "If it is another game, name it in a tournament column."
        for game, twin in zip(offered, twins, strict=True)
        if twin and not (_same_places(game, twin, ids) and _adds_nothing(game, twin, ids))
    ]
    doubts += [
        f"{game.label} is on the same date as {other.name}. If they are one night, undo this."
        for game in fresh
        if game.date in unmatched
        for other in islice(unmatched[game.date].games.values(), 1)
    ]
    doubts += [
        f"{game.label} has the same players in the same places as "
        f"{unmatched[day].games[name].label}, a day apart. If they are one night, undo this."
        for game in fresh
        for day in days_around(game.date)
        if day in unmatched and (name := unmatched[day].with_same_places(game)) is not None
    ]
    return fresh, doubts


def _how_to_mend(stored: Game) -> str:
    if stored.tournament:
        return "That night was run here, so /tourney fix corrects it."
    return "To replace it, remove it with /league night."


def new_adjustments(
    offered: Sequence[Adjustment],
    stored: Sequence[Adjustment],
    erased: Collection[int],
    ids: Ids,
    forgotten: Collection[int],
) -> list[Adjustment]:
    """Return the adjustments that are not here yet. Each stored one answers for one of the sheet's.

    Those whose ids are in `erased` are a forgotten player's, so they fit a name no longer known.
    The sheet's players in `forgotten` have lost their names, so they fit anyone it does not name.
    """
    here = Counter((a.player, a.date, a.points, name_key(a.reason)) for a in stored)
    nameless = Counter((a.date, a.points) for a in stored if a.id in erased)
    unmatched = []
    for a in offered:
        key = (ids.get(a.player, 0), a.date, a.points, name_key(a.reason))
        if here[key]:
            here[key] -= 1
        elif a.player not in ids and nameless[a.date, a.points]:
            nameless[a.date, a.points] -= 1
        else:
            unmatched.append(a)
    named = {player for index, player in ids.items() if index not in forgotten}
    left_over: Counter[tuple[date, float]] = Counter()
    for (player, day, points, _), times in here.items():
        if player not in named:
            left_over[day, points] += times
    fresh = []
    for a in unmatched:
        if a.player in forgotten and left_over[a.date, a.points]:
            left_over[a.date, a.points] -= 1
        else:
            fresh.append(a)
    return fresh


def _same_places(offered: Game, stored: Game, ids: Ids) -> bool:
    """Say whether two nights have the same players in the same places.

    A name that is no longer known may stand for anyone.
    """
    places = {finish.player: finish.place for finish in stored.finishes}
    known = [(ids[f.player], f.place) for f in offered.finishes if f.player in ids]
    return len(offered.finishes) == len(places) <= 2 * len(known) and all(
        places.get(player) == place for player, place in known
    )


def _adds_nothing(offered: Game, stored: Game, ids: Ids) -> bool:
    if offered.held_back not in (0, stored.held_back):
        return False
    if offered.from_pot not in (0, stored.from_pot):
        return False
    kept = {finish.player: finish for finish in stored.finishes}
    return all(
        new in (0, old)
        for f in offered.finishes
        if f.player in ids
        for new, old in zip(f[1:], kept[ids[f.player]][1:], strict=True)
    )
