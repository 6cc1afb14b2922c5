from bot.demo.server import buttons_of, message_of, text_of
from tests.helpers import (
    bust,
    column,
    export,
    last,
    panel,
    press,
    refused,
    start,
    start_seated,
    taps,
)
from tests.tournament.test_money import THREE, propose

TWO_TABLES = ["Al Bea Cy Di", "Eli Fay Gus"]


async def test_a_post_that_changed_nothing_has_no_undo_and_an_old_one_does_nothing(server):
    await start(server, 4, members=True, buy_in="75", percentages="50 30 20")
    await bust(server, "Di")
    await propose(server, THREE)
    await taps(server, "ICM", "Vote: ICM")
    for name in ("Al", "Bea", "Cy"):
        await server.tap("Reject", who=name)
    assert "did not pass" in last(server)
    assert "Undo" not in buttons_of(server.posts()[-1])
    await refused(server, press(server, f"undo:1:{last(server).split()[-1]}"), "changed nothing")


async def test_balancing_and_continuing_have_no_undo(server):
    await start_seated(server, TWO_TABLES, seats=5)
    await bust(server, "Eli")
    await server.run("table balance")
    assert "Balancing the tables" in last(server)
    assert "Undo" not in buttons_of(server.posts()[-1])
    server.channel = server.guild.create_text_channel("kitchen")
    await server.run("tourney continue")
    assert "Undo" not in buttons_of(server.posts()[0])


async def test_a_bust_and_its_answers_undo_and_redo_as_one(server):
    await start_seated(server, TWO_TABLES, seats=5)
    before = await export(server)
    await bust(server, "Eli")
    busted = server.posts()[-1]
    await server.tap("Cy", busted)
    await server.tap("Seat 5")
    after = await export(server)
    await server.tap("Undo", busted)
    assert "Cy goes back: table 2 seat 5 → table 1 seat 3" in last(server)
    assert await export(server) == before
    await server.tap("Redo")
    assert "Cy moves: table 1 seat 3 → table 2 seat 5" in last(server)
    assert last(server).count("Eli is out in 7th.") == 1
    assert await export(server) == after
    await refused(server, server.tap("Redo"), "moved on")


async def test_undo_names_no_seat_that_a_mover_never_took(server):
    await start_seated(server, TWO_TABLES, seats=5, rebuy="5")
    await bust(server, "Eli")
    await server.tap("Cy")
    await server.run("rebuy", player="Al")
    await server.tap("Seat 5")
    await server.run("undo")
    assert "Cy has yet to pick a seat at table 2." in last(server)
    assert "Seat 4" in buttons_of(server.posts()[-1])
    await server.run("undo")
    await server.run("undo")
    assert "Cy goes back: table 2 → table 1 seat 3" in last(server)


async def test_the_panel_says_what_undo_takes_back_and_a_double_tap_takes_back_one(server):
    await start(server, 5)
    await bust(server, "Al", "Bea")
    assert "Undo takes back: the bust of Bea." in text_of(panel(server))
    await server.tap("Undo", panel(server))
    asked = await refused(server, server.tap("Undo", panel(server)), "the bust of Al")
    await server.tap("Yes, undo", asked)
    assert set((await column(server, "status")).values()) == {"in"}


async def test_an_undone_post_states_what_is_true_now(server):
    await start(server, 5, buy_in="20", rebuy="20")
    await server.run("rebuy", player="Cy")
    await server.run("undo")
    assert "120" not in last(server)
    assert "5 of 5 players are left. The pool is 100." in last(server)
    await bust(server, "Al")
    await refused(server, server.tap("Redo"), "moved on")


async def test_undo_where_the_night_has_moved_away_points_to_its_channel(server):
    await start(server, 2, name="Last week")
    await bust(server, "Al")
    await start(server, 3)
    old, server.channel = server.channel, server.guild.create_text_channel("kitchen")
    await server.run("tourney continue")
    new, server.channel = server.channel, old
    answer = await refused(server, server.run("undo"), "Friday has moved")
    assert f"<#{new.id}>" in message_of(answer).content
    await server.run("tourney create", name="Side game")
    assert "Side game" in last(server)


