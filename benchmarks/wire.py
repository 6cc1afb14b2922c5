"""Discord's two ends, reduced to the least that discord.py accepts, with no network between.

SimCord's own bookkeeping grows with every waiting task, and with a thousand clocks it would be
all that is measured.
"""

import asyncio
import itertools
from collections import defaultdict
from contextlib import asynccontextmanager
from unittest.mock import patch

import discord
from discord.webhook.async_ import AsyncWebhookAdapter

from bot.chat.client import create_bot

HOST = 2
EVERYTHING = str(discord.Permissions.all().value)


def member(account):
    user = {"id": account, "username": "Dana", "discriminator": "0", "avatar": None}
    return {"user": user, "roles": [], "flags": 0, "permissions": EVERYTHING}


class Wire:
    """Each server has one channel, which has the server's id."""

    def __init__(self, bot):
        self.bot, self.ids = bot, itertools.count(10**6)
        self.posts = defaultdict(asyncio.Queue)

    def join(self, server):
        role = {"id": server, "name": "@everyone", "permissions": EVERYTHING}
        guild = {"id": server, "unavailable": False, "roles": [role], "members": [member(1)]}
        self.bot._connection.parse_guild_create(guild | {"channels": [self._channel(server)]})

    def command(self, server, name, **options):
        given = [{"name": key, "type": 3, "value": value} for key, value in options.items()]
        self.bot._connection.parse_interaction_create(
            {"id": next(self.ids), "application_id": 1, "type": 2, "token": "", "version": 1}
            | {"guild_id": server, "channel": self._channel(server), "member": member(HOST)}
            | {"data": {"id": 1, "name": name, "options": given}, "attachment_size_limit": 10**7}
        )

    async def request(self, route, *_, **parts):
        await asyncio.sleep(0)
        if route.method == "POST" and route.channel_id:
            self.posts[route.channel_id].put_nowait(parts["json"].get("content") or "")
        message = {"id": next(self.ids), "type": 0, "content": "", "channel_id": route.channel_id}
        return message | {
            "interaction": {"id": 1, "type": 2, "name": "", "user": member(HOST)["user"]}
        }

    def _channel(self, server):
        return {"id": server, "type": 0, "name": "poker", "position": 0}


@asynccontextmanager
async def wired_bot(settings):
    async with create_bot(settings) as bot:
        wire = Wire(bot)
        bot._connection.user = discord.ClientUser(state=bot._connection, data=member(1)["user"])
        with (
            patch.object(bot.http, "request", wire.request),
            patch.object(AsyncWebhookAdapter, "request", wire.request),
        ):
            yield wire
