"""Whatever changes a place, a prize, a bounty or a share that was announced says so."""

import pytest

from bot.demo.server import buttons_of, text_of
from tests.helpers import (
    NAMES,
    bust,
    column,
    enter,
    last,
    open_format_1,
    panel,
    refused,
    start,
    start_seated,
    taps,
)
from tests.tournament.test_money import THREE, propose, three_handed


async def kit_wins_40(server):
    await server.run("setup", currency="$")
    await start(server, 13, buy_in="40", places=7, seats=12, mover="random")
    await bust(server, *NAMES[:6], "Kit")
    assert "Kit is out in 7th, and wins $40." in last(server)


async def test_a_late_entry_shows_the_director_the_lost_prize_first_and_then_posts_it(server):
    await kit_wins_40(server)
    lost = "Kit is now 8th, and wins nothing instead of $40."
    asked = await refused(server, server.run("tourney add", players="Yan"), "Enter Yan?", lost)
    await server.tap("Yes, enter", asked)
    assert lost in last(server)
    assert "Al is now 14th." in last(server)
    await bust(server, "Max")
    assert "Max is out in 7th, and wins $40." in last(server)
    assert (await column(server, "prize"))["Kit"] == ""


async def test_a_yes_is_asked_again_if_the_effect_has_changed_and_counts_once(server):
    await kit_wins_40(server)
    asked = await enter(server, "tourney add", players="Yan")
    await bust(server, "Max")
    again = await refused(server, server.tap("Yes, enter", asked), "Max is now 7th")
    await server.restart()
    await refused(server, server.tap("Yes, enter", again), "expired")


@pytest.mark.parametrize(
    ("fix", "lines"),
    [
        ({"player": "Al", "back_in": True}, ["Kit is now 8th, and wins nothing instead of $40."]),
        ({"player": "Kit", "back_in": True}, ["Kit is still in, and no longer wins $40."]),
        (
            {"player": "Al", "place": 7},
            ["Al is now 7th, and wins $40.", "Kit is now 8th, and wins nothing"],
        ),
        ({"player": "Yan", "missed": True}, ["Kit is now 8th, and wins nothing instead of $40."]),
        (
            {"player": "Kit", "instead": "Max"},
            ["no longer wins $40.", "Max is out in 7th, and wins $40."],
        ),
    ],
)
async def test_a_fix_in_mid_game_lists_what_it_changes(server, fix, lines):
    await kit_wins_40(server)
    await server.run("tourney fix", **fix)
    for line in lines:
        assert line in last(server)


async def test_once_a_prize_is_won_only_a_director_enters_anyone(server):
    await three_handed(server)
    await bust(server, "Cy")
    await refused(server, server.tap("Join", panel(server), "Zed"), "Only a director")
    roster = server.run("tourney roster", file=("r.csv", b"player\nYan\nXi"))
    await refused(server, roster, "Cy is now 5th, and wins nothing instead of 60.")
    await server.tap("Yes, enter", await server.tap("Join", panel(server)))
    await refused(server, server.tap("Join", panel(server), "Zed"), "Only a director")
    await server.tap("Close entries")
    assert "The pool of 400 pays 200 / 120 / 80." in last(server)
    assert "Join" not in buttons_of(panel(server))


async def test_payouts_that_change_after_the_close_are_posted_again(server):
    await three_handed(server)
    await server.run("tourney close")
    await server.run("tourney edit", percentages="70 30")
    assert "The pool of 300 pays 210 / 90." in last(server)


async def test_a_close_by_the_clock_posts_the_payouts_and_makes_the_waiting_break(server):
    tables = ["Al Bea Cy", "Di Eli"]
    await start_seated(server, tables, seats=4, buy_in="20", rebuy="20", percentages="70 30")
    await server.run("clock set", levels="25/50, 50/100, 100/200", minutes=10, close_after=1)
    await server.run("clock start")
    await bust(server, "Al")
    server.env.inject_error("POST", "/channels/*/messages", times=None)
    await server.env.advance_time(21 * 60)
    server.env.backend.faults.clear()
    await server.restart()
    closed, level = map(text_of, server.posts()[-2:])
    assert "The pool of 100 pays 70 / 30." in closed
    assert "Final table!" in closed
    assert "Level 3" in level
    assert set((await column(server, "table")).values()) == {"", "1"}


