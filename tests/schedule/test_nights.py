from datetime import UTC, datetime

import pytest
from discord import Permissions

from bot.demo.server import buttons_of, text_of
from tests.helpers import enter, export, last, panel, pinged, press, refused, start
from tests.schedule.helpers import HOUR, in_hours, lists, post_of, say, saying, schedule

POSTS = "/channels/*/messages"


def roles_pinged(server):
    stored = (server.env.backend.get_message(server.channel.id, p.id) for p in server.posts())
    return [role for message in stored for role in message.ping_role_ids]


async def test_the_reply_shows_the_reading_and_the_post_each_readers_own_time(server):
    await server.run("setup", timezone="Asia/Tokyo")
    answer = await server.run("schedule add", name="Poker", when="Friday 7:30pm")
    assert "Friday 2 January 2026, 19:30 (Asia/Tokyo)" in text_of(answer)
    starts = datetime(2026, 1, 2, 10, 30, tzinfo=UTC)
    assert f"<t:{starts.timestamp():.0f}:F>" in last(server)


async def test_the_role_is_pinged_once_even_after_an_outage(server):
    role, other = (server.guild.create_role(name, mentionable=True) for name in "AB")
    server.env.inject_error("POST", POSTS, status=503, times=2)
    await schedule(server, role=role, note=f"<@&{other.id}>")
    await enter(server, "schedule answer", players="Gus")
    assert not server.posts()
    await server.restart()
    assert roles_pinged(server) == [role.id]
    await post_of(server).delete()
    await enter(server, "schedule answer", players="Hana")
    assert lists(server) == {"In": "Gus, Hana"}
    assert roles_pinged(server) == []


async def test_answers_leave_the_role_mentioned_and_send_nothing_new(server):
    role, other = (server.guild.create_role(name, mentionable=True) for name in "AB")
    await schedule(server, role=role, note=f"<@&{other.id}>")
    invitation = post_of(server).id
    for who in ("Gus", "Hana"):
        await say(server, "In", who)
        assert who in lists(server)["In"]
        assert [post.id for post in server.posts()] == [invitation]
        assert f"<@&{role.id}>" in post_of(server).content
        assert roles_pinged(server) == [role.id]


async def test_a_role_that_cannot_be_pinged_is_named(server):
    def add(role):
        return server.run("schedule add", name="Poker", when="Friday 7pm", role=role)

    await refused(server, add(server.guild.default_role), "never ping everyone")
    for role in server.env.backend.get_guild(server.guild.id).roles.values():
        role.permissions &= ~Permissions(mention_everyone=True, administrator=True).value
    assert "does not let me ping Quiet" in text_of(await add(server.guild.create_role("Quiet")))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"when": "2020-01-09 19:30"}, "in the past"),
        ({"cap": 1}, "from 2 to 500"),
        ({"cap": -3}, "from 2 to 500"),
        ({"note": "x" * 301}, "may have 300"),
        ({"name": "x" * 61}, "1 to 60"),
        ({"like": "Nope"}, "no tournament called"),
    ],
)
async def test_bad_details_change_nothing(server, options, cause):
    await schedule(server)
    fine = {"name": "Other", "when": in_hours(50)}
    for command in ("schedule add", "schedule edit"):
        await refused(server, server.run(command, **fine | options), cause)


async def test_a_channel_holds_25_nights_and_none_twice(server):
    when = in_hours(30)
    await server.run("schedule add", name="Poker", when=when)
    await refused(server, server.run("schedule add", name="poker", when=when), "already scheduled")
    for week in range(1, 25):
        await schedule(server, "P" * 60, hours=week * 168)
    await refused(server, server.run("schedule add", name="More", when=when), "25 upcoming nights")
    assert text_of(await server.run("schedule list")).count("<t:") == 25


