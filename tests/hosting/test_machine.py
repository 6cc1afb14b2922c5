"""The machine under the bot: asleep, offline, busy or out of date."""

import asyncio
import shutil
import sqlite3
import time
from datetime import timedelta
from importlib.resources import files

import discord
import pytest

from bot import cli
from bot.chat import reconnecting
from bot.messaging import timers
from bot.tournament.service import actions
from tests.helpers import start
from tests.hosting.stand_in import PATIENCE, TOKEN, text_of
from tests.hosting.test_side_effects import python

DAY = 24 * 3600
VANCOUVER_IN_A_RUN = """
import datetime, sys, zoneinfo, bot.cli, bot.chat.connection, bot.demo.show
zoneinfo.reset_tzpath([sys.argv[1]])
def offset(*_, **__):
    night = datetime.datetime(2027, 1, 15, 19, tzinfo=zoneinfo.ZoneInfo("America/Vancouver"))
    print(f"{night:%z}")
bot.chat.connection.run = bot.demo.show.show = offset
bot.cli.main(sys.argv[2:])
"""


@pytest.mark.parametrize("event", ["connect", "resumed"])
async def test_a_level_that_fell_due_while_the_machine_slept_is_posted_on_reconnecting(
    discord_, connect, monkeypatch, event
):
    bot = await connect()
    await discord_.run("tourney create", name="Friday")
    for name in ("Al", "Bea", "Cy"):
        await discord_.run("tourney add", players=name)
    await discord_.run("clock set", levels="25/50, 50/100, 100/200", minutes=20)
    await discord_.tap("Start")
    await discord_.run("clock start")
    await discord_.settle()
    before = len(discord_.posts())
    # The time of day moves on, and asyncio's clock does not.
    later = discord.utils.utcnow() + timedelta(minutes=25)
    monkeypatch.setattr(timers, "utcnow", lambda: later)
    bot.dispatch(event)
    [post] = await discord_.until(lambda: discord_.posts()[before:])
    assert "50/100" in text_of(post)
    await discord_.run("clock pause")  # its post queues behind, so none is cut off at the end


async def test_a_connected_shard_waits_half_a_minute_at_most_once_its_login_is_old(
    connect, monkeypatch
):
    backoff = (await connect()).shards[0]._parent._backoff
    assert backoff.delay() > 90 - PATIENCE
    monkeypatch.setattr(reconnecting, "monotonic", lambda: time.monotonic() + 90)
    assert max(backoff.delay() for _ in range(100)) <= 30


@pytest.mark.parametrize("shards", [1, 8])
def test_a_gateway_that_drops_every_login_gets_under_1000_a_day(monkeypatch, shards):
    now, logins = 0, 0
    monkeypatch.setattr(reconnecting, "monotonic", lambda: now)
    backoff = reconnecting.GatewayBackoff(shards)
    while now < DAY:
        backoff.note_login()
        logins += shards
        now += backoff.delay()
    assert logins < 1000


@pytest.mark.parametrize("command", ["run", "demo"])
def test_time_zones_come_from_the_package_and_not_the_system(tmp_path, monkeypatch, command):
    (tmp_path / "America").mkdir()
    # Until 2026, Vancouver kept the time of Los Angeles.
    shutil.copy(files("tzdata.zoneinfo.America") / "Los_Angeles", tmp_path / "America/Vancouver")
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("TOURNEYBOT_DATA_DIR", str(tmp_path / "data"))
    assert python(VANCOUVER_IN_A_RUN, tmp_path, command).stdout == "-0700\n"


@pytest.mark.parametrize("command", ["run", "demo"])
def test_an_old_sqlite_is_refused_at_the_start(monkeypatch, capsys, command):
    monkeypatch.setattr("bot.chat.connection.run", None)
    monkeypatch.setattr("bot.demo.show.show", None)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    assert cli.main([command]) == 2
    assert "SQLite 3.35 or later, and this Python has 3.34.1" in capsys.readouterr().err


async def test_the_simulator_outwaits_a_busy_machine(server, monkeypatch):
    await start(server, 3)
    look = actions.look

    async def slowly(request):
        await asyncio.to_thread(time.sleep, 0.6)
        return await look(request)

    monkeypatch.setattr(actions, "look", slowly)
    monkeypatch.setattr(server.env, "settle_timeout", 0.4)
    assert (await server.run("tourney export")).response.attachments
