"""Stacks, and perhaps prizes, from a saved file."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from bot.parsing.blocks import listed_players, players_only
from bot.parsing.cells import BLANK
from bot.parsing.grids import Grid, Line, filled, is_one_long_line
from bot.parsing.ledgers import LEDGER_COLUMNS, is_ledger, open_sittings
from bot.parsing.left_out import LeftOut
from bot.parsing.lists import STACK_COLUMNS, Prizes, Stack, prizes_from, read_stacks, stacks_in
from bot.parsing.numbers import amount_in, check_marks, read_amount
from bot.parsing.sheets import file_grids, file_text, no_header, no_rows, note_other_sheets
from bot.parsing.tables import Columns, HeadedGrid, Row, find_table, table_rows, too_many_rows
from bot.parsing.tokens import MAX_ITEMS
from bot.parsing.units import in_chips
from bot.refusal import Refusal
from bot.words import quoted


def read_stack_file(
    name: str, data: bytes, left_out: LeftOut | None = None, big_blind: int | None = None
) -> tuple[list[Stack], Prizes | None]:
    """Read a file's stacks, and its prizes if it has a column of them.

    With a `big_blind`, stacks in big blinds become chips.
    """
    left_out = left_out or LeftOut()
    if is_one_long_line(file_text(name, data) or ""):
        return _bare_list(name, data, [], [], left_out, big_blind), None
    grids = file_grids(name, data, left_out)
    table = find_table(grids, STACK_COLUMNS, ["chips"]) or find_table(
        grids, STACK_COLUMNS, ["name"]
    )
    if not table or len(filled(table.header)) == 1:
        sheets = [grid for grid in grids if not table or grid.name == table.sheet]
        return _bare_list(name, data, sheets, grids, left_out, big_blind), None

    columns = _columns_for(table)
    table = find_table(grids, columns, ["chips"])
    if not table:
        raise no_header(name, grids, STACK_COLUMNS, ["chips"])
    note_other_sheets(grids, table.sheet, left_out)
    rows = table_rows(players_only(table, left_out), columns, ["chips"], MAX_ITEMS, left_out)
    if not rows:
        raise no_rows(name, table.sheet)
    _check_cut_stacks(rows, table.separator)
    if is_ledger(table.header):
        rows = open_sittings(rows, left_out)
    return _stacks(rows, left_out, big_blind), _prizes(rows)


def _columns_for(table: HeadedGrid) -> Columns:
    """Return the columns to read. A lone header such as "Chips left" is the stacks'."""
    columns: dict[str, Sequence[str]] = dict(STACK_COLUMNS)
    likely = [cell for cell in table.header if re.search(r"(?i)\b(?:chips?|stacks?)\b", cell)]
    if "chips" not in table.positions and len(likely) == 1 and "start" not in likely[0].lower():
        columns["chips"] = likely
    elif "chips" not in table.positions and len(filled(table.header)) == 2:
        columns["chips"] = ("amount", "total", "balance", "value")
    if is_ledger(table.header):
        columns.update(LEDGER_COLUMNS)
    return columns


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


def _bare_list(
    name: str,
    data: bytes,
    candidates: list[Grid],
    grids: list[Grid],
    left_out: LeftOut,
    big_blind: int | None,
) -> list[Stack]:
    """Read two plain columns, or else whatever could have been typed."""
    text = file_text(name, data)
    for grid in candidates:
        lines = _players(grid, LeftOut())  # nothing is noted until the separator proves right
        if lines:
            note_other_sheets(grids, grid.name, left_out)
        if _names_and_stacks(lines):
            return _stacks(_names_and_stacks(_players(grid, left_out)), left_out, big_blind)
        _check_stray_stack(lines)
        if grid.separator == "," and name.lower().endswith(".csv"):
            _check_two_columns(lines)
        if text is None and lines:
            text = "\n".join("\t".join(cells) for _, cells in _players(grid, left_out))
            break
    if text and big_blind:
        text = in_chips(text, big_blind, left_out)
    return read_stacks(text or "", left_out=left_out)


def _players(grid: Grid, left_out: LeftOut) -> list[Line]:
    lines = list(islice(listed_players(grid.lines, left_out), MAX_ITEMS + 1))
    if len(lines) > MAX_ITEMS:
        raise too_many_rows(MAX_ITEMS)
    return lines


def _names_and_stacks(lines: list[tuple[int, list[str]]]) -> list[Row]:
    """Read two plain columns with no header, in which a name may hold any character.

    Return no rows if the lines are anything else.
    """
    if len(lines) > 1 and all(len(cells) == 2 for _, cells in lines):
        for order in (("name", "chips"), ("chips", "name")):
            rows = [Row(n, dict(zip(order, cells, strict=True))) for n, cells in lines]
            # In "Al 5,500" the comma is no separator.
            if all(amount_in(row["chips"]) for row in rows) and not any(
                re.search(r"(?:^|[\s:=$€£-])[0-9]{1,3}$", row["name"])
                and re.match("[0-9]{3}(?![0-9])", row["chips"])
                for row in rows
            ):
                return [] if any(amount_in(row["name"]) for row in rows) else rows
    return []


def _check_stray_stack(lines: list[Line]) -> None:
    """Name the one cell that is no number in two columns of names and stacks."""
    if len(lines) < 3 or any(len(cells) != 2 or amount_in(cells[0]) for _, cells in lines):
        return
    strays = [(number, cells[1]) for number, cells in lines if not amount_in(cells[1])]
    if len(strays) == 1:
        number, cell = strays[0]
        if number != lines[0][0] or re.search("[0-9#]", cell):  # or it may be a header
            read_amount(cell, f"row {number}")


def _check_two_columns(lines: list[tuple[int, list[str]]]) -> None:
    for number, cells in lines:
        if len(cells) == 3 and re.fullmatch(r"\D+,[0-9]{1,3},[1-9][0-9]{2}", ",".join(cells)):
            raise Refusal(
                f"Row {number}, {quoted(','.join(cells))}, could hold one number or two. "
                "Name the columns in a row above the data.",
                "name,chips,prize",
            )


def _check_cut_stacks(rows: list[Row], separator: str) -> None:
    """Refuse a row that could hold one stack, or a stack and a prize.

    Where rows leave the prize off, `Al,12,500` may be a stack that its comma cut in two.
    """
    if separator == "," and any("prize" not in row.cells for row in rows):
        for row in rows:
            if re.fullmatch("[0-9]{1,2},[0-9]{3}", both := f"{row['chips']},{row['prize']}"):
                raise Refusal(
                    f"In row {row.number}, {quoted(both)} could be one stack, or a stack and a "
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
