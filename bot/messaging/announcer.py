"""Sends each subject's queued posts, in order, until Discord has taken them."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from weakref import WeakValueDictionary

import discord
from discord.utils import sleep_until, utcnow

from bot.messaging import obstacles, sending
from bot.messaging.faults import DISCORD_FAULTS
from bot.messaging.obstacles import ATTACH_FILES, EMBED_LINKS
from bot.messaging.posting import Pending, Post, Posting
from bot.messaging.tasks import Tasks
from bot.refusal import Refusal
from bot.store import outbox
from bot.store.subjects import Subject

log = logging.getLogger(__name__)

FIRST_RETRY = 6
LAST_RETRY = 300
# Discord rations edits of a message that is over an hour old, and discord.py sleeps through that.
OLD_PANEL = timedelta(hours=1)
LONGEST_EDIT = 10
EDIT_AWAITED = 2  # seconds for which an actor can still hear that the panel's edit failed
MOST_REFUSED_PANELS = 4  # in a row, before it is left until the next action

_CANNOT_POST = "I cannot post in that channel, so only you see this until I can."
_REFUSED = "Discord refused my post, so only you see this. Pass it on."
_OUTAGE = "Discord did not take my post, so only you see this for now. I will keep trying."
_BROKEN = "Something went wrong with my post, so only you see this. Pass it on."
_GAP = "One of my posts is missing here, as it could not be sent."
_STALE = "Discord refused to bring the panel up to date."


def back_off() -> Iterator[timedelta]:
    """Yield ever longer waits between tries, up to a limit."""
    seconds = FIRST_RETRY
    while True:
        yield timedelta(seconds=seconds)
        seconds = min(2 * seconds, LAST_RETRY)


@dataclass
class _Line:
    """How one subject's posts are getting on. It lasts while any task is at work on them."""

    server: int
    subject: Subject
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    # The channel as an interaction described it: a private thread is in no cache.
    channel: object = None
    # Why each post that was given up on did not go out.
    dropped: list[str] = field(default_factory=list)
    # The latest panel that is yet to be edited in. A newer one takes its place.
    next_panel: Pending | None = None
    editing: asyncio.Task[object] | None = None
    refused_panels: int = 0
    retrying: bool = False
    delays: Iterator[timedelta] = field(default_factory=back_off)


