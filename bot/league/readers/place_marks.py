"""Finds the places in a typed finishing order, in any mix of `1.`, `2nd`, `T3` and a plain `4`."""

import re
from collections.abc import Sequence

from bot.league.readers.order_records import EDGES
from bot.parsing.dates import day_in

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
    r"|people|runners|entries|entrants|tables?|hours?|hands?|wins?|games?|pm|of)\b",
    re.I,
)


def place_marks(text: str) -> list[re.Match[str]]:
    marks, bare = list(_PLACE.finditer(text)), _bare_places(text)
    if bare and len(marks) == 1:
        in_title = marks[0].start() < bare[0].start() and bare[0][1] == "1"
        in_remark = starts_line(bare[-1]) and not starts_line(marks[0])
        if in_title or in_remark:
            return bare
    return _with_bare_places(marks, text) if marks else bare


def places_in(text: str) -> list[int]:
    return [place_of(mark) for mark in place_marks(text)]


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


def _with_bare_places(marks: list[re.Match[str]], text: str) -> list[re.Match[str]]:
    """Add the plain numbers that carry on from places such as `1st`, `2.` or `T3`."""
    bare = [mark for mark in BARE_PLACE.finditer(text) if not _COUNTED.match(text, mark.end())]
    on_lines = [mark for mark in bare if starts_line(mark)]
    if len(on_lines) + sum(map(starts_line, marks)) > 1:
        most = len(marks) + len(on_lines)
        places = [mark for mark in on_lines if _heads_a_result(mark, marks[0], most)]
        return sorted([*marks, *places], key=re.Match.start)
    given = {place_of(mark) for mark in marks}
    merged: list[re.Match[str]] = []
    for mark in sorted([*marks, *bare], key=re.Match.start):
        is_next = place_of(mark) == len(merged) + 1 and place_of(mark) not in given
        if mark.re is _PLACE or (is_next and _comes_before_name(mark, merged)):
            merged.append(mark)
    return merged


def _heads_a_result(mark: re.Match[str], first: re.Match[str], most: int) -> bool:
    """Tell the line `3 Cy` from `3 March` and `3 great bluffs`. `first` is a sure place."""
    line = mark.string[mark.start() :].partition("\n")[0]
    if day_in(line) and (mark.start() < first.start() or place_of(mark) > most):
        return False
    return _comes_before_name(mark, [first]) or len(re.findall(r"[^\W\d]+", line)) == 1


def _comes_before_name(mark: re.Match[str], earlier: Sequence[re.Match[str]]) -> bool:
    """Tell `2. Bea 3 Cy` from `2. Bea took 3 pots` by how the other names are written."""
    if not earlier:
        return starts_line(mark)
    name, other = (m.string[m.end() :].lstrip(EDGES)[:1] for m in (mark, earlier[-1]))
    in_brackets = re.match(r"[^()]{0,40}\)", re.sub(r"[0-9]\)", "", mark.string[mark.end() :][:60]))
    if in_brackets or not (name.isalpha() or name in '"“<@'):
        return False
    return not name.islower() or other.islower()
