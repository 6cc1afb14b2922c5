"""Every cash result, in files that `/cash record` takes again."""

import io
import zipfile
from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import groupby

from bot.cash.rules.files import MOST_GAMES, MOST_NAMES, MOST_ROWS
from bot.cash.rules.standings import History
from bot.parsing.sheets import MAX_BYTES
from bot.parsing.text import name_key
from bot.reports.report import File, Report
from bot.reports.sheets import Cell, csv_file, money_cell
from bot.words import count

COLUMNS = ["date", "game", "player", "buy_in", "cash_out", "net"]

Rows = list[list[Cell]]


def export_report(history: History) -> Report:
    if not history.scores:
        return Report(lead="No cash game has finished yet.")
    lead, parts = f"{count(history.games, 'cash game')}. /cash record takes", _parts(history)
    if len(parts) == 1:
        file = csv_file("cash.csv", COLUMNS, parts[0])
        return Report(lead=f"{lead} cash.csv again.", files=[file])
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for n, rows in enumerate(parts, 1):
            archive.writestr(f"cash-{n}.csv", csv_file("", COLUMNS, rows).content)
    return Report(
        lead=f"{lead} the {len(parts)} files in cash.zip one at a time.",
        files=[File("cash.zip", packed.getvalue())],
    )


def _parts(history: History) -> list[Rows]:
    """Divide the results between games, so that no file is past a limit of `/cash record`."""
    parts: list[Rows] = [[]]
    games, size, names = 0, 0, set[Cell]()
    for rows in _games(history):
        own = {row[COLUMNS.index("player")] for row in rows}
        length = len(csv_file("", COLUMNS, rows).content)
        if (
            games == MOST_GAMES
            or len(parts[-1]) + len(rows) > MOST_ROWS
            or len(names) + len(own - names) > MOST_NAMES
            or size + length > MAX_BYTES
        ):
            parts.append([])
            games, size, names = 0, 0, set()
        parts[-1] += rows
        games, size = games + 1, size + length
        names |= own
    return parts


def _games(history: History) -> Iterator[Rows]:
    """Yield each game's rows. Games of one day and name are numbered, to keep them apart."""
    uses: Counter[tuple[date, str]] = Counter()
    for (day, _, own), scores in groupby(history.scores, lambda s: (s.day, s.game, s.name)):
        name = own
        while uses[day, name_key(name)]:
            uses[day, name_key(own)] += 1
            name = f"{own} ({uses[day, name_key(own)]})".strip()
        uses[day, name_key(name)] = 1
        rows: Rows = []
        for score in scores:
            # A share of a difference is in the cash-out, or in the buy-in of one who left with 0.
            out = max(0, score.buy_in + score.net)
            amounts = map(money_cell, (out - score.net, out, score.net))
            rows.append([day.isoformat(), name, history.names[score.player], *amounts])
        yield rows
