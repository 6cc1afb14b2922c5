"""CSV files that open cleanly in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from bot.reports.report import File

Cell = str | int | float | Decimal | None

# A leading apostrophe keeps a spreadsheet from running text as a formula. Text that already has
# apostrophes there gets one more, so that the reader can always take exactly one off.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
# A spreadsheet that splits on semicolons or tabs starts a new cell in mid-text, quoted or not.
_INNER_FORMULA = re.compile(r"""(?<=[;\t\r\n])(?=['" ]*[=+\-@])""")


def csv_file(name: str, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> File:
    """Build a CSV file, guarding text that a spreadsheet would run as a formula.

    Pass numbers as numbers: only text is guarded. The byte-order mark is for Excel.
    """
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(header)
    writer.writerows([_guarded(cell) for cell in row] for row in rows)
    text = out.getvalue()
    return File(name, text.encode("utf-8" if text.isascii() else "utf-8-sig"))


def money_cell(cents: int | None) -> Decimal | None:
    """Return cents as an amount for a cell, with decimals only if it is not whole."""
    if cents is None:
        return None
    return Decimal(cents).scaleb(-2) if cents % 100 else Decimal(cents // 100)


def number_cell(value: float) -> float:
    """Return a number for a cell, so that a whole one is written without its ".0"."""
    return value if value % 1 else int(value)


def _guarded(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    text = _INNER_FORMULA.sub("'", cell)
    return f"'{text}" if _FORMULA.match(cell) else text
