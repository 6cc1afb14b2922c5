"""The one reader of dates and weekdays.

A date is a day, a month and perhaps a year: `2026-03-14`, `14/3/26`, `Mar 14`, `14. März 2026`, or
a spreadsheet's serial number. A weekday or a time may stand beside it.

- In a sheet (`read_dates`), one row such as 25/3 settles day or month first, or else it is asked.
  A missing year is asked, unless the title, another row or a weekday settles it. A year alone is
  its 1 January.
- Inside a title or a file's name (`date_in`), a date needs its year or its month's name.
- Typed, a day may also be a weekday, `today`, `yesterday` or `tomorrow`. With no year it is the
  latest such day (`read_day`), the next (`days_to_come`), or the nearest night's (`days_named`).
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import pairwise
from typing import Literal

from bot.parsing.questions import Answers, Question
from bot.refusal import Refusal
from bot.words import quoted

DateOrder = Literal["day-first", "month-first"]

# A date to come that went by this recently is a slip, and not next year's.
JUST_GONE = timedelta(days=90)
YEARS_OFFERED = 8

_ORDERS: tuple[DateOrder, ...] = ("day-first", "month-first")
_LONGEST = 60
_LEAP_YEAR = 2000  # holds a day that has no year yet, as any day fits it
_EXCEL_EPOCH = date(1899, 12, 30)
_WEEKDAYS = "mon tues? wed(?:nes|s)? thu(?:rs?)? fri sat(?:ur)? sun".split()
WEEKDAY = re.compile(rf"\b(?:{'|'.join(f'({day})' for day in _WEEKDAYS)})(?:day)?\b\.?", re.I)
_FROM_TODAY = {"today": 0, "tonight": 0, "tonite": 0, "yesterday": -1, "last night": -1}
_FROM_TODAY |= {"tomorrow": 1, "tmrw": 1, "tmr": 1}
_MONTH_NAMES = (
    "january jan januar janvier janv enero ene",
    "february feb februar fevrier fevr febrero",
    "march mar marz mars marzo mrz",
    "april apr avril avr abril abr",
    "may mai mayo",
    "june jun juni juin junio",
    "july jul juli juillet juil julio",
    "august aug aout agosto ago",
    "september sep sept septembre septiembre",
    "october oct oktober okt octobre octubre",
    "november nov novembre noviembre",
    "december dec dezember dez decembre diciembre dic",
)
_MONTHS = {name: n for n, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
_NOISE = re.compile(
    r"(?:t|\b)[0-9]{1,2}:[0-9]{2}.*|(?<=[0-9])(?:st|nd|rd|th|er)\b|\b(?:of|the|at|de)\b"
)
_DAY = r"[0-9]{1,2}(?:st|nd|rd|th|er|\.)?"
_WORD = r"(?<![^\W\d_])[^\W\d_]{3,10}\.?(?![^\W\d_])"
_GAP = r"[ ,_/-]{0,2}(?:of |de )?"
# The likeliest spellings first, so that "Week 3 March 14 2026" is not taken for 3 March 2014.
_WITHIN_TEXT = [
    re.compile(rf"(?<![0-9])(?=({spelling})(?![0-9]))", re.I)
    for spelling in (
        r"[0-9]{4}(?P<mark>[-/._ ])[0-9]{1,2}(?P=mark)[0-9]{1,2}",
        r"[0-9]{1,2}(?P<mark>[-/._])[0-9]{1,2}(?P=mark)[0-9]{4}",
        rf"{_WORD}{_GAP}{_DAY}[ ,_/-]{{1,2}}[0-9]{{4}}",
        rf"{_DAY}{_GAP}{_WORD}{_GAP}[0-9]{{4}}",
        r"(?:19|20)[0-9]{6}",
        r"[0-9]{1,2}(?P<mark>[-/.])[0-9]{1,2}(?P=mark)[0-9]{2}",
        rf"[0-9]{{1,2}}[-/]{_WORD}[-/][0-9]{{2}}",
        rf"{_WORD}[ _-]?{_DAY}(?![^\W_]|[.,:][0-9])",
        rf"(?<![^\W_]){_DAY}{_GAP}{_WORD}",
    )
]
_COUNTED = re.compile(r"(?:\b(?:week|game|round|event|season|table)[ _#]*|[#$€£])[0-9]+ ", re.I)
_YEAR = re.compile(r"(?<![0-9$€£#])((?:19|20)[0-9]{2})(?:[-–/]([0-9]{2}))?(?![0-9])")


@dataclass(frozen=True)
class _Spelling:
    """What a text says of a day. `days` has its date under each order that gives one."""

    days: Mapping[DateOrder, date] = field(default_factory=dict)
    has_year: bool = False
    weekday: int | None = None


def read_date_order(text: str | None) -> DateOrder | None:
    """Read `day-first` or `month-first` as someone types it in a form."""
    if not text:
        return None
    for order in _ORDERS:
        if order == text.casefold().strip().removesuffix("first").strip(" -") + "-first":
            return order
    raise Refusal(f"{quoted(text)} in dates is not day-first or month-first.", "dates: day-first")


def is_date(cell: str) -> bool:
    """Say whether the whole cell is a date, as `11/6` is. A bare number may be a score."""
    return not re.fullmatch(r"[0-9]{1,7}(?:[.,][0-9]+)?", cell) and bool(_spelled(cell).days)


def date_in(text: str) -> str:
    """Return the part of a title, header or file name that spells its one date, or nothing."""
    text = text[:200]
    if len(text) < 4 or not re.search("[0-9]", text):
        return ""
    uncounted = _COUNTED.sub("|", text)
    for spelling in _WITHIN_TEXT:
        if found := {match[1] for match in spelling.finditer(uncounted) if is_date(match[1])}:
            return found.pop() if len(found) == 1 else ""
    return text if is_date(text) and _spelled(text).has_year else ""


def read_dates(
    texts: Iterable[str],
    answers: Answers,
    today: date,
    *,
    order: DateOrder | None = None,
    title: str = "",
    where: Mapping[str, str] | None = None,
) -> dict[str, date]:
    """Return the date of each of one file's cells or titles, which come in the file's order.

    `order` is an answer given beforehand. `title`, such as the file's name, may hold the year.
    `where` says where a text stands, such as `Row 3`, for a refusal.
    """

    def refusal(text: str, problem: str) -> Refusal:
        place = f"{where[text][:1].upper()}{where[text][1:]}: " if where and text in where else ""
        return Refusal(place + problem, "2026-03-14")

    spelled = {text: _in_cell(text) for text in dict.fromkeys(texts)}
    for text, spelling in spelled.items():
        if not spelling.days:
            raise refusal(text, f"{quoted(text)} is not a date." if text else "There is no date.")
    order = _order(spelled, answers, order)
    for text, spelling in spelled.items():
        if order not in spelling.days:
            raise refusal(text, f"{quoted(text)} cannot be {order}.")
    dates = {text: spelling.days[order] for text, spelling in spelled.items()}
    if yearless := {text: day for text, day in dates.items() if not spelled[text].has_year}:
        whole = [day for text, day in dates.items() if text not in yearless]
        dates |= _with_years(yearless, whole, title, answers, today)
    return dates


def read_day(text: str | None, today: date) -> date:
    """Read a day up to today. A weekday, or a date with no year, is the latest such day."""
    text = (text or "today").casefold().strip()
    spelling = _typed(text, today)
    if spelling.has_year:
        days = sorted(set(spelling.days.values()))
    else:
        latest = today - timedelta(1 if text.startswith("last ") else 0)
        days = days_named(text, [latest - timedelta(ago) for ago in range(366)], today)
    if not days:
        raise Refusal(f"{quoted(text)} is not a date I can read.", f"date: {today}")
    if len(days) > 1:
        raise Refusal(
            f"{quoted(text)} could be {days[0]:%d %B} or {days[1]:%d %B}. Name the month.",
            f"date: {days[0]:%d %B %Y}",
        )
    if days[0] > today:
        raise Refusal(f"{days[0]:%d %B %Y} is still to come. Here it is {today:%d %B %Y}.")
    return days[0]


def days_named(text: str, among: Collection[date], today: date) -> list[date]:
    """Return the day among these that a typed text names: of several that fit, the nearest.

    There may be two for 3/4, which is either way round.
    """
    spelling = _typed(text, today)
    if not spelling.days and spelling.weekday is None:
        return []
    among = [day for day in among if spelling.weekday in (None, day.weekday())]
    if text.casefold().startswith("last "):
        among = [day for day in among if day < today]
    fitting = [
        [day for day in among if meant == (day if spelling.has_year else day.replace(_LEAP_YEAR))]
        for meant in spelling.days.values()
    ] or [among]
    return sorted({min(days, key=lambda day: abs(day - today)) for days in fitting if days})


def days_to_come(text: str, today: date) -> list[date]:
    """Return the days that a text could mean for a plan, whether or not its weekday fits them."""
    weekday, rest = weekday_in(text), " ".join(WEEKDAY.sub(" ", text, count=1).split())
    if weekday is not None and rest in ("", "this", "next"):
        first = today + timedelta((weekday - today.weekday()) % 7)
        if rest != "next" or weekday < today.weekday():
            return [first]
        # People differ on "next Friday" on a Monday.
        return [day for day in (first, first + timedelta(7)) if day != today]
    if weekday is not None:
        rest = rest.removeprefix("this ").removeprefix("next ")
    if of_the_month := re.fullmatch(r"([0-9]{1,2})(?:st|nd|rd|th)", rest):
        two_months = (today + timedelta(ahead) for ahead in range(62))
        return [day for day in two_months if day.day == int(of_the_month[1])][:1]
    if not re.fullmatch(r"[\w ./-]+", rest) or rest.startswith("last") or WEEKDAY.search(rest):
        return []
    if (spelling := _typed(rest, today)).has_year:
        return sorted(set(spelling.days.values()))
    return days_named(rest, [today - JUST_GONE + timedelta(n) for n in range(365)], today)


def weekday_in(text: str) -> int | None:
    """Return the weekday that the text names, with Monday as 0."""
    named = WEEKDAY.search(text)
    return named.lastindex - 1 if named and named.lastindex else None


def _order(spelled: Mapping[str, _Spelling], answers: Answers, said: DateOrder | None) -> DateOrder:
    """Return whether days or months come first, asking if a date could be either."""
    settled = (next(iter(each.days)) for each in spelled.values() if len(each.days) == 1)
    default = said or next(settled, None)
    for text, spelling in spelled.items():
        if len(set(spelling.days.values())) > 1:
            choices = {str(order): f"{day.day} {day:%B}" for order, day in spelling.days.items()}
            asked = Question("dates", "Day or month", f"When is {quoted(text)}?", choices, default)
            return "day-first" if answers.need(asked) == "day-first" else "month-first"
    return default or "day-first"


def _with_years(
    days: Mapping[str, date], whole: Sequence[date], title: str, answers: Answers, today: date
) -> dict[str, date]:
    """Give these days their year, by asking. `whole` is the file's dates that have one."""
    stated = set()
    for year, next_year in _YEAR.findall(title[:500]):
        stated |= {int(year), int(year) + (next_year == str(int(year) + 1)[2:])}
    known = stated | {day.year for day in whole[:1]}
    years = {*range(today.year - YEARS_OFFERED, today.year + 1), *sorted(known)[:2]}
    opening = _opening(list(dict.fromkeys(days.values())))
    seasons: dict[str, dict[str, date]] = {}
    for first in (opening, min(days.values())):
        for year_begun in sorted(years, reverse=True):
            with suppress(ValueError):  # no 29 February
                season = {t: day.replace(year_begun + (day < first)) for t, day in days.items()}
                if max(season.values()) <= today or year_begun in stated:
                    name = "–".join(map(str, sorted({day.year for day in season.values()})))
                    seasons.setdefault(name, season)
    weekdays = {text: day for text in days if (day := weekday_in(text)) is not None}
    fitting = [
        name
        for name, season in seasons.items()
        if all(season[text].weekday() == weekday for text, weekday in weekdays.items())
    ]
    if whole:
        fitting.sort(key=lambda name: max(abs(day - whole[0]) for day in seasons[name].values()))
    elif stated:
        fitting = [name for name in fitting if name == "–".join(map(str, sorted(stated)))]
    default = fitting[0] if fitting and (whole or stated or weekdays) else None
    text = f"Which year is {quoted(next(iter(days)))} in?"
    choices = {name: name for name in seasons}
    return seasons[answers.need(Question("year", "Year", text, choices, default))]


