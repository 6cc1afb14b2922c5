"""Who asks for something, where and when."""

from dataclasses import dataclass
from datetime import datetime

from bot.players.rules.house import House
from bot.store.files import Store


@dataclass(frozen=True)
class Request:
    """Who asks, where and when. `tournament` is a button's own, or else None for the channel's."""

    store: Store
    server: int
    channel: int
    account: int
    nickname: str
    manages_server: bool
    roles: frozenset[int]
    now: datetime
    tournament: int | None = None

    def directs(self, settings: House) -> bool:
        return self.manages_server or settings.director_role in self.roles
