"""The real `tourneybot run`, as a process, against a stand-in for Discord on loopback."""

import asyncio
import base64
import signal
import socket
import sys

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as LoopbackServer

TOKEN = f"{base64.b64encode(b'123456789012345678').decode()}.abcdef.not-a-real-secret"
USER = {"id": "1", "username": "tourneybot", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "1", "name": "t", "description": "", "icon": None, "owner": USER, "flags": 0}
APPLICATION |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
AIMED_AT_LOOPBACK = """
import sys, time, concurrent.futures, discord, yarl, bot.cli
discord.http.Route.BASE = f"http://127.0.0.1:{sys.argv[1]}"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{sys.argv[1]}/gateway")
if sys.argv[-1] == "busy":
    concurrent.futures.ThreadPoolExecutor().submit(time.sleep, 60)
    sys.argv.pop()
sys.exit(bot.cli.main(["run", "--data-dir", "data", *sys.argv[2:]]))
"""


class StandIn:
    def __init__(self):
        self.syncs, self.identified = 0, asyncio.Queue()

    async def handle(self, request):
        if request.path == "/gateway":
            return await self.gateway(request)
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return web.json_response({"message": "401: Unauthorized"}, status=401)
        self.syncs += request.method == "PUT"
        answers = {"/users/@me": USER, "/oauth2/applications/@me": APPLICATION}
        response = web.json_response(answers.get(request.path, []))
        response.headers["Content-Type"] = "application/json"
        return response

    async def gateway(self, request):
        link = web.WebSocketResponse()
        await link.prepare(request)
        await link.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
        async for frame in link:
            if (message := frame.json())["op"] == 2:
                self.identified.put_nowait(message["d"])
        return link


@pytest.fixture
async def discord_():
    stand_in, app = StandIn(), web.Application()
    app.router.add_route("*", "/{path:.*}", stand_in.handle)
    async with LoopbackServer(app, host="127.0.0.1") as running:
        stand_in.port = running.port
        yield stand_in


@pytest.fixture
async def launch(tmp_path):
    started = []

    async def run(port, *flags, token=TOKEN):
        env = {"DISCORD_TOKEN": token, "TOURNEYBOT_LOG_LEVEL": "debug", "HOME": str(tmp_path)}
        command = [sys.executable, "-c", AIMED_AT_LOOPBACK, str(port), *flags]
        pipe = asyncio.subprocess.PIPE
        started.append(
            await asyncio.create_subprocess_exec(*command, env=env, cwd=tmp_path, stderr=pipe)
        )
        return started[-1]

    yield run
    for process in started:
        if process.returncode is None:
            process.kill()
            await process.communicate()


async def ending(process, within=60):
    _, log = await asyncio.wait_for(process.communicate(), within)
    assert b"Traceback" not in log
    assert b"not-a-real-secret" not in log
    return process.returncode, log.decode()


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_it_connects_with_the_guilds_intent_alone_and_stops_cleanly(discord_, launch, stop):
    process = await launch(discord_.port, "busy")
    assert (await asyncio.wait_for(discord_.identified.get(), 60))["intents"] == 1
    process.send_signal(stop)
    assert (await ending(process, within=30))[0] == 0  # the busy worker takes 60


async def test_two_shards_run_side_by_side_and_only_one_syncs(discord_, launch):
    for shard in "01":
        await launch(discord_.port, "--shard-count", "2", "--shard-ids", shard)
    shards = [(await asyncio.wait_for(discord_.identified.get(), 60))["shard"] for _ in range(2)]
    assert (sorted(shards), discord_.syncs) == ([[0, 2], [1, 2]], 1)
    for flags in (["--shard-count", "2", "--shard-ids", "1"], []):
        status, log = await ending(await launch(discord_.port, *flags))
        assert status == 2
        assert "already running shard" in log


@pytest.mark.parametrize(
    ("token", "advice"), [("", "There is no token"), ("wrong", "rejected the token")]
)
async def test_a_bad_token_says_what_to_do(discord_, launch, token, advice):
    status, log = await ending(await launch(discord_.port, token=token))
    assert status == 2
    assert advice in log


async def test_no_network_says_what_to_do(launch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        status, log = await ending(await launch(deaf.getsockname()[1]))
    assert status == 1
    assert "Cannot reach Discord" in log
