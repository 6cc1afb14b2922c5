"""The one reader for every file the bot takes: CSV, text or xlsx, as spreadsheets save them."""

import re

from bot.decoding import decoded
from bot.parsing.grids import Grid, text_grids
from bot.parsing.left_out import LeftOut
from bot.parsing.workbooks import workbook_grids
from bot.refusal import Refusal
from bot.words import quoted

MAX_BYTES = 2 * 2**20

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
