"""Registering the commands, through discord.py's real HTTP client."""

import pytest

from tests.hosting.stand_in import text_of

COMMANDS = r"/applications/\d+/commands"


def installs(discord_):
    return {command["name"]: command["integration_types"] for command in discord_.commands}


async def test_user_install_is_asked_for_only_once_the_application_supports_it(discord_, connect):
    bot = await connect()
    assert installs(discord_)["icm"] == [0]
    assert all(kinds == [0] for kinds in installs(discord_).values())
    await bot.close()

    discord_.user_install = True
    await connect()
    assert (installs(discord_)["icm"], installs(discord_)["bust"]) == ([0, 1], [0])


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (403, 50001), (503, 0)])
async def test_a_refused_sync_is_logged_and_the_bot_works(discord_, connect, caplog, status, code):
    discord_.fail("PUT", COMMANDS, status, code=code)
    await connect()
    assert "Could not register the commands" in caplog.text
    assert str(status) in caplog.text
    caplog.clear()
    assert "Friday" in text_of(await discord_.run("tourney create", name="Friday"))


async def test_a_rate_limited_sync_is_not_waited_out(discord_, connect, caplog, monkeypatch):
    monkeypatch.setattr("bot.chat.syncing.SYNC_WITHIN", 0.2)
    discord_.fail("PUT", COMMANDS, 429, code=30034, retry_after=80_000)
    await connect()
    assert "Could not register the commands in" in caplog.text
    caplog.clear()
    assert "Friday" in text_of(await discord_.run("tourney create", name="Friday"))
