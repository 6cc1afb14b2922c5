"""Reports as monospaced text, for a phone's code block, a terminal or an attached file."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC
from itertools import count
from os.path import commonprefix

from wcwidth import wcswidth

from bot.reports.report import (
    Block,
    ChannelLink,
    Commands,
    Countdown,
    Example,
    Heading,
    Link,
    Moment,
    Report,
    TextTable,
)

PHONE_WIDTH = 26  # what an embed's code block shows on a screen 360 px wide
NARROWEST_NAMES = 7


def as_text(report: Report) -> str:
    """Return the report as plain text, with its tables at full width."""
    lines = [line for line in (report.title, report.lead) if line]
    for block in report.blocks:
        lines += _block_lines(block)
    if report.notes:
        lines.append("")
        lines += report.notes
    return "\n".join(lines).replace("\n\n\n", "\n\n").strip()


def _block_lines(block: Block) -> list[str]:
    match block:
        case Heading(heading):
            return ["", heading]
        case Example(command):
            return [f"  {command}"]
        case Commands(names, after):
            return [" ".join([*(f"/{name}" for name in names), after]).strip()]
        case Countdown(label, until):
            return [f"{label} at {until:%H:%M} UTC"]
        case Moment(at):
            return [f"{at.astimezone(UTC):%A %d %B %Y, %H:%M} UTC"]
        case ChannelLink(channel):
            return [f"Channel {channel}"]
        case Link(url):
            return [url]
        case TextTable():
            return [*table_lines(block), ""]
    return [block]


def table_lines(table: TextTable, limit: int | None = None) -> list[str]:
    """Lay out a table as lines of aligned columns.

    Within `limit` columns, a long name is shortened, and figures go on in a further table.
    """
    parts = [table] if limit is None else list(_side_by_side(table, limit))
    lines = _lines(parts[0], limit)
    for part in parts[1:]:
        lines.append("")
        lines += _lines(part, limit)
    return lines


def _side_by_side(table: TextTable, limit: int) -> Iterator[TextTable]:
    """Split a table into parts that fit `limit`. Each repeats the columns up to the names."""
    rows = [row for row in (table.header, *table.rows) if row]
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    fixed = (table.names or 0) + 1
    if table.names is not None and widths:
        widths[table.names] = min(widths[table.names], NARROWEST_NAMES)
    groups = [list(range(fixed))]
    for column in range(fixed, len(widths)):
        wanted = sum(widths[c] + 1 for c in groups[-1]) + widths[column]
        if wanted > limit and len(groups[-1]) > fixed:
            groups.append(list(range(fixed)))
        groups[-1].append(column)
    for group in groups:
        header = [table.header[c] for c in group] if table.header else []
        yield TextTable(header, [[row[c] for c in group] for row in table.rows], table.names)


def _lines(table: TextTable, limit: int | None) -> list[str]:
    rows = [row for row in (table.header, *table.rows) if row]
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    spare = 99 if limit is None else limit - sum(widths)
    gap = " " * (2 if spare >= 2 * (len(widths) - 1) else 1)
    if table.names is None or not rows:
        return [_line(row, widths, gap, None) for row in rows]
    names = table.names
    widths[names] += min(0, spare - len(gap) * (len(widths) - 1))
    widths[names] = max(widths[names], 3)
    short = _short_names([row[names] for row in rows], widths[names])
    lines = []
    for row in rows:
        cells = list(row)
        cells[names] = short[row[names]]
        lines.append(_line(cells, widths, gap, names))
    return lines


def width(text: str) -> int:
    """Count the columns taken in a monospaced font: CJK and emoji take two, accents none."""
    return len(text) if text.isascii() else max(0, wcswidth(text))


def _line(cells: Sequence[str], widths: Sequence[int], gap: str, left: int | None) -> str:
    padded = []
    for column, (cell, room) in enumerate(zip(cells, widths, strict=True)):
        padding = " " * (room - width(cell))
        padded.append(cell + padding if column == left else padding + cell)
    return gap.join(padded).rstrip()


def _short_names(names: Sequence[str], room: int) -> dict[str, str]:
    """Return each name as it fits in `room` columns. Names that differ still do."""
    short = {name: name for name in names if width(name) <= room}
    alike = defaultdict(list)
    for name in dict.fromkeys(names):
        if name not in short:
            alike[_start(name, room - 1) + "…"].append(name)
    taken = set(short)
    # Those that need no telling apart choose first.
    for group in sorted(alike.values(), key=len):
        forms = next(
            forms
            for forms in _short_forms(group, room)
            if len(set(forms)) == len(group) and taken.isdisjoint(forms)
        )
        short.update(zip(group, forms, strict=True))
        taken.update(forms)
    return short


def _short_forms(names: Sequence[str], room: int) -> Iterator[list[str]]:
    """Yield ways to shorten names that start alike, the most readable first."""

    def ending(name: str, end: str) -> str:
        return f"{_start(name, room - 1 - width(end))}…{end}"

    yield [ending(name, "") for name in names]
    same = len(commonprefix(names))  # noqa: RUF071 (these are not paths)
    word = names[0].rfind(" ", 0, same) + 1
    if word and all(width(name[word:]) < room - 1 for name in names):
        yield [ending(name, name[word:]) for name in names]
    for most in range(room // 2, room - 1):
        if word:
            yield [ending(name, _start(name[word:], most)) for name in names]
        yield [ending(name, _start(name[::-1], most)[::-1]) for name in names]
        yield [ending(name, _start(name[same:], most)) for name in names]
    for first in count(1):
        yield [ending(name, str(number)) for number, name in enumerate(names, first)]


def _start(text: str, room: int) -> str:
    """Return as much of the start of the text as fits, with no space or joiner left hanging."""
    while text and width(text) > room:
        text = text[:-1]
    return text.rstrip(" \u200d")
