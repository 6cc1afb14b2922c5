"""The one reader for every file the bot takes: CSV, text or xlsx, as spreadsheets save them."""

import codecs
import re
from collections.abc import Sequence

import charset_normalizer

from bot.parsing.tables import Columns, Grid, Row, find_table, table_rows, text_grids
from bot.parsing.workbooks import workbook_grids
from bot.refusal import Refusal
from bot.words import listed, quoted

__all__ = [
    "MAX_BYTES",
    "Row",
    "check_size",
    "file_grids",
    "file_text",
    "read_sheet",
    "rows_in",
]

MAX_BYTES = 2 * 2**20

_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "cp949", "gb18030", "big5"]


def check_size(name: str, size: int) -> None:
    """Refuse a file that is too large. Call it with the attachment's size, before the download."""
    if size > MAX_BYTES:
        raise Refusal(f"{quoted(name)} is too large. The limit is {MAX_BYTES // 2**20} MB.")


def read_sheet(
    name: str, data: bytes, columns: Columns, required: Sequence[str], *, max_rows: int
) -> list[Row]:
    """Read the rows below a file's header.

    `columns` maps a column to its headers, the likeliest first.
    """
    grids = file_grids(name, data)
    rows = rows_in(name, grids, columns, required, max_rows=max_rows)
    if rows is None:
        nearest = find_table(grids, columns, ())
        missing = [c for c in required if not nearest or c not in nearest.positions]
        raise Refusal(
            f"{quoted(name)} has no column called {listed(missing or required, 'or')}. "
            "Name the columns in a row above the data.",
            ",".join(required),
        )
    return rows


def rows_in(
    name: str, grids: Sequence[Grid], columns: Columns, required: Sequence[str], *, max_rows: int
) -> list[Row] | None:
    """Read the rows below the header in a file's grids, or return None if they have no header."""
    table = find_table(grids, columns, required)
    if table is None:
        return None
    if rows := table_rows(table, columns, required, max_rows):
        return rows
    raise Refusal(f"{quoted(name)} has a header but no rows below it.")


def file_grids(name: str, data: bytes) -> list[Grid]:
    """Return a grid for each sheet of a workbook, or for each separator a text file could have."""
    text = file_text(name, data)
    return workbook_grids(name, data) if text is None else text_grids(text)


def file_text(name: str, data: bytes) -> str | None:
    """Return a file's text, or None for a workbook.

    The content decides, since files are often misnamed.
    """
    check_size(name, len(data))
    if data.startswith(b"PK\x03\x04"):
        return None
    text = _decoded(data).lstrip("\ufeff").rstrip("\0\x1a")
    text = re.sub(r"\x1b\[[0-9;]*m", "", text)  # a terminal's colours
    if text.startswith(("%PDF", "{\\rtf")) or re.search(r"[\x00-\x08\x0e-\x1f]", text):
        raise Refusal(f"{quoted(name)} is not a file I can read. Save it as CSV, text or xlsx.")
    if not text.strip():
        raise Refusal(f"{quoted(name)} is empty.")
    return text


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKED:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 4 > 4 * min(even, odd):
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        pass
    # Detection is a coin toss on a few accents, so it is asked only about whole foreign words.
    foreign = re.search(rb"[\x80-\xff]{4}", data)
    if guess := foreign and charset_normalizer.from_bytes(data, cp_isolation=_OTHER_SCRIPTS).best():
        return str(guess)
    old_mac = re.search(rb"[a-z][\x81\x87\x88\x8d-\x91\x9d\x9f]", data)
    return data.decode("mac-roman" if old_mac else "cp1252", "replace")
