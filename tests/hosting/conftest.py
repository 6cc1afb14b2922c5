import asyncio
from contextlib import AsyncExitStack

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as LoopbackServer

from bot.chat.client import create_bot
from bot.settings import Settings
from tests.hosting.stand_in import PATIENCE, TOKEN, StandIn


@pytest.fixture
async def discord_(monkeypatch):
    """The stand-in for Discord, with this process's discord.py aimed at it."""
    stand_in, app = StandIn(), web.Application(client_max_size=10 * 2**20)
    app.router.add_get("/gateway", stand_in.gateway)
    app.router.add_route("*", "/{path:.*}", stand_in.api)
    async with LoopbackServer(app, host="127.0.0.1") as running:
        stand_in.port = running.port
        gateway = running.make_url("/gateway").with_scheme("ws")
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{running.port}")
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        yield stand_in
        stand_in.release_all()


@pytest.fixture
async def connect(discord_, tmp_path, seeded_draws):
    """A function that starts the real bot in this process, and returns it once it is ready."""

    async def start():
        bot = create_bot(Settings(data_dir=tmp_path / "data", shard_count=1, shard_ids=None))
        bot._connection.guild_ready_timeout = 0.05  # or it waits two seconds for more servers
        cleanup.push_async_callback(bot.close)
        async with asyncio.timeout(PATIENCE):
            await bot.login(TOKEN)
            available = bot.wait_for("guild_available")
            cleanup.callback(asyncio.create_task(bot.connect()).cancel)
            await available
            await bot.wait_until_ready()
        return bot

    async with AsyncExitStack() as cleanup:
        yield start
        discord_.release_all()
        await discord_.settle()


@pytest.fixture
async def online(discord_, connect):
    """The stand-in, with the real bot connected to it."""
    await connect()
    return discord_
