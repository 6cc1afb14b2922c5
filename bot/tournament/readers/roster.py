"""Who is playing, as a sheet gives them.

A file of one line is a typed list. Any other is a table. If no heading says where the names are,
they are in the first column that holds words.
"""

import re
import unicodedata
from dataclasses import dataclass

from bot.parsing.cells import BLANK, NAME_HEADERS, NO, PLACE_HEADERS, YES
from bot.parsing.finder import (
    Columns,
    Row,
    Table,
    choose_sheet,
    find_table,
    has_header,
    named_columns,
    without_dropped,
)
from bot.parsing.grids import cell_text
from bot.parsing.ledgers import LEDGER_COLUMNS, is_ledger, one_row_each
from bot.parsing.left_out import LeftOut
from bot.parsing.names import read_names
from bot.parsing.numbers import amount_in
from bot.parsing.questions import Answers
from bot.parsing.sheets import file_grids, file_text
from bot.parsing.tokens import MAX_TEXT
from bot.refusal import Refusal
from bot.words import quoted

MAX_ROWS = 2_000

_COLUMNS = {
    "name": tuple(header for header in NAME_HEADERS if header != "nick"),  # more often a player
    "first": ("first name", "given name", "forename", "vorname", "prénom"),
    "last": ("last name", "surname", "family name", "nachname"),
    "table": ("table", "table no", "table number", "table #", "tbl", "tisch", "mesa"),
    "seat": ("seat", "seat no", "seat number", "seat #", "chair", "sitz"),
    "status": ("status", "state", "in/out", "still in", "active", "playing"),
    "out": ("eliminated", "busted"),
    "place": PLACE_HEADERS,
    "chips": ("chips", "stack", "chip count", "chip stack", "stack size", "current chips"),
}
_OFFERED = ("name", "table", "seat", "status", "place", "chips")
_POSITION = ("position", "pos")  # a seat where there is a table, and otherwise a place
_IN = {"in", "active", "playing", "alive", "seated", "registered", "still in", "entered"}
_IN |= {"confirmed", "paid", "checked in", "winner", "won"}
_OUT = {"out", "busted", "bust", "busted out", "eliminated", "knocked out", "ko", "inactive"}

_BULLET = re.compile(r"^(?:[-–—*+>] |[•·●▪◦‣] ?|#?[0-9]{1,3}(?:[.):](?![0-9])| -) ?|#[0-9]+ )")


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


@dataclass(frozen=True)
class Roster:
    """A sheet of players: the rows that were read, and those that could not be."""

    rows: list[RosterRow]
    unusable: list[tuple[int, str]]  # the row's number, and why


def read_roster(
    name: str, data: bytes, left_out: LeftOut | None = None, answers: Answers | None = None
) -> Roster:
    """Read a file of players, with named columns or as a bare list of names."""
    left_out, answers = left_out or LeftOut(), answers or Answers()
    text = (file_text(name, data) or "").strip()
    if len(text.splitlines()) == 1 and len(text) <= MAX_TEXT and not _is_header(text):
        names = [cell_text(each) for each in read_names(text, left_out=left_out)]
        dropped = answers.dropped({each: each for each in names})
        rows = [Row(1, {"name": each}) for each in names if each not in dropped]
    else:
        rows = _table_rows(name, data, left_out, answers)
    if not rows:
        raise Refusal(f"I found no names in {quoted(name)}.")
    roster = Roster([], [])
    for row in rows:
        try:
            roster.rows.append(_entrant(row))
        except Refusal as why:
            roster.unusable.append((row.number, str(why)))
    return roster


def _is_header(line: str) -> bool:
    found = named_columns(re.split(r"[,;\t]", line), _COLUMNS)
    return "name" in found and len(found) > 1


def _table_rows(name: str, data: bytes, left_out: LeftOut, answers: Answers) -> list[Row]:
    grid = choose_sheet(file_grids(name, data, left_out), _COLUMNS, answers, ["name"], left_out)
    bare = not has_header(grid, _COLUMNS, ["name"])
    table = find_table(
        grid, _COLUMNS, answers, ["name", "first"], most=MAX_ROWS, headless=True, past_gaps=bare
    )
    if not table.body:
        return []
    [table] = without_dropped([table], answers)
    columns = _columns_for(table)
    words = [at for at, cell in table.samples.items() if re.search(r"[^\W\d]|<@", cell)]
    needed = [] if "first" in named_columns(table.header, columns) else ["name"]
    guesses = dict.fromkeys(needed, min(words, default=0))
    positions = table.columns(columns, answers, needed, guesses=guesses, offered=_OFFERED)
    rows = table.rows(positions, left_out)
    if not table.header:
        rows = [Row(x.number, {**x.cells, "name": _BULLET.sub("", x["name"])}) for x in rows]
    return one_row_each(rows, left_out) if is_ledger(table.header) else rows


def _columns_for(table: Table) -> Columns:
    """Return the columns to read, where one's meaning depends on the others."""
    columns: dict[str, tuple[str, ...]] = dict(_COLUMNS)
    found = named_columns(table.header, columns)
    if "table" in found and "seat" not in found:
        columns["seat"] += _POSITION
        columns["place"] = tuple(header for header in PLACE_HEADERS if header not in _POSITION)
    if is_ledger(table.header):
        columns.update(LEDGER_COLUMNS)
        del columns["chips"]  # a ledger's stacks are another game's money
    return columns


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
