"""The one reader for every file the bot takes: CSV, text or xlsx, as spreadsheets save them."""

import re
from collections.abc import Sequence

from bot.decoding import decoded
from bot.parsing.grids import Grid, filled, text_grids
from bot.parsing.left_out import LeftOut
from bot.parsing.tables import HEADER_WITHIN, Columns, Row, find_table, table_rows
from bot.parsing.workbooks import workbook_grids
from bot.refusal import Refusal
from bot.words import listed, quoted

__all__ = [
    "MAX_BYTES",
    "Row",
    "check_size",
    "file_grids",
    "file_text",
    "no_header",
    "no_rows",
    "note_other_sheets",
    "read_sheet",
    "rows_in",
]

MAX_BYTES = 2 * 2**20

_FAR_DOWN = 500  # rows searched for a misplaced header, to say where it is
# Names such as "[ABC] Al", "{Bea}" and "<@123>" start none of these.
_NOT_LISTS = {
    "a program's own data": re.compile(
        r"""(?:\[\s*+)?\{\s*+(?:"[^"\n]*+"|'[^'\n]*+'|\w++)\s*+:|\[\s*+["\[]|[\[{]\s*+[\]}]?$"""
        r"|\[[ \t]*+[\r\n]|new \w++\("
    ),
    "a web page or XML": re.compile(
        r"<[!?][a-z-]|<(?:html|head|body|meta|style|table|div|[uo]l|p)\b|<[a-z][^<>]*+>\s*+<[a-z]",
        re.IGNORECASE,
    ),
}


def check_size(name: str, size: int) -> None:
    """Refuse a file that is too large. Call it with the attachment's size, before the download."""
    if size > MAX_BYTES:
        raise Refusal(f"{quoted(name)} is too large. The limit is {MAX_BYTES // 2**20} MB.")


def read_sheet(
    name: str,
    data: bytes,
    columns: Columns,
    required: Sequence[str],
    *,
    max_rows: int,
    left_out: LeftOut | None = None,
) -> list[Row]:
    """Read the rows below a file's header.

    `columns` maps a column to its headers, the likeliest first.
    """
    grids = file_grids(name, data, left_out)
    rows = rows_in(name, grids, columns, required, max_rows=max_rows, left_out=left_out)
    if rows is None:
        raise no_header(name, grids, columns, required)
    return rows


def rows_in(
    name: str,
    grids: Sequence[Grid],
    columns: Columns,
    required: Sequence[str],
    *,
    max_rows: int,
    left_out: LeftOut | None = None,
) -> list[Row] | None:
    """Read the rows below the header in a file's grids, or return None if they have no header."""
    table = find_table(grids, columns, required)
    if table is None:
        return None
    if left_out:
        note_other_sheets(grids, table.sheet, left_out)
    if rows := table_rows(table, columns, required, max_rows, left_out):
        return rows
    raise no_rows(name, table.sheet)


def no_rows(name: str, sheet: str) -> Refusal:
    """Return the refusal for a header with nothing below it."""
    where = f" on the sheet {quoted(sheet)}" if sheet else ""
    return Refusal(f"{quoted(name)} has a header{where} but no rows below it.")


def no_header(
    name: str, grids: Sequence[Grid], columns: Columns, required: Sequence[str]
) -> Refusal:
    """Return the refusal that says why no header with the `required` columns was found."""
    example = ",".join(required)
    if far := find_table(grids, columns, required, _FAR_DOWN):
        return Refusal(
            f"The header of {quoted(name)} is in row {far.number}, and I look in the first "
            f"{HEADER_WITHIN} rows. Remove the rows above it."
        )
    found = [table for grid in grids if (table := find_table([grid], columns, ()))]
    if not found:
        return Refusal(
            f"{quoted(name)} has no column called {listed(required, 'or')}. "
            "Name the columns in a row above the data.",
            example,
        )
    nearest = max(found, key=lambda t: (len(t.positions.keys() & required), len(t.positions)))
    missing = [column for column in required if column not in nearest.positions]
    header = quoted(", ".join(filled(nearest.header)))
    return Refusal(
        f"{quoted(name)} has no column called {listed(missing or required, 'or')} in its header, "
        f"row {nearest.number}: {header}. Add or rename a column there.",
        example,
    )


def note_other_sheets(grids: Sequence[Grid], used: str, left_out: LeftOut) -> None:
    """Note every sheet that holds anything, but for the one that was used."""
    for grid in grids:
        if grid.name != used and not _is_empty(grid):
            left_out.add("sheets", grid.name)


def _is_empty(grid: Grid) -> bool:
    try:
        return next(grid.lines, None) is None
    except Refusal:  # too big or damaged, which matters only in a sheet that is used
        return False


def file_grids(name: str, data: bytes, left_out: LeftOut | None = None) -> list[Grid]:
    """Return a grid for each sheet of a workbook, or for each separator a text file could have.

    Sheets that get no grid, such as hidden ones, are noted in `left_out`.
    """
    text = file_text(name, data)
    return workbook_grids(name, data, left_out) if text is None else text_grids(text)


def file_text(name: str, data: bytes) -> str | None:
    """Return a file's text, or None for a workbook.

    The content decides, since files are often misnamed.
    """
    check_size(name, len(data))
    if data.startswith(b"PK\x03\x04"):
        return None
    text = decoded(data).lstrip("\ufeff").rstrip("\0\x1a")
    text = re.sub(r"\x1b\[[0-9;]*m", "", text)  # a terminal's colours
    if text.startswith(("%PDF", "{\\rtf")) or re.search(r"[\x00-\x08\x0e-\x1f]", text):
        raise Refusal(f"{quoted(name)} is not a file I can read. Save it as CSV, text or xlsx.")
    if not text.strip():
        raise Refusal(f"{quoted(name)} is empty.")
    for kind, start in _NOT_LISTS.items():
        if start.match(text.strip()):
            raise Refusal(
                f"{quoted(name)} is {kind}, not a list or a sheet. Export it as CSV, text or xlsx."
            )
    return text
