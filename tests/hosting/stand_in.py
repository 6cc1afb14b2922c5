"""A stand-in for Discord on loopback, which discord.py's real HTTP client and gateway talk to."""

import asyncio
import base64
import itertools
import json
import re
from dataclasses import dataclass, field

import discord
from aiohttp import web

from bot.invite import PERMISSIONS
from tests.hosting import payloads
from tests.hosting.payloads import BOT, EPHEMERAL, SERVER, TEXT

TOKEN = f"{base64.b64encode(b'123456789012345678').decode()}.abcdef.not-a-real-secret"
PATIENCE = 30  # seconds, so that a wait that would never end fails its test

DISPATCH, HEARTBEAT, IDENTIFY, HELLO, HEARTBEAT_ACK = 0, 1, 2, 10, 11
HANDLER_TASKS = {"CommandTree-invoker", "discord.py: on_interaction"}  # as discord.py names them
Callback = discord.InteractionResponseType


@dataclass
class Call:
    """A request that the bot made. It has no status until it is answered."""

    method: str
    path: str
    body: dict | list | None
    files: list[str]
    status: int | None = None


@dataclass
class Script:
    """What a route does in place of its usual answer, and the calls that met it."""

    method: str
    path: str
    times: int | None
    status: int | None = None
    body: dict = field(default_factory=dict)
    calls: list[Call] = field(default_factory=list)
    released: asyncio.Event = field(default_factory=asyncio.Event)

    def applies_to(self, call):
        if self.released.is_set() or len(self.calls) == self.times:
            return False
        return call.method == self.method and re.fullmatch(self.path, call.path)

    def release(self):
        """Let held calls through, and give later ones the usual answer."""
        self.released.set()


@dataclass
class Exchange:
    """An interaction, and what the bot has made of it so far."""

    channel: int
    pressed: dict | None
    acknowledged: bool = False
    original: dict | None = None
    answer: dict | None = None


