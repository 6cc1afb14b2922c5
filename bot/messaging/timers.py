"""Wakes each running clock when its next level is due, and picks up after a restart."""

import logging
from collections import deque
from datetime import datetime, timedelta

from discord.utils import sleep_until, utcnow

from bot.messaging.announcer import LAST_RETRY, Announcer, back_off
from bot.messaging.tasks import Tasks
from bot.refusal import Refusal
from bot.store.files import Store
from bot.tournament.rules.clock import Clock
from bot.tournament.service import posting

log = logging.getLogger(__name__)


class Timers:
    def __init__(self, store: Store, announcer: Announcer, tasks: Tasks) -> None:
        self._store, self._announcer, self._tasks = store, announcer, tasks
        self._waiting: deque[int] = deque()
        self._picked_up: set[int] = set()

    def follow(self, server: int, tournament: int, clock: Clock) -> None:
        """Call it straight after an action, before any await, so that the latest action wins."""
        key = ("clock", server, tournament)
        if due := clock.due(utcnow()):
            self._tasks.start(key, self._run(server, tournament, due))
        else:
            self._tasks.cancel(key)

    def recover(self, server: int) -> None:
        """Once is enough: from then on, timers and retries stay with this process."""
        if server not in self._picked_up:
            self._picked_up.add(server)
            self._waiting.append(server)
            if len(self._waiting) == 1:
                self._tasks.start(object(), self._recover_all())

    async def _recover_all(self) -> None:
        """One file at a time, which leaves the store free for commands."""
        while self._waiting:
            server = self._waiting[0]
            try:
                await self._recover(server)
            except Refusal:  # the store has logged why
                self._tasks.start(object(), self._recover_later(server))
            except Exception:
                log.exception("Server %s could not be picked up", server)
            self._waiting.popleft()

    async def _recover_later(self, server: int) -> None:
        await sleep_until(utcnow() + timedelta(seconds=LAST_RETRY))
        self._picked_up.discard(server)
        self.recover(server)

    async def _recover(self, server: int) -> None:
        business = await posting.unfinished_business(self._store, server)
        now = utcnow()
        for tournament, clock, unsent in business:
            self.follow(server, tournament, clock)
            # A tick that is due does the sending, once it has replaced any level never posted.
            if unsent and clock.due(now) != now:
                self._send_soon(server, tournament)

    async def _run(self, server: int, tournament: int, due: datetime | None) -> None:
        delays = back_off()
        while due:
            if due > utcnow():
                await sleep_until(due)
            try:
                night = await posting.tick(self._store, server, tournament, utcnow())
                due = night.clock.due(utcnow())
                self._send_soon(server, tournament)
            except Refusal:  # the store has logged why
                due = utcnow() + next(delays)

    def _send_soon(self, server: int, tournament: int) -> None:
        """Its own task, so that a slow post does not hold the clock, nor a pause cancel it."""
        self._tasks.start(object(), self._announcer.send(server, tournament))
