"""The cells of an xlsx file as text, read row by row so that a far-away cell costs nothing."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from bot.parsing.tables import Grid, Line
from bot.refusal import Refusal
from bot.words import quoted

MAX_UNPACKED = 20 * 2**20
MAX_ELEMENTS = 1_000_000
MAX_SHEETS = 20
MAX_COLUMNS = 100
LAST_ROW = 2**20  # Excel's own


def workbook_grids(name: str, data: bytes) -> Iterator[Grid]:
    import openpyxl  # slow to load, and most commands never need it

    with _refusing_damage(name):
        _check_unpacked(name, data)
        book = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=True, keep_links=False
        )
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    return (Grid(_lines(name, sheet)) for sheet in visible[:MAX_SHEETS])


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


def _check_unpacked(name: str, data: bytes) -> None:
    too_big = Refusal(
        f"{quoted(name)} unpacks to more than I can read ({MAX_UNPACKED // 2**20} MB). "
        "Save just the sheet you need as CSV."
    )
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise too_big
        elements = 0
        for part in archive.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("no spreadsheet packs a part this way")
            with archive.open(part) as packed:
                xml = packed.read(part.file_size).replace(b"\0", b"")
            elements += xml.count(b"<") - xml.count(b"</")
            # An XML entity can unpack a second time, and no spreadsheet writes one.
            if elements > MAX_ELEMENTS or b"<!ENTITY" in xml:
                raise too_big


def _lines(name: str, sheet: Any) -> Iterator[Line]:
    with _refusing_damage(name):
        previous = None
        for number, row in enumerate(sheet.iter_rows(1, LAST_ROW, 1, MAX_COLUMNS), 1):
            if row is previous:
                continue  # openpyxl fills a gap with one empty row, over and over
            previous = row
            cells = ["" if cell.value is None else _text(cell) for cell in row]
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
