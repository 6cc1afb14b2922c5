"""A simulated server with the real bot in it, for the demo, the tests and the screenshots."""

import asyncio
import re
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import discord
import simcord

from bot.chat.client import create_bot
from bot.settings import Settings

Shown = discord.Message | simcord.ResponseMessage | simcord.InteractionResult


class PatientEnv(simcord.Env):
    """SimCord, waiting up to a minute for the bot on a busy machine.

    Its `settle_timeout` cannot do that: any sleep shorter than it is waited out in real time.
    So the wait stays at five seconds, and is repeated.
    """

    MORE_WAITS = 11

    async def _settle_internal(self, **options: Any) -> None:
        for _ in range(0 if "_deadline" in options else self.MORE_WAITS):  # `_advance_to` repeats
            with suppress(TimeoutError):
                return await super()._settle_internal(**options)
        return await super()._settle_internal(**options)

    async def _advance_to(self, target: float, deadline: float) -> None:
        for _ in range(self.MORE_WAITS):
            with suppress(TimeoutError):
                return await super()._advance_to(target, deadline)
            deadline = asyncio.get_running_loop().time() + self.settle_timeout
        return await super()._advance_to(target, deadline)


class Server:
    """One server with a #poker channel and a host, Dana, who has Manage Server."""

    def __init__(self, env: simcord.Env, settings: Settings, **guild: Any) -> None:
        self.env = env
        self.settings = settings
        self.guild = env.create_guild("Home Game", **guild)
        self.channel = self.guild.create_text_channel("poker")
        hosts = self.guild.create_role("Host", permissions=discord.Permissions(manage_guild=True))
        self.host = self.guild.add_member(env.create_user("Dana"), roles=[hosts])
        self.members = {"Dana": self.host}

    def member(self, name: str) -> simcord.MemberActor:
        """Return the member of that name, who joins the server when first asked for."""
        if name not in self.members:
            self.members[name] = self.guild.add_member(self.env.create_user(name))
        return self.members[name]

    async def run(
        self, command: str, who: str = "Dana", /, **options: Any
    ) -> simcord.InteractionResult:
        return await self.member(who).slash(self.channel, command, **options)

    async def tap(
        self, label: str, on: Shown | None = None, who: str = "Dana"
    ) -> simcord.InteractionResult:
        """Press a button on that message, or else on the latest post that has it."""
        on = on or next(post for post in reversed(self.posts()) if label in buttons_of(post))
        return await self.member(who).click(message_of(on), label=label)

    async def screen_link(self, **options: Any) -> str:
        """Ask for the link to the channel's screen."""
        answer = text_of(await self.run("clock screen", **options))
        link: str = re.findall(r"https?://\S+/screen/[^\s>]+", answer)[0]
        return link

    def posts(self) -> list[discord.Message]:
        """Return what everyone in the channel can see, oldest first."""
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    async def restart(self, downtime: float = 0) -> None:
        await self.env.bot.close()
        self.env.backend.advance_clock(downtime)
        await self.env.restart_bot(create_bot(self.settings))


@asynccontextmanager
async def simulated_server(data_dir: Path, *, screen: bool = False) -> AsyncIterator[Server]:
    """Run the bot on a simulated server. With `screen`, it serves that on loopback."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    address = _free_address() if screen else None
    settings = Settings(
        data_dir=data_dir, shard_count=1, shard_ids=None, screen=address, screen_url=None
    )
    env = PatientEnv(create_bot(settings))
    await env.start()
    try:
        yield Server(env, settings)
    finally:
        await env.bot.close()
        await env.shutdown()
    env.raise_errors()


def _free_address() -> str:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return f"127.0.0.1:{probe.getsockname()[1]}"


def message_of(shown: Shown) -> discord.Message | simcord.ResponseMessage:
    """Return the message itself, or the last one that an interaction showed its user."""
    if not isinstance(shown, simcord.InteractionResult):
        return shown
    message = shown.followups[-1] if shown.followups else shown.response
    if message is None:
        raise LookupError("That interaction got no message.")
    return message


def text_of(shown: Shown) -> str:
    """Return a message's words, wherever they stand, as they read once escapes are applied."""
    message = message_of(shown)
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title or "", embed.description or "", embed.footer.text or ""]
    return re.sub(r"\\(.)", r"\1", "\n".join(part for part in parts if part))


def buttons_of(shown: Shown) -> list[str]:
    message = message_of(shown)
    if isinstance(message, simcord.ResponseMessage):
        message = message.message
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return [
        item.label or ""
        for row in rows
        for item in row.children
        if isinstance(item, discord.Button)
    ]
