"""The year of a sheet's dates that have none, such as `Nov 6`."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from bot.league.readers.entries import Reading
from bot.parsing.dates import NO_YEAR, date_in, possible_dates
from bot.parsing.left_out import LeftOut
from bot.refusal import Refusal
from bot.words import listed, quoted

_YEARS = re.compile(
    r"(?<![0-9$€£#])(20(?!00)[0-9]{2})(?![0-9$€£])(?: ?[-–/_] ?(?:20)?([0-9]{2})(?![0-9]))?"
)
_FOUNDED = re.compile(r"\b(?:est|established|founded|since)\b\W*(?:in )?[0-9]{4}", re.IGNORECASE)
_SAVED = re.compile(r"export|saved|printed|updated|generated|download|as of", re.IGNORECASE)
_OPENED = re.compile(r"\b(?:start(?:s|ed)?|open(?:s|ed)|beg[ia]ns?)\W+(?:on )?$", re.IGNORECASE)
_YEAR_HEADER = re.compile(r"(?:year|yr|season|jahr|année|año)(?:, [0-9].*)?", re.IGNORECASE)
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_LEAP_DAYS = 366
_LONGEST_BREAK = 274  # days; a longer step is a night out of order
_YEARS_BACK = 4  # far enough to reach a 29 February


@dataclass(frozen=True)
class _Clue:
    """What a file says of its year: a season's years, or a date that its nights are near."""

    source: str
    years: tuple[int, ...] = ()
    near: date | None = None
    is_last: bool = False  # the file was saved on that date, so no night is later
    is_first: bool = False  # the season began on that date, so no night is earlier


def with_years(
    readings: Sequence[Reading],
    dates: Mapping[str, date],
    name: str,
    today: date | None,
    left_out: LeftOut,
) -> dict[str, date]:
    """Respell the entries' dates that have no year, and return the date of every spelling.

    A sheet's own title comes first, then the file's other dates, then its name.
    """
    whole = {text: day for text, day in dates.items() if day.year != NO_YEAR}
    if len(whole) == len(dates):
        return whole
    shared = _clue_in(name, "the file's name", today)
    if whole:
        shared = _Clue("the file's other dates", near=max(whole.values()))
    sheets: dict[_Clue | None, list[Reading]] = defaultdict(list)
    for reading in readings:
        sheets[_clue_in(reading.title, "the title", today) or shared].append(reading)
    for clue, group in sheets.items():
        spelled = [e["date"] for r in group for e in r.entries if dates[e["date"]].year == NO_YEAR]
        if not spelled:
            continue
        days = list(dict.fromkeys(dates[text] for text in spelled))
        _check_year_is_missing(group, spelled[0], days, today)
        found = _dated(days, clue, today)
        if not found or not all(_fits_weekday(text, found[dates[text]]) for text in set(spelled)):
            raise Refusal(
                f"Only the year is missing from dates such as {quoted(spelled[0])}, and I can't "
                "tell which it is. Add it to each date.",
                "2026-03-14",
            )
        for reading in group:
            reading.respell({t: str(found[dates[t]]) for t in reading.dates if dates[t] in found})
        whole |= {str(day): day for day in found.values()}
        left_out.doubt(_assumed(spelled[0], sorted({day.year for day in found.values()}), clue))
    return whole


def _check_year_is_missing(
    readings: Sequence[Reading], example: str, days: Sequence[date], today: date | None
) -> None:
    """Refuse to assume a year that the sheet may give: in a column, or as the 25 of Jan-25."""
    for _, text, _ in (piece for reading in readings for piece in reading.unused):
        if _YEAR_HEADER.fullmatch(text):
            raise Refusal(
                f"Dates such as {quoted(example)} have no year, and I don't take it from "
                f"{quoted(text)}. Add it to each date.",
                "2026-03-14",
            )
    if today and _could_be_months(days, today):
        raise Refusal(
            f"Dates such as {quoted(example)} could be days or whole months. Give each night's "
            "day, month and year.",
            "2026-03-14",
        )


def _fits_weekday(text: str, day: date) -> bool:
    named = re.search(rf"\b(?:{'|'.join(_WEEKDAYS)})", text.casefold())
    return not named or named[0] == _WEEKDAYS[day.weekday()]


