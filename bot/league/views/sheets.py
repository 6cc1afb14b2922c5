"""A season as spreadsheets, and what became of one that was imported."""

from collections.abc import Sequence

from bot.league.rules.season import Game, League
from bot.league.rules.standings import Standing
from bot.league.views.presses import UndoImport
from bot.reports.report import File, Report
from bot.reports.sheets import Cell, csv_file, money_cell, number_cell
from bot.words import count, listed, number

_STANDINGS = "rank player points played wins cashes knockouts net dropped player_id"
_RESULTS = (
    "date player place tournament players knockouts prize buy_in spent rebuys player_id "
    "bounty_winnings counts"
)


def standings_sheet(league: League, table: Sequence[Standing]) -> File:
    rows = (
        [
            s.rank,
            s.player.name,
            number_cell(round(s.points, 4)),
            len(s.scores),
            s.wins,
            s.cashes,
            s.knockouts,
            money_cell(s.net),
            " ".join(number(score.points).replace(",", "") for score in s.dropped),
            league.codes[s.player.id],
        ]
        for s in table
    )
    return csv_file("standings.csv", _STANDINGS.split(), rows)


def results_sheet(name: str, rows: Sequence[Sequence[Cell]]) -> File:
    return csv_file(name, _RESULTS.split(), rows)


def import_report(
    batch: int | None,
    games: Sequence[Game],
    new_players: Sequence[str],
    already_here: int,
    doubts: Sequence[str],
    gaps: Sequence[str],
    columns: Sequence[str],
) -> Report:
    lead, lines = "Nothing new to import.", []
    if games:
        results, days = sum(len(game.finishes) for game in games), [game.date for game in games]
        lead = f"Imported {count(len(games), 'night')} with {count(results, 'result')}."
        lines.append(f"They run from {min(days):%d %B %Y} to {max(days):%d %B %Y}.")
    if already_here:
        lines.append(
            f"Skipped as already here: {count(already_here, 'night')}, in this season or another."
        )
    lines += [*doubts, *gaps, f"Columns read: {listed(columns)}."]
    if new_players:
        lines.append(f"New players: {listed(new_players)}. /player merge joins any two.")
    undo = [[UndoImport(batch).button("Undo")]] if batch else []
    return Report(lead=lead, blocks=lines, controls=undo)
