"""Blind levels as a host types them or pastes them from a table."""

import re
from itertools import pairwise

from bot.parsing.left_out import LeftOut
from bot.parsing.level_records import (
    CHIPS,
    EXAMPLE,
    LevelRecord,
    chips_in,
    level_records,
    unreadable,
)
from bot.parsing.numbers import plain, read_chips
from bot.parsing.tokens import check_length
from bot.refusal import Refusal
from bot.words import quoted
from tourney_math.blinds import BREAK_MINUTES, MAX_LEVELS, Level

MAX_MINUTES = 600
_FOR_ALL = re.compile(
    r"^ *([0-9]{1,3})[ -]?min(?:ute)?s? (?:levels|blinds|rounds):?"
    r"|\(?\b([0-9]{1,3}) ?min(?:ute)?s? (?:each|levels)\)? *$",
    re.IGNORECASE,
)
_BREAK_RULE = re.compile(
    r"(?i)\bbreaks? (?:(?:after )?(?:every|each) [0-9]+[ a-z]{0,12}|after [0-9]+ (?:level|round)s?)"
)
_BREAK_NUMBER = re.compile(r"(?i)\b(break) #?([0-9])(?= ?[-–:(\n\t,;]| [0-9]| (?!m|h)|$)(?!:[0-9])")
_TIMED_BREAK_NUMBER = re.compile(r"(?i)\b(break) #?[0-9](?=[ \t(:–-]{1,3}[0-9]{1,3} ?m)")
_TIME = r"([0-9]{1,2}:[0-9]{2})(?: ?[ap]m)?"
_FROM_TO = re.compile(rf"(?i)\b{_TIME}(?: ?[-–] ?| to ){_TIME}\b")  # 19:00-19:20


def read_levels(text: str, minutes: int, *, left_out: LeftOut | None = None) -> list[Level]:
    """Read a blind structure's levels and breaks.

    `minutes` is the length of each level that gives none of its own.
    """
    check_length(text, "levels")
    text = plain(text)
    if for_all := _FOR_ALL.search(text):
        minutes, text = int(for_all[1] or for_all[2]), text.replace(for_all[0], "", 1)
    check_minutes(minutes)
    if rule := _BREAK_RULE.search(text):
        raise Refusal(f"In place of {quoted(rule[0])}, put each break where it falls.", EXAMPLE)
    text = _FROM_TO.sub(_as_minutes, _without_break_numbers(text))
    records = level_records(text, left_out := left_out or LeftOut())
    if len(records) > MAX_LEVELS:
        raise Refusal(f"That is {len(records):,} levels and breaks; the limit is {MAX_LEVELS}.")
    lengths = _lengths(records, left_out)
    levels = [_level(each, length, minutes) for each, length in zip(records, lengths, strict=True)]
    if all(level.is_break for level in levels):
        raise Refusal("I need at least one level of blinds.", EXAMPLE)
    for lower, higher in pairwise(level for level in levels if not level.is_break):
        if higher.big < lower.big:
            piece = f"{higher.small:,}/{higher.big:,}"
            raise Refusal(f"The blinds fall at {quoted(piece)}. Is that a slip?", EXAMPLE)
    return levels


def check_minutes(minutes: int) -> None:
    """Refuse a length that no level may have."""
    if not 1 <= minutes <= MAX_MINUTES:
        raise Refusal(f"A level lasts 1 to {MAX_MINUTES} minutes, not {minutes}.", "minutes: 20")


def read_blinds(text: str, *, left_out: LeftOut | None = None) -> Level:
    """Read exactly one level of blinds, such as `100/200/25`."""
    first, *others = read_levels(text, BREAK_MINUTES, left_out=left_out)
    if others:
        raise Refusal(f"{quoted(text)} is more than one level of blinds.", "100/200/25")
    return first


def _without_break_numbers(text: str) -> str:
    """Take the number off a break that has a length too, and off `Break 1`, `Break 2`."""
    numbers = [int(number) for _, number in _BREAK_NUMBER.findall(text)]
    counts_up = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    return (_BREAK_NUMBER if counts_up else _TIMED_BREAK_NUMBER).sub(r"\1", text)


