"""Sheets with a night to each row, column or group of columns: finds which way they run."""

import csv
import re
from collections.abc import Sequence
from itertools import islice

from bot.league.readers.entries import ABSENT, NoResults, Reading, is_money, place_in
from bot.league.readers.headers import column_of
from bot.league.readers.wide_cells import (
    TOTAL,
    Cell,
    Night,
    add_names,
    add_places,
    are_places,
    is_player,
    points_refusal,
    titled_as_places,
)
from bot.parsing.dates import date_in, day_in_cell, looks_like_date, read_spellings
from bot.parsing.grids import Grid, Line, cell_text, checked
from bot.parsing.numbers import amount_in
from bot.parsing.tables import HEADER_WITHIN
from bot.words import quoted

_OF_A_NIGHT = ("tournament", "players", "buy_in")
_OF_A_RESULT = ("prize", "knockouts", "bounty_winnings", "buy_in", "spent", "rebuys")
_NUMBERED_NIGHT = re.compile(r"(?:week|wk|w|game|g|night|round|r|event|t)[ _#]*[0-9]+", re.I)
_SAYS_PRIZES = re.compile(r"\b(?:winnings|prizes?)\b", re.I)
_EXCEL_DAY = re.compile("4[0-9]{4}")  # 2009 to 2036
_SHAPE_WITHIN = 100  # the columns that are looked at to tell which way a sheet runs
_SUBHEADER_WITHIN = 5


def read_wide(grid: Grid, sheet: str) -> Reading | None:
    """Read a wide sheet, or return None if the grid is not one."""
    try:
        top = [_tidied((n, c[:_SHAPE_WITHIN])) for n, c in islice(grid.lines, HEADER_WITHIN)]
    except csv.Error:
        return None
    for at, (row, written) in enumerate(top[:-1]):
        header = _with_excel_dates(written)
        if sum(map(bool, header)) < 2:
            continue
        down = _date_column(header, top[at + 1][1])
        if down is None and not _has_dates_across(header, top[at + 1 :]):
            _check_nights_are_dated(header, top[at + 1][1])
            continue
        lines = [_tidied(line) for line in checked(grid.lines)]
        header = _with_excel_dates(lines[at][1])
        reading = Reading(sheet)
        for number, cells in lines[:at]:
            reading.skip_row(number, cells)
        title = " ".join([grid.name, header[0], *(c for _, cells in lines[:at] for c in cells)])
        reading.title = title
        if down is None:
            _read_across((row, header), lines[at + 1 :], title, reading)
        else:
            _read_down(header, lines[at + 1 :], down, title, reading)
        return reading if reading.entries else None
    return None


def _tidied(line: Line) -> Line:
    return line[0], [cell_text(cell) for cell in line[1]]


def _with_excel_dates(header: list[str]) -> list[str]:
    """Spell out dates that were saved as Excel's day numbers, in a row that is surely a header."""
    if column_of(header[0]) != "player" or header[0].casefold() == "nick":
        return header
    days = read_spellings({c: "the header" for c in header if _EXCEL_DAY.fullmatch(c)}, None)
    return [str(days.get(cell, cell)) for cell in header]


def _cell(cells: Sequence[str], at: int) -> str:
    return cells[at] if at < len(cells) else ""


def _date_column(header: list[str], below: list[str]) -> int | None:
    """Return where the dates stand, if they run down the sheet."""
    dated = [at for at, cell in enumerate(below) if day_in_cell(cell)]
    # Above a row that has a date, May 2 is a player.
    if any(map(date_in if dated else day_in_cell, header)):
        return None
    for at, cell in enumerate(header):
        if column_of(cell) == "date" and (at in dated or not dated):
            return at
    return dated[0] if dated in ([0], [1]) and column_of(below[0]) != "player" else None


def _has_dates_across(header: list[str], below: Sequence[Line]) -> bool:
    dates = sum(bool(day_in_cell(cell)) for cell in header[1:])
    if dates != 1:
        return dates > 1
    named = any(column_of(cell) in ("player", "place") for cell in header)
    return named or _subheader(below) is not None


def _subheader(below: Sequence[Line]) -> int | None:
    """Return which line has Place under the dates, if one does."""
    for at, (_, cells) in enumerate(below[:_SUBHEADER_WITHIN]):
        if any(column_of(cell) == "place" for cell in cells[1:]):
            return at
    return None


def _check_nights_are_dated(header: list[str], below: list[str]) -> None:
    """Refuse players by columns that are nights, but have no full dates."""
    nights = [c for c in header if _NUMBERED_NIGHT.fullmatch(c) or looks_like_date(c)]
    if len(nights) > 1 and header[0] not in nights and not any(map(day_in_cell, below)):
        raise NoResults(
            f"has columns such as {quoted(nights[0])} that give no date. If their cells "
            "are places, put each night's date in its header or in columns. If they are points, "
            "carry the totals in with /league adjust.",
            f"columns: {nights[0]} = 2026-03-14",
        )