async def test_a_deal_stays_as_agreed_through_edits(server):
    await three_handed(server)
    await server.run("deal", amounts="Al 150, Bea 90, Cy 40", play_for="20")
    await server.tap("Record: Agreed")
    await server.run("tourney edit", buy_in="10")
    for line in ("Al's deal share is now 15, not 150.", "2 is now left to play for."):
        assert line in last(server)
    await server.run("tourney edit", buy_in="0")
    await server.run("tourney edit", buy_in="100")
    await refused(server, server.run("tourney edit", places=5), "fixed the payouts")
    await bust(server, "Al", "Bea")
    assert await column(server, "prize") == {"Al": "150", "Bea": "90", "Cy": "60"}


async def test_a_missed_player_grows_the_shares_and_adds_no_paid_place(server):
    await start(server, 7, buy_in="100")
    await bust(server, *NAMES[2:7])
    await server.run("deal", amounts="Al 400, Bea 300")
    await server.tap("Record: Agreed")
    await server.run("tourney fix", player="Zed", missed=True, place=8)
    # 800 in the ratio 4 : 3 is 457.14 and 342.86.
    assert "Al's deal share is now 457, not 400." in last(server)
    assert "Bea's deal share is now 343, not 300." in last(server)


async def test_only_a_director_changes_a_deals_prizes_and_the_post_shows_them(server):
    await three_handed(server)
    await refused(server, propose(server, THREE, "Al", prizes="100/100/100"), "Only a director")
    await propose(server, THREE, "Al", round_to="5")
    assert "Prizes: 150 / 90 / 60.\nRounded to 5." in last(server)
    await taps(server, "ICM", "Vote: ICM")
    await propose(server, THREE, prizes="100/100/100")
    assert "That ends the vote on the ICM deal." in last(server)
    assert "Prizes: 100 / 100 / 100.\nA director changed them from 150 / 90 / 60." in last(server)


async def test_finish_now_shows_the_stacks_and_the_prizes_and_takes_fresh_ones(server):
    await three_handed(server)
    await propose(server, THREE)
    await server.run("deal", amounts="Al 100, Bea 90, Cy 80", play_for="30")
    await server.tap("Record: Agreed")
    asked = await refused(server, server.tap("Finish now"), "1  Al      15,000   130")
    form = await server.tap("Other stacks", asked)
    named = await server.host.submit_modal(form, {"stacks": "Cy\nBea\nAl"})
    assert "these are the places" in text_of(named)
    assert "15,000" not in text_of(named)
    form = await server.tap("Other places", named)
    again = await server.host.submit_modal(form, {"stacks": "Al 1k\nBea 9k\nCy 20k (or so)"})
    assert "left out: “(or so)”" in text_of(again)
    assert "1  Cy      20,000   110" in text_of(again)
    await server.tap("Yes, finish", again)
    assert await column(server, "prize") == {"Cy": "110", "Bea": "90", "Al": "100"}


async def test_a_player_moved_above_their_eliminator_leaves_the_bounty_with_them(server):
    await start(server, 5, bounty="5")
    await server.run("bust", player="Al", by="Bea")
    await server.run("bust", player="Bea", by="Cy")
    await server.run("tourney fix", player="Al", place=4)
    assert "bount" not in last(server)
    assert (await column(server, "bounties"))["Bea"] == "5"
    await refused(server, server.run("tourney fix", player="Al", by="Bea"), "went out before Al")


async def test_a_redraw_lists_the_whole_table_by_seat(server):
    await start(server, 4, seats=4)
    stayed = 0
    for _ in range(6):
        await server.run("table redraw")
        seats = await column(server, "seat")
        lines = [line for line in last(server).splitlines() if line.split(":")[0] in seats]
        assert [(line.split(":")[0], line[-1]) for line in lines] == sorted(
            seats.items(), key=lambda each: each[1]
        )
        stayed += last(server).count("stays at")
    assert stayed


async def test_a_late_entry_that_opens_a_table_says_how_many_come_and_where_the_button_is(server):
    await start(server, 8, seats=8)
    await enter(server, "tourney add", players="Yan")
    assert "Table 2 is short: hold play there until it has 3 more players." in last(server)
    seat = (await column(server, "seat"))["Yan"]
    assert f"Table 2: the button starts at seat {seat}." in last(server)


async def test_a_move_in_sign_up_tells_whoever_loses_their_seat(server):
    await server.run("tourney create", name="Friday")
    await enter(server, "tourney add", players="Al, Bea, Cy")
    for name, seat in (("Al", 1), ("Bea", 1), ("Cy", 2)):
        await server.run("table move", player=name, table=1, seat=seat)
    assert "Al no longer has table 1 seat 1, and draws a seat" in text_of(server.posts()[-2])
    await server.run("table move", player="Cy", table=1, seat=1)
    assert "Bea will start at table 1 seat 2." in last(server)
    assert "Cy will start at table 1 seat 1." in last(server)


