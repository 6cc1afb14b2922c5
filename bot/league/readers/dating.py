"""The date of each night in a file: the one in its cell or title, or else one that is asked for."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial

from bot.league.readers.entries import Reading, ResultRow, place_in
from bot.parsing.dates import DateOrder, date_in, is_date, read_dates
from bot.parsing.left_out import LeftOut
from bot.parsing.questions import Answers, Question
from bot.parsing.text import name_key
from bot.words import quoted

Night = tuple[str, str]  # a sheet, and what it calls the night

_APART = {"0": "Ask for each", "7": "A week", "14": "Two weeks", "28": "Four weeks"}


def dated(
    name: str,
    readings: Sequence[Reading],
    answers: Answers,
    left_out: LeftOut,
    *,
    today: date,
    order: DateOrder | None,
    typed: str,
) -> list[tuple[date, ResultRow]]:
    """Return each entry with its date. `typed` is the date option."""
    nights: dict[Night, list[ResultRow]] = defaultdict(list)
    for reading in readings:
        for entry in reading.entries:
            nights[reading.sheet, _label(entry)].append(entry)
    texts = {night: _date_text(night, entries[0]) for night, entries in nights.items()}
    if typed and len(nights) == 1:
        texts = dict.fromkeys(nights, "")
    undated = [night for night, text in texts.items() if not text]
    if typed and not undated:
        left_out.doubt("I did not use the date option, as the file dates its own nights.")
    title = " ".join([name, *(reading.title for reading in readings)])
    read = partial(read_dates, answers=answers, today=today, order=order, title=title)
    first = typed or (date_in(name) if len(nights) == 1 else "")
    texts |= _asked(undated, first, answers, lambda text: read([text])[text])
    for night in [night for night, text in texts.items() if not text]:
        del nights[night], texts[night]
        left_out.add("rows", _called(night))
    where = {text: nights[night][0].where for night, text in reversed(texts.items())}
    days = read(texts.values(), where=where)
    return _each_night_once({night: days[text] for night, text in texts.items()}, nights, left_out)


def _label(entry: ResultRow) -> str:
    return entry["date"] or f"{entry['night']} {entry['tournament']}".strip()


def _date_text(night: Night, entry: ResultRow) -> str:
    sheet, label = night
    if is_date(label) or re.fullmatch(r"[2-6][0-9]{4}(?:\.[0-9]+)?", label):  # or Excel's number
        return label
    return date_in(label) or ("" if entry["date"] else date_in(sheet))


def _asked(
    nights: Sequence[Night], default: str, answers: Answers, read: Callable[[str], date]
) -> dict[Night, str]:
    """Ask for each date, which is empty for a night to skip. Regular nights need only the first."""
    texts, last = {}, ""
    for night in nights:
        if last:
            day = read(last)
            apart = Question("apart", "Nights apart", "How far apart are the nights?", _APART)
            days = int(answers.need(apart)) if len(nights) > 2 else 0
            default = str(day + timedelta(days)) if days else ""
        called = _called(night)
        question = Question(
            "date:{}:{}".format(*night),
            f"Date of {called}" if called else "Date",
            f"When was {quoted(called)}?" if called else "When was this night?",
            default=default or None,
            example="14 March 2026, or skip",
        )
        text = answers.need(question)
        texts[night] = "" if text.casefold() == "skip" else text
        last = texts[night] or last
    return texts


def _called(night: Night) -> str:
    return " ".join(dict.fromkeys(filter(None, night)))


def _each_night_once(
    days: dict[Night, date], nights: dict[Night, list[ResultRow]], left_out: LeftOut
) -> list[tuple[date, ResultRow]]:
    """Leave out a night that another sheet has, and name apart the titled nights of one date."""
    sheets: dict[object, str] = {}
    by_day = defaultdict(list)
    for night, entries in nights.items():
        places = frozenset((name_key(e["player"]), place_in(e["place"])) for e in entries)
        if sheets.setdefault((days[night], places), night[0]) == night[0]:
            by_day[days[night]].append(night)
        else:
            left_out.doubt(f"The sheet {quoted(night[0])} repeats nights of another.")
    found = []
    for day, that_day in by_day.items():
        for night in that_day:
            for entry in nights[night]:
                title = entry["tournament"] or (entry["night"] if that_day[1:] else "")
                cells = {**entry.cells, "tournament": title}
                found.append(
                    (day, entry if title == entry["tournament"] else ResultRow(entry.where, cells))
                )
    return found
