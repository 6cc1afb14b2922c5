"""Tells a sheet's players from the headings, facts and other blocks of data around them."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice, takewhile

from bot.parsing.cells import BLANK, NO, YES
from bot.parsing.grids import Line, cell_text, checked, filled
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import amount_in
from bot.parsing.tables import HeadedGrid, note_row

# Words that start other data, and that nobody is called.
_LABEL = re.compile(
    r"(?:dates?|venue|location|notes?|comments?|pay ?outs?|prizes?|(?:total )?prize ?(?:pool|money)"
    r"|buy[ -]?ins?|rebuys|add-?ons|blinds|levels?|expenses|costs|summary|statistics|entries|place)"
    r"(?: ?\(.*\))?(?::.*)?",
    re.IGNORECASE,
)
# Headings that end the players even with no empty row above them.
_SECTION = re.compile(
    r"(?:wait(?:ing)?[ -]?list|reserves|not (?:playing|coming)|payouts|prizes):?", re.IGNORECASE
)
_COMMENT = re.compile(r"# [^\W0-9]")
_FACT = re.compile(r"[^\W0-9][\w ]*: .+")
_HEADING = re.compile(r".*:|table #?[0-9]+", re.IGNORECASE)
_TITLE = re.compile(
    r"\b(?:poker|tournament|tourney|league|night|roster|sign-?ups?|list|players|chip counts?"
    r"|stacks|report|export(?:ed)?|generated|20[0-9]{2})\b",
    re.IGNORECASE,
)
_UNIT = re.compile(r"[-–—$€£%#]|\(.*\)|\[(?:-|[a-z$€£%]+)\]")  # in a row under the header
_DATE = re.compile(r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{2,4}(?![0-9])")
_ORDINAL = re.compile(r"[0-9]+(?:st|nd|rd|th)(?: place)?", re.IGNORECASE)
_NOT_YET = {*BLANK, "?", "tbd", "tba", "none", "out", "absent", "dnp"}


def players_only(table: HeadedGrid, left_out: LeftOut) -> HeadedGrid:
    """Return the table without the rows that are not players, which are noted in `left_out`."""
    positions = table.positions
    name_at = positions.get("name", positions.get("first"))
    if name_at is None:
        return table
    # A word among the stacks is a slip to refuse, not the start of another block.
    strict = [positions["chips"]] if "chips" in positions else []
    lines = checked(table.body, table.number)
    return replace(table, body=_players(lines, name_at, left_out, table.header, strict))


def listed_players(lines: Iterable[Line], left_out: LeftOut) -> Iterator[Line]:
    """Yield the filled cells of a list with no header, without its title or what follows it."""
    rest = ((number, filled(cells)) for number, cells in checked(lines))
    rest = (line for line in rest if line[1])
    top = list(islice(rest, 10))
    titles = _count_titles(top)
    for line in top[:titles]:
        note_row(line, left_out)
    return _players(chain(top[titles:], rest), 0, left_out, [], [1])


def _count_titles(top: list[Line]) -> int:
    """Count the comments at the top, or the lines above an empty row if all read as titles."""
    comments = len(list(takewhile(lambda line: _COMMENT.match(line[1][0]), top)))
    if 0 < comments < len(top):
        return comments
    for at, (number, cells) in enumerate(top[:-1]):
        title = len(cells) == 1 and " " in cells[0] and _TITLE.search(cells[0])
        # "Source: club" is a fact, but "Al: 5000" is a stack.
        fact = _FACT.fullmatch(cells[0]) and not re.search("[0-9]", "".join(cells))
        dated = _DATE.search(" ".join(cells))
        if not (title or fact or dated):
            break
        if top[at + 1][0] > number + 1:
            return at + 1
    return 0


def _players(
    lines: Iterator[Line],
    name_at: int,
    left_out: LeftOut,
    header: list[str],
    strict: Collection[int],
) -> Iterator[Line]:
    """Yield rows until, after an empty row, one is unlike those above it."""
    kinds: dict[int, set[str]] = defaultdict(set)
    previous = 0
    ended = False
    headings = filled(header)
    for line in lines:
        number, cells = line
        texts = filled(cells)
        if texts == headings and not ended:
            previous = number
            yield line
            continue
        name = cell_text(cells[name_at]) if name_at < len(cells) else ""
        label = _LABEL.fullmatch(name or "".join(texts[:1]))
        if kinds and number > previous + 1 and not ended:
            ended = bool(label) or _is_unlike(cells, name_at, kinds, strict)
        if kinds and _SECTION.fullmatch(" ".join(texts)):
            ended = True
        previous = number
        heading = len(texts) == 1 and _HEADING.fullmatch(name)
        units = not kinds and all(_UNIT.fullmatch(cell) for cell in texts)
        if ended or heading or units or (label and name):
            note_row(line, left_out)
            continue
        for at, cell in enumerate(cells):
            if kind := _kind(cell):
                kinds[at].add(kind)
        yield line


def _is_unlike(
    cells: list[str], name_at: int, kinds: dict[int, set[str]], strict: Collection[int]
) -> bool:
    """Return whether a row holds another kind of thing than its columns have held so far."""
    changed, kept = [], []
    for at, cell in enumerate(cells):
        kind, before = _kind(cell), kinds.get(at)
        if not kind or not before:
            continue
        if at == name_at:
            # An account may be all digits, but a short number is a place or a level.
            numbered = _ORDINAL.fullmatch(cell.strip()) or re.fullmatch("[0-9]{1,2}", cell.strip())
            if kind not in before and (kind == "date" or numbered):
                return True
        elif kind in before:
            kept.append(at)
        elif "word" not in before and not (kind == "word" and before == {"answer"}):
            changed.append(at)
    return len(changed) > len(kept) and any(at not in strict for at in changed)


def _kind(cell: str) -> str:
    text = cell.strip().casefold()
    if text in _NOT_YET:
        return ""
    if _DATE.match(text):
        return "date"
    if amount_in(text.lstrip("-+")) or _ORDINAL.fullmatch(text):
        return "number"
    return "answer" if text in YES | NO else "word"