async def test_the_clock_promises_no_rebuys_after_the_close_and_names_the_break(server):
    await start(server, 3, rebuy="5")
    await server.run("clock set", levels="25/50, break 10, 50/100", close_after=1)
    await server.run("clock start")
    await server.run("clock next")
    assert "Entries close at the end of this break." in last(server)
    await server.run("tourney close")
    await refused(server, server.run("clock close", level=2), "already closed")


async def test_two_out_at_different_tables_each_have_their_own_winner(server):
    await start_seated(server, ["Al Bea Cy", "Di Eli Fay"], seats=3, bounty="5")
    asked = await server.run("bust", player="Al", also="Di", by="Eli")
    assert "Who knocked out Al?" in text_of(asked)
    assert buttons_of(asked) == ["Bea", "Cy", "Don't know"]
    await server.tap("Cy", asked)
    assert "Al is out in 6th, by Cy." in last(server)
    assert "Di is out in 5th, by Eli." in last(server)


async def test_a_stale_menu_of_several_is_refused_in_words(server):
    await start(server, 5)
    menu = (await taps(server, "Bust", "Several on one hand")).response
    ids = [option.value for option in menu.message.components[0].children[0].options]
    await server.run("tourney remove", player="Al")
    await bust(server, "Bea")
    await refused(server, server.host.select(menu, [ids[0], ids[2]]), "no longer in this")
    await refused(server, server.host.select(menu, ids[1:3]), "Bea is already out")


async def test_a_repeated_name_does_not_hold_up_the_list(server):
    await server.run("tourney create", name="Friday")
    shown = await server.run("tourney add", players="Al, Bea, al")
    assert "Al is listed twice, and entered once" in text_of(shown)
    await server.tap("Save", shown)
    answer = text_of(await enter(server, "tourney add", players="Bea, Cy"))
    assert "Bea is already entered" in answer
    assert list(await column(server, "status")) == ["Al", "Bea", "Cy"]


async def test_a_refusal_sends_only_a_director_to_a_directors_command(server):
    async def attempts(*commands):
        for name, options in commands:
            told = text_of(await refused(server, server.run(name, "Al", **options)))
            assert "/" not in told, told

    join, own_bust = ("tourney join", {}), ("bust", {"player": "Al"})
    await attempts(join, ("tourney create", {"name": "Mine"}), ("league standings", {}))
    await server.run("tourney create", name="Friday", seats=2, tables=2)
    await server.run("tourney join", "Al")
    await attempts(("seats", {}), own_bust, ("clock show", {}), ("deal", {}))
    assert "/tourney start" in text_of(await server.run("seats"))
    await enter(server, "tourney add", players="Bea, Cy, Di")
    await attempts(("player rename", {"player": "Al", "name": "Bea"}))
    assert "/" not in text_of(await server.run("tourney join", "Zed"))
    await server.run("tourney start")
    await bust(server, "Al")
    await attempts(own_bust, join)
    await server.run("tourney close")
    assert "/" not in text_of(await server.run("tourney join", "Zed"))
    await bust(server, "Bea", "Cy")
    await attempts(own_bust, join)


async def test_a_change_to_the_prizes_says_that_it_ends_the_vote(server):
    await start(server, 3, members=True, buy_in="100", rebuy="100", percentages="50 30 20")
    await propose(server, THREE)
    await taps(server, "ICM", "Vote: ICM")
    await server.run("rebuy", player="Al")
    assert "That ends the vote on the ICM deal." in last(server)
    assert "Deal vote" not in text_of(panel(server))


async def test_after_a_deal_the_panel_shows_one_set_of_payouts(server):
    await three_handed(server)
    await bust(server, "Cy")
    await server.run("deal", amounts="Al 125, Bea 115")
    await server.tap("Record: Agreed")
    assert "```\n3rd  60\n```\nBy the deal: Al 125 and Bea 115." in text_of(panel(server))


async def test_a_deal_stored_in_format_1_is_kept_as_agreed(server):
    deal = "UPDATE entries SET dealt = 3500 WHERE tournament = 2 AND out IS NULL"
    await open_format_1(server, deal)
    await server.run("tourney edit", buy_in="0")
    await server.run("tourney edit", buy_in="20")
    assert "Al's deal share is now €35, not €5." in last(server)
