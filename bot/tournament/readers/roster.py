"""Who is playing, as a sheet gives them."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import islice

from bot.parsing.blocks import listed_players, players_only
from bot.parsing.cells import BLANK, NAME_HEADERS, NO, PLACE_HEADERS, YES
from bot.parsing.grids import Grid, cell_text, is_one_long_line
from bot.parsing.ledgers import LEDGER_COLUMNS, is_ledger, one_row_each
from bot.parsing.left_out import LeftOut
from bot.parsing.names import read_names
from bot.parsing.numbers import amount_in
from bot.parsing.sheets import file_grids, file_text, no_header, no_rows, note_other_sheets
from bot.parsing.tables import Columns, HeadedGrid, Row, find_table, table_rows, too_many_rows
from bot.parsing.tokens import TOTAL
from bot.refusal import Refusal
from bot.words import quoted

MAX_ROWS = 2_000
MOST_WORDS = 8  # in a name; a longer line is a sentence

_COLUMNS = {
    "name": NAME_HEADERS,
    "first": ("first name", "given name", "forename", "vorname", "prénom"),
    "last": ("last name", "surname", "family name", "nachname"),
    "table": ("table", "table no", "table number", "table #", "tbl", "tisch", "mesa"),
    "seat": ("seat", "seat no", "seat number", "seat #", "chair", "sitz"),
    "status": ("status", "state", "in/out", "still in", "active", "playing"),
    "out": ("eliminated", "busted"),
    "place": PLACE_HEADERS,
    "chips": ("chips", "stack", "chip count", "chip stack", "stack size", "current chips"),
}
_POSITION = ("position", "pos")  # a seat where there is a table, and otherwise a place
_IN = {"in", "active", "playing", "alive", "seated", "registered", "still in", "entered"}
_IN |= {"confirmed", "paid", "checked in", "winner", "won"}
_OUT = {"out", "busted", "bust", "busted out", "eliminated", "knocked out", "ko", "inactive"}

_BULLET = re.compile(r"^(?:[-–—*+>] |[•·●▪◦‣] ?|#?[0-9]{1,3}(?:[.):](?![0-9])| -) ?|#[0-9]+ )")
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
    chips: str = ""  # as written: a count that cannot be read does not keep a player out

    @property
    def key(self) -> str:
        """Return what tells it from other rows, and from names that share its row."""
        return f"{self.number} {self.name}"


@dataclass(frozen=True)
class Roster:
    """A sheet of players: the rows that were read, and those that could not be."""

    rows: list[RosterRow]
    unusable: list[tuple[int, str]]  # the row's number, and why


def read_roster(name: str, data: bytes, left_out: LeftOut | None = None) -> Roster:
    """Read a file of players, with named columns or as a bare list of names."""
    left_out = left_out or LeftOut()
    if is_one_long_line(text := file_text(name, data) or ""):
        rows = [Row(1, {"name": cell_text(each)}) for each in read_names(text, left_out=left_out)]
    else:
        grids = file_grids(name, data, left_out)
        rows = _headed_rows(name, grids, left_out) or _bare_list(name, data, grids, left_out)
    roster = Roster([], [])
    for row in rows:
        try:
            roster.rows.append(_entrant(row))
        except Refusal as why:
            roster.unusable.append((row.number, str(why)))
    named_in_full = [row for row in rows if row["name"] and row["first"] and row["last"]]
    if any(row["first"] not in row["name"] for row in named_in_full):
        left_out.doubt("Where a row has a player's name, I left out their first and last names.")
    return roster


def _headed_rows(name: str, grids: list[Grid], left_out: LeftOut) -> list[Row]:
    """Read the players below a header, or return none if the file has no header."""
    for required in (["name"], ["first"]):
        if table := find_table(grids, _COLUMNS, required):
            break
    else:
        return []
    columns = _columns_for(table)
    table = find_table(grids, columns, required) or table
    note_other_sheets(grids, table.sheet, left_out)
    rows = table_rows(players_only(table, left_out), columns, required, MAX_ROWS, left_out)
    if not rows:
        raise no_rows(name, table.sheet)
    return one_row_each(rows, left_out) if is_ledger(table.header) else rows


def _columns_for(table: HeadedGrid) -> Columns:
    """Return the columns to read, where one's meaning depends on the others."""
    columns: dict[str, tuple[str, ...]] = dict(_COLUMNS)
    found = table.positions.keys()
    if "table" in found and "seat" not in found:
        columns["seat"] += _POSITION
        columns["place"] = tuple(header for header in PLACE_HEADERS if header not in _POSITION)
    if is_ledger(table.header):
        columns.update(LEDGER_COLUMNS)
        del columns["chips"]  # a ledger's stacks are another game's money
    return columns


def _bare_list(name: str, data: bytes, grids: list[Grid], left_out: LeftOut) -> list[Row]:
    """Read a file with no header: one name a row, or all of them on one."""
    text = file_text(name, data)
    lines = []
    for grid in grids:
        if lines := list(islice(listed_players(grid.lines, left_out), MAX_ROWS + 1)):
            note_other_sheets(grids, grid.name, left_out)
            break
    if len(lines) > MAX_ROWS:
        raise too_many_rows(MAX_ROWS)
    if text is not None and len(lines) == 1:
        number, cells = lines[0]
        names = read_names("\t".join(cells), left_out=left_out)
        return [Row(number, {"name": cell_text(each)}) for each in names]
    rows = []
    for number, filled in lines:
        if text is not None and len(filled) == 1 and f'"{filled[0]}"' not in text:
            filled = [cell for cell in re.split("[,;]", filled[0]) if cell.strip()]
        if len(filled) == 2 and filled[0].rstrip(".").isdigit():
            filled = filled[1:]
        if len(filled) > 1 and find_table(grids, _COLUMNS, ()):
            raise no_header(name, grids, _COLUMNS, ["name"])
        if len(filled) > 1 or any(len(cell.split()) > MOST_WORDS for cell in filled):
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
    table, seat = _count(row, "table"), _count(row, "seat")
    chips = "" if _word(row["chips"]) in BLANK else row["chips"]
    return RosterRow(row.number, name, table, seat, _is_out(row, place), place, chips)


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