def _read_down(
    header: list[str], body: Sequence[Line], dates: int, title: str, reading: Reading
) -> None:
    """Read a night from each row. The other headers are places or players."""
    # Nick is a header only in a long sheet.
    if any(column_of(cell) in ("player", "place") and cell.casefold() != "nick" for cell in header):
        return
    facts = {column_of(c): at for at, c in enumerate(header) if column_of(c) in _OF_A_NIGHT}
    others = {at for at, cell in enumerate(header) if cell} - {dates, *facts.values()}
    by_place = are_places([header[at] for at in others])
    if by_place:
        chosen = {at for at in others if place_in(header[at])}
    else:
        numeric = {at for _, cells in body for at, cell in enumerate(cells) if _is_figure(cell)}
        chosen = {at for at in others & numeric if is_player(header[at])}
    if len(chosen) < 2:
        return
    first_result = min(chosen)
    nights: list[Night] = []
    totals = []
    footer = _footer_rows(body, dates)
    prizes = set()
    if not by_place and _SAYS_PRIZES.search(title):
        prizes = _prizes_beside(chosen, header, body)
    for number, cells in body:
        if cells == header:
            continue
        results = [
            Cell(
                number,
                header[at],
                cell,
                {"prize": _cell(cells, at + 1)} if at + 1 in prizes else {},
            )
            for at, cell in enumerate(cells)
            if at in chosen and cell.casefold() not in ABSENT
        ]
        day = _cell(cells, dates)
        is_total = any(TOTAL.search(cell) for cell in cells[:first_result])
        if is_total and not day_in_cell(day):
            totals.append(results)
            reading.skip_row(number, cells)
        elif not results or number in footer or (day and not is_player(day)):
            reading.skip_row(number, cells)
        elif not day and not nights:
            return
        elif not day:
            raise NoResults(f"has no date in row {number}. Give the day, month and year.")
        elif len(cells) > len(header) and any(cells[len(header) :]):
            raise reading.refusal(number, f"{quoted(cells[-1])} has no header above it.")
        else:
            about = {column: _cell(cells, at) for column, at in facts.items()}
            nights.append(Night({**about, "date": day_in_cell(day) or day}, results))
    filled = {at for _, cells in body for at, cell in enumerate(cells) if cell}
    for at in sorted(filled - {dates, *chosen, *prizes, *facts.values()}):
        reading.skip_column(_cell(header, at), at)
    if by_place:
        add_names(nights, reading)
    else:
        add_places(nights, totals, title, reading, headed_place=titled_as_places(title, nights))


def _footer_rows(body: Sequence[Line], dates: int) -> set[int]:
    """Return the rows of statistics that stand apart, below the last night."""
    last = max((number for number, cells in body if day_in_cell(_cell(cells, dates))), default=0)
    below = [(number, _cell(cells, dates)) for number, cells in body if number > last]
    for number, label in below:
        if label and not re.search("[0-9]", label) and last and number > last + 1:
            return {row for row, _ in below if row >= number}
    return set()


def _prizes_beside(places: set[int], header: list[str], body: Sequence[Line]) -> set[int]:
    """Return the columns of money with no header that follow a player's places."""
    beside = {at + 1 for at in places if not _cell(header, at + 1)}
    for _, cells in body:
        for at, cell in enumerate(cells):
            if at in beside and cell and not is_money(cell):
                beside.remove(at)
    return beside


def _is_figure(cell: str) -> bool:
    return bool(cell) and (place_in(cell) is not None or amount_in(cell) is not None)


