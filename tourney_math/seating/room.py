"""Tables, seats, and plans that move players between them."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, Literal, NamedTuple, TypeVar

from tourney_math.errors import InvalidInput

P = TypeVar("P", bound=Hashable)
Dealer = Literal["none", "first", "last"]


class Seat(NamedTuple):
    """A place at a table. Tables and seats count from 1."""

    table: int
    seat: int

    def __str__(self) -> str:
        return f"table {self.table} seat {self.seat}"


@dataclass(frozen=True)
class Table:
    """A table and its seats. `dealer` names the seat that is kept free for one."""

    number: int
    seats: int = 10
    dealer: Dealer = "none"
    disabled: bool = False

    def __post_init__(self) -> None:
        if not 1 <= self.seats <= 100:
            raise InvalidInput(f"Table {self.number} needs 1 to 100 seats, not {self.seats}.")

    @property
    def usable(self) -> range:
        if self.disabled:
            return range(0)
        first = 2 if self.dealer == "first" else 1
        last = self.seats - 1 if self.dealer == "last" else self.seats
        return range(first, last + 1)


@dataclass(frozen=True)
class Move(Generic[P]):
    """One player's change of seat. `origin` is None for a player who had no seat."""

    player: P
    origin: Seat | None
    destination: Seat


@dataclass(frozen=True)
class Room(Generic[P]):
    """The tables in play and who sits at them. `left_out` is who has no part in plans, and why."""

    tables: Sequence[Table]
    seated: Mapping[P, Seat] = field(default_factory=dict)
    left_out: Sequence[tuple[P, str]] = ()

    def __post_init__(self) -> None:
        if len({table.number for table in self.tables}) < len(self.tables):
            raise InvalidInput("Two tables have the same number.")
        taken = set()
        for player, seat in self.seated.items():
            if seat.seat not in self.usable.get(seat.table, ()):
                raise InvalidInput(f"{player} is at {seat}, which is not in play.")
            if seat in taken:
                raise InvalidInput(f"Two players are at {seat}.")
            taken.add(seat)

    @cached_property
    def usable(self) -> dict[int, range]:
        """Each table in play, by rising number, with the seats that players may take."""
        in_order = sorted(self.tables, key=lambda table: table.number)
        return {table.number: table.usable for table in in_order if table.usable}

    @cached_property
    def at(self) -> dict[int, dict[int, P]]:
        """Who sits where, by table and then by seat; both numbers rise."""
        tables: dict[int, dict[int, P]] = {number: {} for number in self.usable}
        for player, seat in sorted(self.seated.items(), key=lambda item: item[1]):
            tables[seat.table][seat.seat] = player
        return tables

    @property
    def counts(self) -> dict[int, int]:
        return {number: len(players) for number, players in self.at.items()}

    @property
    def capacity(self) -> int:
        return sum(map(len, self.usable.values()))

    def free(self, table: int) -> list[int]:
        return [seat for seat in self.usable[table] if seat not in self.at[table]]

    @property
    def can_close(self) -> int | None:
        """The emptiest table whose players fit at the others; of equals, the highest number."""
        spare = self.capacity - len(self.seated)
        tables = [n for n, seats in self.usable.items() if len(seats) <= spare]
        if len(self.usable) < 2 or not tables:
            return None
        return min(tables, key=lambda number: (len(self.at[number]), -number))

    def without(self, tables: Iterable[int]) -> "Room[P]":
        """Return the room with those tables, and the players at them, gone."""
        gone = set(tables)
        return replace(
            self,
            tables=[table for table in self.tables if table.number not in gone],
            seated={p: seat for p, seat in self.seated.items() if seat.table not in gone},
        )


@dataclass(frozen=True)
class Plan(Generic[P]):
    """Moves, and the `room` after them: see its `counts`, `can_close` and `left_out`.

    Moves are made in order, except in a redraw, where everyone stands up first.
    """

    moves: Sequence[Move[P]]
    room: Room[P]

    @classmethod
    def between(cls, before: Room[P], after: Room[P]) -> "Plan[P]":
        by_seat = sorted(after.seated.items(), key=lambda item: item[1])
        moves = [Move(player, before.seated.get(player), seat) for player, seat in by_seat]
        return cls([move for move in moves if move.origin != move.destination], after)
