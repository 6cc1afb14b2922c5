"""A night through discord.py's real HTTP client and gateway."""

import asyncio

import pytest

from tests.hosting.payloads import EPHEMERAL, TEXT, THREAD, VOICE
from tests.hosting.stand_in import text_of

POSTS = r"/channels/\d+/messages"


async def start_night(online, channel=TEXT):
    await online.run("tourney create", channel=channel, name="Friday")
    for name in ("Al", "Bea", "Cy", "Eli"):
        await online.run("tourney add", channel=channel, players=name)
    await online.tap("Start")
    await online.settle()


def times_posted(online, words, channel=TEXT):
    return sum(words in text_of(post) for post in online.posts(channel))


@pytest.mark.parametrize("channel", [TEXT, THREAD, VOICE])
async def test_a_bust_is_answered_privately_and_posted(online, channel):
    await start_night(online, channel)
    answer = await online.run("bust", channel=channel, player="Eli")
    assert "Eli is out" in text_of(answer)
    assert answer["flags"] & EPHEMERAL
    await online.settle()
    assert times_posted(online, "Eli is out", channel) == 1
    assert all(call.status < 300 for call in online.calls if call.status)


async def test_a_rate_limited_post_arrives_once(online):
    await start_night(online)
    limit = online.fail("POST", POSTS, 429, retry_after=0.01, times=2)
    await online.run("bust", player="Eli")
    await online.until(lambda: times_posted(online, "Eli is out") == 1)
    assert [call.status for call in limit.calls] == [429, 429]


async def test_commands_are_answered_while_a_post_hangs(online):
    await start_night(online)
    held = online.hold("POST", POSTS)
    bust = asyncio.create_task(online.run("bust", player="Eli"))
    await online.until(lambda: held.calls)
    assert "Eli" in text_of(await online.run("tourney log"))
    assert times_posted(online, "Eli is out") == 0
    held.release()
    await bust
    await online.until(lambda: times_posted(online, "Eli is out") == 1)
