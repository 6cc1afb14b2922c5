"""Discord's two ends, reduced to the least that discord.py accepts, with no network between.

SimCord's own bookkeeping grows with every waiting task, and with a thousand clocks it would be
all that is measured.
"""

import asyncio
import itertools
import json
from collections import defaultdict
from contextlib import asynccontextmanager
from unittest.mock import patch

import discord
from discord.webhook.async_ import AsyncWebhookAdapter

from bot.chat.client import create_bot

HOST = 2
OPTION_TYPES = {str: 3, int: 4, bool: 5, bytes: 11}
TO_SAVE = ("All new", "Someone new", "Save")
DEFERRALS = (5, 6)
EVERYTHING = str(discord.Permissions.all().value)


def member(account):
    user = {"id": account, "username": "Dana", "discriminator": "0", "avatar": None}
    return {"user": user, "roles": [], "flags": 0, "permissions": EVERYTHING}


def buttons(body):
    """Return the ids of a message's buttons, by label."""
    rows = body.get("data", body).get("components") or []
    parts = (part for row in rows for part in row["components"])
    return {part["label"]: part["custom_id"] for part in parts if "label" in part}


class Wire:
    """Each server has one channel, which has the server's id."""

    def __init__(self, bot):
        self.bot, self.ids = bot, itertools.count(10**6)
        self.posts = defaultdict(asyncio.Queue)
        self._answers, self._uploads = {}, {}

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

    async def ask(self, server, name, /, *, typing=None, **options):
        """Run a command such as `league night`, and return its answer as JSON text.

        An option that is bytes is uploaded. With `typing`, that option's autocomplete is asked.
        """
        given, attachments = [], {}
        for key, value in options.items():
            kind = OPTION_TYPES[type(value)]
            if isinstance(value, bytes):
                id = str(next(self.ids))
                self._uploads[id] = value
                file = {"id": id, "filename": "a.csv", "size": len(value)}
                attachments[id], value = file | {"url": id, "proxy_url": id}, id
            given.append({"name": key, "type": kind, "value": value, "focused": key == typing})
        name, _, subcommand = name.partition(" ")
        if subcommand:
            given = [{"name": subcommand, "type": 1, "options": given}]
        data = {"id": 1, "name": name, "options": given, "resolved": {"attachments": attachments}}
        return await self._interact(server, 4 if typing else 2, data)

    async def press(self, server, custom_id):
        """Press a button, and return its answer as JSON text."""
        return await self._interact(server, 3, {"custom_id": custom_id, "component_type": 2})

    async def tap(self, server, answer, *labels):
        """Press each of these buttons that the latest answer has, and return the last answer."""
        for label in labels:
            if found := buttons(json.loads(answer)).get(label):
                answer = await self.press(server, found)
        return answer

    async def enter(self, server, name, /, **options):
        """Run a command that may review first, and save what it read."""
        return await self.tap(server, await self.ask(server, name, **options), *TO_SAVE)

    async def settle(self):
        """Wait for the commands that have answered and are still posting."""
        running = [task for task in asyncio.all_tasks() if task.get_name() == "CommandTree-invoker"]
        await asyncio.gather(*running)

    async def download(self, url):
        return self._uploads.pop(url)

    async def _interact(self, server, kind, data):
        id = next(self.ids)
        answer = self._answers[str(id)] = asyncio.Future()
        self.bot._connection.parse_interaction_create(
            {"id": id, "application_id": 1, "type": kind, "token": str(id), "version": 1}
            | {"guild_id": server, "channel": self._channel(server), "member": member(HOST)}
            | {"data": data, "attachment_size_limit": 10**7}
        )
        return await answer

    async def request(self, route, *_, **parts):
        await asyncio.sleep(0)
        if route.webhook_token in self._answers:
            body = parts.get("payload") or json.loads(parts["multipart"][0]["value"])
            if body.get("type") not in DEFERRALS:
                self._answers.pop(route.webhook_token).set_result(json.dumps(body))
        if route.method == "POST" and route.channel_id:
            self.posts[route.channel_id].put_nowait(parts.get("json", {}).get("content") or "")
        message = {
            "id": next(self.ids),
            "type": 0,
            "content": "",
            "channel_id": route.channel_id or 1,
        }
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
            patch.object(bot.http, "get_from_cdn", wire.download),
            patch.object(AsyncWebhookAdapter, "request", wire.request),
        ):
            yield wire
