"""Where the schedule meets the tournament that is live in its channel."""

import pytest

from bot.demo.server import text_of
from tests.helpers import enter, export, last, pinged, refused
from tests.schedule.helpers import HOUR, in_hours, lists, post_of, say, schedule


async def open_one_of_two(server):
    await schedule(server, "W1", hours=1)
    await schedule(server, "W2", hours=169)
    await say(server, "In", "Al", "Bea", "Dana", night="W1")
    await enter(server, "schedule answer", players="Gus")
    await server.run("schedule open")


@pytest.mark.parametrize(
    ("command", "options", "for_tonight", "yes", "done"),
    [
        ("cancel", {}, "/tourney cancel", "Yes, cancel it", "W2 is cancelled"),
        ("edit", {"when": "today 9pm"}, "/tourney edit", "Yes, change it", "W2 is changed"),
        ("answer", {"players": "Hana"}, "/tourney add", "Yes, answer", "Hana is in"),
    ],
)
async def test_a_command_that_names_no_night_asks_while_one_is_live(
    server, command, options, for_tonight, yes, done
):
    await open_one_of_two(server)
    bare = server.run(f"schedule {command}", **options)
    asked = await refused(server, bare, "This is about W2", "W1 is live", for_tonight)
    assert done in text_of(await server.tap(yes, asked))


async def test_a_night_that_is_named_needs_no_question(server):
    await open_one_of_two(server)
    assert "is changed" in text_of(await server.run("schedule edit", night="W2", when=in_hours(99)))
    assert "is cancelled" in text_of(await server.run("schedule cancel", night="W2"))


async def test_one_yes_covers_the_night_and_a_lower_cap(server):
    await open_one_of_two(server)
    await say(server, "In", "Al", "Bea", "Cy", night="W2")
    lower = server.run("schedule edit", cap=2)
    asked = await refused(server, lower, "W1 is live", "moves the last player to")
    await server.tap("Yes, change it", asked)
    assert lists(server, "W2")["Waitlist"] == "1st Cy"


async def test_cancelling_an_opened_night_tells_them_and_so_does_undoing_that(server):
    await open_one_of_two(server)
    await server.restart()
    answer = await server.tap("Yes, cancel it", await server.run("tourney cancel"))
    assert "W1 is cancelled" in last(server)
    assert pinged(server) == {"Al", "Bea"}
    assert "tell Gus yourself" in text_of(answer)
    await server.run("undo")
    assert pinged(server) == {"Al", "Bea"}
    await server.run("tourney start")
    await server.tap("Yes, cancel it", await server.run("tourney cancel"))
    assert not pinged(server)


async def test_cancelling_a_night_made_on_the_spot_pings_nobody(server):
    await server.run("tourney create", name="Oops")
    await server.run("tourney join", "Al")
    await server.tap("Yes, cancel it", await server.run("tourney cancel"))
    assert not pinged(server)


async def test_opening_says_that_the_cap_ends_and_who_was_waiting(server):
    await schedule(server, hours=1, cap=2)
    await say(server, "In", "Al", "Bea", "Di", "Cy")
    for shown in (await server.run("schedule open"), post_of(server)):
        assert "The cap of 2 no longer applies" in text_of(shown)
        assert "in order: Di and Cy" in text_of(shown)


async def test_creating_a_tournament_offers_the_night_that_is_due(server):
    await schedule(server, hours=1)
    await say(server, "In", "Al")
    await server.env.advance_time(2 * HOUR)
    asked = await refused(server, server.run("tourney create", name="Poker"), "only Open enters")
    opened = await server.tap("Open Poker", asked)
    assert "cap" not in text_of(opened)
    assert set(await export(server)) == {"Al"}


async def test_an_empty_tournament_can_still_be_made(server):
    await schedule(server, hours=13)
    assert "is open" in text_of(await server.run("tourney create", name="Lunch"))
    await server.tap("Yes, cancel it", await server.run("tourney cancel"))
    await server.env.advance_time(2 * HOUR)
    asked = await server.run("tourney create", name="Warm-up")
    assert "Warm-up is open" in text_of(await server.tap("Yes, an empty one", asked))


async def test_an_out_that_may_be_for_tonight_points_to_remove(server):
    await open_one_of_two(server)
    out = server.run("schedule answer", players="Gus", answer="out")
    await refused(server, out, "W1 is live", "/tourney remove")


async def test_the_opened_post_stays_true_once_the_tournament_is_cancelled(server):
    await schedule(server, hours=1, cap=2)
    assert "tap Join" in text_of(await server.run("schedule open"))
    await server.tap("Yes, cancel it", await server.run("tourney cancel"))
    assert "Join" not in text_of(post_of(server))
