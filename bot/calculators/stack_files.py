"""Stacks, and perhaps prizes, from a saved file.

It is a table with a column headed Chips or the like, or two plain columns of names and stacks, or
else whatever could have been typed. No review follows, so an empty row ends the players only where
what comes next is plainly something else.
"""

import re
from collections import Counter
from dataclasses import replace
from itertools import dropwhile

from bot.parsing.cells import BLANK
from bot.parsing.dates import date_in
from bot.parsing.finder import (
    Row,
    Table,
    cell_at,
    choose_sheet,
    find_table,
    is_total,
    named_columns,
)
from bot.parsing.grids import Line, cell_text, filled, is_one_long_line
from bot.parsing.ledgers import LEDGER_COLUMNS, is_ledger, open_sittings
from bot.parsing.left_out import LeftOut
from bot.parsing.lists import STACK_COLUMNS, Prizes, Stack, prizes_from, read_stacks, stacks_in
from bot.parsing.numbers import amount_in, check_marks, read_amount
from bot.parsing.questions import Answers
from bot.parsing.sheets import file_grids, file_text
from bot.parsing.tokens import MAX_ITEMS
from bot.parsing.units import in_chips
from bot.refusal import Refusal
from bot.words import quoted

_NUMBERED = re.compile(r"(?:table|game|week|round|event|day|level) #?[0-9]{1,3}:?", re.IGNORECASE)
_OTHER_MATTER = re.compile(
    r"(?:blinds?|(?:small|big) blind|antes|level|payouts?|prizes?|(?:prize ?)?pool|buy-?ins?"
    r"|date|notes?|costs?|1st(?: place)?|players(?: left)?|entries|chips in play"
    r"|(?:average|avg) stack):?",
    re.IGNORECASE,
)


def read_stack_file(
    name: str, data: bytes, left_out: LeftOut | None = None, big_blind: int | None = None
) -> tuple[list[Stack], Prizes | None]:
    """Read a file's stacks, and its prizes if it has a column of them.

    With a `big_blind`, stacks in big blinds become chips.
    """
    left_out = left_out or LeftOut()
    text = file_text(name, data)
    if not is_one_long_line(text or ""):
        table = _table(name, data, left_out)
        if rows := _headed_rows(name, table, left_out) or _names_and_stacks(table, left_out):
            return _stacks(rows, left_out, big_blind), _prizes(rows)
        lines = [*table.body, *table.below]
        if lines[1:] and lines[1][0] > lines[0][0] + 1 and _is_numbered_title(lines[0][1]):
            table.note(lines.pop(0), left_out)
            text = text and "\n".join(text.strip().splitlines()[1:])
        text = text or "\n".join("\t".join(filled(cells)) for _, cells in lines)
    if text and big_blind:
        text = in_chips(text, big_blind, left_out)
    return read_stacks(text or "", left_out=left_out), None


def _table(name: str, data: bytes, left_out: LeftOut) -> Table:
    grids, needed = file_grids(name, data, left_out), ["chips"]
    grid = choose_sheet(grids, STACK_COLUMNS, Answers(), needed, left_out)
    table = find_table(
        grid, STACK_COLUMNS, Answers(), needed, most=MAX_ITEMS, headless=True, past_gaps=True
    )
    end = _end_of_players(table)
    return replace(table, body=table.body[:end], below=table.body[end:])


def _end_of_players(table: Table) -> int:
    """Count the rows above the empty row, if any, that has only notes or other matter below it."""
    body, names = table.body, named_columns(table.header, STACK_COLUMNS).get("name")
    with_digits = [at for at, (_, cells) in enumerate(body) if re.search(r"\d", "".join(cells))]
    begun = False
    for at, (number, cells) in enumerate(body):
        words = filled(cells)
        if begun and words and number > body[at - 1][0] + 1 and not table.is_header(cells):
            label = words[0] if names is None else cell_at(cells, names) or words[0]
            labels = [label] if re.search(r"\d", "".join(words)) else words
            if at > with_digits[-1] or any(map(_OTHER_MATTER.fullmatch, labels)):
                return at
        begun = begun or (bool(words[1:]) and any(map(amount_in, words)))
    return len(body)


def _is_numbered_title(cells: list[str]) -> bool:
    """Say whether a row is such as `Game 12` or `Final, 14 March 2026`, and so has no stack."""
    text = " ".join(filled(cells))
    day = date_in(text) or date_in(" ".join(text.split()[-3:]))  # as in "table 14 March 2026"
    is_dated = re.search("[0-9]{4}", day) and not day.isdigit()
    return bool(is_dated or (_NUMBERED.fullmatch(text) and len(filled(cells)) == 1))


