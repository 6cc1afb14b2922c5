"""Reports as monospaced text, for a phone's code block, a terminal or an attached file."""

import unicodedata
from collections.abc import Iterator, Sequence

from bot.reports.report import (
    Block,
    ChannelLink,
    Countdown,
    Example,
    Heading,
    Link,
    Report,
    TextTable,
)

PHONE_WIDTH = 28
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
        case Countdown(label, until):
            return [f"{label} at {until:%H:%M} UTC"]
        case ChannelLink(channel):
            return [f"Channel {channel}"]
        case Link(url):
            return [url]
        case TextTable():
            return [*table_lines(block), ""]
    return [block]


def table_lines(table: TextTable, limit: int | None = None) -> list[str]:
    """Lay out a table as lines of aligned columns.

    Within `limit` columns, a long name runs on below, and figures go on in a further table.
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
    lines = []
    for row in rows:
        cells = list(row)
        for piece in _wrapped(row[names], widths[names]):
            cells[names] = piece
            lines.append(_line(cells, widths, gap, names))
            cells = [""] * len(row)
    return lines


def width(text: str) -> int:
    """Count the columns taken in a monospaced font: CJK and emoji take two, accents none."""
    if text.isascii():
        return len(text)
    return sum(
        2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in text
        if unicodedata.category(char) not in ("Mn", "Me", "Cf")
    )


def _line(cells: Sequence[str], widths: Sequence[int], gap: str, left: int | None) -> str:
    padded = []
    for column, (cell, room) in enumerate(zip(cells, widths, strict=True)):
        padding = " " * (room - width(cell))
        padded.append(cell + padding if column == left else padding + cell)
    return gap.join(padded).rstrip()


def _wrapped(text: str, room: int) -> Iterator[str]:
    while width(text) > room:
        fits = max(end for end in range(1, len(text)) if width(text[:end]) <= room)
        space = text.rfind(" ", 2, fits + 1)
        cut = space if space > 0 else fits
        yield text[:cut]
        text = " " + text[cut:].lstrip()
    yield text
