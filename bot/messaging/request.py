"""Who asks for something, where and when."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.store.files import Store
from bot.store.records import Records


@dataclass(frozen=True)
class Request:
    """All that a service knows of the command or press that called it."""

    store: Store
    server: int
    channel: int
    account: int
    nickname: str
    manages_server: bool
    roles: frozenset[int]
    now: datetime
    # The id of the thing that a button or an option names; None for the channel's own.
    target: int | None = None
    # Every feature's rows, for a change that reaches beyond its own feature.
    records: Sequence[Records] = ()

    def directs(self, director_role: int | None) -> bool:
        """Say whether the member who asks is a director."""
        return self.manages_server or director_role in self.roles
