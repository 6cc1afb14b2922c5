import asyncio
import sqlite3
from contextlib import closing
from unittest.mock import AsyncMock, patch

from bot.demo.server import buttons_of, text_of
from tests.helpers import (
    bust,
    column,
    data_file,
    export,
    last,
    panel,
    pinged,
    refused,
    start,
    start_seated,
)

TWO_TABLES = ["Al Bea Cy Di", "Eli Fay Gus Hana"]


async def test_a_bust_posts_the_move_and_pings_only_the_mover(server):
    await start_seated(server, TWO_TABLES, members=True, seats=4, mover="last-seat")
    await bust(server, "Eli")
    assert not pinged(server)
    posts = len(server.posts())
    await bust(server, "Fay")
    assert "Di: table 1 seat 4 → table 2 seat 1" in last(server)
    assert pinged(server) == {"Di"}
    assert len(server.posts()) == posts + 1


async def test_a_table_breaks_in_one_message_and_nobody_else_moves(server):
    await start_seated(server, ["Al Bea Cy Di", "Eli Fay Gus", "Hana Ivo"], members=True, seats=4)
    await bust(server, "Al")
    assert "Table 3 breaks" in last(server)
    assert pinged(server) == {"Hana", "Ivo"}
    assert sorted((await column(server, "table")).values()) == ["", *"11112222"]


async def test_the_final_table_is_redrawn(server):
    await start_seated(server, ["Al Bea Cy Di Eli", "Fay Gus Hana Ivo Jo"])
    before = await column(server, "seat")
    await bust(server, "Jo")
    assert "Final table!" in last(server)
    after = await column(server, "seat")
    assert sorted(after.values()) == ["", *"123456789"]
    # A plain break would leave one table's players where they sat.
    for table in ("Al Bea Cy Di Eli", "Fay Gus Hana Ivo"):
        assert any(after[name] != before[name] for name in table.split())


async def test_a_random_mover_is_one_who_has_moved_least(server):
    await start_seated(server, ["Al Bea Cy Di Eli", "Fay Gus Hana Ivo Jo"], seats=6, mover="random")
    for name in ("Al", "Bea", "Cy", "Di"):
        await server.run("table move", player=name, table=2)
        await server.run("table move", player=name, table=1)
    await bust(server, "Fay", "Gus")
    assert "Eli: table 1 seat 5 → table 2" in last(server)
    with closing(sqlite3.connect(data_file(server))) as db:
        moves = dict(db.execute("SELECT name, moves FROM entries JOIN players ON id = player"))
    assert [moves[name] for name in ("Al", "Eli", "Jo")] == [2, 1, 0]


async def test_the_table_says_who_is_due_the_big_blind_and_the_mover_taps_a_seat(server):
    await start_seated(server, TWO_TABLES, members=True, seats=5)
    await bust(server, "Eli", "Fay")
    question = server.posts()[-1]
    assert "Table 1 must send a player to table 2" in text_of(question)
    assert buttons_of(question)[:4] == ["Al", "Bea", "Cy", "Di"]
    await refused(server, server.tap("Cy", question, who="Gus"), "a player at table 1")
    await server.tap("Cy", question, who="Al")
    assert "Seats 1, 2 and 5 are free" in last(server)
    assert pinged(server) == {"Cy"}
    await refused(server, server.tap("Bea", question, who="Al"), "out of date")
    await server.tap("Seat 5", who="Cy")
    await refused(server, server.tap("Seat 2", who="Cy"), "already settled")
    assert "table 2 seat 5" in text_of(await server.run("seats", player="cy"))


async def test_a_later_bust_replaces_an_unanswered_question(server):
    await start_seated(server, TWO_TABLES, seats=4)
    await bust(server, "Eli", "Fay")
    question = server.posts()[-1]
    assert "Cy" in buttons_of(await server.tap("Move"))
    await bust(server, "Al")
    assert "big blind" not in last(server)
    await refused(server, server.tap("Cy", question), "out of date")


async def test_a_table_three_short_is_told_to_hold_play(server):
    await start_seated(server, TWO_TABLES, seats=4)
    await server.run("bust", player="Eli", also="Fay, Gus")
    assert "Table 2 is short: hold play there until it has 1 more player." in last(server)