def _assumed(example: str, years: Sequence[int], clue: _Clue | None) -> str:
    why = f"going by {clue.source}" if clue else "the latest that is not in the future"
    return (
        f"For dates with no year, such as {quoted(example)}, I assumed {listed(map(str, years))}, "
        f"{why}. If that is wrong, undo this and add the year."
    )


def _clue_in(text: str, source: str, today: date | None) -> _Clue | None:
    if days := possible_dates(date_in(text)):
        is_first = bool(_OPENED.search(text.partition(date_in(text))[0]))
        return _Clue(source, near=min(days), is_last=bool(_SAVED.search(text)), is_first=is_first)
    years = set()
    for first, second in _YEARS.findall(_FOUNDED.sub("", text[:500])):
        if today is None or int(first) <= today.year:
            years.add(int(first))
            if second == f"{int(first) + 1}"[2:]:
                years.add(int(first) + 1)
    return _Clue(source, tuple(sorted(years))) if years else None


def _dated(days: Sequence[date], clue: _Clue | None, today: date | None) -> dict[date, date]:
    """Give each day its year, or return nothing if that is unclear. `days` is in file order."""
    if clue and clue.near and clue.is_last:
        today = min(clue.near, today or clue.near)
    opening = _opening_by_order(days, clue)
    first = opening or _opening_by_gap(days)
    seasons = []
    for year in _opening_years(first, min(days) < first, clue, today):
        with suppress(ValueError):  # no 29 February
            seasons.append({day: day.replace(year + 1 if day < first else year) for day in days})
    past = [season for season in seasons if today is None or max(season.values()) <= today]
    if clue and clue.near and not clue.is_last:
        near = clue.near
        past.sort(key=lambda season: min(abs(day - near) for day in season.values()))
        if clue.is_first:
            past.sort(key=lambda season: min(season.values()) < near)
    found = next(iter(past or (seasons[::-1] if clue else [])), {})
    # Nights out of order may be of several years, and then their weekdays differ.
    if not opening and not clue and len({day.weekday() for day in found.values()}) > 1:
        return {}
    return found


def _could_be_months(days: Sequence[date], today: date) -> bool:
    """Return whether the days, taken for years, make a run of months: Dec-24, Jan-25."""
    steps = [12 * (b.day - a.day) + b.month - a.month for a, b in pairwise(days)]
    in_a_run = all(0 < step < 12 for step in steps) or all(-12 < step < 0 for step in steps)
    # Two nights fall so by chance, so their years must be recent.
    oldest = today.year - _YEARS_BACK if len(days) == 2 else 2000
    return (
        len(days) > 1 and in_a_run and all(oldest <= 2000 + d.day <= today.year + 1 for d in days)
    )


def _opening_by_order(days: Sequence[date], clue: _Clue | None) -> date | None:
    """Return the season's first day, if the days run forwards or backwards within a year."""
    if clue and len(clue.years) == 1 and list(days) == sorted(days):
        return days[0]
    run = min(days, days[::-1], key=lambda run: sum(_steps(run)))
    steps = _steps(run)
    return run[0] if sum(steps) < _LEAP_DAYS and max(steps, default=0) <= _LONGEST_BREAK else None


def _steps(days: Sequence[date]) -> list[int]:
    return [_days_between(*pair) for pair in pairwise(days)]


def _opening_by_gap(days: Sequence[date]) -> date:
    """Return the day that follows the longest break."""
    ordered = sorted(days)
    return max(pairwise([ordered[-1], *ordered]), key=lambda pair: _days_between(*pair))[1]


def _days_between(earlier: date, later: date) -> int:
    return (later - earlier).days % _LEAP_DAYS


def _opening_years(
    first: date, over_new_year: bool, clue: _Clue | None, today: date | None
) -> Sequence[int]:
    """Return the years in which the season may have begun, the latest first."""
    if clue is None:
        return range(today.year, today.year - _YEARS_BACK - 1, -1) if today else []
    if clue.near:
        return range(clue.near.year + 1, clue.near.year - 3, -1)
    year = clue.years[0]
    if clue.years == (year,):
        return [year, year - 1] if over_new_year else [year]
    if clue.years == (year, year + 1):
        return [year if over_new_year or first.month > 6 else year + 1]
    return []
