"""What an open page is sent as the night goes on."""

import asyncio
import json

import pytest

from bot.screen import service
from tests.helpers import bust, enter, start, start_seated

TABLES = ["Al Bea Cy Di", "Eli Fay Gus Hana"]
GOING_BACK = [("Bea", "Table 1, seat 2"), ("Hana", "Table 2, seat 4")]


def ways(state):
    return [(move["name"], move["to"]) for move in state["moves"]]


class Stream:
    def __init__(self, response):
        self.response, self.text = response, ""

    async def next(self, wanted):
        async with asyncio.timeout(20):
            while True:
                event = (await self.response.content.readuntil(b"\n\n")).decode()
                assert event, "The stream ended."
                self.text += event
                name, data = event.strip().split("\n")
                if name == f"event: {wanted}":
                    return json.loads(data.removeprefix("data: "))

    async def until(self, **wanted):
        while True:
            state = await self.next("state")
            if all(state.get(key) == value for key, value in wanted.items()):
                return state


@pytest.fixture
def watch(room, http):
    async def opened():
        return Stream(await http.get(f"{await room.screen_link()}/events"))

    return opened


async def test_it_follows_a_night_and_moves_on_to_the_next(room, watch):
    stream = await watch()
    await stream.until(stage="idle")
    await start(room, 3, buy_in="20", percentages="75 25")
    state = await stream.until(stage="running", left=3, pool="60")
    assert [payout["prize"] for payout in state["payouts"]] == ["45", "15"]
    await bust(room, "Al")
    await stream.until(left=2, average=15_000)
    await bust(room, "Cy")
    state = await stream.until(stage="finished")
    assert [list(result.values()) for result in state["results"]] == [
        ["1st", "Bea", "45", ""],
        ["2nd", "Cy", "15", ""],
        ["3rd", "Al", "", ""],
    ]
    await room.run("tourney create", name="Saturday")
    await stream.until(stage="signup", name="Saturday")


async def test_a_move_outlasts_other_actions_and_turns_round_with_undo(room, watch):
    await start_seated(room, TABLES, seats=4, mover="last-seat", rebuy="10")
    stream = await watch()
    await stream.until(left=8, moves=[])
    await bust(room, "Al")
    await room.env.advance_time(300)
    await bust(room, "Bea")
    [move] = (await stream.until(left=6))["moves"]
    assert (move["name"], move["from"]) == ("Hana", "from table 2 seat 4")
    assert move["to"].startswith("Table 1, ")
    await room.run("rebuy", player="Eli")
    await stream.until(pool="10", moves=[move])
    await room.run("undo")
    await room.run("undo")
    assert ways(await stream.until(left=7)) == GOING_BACK


async def test_undo_shows_who_goes_back_and_redo_who_moves_again(room, watch):
    await start_seated(room, TABLES, seats=4, mover="last-seat")
    await bust(room, "Al", "Bea")
    stream = await watch()
    [move] = (await stream.until(left=6))["moves"]
    await room.env.advance_time(150)
    await room.run("undo")
    state = await stream.until(left=7)
    assert ways(state) == GOING_BACK
    assert state["moves"][1]["from"].startswith("goes back from table 1")
    await room.tap("Redo")
    assert (await stream.until(left=6))["moves"] == [move]


async def test_a_move_back_outlasts_the_next_bust_and_then_comes_down(room, watch, monkeypatch):
    monkeypatch.setattr("bot.screen.web.feeds.HEARTBEAT", 0.1)
    await start_seated(room, TABLES, seats=4, mover="last-seat")
    await bust(room, "Al", "Bea")
    await room.env.advance_time(150)
    await room.run("undo")
    stream = await watch()
    await stream.until(left=7)
    await bust(room, "Eli")
    assert ways(await stream.until(left=6)) == GOING_BACK
    await room.env.advance_time(121)
    assert (await stream.next("state"))["moves"] == []


async def test_a_night_that_moves_says_where_its_link_is(room, watch):
    await start(room, 3)
    stream = await watch()
    room.channel = room.guild.create_text_channel("kitchen")
    await room.run("tourney continue")
    assert "Run /clock screen there for its link" in (await stream.until(stage="idle"))["message"]
    assert (await (await watch()).next("state"))["left"] == 3


async def test_a_move_comes_down_by_itself(room, watch, monkeypatch):
    monkeypatch.setattr("bot.screen.web.feeds.HEARTBEAT", 0.1)
    await start_seated(room, TABLES, seats=4, mover="last-seat")
    await bust(room, "Al", "Bea")
    await room.env.advance_time(100)
    stream = await watch()
    assert (await stream.next("state"))["moves"]
    await room.env.advance_time(30)
    assert (await stream.next("state"))["moves"] == []


async def test_a_late_answer_still_shows_its_move(room, watch):
    await start_seated(room, TABLES, seats=4)
    await bust(room, "Al", "Bea")
    stream = await watch()
    await stream.until(call="Table 2: send the next big blind to table 1", moves=[])
    await room.env.advance_time(300)
    await room.tap("Gus")
    [move] = (await stream.until(call=""))["moves"]
    assert (move["name"], move["to"]) == ("Gus", "Table 1, any free seat")


async def test_it_tells_no_account_and_no_debt(room, watch):
    await start(room, 3, members=True, buy_in="20")
    before = await (await watch()).next("state")
    await room.run("cashbox", paid="Al")
    await room.run("clock start")
    stream = await watch()
    while (after := await stream.next("state"))["clock"]["state"] != "running":
        pass
    assert after | {"clock": None} == before | {"clock": None}
    assert "Bea" in stream.text
    assert not [member for member in room.members.values() if str(member.id) in stream.text]


async def test_a_new_link_ends_the_old_stream(room, watch):
    stream = await watch()
    await stream.until(stage="idle")
    await room.screen_link(new_link=True)
    await stream.next("gone")
    assert await stream.response.content.read() == b""


async def test_many_pages_share_one_load(room, http, monkeypatch):
    await start(room, 9)
    events = f"{await room.screen_link()}/events"
    streams = [Stream(await http.get(events)) for _ in range(50)]
    loads, scene = [], service.scene
    monkeypatch.setattr(service, "scene", lambda *args: loads.append(args) or scene(*args))
    await bust(room, "Al")
    for stream in streams:
        await stream.until(left=8)
    assert 1 <= len(loads) < 10


async def test_the_pool_is_what_is_left_after_the_hold_back(room, watch):
    await room.run("league start", name="Spring", hold_back="10%")
    await start(room, 4, buy_in="20")
    state = await (await watch()).until(stage="running")
    assert (state["pool"], state["held"]) == ("72", "8")


async def test_it_names_the_target_until_they_are_out(room, watch):
    await room.run("league start", name="Spring", target="leader", target_points="5")
    await enter(room, "league adjust", points="Bea 3")
    await start(room, 3)
    stream = await watch()
    assert (await stream.until(left=3))["target"] == "Bea"
    await bust(room, "Bea")
    assert "target" not in await stream.until(left=2)
