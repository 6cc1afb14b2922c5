"""Who is playing: typed names, or a sheet of them."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import islice

from bot.parsing.cells import BLANK, NAME_HEADERS, NO, PLACE_HEADERS, YES
from bot.parsing.items import TOTAL
from bot.parsing.numbers import amount_in
from bot.parsing.sheets import file_grids, file_text, rows_in
from bot.parsing.tables import Grid, Row, cell_text, checked, too_many_rows
from bot.parsing.tokens import check_length
from bot.refusal import Refusal
from bot.words import quoted

MAX_ROWS = 2_000

_COLUMNS = {
    "name": NAME_HEADERS,
    "first": ("first name", "given name", "forename", "vorname", "prénom"),
    "last": ("last name", "surname", "family name", "nachname"),
    "table": ("table", "table no", "table number", "table #", "tbl", "tisch", "mesa"),
    "seat": ("seat", "seat no", "seat number", "seat #", "chair", "sitz"),
    "status": ("status", "state", "in/out", "still in", "active", "playing"),
    "out": ("eliminated", "busted"),
    "place": PLACE_HEADERS,
}
_IN = {"in", "active", "playing", "alive", "seated", "registered", "still in", "entered"}
_IN |= {"confirmed", "paid", "checked in", "winner", "won"}
_OUT = {"out", "busted", "bust", "busted out", "eliminated", "knocked out", "ko", "inactive"}

# The comma in a label such as "Al (guest, 3 nights)" divides nothing.
_BETWEEN_NAMES = re.compile(r"[;，、]|,(?! [0-9]+ nights?\))")
_MENTION = re.compile(r"(<@[!&]?[0-9]+>)")
_BULLET = re.compile(r"^(?:[-–—*+>] |[•·●▪◦‣] ?|#?[0-9]{1,3}(?:[.):](?![0-9])| -) ?|#[0-9]+ )")
_INLINE_BULLET = re.compile(r" (?=[0-9]{1,3}[.)] ?[^\W0-9]|[0-9]{1,3}[.)] |[•·●▪◦‣])")
_TOTALS = re.compile(rf"(?:{TOTAL})(?: players| entries)?[: ]*(?:[0-9]+(?: players)?)?", re.I)


@dataclass(frozen=True)
class RosterRow:
    """One player as a sheet gives them. `number` is the row's number."""

    number: int
    name: str
    table: int | None = None
    seat: int | None = None
    out: bool = False
    place: int | None = None


@dataclass(frozen=True)
class Roster:
    """A sheet of players: the rows that were read, and those that could not be."""

    rows: list[RosterRow]
    unusable: list[tuple[int, str]]  # the row's number, and why


def read_names(text: str) -> list[str]:
    """Read names between commas, semicolons or line ends. A mention needs nothing around it."""
    check_length(text, "players")
    names = []
    for line in text.splitlines():
        line = " ".join(line.replace("\t", ",").split())
        if bullet := _BULLET.match(line):  # a list whose line ends became spaces
            line = _INLINE_BULLET.sub(",", line)
            if bullet[0][0] in "-–—*":
                line = line.replace(f" {bullet[0]}", ",")
        pieces = _BETWEEN_NAMES.split(_MENTION.sub(r",\1,", line))
        if len(pieces) > 1:  # Al, Bea and Cy
            pieces[-1:] = re.split(r"(?:^| )(?:and|&) ", pieces[-1], maxsplit=1)
        names += [_BULLET.sub("", piece.strip() + " ").strip() for piece in pieces]
    names = [name for name in names if name not in ("", "and", "&")]
    if not names:
        raise Refusal("I need at least one name.", "Al, Bea, Cy")
    return names


def read_roster(name: str, data: bytes) -> Roster:
    """Read a file of players, with named columns or as a bare list of names."""
    grids = file_grids(name, data)
    rows = (
        rows_in(name, grids, _COLUMNS, ["name"], max_rows=MAX_ROWS)
        or rows_in(name, grids, _COLUMNS, ["first"], max_rows=MAX_ROWS)
        or _bare_list(name, data, grids)
    )
    roster = Roster([], [])
    for row in rows:
        try:
            roster.rows.append(_entrant(row))
        except Refusal as why:
            roster.unusable.append((row.number, str(why)))
    return roster


def _bare_list(name: str, data: bytes, grids: list[Grid]) -> list[Row]:
    """Read a file with no header: one name a row, or all of them on one."""
    text = file_text(name, data)
    tops = [list(islice(checked(grid.lines), MAX_ROWS + 1)) for grid in grids]
    lines = next((lines for lines in tops if lines), [])
    if len(lines) > MAX_ROWS:
        raise too_many_rows(MAX_ROWS)
    if text is not None and len(lines) == 1:
        return [Row(lines[0][0], {"name": cell_text(each)}) for each in read_names(text)]
    rows = []
    for number, cells in lines:
        filled = [cell for cell in map(cell_text, cells) if cell]
        if text is not None and len(filled) == 1 and f'"{filled[0]}"' not in text:
            filled = [cell for cell in re.split("[,;]", filled[0]) if cell.strip()]
        if len(filled) == 2 and filled[0].rstrip(".").isdigit():
            filled = filled[1:]
        if len(filled) > 1:
            raise Refusal(
                f"Row {number}, {quoted(', '.join(filled))}, holds more than a name. "
                "Name the columns in a row above the data.",
                "player,table,seat",
            )
        rows += [Row(number, {"name": _BULLET.sub("", cell.strip())}) for cell in filled]
    if not rows:
        raise Refusal(f"{quoted(name)} has no names in it.")
    return rows


def _entrant(row: Row) -> RosterRow:
    if row["first"] and (row["last"] or not row["name"]):
        name = row["name"] or f"{row['first']} {row['last']}"
    elif "first" in row.cells and "last" not in row.cells:
        name = row["name"] if row["first"] in row["name"] else f"{row['first']} {row['name']}"
    else:
        name = row["name"] if row["last"] in row["name"] else f"{row['name']} {row['last']}"
    name = " ".join(name.split())
    if not name:
        raise Refusal("it has no name")
    if _TOTALS.fullmatch(name) and not (row["status"] or row["seat"]):
        raise Refusal(f"{quoted(name)} looks like a total, not a player")
    place = _count(row, "place")
    return RosterRow(
        row.number, name, _count(row, "table"), _count(row, "seat"), _is_out(row, place), place
    )


def _is_out(row: Row, place: int | None) -> bool:
    status, busted = _word(row["status"]), _word(row["out"])
    if status in _OUT | NO or (not status and busted in YES | _OUT):
        return True
    if status in _IN | YES or (not status and busted in NO | _IN):
        return False
    if status.strip("-–") or busted.strip("-–"):
        raise Refusal(f"the status {quoted(row['status'] or row['out'])} is neither in nor out")
    return place is not None and place > 1


def _word(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).casefold().rstrip(".!")


def _count(row: Row, column: str) -> int | None:
    """Read a whole number written as `3`, `3.0`, `3rd`, `#3`, `T3` or `Table 3`."""
    cell = _word(row[column])
    if cell in BLANK:
        return None
    amount = amount_in(re.sub(rf"(?i)^(?:{column}|[st])? ?#?|(?:st|nd|rd|th|\.)$", "", cell))
    if not amount or amount.unit or not 1 <= amount.value <= MAX_ROWS or amount.value % 1:
        raise Refusal(f"{quoted(row[column])} is not a {column} number")
    return int(amount.value)
