"""Finds the places in a typed finishing order, in any mix of `1.`, `2nd`, `T3` and a plain `4`."""

import re
from collections.abc import Collection, Sequence
from itertools import takewhile, zip_longest

from bot.league.readers.order_records import EDGES, is_title, name_and_details, tied_players
from bot.parsing.dates import day_in, is_month
from bot.parsing.text import name_key

_PLACE = re.compile(
    r"(?<![^\s,;|])(?:t-?|=|tied? (?:for )?|joint |equal )?([0-9]{1,3})"
    r"(?:(?:st|nd|rd|th)(?: place)?\b[.):=]?|[.):=](?![0-9]))"
    r"|(?<![^\s,;|])(?:t-?|=)([0-9]{1,3})(?=\s)",
    re.I,
)
BARE_PLACE = re.compile(r"(?<![^\s,;|])#?([0-9]{1,3})(?=[\s,|]++[^\s0-9])")
# What follows a number that counts something, and so is no place.
_COUNTED = re.compile(
    r"[\s,|]*(?:kos?|knockouts?|(?:re-?)?buy(?:s|-? ?ins?)|re-?buy|re-?entr\w+|add-?ons?|bount\w+"
    r"|pts?|points?|players|people|runners|entries|entrants|tables?|hours?|hands?|wins?|games?|pm"
    r"|of|rounds|levels|played|rebought|paid|aces|kings|queens|jacks|pairs?|bullets|weeks)\b",
    re.I,
)
_NEXT_NAME = re.compile(r"""\s#?[0-9]{1,3} (?=[^\W\d]|["“<])""")
_SENTENCE = re.compile(r" (?:is|are|was|were|next|\w+n['’]t)\b")
_MONTH_OR_NAME = ("jan", "april", "may", "june", "august", "julio", "avril", "abril")
_WITHIN_NAME = ("and", "&", "=", "/", "the", "van", "von", "de", "der", "den", "da", "di", "la")


def place_marks(text: str, known: Collection[str]) -> list[re.Match[str]]:
    marks, bare = list(_PLACE.finditer(text)), _bare_places(text, known)
    if bare and len(marks) == 1:
        in_title = marks[0].start() < bare[0].start() and bare[0][1] == "1"
        most = max(len(bare) + 1, _next_place(bare, known))
        carries_on = _has_name(marks[0], known) and place_of(marks[0]) <= most
        is_result = starts_line(marks[0]) and (carries_on or place_of(marks[0]) == 1)
        in_remark = starts_line(bare[-1]) and not is_result
        if in_title or in_remark:
            return bare
    return _with_bare_places(marks, text, known) if marks else bare


def unclear_finisher(marks: Sequence[re.Match[str]], known: Collection[str]) -> str:
    """Return what follows the last place and holds the next, unless it is surely a remark."""
    text, end, place = marks[-1].string, marks[-1].end(), _next_place(marks, known)
    if place_of(marks[0]) > place_of(marks[-1]):
        return ""
    for mark in (*BARE_PLACE.finditer(text, end), *_PLACE.finditer(text, end)):
        stands_out = starts_line(mark) or _comes_before_name(mark, marks)
        if place_of(mark) == place and stands_out and _after(mark) and not _is_remark(mark, known):
            return f"{mark[0]} {_after(mark)}"
    return ""


def places_in(text: str, known: Collection[str]) -> list[int]:
    return [place_of(mark) for mark in place_marks(text, known)]


def place_of(mark: re.Match[str]) -> int:
    return int(mark[mark.lastindex or 0])


def starts_line(mark: re.Match[str]) -> bool:
    return not mark.string[: mark.start()].rpartition("\n")[2].strip(EDGES)


def _bare_places(text: str, known: Collection[str]) -> list[re.Match[str]]:
    """Find places that are plain numbers: they start the lines, or count up from the start."""
    marks = list(BARE_PLACE.finditer(text))
    if len(starting_lines := [mark for mark in marks if starts_line(mark)]) > 1:
        return _without_remarks(starting_lines, known)
    if not marks or text[: marks[0].start()].strip(EDGES) or marks[0][1] != "1":
        return []
    counting = marks[:1]
    for mark in marks[1:]:
        unit = re.match(r" ?(?:kos?|knockouts?|rebuys?|pts?|points?)\b", text[mark.end() :], re.I)
        if not unit and int(mark[1]) in (int(counting[-1][1]), len(counting) + 1):
            counting.append(mark)
    return counting if len(counting) > 1 else []


def _without_remarks(lines: list[re.Match[str]], known: Collection[str]) -> list[re.Match[str]]:
    """Take a date off the top of plainly numbered lines, and `4 rebuys` off the bottom."""
    top, bottom = lines[0], lines[-1]
    is_date = lines[1][1] == "1" and day_in(f"{top[1]} {_after(top)}") and _is_remark(top, known)
    # With a capital, Kings or Bullets may be a player.
    counts = _COUNTED.match(_after(bottom)) and re.match("[a-z]|Re-?b|Buy", _after(bottom))
    start = 1 if is_date and len(lines) > 2 else 0
    return lines[start:-1] if counts and _is_remark(bottom, known) else lines[start:]