async def test_one_reminder_goes_to_those_in_or_maybe_over_restarts(server):
    await schedule(server, cap=2)
    await say(server, "In", "Al", "Bea", "Cy")
    await say(server, "Maybe", "Di")
    await say(server, "Out", "Eli")
    await server.restart(47.9 * HOUR)
    assert not saying(server, "Reminder")
    await server.env.advance_time(0.2 * HOUR)
    assert pinged(server) == {"Al", "Bea", "Cy", "Di"}
    assert "Still without a seat: Cy" in last(server)
    await server.restart(HOUR)
    await server.run("schedule edit", note="Bring chairs")
    await server.env.advance_time(30 * HOUR)
    assert len(saying(server, "Reminder")) == 1


async def test_a_new_time_is_told_and_the_reminder_follows_it(server):
    await schedule(server)
    await say(server, "In", "Al")
    await say(server, "Out", "Bea")
    await server.run("schedule edit", when=in_hours(100))
    assert "has a new time" in last(server)
    assert pinged(server) == {"Al"}
    await server.env.advance_time(75 * HOUR)
    assert not saying(server, "Reminder")
    await server.env.advance_time(2 * HOUR)
    assert len(saying(server, "Reminder")) == 1


@pytest.mark.parametrize(("hours_down", "reminders"), [(71, 1), (73, 0)])
async def test_an_overdue_reminder_goes_out_only_before_the_start(server, hours_down, reminders):
    await schedule(server)
    await say(server, "In", "Al")
    await server.restart(hours_down * HOUR)
    assert len(saying(server, "Reminder")) == reminders


async def test_a_reminder_that_discord_did_not_take_is_dropped_at_the_start(server):
    await schedule(server, hours=25)
    await say(server, "In", "Al")
    await server.env.advance_time(0.9 * HOUR)
    server.env.inject_error("POST", POSTS, status=503)
    await server.restart(HOUR)
    await server.restart(24 * HOUR)
    assert not saying(server, "Reminder")


async def test_a_cancellation_asks_first_then_tells_them(server):
    await schedule(server)
    await say(server, "In", "Al")
    await say(server, "Maybe", "Bea")
    await say(server, "Out", "Cy")
    await server.tap("Yes, cancel it", await refused(server, server.run("schedule cancel")))
    assert "Poker is cancelled" in last(server)
    assert pinged(server) == {"Al", "Bea"}
    assert not buttons_of(post_of(server))
    for old in ("answer:1:in", "open-night:1"):
        await refused(server, press(server, old), "was cancelled")
    await server.env.advance_time(50 * HOUR)
    assert not saying(server, "Reminder")


async def test_open_enters_those_with_a_seat_at_the_next_night(server):
    await schedule(server, "Later", hours=200)
    await schedule(server, hours=2, cap=3)
    await enter(server, "schedule answer", players="Gus")
    await say(server, "In", "Al", "Bea", "Cy")
    await say(server, "Maybe", "Di")
    await server.env.advance_time(2.5 * HOUR)
    assert "on the waitlist: Cy" in text_of(await server.run("schedule open"))
    assert set(await export(server)) == {"Gus", "Al", "Bea"}
    assert not buttons_of(post_of(server))
    await refused(server, press(server, "open-night:2"), "already open")
    assert "Poker" not in text_of(await server.run("schedule list"))


async def test_open_waits_for_tonights_game_and_takes_the_settings_of_like(server):
    await start(server, 3, name="Deep", buy_in="35")
    await server.tap("Yes, cancel it", await server.run("tourney cancel"))
    await server.run("tourney create", name="Cheap", buy_in="5")
    await schedule(server, like="Deep")
    await say(server, "In", "Al")
    await refused(server, server.tap("Open", post_of(server)), "Cheap is still live")
    await server.tap("Yes, cancel it", await server.run("tourney cancel"))
    asked = await refused(server, server.tap("Open", post_of(server)), "more than a day away")
    await server.tap("Yes, open it", asked)
    assert "35" in text_of(panel(server))
    assert "Same person" in buttons_of(panel(server))  # a guest called Al played in Deep


async def test_a_night_that_was_never_opened_is_not_the_next_one(server):
    await schedule(server, "Old", hours=1)
    await schedule(server)
    await say(server, "In", "Al", night="Old")
    await server.env.advance_time(14 * HOUR)
    assert "Old" not in text_of(await server.run("schedule list"))
    await refused(server, press(server, "answer:1:in"), "has passed")
    await server.tap("Open", post_of(server, "Old"))
    assert set(await export(server)) == {"Al"}


