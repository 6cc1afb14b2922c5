"""The cells of an xlsx file as text, read row by row so that a far-away cell costs nothing."""

import io
import re
import zipfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from datetime import date, datetime, time
from decimal import Decimal
from itertools import islice
from typing import Any
from xml.parsers import expat

from bot.parsing.grids import Grid, Line
from bot.parsing.left_out import LeftOut
from bot.refusal import Refusal
from bot.words import quoted

MAX_UNPACKED = 20 * 2**20
MAX_ELEMENTS = 1_000_000
MAX_SHEETS = 20
MAX_COLUMNS = 100
MAX_ROWS = 50_000  # that a sheet stores, even empty ones
MAX_CELLS = 2**14  # in a row; Excel's own
LAST_ROW = 2**20  # Excel's own

_ROW = re.compile(rb"<(?:[^\s<>:]++:)?row[\s/>]")
_SHEET = re.compile(rb"<(?:[^\s<>:]++:)?sheetData[\s/>]")
_EMPTY_SHEET = b"<worksheet/>"


def unpacked_size(data: bytes) -> int:
    """Return the bytes that a workbook unpacks to, or 0 if it is none. Nothing is unpacked.

    A workbook that understates its size is refused when it is read.
    """
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(part.file_size for part in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return 0


def workbook_grids(name: str, data: bytes, left_out: LeftOut | None = None) -> list[Grid]:
    """Return a grid for each visible sheet, refusing a workbook that is too big or damaged.

    A sheet with too many rows or too long a row is refused only when its grid is read.
    """
    import openpyxl  # slow to load, and most commands never need it

    left_out = left_out or LeftOut()
    with _refusing_damage(name):
        oversized = _check_unpacked(name, data)
        if oversized:
            data = _emptied(data, oversized)
        book = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=True, keep_links=False
        )
    grids: list[Grid] = []
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible" and len(grids) < MAX_SHEETS:
            grids.append(Grid(_lines(name, sheet, oversized, left_out), name=sheet.title))
        else:
            left_out.add("sheets", sheet.title)
    return grids


@contextmanager
def _refusing_damage(name: str) -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise Refusal(
            f"{quoted(name)} is damaged or is not an xlsx workbook. Save it again as xlsx or CSV."
        ) from error


def _check_unpacked(name: str, data: bytes) -> dict[str, Refusal]:
    """Refuse a workbook that is too big. Return the refusal for each part that is, by its path."""
    too_big = Refusal(
        f"{quoted(name)} unpacks to more than I can read ({MAX_UNPACKED // 2**20} MB). "
        "Save just the sheet you need as CSV."
    )
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise too_big
        elements = sheets = 0
        oversized = {}
        for part in archive.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("no spreadsheet packs a part this way")
            content = _unpack(archive, part)
            xml = content.replace(b"\0", b"")
            if _SHEET.search(xml):
                sheets += 1
            if next(islice(_ROW.finditer(xml), MAX_ROWS, None), None):
                oversized[part.filename] = Refusal(
                    f"{quoted(name)} has a sheet of more than {MAX_ROWS:,} rows, counting empty "
                    "ones. Save just the rows you need as CSV."
                )
                continue
            elements += xml.count(b"<") - xml.count(b"</")
            # An XML entity can unpack a second time, and no spreadsheet writes one.
            if elements > MAX_ELEMENTS or b"<!ENTITY" in xml:
                raise too_big
            try:
                _check_row_lengths(name, content)
            except Refusal as too_long:
                oversized[part.filename] = too_long
    if oversized and len(oversized) >= sheets:  # nothing is left to open it for
        raise next(iter(oversized.values()))
    return oversized


def _emptied(data: bytes, paths: Collection[str]) -> bytes:
    """Return the workbook with these sheets emptied, since openpyxl scans each as it opens."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w") as new:
        for path in dict.fromkeys(old.namelist()):
            new.writestr(path, _EMPTY_SHEET if path in paths else old.read(path))
    return out.getvalue()


def _unpack(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    longer = copy(part)
    longer.file_size += 1  # zipfile stops at the stated size, which would hide an understatement
    with archive.open(longer) as packed:
        content = packed.read(longer.file_size)
    if len(content) > part.file_size:
        raise ValueError("a part is bigger than it says")
    return content


def _check_row_lengths(name: str, content: bytes) -> None:
    """Refuse a sheet with too long a row, before openpyxl builds it in memory."""
    rows = cells = 0

    def count(tag: str, _attributes: object) -> None:
        nonlocal rows, cells
        kind = tag.rpartition(":")[2]
        if kind == "row":
            rows, cells = rows + 1, 0
        elif kind == "c" and rows:
            cells += 1
        if cells > MAX_CELLS:
            raise Refusal(
                f"{quoted(name)} has a row of more than {MAX_CELLS:,} cells. "
                "Save just the columns you need as CSV."
            )

    parser = expat.ParserCreate()
    parser.StartElementHandler = count
    with suppress(expat.ExpatError):  # a picture, or damage that openpyxl will report
        parser.Parse(content, True)


def _lines(
    name: str, sheet: Any, oversized: dict[str, Refusal], left_out: LeftOut
) -> Iterator[Line]:
    with _refusing_damage(name):
        if refusal := oversized.get(sheet._worksheet_path):  # openpyxl has no public name for it
            raise refusal
        if (sheet.max_column or 0) > MAX_COLUMNS:
            left_out.doubt(f"I read only the first {MAX_COLUMNS} columns of {quoted(sheet.title)}.")
        previous = None
        for number, row in enumerate(sheet.iter_rows(1, LAST_ROW, 1, MAX_COLUMNS), 1):
            if row is previous:
                continue  # openpyxl fills a gap with one empty row, over and over
            previous = row
            filled = [at for at, cell in enumerate(row, 1) if cell.value is not None]
            used = row[: max(filled, default=0)]
            cells = ["" if cell.value is None else _text(cell) for cell in used]
            while cells and not cells[-1].strip():
                cells.pop()
            if cells:
                yield number, cells


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    percent = cell.number_format.endswith("%")
    exact = Decimal(f"{value:.15g}" if isinstance(value, float) else value)
    digits = f"{exact.scaleb(2) if percent else exact:f}"
    if percent:
        return f"{digits}%"
    if re.search(r"\.[0-9]{3}$", digits):
        return f"{digits}0"  # a fourth decimal keeps 1.234 from being taken for thousands
    return digits
