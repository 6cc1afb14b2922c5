"""What an organizer should check about nights that were played elsewhere."""

from collections.abc import Sequence
from datetime import date, timedelta

from bot.league.rules.season import Game, Season
from bot.words import count

FAR = timedelta(days=274)  # nine months


def missing_figures(season: Season, games: Sequence[Game]) -> list[str]:
    """Warn of each figure that the season's points read and these nights lack."""
    counted = [game for game in games if game.counts]
    system, lines = season.points.lower(), []
    free = [game for game in counted if not game.buy_in]
    if free and (system in ("dr-neau", "leaderboard") or "buy_in" in system):
        lines.append(
            f"Careful: {season.name}'s points depend on the buy-in, and there is none for "
            f"{_some(free)}. That scores as a free game."
        )
    unspent = [game for game in counted if not any(f.spent for f in game.finishes)]
    if unspent and "spent" in system:
        lines.append(
            f"Careful: {season.name}'s points depend on what each player spent, and there is no "
            f"buy-in or spending for {_some(unspent)}."
        )
    quiet = [game for game in counted if not any(f.knockouts for f in game.finishes)]
    if quiet and season.counts_knockouts:
        lines.append(
            f"Careful: {season.name} gives points for knockouts, and there are none for "
            f"{_some(quiet)}."
        )
    rebought = any(finish.rebuys for game in counted for finish in game.finishes)
    if counted and not rebought and "rebuys" in system:
        lines.append(f"Careful: {season.name}'s points depend on rebuys, and none are given.")
    return lines


def far_dates(
    season: Season, span: Sequence[date], games: Sequence[Game], today: date
) -> list[str]:
    """Warn of nights in the future, or far from the season.

    `span` is the dates of its first and last nights, if it has any. A running one reaches today.
    """
    lines = []
    if future := [game for game in games if game.date > today]:
        lines.append(f"Careful: the date is still to come for {_some(future)}.")
    known = [*span, today] if season.current else span
    if not known:
        return lines
    first, last = min(known) - FAR, max(known) + FAR
    if far := [game for game in games if game.date <= today and not first <= game.date <= last]:
        lines.append(
            f"Careful: the date is more than nine months outside {season.name} for {_some(far)}."
        )
    return lines


def _some(games: Sequence[Game]) -> str:
    if len(games) == 1:
        return games[0].label
    return f"{count(len(games), 'night')}, such as {games[0].label}"
