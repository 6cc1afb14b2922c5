"""A simulated server with the real bot in it, for the demo, the tests and the screenshots."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import discord
import simcord

from bot.chat.client import create_bot
from bot.settings import Settings


class Server:
    """One server with a #poker channel and a host, Dana, who has Manage Server."""

    def __init__(self, env: simcord.Env, settings: Settings, shard_id: int | None = None) -> None:
        self.env = env
        self.settings = settings
        self.guild = env.create_guild("Home Game", shard_id=shard_id)
        self.channel = self.guild.create_text_channel("poker")
        hosts = self.guild.create_role("Host", permissions=discord.Permissions(manage_guild=True))
        self.host = self.guild.add_member(env.create_user("Dana"), roles=[hosts])
        self._members = {"Dana": self.host}

    def member(self, name: str) -> simcord.MemberActor:
        """The member of that name, who joins the server when first asked for."""
        if name not in self._members:
            self._members[name] = self.guild.add_member(self.env.create_user(name))
        return self._members[name]

    def posts(self) -> list[discord.Message]:
        """What everyone in the channel can see, oldest first."""
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    async def restart(self, downtime: float = 0) -> None:
        await self.env.bot.close()
        self.env.backend.advance_clock(downtime)
        await self.env.restart_bot(create_bot(self.settings))


@asynccontextmanager
async def simulated_server(data_dir: Path) -> AsyncIterator[Server]:
    settings = Settings(data_dir=data_dir, shard_count=1, shard_ids=None)
    async with simcord.run(create_bot(settings)) as env:
        try:
            yield Server(env, settings)
        finally:
            await env.bot.close()


def text_of(message: discord.Message | simcord.ResponseMessage) -> str:
    """A message's words, wherever in it they stand."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title or "", embed.description or "", embed.footer.text or ""]
    return "\n".join(part for part in parts if part)
