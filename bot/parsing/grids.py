"""Text as rows of cells, whatever separates them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from bot.refusal import Refusal

ALIGNED = "  "  # columns lined up with spaces
Line = tuple[int, list[str]]
_RULE = re.compile(r"[\s|:+]*+[-=_]{3}[-=_\s|:+]*+|\|[-:| ]++|```\w*")
_GUARDED = re.compile(r"'+[=+\-@\t\r]")
_INNER_GUARD = re.compile(r"""(?<=[;\t\r\n])'(?=['" ]*[=+\-@])""")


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
    return [Grid(_lines(text, separator), separator) for separator in separators]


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
    source = io.StringIO(text, newline="")
    records: Iterable[list[str]]
    if separator == ALIGNED:
        records = (re.split(r"\s{2,}", line.strip()) for line in source)
    else:
        records = csv.reader(source, delimiter=separator, skipinitialspace=True)
    for number, cells in enumerate(records, 1):
        whole = "".join(cells)
        if whole.endswith(("\n", "\r")) and whole.count(separator) and len(whole.splitlines()) > 1:
            raise csv.Error  # an open quotation mark has swallowed the rest of the file
        if whole.strip() and not _RULE.fullmatch(separator.join(cells).strip()):
            yield number, cells
