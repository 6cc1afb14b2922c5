"""Sheets with one result a row: a season with its dates, or a night with no date column."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from bot.league.readers.entries import ABSENT, UNPLACED, NoResults, Reading, is_money, place_in
from bot.league.readers.headers import COLUMNS, column_of, header_key, is_ignored
from bot.league.readers.titled_tables import named_by_titles
from bot.league.rules.season import MAX_ROWS
from bot.parsing.cells import BLANK
from bot.parsing.dates import date_in, day_in, day_in_cell
from bot.parsing.grids import Grid, Line, checked
from bot.parsing.numbers import amount_in
from bot.parsing.tables import HeadedGrid, Row, find_table, table_rows
from bot.words import quoted

_SEASON_HEADERS = {"played", "games", "gamesplayed", "eventsplayed", "nights", "wins", "cashes"}
_NOT_A_NIGHT = re.compile(r"standings|leaderboard|overall|as of|updated|printed", re.IGNORECASE)
_ANOTHER_DAY = re.compile(r"\b(?:next|starts?|ends?|from|since|until)\b", re.IGNORECASE)


def night_date_in(label: str) -> str:
    """Return the date in a title or a name, unless it is the day that a table was drawn up."""
    return "" if _NOT_A_NIGHT.search(label) else day_in(label)


def read_long(grids: Sequence[Grid], sheet: str, first_column: int = 0) -> Reading | None:
    """Read a sheet with one result a row, or return None if it has no such header.

    The entries have no date if the sheet gives none. `first_column` is where a table that was cut
    from a sheet stood.
    """
    found = _find(grids)
    if found is None:
        return None
    table, required = found
    grid = next(grid for grid in grids if grid.separator == table.separator)
    titles = list(takewhile(lambda line: line[1] != table.header, checked(grid.lines)))
    body = list(checked(table.body))
    rows = table_rows(replace(table, body=iter(body)), COLUMNS, required, MAX_ROWS)
    reading = Reading(sheet, title=" ".join([grid.name, *(c for _, row in titles for c in row)]))
    used = {row.number for row in rows}
    if "date" in table.positions:
        rows = _dates_filled_down(rows, reading)
    else:
        _check_one_night(table, body)
        rows, headings = _dated_by_headings(rows, [*titles, *body], reading)
        _check_one_name(rows)
        if "tournament" not in table.positions:
            rows, names = named_by_titles(
                rows, [*titles, (table.number, table.header), *body], table.header
            )
            headings |= names
        used = {row.number for row in rows} | headings
    lines = dict(body)
    rebuys_header = table.header[table.positions["rebuys"]] if "rebuys" in table.positions else ""
    rebuy_money = re.search("[$€£]", rebuys_header) or any(is_money(r["rebuys"]) for r in rows)
    for row in rows:
        cells = dict(row.cells)
        cells["player"] = row["player"] or f"{row['first_name']} {row['last_name']}".strip()
        if rebuy_money and not row["rebuy_money"]:
            cells["rebuy_money"] = cells.pop("rebuys", "")
        if _is_absent(row):
            reading.skip_row(row.number, lines[row.number])
        else:
            reading.add(row.number, cells)
    if not reading.entries:
        raise NoResults(f"has a header but no {'places' if rows else 'rows'} below it.")
    for number, line in [*titles, *body]:
        if number not in used and line != table.header:
            reading.skip_row(number, line)
    _note_columns(table, body, rows, reading, first_column)
    return reading


def _find(grids: Sequence[Grid]) -> tuple[HeadedGrid, list[str]] | None:
    """Return the sheet's table, and the columns that a row of data fills."""
    # Each attempt goes through the top rows again, so there is first one for any header at all.
    if find_table(grids, COLUMNS, ()) is None:
        return None
    for required in (
        ["date", "player", "place"],
        ["date", "first_name", "place"],
        ["date", "player", "adjustment"],
        ["player", "place"],
        ["first_name", "place"],
    ):
        if table := find_table(grids, COLUMNS, required):
            places = [cell for cell in table.header if column_of(cell) == "place"]
            repeated = len(set(places)) < len(places)
            if "date" not in required and (repeated or any(map(day_in_cell, table.header))):
                return None  # a wide sheet
            if "adjustment" in table.positions:
                return table, required[:2]
            return table, required
    return None


