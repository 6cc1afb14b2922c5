"""Sends each subject's queued posts, in order, until Discord has taken them."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import timedelta
from weakref import WeakValueDictionary

import discord

from bot.messaging.faults import DISCORD_FAULTS
from bot.messaging.layout import CONTENT_LIMIT, Message, lay_out
from bot.messaging.posting import Pending, Post, Posting
from bot.messaging.tasks import Tasks
from bot.refusal import Refusal
from bot.store.subjects import Subject
from bot.words import listed

log = logging.getLogger(__name__)

FIRST_RETRY = 6
LAST_RETRY = 300
UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, TOO_OLD_TO_EDIT = 10003, 10008, 30046

_CANNOT_POST = "I cannot post in that channel, so only you see this. Pass it on."
_OUTAGE = "Discord did not take my post, so only you see this for now. I will keep trying."
_GONE = "That channel is gone. /tourney continue brings a tournament to another."


class Announcer:
    """The sender of queued posts, one subject's at a time and in order."""

    def __init__(self, client: discord.Client, posting: Posting, tasks: Tasks) -> None:
        self._client, self._posting, self._tasks = client, posting, tasks
        self._locks: WeakValueDictionary[tuple[int, Subject], asyncio.Lock] = WeakValueDictionary()

    async def send(self, server: int, subject: Subject) -> str:
        """Send the subject's queued posts, and return what a director should know, if anything.

        What fails is tried again later.
        """
        trouble, retry = await self._attempt(server, subject)
        key = ("retry", server, subject)
        if retry and key not in self._tasks:
            self._tasks.start(key, self._retry(server, subject))
        return trouble

    async def _retry(self, server: int, subject: Subject) -> None:
        for delay in back_off():
            await discord.utils.sleep_until(discord.utils.utcnow() + delay)
            _, retry = await self._attempt(server, subject)
            if not retry:
                return

    async def _attempt(self, server: int, subject: Subject) -> tuple[str, bool]:
        async with self._locks.setdefault((server, subject), asyncio.Lock()):
            try:
                now = discord.utils.utcnow()
                return await self._deliver(
                    server, await self._posting.pending(server, subject, now)
                )
            except Refusal as fault:  # the store's
                return f"That is saved, but its post may be late or repeated. {fault}", True

    async def _deliver(self, server: int, pending: Pending) -> tuple[str, bool]:
        missing = self._missing_permissions(pending.where.channel)
        advice = f"Give me {listed(missing)} in the channel." if missing else ""
        if set(missing) - {"Embed Links", "Attach Files"}:
            return f"{_CANNOT_POST} {advice}", True
        channel = self._client.get_partial_messageable(pending.where.channel)
        sent: list[Post] = []
        new_panel = None
        try:
            for post in pending.posts:
                new_panel = await _send(channel, post, pending.where.panel, missing) or new_panel
                sent.append(post)
        except discord.Forbidden:
            return f"{_CANNOT_POST} {advice or 'Give me View Channel and Send Messages.'}", True
        except DISCORD_FAULTS as error:
            if getattr(error, "code", 0) != UNKNOWN_CHANNEL:
                log.warning("Could not post in channel %s: %r", pending.where.channel, error)
                return _OUTAGE, True
            if not pending.live:
                sent = list(pending.posts)
            return _GONE, False
        finally:
            if sent:
                await self._posting.mark_sent(server, pending, sent, new_panel)
        if advice:
            return f"Some posts are cut short. {advice}", False
        return "", False

    def _missing_permissions(self, channel_id: int) -> list[str]:
        channel = self._client.get_channel(channel_id)
        if (
            not isinstance(channel, discord.abc.GuildChannel | discord.Thread)
            or not channel.guild.me
        ):
            return []
        have = channel.permissions_for(channel.guild.me)
        if not have.view_channel:
            return ["View Channel"]
        if isinstance(channel, discord.Thread):
            if not have.send_messages_in_threads:
                return ["Send Messages in Threads"]
        elif not have.send_messages:
            return ["Send Messages"]
        missing = []
        if not have.embed_links:
            missing.append("Embed Links")
        if not have.attach_files:
            missing.append("Attach Files")
        return missing


def back_off() -> Iterator[timedelta]:
    """Yield ever longer waits between tries, up to a limit."""
    seconds = FIRST_RETRY
    while True:
        yield timedelta(seconds=seconds)
        seconds = min(2 * seconds, LAST_RETRY)


async def _send(
    channel: discord.PartialMessageable, post: Post, panel: int | None, missing: Sequence[str]
) -> int | None:
    """Send one post, and return the message's id if it is a new panel."""
    pings = " ".join(f"<@{account}>" for account in post.pings)
    message = await lay_out(
        post.report,
        embed="Embed Links" not in missing,
        attach="Attach Files" not in missing,
        room=CONTENT_LIMIT - len(pings) - 1,
    )
    users = [discord.Object(account) for account in post.pings]
    try:
        if post.is_panel and panel and await _edit(channel.get_partial_message(panel), message):
            return None
        new = await channel.send(
            "\n".join(filter(None, [message.content, pings])) or None,
            embeds=message.embeds,
            files=message.files,
            view=message.view,
            nonce=post.nonce,
            allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=users),
        )
    except discord.HTTPException as error:
        if error.status not in (400, 413):
            raise
        # It would never be accepted, and would hold up every post behind it.
        log.error("Discord rejected a post in channel %s: %s", channel.id, error)
        return None
    return new.id if post.is_panel else None


async def _edit(panel: discord.PartialMessage, message: Message) -> bool:
    """Edit the panel in place. Return False if it has to be posted afresh."""
    try:
        await panel.edit(
            content=message.content,
            embeds=message.embeds,
            attachments=message.files,
            view=message.view,
        )
    except discord.HTTPException as error:
        if error.code not in (UNKNOWN_MESSAGE, TOO_OLD_TO_EDIT):
            raise
        if error.code == TOO_OLD_TO_EDIT:
            with suppress(discord.HTTPException):
                await panel.delete()
        for file in message.files:
            file.reset()
        return False
    return True
