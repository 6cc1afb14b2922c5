from datetime import datetime

import pytest

from bot.demo.server import buttons_of, text_of
from tests.helpers import bust, details, fill, last, panel, refused, start

MINUTE = 60
LEVELS = "25/50, 50/100, break 10, 100/200/200"


@pytest.fixture(autouse=True)
def keep_what_was_sent(server):
    """A level's post is deleted when the next comes, so the channel alone cannot tell."""
    server.sent = []

    def keep(event, message):
        if event == "MESSAGE_CREATE":
            server.sent.append(message)

    server.env.backend.subscribers.append(keep)


def level_lines(text):
    lines = [line.strip("*") for line in text.replace("\\", "").splitlines()]
    return [line for line in lines if line.startswith(("Level ", "Break:", "The levels have run"))]


def clock_posts(server, since):
    """(minutes after `since`, the line that names the level), for every clock post ever sent."""
    return [
        (
            round((datetime.fromisoformat(post["timestamp"]) - since).total_seconds() / MINUTE, 1),
            line,
        )
        for post in server.sent
        if int(post["channel_id"]) == server.channel.id
        for line in level_lines(post["content"])
    ]


async def running(server, levels=LEVELS, **options):
    await start(server, 6, rebuy="10")
    await server.run("clock set", levels=levels, minutes=20, **options)
    await server.run("clock start")
    return server.env.now()


async def test_a_four_hour_night_with_a_pause_a_skip_a_restart_and_an_outage(server):
    blinds = [25, 50, 75, 100, 0, 150, 200, 300, 400, 600, 800, 1000, 1500]
    began = await running(server, ", ".join(f"{b}/{2 * b}" if b else "break 10" for b in blinds))
    wait = server.env.advance_time
    await wait(25 * MINUTE)
    await server.tap("Pause")
    await wait(30 * MINUTE)
    await server.restart()
    assert "Paused with 15:00 left" in text_of(panel(server))
    await server.tap("Resume")
    await wait(20 * MINUTE)
    await server.run("clock next")
    await wait(35 * MINUTE)
    await server.restart()
    await server.run("clock adjust", minutes=5)
    await wait(25 * MINUTE)
    await server.restart(downtime=60 * MINUTE)
    await wait(46 * MINUTE)
    assert clock_posts(server, began) == [
        (0, "Level 1: 25/50."),
        (20, "Level 2: 50/100."),
        (25, "Level 2: 50/100."),  # paused
        (55, "Level 2: 50/100."),  # resumed
        (70, "Level 3: 75/150."),
        (75, "Level 4: 100/200."),  # skipped to
        (95, "Break: 10 minutes."),
        (105, "Level 5: 150/300."),
        (110, "Level 5: 150/300."),  # lengthened
        (130, "Level 6: 200/400."),
        (195, "Level 9: 600/1,200."),  # after the outage
        (210, "Level 10: 800/1,600."),
        (230, "Level 11: 1,000/2,000."),
    ]
    still_shown = [line for post in server.posts() for line in level_lines(post.content)]
    assert still_shown == ["Level 11: 1,000/2,000."]


async def test_a_level_has_a_live_countdown_and_the_panel_is_edited_once_for_it(server):
    began = await running(server)
    assert f"Next: 50/100 <t:{int(began.timestamp()) + 20 * MINUTE}:R>" in last(server)
    requests = len(server.env.http_requests)
    await server.env.advance_time(39 * MINUTE)
    methods = [r.method for r in server.env.http_requests[requests:]]
    assert sorted(methods) == ["DELETE", "PATCH", "POST"]
    assert "Average stack 10,000 (100 big blinds)" in text_of(panel(server))
    assert "40 big blinds" in text_of(await server.run("pressure", "Al", chips="4k"))


async def test_past_the_last_level_the_blinds_stay(server):
    began = await running(server)
    await server.env.advance_time(300 * MINUTE)
    assert clock_posts(server, began)[-2:] == [
        (50, "Level 3: 100/200, big-blind ante 200."),
        (70, "The levels have run out, so the blinds stay at 100/200, big-blind ante 200."),
    ]