def _dates_filled_down(rows: Sequence[Row], reading: Reading) -> list[Row]:
    """Give a night's date and name to all its rows, where only the first has them."""
    # In a sheet that dates every row, an empty date is a slip.
    dates_every_row = any(
        above["date"] and (above["date"], above["tournament"]) == (row["date"], row["tournament"])
        for above, row in pairwise(rows)
    )
    filled: list[Row] = []
    has_winner = False
    for row in rows:
        wins = place_in(row["place"]) == 1
        if row["date"] or (_is_absent(row) and not filled):
            has_winner = wins
            filled.append(row)
            continue
        new_name = row["tournament"] and filled and row["tournament"] != filled[-1]["tournament"]
        has_winner = has_winner and not new_name
        second_winner = wins and has_winner and place_in(filled[-1]["place"]) != 1
        unknown = dates_every_row or not filled or not filled[-1]["date"]
        if (unknown or second_winner) and not _is_absent(row):
            raise reading.refusal(
                row.number, "there is no date. Give the day, month and year.", "2026-03-14"
            )
        has_winner = has_winner or wins
        above = filled[-1]
        night = {"date": above["date"], "tournament": row["tournament"] or above["tournament"]}
        filled.append(Row(row.number, {**row.cells, **night}))
    return filled


def _check_one_night(table: HeadedGrid, body: Sequence[Line]) -> None:
    """Refuse a table with no date column that is not a night: standings, or dates by any name."""
    for at, header in enumerate(table.header):
        dated = bool(body) and all(at < len(cells) and day_in(cells[at]) for _, cells in body)
        if header_key(header) in _SEASON_HEADERS and not dated:
            raise NoResults(
                f"has a column {quoted(header)}, so it looks like standings, not one night. "
                "Carry totals in with /league adjust."
            )
        if column_of(header) or is_ignored(header) or "time" in header.casefold():
            continue
        if dated:
            raise NoResults(
                f"has dates under {quoted(header)}. If they are the nights' dates, say so in "
                "columns; if not, set that header to ignore.",
                f"columns: {header.strip()[:50]} = date",
            )


def _check_one_name(rows: Sequence[Row]) -> None:
    """Refuse to give one date to nights such as Week 1 and Week 2."""
    names: dict[str, str] = {}
    for row in rows:
        name = row["tournament"]
        if name and not day_in(name):
            first = names.setdefault(row["date"], name)
            if name.casefold() != first.casefold():
                raise NoResults(
                    f"has nights such as {quoted(first)} and {quoted(name)}, but no column "
                    "called date. Add one.",
                    "date,player,place",
                )


def _dated_by_headings(
    rows: Sequence[Row], lines: Sequence[Line], reading: Reading
) -> tuple[list[Row], set[int]]:
    """Date each row by its night's name or the title above it. Also return the titles' rows."""
    by_number = {row.number: row for row in rows}
    dated, headings = [], set()
    day, heading = "", 0
    for number, cells in lines:
        row = by_number.get(number)
        if row and (place_in(row["place"]) or (row["place"] and row["player"])):
            own = day_in(row["tournament"])
            if day and not own:
                headings.add(heading)
                reading.dates.setdefault(day, reading.where(heading))
            dated.append(Row(number, {**row.cells, "date": own or day}))
        elif found := _heading_date(cells):
            if date_in(day) and not date_in(found) and not dated:
                continue
            if day and not dated and found != day and (date_in(day) or not date_in(found)):
                raise reading.refusal(number, "this is a second date above the table. Keep one.")
            day, heading = found, number
        elif row and (row["player"] or sum(map(bool, cells)) > 1):  # not a note below the table
            dated.append(Row(number, {**row.cells, "date": day}))
    return dated, headings


def _heading_date(cells: Sequence[str]) -> str:
    """Return the date of the night that a row heads, if it heads one."""
    text = " ".join(cells)
    if _NOT_A_NIGHT.search(text):
        return ""
    # With no year it must be in one cell, or an absent Jan with 20 beside her would be a date.
    days = [] if _ANOTHER_DAY.search(text) else [day for cell in cells if (day := day_in(cell))]
    return date_in(text) or (days[0] if len(days) == 1 else "")


def _is_absent(row: Row) -> bool:
    """Return whether a row has no place, and nothing else to show that it should have one."""
    if row["place"].casefold() in UNPLACED:
        figures = ["prize"]
    elif row["place"].casefold() in ABSENT:
        figures = ["prize", "bounty_winnings", "knockouts", "rebuys", "spent"]
    else:
        return False
    amounts = [amount_in(row[column]) for column in figures]
    return row["adjustment"].casefold() in BLANK and not any(a and a.value for a in amounts)


def _note_columns(
    table: HeadedGrid, body: Sequence[Line], rows: Sequence[Row], reading: Reading, first: int
) -> None:
    used = dict(table.positions)
    if all(row["player"] or _is_absent(row) for row in rows):
        used.pop("first_name", None)
        used.pop("last_name", None)
    if "adjustment" not in used:
        used.pop("reason", None)
    filled = {at for _, cells in body for at, cell in enumerate(cells) if cell.strip()}
    filled |= {at for at, header in enumerate(table.header) if header.strip()}
    for at in sorted(filled - set(used.values())):
        reading.skip_column(table.header[at] if at < len(table.header) else "", first + at)
