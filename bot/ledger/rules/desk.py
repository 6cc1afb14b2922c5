"""A book with the names in it, as it lies open before one person."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from bot.ledger.rules.book import BOX, Book
from bot.players.rules.house import House
from bot.players.rules.names import Player, labels
from bot.refusal import Refusal
from bot.words import money


@dataclass(frozen=True)
class Desk:
    """A book and who is looking. `me` is their player, if they have one."""

    book: Book
    players: Mapping[int, Player]
    house: House
    director: bool = False
    me: int | None = None

    @cached_property
    def names(self) -> dict[int, str]:
        """Return what to call each party. The box gets a name that no player has."""
        names = labels([self.players[player] for player in self.book.parties])
        taken, box = {name.casefold() for name in names.values()}, "Cash box"
        while box.casefold() in taken:
            box = f"The {box.lower()}"
        return names | {BOX: box}

    @cached_property
    def in_order(self) -> list[int]:
        """Return the players by name."""
        return sorted(self.book.parties, key=lambda player: self.names[player].casefold())

    def money(self, cents: int) -> str:
        return money(cents, self.house.currency)

    def own(self) -> int:
        """Return the player who is looking, or refuse someone with no part in the game."""
        if self.me is None or self.me not in self.book.parties:
            raise Refusal(f"You are not in {self.book.accounts.name}.")
        return self.me
