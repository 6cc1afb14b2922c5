"""The real `tourneybot run`, as a process, against a stand-in for Discord on loopback."""

import asyncio
import os
import re
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import time

import pytest

from tests.hosting.stand_in import TOKEN

AIMED_AT_LOOPBACK = """
import sys, time, concurrent.futures, discord, yarl, bot.cli
scheme = sys.argv.pop(1)
discord.http.Route.BASE = f"{scheme}://127.0.0.1:{sys.argv[1]}"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{sys.argv[1]}/gateway")
if sys.argv[-1] == "busy":
    concurrent.futures.ThreadPoolExecutor().submit(time.sleep, 60)
    sys.argv.pop()
sys.exit(bot.cli.main(["run", "--data-dir", "data", *sys.argv[2:]]))
"""


@pytest.fixture
async def launch(tmp_path):
    started = []

    async def run(port, *flags, token=TOKEN, scheme="http"):
        env = {"DISCORD_TOKEN": token, "TOURNEYBOT_LOG_LEVEL": "debug", "HOME": str(tmp_path)}
        env["PYTHONPATH"] = os.pathsep.join(sys.path)
        command = [sys.executable, "-c", AIMED_AT_LOOPBACK, scheme, str(port), *flags]
        pipe = asyncio.subprocess.PIPE
        started.append(
            await asyncio.create_subprocess_exec(
                *command, env=env, cwd=tmp_path, stdin=subprocess.DEVNULL, stderr=pipe
            )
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
    assert b"WebSocket Event" not in log  # whole interactions, with any screen's link in them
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
    syncs = sum(call.method == "PUT" for call in discord_.calls)
    assert (sorted(shards), syncs) == ([[0, 2], [1, 2]], 1)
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


async def logged(process, pattern):
    async with asyncio.timeout(60):
        while line := await process.stderr.readline():
            if found := re.search(pattern, line.decode()):
                return found
    pytest.fail(f"It ended without logging {pattern!r}")


async def test_in_a_container_a_wrong_token_is_tried_once_and_does_not_exit(discord_, launch):
    process = await launch(discord_.port, "--container", token="wrong")
    await logged(process, "The bot is not running")
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(process.wait(), 1)
    process.terminate()
    assert ((await ending(process))[0], len(discord_.calls)) == (0, 1)


async def test_in_a_container_a_restart_waits_its_turn_to_log_in(discord_, launch, tmp_path):
    flags = ["--container", "--shard-count", "2", "--shard-ids", "0"]
    began = time.time()
    killed = await launch(discord_.port, *flags)
    await asyncio.wait_for(discord_.identified.get(), 60)
    killed.kill()
    await ending(killed)
    discord_.calls.clear()

    waiting = await launch(discord_.port, *flags)
    wait = int((await logged(waiting, r"Starting in (\d+) seconds"))[1])
    assert 2 * 24 * 60 * 60 / (wait + time.time() - began) < 1000
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(discord_.identified.get(), 1)
    waiting.terminate()
    assert ((await ending(waiting))[0], discord_.calls) == (0, [])

    os.utime(tmp_path / "data" / "shard-0.started", (began - 180, began - 180))
    later = await launch(discord_.port, *flags)
    await asyncio.wait_for(discord_.identified.get(), 60)
    later.terminate()
    assert (await ending(later))[0] == 0


async def test_no_network_says_what_to_do(launch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        status, log = await ending(await launch(deaf.getsockname()[1]))
    assert status == 1
    assert "Cannot reach Discord" in log


@pytest.fixture
def self_signed(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key -out cert"
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    return context


async def test_an_untrusted_certificate_is_named_as_the_cause(launch, self_signed):
    server = await asyncio.start_server(lambda *_: None, "127.0.0.1", 0, ssl=self_signed)
    async with server:
        port = server.sockets[0].getsockname()[1]
        status, log = await ending(await launch(port, scheme="https"))
    assert status == 1
    assert re.search("Cannot verify Discord's certificate: self.signed certificate", log)
    assert "Install Certificates.command" in log
    assert "internet connection" not in log