def _is_title(line: Line) -> bool:
    """Say whether a row above two plain columns is a title or a header, and no player."""
    words = filled(line[1])
    if words[1:]:
        return not re.search(r"[\d#/]", "".join(words)) and words[1].casefold() not in BLANK
    return not re.search(r"\d", "".join(words)) or _is_numbered_title(words)


def _without_dividers(table: Table, left_out: LeftOut) -> Table:
    """Leave out rows that only part the players, such as `Table 2` or a row of dashes."""
    body = []
    for line in table.body:
        text = "\t".join(filled(line[1]))
        if _NUMBERED.fullmatch(text) or not text.strip("-–—\t"):
            table.note(line, left_out)
        else:
            body.append(line)
    return replace(table, body=body)


def _headed_rows(name: str, table: Table, left_out: LeftOut) -> list[Row]:
    """Read the rows below the header, or return none if the file has no header."""
    header = table.header or (table.body[0][1] if table.body else [])
    ledger = is_ledger(header)
    positions = named_columns(header, {**STACK_COLUMNS, **(LEDGER_COLUMNS if ledger else {})})
    if "chips" not in positions:
        is_header = positions and filled(header)[1:] and not re.search("[0-9]", "".join(header))
        if table.header or is_header:
            raise Refusal(
                f"{quoted(name)} has no column called chips in its header, "
                f"{quoted(', '.join(filled(header)))}. Add or rename a column there.",
                "name,chips",
            )
        return []
    if not (rows := _without_dividers(table, left_out).rows(positions, left_out)):
        raise Refusal(f"{quoted(name)} has a header but no rows below it.")
    _check_cut_stacks(table, positions)
    return open_sittings(rows, left_out) if ledger else rows


def _stacks(rows: list[Row], left_out: LeftOut, big_blind: int | None) -> list[Stack]:
    if big_blind:
        rows = [
            Row(row.number, {**row.cells, "chips": in_chips(row["chips"], big_blind, left_out)})
            for row in rows
        ]
    stacks = stacks_in(rows, left_out=left_out)
    for row in [row for row in rows if row["chips"]][len(stacks) :]:  # a total, which was checked
        left_out.add("rows", ", ".join(filled(row.cells.values())), row.number)
    for player, times in Counter(stack.name for stack in stacks).most_common(1):
        if player and times > 1:
            left_out.doubt(f"{quoted(player)} has {times} rows, and each counts as a player.")
    return stacks


def _names_and_stacks(table: Table, left_out: LeftOut) -> list[Row]:
    """Read two plain columns, in which a name may hold any character, or else return no rows."""
    rows, lines = [], list(dropwhile(_is_title, _without_dividers(table, LeftOut()).body))
    for number, cells in lines:
        pair, last = filled(cells), number == lines[-1][0]
        if is_total(cells) and not last:
            continue
        if last and len(pair) == 1 and not cells[0].strip():
            pair.insert(0, "")  # a total with no label, which is checked
        if len(pair) != 2 or amount_in(pair[0]):
            return []
        if not amount_in(pair[1]) and pair[1].casefold() not in BLANK:
            return []
        by_comma = table.grid.separator == ","
        if by_comma and re.search(r"[\s:=$€£-][0-9]{1,3},[0-9]{3}$", ",".join(pair)):
            return []  # in "Al 5,500" the comma is no separator
        rows.append(Row(number, {"name": cell_text(pair[0]), "chips": pair[1]}))
    if len(rows) < 2:
        return []
    used = {row.number for row in rows}
    for line in (*table.body, *table.below):
        if line[0] not in used:
            table.note(line, left_out)
    return rows


def _check_cut_stacks(table: Table, positions: dict[str, int]) -> None:
    """Refuse `Al,12,500` where other rows leave the prize off: its comma may have cut a stack."""
    chips, prize = positions["chips"], positions.get("prize", 0)
    if table.grid.separator == "," and any(len(cells) <= prize for _, cells in table.body):
        for number, cells in table.body:
            if re.fullmatch("[0-9]{1,2},[0-9]{3}", both := ",".join(cells[chips : prize + 1])):
                raise Refusal(
                    f"In row {number}, {quoted(both)} could be one stack, or a stack and a "
                    "prize. Leave the comma out, or give every row a prize cell."
                )


def _prizes(rows: list[Row]) -> Prizes | None:
    amounts = [
        read_amount(row["prize"], f"row {row.number}")
        for row in rows
        if row["prize"].strip("-–— $€£").casefold() not in BLANK
    ]
    check_marks(amounts, "prizes")
    # A formula leaves 333.3333 in a cell that shows 333.33.
    paid = [replace(a, value=round(a.value, 2)) if a.value > 1 else a for a in amounts if a.value]
    return prizes_from(paid) if paid else None
