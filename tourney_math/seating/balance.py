"""Keeping tables within one player of each other."""

from collections.abc import Mapping
from random import Random
from typing import Literal

from tourney_math.errors import InvalidInput
from tourney_math.seating.draft import Draft
from tourney_math.seating.room import Move, P, Plan, Room, Seat

Mover = Literal["last-seat", "random"]


def short_tables(room: Room[P], by: int) -> dict[int, int]:
    """Find tables with a free seat that are `by` or more behind the fullest, and by how many."""
    counts = room.counts
    most = max(counts.values(), default=0)
    return {
        table: most - players
        for table, players in counts.items()
        if most - players >= by and players < len(room.usable[table])
    }


def next_transfer(room: Room[P]) -> tuple[int, int] | None:
    """Pick the table that gives a player next and the one that gets them, unless all are even."""
    short, counts = short_tables(room, by=2), room.counts
    if not short:
        return None
    return max(counts, key=counts.__getitem__), max(short, key=short.__getitem__)


def balance_tables(
    room: Room[P],
    mover: Mover = "last-seat",
    *,
    rng: Random | None = None,
    times_moved: Mapping[P, int] | None = None,
) -> Plan[P]:
    """Plan the fewest moves that even the tables. `random` picks among those moved least.

    Going from the fullest table to the shortest never overshoots, so no table both gives and gets.
    """
    if mover != "last-seat" and (mover != "random" or rng is None):
        raise InvalidInput("The mover is last-seat, or random with a generator to draw from.")
    moved = times_moved or {}
    moves: list[Move[P]] = []
    draft = Draft(room)
    while True:
        giving, getting = draft.fullest(), draft.shortest()
        if giving is None or getting is None or len(draft.at[giving]) - len(draft.at[getting]) < 2:
            return Plan(moves, draft.room())
        players = draft.players(giving)
        player = players[-1]
        if mover == "random" and rng:
            least = min(moved.get(p, 0) for p in players)
            player = rng.choice([p for p in players if moved.get(p, 0) == least])
        seat = Seat(getting, draft.free(getting)[0])
        moves.append(Move(player, draft.seated[player], seat))
        draft.move(player, seat)