class StandIn:
    """One server, with the channels in `payloads` and a director, Dana."""

    def __init__(self):
        self.user_install = False
        self.calls = []
        self.commands = []
        self.identified = asyncio.Queue()
        self._permissions = discord.Permissions(PERMISSIONS)
        self._messages = {}
        self._exchanges = {}
        self._scripts = []
        self._link = None
        self._sequence = itertools.count(1)
        self._ids = itertools.count(discord.utils.time_snowflake(discord.utils.utcnow()))
        self._changed = asyncio.Condition()
        self._routes = [
            ("GET", r"/users/@me", lambda _: _json(payloads.user(BOT))),
            ("GET", r"/oauth2/applications/@me", self._application),
            ("PUT", r"/applications/\d+/commands", self._register),
            ("POST", r"/channels/(\d+)/messages", self._post),
            ("PATCH", r"/channels/\d+/messages/(\d+)", self._edit),
            ("DELETE", r"/channels/\d+/messages/(\d+)", self._delete),
            ("POST", r"/interactions/(\d+)/([^/]+)/callback", self._callback),
            ("POST", r"/webhooks/\d+/([^/]+)", self._follow_up),
            ("PATCH", r"/webhooks/\d+/([^/]+)/messages/@original", self._edit_original),
            ("DELETE", r"/webhooks/\d+/([^/]+)/messages/@original", self._delete_original),
        ]

    # What a test uses.

    async def run(self, command, /, channel=TEXT, **options):
        """Run a slash command, and return the first message or form that answers it."""
        return await self.interact(channel, 2, payloads.command(command, options))

    async def tap(self, label, on=None):
        """Press a button on that message, or else on the latest one, once one has it."""
        on = on or await self.until(lambda: self._latest_with(label))
        data = {"component_type": 2, "custom_id": buttons_of(on)[label]}
        return await self.interact(int(on["channel_id"]), 3, data, pressed=on)

    async def settle(self):
        """Wait until every command and press has ended: a handler may post after it answers."""
        handlers = [task for task in asyncio.all_tasks() if task.get_name() in HANDLER_TASKS]
        await asyncio.wait_for(asyncio.gather(*handlers), PATIENCE)

    def posts(self, channel=TEXT):
        """Return what everyone in the channel can see now, oldest first."""
        here = [each for each in self._messages.values() if each["channel_id"] == str(channel)]
        return [message for message in here if not message["flags"] & EPHEMERAL]

    def fail(self, method, path, status, *, code=0, retry_after=None, times=None):
        """Refuse calls whose whole path matches that pattern, `times` times or until released."""
        body = {"message": "Scripted failure", "code": code}
        if retry_after is not None:
            body |= {"retry_after": retry_after, "global": False}
        self._scripts.append(Script(method, path, times, status, body))
        return self._scripts[-1]

    def hold(self, method, path):
        """Leave calls whose whole path matches that pattern unanswered until released."""
        self._scripts.append(Script(method, path, times=None))
        return self._scripts[-1]

    async def until(self, condition):
        """Wait for a condition, which is checked whenever a call arrives or is answered."""
        async with asyncio.timeout(PATIENCE), self._changed:
            return await self._changed.wait_for(condition)

    async def permit(self, **permissions):
        """Tell the bot of a change to its permissions, which start as the invite's."""
        self._permissions.update(**permissions)
        role = payloads.everyone(self._permissions)
        await self.dispatch("GUILD_ROLE_UPDATE", {"guild_id": str(SERVER), "role": role})

    async def dispatch(self, event, data):
        """Send a gateway event to the server's shard."""
        await self._send(self._link, event, data)

    def release_all(self):
        for script in self._scripts:
            script.release()

    def _latest_with(self, label):
        newest_first = reversed(self._messages.values())
        return next((message for message in newest_first if label in buttons_of(message)), None)

    # The gateway.

    async def gateway(self, request):
        link = web.WebSocketResponse()
        await link.prepare(request)
        await link.send_json({"op": HELLO, "d": {"heartbeat_interval": 40_000}})
        async for frame in link:
            message = frame.json()
            if message["op"] == HEARTBEAT:
                await link.send_json({"op": HEARTBEAT_ACK})
            elif message["op"] == IDENTIFY:
                await self._welcome(link, message["d"]["shard"])
                self.identified.put_nowait(message["d"])
        return link

    async def _welcome(self, link, shard):
        shard_id, shard_count = shard
        has_server = (SERVER >> 22) % shard_count == shard_id
        await self._send(link, "READY", payloads.ready(shard, [SERVER] if has_server else []))
        if has_server:
            self._link = link
            await self.dispatch("GUILD_CREATE", payloads.server(self._permissions))

    async def _send(self, link, event, data):
        await link.send_json({"op": DISPATCH, "t": event, "s": next(self._sequence), "d": data})

    async def interact(self, channel, kind, data, pressed=None):
        event = payloads.interaction(next(self._ids), channel, self._permissions)
        event |= {"type": kind, "data": data}
        if pressed:
            event["message"] = pressed
        exchange = self._exchanges[event["token"]] = Exchange(channel, pressed)
        await self.dispatch("INTERACTION_CREATE", event)
        return await self.until(lambda: exchange.answer)

    # The HTTP API.

    async def api(self, request):
        call = await _read(request)
        self.calls.append(call)
        script = next((each for each in self._scripts if each.applies_to(call)), None)
        if script:
            script.calls.append(call)
        await self._notify()
        if script and script.status:
            response = _json(script.body, script.status)
        else:
            if script:
                await script.released.wait()
            response = self._answer(call, request.headers.get("Authorization"))
        call.status = response.status
        await self._notify()
        return response

    async def _notify(self):
        async with self._changed:
            self._changed.notify_all()

    def _answer(self, call, authorization):
        has_own_token = call.path.startswith(("/interactions/", "/webhooks/"))
        if not has_own_token and authorization != f"Bot {TOKEN}":
            return _error(401, 0, "401: Unauthorized")
        for method, path, handler in self._routes:
            if method == call.method and (found := re.fullmatch(path, call.path)):
                return handler(call, *found.groups())
        return _error(404, 0, "404: Not Found")

    def _application(self, call):
        return _json(payloads.application(self.user_install))

    def _register(self, call):
        for_users = any(1 in (command.get("integration_types") or []) for command in call.body)
        if for_users and not self.user_install:
            return _error(400, 50035, "Invalid Form Body")
        self.commands = call.body
        ids = {"id": "5", "application_id": str(BOT), "version": "1"}
        return _json([{"description": ""} | command | ids for command in self.commands])

    def _post(self, call, channel):
        if call.body.get("enforce_nonce"):
            for message in self._messages.values():
                if message.get("nonce") == call.body["nonce"]:
                    return _json(message)
        return _json(self._create(channel, call.body))

    def _edit(self, call, message_id):
        if message_id not in self._messages:
            return _error(404, 10008, "Unknown Message")
        return _json(_write(self._messages[message_id], call.body))

    def _delete(self, call, message_id):
        if self._messages.pop(message_id, None) is None:
            return _error(404, 10008, "Unknown Message")
        return web.Response(status=204)

    def _callback(self, call, interaction_id, token):
        exchange = self._exchanges[token]
        if exchange.acknowledged:
            return _error(400, 40060, "Interaction has already been acknowledged.")
        exchange.acknowledged = True
        data = call.body.get("data") or {}
        match Callback(call.body["type"]):
            case Callback.channel_message:
                exchange.answer = exchange.original = self._create(exchange.channel, data)
            case Callback.deferred_channel_message:
                exchange.original = self._create(exchange.channel, data)
            case Callback.message_update:
                exchange.answer = exchange.original = _write(exchange.pressed, data)
            case Callback.deferred_message_update:
                exchange.original = exchange.pressed
            case Callback.modal:
                exchange.answer = data
        about = {"id": interaction_id, "type": 3 if exchange.pressed else 2}
        return _json({"interaction": about, "resource": {"type": call.body["type"]}})

    def _follow_up(self, call, token):
        exchange = self._exchanges[token]
        if not exchange.acknowledged:
            return _error(404, 10015, "Unknown Webhook")
        exchange.answer = self._create(exchange.channel, call.body)
        return _json(exchange.answer)

    def _edit_original(self, call, token):
        exchange = self._exchanges[token]
        if not exchange.original:
            return _error(404, 10015, "Unknown Webhook")
        exchange.answer = exchange.original
        return self._edit(call, exchange.original["id"])

    def _delete_original(self, call, token):
        return self._delete(call, self._exchanges[token].original["id"])

    def _create(self, channel, body):
        message = payloads.message(next(self._ids), channel)
        message["flags"] = body.get("flags") or 0
        self._messages[message["id"]] = message
        return _write(message, body)


def text_of(message):
    """Return a message's words, wherever they stand, as they read once escapes are applied."""
    parts = [message["content"]]
    for embed in message["embeds"]:
        parts += [embed.get("title"), embed.get("description"), embed.get("footer", {}).get("text")]
    return re.sub(r"\\(.)", r"\1", "\n".join(part for part in parts if part))


def buttons_of(message):
    """Return the ids of a message's buttons, by label."""
    items = [item for row in message["components"] for item in row["components"]]
    return {item["label"]: item.get("custom_id") for item in items if "label" in item}


def _write(message, body):
    for part, empty in {"content": "", "embeds": [], "components": [], "nonce": None}.items():
        if part in body:
            message[part] = body[part] or empty
    return message


async def _read(request):
    if request.content_type == "multipart/form-data":
        form = await request.post()
        uploads = [part for part in form.values() if isinstance(part, web.FileField)]
        names = [upload.filename for upload in uploads]
        return Call(request.method, request.path, json.loads(form["payload_json"]), names)
    text = await request.text()
    return Call(request.method, request.path, json.loads(text) if text else None, [])


def _error(status, code, message):
    return _json({"message": message, "code": code}, status)


def _json(body, status=200):
    # discord.py reads JSON only with no charset named, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 google"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)
