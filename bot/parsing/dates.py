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


def read_dates(cells: Mapping[int, str], order: DateOrder | None) -> dict[int, date]:
    """Read a column of dates, keyed by row number.

    Without an `order`, one row such as 25/3 settles which way round the others are.
    """
    known = {text: _readings(text) for text in set(cells.values())}
    readings = {row: known[text] for row, text in cells.items()}
    for row, found in readings.items():
        if not found:
            problem = f"{quoted(cells[row])} is not a date" if cells[row] else "there is no date"
            raise Refusal(f"Row {row}: {problem}. Give the day, month and year.", "2026-03-14")
    settling = next((row for row, found in readings.items() if len(found) == 1), None)
    why = "as you said"
    if not order and settling:
        (order,), why = readings[settling], f"as row {settling} is"
    dates = {}
    for row, found in readings.items():
        if not order and len(set(found.values())) > 1:
            raise Refusal(
                f"Row {row}: {quoted(cells[row])} could be {found['day-first']:%d %B} or "
                f"{found['month-first']:%d %B}, and no row settles it. Import it again with "
                "dates set to day-first or month-first.",
                "dates: day-first",
            )
        if order and order not in found:
            raise Refusal(f"Row {row}: {quoted(cells[row])} cannot be {order}, {why}.")
        dates[row] = found[order or "day-first"]
    return dates


def _readings(cell: str) -> dict[DateOrder, date]:
    """Return the cell's date under each order that gives one."""
    text = unicodedata.normalize("NFKD", plain(cell[:60]).casefold())
    text = _NOISE.sub(" ", "".join(c for c in text if not unicodedata.combining(c))).strip()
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
