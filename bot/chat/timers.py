"""Wakes each running clock when its next level is due, and picks up after a restart."""

import asyncio
import logging
from datetime import datetime

from discord.utils import sleep_until, utcnow

from bot.chat.announcer import Announcer, back_off
from bot.chat.tasks import Tasks
from bot.game.night import Night
from bot.refusal import Refusal
from bot.services import posting
from bot.store.files import Store

log = logging.getLogger(__name__)

RECOVERING_AT_ONCE = 4  # leaves most of the store's connections for commands


class Timers:
    def __init__(self, store: Store, announcer: Announcer, tasks: Tasks) -> None:
        self._store, self._announcer, self._tasks = store, announcer, tasks
        self._recovering = asyncio.Semaphore(RECOVERING_AT_ONCE)
        self._picked_up: set[int] = set()

    def follow(self, server: int, night: Night) -> None:
        """Call it straight after an action, before any await, so that the latest action wins."""
        key = ("clock", server, night.id)
        if due := night.clock.due(utcnow()):
            self._tasks.start(key, self._run(server, night.id, due))
        else:
            self._tasks.cancel(key)

    def recover(self, server: int) -> None:
        """Once is enough: from then on, timers and retries stay with this process."""
        if server not in self._picked_up:
            self._picked_up.add(server)
            self._tasks.start(("recover", server), self._recover(server))

    async def _recover(self, server: int) -> None:
        delays = back_off()
        while True:
            try:
                async with self._recovering:
                    for tournament in await posting.unfinished_business(self._store, server):
                        # The tick comes first, so that it replaces a level that was never posted.
                        self.follow(server, await self._tick(server, tournament))
                return
            except Refusal as fault:
                log.warning("Server %s is not picked up: %s", server, fault)
                await sleep_until(utcnow() + 10 * next(delays))

    async def _run(self, server: int, tournament: int, due: datetime | None) -> None:
        delays = back_off()
        while due:
            await sleep_until(due)
            try:
                due = (await self._tick(server, tournament)).clock.due(utcnow())
            except Refusal:  # the store has logged why
                due = utcnow() + next(delays)

    async def _tick(self, server: int, tournament: int) -> Night:
        night = await posting.tick(self._store, server, tournament, utcnow())
        # Its own task, so that a slow post does not hold the clock, nor a pause cancel the post.
        self._tasks.start(object(), self._send(server, tournament))
        return night

    async def _send(self, server: int, tournament: int) -> None:
        await self._announcer.send(server, tournament)
