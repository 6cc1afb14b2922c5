"""Finds the places in a typed finishing order, in any mix of `1.`, `2nd`, `T3` and a plain `4`."""

import re
from collections.abc import Collection, Sequence

from bot.league.readers.order_records import EDGES, is_title, name_and_details
from bot.parsing.dates import day_in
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
    r"[\s,|]*(?:kos?|knockouts?|rebuys?|re-?entr\w+|add-?ons?|bount\w+|pts?|points?|players"
    r"|people|runners|entries|entrants|tables?|hours?|hands?|wins?|games?|pm|of"
    r"|rounds|levels|played|rebought|paid|aces|kings|queens|jacks)\b",
    re.I,
)


def place_marks(text: str, known: Collection[str]) -> list[re.Match[str]]:
    marks, bare = list(_PLACE.finditer(text)), _bare_places(text)
    if bare and len(marks) == 1:
        in_title = marks[0].start() < bare[0].start() and bare[0][1] == "1"
        carries_on = _has_name(marks[0], known) and place_of(marks[0]) <= len(bare) + 1
        is_result = starts_line(marks[0]) and (carries_on or place_of(marks[0]) == 1)
        in_remark = starts_line(bare[-1]) and not is_result
        if in_title or in_remark:
            return bare
    return _with_bare_places(marks, text, known) if marks else bare


def places_in(text: str, known: Collection[str]) -> list[int]:
    return [place_of(mark) for mark in place_marks(text, known)]


def place_of(mark: re.Match[str]) -> int:
    return int(mark[mark.lastindex or 0])


def starts_line(mark: re.Match[str]) -> bool:
    return not mark.string[: mark.start()].rpartition("\n")[2].strip(EDGES)


def _bare_places(text: str) -> list[re.Match[str]]:
    """Find places that are plain numbers: they start the lines, or count up from the start."""
    marks = list(BARE_PLACE.finditer(text))
    if len(starting_lines := [mark for mark in marks if starts_line(mark)]) > 1:
        return starting_lines
    if not marks or text[: marks[0].start()].strip(EDGES) or marks[0][1] != "1":
        return []
    counting = marks[:1]
    for mark in marks[1:]:
        unit = re.match(r" ?(?:kos?|knockouts?|rebuys?|pts?|points?)\b", text[mark.end() :], re.I)
        if not unit and int(mark[1]) in (int(counting[-1][1]), len(counting) + 1):
            counting.append(mark)
    return counting if len(counting) > 1 else []


def _with_bare_places(
    marks: list[re.Match[str]], text: str, known: Collection[str]
) -> list[re.Match[str]]:
    """Add the plain numbers that carry on from places such as `1st`, `2.` or `T3`."""
    bare = [mark for mark in BARE_PLACE.finditer(text) if not _COUNTED.match(text, mark.end())]
    on_lines = [mark for mark in bare if starts_line(mark)]
    if len(on_lines) + sum(map(starts_line, marks)) > 1:
        places = _lines_that_fit(on_lines, list(filter(starts_line, marks)) or marks, known)
        return sorted([*marks, *places], key=re.Match.start)
    given = {place_of(mark) for mark in marks}
    merged: list[re.Match[str]] = []
    for mark in sorted([*marks, *bare], key=re.Match.start):
        is_next = place_of(mark) == len(merged) + 1 and place_of(mark) not in given
        if mark.re is _PLACE or (
            is_next and _comes_before_name(mark, merged) and _has_name(mark, known)
        ):
            merged.append(mark)
    return merged


def _lines_that_fit(
    lines: Sequence[re.Match[str]], sure: Sequence[re.Match[str]], known: Collection[str]
) -> list[re.Match[str]]:
    """Tell the line `4 Di` from a title or a footer, such as `6 Max` or `4 rebought`."""
    named = [
        mark
        for mark in lines
        if _has_name(mark, known)
        and (_comes_before_name(mark, sure[:1]) or name_key(_after(mark)) in known)
    ]
    given = {place_of(mark) for mark in sure}
    first, last = place_of(sure[0]), place_of(sure[-1])
    counts_down = first > last or (
        len(sure) == 1 and first == 1 and lines[-1].end() < sure[0].end()
    )

    def fits(mark: re.Match[str]) -> bool:
        if sure[0].start() < mark.start() < sure[-1].start():
            return True
        place = place_of(mark)
        if place in given or place > len(sure) + len(named):
            return False
        if mark.start() < sure[0].start():
            return (place > first) == counts_down
        return (place < last) == counts_down or len(sure) == 1

    return list(filter(fits, named))


def _after(mark: re.Match[str]) -> str:
    """Return what follows a number, up to the next place or the end of its line."""
    line = mark.string[mark.end() : mark.end() + 100].partition("\n")[0]
    return _PLACE.split(line, maxsplit=1)[0].strip(EDGES)


def _has_name(mark: re.Match[str], known: Collection[str]) -> bool:
    """Say whether a player follows a number, and not a month or a remark."""
    text = _after(mark)
    name, _ = name_and_details(text, known)
    if name_key(name) in known or text.startswith(('"', "“", "<@")):
        return True
    words = [word for word in name.split() if word not in ("and", "&", "=", "/")]
    is_remark = len(words) > 1 and any(word.islower() for word in words)
    return not (is_remark or is_title(name, known) or day_in(f"{place_of(mark)} {name}"))


def _comes_before_name(mark: re.Match[str], earlier: Sequence[re.Match[str]]) -> bool:
    """Tell `2. Bea 3 Cy` from `2. Bea took 3 pots` by how the other names are written."""
    if not earlier:
        return starts_line(mark)
    name, other = (m.string[m.end() :].lstrip(EDGES)[:1] for m in (mark, earlier[-1]))
    in_brackets = re.match(r"[^()]{0,40}\)", re.sub(r"[0-9]\)", "", mark.string[mark.end() :][:60]))
    if in_brackets or not (name.isalpha() or name in '"“<@'):
        return False
    return not name.islower() or other.islower()
