"""The dates of a sheet with no date column, from its titles and its nights' names."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from bot.league.readers.entries import Hint, Reading, place_in
from bot.parsing.dates import date_in, day_in
from bot.parsing.grids import Line, filled
from bot.parsing.tables import Row

_NOT_A_NIGHT = re.compile(r"standings|leaderboard|overall|as of|updated|printed", re.IGNORECASE)
_ANOTHER_DAY = re.compile(r"\b(?:next|starts?|ends?|from|since|until)\b", re.IGNORECASE)


def night_date_in(label: str) -> str:
    """Return the date in a title or a name, unless it is the day that a table was drawn up."""
    return "" if _NOT_A_NIGHT.search(label) else date_in(label)


def night_day_in(label: str) -> str:
    """Return the same, even if it has no year."""
    return "" if _NOT_A_NIGHT.search(label) else day_in(label)


def dated_by_headings(
    rows: Sequence[Row], lines: Sequence[Line], reading: Reading
) -> tuple[list[Row], set[int]]:
    """Date each row by its night's name or the title above it. Also return the titles' rows.

    A sheet's only date is no more than a hint if it has no year.
    """
    by_number = {row.number: row for row in rows}
    results = {row.number: row for row in rows if _is_result(row)}
    others = [line for line in lines if line[0] not in results]
    titles = {number: day for number, cells in others if (day := night_date_in(" ".join(cells)))}
    notes = {n for n, row in by_number.items() if row["player"] and not day_in(row["player"])}
    days = _yearless_titles([line for line in others if line[0] not in notes], results, titles)
    names = {} if titles or days else {day_in(r["tournament"]): n for n, r in results.items()}
    if not titles and len(days) == 1:
        number, day = days.popitem()
        reading.hint = Hint(day, reading.where(number), number)
    elif len(names) == 1 and (day := next(iter(names))):
        reading.hint = Hint(day, reading.where(names[day]))
    titles |= days
    date_of = day_in if len(names) > 1 else date_in
    dated, headings = [], set()
    day, heading = "", 0
    for number, cells in lines:
        row = by_number.get(number)
        if row and number in results:
            own = date_of(row["tournament"])
            if day and not own:
                headings.add(heading)
                reading.dates.setdefault(day, reading.where(heading))
            dated.append(Row(number, {**row.cells, "date": own or day}))
        elif found := titles.get(number):
            if day and not dated and found != day:
                raise reading.refusal(number, "this is a second date above the table. Keep one.")
            day, heading = found, number
        elif reading.hint and number == reading.hint.row:
            continue
        elif row and (row["player"] or sum(map(bool, cells)) > 1):  # not a note below the table
            dated.append(Row(number, {**row.cells, "date": day}))
    return dated, headings


def _is_result(row: Row) -> bool:
    return bool(place_in(row["place"]) or (row["place"] and row["player"]))


def _yearless_titles(
    lines: Sequence[Line], results: Mapping[int, Row], whole: Mapping[int, str]
) -> dict[int, str]:
    """Return the rows that head a night with a day and month. `Paid Dec 3` heads none."""
    first = min(results, default=0)
    found = {n: day for n, cells in lines if n not in whole and (day := _day_in_row(cells))}
    above = {day: number for number, day in found.items() if number < first}
    days = {number: day for day, number in above.items()}
    if len(days) != 1 or any(number < first for number in whole):
        # The first night is dated some other way, so only a bare date starts another.
        days = {}
        found = {n: found[n] for n, cells in lines if filled(cells) == [found.get(n)]}
    below = [number for number in found if number > first]
    winners = [number for number, row in results.items() if place_in(row["place"]) == 1]
    # A night starts only between two winners.
    marks = sorted([*winners, *below, *whole])
    has_winner = False
    for number, following in pairwise(marks):
        if number in results:
            has_winner = True
        elif number in whole:
            has_winner = False
        elif has_winner and following in results:
            days[number], has_winner = found[number], False
    return days


def _day_in_row(cells: Sequence[str]) -> str:
    text = " ".join(cells)
    if _NOT_A_NIGHT.search(text) or _ANOTHER_DAY.search(text):
        return ""
    # It must be in one cell, or an absent Jan with 20 beside her would be a date.
    days = [day for cell in cells if (day := day_in(cell))]
    return days[0] if len(days) == 1 else ""
