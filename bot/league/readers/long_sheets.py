"""Sheets with one result a row: a season with its dates, or a night with no date column."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from bot.league.readers.entries import ABSENT, CROSS, NoResults, Reading, is_money, place_in
from bot.league.readers.headers import COLUMNS, column_of, header_key, is_ignored
from bot.league.readers.headings import dated_by_headings
from bot.league.readers.titled_tables import named_by_titles
from bot.league.rules.season import MAX_ROWS
from bot.parsing.cells import BLANK
from bot.parsing.dates import date_in, day_in, day_in_cell
from bot.parsing.grids import Grid, Line, checked
from bot.parsing.numbers import amount_in
from bot.parsing.tables import HeadedGrid, Row, find_table, table_rows
from bot.words import quoted

_SEASON_HEADERS = {"played", "games", "gamesplayed", "eventsplayed", "nights", "wins", "cashes"}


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
        _check_one_night(table, body, rows)
        rows, headings = dated_by_headings(rows, [*titles, *body], reading)
        _check_one_name(rows)
        if "tournament" not in table.positions:
            rows, names = named_by_titles(
                rows, [*titles, (table.number, table.header), *body], table.header, reading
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
            if "date" not in required and (repeated or _has_dates(table.header)):
                return None  # a wide sheet
            if "adjustment" in table.positions:
                return table, required[:2]
            return table, required
    return None


def _has_dates(header: Sequence[str]) -> bool:
    """Return whether a header has nights in it, rather than one note such as `Paid Dec 3`."""
    dated = [cell for cell in header if day_in_cell(cell)]
    return len(dated) > 1 or any(date_in(cell) or day_in_cell(cell) == cell for cell in dated)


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


def _check_one_night(table: HeadedGrid, body: Sequence[Line], rows: Sequence[Row]) -> None:
    """Refuse a table with no date column that is not a night: standings, or dates by any name."""
    winners = sum(place_in(row["place"]) == 1 for row in rows)
    for at, header in enumerate(table.header):
        dated = bool(body) and all(at < len(cells) and day_in(cells[at]) for _, cells in body)
        if header_key(header) in _SEASON_HEADERS and not dated:
            raise NoResults(
                f"has a column {quoted(header)}, so it looks like standings, not one night. "
                "Carry totals in with /league adjust."
            )
        if column_of(header) or is_ignored(header) or "time" in header.casefold():
            continue
        # In one night, days with no year are something else, such as birthdays.
        if dated and (winners > 1 or all(date_in(cells[at]) for _, cells in body)):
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
        if name and not (row["date"] and row["date"] == day_in(name)):
            first = names.setdefault(row["date"], name)
            if name.casefold() != first.casefold():
                raise NoResults(
                    f"has nights such as {quoted(first)} and {quoted(name)}, but no column "
                    "called date. Add one.",
                    "date,player,place",
                )


def _is_absent(row: Row) -> bool:
    """Return whether a row has no place, and nothing else to show that it should have one."""
    if row["place"].casefold() not in (*ABSENT, CROSS):
        return False
    figures = ("prize", "bounty_winnings", "knockouts", "rebuys", "spent")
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
