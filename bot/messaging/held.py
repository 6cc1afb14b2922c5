"""What a button must remember and its id cannot hold, kept briefly in memory."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from discord.utils import utcnow

KEPT_FOR = timedelta(minutes=30)
MOST_FOR_A_USER = 30


@dataclass(frozen=True)
class _Holding:
    user: int
    until: datetime
    value: object


class Held:
    """Values by token. Each is for one user, and is lost when it expires or the bot restarts."""

    def __init__(self) -> None:
        self._by_token: dict[str, _Holding] = {}

    def hold(self, user: int, value: object, token: str = "") -> str:
        """Keep a value, and return its token: the one given, or else a new one."""
        now = utcnow()
        self._by_token = {t: held for t, held in self._by_token.items() if held.until > now}
        own = [token for token, held in self._by_token.items() if held.user == user]
        if len(own) >= MOST_FOR_A_USER:
            del self._by_token[own[0]]
        token = token or secrets.token_hex(8)
        self._by_token[token] = _Holding(user, now + KEPT_FOR, value)
        return token

    def get(self, user: int, token: str) -> object | None:
        held = self._by_token.get(token)
        if held and held.user == user and held.until > utcnow():
            return held.value
        return None

    def drop(self, token: str) -> None:
        self._by_token.pop(token, None)
