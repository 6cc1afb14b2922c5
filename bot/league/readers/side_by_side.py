"""Tables that stand side by side in one sheet, each with its own players and places."""

import csv
from collections.abc import Sequence
from itertools import islice, pairwise

from bot.league.readers.entries import STANDINGS, NoResults, Reading, place_in
from bot.league.readers.headers import column_of, header_key
from bot.league.readers.long_sheets import read_long
from bot.parsing.grids import Grid, Line, checked, filled
from bot.parsing.tables import HEADER_WITHIN
from bot.refusal import Refusal
from bot.words import quoted

MAX_TABLES = 200


def read_side_by_side(grid: Grid, sheet: str) -> Reading | None:
    """Read each dated table by itself, or return None if the sheet is not of this shape."""
    try:
        top = list(islice(grid.lines, HEADER_WITHIN))
    except csv.Error:
        return None
    row, header = next((line for line in top if _table_starts(line[1])), (0, []))
    starts = _table_starts(header)
    if not starts:
        return None
    if len(starts) > MAX_TABLES:
        raise Refusal(f"There are too many tables side by side. The limit is {MAX_TABLES}.")
    whole = Reading(sheet)
    won: set[tuple[str, str]] = set()
    problems = []
    for start, lines in zip(starts, _cut(grid, starts), strict=True):
        try:
            table = read_long([Grid(iter(lines), grid.separator, grid.name)], sheet, start)
        except NoResults:
            table = None
        if _has_gap(dict(lines).get(row, [])):
            problems.append(f"I can't tell which columns belong to the one from column {start + 1}")
        if table:
            table.take_hint()
        if table and table.dates:
            _check_new_nights(table, won)
            whole.take(table)
            continue
        for number, cells in lines:
            whole.skip_row(number, cells)
        if table:
            whole.doubts.append(f"The table from column {start + 1} has places, but no date.")
            if not _is_standings(table, [c for n, cells in lines if n <= row for c in cells]):
                problems.append(f"the one from column {start + 1} has no date")
    if not whole.entries:
        return None
    if not problems:
        return whole
    named = [header_key(cell) for cell in header if column_of(cell) in ("player", "place")]
    if len(set(named)) == len(named):
        return None  # one table with further columns, such as Place and Rank
    raise NoResults(
        f"has tables side by side, and {problems[0]}. Give each night one table, with its own "
        "date, players and places."
    )


def _has_gap(header: Sequence[str]) -> bool:
    """Return whether an empty column parts a table's players and places from its other columns."""
    known = [at for at, cell in enumerate(header) if column_of(cell)]
    return bool(known) and not all(cell.strip() for cell in header[known[0] : known[-1]])


def _is_standings(table: Reading, top: Sequence[str]) -> bool:
    """Return whether a table is a season's ranking, and not the rest of the night beside it."""
    has_leader = any(place_in(entry["place"]) == 1 for entry in table.entries)
    return has_leader and any(map(STANDINGS.search, top))


def _table_starts(header: Sequence[str]) -> list[int]:
    """Return the column at which each table starts, if the row heads several."""
    if sum(column_of(cell) == "place" for cell in header if cell) < 2:
        return []
    starts = [0]
    tables: list[set[str]] = [set()]
    for at, cell in enumerate(header):
        key = column_of(cell) if column_of(cell) in ("player", "place") else header_key(cell)
        after_gap = at > 0 and not header[at - 1].strip() and tables[-1] >= {"player", "place"}
        if key and (key in tables[-1] or after_gap):
            starts.append(at)
            tables.append(set())
        tables[-1].add(key)
    # Places with no names beside them share one column of names, as in a wide sheet.
    named = ["player" in keys for keys in tables if "place" in keys]
    return starts if all(named) else []


def _cut(grid: Grid, starts: Sequence[int]) -> list[list[Line]]:
    tables: list[list[Line]] = [[] for _ in starts]
    for number, cells in checked(grid.lines):
        for lines, (start, end) in zip(tables, pairwise([*starts, len(cells)]), strict=True):
            if start >= len(cells):
                break
            if filled(cells[start:end]):
                lines.append((number, cells[start:end]))
    return tables


def _check_new_nights(table: Reading, won: set[tuple[str, str]]) -> None:
    """Refuse a second table with a winner for one night, and add this one's nights to `won`."""
    winners = {(e["date"], e["tournament"]): e for e in table.entries if place_in(e["place"]) == 1}
    for night, entry in winners.items():
        if night in won:
            raise entry.refusal(
                f"two tables have a winner for {quoted(entry['date'])}. Two games on one date "
                "need a tournament column."
            )
    won.update(winners)
