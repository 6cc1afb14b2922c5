"""Finds the header in rows of cells, and the rows of data below it."""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import chain, islice, pairwise

from bot.parsing.items import MAX_ITEMS, TOTAL
from bot.parsing.numbers import amount_in, plain
from bot.refusal import Refusal
from bot.words import quoted

HEADER_WITHIN = 50
ALIGNED = "  "  # columns lined up with spaces

Columns = Mapping[str, Sequence[str]]
Line = tuple[int, list[str]]

_TOTAL = re.compile(rf"(?:{TOTAL}|average|avg)(?: ?\(.*\))?:?", re.IGNORECASE)
_RULE = re.compile(r"[\s|:+]*+[-=_]{3}[-=_\s|:+]*+|\|[-:| ]++|```\w*")
_GUARDED = re.compile(r"'+[=+\-@\t\r]")
_INNER_GUARD = re.compile(r"""(?<=[;\t\r\n])'(?=['" ]*[=+\-@])""")


@dataclass(frozen=True)
class Row:
    """One row of data, with its cells by column. A missing cell reads as empty."""

    number: int  # as the spreadsheet shows it
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


class Grid:
    """The rows that hold anything. A workbook's sheet has no separator.

    Rows are read only as far as they are wanted, and only once, however many attempts use them.
    """

    def __init__(self, source: Iterator[Line], separator: str = "", name: str = "") -> None:
        self.separator = separator
        self.name = name  # a workbook's sheet has one
        self._source = source
        self._read: list[Line] = []
        self._fault: csv.Error | None = None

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
        except csv.Error as fault:
            self._fault = fault  # or the next attempt would take this for the end of the file
            raise
        if line:
            self._read.append(line)
        return line is not None


@dataclass(frozen=True)
class HeadedGrid:
    """A grid whose header is found: where each known column stands, and the lines below."""

    header: list[str]
    positions: dict[str, int]
    body: Iterator[Line]
    separator: str


def text_grids(text: str) -> list[Grid]:
    """Return a grid of the text for each separator that it could have."""
    if declared := re.match(r'"?sep=(.)"?[,;\t]*\r?\n', text, re.IGNORECASE):
        return [Grid(_lines(text[declared.end() :], declared[1]), declared[1])]
    separators = ["\t", *(mark for mark in (";", ",", "|", ALIGNED) if mark in text)]
    return [Grid(_lines(text, separator), separator) for separator in separators]


def pasted_rows(text: str, columns: Columns, required: Sequence[str]) -> list[Row] | None:
    """Read the rows of a table that was pasted with its header, or return None if it has none."""
    if "\n" not in text:  # Discord turns line ends into spaces, but a markdown table shows them
        text = text.replace("| |", "|\n|")
    table = find_table(text_grids(text), columns, required)
    return table_rows(table, columns, required, MAX_ITEMS) if table else None


def find_table(
    grids: Iterable[Grid], columns: Columns, required: Sequence[str]
) -> HeadedGrid | None:
    """Find the header: the row near the top that names the most columns.

    Return None if no such row names all the `required` ones.
    """
    synonyms = _synonyms(columns)
    best: HeadedGrid | None = None
    best_score = (0, 0)
    for grid in grids:
        lines = grid.lines
        try:
            top = list(islice(lines, HEADER_WITHIN))
        except csv.Error:
            continue
        for at, (_, cells) in enumerate(top):
            positions = _positions(cells, synonyms)
            if len(positions) == 1 and any(amount_in(cell) for cell in cells):
                continue  # "Players, 18" is a fact above the table
            score = (len(positions), len(cells))
            if positions and positions.keys() >= set(required) and score > best_score:
                if best and best.separator == grid.separator and score[0] == best_score[0]:
                    continue
                best = HeadedGrid(cells, positions, chain(top[at + 1 :], lines), grid.separator)
                best_score = score
        if best and not grid.separator:
            break
    return best


def table_rows(
    table: HeadedGrid, columns: Columns, required: Sequence[str], most: int
) -> list[Row]:
    """Read the rows below the header, skipping totals and repeated headers.

    More than `most` rows are refused.
    """
    synonyms = _synonyms(columns)
    header, positions = table.header, table.positions
    _check_header(header, positions)
    rows: list[Row] = []
    sums: dict[str, Decimal] = defaultdict(Decimal)
    summed = 0
    for number, cells in checked(table.body):
        if _is_header(cells, header, positions, synonyms):
            header, positions = cells, _positions(cells, synonyms)
            continue
        _check_width(number, cells, header, table.separator)
        row = Row(number, {c: cell_text(cells[at]) for c, at in positions.items() if cells[at:]})
        if any(_TOTAL.fullmatch(cell.strip(" *")) for cell in cells):
            for earlier in rows[summed:]:
                for column, cell in earlier.cells.items():
                    sums[column] += amount.value if (amount := amount_in(cell)) else 0
            summed = len(rows)
            if _is_total(row, required, sums, len(rows)):
                continue
        if any(row.cells.values()):
            rows.append(row)
        if len(rows) > most:
            raise too_many_rows(most)
    return rows


