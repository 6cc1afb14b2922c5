"""The day on which a night was played, as someone types it afterwards."""

from datetime import date, timedelta
from typing import get_args

from bot.parsing.dates import DateOrder, read_dates
from bot.parsing.text import name_key
from bot.refusal import Refusal
from bot.words import quoted

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAYS_AGO = {"today": 0, "tonight": 0, "yesterday": 1, "last night": 1}


def read_day(text: str | None, today: date) -> date:
    """Read a date up to today. A weekday, or a date with no year, is the latest such day."""
    key = name_key(text or "today")
    if key in _DAYS_AGO:
        return today - timedelta(_DAYS_AGO[key])
    for number, weekday in enumerate(_WEEKDAYS):
        if key.removeprefix("last ") in (weekday, weekday[:3]):
            ago = (today.weekday() - number) % 7
            return today - timedelta(7 if not ago and key.startswith("last ") else ago)
    days = _readings(key)
    if not days:
        days = _readings(f"{key} {today.year}") | _readings(f"{key} {today.year - 1}")
        days = {day for day in days if timedelta(0) <= today - day < timedelta(365)}
    if not days:
        raise Refusal(f"{quoted(key)} is not a date I can read.", f"date: {today}")
    first = min(days)
    if len(days) > 1:
        raise Refusal(
            f"{quoted(key)} could be {first:%d %B} or {max(days):%d %B}. Name the month.",
            f"date: {first:%d %B %Y}",
        )
    if first > today:
        raise Refusal(f"{first:%d %B %Y} is still to come. Here it is {today:%d %B %Y}.")
    return first


def _readings(text: str) -> set[date]:
    days = set()
    for order in get_args(DateOrder):
        try:
            days.add(read_dates({1: text}, order)[1])
        except Refusal:
            continue
    return days