async def test_among_several_nights_a_change_must_say_which(server):
    await schedule(server, hours=200)
    await schedule(server)
    await refused(server, server.run("schedule cancel"), "any of 2")
    await refused(server, server.run("schedule edit", night="Poker", cap=5), "any of 2")
    soon, later = await server.host.autocomplete(server.channel, "schedule edit", "night", "")
    await server.run("schedule edit", night=later["name"], name="Later")
    await server.run("schedule cancel", night=soon["value"])
    await say(server, "In", "Al", night="Later")
    listed = text_of(await server.run("schedule list", "Al"))
    assert "You are in" in listed
    assert "Poker" not in listed
    elsewhere = server.guild.create_text_channel("other")
    await refused(server, server.host.slash(elsewhere, "schedule open"), "No night is scheduled")


async def test_the_command_asks_before_it_opens_next_weeks_night(server):
    await schedule(server, hours=170)
    await say(server, "In", "Al")
    asked = await refused(server, server.run("schedule open"), "more than a day away")
    await server.tap("Yes, open it", asked)
    assert set(await export(server)) == {"Al"}
    await refused(server, press(server, "answer:1:in", "Bea"), "use its panel")


async def test_a_deleted_post_comes_back_with_the_reminder(server):
    await schedule(server)
    await say(server, "In", "Al")
    await post_of(server).delete()
    await server.env.advance_time(49 * HOUR)
    assert lists(server) == {"In": "Al"}
    assert "Open" in buttons_of(post_of(server))


async def test_a_director_is_told_which_guests_no_ping_reached(server):
    await schedule(server)
    await say(server, "In", "Al")
    await enter(server, "schedule answer", players="Gus, Hana")
    await enter(server, "schedule answer", players="Hana", answer="out")
    assert "tell Gus yourself" in text_of(await server.run("schedule edit", when=in_hours(99)))
    asked = await server.run("schedule cancel")
    assert "tell Gus yourself" in text_of(await server.tap("Yes, cancel it", asked))


async def test_a_role_is_not_invited_to_a_night_that_passed_in_an_outage(server):
    role = server.guild.create_role("Players", mentionable=True)
    server.env.inject_error("POST", POSTS, status=503, times=1)
    await schedule(server, hours=1, role=role)
    assert not server.posts()
    await server.restart(14 * HOUR)
    assert "has passed" in last(server)
    assert roles_pinged(server) == []


async def test_utc_is_doubted_only_until_it_is_chosen(server):
    await server.run("setup", currency="$")
    assert "If UTC" in text_of(await server.run("schedule add", name="A", when=in_hours(30)))
    await server.run("setup", timezone="UTC")
    assert "If UTC" not in text_of(await server.run("schedule add", name="B", when=in_hours(30)))


async def cancel_tonight(server):
    await server.tap("Yes, cancel it", await server.run("tourney cancel"))


async def test_a_night_played_in_between_does_not_bring_its_blinds(server):
    await start(server, 3, name="Deep")
    await server.run("clock set", levels="35/70 45/90", minutes=20)
    await cancel_tonight(server)
    await schedule(server, hours=20)
    await start(server, 3, name="Turbo")
    await server.run("clock set", levels="333/666 444/888", minutes=5)
    await cancel_tonight(server)
    await server.tap("Open", post_of(server))
    assert "35/70" in text_of(await server.run("clock show"))


async def test_a_repeat_has_the_blinds_of_the_night_before_it(server):
    await schedule(server, hours=2, repeat="weekly")
    await server.tap("Open", post_of(server))
    await server.run("clock set", levels="35/70 45/90", minutes=20)
    await cancel_tonight(server)
    await start(server, 3, name="Turbo")
    await server.run("clock set", levels="333/666 444/888", minutes=5)
    await cancel_tonight(server)
    await server.tap("Yes, open it", await server.run("schedule open"))
    assert "35/70" in text_of(await server.run("clock show"))
