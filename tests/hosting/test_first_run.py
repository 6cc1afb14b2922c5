"""The first run, as a process in a real terminal, against the stand-in for Discord."""

import asyncio
import os
import socket
import sys
import termios
import tomllib
from contextlib import suppress

import aiohttp
import ifaddr
import pytest

from bot.cli import home_network
from tests.hosting.stand_in import PATIENCE, TOKEN
from tests.hosting.test_run import AIMED_AT_LOOPBACK

# The process owns its terminal, has the laxest umask, and takes loopback for the home network.
AT_HOME = """
import fcntl, ipaddress, os, termios
from bot.cli import home_network
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
os.umask(0)
home_network.NETWORKS = [ipaddress.IPv4Network("127.0.0.0/8")]
home_network.PORTS = [int(os.environ["PORT"])]
"""
ASKS_FOR_TOKEN, ASKS_ABOUT_SCREEN = "will not show): ", "[y/N] "


class Terminal:
    def __init__(self, keyboard, process):
        self.keyboard, self.process = keyboard, process
        self.shown, self._seen = "", 0

    def read(self):
        with suppress(OSError):  # nothing yet, or closed
            while text := os.read(self.keyboard, 65536):
                self.shown += text.decode(errors="replace")

    async def shows(self, text):
        for _ in range(PATIENCE * 50):
            self.read()
            if (at := self.shown.find(text, self._seen)) >= 0:
                self._seen = at + len(text)
                return
            await asyncio.sleep(0.02)
        pytest.fail(f"No {text!r} in:\n{self.shown}")

    async def answer(self, question, keys):
        await self.shows(question)
        os.write(self.keyboard, keys.encode())

    async def ending(self, keys=b""):
        os.write(self.keyboard, keys)
        status = await asyncio.wait_for(self.process.wait(), PATIENCE)
        self.read()
        assert "secret" not in self.shown
        assert "Traceback" not in self.shown
        assert termios.tcgetattr(self.keyboard)[3] & termios.ECHO
        return status


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@pytest.fixture
def saved(tmp_path):
    return tmp_path / "settings" / "tourneybot" / "first-run.toml"


@pytest.fixture
async def start(discord_, tmp_path, port):
    opened = []

    async def run():
        keyboard, line = os.openpty()
        os.set_blocking(keyboard, False)
        env = {
            "HOME": str(tmp_path),
            "XDG_CONFIG_HOME": str(tmp_path / "settings"),
            "PYTHONPATH": os.pathsep.join(sys.path),
            "PORT": str(port),
            "TOURNEYBOT_LOG_LEVEL": "debug",
        }
        command = [sys.executable, "-c", AT_HOME + AIMED_AT_LOOPBACK, "http", str(discord_.port)]
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], line)
        process = await asyncio.create_subprocess_exec(
            *command, env=env, cwd=tmp_path, start_new_session=True, **streams
        )
        os.close(line)
        opened.append(Terminal(keyboard, process))
        return opened[-1]

    yield run
    for terminal in opened:
        if terminal.process.returncode is None:
            terminal.process.kill()
            await terminal.process.wait()
        os.close(terminal.keyboard)


async def test_it_goes_from_nothing_to_a_running_bot_and_asks_only_once(
    start, saved, port, tmp_path
):
    terminal = await start()
    await terminal.shows("Reset Token")
    for wrong, why in [("", "not a token"), ("é secret", "not a token"), ("secret", "rejected")]:
        await terminal.answer(ASKS_FOR_TOKEN, f"{wrong}\n")
        await terminal.shows(why)
        assert not saved.exists()
    await terminal.answer(ASKS_FOR_TOKEN, f' "{TOKEN}" \n')
    await terminal.answer(ASKS_ABOUT_SCREEN, "what?\n")
    await terminal.answer(ASKS_ABOUT_SCREEN, "Y\n")
    await terminal.shows("authorize?client_id=1&")
    await terminal.shows("has connected to Gateway")
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/screen/1/wrong") as page:
        assert page.status == 404
    assert await terminal.ending(b"\x03") == 0

    files = [each for each in tmp_path.rglob("*") if each.is_file()]
    assert [each for each in files if TOKEN.encode() in each.read_bytes()] == [saved]
    assert (saved.stat().st_mode & 0o777, saved.parent.stat().st_mode & 0o777) == (0o600, 0o700)

    again = await start()
    await again.shows("has connected to Gateway")
    assert await again.ending(b"\x03") == 0


async def test_a_reset_token_and_a_changed_address_are_asked_for_again(start, saved):
    saved.parent.mkdir(parents=True)
    saved.write_text('token = "old-secret"\nscreen = "127.0.0.9:8080"')
    saved.chmod(0o644)
    terminal = await start()
    await terminal.answer(ASKS_FOR_TOKEN, f"{TOKEN}\n")
    await terminal.answer(ASKS_ABOUT_SCREEN, "\n")
    await terminal.shows("has connected to Gateway")
    assert await terminal.ending(b"\x03") == 0
    assert tomllib.loads(saved.read_text()) == {"token": TOKEN}
    assert saved.stat().st_mode & 0o777 == 0o600


async def test_stopping_at_the_tv_question_loses_neither_the_invite_nor_the_tv(start, port):
    terminal = await start()
    await terminal.answer(ASKS_FOR_TOKEN, f"{TOKEN}\n")
    await terminal.answer(ASKS_ABOUT_SCREEN, "\x03")
    assert await terminal.ending() == 2
    again = await start()
    await again.shows("has connected to Gateway")
    assert await again.ending(b"\x03") == 0
    assert "authorize?client_id=1&" in again.shown
    assert f"tourneybot run --screen 127.0.0.1:{port}" in again.shown


@pytest.mark.parametrize(("keys", "status"), [("\x03", 2), ("\x04", 2), (f"{TOKEN}\n", 1)])
async def test_giving_up_or_a_failed_check_saves_nothing(start, discord_, saved, keys, status):
    discord_.fail("GET", "/users/@me", 403)
    terminal = await start()
    await terminal.answer(ASKS_FOR_TOKEN, keys)
    assert await terminal.ending() == status
    assert not saved.exists()


@pytest.mark.parametrize(
    ("own", "likeliest"),
    [
        ("127.0.0.1/8 172.17.0.1/16 192.168.122.1/24 10.0.0.23/24", ["10.0.0.23"]),
        ("10.8.0.6/24 192.168.7.2/32 192.168.1.20/24", ["192.168.1.20"]),
        ("127.0.0.1/8 203.0.113.5/24 169.254.3.4/16 100.64.0.7/10", []),
    ],
)
def test_the_home_address_is_told_from_bridges_tunnels_and_public_ones(monkeypatch, own, likeliest):
    ips = [ifaddr.IP(ip, int(bits), "") for ip, bits in (each.split("/") for each in own.split())]
    ips.append(ifaddr.IP(("::1", 0, 0), 8, ""))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("", "", ips)])
    assert home_network.addresses()[:1] == likeliest


def test_a_port_in_use_is_passed_over(monkeypatch, port):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(home_network, "addresses", lambda: ["127.0.0.1"])
        monkeypatch.setattr(home_network, "PORTS", [taken.getsockname()[1], port])
        assert home_network.free_address() == f"127.0.0.1:{port}"