def _with_bare_places(
    marks: list[re.Match[str]], text: str, known: Collection[str]
) -> list[re.Match[str]]:
    """Add the plain numbers that carry on from places such as `1st`, `2.` or `T3`."""
    bare = [mark for mark in BARE_PLACE.finditer(text) if not _COUNTED.match(text, mark.end())]
    on_lines = [mark for mark in bare if starts_line(mark)]
    sure, counts_down = marks, False
    if len(on_lines) + sum(map(starts_line, marks)) > 1:
        bare, sure = on_lines, list(filter(starts_line, marks)) or marks
        named = [mark for mark in bare if _has_name(mark, known)]
        # A title or a footer cannot stand between two places.
        sure = sure + [mark for mark in named if sure[0].start() < mark.start() < sure[-1].start()]
        ends = sorted(sure if len(sure) > 1 else sure + named, key=re.Match.start)
        first, last = place_of(ends[0]), place_of(ends[-1])
        counts_down = first > last and (len(sure) > 1 or last == 1)
    in_order = sorted({*sure, *bare}, key=re.Match.start, reverse=counts_down)
    return sorted({*marks, *_counting(in_order, set(sure), known)}, key=re.Match.start)


def _counting(
    marks: Sequence[re.Match[str]], sure: Collection[re.Match[str]], known: Collection[str]
) -> list[re.Match[str]]:
    """Tell `4 Di` from `6 Max` or `4 rebought`, going from the winner down.

    A plain number is a place if a name follows and it is the next place or a tie, or if the number
    after it carries on from it.
    """
    given = {place_of(mark) for mark in sure}
    places: list[re.Match[str]] = []
    listed: set[str] = set()
    last, free = 0, 1
    top, last_sure = min(map(re.Match.start, marks)), max(map(re.Match.start, sure))
    for mark, following in zip_longest(marks, marks[1:]):
        place, after = place_of(mark), _next_place([mark], known)
        name = name_key(name_and_details(_after(mark), known)[0])
        if mark not in sure:
            in_plain_run = bool(places) and places[-1] not in sure and mark.end() < last_sure
            is_open = place > last and (place == 1 or bool(places))
            is_open = is_open and (place not in given or in_plain_run)
            is_next = is_open and place in (last + 1, free)
            is_title_line = mark.start() == top and bool(places) and places[-1] in sure
            is_tie = place == last > 0 and name not in listed and not is_title_line
            is_written_so = _comes_before_name(mark, places) or name_key(_after(mark)) in known
            is_carried_on = (
                is_open
                and following is not None
                and place_of(following) == after
                and not _is_remark(following, known)
                and (starts_line(mark) or is_written_so)
            )
            fits = (is_next or is_tie) and is_written_so and _has_name(mark, known)
            if not (fits or is_carried_on):
                continue
        last, free = place, free + after - place if place == last else after
        places.append(mark)
        listed.add(name)
    return places


def _next_place(marks: Sequence[re.Match[str]], known: Collection[str]) -> int:
    """Return the place after the last, which takes up one for each player who shares it."""
    last = place_of(marks[-1])
    tied = takewhile(lambda mark: place_of(mark) == last, reversed(marks))
    return last + sum(len(tied_players(_after(mark), known)) or 1 for mark in tied)


def _after(mark: re.Match[str]) -> str:
    """Return what follows a number, up to the next that may be a place or the end of its line."""
    line = mark.string[mark.end() : mark.end() + 100].partition("\n")[0]
    return _NEXT_NAME.split(_PLACE.split(line, maxsplit=1)[0], maxsplit=1)[0].strip(EDGES)


def _is_known_or_quoted(name: str, text: str, known: Collection[str]) -> bool:
    return name_key(name) in known or text.startswith(('"', "“", "<@"))


def _is_remark(mark: re.Match[str], known: Collection[str]) -> bool:
    """Say whether a number is surely no place: it counts something, or opens a date or sentence."""
    text = _after(mark)
    name, _ = name_and_details(text, known)
    if _is_known_or_quoted(name, text, known):
        return False
    is_date = name_key(name) not in _MONTH_OR_NAME and is_month(name)
    return bool(is_date or _COUNTED.match(text) or _SENTENCE.search(name) or is_title(name, known))


def _has_name(mark: re.Match[str], known: Collection[str]) -> bool:
    """Say whether a player surely follows a number, and not a month or a remark."""
    text = _after(mark)
    name, _ = name_and_details(text, known)
    if _is_known_or_quoted(name, text, known):
        return True
    words = [word for word in name.split() if word not in _WITHIN_NAME]
    is_phrase = len(words) > 1 and any(word.islower() for word in words)
    return not (is_phrase or _is_remark(mark, known) or name_key(name) in _MONTH_OR_NAME)


def _comes_before_name(mark: re.Match[str], earlier: Sequence[re.Match[str]]) -> bool:
    """Tell `2. Bea 3 Cy` from `2. Bea took 3 pots` by how the other names are written."""
    if not earlier:
        return starts_line(mark)
    name, other = (m.string[m.end() :].lstrip(EDGES)[:1] for m in (mark, earlier[-1]))
    in_brackets = re.match(r"[^()]{0,40}\)", re.sub(r"[0-9]\)", "", mark.string[mark.end() :][:60]))
    if in_brackets or not (name.isalpha() or name in '"“<@'):
        return False
    is_handle = re.match(r"[^\W\d]+[0-9_]", _after(mark))  # pokerdave99
    return not name.islower() or other.islower() or bool(is_handle)