async def test_undo_neither_rewinds_the_clock_nor_reopens_entries(server):
    await running(server, close_after=1)
    await bust(server, "Al")
    await server.env.advance_time(21 * MINUTE)
    assert "Entries and rebuys are closed" in last(server)
    await server.run("undo")
    assert "Level 2" in text_of(panel(server))
    assert "Rebuy" not in buttons_of(panel(server))
    await refused(server, server.run("rebuy", player="Al"), "closed")
    await refused(server, server.run("tourney join", "Zed"), "closed")


async def test_the_clock_stops_with_the_night_and_goes_on_if_the_end_is_undone(server):
    began = await running(server)
    await server.env.advance_time(5 * MINUTE)
    await bust(server, "Al", "Bea", "Cy", "Di", "Eli")
    await server.env.advance_time(60 * MINUTE)
    await server.tap("Yes, undo", await server.run("undo"))
    await server.env.advance_time(16 * MINUTE)
    assert clock_posts(server, began) == [(0, "Level 1: 25/50."), (80, "Level 2: 50/100.")]


async def test_one_failed_post_does_not_stop_it(server):
    began = await running(server)
    server.env.inject_error("POST", "/channels/*/messages", status=503)
    await server.env.advance_time(41 * MINUTE)
    assert [minute for minute, _ in clock_posts(server, began)] == [0, 20.1, 40]


async def test_two_tournaments_in_one_server_have_their_own_clocks(server):
    began, first = await running(server), server.channel
    await server.env.advance_time(5 * MINUTE)
    server.channel = server.guild.create_text_channel("side-game")
    await running(server, "10/20 7 min, 20/40, 30/60")
    await server.env.advance_time(20 * MINUTE)
    assert [minute for minute, _ in clock_posts(server, began)] == [5, 12]
    server.channel = first
    assert [minute for minute, _ in clock_posts(server, began)] == [0, 20]


async def test_a_generated_structure_is_adopted_with_one_tap_even_after_a_restart(server):
    await start(server, 6)
    answer = await server.run("blinds", "Al", players=6, chips="1500", hours="2", minutes=15)
    whole = text_of(await details(server, answer, "Al"))
    await server.restart()
    await refused(server, server.tap("Use for this tournament", answer, "Al"), "Only a director")
    await server.tap("Use for this tournament", answer)
    assert text_of(await server.run("clock show")).split("```")[1] == whole.split("```")[1]


async def test_with_no_levels_set_the_clock_makes_its_own(server):
    await start(server, 9, chips="5000")
    await fill(server, await server.tap("Start clock"))
    assert "Level 1: 25/50" in last(server)


async def test_bad_levels_name_the_piece(server):
    await start(server, 2)
    await refused(server, server.run("clock set", levels="25/50, 5O/100"), "5O/100")
    await refused(server, server.run("clock set", levels="25/50, " * 101), "the limit is 100")
    await refused(server, server.run("clock pause"), "not been started")


async def test_moving_the_close_level_says_when_entries_reopen_and_stays_within_the_levels(server):
    await running(server, close_after=1)
    await server.env.advance_time(21 * MINUTE)
    await server.run("clock close", level=3)
    assert "open again" in last(server)
    answer = await server.run("clock set", levels="25/50, 50/100")
    assert "close after level 2" in last(server)
    assert "25/50" in text_of(answer)


async def test_back_goes_to_the_start_of_the_level_before(server):
    began = await running(server, "25/50, 50/100, 75/150")
    await server.env.advance_time(25 * MINUTE)
    await server.run("clock back")
    await refused(server, server.run("clock back"), "This is the first level")
    await server.env.advance_time(21 * MINUTE)
    assert clock_posts(server, began)[2:] == [(25, "Level 1: 25/50."), (45, "Level 2: 50/100.")]


async def test_new_levels_keep_a_running_clock_at_its_level_and_time(server):
    began = await running(server)
    await server.env.advance_time(25 * MINUTE)
    await server.run("clock set", levels="30/60, 60/120, 90/180", minutes=30)
    await server.env.advance_time(26 * MINUTE)
    assert clock_posts(server, began)[2:] == [(25, "Level 2: 60/120."), (50, "Level 3: 90/180.")]
