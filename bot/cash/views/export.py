"""Every cash result, in files that `/cash record` takes again."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import groupby

from bot.cash.rules.standings import History
from bot.parsing.text import name_key
from bot.reports.report import Report
from bot.reports.sheets import Cell, csv_file, money_cell
from bot.words import count

COLUMNS = ["date", "game", "player", "buy_in", "cash_out", "net"]


def export_report(history: History) -> Report:
    if not history.scores:
        return Report(lead="No cash game has finished yet.")
    rows = [row for game in _games(history) for row in game]
    return Report(
        lead=f"{count(history.games, 'cash game')}. /cash record takes cash.csv again.",
        files=[csv_file("cash.csv", COLUMNS, rows)],
    )


def _games(history: History) -> Iterator[list[list[Cell]]]:
    """Yield each game's rows. Games of one day and name are numbered, to keep them apart."""
    uses: Counter[tuple[date, str]] = Counter()
    for (day, _, own), scores in groupby(history.scores, lambda s: (s.day, s.game, s.name)):
        name = own
        while uses[day, name_key(name)]:
            uses[day, name_key(own)] += 1
            name = f"{own} ({uses[day, name_key(own)]})".strip()
        uses[day, name_key(name)] = 1
        rows: list[list[Cell]] = []
        for score in scores:
            # A share of a difference is in the cash-out, or in the buy-in of one who left with 0.
            out = max(0, score.buy_in + score.net)
            amounts = map(money_cell, (out - score.net, out, score.net))
            rows.append([day.isoformat(), name, history.names[score.player], *amounts])
        yield rows
