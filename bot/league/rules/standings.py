"""The league table. It is worked out from the results every time, so it is never out of date."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import Literal

from bot.league.rules.knockouts import exact, total
from bot.league.rules.season import Adjustment, Finish, Game, League, Season
from bot.players.rules.names import Player
from tourney_math.errors import InvalidInput
from tourney_math.points import EXACT_KINDS, SYSTEMS, Showing, own_facts, shared_points

TIEBREAK = "Ties go to more wins, then more seconds, and so on."

Sort = Literal["points", "wins", "knockouts", "net"]
Facts = tuple[int, int, float, float]


@dataclass(frozen=True, slots=True)
class Score:
    """The points for one finish.

    `for_place` is None where the league's formula has no value for that night.
    """

    game: Game
    finish: Finish
    sharing: int
    for_place: float | None
    points: float


@dataclass
class Standing:
    """One player's line in the league table.

    `scores` is oldest first. `was` is the rank before the last night, if they had one.
    `nights_short` is how many more they must play to qualify for the final.
    """

    player: Player
    scores: list[Score]
    dropped: list[Score]
    adjustments: list[Adjustment]
    points: float
    rank: int = 0
    was: int | None = None
    nights_short: int = 0
    places: list[int] = field(init=False)

    def __post_init__(self) -> None:
        self.places = sorted(score.finish.place for score in self.scores)

    @property
    def wins(self) -> int:
        return self.places.count(1)

    @property
    def cashes(self) -> int:
        return sum(1 for score in self.scores if score.finish.prize > 0)

    @property
    def knockouts(self) -> float:
        return total(score.finish.knockouts for score in self.scores)

    @property
    def net(self) -> int:
        return sum(s.finish.prize + s.finish.bounties - s.finish.spent for s in self.scores)


def standings(
    season: Season,
    games: Sequence[Game],
    players: Mapping[int, Player],
    adjustments: Sequence[Adjustment] = (),
) -> list[Standing]:
    """Return the league table, best first. `games` is oldest first."""
    counted = [game for game in games if game.counts]
    by_player = defaultdict(list)
    for score in score_games(season, counted):
        by_player[score.finish.player].append(score)
    adjusted = defaultdict(list)
    for adjustment in adjustments:
        adjusted[adjustment.player].append(adjustment)
    table = [
        _standing(season, players[player], by_player[player], adjusted[player])
        for player in sorted({*by_player, *adjusted})
    ]
    earlier = [
        _standing(season, s.player, s.scores[:-1], s.adjustments)
        if s.scores and s.scores[-1].game is counted[-1]
        else s
        for s in table
    ]
    was = {standing.player.id: standing.rank for standing in _ranked(earlier)}
    table = _ranked(table)
    for standing in table:
        standing.was = was.get(standing.player.id)
    return table


def table_of(league: League) -> list[Standing]:
    """Return the table of a season that has been read."""
    return standings(league.season, league.games, league.players, league.adjustments)


def combined(tables: Sequence[Sequence[Standing]]) -> list[Standing]:
    """Add up seasons' tables, so that each night keeps the points of its own season's rules."""
    by_player = defaultdict(list)
    for table in tables:
        for standing in table:
            by_player[standing.player.id].append(standing)
    return _ranked([_career(own) for own in by_player.values()])


def sorted_by(table: Sequence[Standing], sort: Sort) -> list[Standing]:
    """Rank a table by another figure. Players who are level in it share a rank."""
    if sort == "points":
        return list(table)
    figure = attrgetter(sort)
    ranked: list[Standing] = []
    for _, level in groupby(sorted(table, key=figure, reverse=True), key=figure):
        rank = len(ranked) + 1
        ranked += [replace(standing, rank=rank, was=None) for standing in level]
    return ranked


def score_games(season: Season, games: Sequence[Game]) -> Iterator[Score]:
    """Yield a score for every finish in these nights."""
    scorer, read = season.scorer(), own_facts(season.points)

    @cache
    def for_place(
        sharing: int, kinds: int, players: int, place: int, buy_in: int, own: Facts
    ) -> float | None:
        spent, rebuys, knockouts, bounties = own
        try:
            showing = Showing(
                players, place, buy_in / 100, spent / 100, rebuys, knockouts, bounties
            )
            return shared_points(scorer, showing, sharing, kinds=kinds)
        except InvalidInput:
            return None

    for game in games:
        ties = Counter(finish.place for finish in game.finishes)
        showings = {(finish.place, _facts(finish, read)) for finish in game.finishes}
        kinds = Counter(place for place, _ in showings)
        for f in game.finishes:
            tie, own = ties[f.place], _facts(f, read)
            base = for_place(tie, kinds[f.place], game.players, f.place, game.buy_in, own)
            extra = exact(f.knockouts) * season.knockout_points + season.attendance_points
            extra += exact(f.target) * season.target_worth
            yield Score(game, f, tie, base, (base or 0) + extra)


def scorings(season: Season, games: Sequence[Game]) -> int:
    """Return at most how many places `score_games` scores, as a measure of its work."""
    results = sum(len(game.finishes) for game in games)
    if season.points in SYSTEMS or not own_facts(season.points):
        return results
    ties = (Counter(finish.place for finish in game.finishes) for game in games)
    return sum(size * min(size, EXACT_KINDS) for night in ties for size in night.values())


def _facts(finish: Finish, read: set[str]) -> Facts:
    """Return spending, rebuys, knockouts and bounties, with 0 for any that the points do not read.

    Tied players who differ only in those are then scored once.
    """
    return (
        finish.spent if "spent" in read else 0,
        finish.rebuys if "rebuys" in read else 0,
        exact(finish.knockouts) if "knockouts" in read else 0,
        exact(finish.bounties_won) if "bounties" in read else 0,
    )


def _standing(
    season: Season, player: Player, scores: list[Score], adjustments: list[Adjustment]
) -> Standing:
    best_first = sorted(scores, key=attrgetter("points"), reverse=True)
    kept = season.best_of or len(scores)
    points = math.fsum(score.points for score in best_first[:kept])
    points += math.fsum(adjustment.points for adjustment in adjustments)
    short = max(season.min_nights - len(scores), 0)
    return Standing(player, scores, best_first[kept:], adjustments, points, nights_short=short)


def _career(seasons: Sequence[Standing]) -> Standing:
    scores = [score for standing in seasons for score in standing.scores]
    return Standing(
        seasons[0].player,
        sorted(scores, key=lambda score: (score.game.date, score.game.id)),
        [score for standing in seasons for score in standing.dropped],
        [adjustment for standing in seasons for adjustment in standing.adjustments],
        math.fsum(standing.points for standing in seasons),
    )


def _ranked(standings: Sequence[Standing]) -> list[Standing]:
    listed = (standing for standing in standings if standing.scores or standing.adjustments)
    table = sorted(listed, key=lambda standing: (_merit(standing), standing.player.name.casefold()))
    ahead = 0
    for _, level in groupby(table, key=_merit):
        rank = ahead + 1
        for standing in level:
            standing.rank, ahead = rank, ahead + 1
    return table


def _merit(standing: Standing) -> tuple[float, list[float]]:
    # Sorted places compare as "more wins, then more seconds"; having no further result loses.
    return -round(standing.points, 6), [*standing.places, math.inf]
