"""A room that a plan changes in place, so that one move costs little however big the room is."""

from collections.abc import Sequence
from dataclasses import replace
from heapq import heappop, heappush
from random import Random
from typing import Generic

from tourney_math.seating.room import P, Room, Seat


class Draft(Generic[P]):
    """A working copy of a room, which keeps its tables ranked by how many sit at them."""

    def __init__(self, room: Room[P]) -> None:
        self._start = room
        self.seated = dict(room.seated)
        self.at = {table: dict(players) for table, players in room.at.items()}
        self._spare = room.capacity - len(room.seated)
        # Heaps. A table is added again whenever it changes, and old items are dropped when met.
        self._shortest: list[tuple[int, int]] = []
        self._fullest: list[tuple[int, int]] = []
        self._closable: list[tuple[int, int]] = []
        for table in self.at:
            self._rank(table)

    def room(self) -> Room[P]:
        """Return the room as it now stands."""
        closed = self._start.usable.keys() - self.at.keys()
        tables = [table for table in self._start.tables if table.number not in closed]
        return replace(self._start, tables=tables, seated=dict(self.seated))

    def players(self, table: int) -> list[P]:
        """List a table's players by rising seat."""
        return [self.at[table][seat] for seat in sorted(self.at[table])]

    def free(self, table: int) -> list[int]:
        return [seat for seat in self._start.usable[table] if seat not in self.at[table]]

    def shortest(self) -> int | None:
        """Find the emptiest table with a free seat; of equals, the lowest number."""
        while self._shortest:
            players, table = self._shortest[0]
            if self._holds(table, players) and players < len(self._start.usable[table]):
                return table
            heappop(self._shortest)
        return None

    def fullest(self) -> int | None:
        """Find the table with the most players; of equals, the lowest number."""
        while self._fullest:
            negated, table = self._fullest[0]
            if self._holds(table, -negated):
                return table
            heappop(self._fullest)
        return None

    def closable(self) -> int | None:
        """Find the table that `Room.can_close` would."""
        while self._closable and len(self.at) > 1:
            players, negated = self._closable[0]
            table = -negated
            if self._holds(table, players) and len(self._start.usable[table]) <= self._spare:
                return table
            heappop(self._closable)
        return None

    def move(self, player: P, seat: Seat) -> None:
        """Move a seated player to a free seat."""
        origin = self.seated[player]
        del self.at[origin.table][origin.seat]
        self._rank(origin.table)
        self._sit(player, seat)

    def draw(self, players: Sequence[P], rng: Random) -> None:
        """Seat players who fit, in random order, each in a drawn seat at the shortest table."""
        for player in rng.sample(players, len(players)):
            table = self.shortest()
            assert table is not None
            free = self.free(table)
            self._sit(player, Seat(table, free[rng.randrange(len(free))]))
        self._spare -= len(players)

    def close(self, table: int) -> list[P]:
        """Take a table out of play, and return its players, who now have no seat."""
        players = self.players(table)
        self._spare -= len(self.free(table))
        del self.at[table]
        for player in players:
            del self.seated[player]
        return players

    def _sit(self, player: P, seat: Seat) -> None:
        self.seated[player] = seat
        self.at[seat.table][seat.seat] = player
        self._rank(seat.table)

    def _rank(self, table: int) -> None:
        players = len(self.at[table])
        heappush(self._shortest, (players, table))
        heappush(self._fullest, (-players, table))
        heappush(self._closable, (players, -table))

    def _holds(self, table: int, players: int) -> bool:
        return table in self.at and len(self.at[table]) == players
