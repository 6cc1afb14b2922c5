"""The cells of an xlsx file as text, read row by row so that a far-away cell costs nothing."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from itertools import islice
from typing import Any
from xml.parsers import expat

from bot.parsing.grids import MAX_CELLS, Grid, Line, check_row
from bot.parsing.left_out import LeftOut
from bot.refusal import Refusal
from bot.words import quoted

MAX_UNPACKED = 20 * 2**20
MAX_ELEMENTS = 1_000_000
MAX_SHEETS = 20
MAX_COLUMNS = 100
MAX_ROWS = 50_000  # that a sheet stores, even empty ones
MAX_EXPANDED = 4_000_000  # characters in the cells that are read; many may share one text
MAX_FORMAT = 500  # characters in a number format; Excel's own limit is 255
XML_PER_BYTE = 10  # a workbook takes about this many bytes to say what a CSV file says in one
LAST_ROW = 2**20  # Excel's own

_ROW = re.compile(rb"<(?:[^\s<>:]++:)?row[\s/>]")
_SHEET = re.compile(rb"<(?:[^\s<>:]++:)?sheetData[\s/>]")


@dataclass
class _Survey:
    """What a workbook's XML holds, counted before openpyxl builds any of it in memory."""

    name: str
    shared_cells: int = 0  # cells that only point to their text
    longest_shared: int = 0
    _shared: int = 0
    _open_strings: int = 0
    _cells: int | None = None  # in the latest row

    def add(self, content: bytes) -> None:
        """Count one part, refusing it if it has too long a row."""
        self._cells, self._open_strings = None, 0
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._characters
        with suppress(expat.ExpatError):  # a picture, or damage that openpyxl will report
            parser.Parse(content, True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        kind = tag.rpartition(":")[2]
        self.shared_cells += attributes.get("t") == "s"
        if kind == "row":
            self._cells = 0
        elif kind == "c" and self._cells is not None:
            self._cells += 1
            if self._cells > MAX_CELLS:
                raise Refusal(
                    f"{quoted(self.name)} has a row of more than {MAX_CELLS:,} cells. "
                    "Save just the columns you need as CSV."
                )
        elif kind == "si":
            self._open_strings += 1
        elif len(attributes.get("formatCode", "")) > MAX_FORMAT:
            raise ValueError("no spreadsheet writes so long a number format")

    def _end(self, tag: str) -> None:
        if tag.rpartition(":")[2] == "si":
            self._open_strings -= 1
            self.longest_shared = max(self.longest_shared, self._shared)
            if not self._open_strings:
                self._shared = 0

    def _characters(self, text: str) -> None:
        if self._open_strings:
            self._shared += len(text)


@dataclass
class _Allowance:
    """The characters that a workbook's sheets may still expand to, between them."""

    name: str
    left: int = MAX_EXPANDED

    def spend(self, cells: Iterable[str]) -> None:
        self.left -= sum(map(len, cells))
        if self.left < 0:
            raise Refusal(
                f"The cells of {quoted(self.name)} hold more than {MAX_EXPANDED:,} characters. "
                "Save just the sheet you need as CSV."
            )


def expanded_size(data: bytes, enough: int) -> int:
    """Return the most text that a workbook may expand to, as bytes of CSV, or 0 if it is none.

    One that is plainly bigger than `enough` is not unpacked, so this suits the event loop.
    """
    survey = _Survey("")
    with suppress(Refusal), _refusing_damage(""):  # it is refused as quickly when it is read
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(part.file_size for part in archive.infolist()) // XML_PER_BYTE
        if size >= enough:
            return size
        _check_unpacked(data, survey)
        return size + survey.shared_cells * survey.longest_shared
    return 0


def workbook_grids(name: str, data: bytes, left_out: LeftOut | None = None) -> list[Grid]:
    """Return a grid for each visible sheet, refusing a workbook that is too big or damaged.

    A sheet with too many rows, too long a row or too long a cell is refused only when its grid
    is read.
    """
    left_out = left_out or LeftOut()
    with _refusing_damage(name):
        oversized = _check_unpacked(data, _Survey(name))
        reader = _opened(data)
        sheets = [
            (sheet, link.target)
            for sheet, link in reader.parser.find_sheets()
            if link.target in reader.valid_files and "chartsheet" not in link.Type
        ]
    if len({path for _, path in sheets}) < len(sheets):
        raise Refusal(
            f"{quoted(name)} lists one sheet more than once. Save it again as xlsx or CSV."
        )
    allowance = _Allowance(name)

    def lines(title: str, path: str) -> Iterator[Line]:
        if path in oversized:
            raise oversized[path]
        with _refusing_damage(name):
            yield from _lines(_sheet(reader, title, path), allowance, left_out)

    grids: list[Grid] = []
    for sheet, path in sheets:
        if sheet.state == "visible" and len(grids) < MAX_SHEETS:
            grids.append(Grid(lines(sheet.name, path), name=sheet.name))
        else:
            left_out.add("sheets", sheet.name)
    return grids


def _opened(data: bytes) -> Any:
    """Read what the sheets share. `load_workbook` would also scan every sheet and chart."""
    # Slow to load, and most commands never need it.
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.styles.stylesheet import apply_stylesheet

    reader: Any = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    apply_stylesheet(reader.archive, reader.wb)
    return reader


def _sheet(reader: Any, title: str, path: str) -> Any:
    from openpyxl.worksheet._read_only import ReadOnlyWorksheet

    return ReadOnlyWorksheet(reader.wb, title, path, reader.shared_strings)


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


def _check_unpacked(data: bytes, survey: _Survey) -> dict[str, Refusal]:
    """Refuse a workbook that is too big. Return the refusal for each part that is, by its path."""
    name = survey.name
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
                survey.add(content)
            except Refusal as too_long:
                oversized[part.filename] = too_long
    if oversized and len(oversized) >= sheets:  # nothing is left to open it for
        raise next(iter(oversized.values()))
    return oversized


def _unpack(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    longer = copy(part)
    longer.file_size += 1  # zipfile stops at the stated size, which would hide an understatement
    with archive.open(longer) as packed:
        content = packed.read(longer.file_size)
    if len(content) > part.file_size:
        raise ValueError("a part is bigger than it says")
    return content


def _lines(sheet: Any, allowance: _Allowance, left_out: LeftOut) -> Iterator[Line]:
    title = quoted(sheet.title)
    if (sheet.max_column or 0) > MAX_COLUMNS:
        left_out.doubt(f"I read only the first {MAX_COLUMNS} columns of {title}.")
    previous = None
    for number, row in enumerate(sheet.iter_rows(1, LAST_ROW, 1, MAX_COLUMNS), 1):
        if row is previous:
            continue  # openpyxl fills a gap with one empty row, over and over
        previous = row
        filled = [at for at, cell in enumerate(row, 1) if cell.value is not None]
        used = row[: max(filled, default=0)]
        cells = ["" if cell.value is None else _text(cell) for cell in used]
        check_row(cells, f"Row {number} of the sheet {title}")
        allowance.spend(cells)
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