def _lengths(records: list[LevelRecord], left_out: LeftOut) -> list[int | None]:
    """Return each record's own length: as it is given, or until the next start."""
    times = [record.parts["time"] for record in records if "time" in record.parts]
    role = "start" if _are_starts(times, records) else "length"
    for record in records:
        if "time" in record.parts and role in record.parts:
            left_out.add("words", record.parts["time"])
        elif "time" in record.parts:
            record.parts[role] = record.parts["time"]
    lengths = [
        _minutes(r.parts["length"], r.source) if "length" in r.parts else None for r in records
    ]
    starts = [(at, r.parts["start"]) for at, r in enumerate(records) if "start" in r.parts]
    for (at, start), (until, end) in pairwise(starts):
        if lengths[at] is None:
            breaks = sum(length or BREAK_MINUTES for length in lengths[at + 1 : until])
            lengths[at] = _minutes(str(max(_between(start, end) - breaks, 0)), records[at].source)
        else:
            left_out.add("words", start)
    return lengths


def _are_starts(times: list[str], records: list[LevelRecord]) -> bool:
    """Tell start times, which rise, from lengths."""
    if any(re.search("[ap]m", time, re.IGNORECASE) for time in times):
        return True
    if times and not times[0].strip("0:"):  # no level lasts 0:00
        return True
    steps = {_between(a, b) for a, b in pairwise(times)}
    if not steps or not all(0 < step <= 120 for step in steps):
        return False
    if all(":" not in time for time in times) and len(times) < 3:
        return False
    could_be_lengths = all(re.fullmatch("[0-9]+(?::00)?|0?0:[1-5].(?::00)?", t) for t in times)
    if could_be_lengths and not any("length" in record.parts for record in records[:1]):
        raise Refusal(
            f"I can't tell whether {quoted(times[0])} and {quoted(times[1])} are start times or "
            "lengths. Head their column Start or Minutes.",
            "25/50 20 min",
        )
    return True


def _as_minutes(span: re.Match[str]) -> str:
    """Write `19:00-19:20` as its length. `00:00-20:00` may be minutes or hours, and is refused."""
    minutes = _between(span[1], span[2])
    if minutes > 120 or max(int(time.split(":")[0]) for time in span.groups()) > 24:
        raise Refusal(f"I can't tell how long {quoted(span[0])} is.", "25/50 20 min")
    return f"{minutes} min"


def _between(start: str, end: str) -> int:
    """Return the minutes from one time of day to the next, on a twelve-hour dial."""
    clock = []
    for time in (start, end):
        first, *rest = (int(part) for part in re.findall("[0-9]{1,4}", time))
        clock.append(first if time.isdigit() else first * 60 + sum(rest[:1]))
    return (clock[1] - clock[0]) % 720


def _level(record: LevelRecord, length: int | None, usual: int) -> Level:
    parts, source = record.parts, record.source
    if "rest" in parts:
        return Level(length or BREAK_MINUTES)
    amounts = parts["blinds"].split("/") if "blinds" in parts else []
    amounts += [parts[role] for role in ("small", "big") if role in parts]
    ante = parts.get("ante", "no").lower()
    if given := re.search(CHIPS, ante.replace("ante", "")):
        amounts.append(given[0])
    if len(amounts) not in (2, 3) or not parts.keys() & {"blinds", "big"}:
        raise unreadable(source)
    if len(amounts) == 2 and not ante.startswith("no"):
        if not ante.startswith("b"):
            raise Refusal(f"{quoted(source)} does not say how much the ante is.", "100/200/25")
        amounts.append(amounts[1])
    scale = amounts[1][-1] if amounts[1][-1].isalpha() else ""
    if 0 < chips_in(amounts[0] + scale) <= chips_in(amounts[1]):
        amounts[0] += scale  # 1/2k
    small, big, *antes = (read_chips(amount, "the levels") for amount in amounts)
    if not 0 < small <= big <= 10 * small:
        raise Refusal(f"{quoted(source)} is not a small blind and a big blind.", EXAMPLE)
    return Level(length or usual, small, big, sum(antes))


def _minutes(piece: str, source: str) -> int:
    first, *rest = (float(part) for part in re.findall(r"[0-9]+(?:\.[0-9]+)?", piece))
    if rest and (len(rest) == 2 or first < 3):  # 0:20 and 1:00:00 are hours; 20:00 is minutes
        first = first * 60 + rest[0]
    elif rest:
        first += rest[0] / 60
    elif re.search("h", piece, re.IGNORECASE):
        first *= 60
    if first % 1 or not 1 <= first <= MAX_MINUTES:
        raise Refusal(f"{quoted(source)} must last 1 to {MAX_MINUTES} whole minutes.", EXAMPLE)
    return int(first)
