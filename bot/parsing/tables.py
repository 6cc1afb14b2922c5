"""Finds the header in rows of cells, and the rows of data below it."""

import csv
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice, pairwise

from bot.parsing.cells import ALSO_NAMES, NAMES_FURTHER_DOWN, NO, YES
from bot.parsing.finder import Row as Row
from bot.parsing.grids import (
    Grid,
    Line,
    LongRow,
    cell_text,
    checked,
    filled,
    text_grids,
)
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import amount_in, plain
from bot.parsing.tokens import MAX_ITEMS, TOTAL
from bot.refusal import Refusal
from bot.words import quoted

HEADER_WITHIN = 50

Columns = Mapping[str, Sequence[str]]

_TOTAL = re.compile(rf"(?:{TOTAL}|average|avg)(?: ?\(.*\))?:?", re.IGNORECASE)


@dataclass(frozen=True)
class HeadedGrid:
    """A grid whose header is found: where each known column stands, and the lines below."""

    header: list[str]
    positions: dict[str, int]
    body: Iterator[Line]
    separator: str
    number: int = 0  # the header's row
    above: Sequence[Line] = ()
    sheet: str = ""


def pasted_rows(text: str, columns: Columns, required: Sequence[str]) -> list[Row] | None:
    """Read the rows of a table that was pasted with its header, or return None if it has none."""
    if "\n" not in text:  # Discord turns line ends into spaces, but a markdown table shows them
        text = text.replace("| |", "|\n|")
    try:
        table = find_table(text_grids(text), columns, required)
    except LongRow:  # a list, then, which has limits of its own
        return None
    return table_rows(table, columns, required, MAX_ITEMS) if table else None


def find_table(
    grids: Iterable[Grid], columns: Columns, required: Sequence[str], within: int = HEADER_WITHIN
) -> HeadedGrid | None:
    """Find the header: on the first sheet that has one, or by the separator that fits best.

    Return None if no row among the first `within` names all the `required` columns.
    """
    synonyms = _synonyms(columns)
    tables = []
    for grid in grids:
        if table := _headed(grid, synonyms, required, within):
            if not grid.separator:
                return table
            tables.append(table)
    return max(tables, key=lambda table: (len(table.positions), len(table.header)), default=None)


def table_rows(
    table: HeadedGrid,
    columns: Columns,
    required: Sequence[str],
    most: int,
    left_out: LeftOut | None = None,
) -> list[Row]:
    """Read the rows below the header, skipping totals and repeated headers.

    Rows and columns that are not returned are noted in `left_out`. More than `most` rows are
    refused.
    """
    left_out = left_out or LeftOut()
    synonyms = _synonyms(columns)
    header, positions = table.header, table.positions
    _check_header(header, positions)
    _note_header(table, left_out)
    rows: list[Row] = []
    sums: dict[str, Decimal] = defaultdict(Decimal)
    summed = 0
    unused: dict[str, None] = {}
    for number, cells in checked(table.body, table.number):
        if _is_header(cells, header, positions, synonyms):
            header, positions = cells, _positions(cells, synonyms)
            continue
        _check_width(number, cells, header, table.separator)
        row = Row(number, {c: cell_text(cells[at]) for c, at in positions.items() if cells[at:]})
        wanted = any(row.cells.values())
        if wanted and any(_TOTAL.fullmatch(cell.strip(" *")) for cell in cells):
            for earlier in rows[summed:]:
                for column, cell in earlier.cells.items():
                    sums[column] += amount.value if (amount := amount_in(cell)) else 0
            summed = len(rows)
            wanted = not _is_total(row, required, sums, len(rows))
        if not wanted:
            note_row((number, cells), left_out)
            continue
        rows.append(row)
        if len(rows) > most:
            raise too_many_rows(most)
        for at, cell in enumerate(cells):
            if cell.strip() and at not in positions.values():
                heading = header[at].strip() if at < len(header) else ""
                unused[heading or f"column {at + 1}"] = None
    for heading in unused:
        left_out.add("columns", heading)
    return rows


def note_row(line: Line, left_out: LeftOut) -> None:
    """Note that a whole row was not used."""
    number, cells = line
    left_out.add("rows", ", ".join(filled(cells)), number)


def too_many_rows(most: int) -> Refusal:
    """Return the refusal for a table of more than `most` rows."""
    return Refusal(f"There are too many rows. The limit is {most:,}.")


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


def _headed(
    grid: Grid, synonyms: Mapping[str, tuple[str, int]], required: Sequence[str], within: int
) -> HeadedGrid | None:
    """Find a grid's first header, unless it is only a caption to a fuller one."""
    top: list[Line] = []
    with suppress(csv.Error):  # whoever reads the rows meets it again, and names it
        for line in islice(grid.lines, within):
            top.append(line)
    best: HeadedGrid | None = None
    for at, (number, cells) in enumerate(top):
        positions = _positions(cells, synonyms)
        if not positions or not positions.keys() >= set(required):
            continue
        if best:
            caption = len(filled(best.header)) < len(filled(cells)) or at - len(best.above) <= 2
            if len(positions) <= len(best.positions) or not caption:
                continue
        if _could_head(top, at, positions):
            body = islice(grid.lines, at + 1, None)
            best = HeadedGrid(cells, positions, body, grid.separator, number, top[:at], grid.name)
    return best


def _could_head(top: Sequence[Line], at: int, positions: Mapping[str, int]) -> bool:
    """Return whether a row with a header's word in it is a header, rather than data."""
    number, cells = top[at]
    words = filled(cells)
    above = [filled(cells) for _, cells in top[:at]]
    after_gap = at > 0 and number > top[at - 1][0] + 1
    if _holds_a_name(cells):
        below = {cell for _, cells in top[at + 1 :] for cell in filled(cells)}
        if len(words) == 1 or any(w in below for w in words if not _holds_a_name([w])):
            return False
    could_be_player = _holds_a_name(cells) or (
        len(positions) == 1 and any(_key(word) in NAMES_FURTHER_DOWN for word in words)
    )
    if could_be_player and not after_gap and any(len(row) >= len(words) for row in above):
        return False
    if len(positions) > 1:
        return True
    if len(words) == 1:  # in one column, only the wording tells a title from a name
        titles = all(re.search(r"[0-9:]| .* ", " ".join(row)) for row in above[1:])
        return titles or (after_gap and at <= 2)
    figures = [amount.value for word in words if (amount := amount_in(word))]
    if len(figures) > 1 and all(b == a + 1 for a, b in pairwise(figures)):
        return not _holds_a_name(cells)  # numbered weeks
    answers = _holds_a_name(cells) and any(word.casefold() in YES | NO for word in words)
    return not figures and not answers  # "Players, 18" is a fact above the table


def _holds_a_name(cells: Iterable[str]) -> bool:
    return any(_key(re.split(r"[(\[]", cell)[0]) in ALSO_NAMES for cell in cells)


def _note_header(table: HeadedGrid, left_out: LeftOut) -> None:
    for line in table.above:
        note_row(line, left_out)
    if len(table.positions) == 1 and _holds_a_name(table.header):
        header = quoted(", ".join(filled(table.header)))
        left_out.doubt(f"I took row {table.number}, {header}, for the header and not a player.")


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
    if sorted(map(_key, filled(cells))) == sorted(map(_key, filled(header))):
        return True
    reworded = len(positions) > 1 and not _holds_a_name(cells)
    return reworded and _positions(cells, synonyms).keys() == positions.keys()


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
