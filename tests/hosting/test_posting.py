"""Posting through discord.py's real client, with Discord refusing as its documentation says."""

from datetime import timedelta

import pytest

from bot.messaging import announcer
from tests.hosting import payloads
from tests.hosting.payloads import PRIVATE_THREAD, SERVER, TEXT, THREAD, VOICE
from tests.hosting.stand_in import text_of
from tests.hosting.test_connected import POSTS, start_night, times_posted

EDITS = rf"{POSTS}/\d+"


async def bust(online, player, channel=TEXT):
    answer = await online.run("bust", channel=channel, player=player)
    await online.settle()
    return text_of(answer)


def panels(online, channel=TEXT):
    return [text_of(post) for post in online.posts(channel) if post["embeds"]]


async def test_a_post_that_automod_blocks_reaches_the_actor_whole(online):
    await online.run("tourney create", name="Friday", seats=3)
    for name in ("Al", "Bea", "Cy", "Eli"):
        await online.run("tourney add", players=name)
    await online.tap("Start")
    await online.settle()
    online.fail("POST", POSTS, 400, code=200000, times=1)
    answer = await bust(online, "Eli")
    assert "Final table!" in answer
    assert "AutoMod" in answer
    await bust(online, "Cy")
    assert (times_posted(online, "Eli is out"), times_posted(online, "Cy is out")) == (0, 1)


@pytest.mark.parametrize(
    ("channel", "status", "code", "advice"),
    [
        (PRIVATE_THREAD, 403, 50001, "Mention me in a message here"),
        (THREAD, 403, 160005, "Unlock it"),
        (THREAD, 400, 160005, "Unlock it"),
    ],
)
async def test_a_closed_thread_gets_advice_and_then_its_posts(
    online, channel, status, code, advice
):
    await start_night(online, channel)
    closed = online.fail("POST", POSTS, status, code=code)
    answer = await bust(online, "Eli", channel)
    assert "Eli is out" in answer
    assert advice in answer
    closed.release()
    await bust(online, "Cy", channel)
    assert times_posted(online, "Eli is out", channel) == 1


async def test_a_voice_channels_chat_asks_for_connect(online):
    await start_night(online, VOICE)
    await online.permit(connect=False)
    assert "Give me Connect" in await bust(online, "Eli", VOICE)


async def test_an_archived_thread_gets_a_new_panel(online):
    await start_night(online, THREAD)
    online.fail("PATCH", EDITS, 400, code=50083, times=1)
    await bust(online, "Eli", THREAD)
    await online.until(lambda: ["3 of 4" in text for text in panels(online, THREAD)] == [True])


async def test_a_slow_panel_edit_holds_up_no_post_and_only_the_latest_follows(online):
    await start_night(online)
    await online.until(lambda: "4 of 4" in panels(online)[0])
    held = online.hold("PATCH", EDITS)
    for player in ("Eli", "Cy", "Bea"):
        await online.run("bust", player=player)
        await online.until(lambda: times_posted(online, f"{player} is out"))  # noqa: B023
    calls = len(online.calls)
    held.release()
    await online.until(lambda: "Won by Al" in panels(online)[0])
    later = [call for call in online.calls[calls:] if call.path.startswith("/channels/")]
    assert (len(held.calls), len(later)) == (1, 1)


async def test_an_old_panel_whose_edits_are_rationed_is_posted_afresh(online, monkeypatch):
    await start_night(online)
    await online.until(lambda: "4 of 4" in panels(online)[0])
    monkeypatch.setattr(announcer, "OLD_PANEL", timedelta(seconds=-60))
    monkeypatch.setattr(announcer, "LONGEST_EDIT", 0.1)
    online.fail("PATCH", EDITS, 429, code=30046, retry_after=600)
    await online.run("bust", player="Eli")
    await online.until(lambda: ["3 of 4" in text for text in panels(online)] == [True])


async def test_a_server_with_the_commands_alone_gets_the_invite(online):
    await online.dispatch("GUILD_DELETE", {"id": str(SERVER)})
    answer = await online.run("tourney create", name="Friday")
    assert "<https://discord.com/oauth2/authorize?client_id=1&scope=bot" in answer["content"]
    assert "66.7%" in text_of(await online.run("mdf", pot="100", bet="50"))


async def test_linking_someone_who_has_left_is_a_refusal(online):
    await start_night(online)
    data = payloads.command("player link", {"player": "Al"})
    data["options"][0]["options"].append({"name": "member", "type": 6, "value": "77"})
    data["resolved"] = {"users": {"77": payloads.user(payloads.DANA) | {"id": "77"}}}
    assert "is not a member of this server" in text_of(await online.interact(TEXT, 2, data))
