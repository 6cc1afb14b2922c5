"""Released ids of buttons, menus and forms, which stay on old messages. Never edit an id here.

Each is checked both ways: the bot still makes it, and pressing it alone still does the same.
An id's numbers differ from each other, so that no two of its arguments can change places.
"""

import pytest

from bot.demo.server import message_of, text_of
from tests.helpers import column, export, last, open_format_1, panel, press, refused, submit
from tests.league.helpers import table, upload

STACKS = "Al 40k, Bea 15k, Cy 10k, Di 5k"


@pytest.fixture(autouse=True)
async def stored_night(server):
    await open_format_1(server)


def ids(shown):
    """Each button's id by its label, and each menu's by its prompt."""
    message = message_of(shown)
    rows = getattr(message, "message", message).components
    return {
        getattr(item, "label", None) or item.placeholder: item.custom_id
        for row in rows
        for item in row.children
    }


def choices(shown):
    [menu] = message_of(shown).message.components[0].children
    return {option.label: option.value for option in menu.options}


def latest(server):
    return server.posts()[-1]


async def follow(server, shown, label, custom_id, who="Dana", choose=None):
    """Check that the message offers that id under that label, then press the id alone."""
    assert ids(shown)[label] == custom_id
    return await press(server, custom_id, who, choose=choose)


async def seat_of(server, name):
    row = (await export(server))[name]
    return int(row["table"]), int(row["seat"])


async def propose(server):
    """The proposal is step 7."""
    await submit(server, "stacks:2", stacks=STACKS, prizes="85 / 55", play_for="", round_to="")


async def test_looking(server):
    assert "Table 2" in text_of(await follow(server, panel(server), "Seats", "seats:2"))
    own = await follow(server, panel(server), "My seat", "my-seat:2", "Al")
    assert "Al is at table 2 seat 2" in text_of(own)
    await server.run("rebuy", player="Cy")
    assert "Friday" in text_of(await follow(server, latest(server), "Panel", "panel:2"))
    assert "Warm-up" in text_of(await press(server, "panel:1"))


async def test_undo(server):
    await refused(server, press(server, "undo:2:5"), "was for step 5")
    await follow(server, panel(server), "Undo", "undo:2:6")
    assert "Eli is back in" in last(server)
    await server.run("rebuy", player="Cy")
    await follow(server, latest(server), "Undo", "undo:2:8")
    assert "Undone: Cy rebuys" in last(server)


async def test_cancelling(server):
    asked = await server.run("tourney cancel")
    await refused(server, follow(server, asked, "Keep it", "keep"), "Nothing was changed")
    await refused(server, press(server, "cancel:2:5"), "moved on")
    await follow(server, asked, "Yes, cancel it", "cancel:2:6")
    assert "Friday is cancelled" in last(server)


async def test_signing_up_and_starting(server):
    await press(server, "cancel:2:6")
    await server.run("tourney create", name="Next")
    await follow(server, panel(server), "Join", "join:3", "Al")
    assert list(await export(server)) == ["Al"]
    await follow(server, panel(server), "Leave", "leave:3", "Al")
    form = await follow(server, panel(server), "Add", "add:3")
    assert form.modal["custom_id"].partition("#")[0] == "added:3"
    await submit(server, "added:3", players="Gus\nHana")
    assert set(await export(server)) == {"Gus", "Hana"}
    await follow(server, panel(server), "Start", "start:3")
    assert "Next starts" in last(server)
    await follow(server, panel(server), "Start clock", "clock:3:start")
    assert "The clock starts" in last(server)


async def test_the_clock(server):
    await follow(server, panel(server), "Pause", "clock:2:pause")
    assert "The clock is paused" in last(server)
    await follow(server, panel(server), "Resume", "clock:2:resume")
    assert "The clock runs again" in last(server)


@pytest.mark.parametrize(
    ("label", "custom_id", "said"),
    [
        ("Bea", "out:2:4:3:1", "Cy is out in 4th, by Bea."),
        ("Don't know", "out:2:4:3:0", "Cy is out in 4th."),
    ],
)
async def test_rebuying_and_going_out(server, label, custom_id, said):
    who = await follow(server, panel(server), "Bust", "pick:2:bust")
    asked = await follow(server, who, "Cy", "felted:2:4:1")
    await follow(server, asked, "Rebuy", "rebuy:2:4:1")
    assert "Cy rebuys" in last(server)
    await refused(server, press(server, "rebuy:2:4:1"), "Cy's buy-ins have changed")
    await server.run("rebuy", player="Cy")
    winners = await follow(server, await press(server, "felted:2:4:3"), "Out", "out:2:4:3")
    await follow(server, winners, label, custom_id)
    assert said in last(server)