def _opening(days: Sequence[date]) -> date:
    """Return a season's first day: by the order of its rows, or else after its longest break."""

    def step(pair: tuple[date, date]) -> int:
        return (pair[1] - pair[0]).days % 366

    run = min(days, days[::-1], key=lambda run: sum(map(step, pairwise(run))))
    if sum(map(step, pairwise(run))) < 366:
        return run[0]
    return max(pairwise([max(days), *sorted(days)]), key=step)[1]


def _in_cell(text: str) -> _Spelling:
    if re.fullmatch(r"(?:19|20)[0-9]{2}", text):
        return _spelled(f"{text}-01-01")
    whole = _spelled(text)
    return whole if whole.days else _spelled(date_in(text))


def _typed(text: str, today: date) -> _Spelling:
    text = " ".join(text.casefold().split())
    if text in _FROM_TODAY:
        return _spelled(str(today + timedelta(_FROM_TODAY[text])))
    return _spelled(text.removeprefix("last ").removeprefix("this ").removesuffix(" night"))


def _spelled(cell: str) -> _Spelling:
    """Read a text that is a date, a weekday or both, and nothing else."""
    if len(cell) > _LONGEST:
        return _Spelling()
    text = unicodedata.normalize("NFKD", cell.casefold()).replace("_", " ")
    text = _NOISE.sub(" ", "".join(c for c in text if not unicodedata.combining(c)))
    weekday, text = weekday_in(text), WEEKDAY.sub(" ", text).strip(" ,")
    if not text:
        return _Spelling(weekday=weekday)
    if serial := re.fullmatch(r"([2-6][0-9]{4})(?:[.,][0-9]+)?", text):
        text = str(_EXCEL_EPOCH + timedelta(int(serial[1])))
    text = re.sub(r"^([0-9]{4})([0-9]{2})([0-9]{2})$", r"\1-\2-\3", text)
    numbers, words = re.findall("[0-9]+", text), re.findall("[a-z]+", text)
    parts = len(numbers) + len(words)
    in_figures = re.fullmatch(r"[0-9]+/[0-9]+|[0-9]+\.[0-9]+\.", text)
    if len(words) > 1 or not (parts == 3 or (parts == 2 and (words or in_figures))):
        return _Spelling()
    year_first = parts == 3 and len(numbers[0]) == 4
    year = numbers.pop(0 if year_first else -1) if parts == 3 else str(_LEAP_YEAR)
    if words:
        by_day = by_month = _date(year, _MONTHS.get(words[0], 0), int(numbers[0]))
    else:
        first, second = map(int, numbers)
        by_month = _date(year, first, second)
        by_day = by_month if year_first else _date(year, second, first)
    days = {order: day for order, day in zip(_ORDERS, (by_day, by_month), strict=True) if day}
    return _Spelling(days, parts == 3, weekday) if days else _Spelling()


def _date(year: str, month: int, day: int) -> date | None:
    full = int(year)
    if len(year) == 2:
        full += 2000 if full < 70 else 1900
    try:
        return date(full, month, day) if 1900 <= full <= 2200 else None
    except (ValueError, OverflowError):
        return None
