"""PokerNow's ledger, which has a row for each time that a player sat down."""

from collections.abc import Sequence

from bot.parsing.finder import Row
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import amount_in
from bot.refusal import Refusal
from bot.words import quoted

LEDGER_COLUMNS = {
    "player_id": ("player_id",),
    "session_start_at": ("session_start_at",),
    "session_end_at": ("session_end_at",),
}


def is_ledger(header: Sequence[str]) -> bool:
    """Return whether a header is a ledger's."""
    names = {cell.strip().casefold().replace(" ", "_") for cell in header}
    return names >= LEDGER_COLUMNS.keys()


def one_row_each(rows: Sequence[Row], left_out: LeftOut) -> list[Row]:
    """Return each player's latest sitting. A player may change nickname or device between them."""
    ids: set[str] = set()
    names: set[str] = set()
    repeats: set[int] = set()
    for row in sorted(rows, key=lambda row: row["session_start_at"], reverse=True):
        name = row["name"].casefold()
        if name in names or (row["player_id"] and row["player_id"] in ids):
            repeats.add(row.number)
        ids.add(row["player_id"])
        names.add(name)
    return _without(rows, repeats, "another sitting", left_out)


def open_sittings(rows: Sequence[Row], left_out: LeftOut) -> list[Row]:
    """Return the sittings of those who are still at the table."""
    over = {row.number for row in rows if row["session_end_at"] and not _has_chips(row)}
    if len(over) == len(rows):
        raise Refusal("Every sitting in this ledger has ended, so nobody has a stack.")
    seated = _without(rows, over, "a sitting that ended", left_out)
    seen: dict[str, Row] = {}
    for row in seated:
        first = seen.setdefault(row["player_id"] or row["name"], row)
        if first is not row:
            raise Refusal(
                f"{quoted(row['name'])} has a stack in rows {first.number} and {row.number}. "
                "Remove the one that is out of date."
            )
    return seated


def _has_chips(row: Row) -> bool:
    amount = amount_in(row["chips"])
    return bool(amount and amount.value)


def _without(rows: Sequence[Row], numbers: set[int], why: str, left_out: LeftOut) -> list[Row]:
    for row in rows:
        if row.number in numbers:
            left_out.add("rows", f"{row['name']}, {why}", row.number)
    return [row for row in rows if row.number not in numbers]
