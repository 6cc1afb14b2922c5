"""Stacks, and perhaps prizes, from a saved file."""

import re
from dataclasses import replace
from itertools import islice

from bot.parsing.items import MAX_ITEMS
from bot.parsing.lists import STACK_COLUMNS, Prizes, Stack, prizes_from, read_stacks, stacks_in
from bot.parsing.numbers import amount_in, check_marks, read_amount
from bot.parsing.sheets import file_grids, file_text
from bot.parsing.tables import (
    Grid,
    Row,
    cell_text,
    checked,
    find_table,
    table_rows,
    too_many_rows,
)
from bot.refusal import Refusal
from bot.words import quoted


def read_stack_file(name: str, data: bytes) -> tuple[list[Stack], Prizes | None]:
    """Read a file's stacks, and its prizes if it has a column of them."""
    grids = file_grids(name, data)
    table = find_table(grids, STACK_COLUMNS, ["chips"])
    if table and len(table.header) > 1:
        rows = table_rows(table, STACK_COLUMNS, ["chips"], MAX_ITEMS)
        _check_cut_stacks(rows, table.separator)
        return stacks_in(rows), _prizes(rows)

    text = file_text(name, data)
    for grid in grids:
        lines = _filled_cells(grid)
        if rows := _names_and_stacks(lines):
            return stacks_in(rows), None
        if grid.separator == "," and name.lower().endswith(".csv"):
            _check_two_columns(lines)
        if text is None and lines:
            text = "\n".join("\t".join(cells) for _, cells in lines)
            break
    return read_stacks(text or ""), None


def _filled_cells(grid: Grid) -> list[tuple[int, list[str]]]:
    lines = list(islice(checked(grid.lines), MAX_ITEMS + 1))
    if len(lines) > MAX_ITEMS:
        raise too_many_rows(MAX_ITEMS)
    return [(n, [text for cell in cells if (text := cell_text(cell))]) for n, cells in lines]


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
        if row["prize"].strip("-–— $€£")
    ]
    check_marks(amounts, "prizes")
    # A formula leaves 333.3333 in a cell that shows 333.33.
    paid = [replace(a, value=round(a.value, 2)) if a.value > 1 else a for a in amounts if a.value]
    return prizes_from(paid) if paid else None
