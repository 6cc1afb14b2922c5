"""A sheet's column of dates, in any common spelling."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Literal

from bot.parsing.numbers import plain
from bot.refusal import Refusal
from bot.words import quoted

DateOrder = Literal["day-first", "month-first"]

NO_YEAR = 4  # stands in for a year that was not given; a leap year, so that any day fits

_EXCEL_EPOCH = date(1899, 12, 30)
_MONTHS = (
    "january januar janvier enero",
    "february februar fevrier febrero",
    "march marz mars marzo mrz",
    "april avril abril",
    "may mai mayo",
    "june juni juin junio",
    "july juli juillet julio",
    "august aout agosto",
    "september septembre septiembre",
    "october oktober octobre octubre",
    "november novembre noviembre",
    "december dezember decembre diciembre",
)
_NOISE = re.compile(
    r"(?:t|\b)[0-9]{1,2}:[0-9]{2}.*|(?<=[0-9])(?:st|nd|rd|th|er)\b"
    r"|\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?|of|the|at|de)\b"
)
_DAY = r"[0-9]{1,2}(?:st|nd|rd|th|er|\.)?"
_WORD = r"[^\W\d_]{3,10}\.?"
_GAP = r"[ ,_/-]{0,2}"
# The likeliest spellings first, so that "Week 3 March 14 2026" is not taken for 3 March 2014.
_WITHIN_TEXT = [
    re.compile(rf"(?<![0-9])(?=({spelling})(?![0-9]))", re.IGNORECASE)
    for spelling in (
        r"[0-9]{4}(?P<mark>[-/._ ])[0-9]{1,2}(?P=mark)[0-9]{1,2}",
        r"[0-9]{1,2}(?P<mark>[-/._])[0-9]{1,2}(?P=mark)[0-9]{4}",
        rf"(?<![^\W\d_]){_WORD}{_GAP}{_DAY}[ ,_/-]{{1,2}}[0-9]{{4}}",
        rf"{_DAY}{_GAP}(?:of |de )?{_WORD}{_GAP}(?:de )?[0-9]{{4}}",
        r"(?:19|20)[0-9]{6}",
        r"[0-9]{1,2}(?P<mark>[-/.])[0-9]{1,2}(?P=mark)[0-9]{2}",
        rf"[0-9]{{1,2}}[-/]{_WORD}[-/][0-9]{{2}}",
    )
]
_DAY_AND_MONTH = [
    re.compile(rf"(?<![^\W_])(?=({spelling})(?![^\W_]|[.,:][0-9]))", re.IGNORECASE)
    for spelling in (rf"{_WORD}[ _-]?{_DAY}", rf"{_DAY}[ _/-]?(?:of |de )?{_WORD}")
]
_COUNTED = re.compile(
    r"(?:\b(?:week|wk|game|round|event|season|table|top)[ _#]*|[#$€£])[0-9]+", re.I
)
_IN_FIGURES = re.compile(r"[0-9]{1,2}/[0-9]{1,2}|[0-9]{1,2}\.[0-9]{1,2}\.")


def read_date_order(text: str | None) -> DateOrder | None:
    """Read `day-first` or `month-first` as someone types it in a form."""
    if not text:
        return None
    orders: dict[str, DateOrder] = {"day": "day-first", "month": "month-first"}
    word = text.casefold().strip().removesuffix("first").strip(" -")
    if word not in orders:
        raise Refusal(
            f"{quoted(text)} in dates is not day-first or month-first.", "dates: day-first"
        )
    return orders[word]


def read_dates(cells: Mapping[int, str], order: DateOrder | None) -> dict[int, date]:
    """Read a column of dates, keyed by row number.

    Without an `order`, one row such as 25/3 settles which way round the others are.
    """
    sources: dict[str, str] = {}
    for row, text in cells.items():
        sources.setdefault(text, f"row {row}")
    dates = read_spellings(sources, order)
    return {row: dates[text] for row, text in cells.items()}


def read_spellings(
    sources: Mapping[str, str], order: DateOrder | None, *, need_year: bool = True
) -> dict[str, date]:
    """Read the dates of one file. `sources` says where each text stands, such as `row 3`.

    Without `need_year`, a date such as `Nov 6` is read as in the year `NO_YEAR`.
    """
    readings = {text: _readings(text) for text in sources}
    if not need_year:
        readings = {text: found or _without_year(text) for text, found in readings.items()}

    def refusal(text: str, problem: str, example: str = "") -> Refusal:
        where = sources[text]
        return Refusal(f"{where[0].upper()}{where[1:]}: {problem}", example)

    for text, found in readings.items():
        if not found:
            problem = f"{quoted(text)} is not a date" if text else "there is no date"
            raise refusal(text, f"{problem}. Give the day, month and year.", "2026-03-14")
    settling = next((text for text, found in readings.items() if len(found) == 1), None)
    why = "as you said"
    if not order and settling:
        (order,), why = readings[settling], f"as {sources[settling]} is"
    dates = {}
    for text, found in readings.items():
        if not order and len(set(found.values())) > 1:
            raise refusal(
                text,
                f"{quoted(text)} could be {found['day-first']:%d %B} or "
                f"{found['month-first']:%d %B}, and no row settles it. Import it again with "
                "dates set to day-first or month-first.",
                "dates: day-first",
            )
        if order and order not in found:
            raise refusal(text, f"{quoted(text)} cannot be {order}, {why}.")
        dates[text] = found[order or "day-first"]
    return dates


def date_in(text: str) -> str:
    """Return the part of a title, header or file name that spells its one date, or nothing.

    A bare number such as 46000 is no date here, as it may be a score.
    """
    if len(text) < 6 or not re.search("[0-9]{2}", text):
        return ""
    for spelling in _WITHIN_TEXT:
        found = {match[1] for match in spelling.finditer(text[:200]) if _readings(match[1])}
        if found:
            return found.pop() if len(found) == 1 else ""
    whole = len(text) <= 60 and not re.fullmatch("[0-9.,]+", text) and _readings(text)
    return text if whole else ""


def day_in(text: str) -> str:
    """Return the part of a text that spells its one date, with a year or as in `Poker Dec 11`."""
    if found := date_in(text):
        return found
    if not re.search("[0-9]", text) or not re.search(r"[^\W\d_]{3}", text):
        return ""
    text = _COUNTED.sub("|", text[:200])
    if any(_readings(m[1]) for spelling in _WITHIN_TEXT for m in spelling.finditer(text)):
        return ""  # several whole dates
    days = {m[1] for spelling in _DAY_AND_MONTH for m in spelling.finditer(text)}
    days = {day for day in days if _without_year(day)}
    return days.pop() if len(days) == 1 else ""


def is_month(text: str) -> bool:
    """Return whether the whole text could follow a day's number in a date, as `Dec` could."""
    return day_in(f"1 {text}") == f"1 {text}"


