"""What the screen tells the room: moves, prices, who just went out, the bubble and the button."""

import re

import pytest

from tests.helpers import bust, enter, last, start, start_seated
from tests.screen.test_stream import TABLES, Stream


@pytest.fixture
def shown(room, http):
    async def on_a_new_page(**wanted):
        async with http.get(f"{await room.screen_link()}/events") as response:
            return await Stream(response).until(**wanted)

    return on_a_new_page


def moves(state):
    return {move["name"]: (move["from"], move["to"]) for move in state["moves"]}


def out(state):
    return [tuple(player.values()) for player in state["out"]]


def prices(state):
    return {price["label"]: price["price"] for price in state["prices"]}


def buttons(state):
    return {table["number"]: table["button"] for table in state["tables"]}


def buttons_posted(room):
    said = re.findall(r"Table (\d+): the button starts at seat (\d+)", last(room))
    assert said
    return {int(table): int(seat) for table, seat in said}


async def test_after_an_undo_only_those_sent_back_go_back_even_after_a_restart(room, shown):
    await start_seated(room, TABLES, seats=5, mover="last-seat", breaks="ask")
    await bust(room, "Al", "Bea")
    took = moves(await shown(left=6))["Hana"][1].lower().replace(",", "")
    await room.run("undo")
    await room.run("table move", player="Eli", table=1, seat=5)
    expected = {
        "Bea": ("is back in", "Table 1, seat 2"),
        "Eli": ("from table 2 seat 1", "Table 1, seat 5"),
        "Hana": (f"goes back from {took}", "Table 2, seat 4"),
    }
    await room.restart()
    assert moves(await shown(left=7)) == expected


async def test_a_re_entry_into_the_old_seat_is_shown(room, shown):
    await start_seated(room, ["Al Bea Cy"], seats=3, reentry=True, buy_in="20")
    await bust(room, "Bea")
    await room.run("reenter", player="Bea")
    state = await shown(pool="80")
    assert moves(state) == {"Bea": ("joins", "Table 1, seat 2")}
    assert out(state) == []
    await room.run("undo")
    state = await shown(pool="60")
    assert (moves(state), out(state)) == ({}, [("Bea", "3rd", "")])


async def test_a_move_follows_the_seat_that_is_picked(room, shown):
    await start_seated(room, TABLES, seats=4)
    await bust(room, "Al", "Bea")
    await room.tap("Gus")
    await room.tap("Seat 2")
    assert moves(await shown(left=6)) == {"Gus": ("from table 2 seat 3", "Table 1, seat 2")}


@pytest.mark.parametrize("seats", [9, 0])
async def test_who_went_out_and_the_bubble_follow_undo_and_redo(room, shown, seats):
    await start(room, 5, seats=seats, buy_in="20", percentages="50 30 20")
    state = await shown(left=5)
    assert (out(state), state["bubble"]) == ([], "")
    await bust(room, "Al", "Bea", "Cy")
    state = await shown(left=2)
    assert (out(state), state["bubble"]) == ([("Cy", "3rd", "20")], "")
    await room.run("undo")
    await room.run("undo")
    state = await shown(left=4)
    assert (out(state), state["bubble"]) == ([("Al", "5th", "")], "On the bubble")
    assert set(moves(state)) == ({"Bea", "Cy"} if seats else set())
    await room.restart(downtime=121)
    state = await shown(left=4)
    assert (out(state), moves(state), state["bubble"]) == ([], {}, "On the bubble")
    await room.tap("Redo")
    state = await shown(left=3)
    assert (out(state), state["bubble"]) == ([("Bea", "4th", "")], "")


async def test_all_who_go_out_on_one_hand_are_shown(room, shown):
    await start(room, 4, buy_in="25", percentages="50 30 20")
    await room.run("bust", player="Al", also="Bea", tied=True)
    both = [("Al", "=3rd", "10"), ("Bea", "=3rd", "10")]
    assert out(await shown(left=2)) == both
    await room.run("undo")
    await room.restart(downtime=121)
    await room.tap("Redo")
    assert out(await shown(left=2)) == both


async def test_a_rename_and_an_erasure_reach_the_news(room, shown):
    await start_seated(room, TABLES, seats=4, mover="last-seat")
    await bust(room, "Al", "Bea")
    await room.run("player rename", player="Hana", name="Joanna")
    await room.run("player forget", player="Bea")
    state = await shown(left=6)
    assert list(moves(state)) == ["Joanna"]
    assert [place for _, place, _ in out(state)] == ["7th"]
    assert "Bea" not in str(state)


async def test_a_merge_and_a_split_reach_the_news(room, shown):
    await start_seated(room, ["Yan Zed"])
    await bust(room, "Yan")
    await start_seated(room, TABLES, seats=4, mover="last-seat")
    await bust(room, "Al", "Bea")
    before = await shown(left=6)
    await enter(room, "player merge", player="Hana", into="Zed")
    await enter(room, "player merge", player="Bea", into="Yan")
    state = await shown(left=6)
    assert moves(state) == {"Zed": moves(before)["Hana"]}
    assert out(state) == [("Yan", "7th", "")]
    await room.run("player split", player="Yan")
    await room.run("player split", player="Zed")
    state = await shown(left=6)
    assert (moves(state), out(state)) == (moves(before), [("Bea", "7th", "")])


async def test_erasing_a_name_that_is_a_word_of_the_news_leaves_it_whole(room, shown):
    await start_seated(room, ["Al moves Cy Di", TABLES[1]], seats=4, mover="last-seat")
    await enter(room, "tourney edit", name="moves night")
    await bust(room, "Al", "moves")
    before = moves(await shown(left=6))
    await room.run("player forget", player="moves")
    assert moves(await shown(left=6)) == before != {}


async def test_prices_are_whole_and_show_while_entries_are_open(room, shown):
    terms = {"buy_in": "20", "fee": "2", "bounty": "5", "rebuy": "10", "addon": "free"}
    await start(room, 3, seats=0, reentry=True, **terms)
    expected = {"Buy-in": "27", "Rebuy": "10", "Add-on": "Free", "Re-entry": "27"}
    assert prices(await shown(closed=False)) == expected
    await room.run("tourney close")
    assert prices(await shown(closed=True)) == {}
    await room.run("undo")
    assert prices(await shown(closed=False)) == expected


async def test_an_optional_bounty_is_priced_by_itself(room, shown):
    await room.run("tourney create", name="Friday", buy_in="20", bounty="5")
    await room.run("tourney extras", optional_bounty=True)
    assert prices(await shown(stage="signup")) == {"Buy-in": "20", "Optional bounty": "5"}


async def test_the_button_is_where_the_draw_put_it_while_the_draw_stands(room, shown):
    await start(room, 8, seats=4)
    assert buttons(await shown(left=8)) == buttons_posted(room)
    await room.run("table redraw")
    drawn = buttons_posted(room)
    await enter(room, "tourney edit", buy_in="10")
    assert buttons(await shown(pool="80")) == drawn
    await room.run("undo")
    assert buttons(await shown(pool="")) == drawn
    await room.run("undo")
    await room.restart()
    assert buttons(await shown(left=8)) == {1: None, 2: None}
    await room.tap("Redo")
    await room.restart(downtime=240)
    assert buttons(await shown(left=8)) == drawn
    await room.restart(downtime=61)
    assert buttons(await shown(left=8)) == {1: None, 2: None}