async def test_new_levels_on_a_running_clock_are_what_undo_takes_back(server):
    await start(server, 4)
    await server.run("clock set", levels="10/20, 20/40, 30/60, 40/80", minutes=20)
    await server.run("clock start")
    await server.run("table move", player="Al", table=2)
    await server.env.advance_time(45 * 60)
    own = text_of(await server.run("clock show"))
    answer = await server.run("blinds", players=6, chips="1500", hours="2", minutes=10)
    await server.tap("Use for this tournament", answer)
    assert "Undo" in buttons_of(server.posts()[-1])
    await server.run("undo")
    assert text_of(await server.run("clock show")) == own
    assert (await column(server, "table"))["Al"] == "2"


async def test_minutes_re_time_the_hosts_levels_and_hours_can_be_undone(server):
    await start(server, 4)
    await server.run("clock set", levels="10/20, break 10, 20/40", minutes=30)
    await server.run("clock start", minutes=15)
    rows = text_of(await server.run("clock show")).split("```")[1].strip().splitlines()[1:]
    assert [row.split()[-3:-1] for row in rows] == [
        ["10/20", "15"],
        ["Break", "10"],
        ["20/40", "15"],
    ]
    await bust(server, "Al", "Bea", "Cy")
    await start(server, 4)
    await server.run("clock start", hours="2")
    await server.tap("Undo")
    assert "Level 1: 10/20." in last(server)


async def test_undoing_levels_keeps_a_later_close_and_never_leaves_a_started_clock_bare(server):
    await start(server, 4, rebuy="5")
    await server.run("clock set", levels="10/20, 20/40")
    await server.run("clock start")
    await server.run("clock set", levels="15/30, 30/60")
    await server.run("clock close", level=1)
    await server.tap("Yes, undo", await server.run("undo"))
    assert "Level 1: 10/20." in last(server)
    assert "Entries close after level 1." in last(server)
    assert "Undo takes back: Friday starts." in text_of(panel(server))


async def test_an_answer_does_not_undo_with_an_action_that_did_not_ask_it(server):
    await start_seated(server, TWO_TABLES, seats=4, rebuy="5")
    await bust(server, "Eli")
    await server.run("rebuy", player="Al")
    await server.tap("Cy")
    await server.run("undo")
    assert (await column(server, "rebuys"))["Al"] == "1"


async def test_undo_asks_before_it_reopens_a_night_that_ended_long_ago(server):
    await start(server, 2, name="Week 1")
    await bust(server, "Bea")
    await server.restart(7 * 24 * 3600)
    await server.run("schedule add", name="Week 2", when="15 Jan 7pm")
    said = "Week 1", "Thursday 1 January 2026", "Bea is out", "/schedule", "/league"
    asked = await refused(server, server.run("undo"), *said)
    await server.tap("Yes, undo", asked)
    assert "Bea is back in" in last(server)


async def test_undo_asks_before_it_revives_a_night_that_was_cancelled_long_ago(server):
    await server.run("tourney create", name="Week 1")
    await server.tap("Yes, cancel it", await server.run("tourney cancel"))
    await server.restart(7 * 3600)
    await refused(server, server.run("undo"), "Week 1", "1 January 2026", "was cancelled")


async def test_undo_is_one_step_in_play_and_for_what_was_just_done(server):
    await start(server, 3)
    await bust(server, "Cy")
    await server.restart(7 * 3600)
    assert "Undone" in text_of(await server.run("undo"))
    await bust(server, "Cy", "Bea")
    await server.restart(5 * 60)
    assert "Undone" in text_of(await server.run("undo"))
    await bust(server, "Bea")
    await server.restart(48 * 3600)
    await server.run("tourney fix", player="Cy", place=2)
    assert "Undone" in text_of(await server.run("undo"))
    await refused(server, server.run("undo"), "Bea is out")


async def test_a_typed_undo_asks_an_hour_after_the_finish(server):
    await start(server, 2)
    await bust(server, "Bea")
    await server.restart(3600)
    await refused(server, server.run("undo"), "is finished", "takes back: Bea is out")
