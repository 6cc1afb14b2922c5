"""A league's past results, from whatever file its organizer kept."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from bot.league.readers.entries import Entry, Hint, NoResults, Reading, place_in
from bot.league.readers.headers import COLUMNS, EXAMPLE, HandMapping
from bot.league.readers.headings import is_same_day, night_date_in, night_day_in
from bot.league.readers.long_sheets import read_long
from bot.league.readers.nights import PastResults, Person, past_results
from bot.league.readers.side_by_side import read_side_by_side
from bot.league.readers.summaries import read_summaries, refuse_other_sites
from bot.league.readers.wide_sheets import read_wide
from bot.league.readers.years import with_years
from bot.league.rules.season import MAX_ROWS
from bot.parsing.dates import DateOrder, possible_dates, read_spellings
from bot.parsing.grids import Grid, checked
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import amount_in
from bot.parsing.questions import Answers
from bot.parsing.sheets import file_grids, file_text
from bot.parsing.tables import HeadedGrid, find_table, too_many_rows
from bot.parsing.text import name_key
from bot.refusal import Refusal
from bot.words import listed, quoted

__all__ = ["PastResults", "Person", "read_results"]

_OPTION = "the date option"
_DATE_EXAMPLE = "date: 2026-03-14"


def read_results(
    name: str,
    data: bytes,
    answers: Answers | None = None,
    *,
    order: DateOrder | None = None,
    night_date: str | None = None,
    columns: str | None = None,
    today: date | None = None,
    left_out: LeftOut | None = None,
) -> PastResults:
    """Read a file of results into nights, or refuse all of it.

    `night_date` dates a file of one night, and `columns` maps headers: `Who = player`. A date with
    no year is `today` at the latest, unless the file gives the year.
    """
    left_out = left_out or LeftOut()
    readings = _read_file(name, data, HandMapping(columns or ""), left_out)
    readings = _dated(name, readings, (night_date or "").strip(), left_out)
    sources: dict[str, str] = {}
    for reading in readings:
        _without_net_figures(reading)
        reading.report(left_out)
        for text, where in reading.dates.items():
            sources.setdefault(text, where)
    dates = read_spellings(sources, order, need_year=False)
    dates = with_years(readings, dates, name, today, left_out)
    return past_results(_each_night_once(readings, dates, left_out), dates, left_out)


def _read_file(name: str, data: bytes, mapping: HandMapping, left_out: LeftOut) -> list[Reading]:
    """Read each sheet that holds results. A text file is one sheet."""
    text = file_text(name, data)
    if text is not None:
        refuse_other_sites(name, text)
        if summaries := read_summaries(text):
            mapping.check_all_seen(name)
            return [summaries]
    grids = [mapping.applied(grid) for grid in file_grids(name, data)]
    sheets = [[grid] for grid in grids] if text is None else [grids]
    readings: list[Reading] = []
    reasons: list[Refusal] = []
    for sheet in sheets:
        title = sheet[0].name if len(sheets) > 1 else ""
        try:
            reading = _read_sheet(sheet, title)
        except NoResults as why:
            subject = f"The sheet {quoted(title)}" if title else quoted(name)
            reasons.append(Refusal(f"{subject} {why}", why.example))
            reading = None
        if reading is None:
            left_out.add("sheets", title)
            continue
        readings.append(reading)
        if sum(len(read.entries) for read in readings) > MAX_ROWS:
            raise too_many_rows(MAX_ROWS)
    mapping.check_all_seen(name)
    if not readings:
        raise reasons[0] if reasons else _no_header(name, grids)
    for reason in reasons:
        left_out.doubt(str(reason))
    return readings


def _read_sheet(grids: Sequence[Grid], title: str) -> Reading | None:
    for grid in grids:
        if reading := read_side_by_side(grid, title):
            return reading
    if reading := read_long(grids, title):
        day, source = night_day_in(grids[0].name), f"the sheet {quoted(grids[0].name)}"
        if night_date_in(grids[0].name) and not reading.dates:
            reading.set_date(day, source)
        elif day and not reading.hint:
            reading.hint = Hint(day, source)
        elif day and reading.hint and not is_same_day(day, reading.hint.day):
            reading.hint = replace(reading.hint, rival=grids[0].name)
        return reading
    for grid in grids:
        if reading := read_wide(grid, title):
            return reading
    return None


def _without_net_figures(reading: Reading) -> None:
    """Leave out a column of prizes that has a loss in it, as its gains are no prizes either."""
    for entry in reading.entries:
        amount = amount_in(re.sub(r"^([$€£]?) ?\((.*)\)$", r"-\1\2", entry["prize"]))
        if amount and amount.value < 0 and place_in(entry["place"]) != 1:
            reading.doubts.append(
                f"I left out the winnings: {quoted(entry['prize'])} in {entry.where} is a loss, so "
                "they are net figures, not prizes."
            )
            reading.entries = [Entry(e.where, {**e.cells, "prize": ""}) for e in reading.entries]
            return


def _no_header(name: str, grids: Sequence[Grid]) -> Refusal:
    nearest = find_table(grids, COLUMNS, ())
    if nearest is None:
        return Refusal(
            f"{quoted(name)} has no header that I know. Name the columns date, player and place "
            "in a row above the data, or say which they are in columns. For one night's "
            "lines, such as 1. Al $50, paste them into /league record.",
            "date,player,place",
        )
    missing = [column for column in ("player", "place") if column not in nearest.positions]
    if missing == ["player"] and not _has_places(nearest):
        header = nearest.header[nearest.positions["place"]]
        return Refusal(
            f"{quoted(name)} has no places under {quoted(header)}. Export the finishing order, "
            "or type it into /league record."
        )
    if missing == ["player"] and "players" in nearest.positions:
        header = nearest.header[nearest.positions["players"]].strip()
        return Refusal(
            f"In {quoted(name)} I take {quoted(header)} to be how many played, which leaves no "
            "column of names. If the names are there, call it Player, or say so in columns.",
            f"columns: {header[:50]} = player",
        )
    headers = [quoted(cell) for cell in nearest.header if cell.strip()]
    advice = "Rename one, or say which it is in columns."
    if "place" in missing:
        advice += " If you kept only points, carry them in with /league adjust."
    return Refusal(
        f"{quoted(name)} has no column called {listed(missing or ['date'], 'or')}. "
        f"Its headers include {listed(headers[:8])}. {advice}",
        EXAMPLE,
    )


def _has_places(table: HeadedGrid) -> bool:
    at = table.positions["place"]
    return any(place_in(cells[at].strip()) for _, cells in checked(table.body) if cells[at:])


def _dated(name: str, readings: list[Reading], typed: str, left_out: LeftOut) -> list[Reading]:
    """Return the sheets that have dates, once the option or the file's name has given its own."""
    is_one_night = sum(not reading.dates for reading in readings) == 1
    sure_date = typed or (night_date_in(name) if len(readings) == 1 else "")
    if not (is_one_night and sure_date):
        for reading in readings:
            reading.take_hint()
    if len(readings) == 1 and sure_date:
        _check_names_are_dates(readings[0], sure_date)
    undated = [reading for reading in readings if not reading.dates]
    dated = [reading for reading in readings if reading.dates]
    for reading in dated:
        for entry in reading.entries:
            if not entry["date"]:
                raise entry.refusal("there is no date. Give the day, month and year.", "2026-03-14")
    if typed and not undated:
        if len(dated) == 1 and len(dated[0].dates) == 1:
            (own,) = dated[0].dates
            left_out.doubt(f"I used the date option, not the file's own {quoted(own)}.")
            dated[0].set_date(typed, _OPTION)
        else:
            left_out.doubt("I did not use the date option, as the file dates its own nights.")
    elif len(undated) == 1 and (typed or (not dated and night_day_in(name))):
        (night,) = undated
        night.set_date(typed or night_day_in(name), _OPTION if typed else "the file's name")
        if not typed:
            left_out.doubt(f"I took the date from the file's name, {quoted(name)}.")
        return readings
    elif len(undated) > 1 and (typed or not dated):
        raise Refusal(
            f"The sheets {listed(quoted(reading.sheet) for reading in undated)} have no dates. "
            "Put each night's date in its sheet's name, a title or a column called date.",
            "2026-03-14",
        )
    elif not dated:
        raise Refusal(
            f"{quoted(name)} has players and places, but no date. If it is one night, import it "
            "again with date. If not, add a column called date.",
            _DATE_EXAMPLE,
        )
    for reading in undated:
        left_out.add("sheets", reading.sheet)
        left_out.doubt(f"The sheet {quoted(reading.sheet)} has places, but no date.")
    return dated


