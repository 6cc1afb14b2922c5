"""Drawing seats: for the field, for late entries, and afresh."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tourney_math.errors import InvalidInput
from tourney_math.seating.draft import Draft
from tourney_math.seating.room import P, Plan, Room


def seat_players(room: Room[P], players: Sequence[P], rng: Random) -> Plan[P]:
    """Seat players in random order, each in a drawn seat at the shortest table that has one."""
    if len({*players, *room.seated}) < len(players) + len(room.seated):
        raise InvalidInput("A player is listed twice.")
    spare = room.capacity - len(room.seated)
    if len(players) > spare:
        raise InvalidInput(f"{len(players)} players do not fit in the {spare} free seats.")
    draft = Draft(room)
    draft.draw(players, rng)
    return Plan.between(room, draft.room())


def draw_seats(room: Room[P], players: Sequence[P], rng: Random) -> Plan[P]:
    """Seat `players` at the fewest tables that hold the field. Seats already given are kept."""
    needed = len(room.seated) + len(players)
    spare = []
    for table in sorted(room.usable, key=lambda n: (not room.at[n], -len(room.usable[n]))):
        if needed <= 0 and not room.at[table]:
            spare.append(table)
        needed -= len(room.usable[table])
    return seat_players(room.without(spare), players, rng)


def redraw_seats(room: Room[P], rng: Random, *, closing: int | None = None) -> Plan[P]:
    """Draw every seat again, evenly over the tables in play, less the one `closing`."""
    players = [player for table in room.at.values() for player in table.values()]
    empty = replace(room, seated={}).without([] if closing is None else [closing])
    return Plan.between(room, seat_players(empty, players, rng).room)
