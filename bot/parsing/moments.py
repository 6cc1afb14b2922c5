"""A day and time to come, as people type it. What could mean two moments is refused."""

import re
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.parsing.dates import WEEKDAY, days_to_come, is_date, weekday_in
from bot.parsing.text import tidy
from bot.refusal import Refusal
from bot.words import listed, quoted

LONGEST = 60
FURTHEST = timedelta(days=366)

_EXAMPLE = "when: Friday 7:30pm"
_FILLER = re.compile(
    r"\b(?:at|on|in|the|of|sharp|night|evening|afternoon)\b|[,@!()]|(?<= )[-–](?= )"
)
_AT_NIGHT = re.compile(r"\b(?:tonight|tonite|night|evening)\b")
_EVENING_STARTS = 5
_HOUR = r"(?<![0-9:./+-])(?P<hour>[0-9]{1,2})"
_TIMES = [
    re.compile(_HOUR + spelling)
    for spelling in (
        r"(?:[:.]?(?P<minute>[0-9]{2}))? ?(?P<half>[ap])(?:\.?m)?\b\.?",
        r":(?P<minute>[0-9]{2})(?::00)?(?![0-9:])",
        r"h(?P<minute>[0-9]{2})?\b",
        r"\.(?P<minute>00|1[3-9]|[2-5][0-9])$",  # 15.01 would be a date
        r" ?o['’]?clock\b",
        r"(?:(?<=\bat [0-9])|(?<=\bat [0-9]{2}))(?=$| to| in the| on)",  # "tonight at 8"
    )
]
# "1930". Only whole five minutes, and `_four_digit_time` leaves a year alone.
_FOUR_DIGITS = re.compile(r"(?<![\w:./+-])([01][0-9]|2[0-3])([0-5][05])(?: ?h(?:rs)?)?(?![\w:./-])")
_RANGE = re.compile(
    r"(?:\bfrom )?"
    + _HOUR
    + r"(?P<minute>:[0-9]{2}|\.[0-9]{2}(?= ?[ap]))? ?(?:(?P<half>[ap])\.?m?\.?)?"
    r" ?(?:(?P<dash>[-–—])|to|till?|until) ?"
    r"(?:late|midnight|(?P<end>[0-9]{1,2})"
    r"(?:(?:[:.][0-9]{2})? ?(?P<end_half>[ap])(?:\.?m)?\b\.?|:[0-9]{2}(?![0-9:])))"
)
_ZONE = re.compile(
    r"\b(?:utc|gmt|[ecmp][sd]?t|a[sd]t|ak[sd]t|hst|bst|[cew]es?t|[ij]st|a[ecw][sd]t|nz[sd]t"
    r"|eastern|central|mountain|pacific|[a-z]{4,}/[a-z_]{4,})\b"
)
_ISO_DATE = re.compile(r"\b([0-9]{4}-[0-9]{1,2}-[0-9]{1,2})(?:t(?=[0-9]))?")


def read_moment(typed: str, now: datetime, zone: ZoneInfo, was: datetime | None = None) -> datetime:
    """Read a day and a time on the clocks of `zone`, and return that moment in UTC.

    A time alone keeps the day of `was`, the moment that is being changed.
    """
    if len(typed) > LONGEST:
        raise Refusal(f"{quoted(typed)} is too long for a day and a time.", _EXAMPLE)
    text = _ISO_DATE.sub(r"\1 ", tidy(typed).casefold())
    if named_zone := _ZONE.search(text):
        raise Refusal(
            f"Leave out the time zone {quoted(named_zone[0].upper())}. I read every time in this "
            f"server's zone, {zone.key}, which is set by /setup timezone.",
            _EXAMPLE,
        )
    local_now = now.astimezone(zone)
    text = _start_of_range(re.sub(r"\b(?:12 ?)?(?:noon|midday)\b", "12pm", text))
    clock, rest = _take_time(_four_digit_time(text, local_now.year), typed)
    if rest := _without_filler(rest):
        day = _read_day(rest, local_now.date(), typed)
    elif was:
        day = was.astimezone(zone).date()
    else:
        raise Refusal(f"{quoted(typed)} has no day.", _EXAMPLE)
    local = datetime.combine(day, clock, zone)
    _require_once_on_the_clock(local)
    moment = local.astimezone(UTC)
    if moment <= now:
        raise Refusal(
            f"{written(local)} is in the past: it is now {written(local_now)} in {zone.key}.",
            f"when: {_short(local_now.date() + timedelta(days=7))} {_unmistakable(clock)}",
        )
    if moment - now > FURTHEST:
        raise Refusal(f"{written(local)} is more than a year away, which is the limit.")
    return moment


def written(local: datetime) -> str:
    """Write a moment so that it cannot be misread: `Friday 9 January 2026, 19:30`."""
    return f"{_long(local.date())}, {local:%H:%M}"


