"""A season as spreadsheets."""

from collections.abc import Sequence

from bot.league.rules.season import League
from bot.league.rules.standings import Standing
from bot.reports.report import File
from bot.reports.sheets import Cell, csv_file, money_cell, number_cell
from bot.words import number

_STANDINGS = "rank player points played wins cashes knockouts net dropped player_id"
_RESULTS = (
    "date player place tournament players knockouts prize buy_in spent rebuys player_id "
    "bounty_winnings counts adjustment reason held_back from_pot season_final"
)
# Only a season that uses these has them.
_HOUSE_RULES = ["bounty_count", "target_share", "ledger_entry", "ledger_amount"]
RESULTS_COLUMNS = [*_RESULTS.split(), *_HOUSE_RULES]


def standings_sheet(league: League, table: Sequence[Standing]) -> File:
    rows = (
        [
            s.rank,
            s.player.name,
            number_cell(round(s.points, 4)),
            len(s.scores),
            s.wins,
            s.cashes,
            number_cell(s.knockouts),
            money_cell(s.net),
            " ".join(number(score.points).replace(",", "") for score in s.dropped),
            league.codes[s.player.id],
        ]
        for s in table
    )
    return csv_file("standings.csv", _STANDINGS.split(), rows)


def results_sheet(name: str, rows: Sequence[Sequence[Cell]]) -> File:
    shown = [
        at
        for at, column in enumerate(RESULTS_COLUMNS)
        if column not in _HOUSE_RULES or any(row[at] for row in rows)
    ]
    header = [RESULTS_COLUMNS[at] for at in shown]
    return csv_file(name, header, ([row[at] for at in shown] for row in rows))


def size_of(rows: Sequence[Sequence[Cell]]) -> int:
    """Return the most bytes that these rows take in a results sheet, with its header."""
    return len(csv_file("", RESULTS_COLUMNS, rows).content)