def _check_names_are_dates(reading: Reading, day: str) -> None:
    """Refuse games called November 1 and November 2 in a file that has a date of its own."""
    by_names = all(e["date"] and e["date"] in e["tournament"] for e in reading.entries)
    if by_names and len(reading.dates) > 1 and not any(map(possible_dates, reading.dates)):
        raise Refusal(
            f"{quoted(reading.entries[0]['tournament'])} could be a date, or a game played on "
            f"{quoted(day)}. Add a column called date.",
            "date,player,place",
        )


def _each_night_once(
    readings: Sequence[Reading], dates: Mapping[str, date], left_out: LeftOut
) -> list[Entry]:
    """Return all the entries, without those of a night that an earlier sheet has.

    Sheets whose dates have years count as the earliest, as their dates are the surest.
    """
    entries = []
    earlier: dict[date, dict[str, list[Entry]]] = defaultdict(dict)
    for reading in sorted(readings, key=lambda sheet: not any(map(possible_dates, sheet.dates))):
        nights: dict[tuple[date, str], list[Entry]] = defaultdict(list)
        for entry in reading.entries:
            if entry["place"]:
                nights[dates[entry["date"]], name_key(entry["tournament"])].append(entry)
        repeated = set()
        for (day, title), night in nights.items():
            that_day = earlier[day]
            same = that_day.get(title) or that_day.get("")
            if not title and not same:
                same = next(iter(that_day.values()), None)
            if same:
                repeated.add((day, title))
                _note_repeat(reading.sheet, day, night, same, left_out)
        for entry in reading.entries:
            key = (dates[entry["date"]], name_key(entry["tournament"]))
            if not entry["place"] or key not in repeated:
                entries.append(entry)
        for (day, title), night in nights.items():
            if (day, title) not in repeated:
                earlier[day][title] = night
    return entries


def _note_repeat(
    sheet: str, day: date, night: Sequence[Entry], same: Sequence[Entry], left_out: LeftOut
) -> None:
    def places(entries: Sequence[Entry]) -> set[tuple[str, int | None]]:
        return {(name_key(entry["player"]), place_in(entry["place"])) for entry in entries}

    left_out.add("rows", f"{sheet}: all of {day}")
    if len(night) == len(same) and places(night) == places(same):
        left_out.doubt(f"The sheet {quoted(sheet)} repeats nights of another.")
    else:
        left_out.doubt(
            f"The sheet {quoted(sheet)} has other results for a date in another sheet, and I "
            "kept that one's. Two games on one date need a tournament column."
        )