def too_many_rows(most: int) -> Refusal:
    """Return the refusal for a table of more than `most` rows."""
    return Refusal(f"There are too many rows. The limit is {most:,}.")


def checked(lines: Iterable[Line]) -> Iterator[Line]:
    """Yield the lines, refusing a quotation mark that is never closed."""
    number = 0
    try:
        for number, cells in lines:
            yield number, cells
    except csv.Error:
        raise Refusal(f"A quotation mark after row {number} is never closed.") from None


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


def _key(header: str) -> str:
    letters = unicodedata.normalize("NFKD", header[:100].casefold())
    return re.sub(r"[^\w%#]|_", "", letters)


def _synonyms(columns: Columns) -> dict[str, tuple[str, int]]:
    """Map each header to its column, and how far down that column's list it stands."""
    return {
        _key(header): (column, order)
        for column, headers in columns.items()
        for order, header in reversed(list(enumerate((*headers, column))))
    }


def _positions(cells: Sequence[str], synonyms: Mapping[str, tuple[str, int]]) -> dict[str, int]:
    found = []
    for at, cell in enumerate(cells):
        for loose, header in enumerate((cell, re.split(r"[(\[]", cell)[0])):
            if match := synonyms.get(_key(header)):
                found.append((loose, match[1], at, match[0]))
                break
    return {column: at for *_, at, column in sorted(found, reverse=True)}


def _check_header(header: Sequence[str], positions: Mapping[str, int]) -> None:
    keys = [_key(cell) for cell in header]
    for at in positions.values():
        if keys.count(keys[at]) > 1:
            raise Refusal(f"Two columns are called {quoted(header[at])}. Rename or remove one.")


def _is_header(
    cells: list[str],
    header: list[str],
    positions: Mapping[str, int],
    synonyms: Mapping[str, tuple[str, int]],
) -> bool:
    first = min(positions.values())
    if not cells[first:] or _key(cells[first]) not in {*synonyms, _key(header[first])}:
        return False
    return _positions(cells, synonyms).keys() == positions.keys()


def _check_width(number: int, cells: list[str], header: list[str], separator: str) -> None:
    """Refuse a row with more cells than the header, or with a number cut in two.

    An unquoted 5,000 in a comma file pushes every later cell one column along.
    """
    too_wide = len(cells) > len(header)
    for at, (left, right) in enumerate(pairwise(cells if separator == "," else ()), 1):
        headless = too_wide or not header[at].strip()
        cut = re.match(r"[0-9]{3}(?![0-9])" if headless else "000(?![0-9])", right)
        if cut and re.fullmatch(r"[^\w.]{0,3}[0-9]{1,3}", left):
            raise Refusal(
                f"In row {number}, {quoted(f'{left},{right}')} is cut in two by its comma. "
                "Put the number in quotation marks or leave the comma out."
            )
    if separator and any(cell.strip() for cell in cells[len(header) :]):
        raise Refusal(
            f"Row {number} has more cells than the header: {quoted(separator.join(cells))}. "
            "Put quotation marks around a value that holds the separator."
        )


def _is_total(row: Row, required: Sequence[str], sums: Mapping[str, Decimal], above: int) -> bool:
    """Return whether a row labelled Total is one, rather than a player of that name."""
    if not all(row[column] for column in required):
        return True
    figures = {c: v for c, v in row.cells.items() if v and not _TOTAL.fullmatch(v.strip("*"))}
    if len(figures) == sum(map(bool, row.cells.values())) and len(figures) < len(row.cells):
        return True  # the label is in a column of its own, and the row is not full
    amounts = {column: amount_in(plain(cell)) for column, cell in figures.items()}
    average = any(cell.lower().startswith("av") for cell in row.cells.values())
    sums = {column: total / above for column, total in sums.items()} if average else sums
    return (above > 1 and bool(amounts)) and all(
        amount and abs(amount.value - sums.get(column, 0)) < 1 for column, amount in amounts.items()
    )