class Announcer:
    """The sender of queued posts. Panel edits go beside them, and never hold them up."""

    def __init__(self, client: discord.Client, posting: Posting, tasks: Tasks) -> None:
        self._client, self._posting, self._tasks = client, posting, tasks
        self._lines: WeakValueDictionary[tuple[int, Subject], _Line] = WeakValueDictionary()

    async def send(self, server: int, subject: Subject, channel: object = None) -> str:
        """Send the subject's queued posts, and return what the actor should know, if anything.

        What fails is tried again later. `channel` is the actor's own.
        """
        line = self._lines.setdefault((server, subject), _Line(server, subject))
        line.channel = channel or line.channel
        # Whoever holds the lock may send this actor's post too, so look at all drops from now on.
        dropped_before = len(line.dropped)
        trouble = await self._attempt(line)
        if line.editing:
            await asyncio.wait([line.editing], timeout=EDIT_AWAITED)
        return " ".join(dict.fromkeys([*line.dropped[dropped_before:], trouble])).strip()

    async def _attempt(self, line: _Line) -> str:
        async with line.lock:
            try:
                pending = await self._posting.pending(line.server, line.subject, utcnow())
                return await self._deliver(line, pending)
            except Refusal as fault:  # the store's
                trouble = f"That is saved, but its post may be late or repeated. {fault}"
            except Exception:
                log.exception("Could not post about %s in server %s", line.subject, line.server)
                trouble = _BROKEN
            self._retry_later(line)
            return trouble

    async def _deliver(self, line: _Line, pending: Pending) -> str:
        channel = self._channel(line, pending)
        missing = obstacles.missing_permissions(channel)
        if set(missing) - {EMBED_LINKS, ATTACH_FILES}:
            self._retry_later(line)
            return f"{_CANNOT_POST} {obstacles.ask_for(missing, channel)}"
        done: list[Post] = []
        messages: dict[outbox.Kind, int] = {}
        try:
            for post in pending.to_send:
                message = await self._send_or_drop(line, pending, post)
                if post.is_panel and not message:
                    self._retry_panel(line)
                    continue
                done.append(post)
                if message:
                    messages[post.kind] = message
        except DISCORD_FAULTS as error:
            if getattr(error, "code", 0) != obstacles.UNKNOWN_CHANNEL:
                self._retry_later(line)
                return _not_taken(error, pending, channel)
            if not pending.when_stranded:
                done = list(pending.posts)
            return f"That channel is gone. {pending.when_stranded}"
        finally:
            if done:
                await self._posting.mark_sent(line.server, pending, done, messages)
            if outbox.PASSING in messages and pending.where.passing:
                self._tasks.start(object(), self._delete(pending, pending.where.passing))
        if pending.to_edit:
            self._edit_soon(line, pending)
        elif len(done) == len(pending.posts):
            line.delays = back_off()
        return (
            f"Some posts may be cut short. {obstacles.ask_for(missing, channel)}" if missing else ""
        )

    async def _send_or_drop(self, line: _Line, pending: Pending, post: Post) -> int | None:
        """Send a post, or give it up if it never can be sent, as it would hold up all the rest."""
        channel = self._channel(line, pending)
        target = self._client.get_partial_messageable(pending.where.channel)
        try:
            return await sending.send(target, post, obstacles.missing_permissions(channel))
        except sending.Unrenderable:
            log.exception("Could not render a post for channel %s", target.id)
            line.dropped.append(_BROKEN)
            why = ""
        except discord.HTTPException as error:
            if not obstacles.is_about_content(error):
                raise
            log.warning("Discord refused a post in channel %s: %s", target.id, error)
            why = obstacles.advice(error, channel)
            line.dropped.append(f"{_REFUSED} {why}")
        if not post.is_panel:
            with suppress(*DISCORD_FAULTS):
                await target.send(f"{_GAP} {why}".strip(), silent=not post.notifies)
        return None

    def _edit_soon(self, line: _Line, pending: Pending) -> None:
        line.next_panel = pending
        if not line.editing:
            line.editing = self._tasks.start(object(), self._edit_panels(line))

    async def _edit_panels(self, line: _Line) -> None:
        try:
            while pending := line.next_panel:
                line.next_panel = None
                try:
                    await self._edit_panel(line, pending)
                except (Refusal, *DISCORD_FAULTS) as error:
                    log.warning("Could not edit the panel in %s: %r", pending.where.channel, error)
                    self._retry_later(line)
                except Exception:
                    log.exception("Could not edit the panel in %s", pending.where.channel)
                    self._retry_later(line)
        finally:
            line.editing = None

    async def _edit_panel(self, line: _Line, pending: Pending) -> None:
        post, where = pending.to_edit, pending.where
        assert post and where.panel
        panel = self._client.get_partial_messageable(where.channel).get_partial_message(where.panel)
        channel = self._channel(line, pending)
        missing = obstacles.missing_permissions(channel)
        is_old = utcnow() - panel.created_at > OLD_PANEL
        try:
            async with asyncio.timeout(LONGEST_EDIT if is_old else None):
                await sending.edit(panel, post, missing)
        except sending.Unrenderable:
            log.exception("Could not render the panel for channel %s", where.channel)
        except (TimeoutError, discord.HTTPException) as error:
            if _needs_a_new_message(error):
                await self._post_afresh(line, pending, panel.id)
                return
            assert isinstance(error, discord.HTTPException)
            if error.status in (400, 403, 413):
                log.warning("Discord refused the panel in channel %s: %s", where.channel, error)
                line.dropped.append(f"{_STALE} {obstacles.advice(error, channel)}")
                self._retry_panel(line)
                return
            if error.code != obstacles.UNKNOWN_CHANNEL:
                raise
        await self._posting.mark_sent(line.server, pending, [post], {})
        line.delays, line.refused_panels = back_off(), 0

    async def _post_afresh(self, line: _Line, pending: Pending, old: int) -> None:
        await self._posting.forget_panel(line.server, pending)
        await self._attempt(line)
        # Only now, since a new message is what wakes an archived thread.
        if await self._posting.has_panel(line.server, line.subject):
            await self._delete(pending, old)

    async def _delete(self, pending: Pending, message: int) -> None:
        channel = self._client.get_partial_messageable(pending.where.channel)
        with suppress(*DISCORD_FAULTS):
            await channel.get_partial_message(message).delete()

    def _retry_panel(self, line: _Line) -> None:
        """Try a refused panel a few more times. It stays queued either way."""
        line.refused_panels += 1
        if line.refused_panels <= MOST_REFUSED_PANELS:
            self._retry_later(line)

    def _retry_later(self, line: _Line) -> None:
        if not line.retrying:
            line.retrying = True
            self._tasks.start(object(), self._retry(line))

    async def _retry(self, line: _Line) -> None:
        await sleep_until(utcnow() + next(line.delays))
        line.retrying = False
        await self._attempt(line)

    def _channel(self, line: _Line, pending: Pending) -> object:
        """Return what is known of the subject's channel, which may be nothing."""
        guild = self._client.get_guild(line.server)  # `Client.get_channel` searches every server
        if guild and (cached := guild.get_channel_or_thread(pending.where.channel)):
            return cached
        return line.channel if getattr(line.channel, "id", None) == pending.where.channel else None


def _not_taken(error: Exception, pending: Pending, channel: object) -> str:
    """Say why the posts wait."""
    if isinstance(error, discord.HTTPException) and error.status in (400, 403):
        return f"{_CANNOT_POST} {obstacles.advice(error, channel)}"
    log.warning("Could not post in channel %s: %r", pending.where.channel, error)
    return _OUTAGE


def _needs_a_new_message(error: TimeoutError | discord.HTTPException) -> bool:
    codes = (obstacles.UNKNOWN_MESSAGE, obstacles.TOO_OLD_TO_EDIT, obstacles.THREAD_ARCHIVED)
    return isinstance(error, TimeoutError) or error.code in codes
