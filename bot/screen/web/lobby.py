"""The TVs that show a code and wait for a director to give it. None of this is stored."""

import asyncio
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from math import ceil
from weakref import WeakKeyDictionary

from bot.messaging.services import ClientWithServices
from bot.refusal import Refusal
from bot.words import count

# With no vowels or digits, a code spells no word and has no O to take for 0.
LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 6
CODE_LASTS = timedelta(minutes=10)
MAX_WAITING = 100
MAX_WRONG_TRIES = 5
WRONG_TRY_COUNTS_FOR = timedelta(minutes=10)


@dataclass
class WaitingTv:
    """An open pairing page. Its link goes to that page alone, so seeing the code gives nothing."""

    code: str
    expires: datetime
    link: str = ""
    paired: asyncio.Event = field(default_factory=asyncio.Event)


class Lobby:
    """One process's waiting TVs, by code, and its servers' recent wrong tries."""

    def __init__(self) -> None:
        self._waiting: dict[str, WaitingTv] = {}
        self._wrong_tries: list[tuple[int, datetime]] = []

    @property
    def full(self) -> bool:
        return len(self._waiting) >= MAX_WAITING

    @contextmanager
    def waiting(self, now: datetime) -> Iterator[WaitingTv]:
        """Give a page a code, which works at most for the length of the block."""
        code = _random_code()
        while code in self._waiting:
            code = _random_code()
        self._waiting[code] = WaitingTv(code, now + CODE_LASTS)
        try:
            yield self._waiting[code]
        finally:
            self._waiting.pop(code, None)

    def find(self, typed: str, server: int, now: datetime) -> WaitingTv:
        """Return the TV that shows a code, or refuse and count a wrong try against the server."""
        code = "".join(filter(str.isalnum, typed)).upper()
        if len(code) != CODE_LENGTH:
            raise Refusal(f"A TV's code has {CODE_LENGTH} letters, such as BCD FGH.")
        self._wrong_tries = [(by, until) for by, until in self._wrong_tries if until > now]
        counting = [until for by, until in self._wrong_tries if by == server]
        if len(counting) >= MAX_WRONG_TRIES:
            wait = count(ceil((counting[0] - now) / timedelta(minutes=1)), "minute")
            raise Refusal(f"Too many wrong codes. Try again in {wait}.")
        if code not in self._waiting or self._waiting[code].expires <= now:
            self._wrong_tries.append((server, now + WRONG_TRY_COUNTS_FOR))
            raise Refusal(
                "No TV shows that code now. Read it again, and check that the TV is at the "
                "address that this gives:",
                "/clock screen",
            )
        return self._waiting[code]

    def pair(self, tv: WaitingTv, link: str) -> bool:
        """Use up the TV's code and send it the link. Return False if it is no longer waiting."""
        if not self._waiting.pop(tv.code, None):
            return False
        tv.link = link
        tv.paired.set()
        return True


def _random_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))


_lobbies: WeakKeyDictionary[ClientWithServices, Lobby] = WeakKeyDictionary()


def lobby_of(client: ClientWithServices) -> Lobby:
    """Return the lobby that the bot's commands share with its web server."""
    return _lobbies.setdefault(client, Lobby())
