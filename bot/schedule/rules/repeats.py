"""When a repeating night comes round again."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from itertools import count
from typing import Literal
from zoneinfo import ZoneInfo

Repeat = Literal["none", "weekly", "fortnightly", "monthly"]


def next_start(first: datetime, repeat: Repeat, zone: ZoneInfo, after: datetime) -> datetime:
    """Return the earliest start later than `after`, at the local time of `first`.

    Counting from the first keeps a short month or a clock change from moving those that follow.
    """
    local = first.astimezone(zone)
    days = _days(local.date(), repeat)
    starts = (datetime.combine(day, local.time(), zone).astimezone(UTC) for day in days)
    return next(start for start in starts if start > after)


def week_of_month(day: date) -> int:
    """Return 0 for a month's first Monday, and so on up to 4, which stands for its last."""
    return (day.day - 1) // 7


def _days(first: date, repeat: Repeat) -> Iterator[date]:
    for n in count(1):
        if repeat == "monthly":
            years, month = divmod(first.month - 1 + n, 12)
            opens_on, length = monthrange(first.year + years, month + 1)
            alike = range(1 + (first.weekday() - opens_on) % 7, length + 1, 7)
            yield date(first.year + years, month + 1, alike[: week_of_month(first) + 1][-1])
        else:
            yield first + timedelta(weeks=2 * n if repeat == "fortnightly" else n)
