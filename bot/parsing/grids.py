"""Text as rows of cells, whatever separates them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from bot.parsing.tokens import MAX_TEXT
from bot.refusal import Refusal

MAX_CELL_TEXT = 2_000  # characters
MAX_CELLS = 2**14  # in a row; Excel's own
ALIGNED = "  "  # columns lined up with spaces
Line = tuple[int, list[str]]
_RULE = re.compile(r"[\s|:+]*+[-=_]{3}[-=_\s|:+]*+|\|[-:| ]++|```\w*")
_GUARDED = re.compile(r"'+[=+\-@\t\r]")
_INNER_GUARD = re.compile(r"""(?<=[;\t\r\n])'(?=['" ]*[=+\-@])""")


class LongRow(Refusal):
    """A row has too many cells, or too long a cell."""


class Grid:
    """The rows that hold anything. A workbook's sheet has no separator.

    Rows are read only as far as they are wanted, and only once, however many attempts use them.
    """

    def __init__(self, source: Iterator[Line], separator: str = "", name: str = "") -> None:
        self.separator = separator
        self.name = name  # a workbook's sheet has one
        self._source = source
        self._read: list[Line] = []
        self._fault: csv.Error | Refusal | None = None

    @property
    def lines(self) -> Iterator[Line]:
        """Go through the rows from the top."""
        at = 0
        while at < len(self._read) or self._read_another():
            yield self._read[at]
            at += 1

    def _read_another(self) -> bool:
        if self._fault:
            raise self._fault
        try:
            line = next(self._source, None)
        except (csv.Error, Refusal) as fault:
            self._fault = fault  # or the next attempt would take this for the end of the file
            raise
        if line:
            self._read.append(line)
        return line is not None


def text_grids(text: str) -> list[Grid]:
    """Return a grid of the text for each separator that it could have."""
    if declared := re.match(r'"?sep=(.)"?[,;\t]*\r?\n', text, re.IGNORECASE):
        return [Grid(_lines(text[declared.end() :], declared[1]), declared[1])]
    separators = ["\t", *(mark for mark in (";", ",", "|", ALIGNED) if mark in text)]
    # The wrong separator makes one long cell of a wide row, which is no fault of the file's.
    commonest = max(separators, key=text.count)
    long_lines = [line for line in io.StringIO(text, newline="") if len(line) > MAX_CELL_TEXT]
    return [
        Grid(_lines(text, separator), separator)
        for separator in separators
        if separator == commonest or not any(_excess(line.split(separator)) for line in long_lines)
    ]


def is_one_long_line(text: str) -> bool:
    """Tell whether text is a list on one line, which could not be read as a row of cells."""
    return MAX_CELL_TEXT < len(text) <= MAX_TEXT and len(text.strip().splitlines()) == 1


def check_row(cells: Sequence[str], where: str) -> None:
    """Refuse a row with too many cells or too long a cell, before any pattern is tried on it."""
    if excess := _excess(cells):
        raise LongRow(f"{where} has {excess}")


def _excess(cells: Sequence[str]) -> str:
    if len(cells) > MAX_CELLS:
        return f"more than {MAX_CELLS:,} cells. Save just the columns you need."
    if max(map(len, cells), default=0) > MAX_CELL_TEXT:
        return f"a cell of more than {MAX_CELL_TEXT:,} characters. Shorten it or remove it."
    return ""


def filled(cells: Iterable[str]) -> list[str]:
    """Return the text of the cells that hold any."""
    return [text for cell in cells if (text := cell_text(cell))]


def checked(lines: Iterable[Line], after: int = 0) -> Iterator[Line]:
    """Yield the lines, refusing a quotation mark that is never closed."""
    number = after
    try:
        for number, cells in lines:
            yield number, cells
    except csv.Error:
        where = f"after row {number}" if number else "in the first row"
        raise Refusal(f"A quotation mark {where} is never closed.") from None


def cell_text(cell: str) -> str:
    """Return a cell's text with its spaces tidied.

    The apostrophes that keep names such as `=SUM(A1)` and `a;=1` from running as formulas are
    taken off.
    """
    cell = " ".join(_INNER_GUARD.sub("", cell).split()).strip("\ufeff\u200b")
    return cell[1:] if _GUARDED.match(cell) else cell


def _lines(text: str, separator: str) -> Iterator[Line]:
    for number, cells in enumerate(_records(text, separator), 1):
        whole = "".join(cells)
        if whole.endswith(("\n", "\r")) and whole.count(separator) and len(whole.splitlines()) > 1:
            raise csv.Error  # an open quotation mark has swallowed the rest of the file
        check_row(cells, f"Row {number}")
        if whole.strip() and not _RULE.fullmatch(separator.join(cells).strip()):
            yield number, cells


def _records(text: str, separator: str) -> Iterator[list[str]]:
    source = io.StringIO(text, newline="")
    if separator == ALIGNED:
        yield from (re.split(r"\s{2,}", line.strip(), maxsplit=MAX_CELLS) for line in source)
        return
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            yield cells
            start = reader.line_num + 1
    except csv.Error:  # the module's own limit for a cell, far above ours
        unclosed = ", or a quotation mark that is never closed" if reader.line_num > start else ""
        raise LongRow(
            f"Line {start} has a cell of more than {MAX_CELL_TEXT:,} characters{unclosed}."
        ) from None
