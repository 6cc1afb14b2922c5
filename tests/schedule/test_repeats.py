"""Nights that repeat. Simulated time starts on Thursday 1 January 2026."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.demo.server import buttons_of, text_of
from bot.schedule.rules.repeats import next_start
from tests.helpers import panel, refused
from tests.schedule.helpers import HOUR, in_hours, post_of, say, saying, schedule

WEEK = 168


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def taking_answers(server):
    return [post for post in server.posts() if post.embeds and "Maybe" in buttons_of(post)]


def announced(server, hours):
    """Return the one night that takes answers, which must be at that time."""
    [post] = taking_answers(server)
    assert f"<t:{utc(in_hours(hours)).timestamp():.0f}:" in text_of(post)
    return post


@pytest.mark.parametrize(
    ("repeat", "starts"),
    [
        ("weekly", ["2026-03-20 19:30", "2026-03-27 19:30", "2026-04-03 18:30"]),
        ("fortnightly", ["2026-10-16 18:30", "2026-10-30 19:30", "2026-11-13 19:30"]),
        ("monthly", ["2026-11-09 19:30", "2026-12-14 19:30", "2027-01-11 19:30"]),
        # A fifth Tuesday is the last, also after a month that has four.
        (
            "monthly",
            ["2026-03-31 18:30", "2026-04-28 18:30", "2026-05-26 18:30", "2026-06-30 18:30"],
        ),
        # 01:30 does not exist on 29 March, and is back the week after.
        ("weekly", ["2026-03-22 01:30", "2026-03-29 01:30", "2026-04-05 00:30"]),
    ],
)
def test_it_keeps_its_weekday_and_london_time(repeat, starts):
    times = [utc(text) for text in starts]
    london = ZoneInfo("Europe/London")
    assert [next_start(times[0], repeat, london, after) for after in times[:-1]] == times[1:]


async def test_opening_announces_the_next_with_the_same_settings_and_no_answers(server):
    await schedule(server, hours=2, repeat="weekly", buy_in="20", cap=8, note="At Al's")
    await server.run("schedule settings", bounty="5")
    await say(server, "In", "Al")
    await server.tap("Open", post_of(server))
    await server.restart()
    shown = text_of(announced(server, 2 + WEEK))
    for words in ("20 buy-in + 5 bounty", "Nobody is in yet, 8 seats", "At Al", "Repeats weekly"):
        assert words in shown


async def test_two_unopened_in_a_row_stop_it(server):
    await schedule(server, hours=2, repeat="weekly")
    await server.env.advance_time(15 * HOUR)
    announced(server, 2 + WEEK)
    await server.env.advance_time(WEEK * HOUR)
    await server.restart(2 * WEEK * HOUR)
    assert not taking_answers(server)
    assert len(saying(server, "stopped repeating")) == 1


async def test_a_night_opened_late_adds_none_and_does_not_count_as_unopened(server):
    await schedule(server, hours=2, repeat="weekly")
    await server.restart(15 * HOUR)
    await server.tap("Open", post_of(server))
    announced(server, 2 + WEEK)
    await server.restart(WEEK * HOUR)
    announced(server, 2 + 2 * WEEK)


async def test_weeks_of_downtime_announce_one_night_to_come(server):
    await schedule(server, hours=2, repeat="weekly")
    await server.restart((5 * WEEK + 20) * HOUR)
    await server.restart()
    announced(server, 2 + 6 * WEEK)
    assert len(saying(server, "Poker")) == 2


async def test_one_announced_by_hand_takes_over_the_series(server):
    await schedule(server, hours=2, repeat="weekly")
    await schedule(server, hours=2 + WEEK)
    await server.tap("Open", post_of(server))
    assert "Repeats weekly" in text_of(announced(server, 2 + WEEK))


async def test_skip_moves_on_once_however_often_it_is_tapped(server):
    await schedule(server, repeat="fortnightly")
    one, other = [await server.tap("Settings", post_of(server)) for _ in range(2)]
    await server.tap("Skip once", one)
    await refused(server, server.tap("Skip once", other), "was cancelled")
    announced(server, 72 + 2 * WEEK)


async def test_stopping_keeps_this_night_and_announces_no_more(server):
    await schedule(server, hours=2, repeat="monthly")
    assert "first Thursday of each month" in text_of(post_of(server))
    await server.tap("Stop repeating", await server.tap("Settings", post_of(server)))
    await server.tap("Open", announced(server, 2))
    assert not taking_answers(server)


async def test_cancel_says_that_it_ends_the_series(server):
    await schedule(server)
    await server.run("schedule edit", repeat="weekly")
    asked = await refused(server, server.run("schedule cancel"), "stop repeating")
    assert "Skip once" in buttons_of(asked)
    await server.tap("Yes, cancel it", asked)
    await server.restart(2 * WEEK * HOUR)
    assert not taking_answers(server)


async def test_now_opens_sign_up_and_announces_next_week(server):
    await server.run("schedule add", name="Poker", when="Now", buy_in="20", repeat="weekly")
    assert "20 buy-in" in text_of(panel(server))
    announced(server, WEEK)