async def test_while_rebuys_are_open_a_break_is_offered_and_tables_are_balanced(server):
    await start_seated(server, ["Al Bea Cy", "Di Eli"], seats=4, rebuy="10", mover="last-seat")
    await bust(server, "Eli")
    assert "Cy: table 1 seat 3 → table 2" in last(server)
    await refused(server, server.tap("Break table 2", who="Al"), "Only a director")
    await server.tap("Break table 2")
    assert "Final table!" in last(server)


async def test_closing_entries_makes_a_waiting_break(server):
    await start_seated(server, ["Al Bea Cy", "Di Eli"], seats=4, reentry=True)
    await bust(server, "Al")
    await server.run("tourney close")
    assert "Final table!" in last(server)
    await refused(server, server.run("reenter", player="Al"), "closed")


async def test_a_break_that_cannot_fit_moves_nobody(server):
    await start_seated(server, TWO_TABLES, seats=5)
    await refused(server, server.run("table break", table=2), "need 4 free seats")


async def test_moving_onto_a_taken_seat_swaps(server):
    await start_seated(server, TWO_TABLES, seats=4)
    await server.run("table move", player="Al", table=2, seat=2)
    assert "Al: table 1 seat 1 → table 2 seat 2" in last(server)
    assert "Fay: table 2 seat 2 → table 1 seat 1" in last(server)


async def test_disabling_a_table_reseats_its_players(server):
    await start_seated(server, TWO_TABLES, seats=4)
    await server.run("table edit", table=1, disabled=True)
    assert sorted((await column(server, "table")).values()) == [*"22223333"]


async def test_a_late_entry_opens_a_table_and_moves_earlier_busts_down_a_place(server):
    await start(server, 5, seats=4, mover="random")
    await bust(server, "Al")
    await server.run("tourney join", "Zed")
    rows = await export(server)
    assert rows["Al"]["place"] == "6"
    assert sorted(row["table"] for row in rows.values()) == ["", *"11122"]


async def test_unknown_ambiguous_and_repeated_busts_are_refused(server):
    await start(server, ["Al", "Alan", "Alba", "Bea"])
    await refused(server, server.run("bust", player="Zed"), "Nobody called “Zed”")
    await refused(server, server.run("bust", player="a"), "could be Al, Alan or Alba")
    await bust(server, "al")
    await refused(server, server.run("bust", player="Al"), "Al is already out")


async def test_two_simultaneous_reports_count_once(server):
    await start(server, 4, members=True)
    with patch.object(server.env, "_settle_internal", AsyncMock()):
        results = [await server.run("bust", who, player="Al") for who in ("Dana", "Al")]
    await asyncio.sleep(0)
    await server.env.settle()
    assert sorted("already out" in text_of(result) for result in results) == [False, True]
    assert sum("Al is out" in text_of(post) for post in server.posts()) == 1


async def test_undo_says_who_goes_back_and_a_retry_draws_the_same_seats(server):
    await start_seated(server, ["Al Bea Cy", "Di Eli"], seats=4)
    before = await export(server)
    await bust(server, "Al")
    broken, post = await export(server), server.posts()[-1]
    await server.tap("Undo", post)
    assert "Undone: Al is out in 5th." in last(server)
    assert "Al is back in, at table 1 seat 1" in last(server)
    assert "→ table 2 seat 2" in last(server)
    assert await export(server) == before
    await refused(server, server.tap("Undo", post), "now at step")
    await bust(server, "Al")
    assert await export(server) == broken


async def test_undo_reopens_a_finished_night_unless_another_is_live(server):
    await start(server, 2)
    await bust(server, "Al")
    result = server.posts()[-1]
    await server.run("tourney create", name="Next")
    await refused(server, server.tap("Undo", result), "Next is live")
    await refused(server, server.run("undo"), "nothing to undo")


async def test_seats_are_drawn_and_written(server):
    await start_seated(server, TWO_TABLES, seats=4)
    answer = await server.run("seats", "Al")
    assert "2  Fay" in text_of(answer)
    assert "table 2 has 4 players" in answer.response.attachments[0].description


async def test_status_brings_the_one_panel_to_the_bottom(server):
    await start(server, 3)
    assert "3 of 3 players left" in text_of(await server.run("tourney status", "Al"))
    await server.run("tourney status")
    assert [post for post in server.posts() if post.embeds] == server.posts()[-1:]
    await bust(server, "Al")
    assert "2 of 3 players left" in text_of(panel(server))
