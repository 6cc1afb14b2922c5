"""Closing a table."""

from random import Random
from typing import Literal

from tourney_math.errors import InvalidInput
from tourney_math.seating.draft import Draft
from tourney_math.seating.draw import redraw_seats, seat_players
from tourney_math.seating.room import P, Plan, Room

BreakMode = Literal["closing-only", "reseat-all"]


def break_table(
    room: Room[P], table: int, rng: Random, mode: BreakMode = "closing-only"
) -> Plan[P]:
    """Close a table. `closing-only` leaves everyone else seated; `reseat-all` redraws the room."""
    if table not in room.at:
        raise InvalidInput(f"Table {table} is not in play.")
    rest = room.without([table])
    if not rest.usable:
        raise InvalidInput(f"Table {table} is the only table in play, so it cannot break.")
    if len(room.seated) > rest.capacity:
        raise InvalidInput(
            f"Table {table} cannot break: its players need {len(room.at[table])} free seats, "
            f"and the other tables have {rest.capacity - len(rest.seated)}."
        )
    if mode == "reseat-all":
        return redraw_seats(room, rng, closing=table)
    if mode != "closing-only":
        raise InvalidInput(f"A break is closing-only or reseat-all, not {mode}.")
    return Plan.between(room, seat_players(rest, list(room.at[table].values()), rng).room)


def break_spare_tables(room: Room[P], rng: Random, *, keep: int = 1) -> tuple[list[int], Plan[P]]:
    """Break each table that can close, down to `keep` tables, and list them in that order.

    The draws are those of `break_table` on one `can_close` after another. The plan has each
    player's net move.
    """
    draft, broken = Draft(room), []
    while len(draft.at) > keep and (table := draft.closable()) is not None:
        draft.draw(draft.close(table), rng)
        broken.append(table)
    return broken, Plan.between(room, draft.room())
