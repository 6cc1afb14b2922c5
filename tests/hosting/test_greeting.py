"""What the bot says on joining a server."""

import asyncio

import discord
import pytest

from bot.invite import PERMISSIONS
from tests.hosting import payloads
from tests.hosting.payloads import SERVER, TEXT

FIRST, SYSTEM, POKER = 201, 202, 203


async def join(discord_, bot, closed=()):
    server = payloads.server(discord.Permissions(PERMISSIONS))
    del server["unavailable"]  # which is how Discord tells a join from a start
    hidden = {"id": str(SERVER), "type": 0, "allow": "0", "deny": "1024"}  # View Channel
    channels = [
        payloads.channel(TEXT)
        | {"id": str(id), "name": name, "permission_overwrites": [hidden] * (id in closed)}
        for id, name in {FIRST: "rules", SYSTEM: "general", POKER: "poker-night"}.items()
    ]
    joined = bot.wait_for("guild_join", timeout=30)
    server |= {"channels": channels, "threads": [], "system_channel_id": str(SYSTEM)}
    await discord_.dispatch("GUILD_CREATE", server)
    await joined
    await asyncio.gather(*(t for t in asyncio.all_tasks() if "on_guild_join" in t.get_name()))
    return [call for call in discord_.calls if call.method == "POST"]


@pytest.mark.parametrize(
    ("closed", "where"),
    [([], [POKER]), ([POKER], [SYSTEM]), ([POKER, SYSTEM], [FIRST]), ([POKER, SYSTEM, FIRST], [])],
)
async def test_it_points_to_poker_once_where_it_may_post(discord_, connect, closed, where):
    posts = await join(discord_, await connect(), closed)
    assert [post.path for post in posts] == [f"/channels/{id}/messages" for id in where]
    assert all(post.body["content"].startswith("</poker:5> ") for post in posts)


async def test_a_refused_greeting_is_let_go(discord_, connect, caplog):
    discord_.fail("POST", r"/channels/\d+/messages", 403, code=50013)
    assert [post.status for post in await join(discord_, await connect())] == [403]
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