def _start_of_range(text: str) -> str:
    """Write "7-11pm" as "7pm". What may be a date or a zone's offset is left as it is."""
    if not (found := _RANGE.search(text)):
        return text
    before, after = text[: found.start()], text[found.end() :]
    hour, half = int(found["hour"]), found["half"]
    if not (half or found["minute"]) and (hour > 12 or is_date(f"{before}{hour} {after}")):
        return text  # "Jan 9 - 7pm"
    if found["dash"] and found["end"] and not found["end_half"] and int(found["end"]) <= hour:
        return text  # "19:30 -05:00"
    if not half and 0 < hour <= 12:
        half = _half_of_start(hour, found["end"], found["end_half"])
    return (
        f"{before}{hour if half else found['hour']}{found['minute'] or ':00'}{half or ''} {after}"
    )


def _half_of_start(hour: int, end: str | None, end_half: str | None) -> str | None:
    """Return "p" or "a" for the start of a range, if its end leaves no doubt."""
    if end is None:  # late, or midnight
        return "p" if _EVENING_STARTS <= hour < 12 else None
    if hour % 12 < int(end) % 12:
        return end_half
    return "p" if end_half == "a" and hour < 12 else None


def _four_digit_time(text: str, year: int) -> str:
    """Write "1930" as "19:30", where the text has no other time."""
    if any(spelling.search(text) for spelling in _TIMES):
        return text
    times = [x for x in _FOUR_DIGITS.finditer(text) if abs(int(x[1] + x[2]) - year) > 1]
    if len(times) != 1:
        return text
    [found] = times
    return f"{text[: found.start()]}{found[1]}:{found[2]}{text[found.end() :]}"


def _take_time(text: str, typed: str) -> tuple[time, str]:
    """Return the time of day in the text, and the text without it."""
    found = next((match for spelling in _TIMES if (match := spelling.search(text))), None)
    if "midnight" in text:
        raise _unclear_midnight(typed)
    if not found:
        raise Refusal(f"I can't find one time, such as 7:30pm, in {quoted(typed)}.", _EXAMPLE)
    hour, minute = int(found["hour"]), int(found.groupdict().get("minute") or 0)
    half = found.groupdict().get("half")
    if minute > 59 or hour > 23 or (half == "a" and hour > 12) or (half == "p" and hour == 0):
        raise Refusal(f"{quoted(found[0])} is not a time of day.", _EXAMPLE)
    at_night = _AT_NIGHT.search(text)
    # "Friday night 1am" is on Saturday to most people, but not to all.
    if at_night and (half == "a" or hour == 12 or (not half and hour < _EVENING_STARTS)):
        raise _unclear_midnight(typed)
    if half == "a" and hour == 12:
        raise _unclear_midnight(typed)
    if not half and (at_night or "afternoon" in text):
        half = "p"
    if half == "p" and hour < 12:
        hour += 12
    in_iso_form = len(found["hour"]) == 2 and _ISO_DATE.search(text)
    if hour < 12 and not (half or found["hour"].startswith("0") or in_iso_form):
        raise Refusal(
            f"{quoted(found[0])} could be morning or evening. Add am or pm.",
            f"{hour}:{minute:02}pm",
        )
    return time(hour, minute), f"{text[: found.start()]} {text[found.end() :]}"


def _unclear_midnight(typed: str) -> Refusal:
    return Refusal(
        f"Around midnight, {quoted(typed)} could be either of two days. "
        "Give just the day that it will be by then, and a 24-hour time.",
        "when: Saturday 00:30",
    )


def _read_day(text: str, today: date, typed: str) -> date:
    """Read a date, a weekday, both, or a word such as tomorrow."""
    if not (days := days_to_come(text, today)):
        rest = _without_filler(WEEKDAY.sub(" ", text, count=1))
        raise Refusal(
            f"I can't read {quoted(rest)} as a day. Give just a day and a time, "
            "which I read in this server's time zone.",
            "when: 9 Jan 19:30",
        )
    fitting = [day for day in days if weekday_in(text) in (None, day.weekday())]
    if not fitting:
        raise Refusal(
            f"The weekday in {quoted(typed)} does not fit the date, "
            f"which is {listed(map(_long, days), 'or')}."
        )
    if len(fitting) > 1:
        raise Refusal(
            f"{quoted(typed)} could be {listed(map(_long, fitting), 'or')}. Say which.",
            _short(fitting[0]),
        )
    return fitting[0]


def _without_filler(text: str) -> str:
    return " ".join(_FILLER.sub(" ", text).split())


def _require_once_on_the_clock(local: datetime) -> None:
    """Refuse a time that a clock change skips or repeats."""
    before, after = local.utcoffset(), local.replace(fold=1).utcoffset()
    assert before is not None and after is not None
    if before < after:
        raise Refusal(
            f"{written(local)} does not exist in {local.tzinfo}: the clocks go forward over it."
        )
    if before > after:
        raise Refusal(
            f"{written(local)} happens twice in {local.tzinfo}, as the clocks go back. "
            "Choose a time before or after the change."
        )


def _long(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


def _short(day: date) -> str:
    return f"{day.day} {day:%b}"


def _unmistakable(clock: time) -> str:
    return f"{clock.hour}:{clock.minute:02}am" if 0 < clock.hour < 12 else f"{clock:%H:%M}"