@pytest.mark.parametrize(
    ("label", "picker", "name", "custom_id", "said"),
    [
        ("Rebuy", "pick:2:rebuy", "Cy", "rebuy:2:4:1", "Cy rebuys"),
        ("Add-on", "pick:2:addon", "Cy", "addon:2:4:1", "Cy takes an add-on"),
        ("Re-enter", "pick:2:reenter", "Eli", "reenter:2:6:1", "Eli re-enters"),
    ],
)
async def test_purchases(server, label, picker, name, custom_id, said):
    await server.run("tourney edit", addon="10", reentry=True)
    await follow(server, await follow(server, panel(server), label, picker), name, custom_id)
    assert said in last(server)


@pytest.mark.parametrize(
    ("label", "order", "with_winner", "places"),
    [
        ("Bea", "hand:2:1.5:1:ranked", "hand:2:1.5:1:ranked:4", ("4", "3")),
        ("The same: a tie", "hand:2:1.5:2:tied", "hand:2:1.5:2:tied:4", ("3", "3")),
    ],
)
async def test_several_out_on_one_hand(server, label, order, with_winner, places):
    who = await press(server, "pick:2:bust")
    menu = await follow(server, who, "Several on one hand", "several:2")
    assert choices(menu) == {"Al": "2", "Bea": "1", "Cy": "4", "Di": "5"}
    fewest = await follow(
        server, menu, "Everyone out on that hand", "same-hand:2", choose=["1", "5"]
    )
    other_table = await follow(
        server, await follow(server, fewest, label, order), "Cy", with_winner
    )
    await server.tap("Al", other_table)
    assert "by Cy" in next(line for line in last(server).splitlines() if "Bea is out" in line)
    assert "Cy collects €5 in bounty.\nAl collects €5 in bounty." in last(server)
    place = await column(server, "place")
    assert (place["Bea"], place["Di"]) == places


async def test_three_out_on_one_hand(server):
    first = await press(server, "same-hand:2", choose=["1", "4", "5"])
    second = await follow(server, first, "Di", "hand:2:5.1.4:1:ranked")
    await follow(server, second, "Cy", "hand:2:5.4.1:2:ranked")
    place = await column(server, "place")
    assert [place[name] for name in ("Al", "Bea", "Cy", "Di")] == ["1", "2", "3", "4"]


async def test_the_pages_of_a_big_field(server):
    await server.run("tourney add", players=", ".join(f"Guest{n}" for n in range(10, 70)))
    for picker, page, label, custom_id in [
        ("pick:2:bust", "pick:2:bust:1", "Guest16: Out", "out:2:14:1"),
        ("pick:2:rebuy", "pick:2:rebuy:1", "Guest16", "rebuy:2:14:1"),
    ]:
        shown = await follow(server, await press(server, picker), "Guest16 – Guest25", page)
        assert ids(shown)[label] == custom_id
        assert ids(shown)["Back"] == picker

    tables = await press(server, "several:2")
    assert choices(tables)["Table 3"] == "3"
    menu = await follow(server, tables, "Which table?", "several:2:0", choose=["3"])
    at_table_3 = {name for name, at in (await column(server, "table")).items() if at == "3"}
    assert set(choices(menu)) == at_table_3

    assert list(ids(await press(server, "seats:2")).values()) == ["seats:2:1"]
    second = await press(server, "seats:2:1")
    assert "seats:2:0" in ids(second).values()
    assert "**Table 1**" not in text_of(second)


async def test_breaking_a_table(server):
    await server.run("table move", player="Cy", table=2)
    asked = await follow(server, panel(server), "Move", "moves:2")
    await refused(server, press(server, "break:2:6:1"), "out of date")
    await follow(server, asked, "Break table 1", "break:2:7:1")
    assert (await column(server, "table"))["Bea"] == "2"


async def test_the_button_on_a_post_that_was_stored_unsent(server):
    await server.tap("Break table 2")
    assert (await column(server, "table"))["Di"] == "1"


async def test_sending_the_big_blind_to_a_seat(server):
    await server.run("table move", player="Cy", table=2)
    await follow(server, latest(server), "Di", "big-blind:2:7:5")
    await follow(server, latest(server), "Seat 3", "sit:2:5:1:3")
    assert await seat_of(server, "Di") == (1, 3)