def day_in_cell(cell: str) -> str:
    """Return the date in a cell of a grid's dates, where even `11/6` is one.

    A weekday is kept, as it is a check on the year.
    """
    is_whole = _IN_FIGURES.fullmatch(cell) or _NOISE.match(cell.casefold())
    return cell if is_whole and _without_year(cell) else day_in(cell)


def looks_like_date(text: str) -> bool:
    """Return whether the text starts as a date does, even one with no year or no such day."""
    if re.match(r"[0-9]{1,4}[-/.][0-9]{1,2}\b", text):
        return True
    words = re.findall("[a-z]+", _NOISE.sub(" ", text[:60].casefold()))
    return len(words) == 1 and bool(_month(words[0]) and re.search("[0-9]", text))


def possible_dates(text: str) -> set[date]:
    """Return each date that the text could spell: two for 3/4/2026, and none without a year."""
    return set(_readings(text).values())


def _bare(cell: str) -> str:
    """Return the cell without accents, weekdays, times and the endings of ordinals."""
    text = unicodedata.normalize("NFKD", plain(cell[:60]).casefold())
    return _NOISE.sub(" ", "".join(c for c in text if not unicodedata.combining(c))).strip()


def _without_year(cell: str) -> dict[DateOrder, date]:
    """Return the readings of a day and month, in the year `NO_YEAR`."""
    text = _bare(cell)
    words = re.findall("[a-z]+", text)
    if not (words or _IN_FIGURES.fullmatch(text)) or re.search("[0-9]{3}", text):
        return {}
    if words and len(words[0]) > 3 and words[0] not in ("sept", *" ".join(_MONTHS).split()):
        return {}  # Marc 2 is a player
    return {order: day.replace(NO_YEAR) for order, day in _readings(f"{text} 2000").items()}


def _readings(cell: str) -> dict[DateOrder, date]:
    """Return the cell's date under each order that gives one."""
    text = _bare(cell)
    if serial := re.fullmatch(r"([2-6][0-9]{4})(?:[.,][0-9]+)?", text):
        text = str(_EXCEL_EPOCH + timedelta(int(serial[1])))
    text = re.sub(r"^([0-9]{4})([0-9]{2})([0-9]{2})$", r"\1-\2-\3", text)
    numbers, words = re.findall("[0-9]+", text), re.findall("[a-z]+", text)
    if len(numbers) + len(words) != 3 or len(words) > 1:
        return {}
    year = numbers.pop(0 if len(numbers[0]) == 4 else -1)
    if words:
        by_day = by_month = _date(year, _month(words[0]), int(numbers[0]))
    else:
        first, second = map(int, numbers)
        by_month = _date(year, first, second)
        by_day = by_month if re.match(r"\D*[0-9]{4}", text) else _date(year, second, first)
    orders: dict[DateOrder, date | None] = {"day-first": by_day, "month-first": by_month}
    return {order: day for order, day in orders.items() if day}


def _month(word: str) -> int:
    fits = [n for n, names in enumerate(_MONTHS, 1) if re.search(rf"\b{word}", names)]
    return fits[0] if len(fits) == 1 and len(word) >= 3 else 0


def _date(year: str, month: int, day: int) -> date | None:
    full = int(year)
    if len(year) == 2:
        full += 2000 if full < 70 else 1900
    try:
        return date(full, month, day) if 1900 <= full <= 2200 else None
    except (ValueError, OverflowError):
        return None
