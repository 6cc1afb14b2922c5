"""Whom a season makes the target of its next night."""

from collections.abc import Sequence

from bot.league.rules.season import Game, League
from bot.league.rules.standings import table_of


def next_targets(league: League, earlier: League | None) -> tuple[list[int], str]:
    """Return the target, or all who tie for that, and what makes them so.

    Until a night has counted, it is the champion of the `earlier` season.
    """
    counted = [game for game in league.games if game.counts]
    if counted and league.season.target == "last-winner":
        return _winners(counted), "won last time"
    if league.season.target == "leader" and (leaders := _leaders(league)):
        return leaders, "came in leading"
    if not earlier:
        return [], ""
    finals = [game for game in earlier.games if game.final]
    return _winners(finals) if finals else _leaders(earlier), f"won {earlier.season.name}"


def _winners(games: Sequence[Game]) -> list[int]:
    return [finish.player for finish in games[-1].finishes if finish.place == 1]


def _leaders(league: League) -> list[int]:
    return [standing.player.id for standing in table_of(league) if standing.rank == 1]