async def test_choosing_among_many_seats(server):
    await server.run("table edit", table=1, seats=9)
    await server.run("table move", player="Cy", table=2)
    await press(server, "big-blind:2:8:5")
    await follow(server, latest(server), "The seat taken", "sit:2:5:1", choose=["7"])
    assert await seat_of(server, "Di") == (1, 7)


async def test_balancing(server):
    await server.run("tourney edit", mover="random")
    await server.run("table move", player="Cy", table=2)
    await follow(server, latest(server), "Balance", "balance:2")
    assert "Balancing the tables" in last(server)


async def test_recording_the_stored_deal(server):
    await server.run("tourney fix", player="Eli", back_in=True)
    await press(server, "record:2:5:agreed")
    assert "Al €40" in last(server)


async def test_the_deal_forms(server):
    form = await follow(server, panel(server), "Deal", "deal:2")
    assert form.modal["custom_id"].partition("#")[0] == "stacks:2"
    await submit(server, "stacks:2", stacks=STACKS, prizes="85 / 55", play_for="20", round_to="5")
    assert "The winner also gets €20" in last(server)
    form = await follow(server, latest(server), "Other amounts", "amounts:2")
    assert form.modal["custom_id"].partition("#")[0] == "agreed:2"
    await submit(server, "agreed:2", amounts="Al 50, Bea 40, Cy 30, Di 10", play_for="10")
    await follow(server, latest(server), "Record: Agreed", "record:2:8:agreed")
    asked = await follow(server, latest(server), "Finish now", "finish:2")
    await server.tap("Yes, finish", asked)
    prize = await column(server, "prize")
    assert [prize[name] for name in ("Al", "Bea", "Cy", "Di")] == ["60", "40", "30", "10"]


@pytest.mark.parametrize(
    ("label", "split", "name"),
    [("ICM", "icm", "ICM"), ("Chop", "chop", "chip chop"), ("Even", "even", "even split")],
)
async def test_each_split(server, label, split, name):
    await propose(server)
    splits = latest(server)
    chosen = await follow(server, splits, label, f"split:2:7:{split}")
    await follow(server, chosen, f"Vote: {label}", f"poll:2:7:{split}")
    assert f"Secret vote on the {name} deal" in last(server)
    await follow(server, chosen, f"Record: {label}", f"record:2:7:{split}")
    assert f"The {name} deal was agreed aloud" in last(server)


@pytest.mark.parametrize(
    ("als_vote", "dis_vote", "said"),
    [
        (("Accept", "vote:2:8:yes"), ("Accept", "vote:2:8:yes:5"), "deal passed"),
        (("Reject", "vote:2:8:no"), ("Accept", "vote:2:8:yes:5"), "did not pass"),
        (("Accept", "vote:2:8:yes"), ("Reject", "vote:2:8:no:5"), "did not pass"),
    ],
)
async def test_voting(server, als_vote, dis_vote, said):
    await propose(server)
    await press(server, "poll:2:7:icm")
    ballot = latest(server)
    await follow(server, ballot, *als_vote, who="Al")
    bea = await follow(server, ballot, "For guests", "guests:2:8")
    cy = await follow(server, bea, "Accept", "vote:2:8:yes:1")
    di = await follow(server, cy, "Accept", "vote:2:8:yes:4")
    await follow(server, di, *dis_vote)
    assert said in last(server)


async def test_the_league(server):
    imported = await upload(server, "date,player,place\n2025-11-20,Gus,1\n2025-11-20,Al,2")
    assert ids(imported)["Undo"] == "unimport:2"
    await press(server, "unimport:1")
    assert {name for _, name, _ in await table(server)} == {"Al", "Cy", "Gus"}
    ended = await server.tap("Yes, end it", await server.run("league end"))
    reopened = await follow(server, ended, "Reopen", "reopen:1")
    assert "Spring is running again" in text_of(reopened)


async def test_buttons_that_read_their_own_message(server):
    answer = await server.run("potodds", pot="100", bet="50")
    assert ids(answer) == {"Share": "share:potodds"}
    await server.tap("Share", answer)
    assert "Shared by Dana" in last(server)
    answer = await server.run("blinds", players=6, chips="10000", hours="3")
    assert ids(answer) == {"Use for this tournament": "use-blinds"}
    await server.tap("Use for this tournament", answer)
    assert "The clock is set" in last(server)
