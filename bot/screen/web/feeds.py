"""One feed for each link that is open: it loads the night once for a change, for all its pages."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime

from bot.messaging.tasks import Tasks
from bot.refusal import Refusal
from bot.screen import service
from bot.screen.views.state import state
from bot.store.files import Store

log = logging.getLogger(__name__)

# Seconds between tellings of the time. The page takes two missed ones for a lost connection.
HEARTBEAT = 4.0
# An action commits several times as its posts go out. Waiting lets it go first, and saves loads.
SETTLE = 0.15


def _event(name: str, data: object) -> bytes:
    return f"event: {name}\ndata: {json.dumps(data, separators=(',', ':'))}\n\n".encode()


GONE = _event("gone", None)
FAULT = _event("fault", None)


class Feed:
    """The latest state of one link, as a server-sent event."""

    def __init__(self, store: Store, now: Callable[[], datetime], server: int, secret: str) -> None:
        self._store, self._now, self._server, self._secret = store, now, server, secret
        self.pages = 0
        self.changed = asyncio.Event()
        self._latest = b""
        self._ages_at: datetime | None = None
        self._news = asyncio.Event()

    async def events(self) -> AsyncIterator[bytes]:
        """Yield what to send to one page. A slow page skips states, so nothing piles up."""
        sent = b""
        while sent != GONE:
            news = self._news
            time = _event("time", self._now().timestamp())
            if self._latest == sent:
                yield time
            else:
                sent = self._latest
                yield time + sent
            if sent != GONE:
                await news.wait()

    async def run(self) -> None:
        """Keep the state current, and wake the pages for each change and heartbeat."""
        self.changed.set()
        while True:
            aged = self._ages_at is not None and self._ages_at <= self._now()
            if self.changed.is_set() or aged or self._latest == FAULT:
                self.changed.clear()
                self._latest = await self._load()
            news, self._news = self._news, asyncio.Event()
            news.set()
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT):
                    await self.changed.wait()
            await asyncio.sleep(SETTLE)

    async def _load(self) -> bytes:
        try:
            scene = await service.scene(self._store, self._server, self._secret, self._now())
            if not scene:
                return GONE
            self._ages_at = scene.ages_at
            return _event("state", state(scene))
        except Refusal:  # the store has logged why
            return FAULT
        except Exception:
            if self._latest != FAULT:
                log.exception("A screen of server %s could not be drawn", self._server)
            return FAULT


class Feeds:
    """The feeds that have a page open, by server and secret."""

    def __init__(self, store: Store, now: Callable[[], datetime]) -> None:
        self._store, self._now = store, now
        self._open: dict[int, dict[str, Feed]] = {}
        self._tasks = Tasks()
        self.pages = 0

    def pages_of(self, server: int) -> int:
        return sum(feed.pages for feed in self._open.get(server, {}).values())

    def server_changed(self, server: int) -> None:
        """Have the server's feeds load again. This is all that a screen adds to an action."""
        for feed in self._open.get(server, {}).values():
            feed.changed.set()

    @contextmanager
    def following(self, server: int, secret: str) -> Iterator[Feed]:
        """Count a page in for the length of the block. A feed runs only while it has one."""
        feeds = self._open.setdefault(server, {})
        if secret not in feeds:
            feeds[secret] = Feed(self._store, self._now, server, secret)
            self._tasks.start(feeds[secret], feeds[secret].run())
        feed = feeds[secret]
        feed.pages += 1
        self.pages += 1
        try:
            yield feed
        finally:
            feed.pages -= 1
            self.pages -= 1
            if not feed.pages:
                self._tasks.cancel(feeds.pop(secret))
            if not feeds:
                del self._open[server]

    async def close(self) -> None:
        await self._tasks.close()