def _read_across(top: Line, body: Sequence[Line], title: str, reading: Reading) -> None:
    """Read a night from each dated column or group of them. The rows are players or places."""
    header_row, header = top
    subheader: list[str] = []
    if (sub := _subheader(body)) is not None:
        for number, cells in body[:sub]:
            reading.skip_row(number, cells)
        subheader, body = body[sub][1], body[sub + 1 :]
    groups = _groups(header, subheader)
    if not groups:
        raise points_refusal("no date has a column of places under it")
    labels = _label_columns(header, subheader, body, min(groups))
    _check_names_are_shared(labels[0], groups, subheader)
    names = {n: " ".join(_cell(cells, at) for at in labels).strip() for n, cells in body}
    by_place = not subheader and are_places(list(names.values()))
    # Keyed by the column of places, so that a row costs only as much as it is long.
    nights = {g["place"]: Night({"date": day_in_cell(header[at])}, []) for at, g in groups.items()}
    details = {group["place"]: group for group in groups.values()}
    total_columns = {at for at, cell in enumerate(header) if TOTAL.search(cell)}
    if len(nights) > 1:  # whatever it is called, a column after the nights may add them up
        total_columns.update(range(max(nights) + 1, len(header)))
    totals: dict[int, list[Cell]] = {at: [] for at in total_columns}
    for number, cells in body:
        name = names[number]
        if cells == header or not (place_in(name) if by_place else is_player(name)):
            reading.skip_row(number, cells)
            continue
        played = False
        for at, cell in enumerate(cells):
            if at in totals and cell:
                totals[at].append(Cell(number, name, cell))
            if at not in nights:
                continue
            more = {column: _cell(cells, where) for column, where in details[at].items()}
            prize = amount_in(more["prize"]) if more.get("prize") else None
            if cell.casefold() not in ABSENT:
                nights[at].cells.append(Cell(number, name, cell, more))
                played = True
            elif prize and prize.value:
                raise reading.refusal(number, f"{quoted(name)} has a prize but no place.")
        if not played:
            reading.skip_row(number, cells)
    used = {*labels, *(at for group in groups.values() for at in group.values())}
    filled = {at for _, cells in body for at, cell in enumerate(cells) if cell}
    for at in sorted((filled - used) | {at for at, night in nights.items() if not night.cells}):
        label = _cell(header, at)
        reading.skip_column(label if at in nights else _cell(subheader, at) or label, at)
    held = [night for night in nights.values() if night.cells]
    for night in held:
        reading.dates.setdefault(night.about["date"], reading.where(header_row))
    if by_place:
        add_names(held, reading)
    else:
        players = len({cell.label for night in held for cell in night.cells})
        sums = [c for at, c in totals.items() if TOTAL.search(header[at])]
        further = [c for c in totals.values() if len(c) >= players]
        add_places(held, sums, title, reading, headed_place=bool(subheader), further=further)
    if not reading.entries:
        raise NoResults("has dates across the top, but no names with places below them.")
    # Checked last, so that a slip in a sheet of other figures does not stop a whole workbook.
    for at, label in enumerate(header):
        if at in filled and at not in used and looks_like_date(label) and not day_in_cell(label):
            raise reading.refusal(
                header_row, f"{quoted(label)} is not a date. Give the day, month and year."
            )


def _groups(header: list[str], subheader: list[str]) -> dict[int, dict[str, int]]:
    """Return the columns that belong to each date, by where the date stands."""
    if not subheader:
        dated = [at for at, cell in enumerate(header) if day_in_cell(cell)]
        # A date in the corner is a title, unless the names stand to the right of the nights.
        corner = 1 in dated and any(column_of(cell) == "player" for cell in header)
        return {at: {"place": at} for at in dated if at or corner}
    groups: dict[int, dict[str, int]] = {}
    group: dict[str, int] = {}
    above = ""
    for at, cell in enumerate(subheader):
        if _cell(header, at) not in ("", above) or column_of(cell) in group:
            repeats = not _cell(header, at)
            above, group = _cell(header, at), {}
            if not repeats and day_in_cell(above):
                groups[at] = group
        if column_of(cell) in ("place", *_OF_A_RESULT):
            group[column_of(cell)] = at
    return {at: group for at, group in groups.items() if "place" in group}


def _check_names_are_shared(
    names: int, groups: dict[int, dict[str, int]], subheader: list[str]
) -> None:
    """Refuse a column of names that belongs to only one of the tables that stand side by side."""
    first = min(at for group in groups.values() for at in group.values())
    results = {at: column_of(cell) for at, cell in enumerate(subheader) if at >= first}
    if names < first or list(results.values()).count("place") < 2:
        return
    last = max(at for at, column in results.items() if column in ("place", *_OF_A_RESULT))
    if names < last or not all(subheader[first:last]):
        raise NoResults(
            "has tables side by side, and not all of them have a column of players. Give each "
            "its own, or put one to the left of them all."
        )


def _label_columns(
    header: list[str], subheader: list[str], body: Sequence[Line], first_date: int
) -> list[int]:
    """Return the columns that say whose each row is."""
    # The first of a name counts: names further right belong to another table.
    columns = [(at, cell) for row in (header, subheader) for at, cell in enumerate(row)]
    named = {column_of(cell): at for at, cell in sorted(columns, reverse=True)}
    if "player" in named:
        return [named["player"]]
    if "first_name" in named:
        return [named[column] for column in ("first_name", "last_name") if column in named]
    for at in range(first_date):
        if any(_cell(cells, at) and not _is_figure(cells[at]) for _, cells in body[:3]):
            return [at]
    return [0]
