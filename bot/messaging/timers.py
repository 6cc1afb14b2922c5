"""Wakes each subject at its stored deadline, and picks up after a restart."""

import logging
from collections import deque
from datetime import datetime, timedelta

from discord.utils import sleep_until, utcnow

from bot.messaging.announcer import LAST_RETRY, Announcer, back_off
from bot.messaging.posting import Posting
from bot.messaging.tasks import Tasks
from bot.refusal import Refusal
from bot.store.subjects import Subject

log = logging.getLogger(__name__)


class Timers:
    """One timer for each subject that has a deadline."""

    def __init__(self, posting: Posting, announcer: Announcer, tasks: Tasks) -> None:
        self._posting, self._announcer, self._tasks = posting, announcer, tasks
        self._waiting: deque[int] = deque()
        self._picked_up: set[int] = set()
        self._sleeping: dict[tuple[int, Subject], datetime] = {}

    def follow(self, server: int, subject: Subject, deadline: datetime | None) -> None:
        """Set the subject's timer to the deadline that was just stored, or stop it for None.

        Call it straight after the commit, before any await, so that the latest action wins.
        """
        key = ("deadline", server, subject)
        self._sleeping.pop((server, subject), None)
        if deadline:
            self._tasks.start(key, self._run(server, subject, deadline))
        else:
            self._tasks.cancel(key)

    def check_the_time(self) -> None:
        """Set each waiting timer again: asyncio's clock stands still while the machine sleeps."""
        for (server, subject), due in list(self._sleeping.items()):
            self.follow(server, subject, due)

    def recover(self, server: int) -> None:
        """Pick up a server's deadlines and unsent posts after a start.

        Once is enough: from then on, timers and retries stay with this process.
        """
        if server not in self._picked_up:
            self._picked_up.add(server)
            self._waiting.append(server)
            if len(self._waiting) == 1:
                self._tasks.start(object(), self._recover_all())

    async def send_queued(self, server: int) -> None:
        """Start sending whatever a commit has queued for any of the server's subjects."""
        for each in await self._posting.unfinished(server):
            if each.has_posts:
                self._send_soon(server, each.subject)

    async def _recover_all(self) -> None:
        """Pick up the waiting servers one at a time, leaving the store free for commands."""
        while self._waiting:
            server = self._waiting[0]
            try:
                await self._recover(server)
            except Refusal:  # the store has logged why
                self._tasks.start(object(), self._recover_later(server))
            except Exception:
                log.exception("Server %s could not be picked up", server)
                self._tasks.start(object(), self._recover_later(server))
            self._waiting.popleft()

    async def _recover_later(self, server: int) -> None:
        await sleep_until(utcnow() + timedelta(seconds=LAST_RETRY))
        self._picked_up.discard(server)
        self.recover(server)

    async def _recover(self, server: int) -> None:
        for each in await self._posting.unfinished(server):
            self.follow(server, each.subject, each.deadline)
            # An overdue timer does the sending, once it has replaced any post that is out of date.
            overdue = each.deadline is not None and each.deadline <= utcnow()
            if each.has_posts and not overdue:
                self._send_soon(server, each.subject)

    async def _run(self, server: int, subject: Subject, due: datetime | None) -> None:
        delays = back_off()
        while due:
            if due > utcnow():
                self._sleeping[server, subject] = due
                await sleep_until(due)
                del self._sleeping[server, subject]
            try:
                due = await self._posting.wake(server, subject, utcnow())
                self._send_soon(server, subject)
                if not due:
                    await self._follow_successors(server, subject)
                delays = back_off()
            except Refusal:  # the store has logged why
                due = utcnow() + next(delays)
            except Exception:
                log.exception("The timer of %s in server %s failed", subject, server)
                due = utcnow() + next(delays)

    async def _follow_successors(self, server: int, ended: Subject) -> None:
        """Pick up what an ended subject has left in its place, such as next week's night."""
        for each in await self._posting.unfinished(server):
            timed = ("deadline", server, each.subject) in self._tasks
            if each.subject.kind == ended.kind and each.deadline and not timed:
                self.follow(server, each.subject, each.deadline)
                self._send_soon(server, each.subject)

    def _send_soon(self, server: int, subject: Subject) -> None:
        """Send in a task of its own: a slow post must not hold the clock, nor a pause end it."""
        self._tasks.start(object(), self._announcer.send(server, subject))
