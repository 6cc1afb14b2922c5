"""A cash game with the names in it, as it lies before one person."""

from dataclasses import dataclass
from datetime import datetime

from bot.cash.rules.game import Game
from bot.players.rules.house import House
from bot.players.rules.names import Player, labels
from bot.words import money


@dataclass
class Sheet:
    """A game and who is looking. `me` is their player, or 0."""

    game: Game
    players: dict[int, Player]
    house: House
    director: bool = False
    me: int = 0
    now: datetime = datetime.min

    @property
    def names(self) -> dict[int, str]:
        return labels(self.players.values())

    def money(self, cents: int) -> str:
        return money(cents, self.house.currency)

    def signed(self, cents: int) -> str:
        return ("+" if cents > 0 else "") + self.money(cents)
