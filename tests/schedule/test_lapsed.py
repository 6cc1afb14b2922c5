"""A night whose time has passed without its being opened."""

import pytest

from bot.demo.server import buttons_of, text_of
from tests.helpers import enter, export, last, pinged, refused
from tests.schedule.helpers import HOUR, in_hours, lists, post_of, say, saying, schedule


async def lapse(server, hours=14):
    await schedule(server, "Old", hours=1)
    await say(server, "In", "Al", night="Old")
    await server.restart(hours * HOUR)


async def test_a_new_time_brings_it_back_with_its_answers(server):
    await lapse(server)
    assert "still needs a new time" in text_of(await server.run("schedule edit", note="Sorry"))
    assert "Old is changed" in text_of(await server.run("schedule edit", when=in_hours(50)))
    assert pinged(server) == {"Al"}
    await say(server, "In", "Bea", night="Old")
    assert lists(server, "Old") == {"In": "Al, Bea"}
    await server.env.advance_time(13 * HOUR)
    assert len(saying(server, "Reminder")) == 1


async def test_the_command_opens_it(server):
    await lapse(server)
    await server.run("schedule open")
    assert set(await export(server)) == {"Al"}


async def test_cancelling_it_tells_them(server):
    await lapse(server)
    await server.tap("Yes, cancel it", await server.run("schedule cancel"))
    assert "Old is cancelled" in last(server)
    assert not buttons_of(post_of(server, "Old"))


@pytest.mark.parametrize(
    ("command", "options", "done"),
    [
        ("edit", {"when": in_hours(40)}, "Old is changed"),
        ("open", {}, "Old is open"),
        ("cancel", {}, "Cancel Old?"),
    ],
)
async def test_beside_an_upcoming_night_a_command_must_say_which(server, command, options, done):
    await lapse(server)
    await schedule(server, "Next", hours=169)
    command = f"schedule {command}"
    await refused(server, server.run(command, **options), "Old", "Next", "Pick one")
    _, old = await server.host.autocomplete(server.channel, command, "night", "")
    assert "not opened" in old["name"]
    assert done in text_of(await server.run(command, night=old["name"], **options))


async def test_one_long_past_is_found_only_when_it_is_meant(server):
    await lapse(server, hours=168)
    await schedule(server, "Old", hours=200)
    await server.run("schedule edit", cap=5)
    await server.run("schedule edit", night="Old", name="Next")
    assert "5 seats left" in text_of(post_of(server, "Next"))
    assert "Old is cancelled" in text_of(await server.run("schedule cancel", night="Old"))
    assert not saying(server, "is cancelled")


async def test_answers_are_for_upcoming_nights_only(server):
    await lapse(server)
    await schedule(server, "Next", hours=169)
    assert len(await server.host.autocomplete(server.channel, "schedule answer", "night", "")) == 1
    await enter(server, "schedule answer", players="Gus")
    assert lists(server, "Next") == {"In": "Gus"}


async def test_it_cannot_come_back_to_a_full_channel(server):
    await lapse(server)
    for week in range(1, 26):
        await schedule(server, hours=week * 168)
    back = server.run("schedule edit", night="Old", when=in_hours(50))
    await refused(server, back, "25 upcoming nights")
