"""The dates of a sheet with no date column, from its titles and its nights' names."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from bot.league.readers.entries import STANDINGS, Hint, Reading, place_in
from bot.parsing.dates import date_in, day_in, day_in_cell, possible_dates, read_spellings
from bot.parsing.grids import Line, filled
from bot.parsing.tables import Row

# Narrower than STANDINGS, as a whole date is a night's even beside the word points.
_NOT_A_NIGHT = re.compile(r"standings|leaderboard|overall|as of|updated|printed", re.IGNORECASE)
_BEFORE_ANOTHER_DAY = re.compile(
    r"\b(?:starts?|ends?|from|since|until|opened|began)\b|\b(?:after|through|thru|is|paid)\W*$",
    re.IGNORECASE,
)


def night_date_in(label: str) -> str:
    """Return the date in a title or a name, unless it is the day that a table was drawn up."""
    return "" if _NOT_A_NIGHT.search(label) else date_in(label)


def night_day_in(label: str) -> str:
    """Return the same, or a day with no year if the label is not that of standings."""
    if _NOT_A_NIGHT.search(label):
        return ""
    return date_in(label) if STANDINGS.search(label) else day_in(label)


def is_same_day(one: str, other: str) -> bool:
    """Return whether two dates, such as `Nov 6` and `6/11/26`, may be one day of the year."""

    def days(text: str) -> set[tuple[int, int]]:
        found = possible_dates(text) or read_spellings({text: text}, None, need_year=False).values()
        return {(day.month, day.day) for day in found}

    return not days(one).isdisjoint(days(other))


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
    if not titles and len(days) == 1 and min(days) < min(results, default=0):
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
            if not (day and number in days and is_same_day(day, found)):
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
    texts = {n: " ".join(filled(cells)).strip("#*:() ") for n, cells in lines if n in found}
    above = [number for number in found if number < first]
    days = {}
    # Of several days, only a bare one next to the table is surely its own.
    is_clear = len({found[n] for n in above}) == 1 or (
        above and texts[above[-1]] == day_in_cell(texts[above[-1]])
    )
    if is_clear and not any(number < first for number in whole):
        days[above[-1]] = found[above[-1]]
    else:  # the first night is dated some other way, and `the Dec 18 final` starts no other
        found = {n: d for n, d in found.items() if texts[n].startswith(d) or texts[n].endswith(d)}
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
    # It must be in one cell, or an absent Jan with 20 beside her would be a date.
    days = [day for cell in cells if (day := day_in(cell))]
    text = " ".join(cells)
    if len(days) != 1 or _NOT_A_NIGHT.search(text) or STANDINGS.search(text):
        return ""
    is_next = re.search(r"(?i)\bnext\b", text)
    return "" if is_next or _BEFORE_ANOTHER_DAY.search(text.partition(days[0])[0]) else days[0]
