"""Buttons, menus and forms work by their id alone, and an id that is not known is refused."""

import pytest

from bot.demo.server import message_of, text_of
from tests.helpers import (
    column,
    enter,
    export,
    last,
    open_format_1,
    panel,
    press,
    refused,
    submit,
)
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


async def follow(server, shown, label, who="Dana", choose=None):
    """Press the id that the message offers under that label, away from the message."""
    return await press(server, ids(shown)[label], who, choose=choose)


async def seat_of(server, name):
    row = (await export(server))[name]
    return int(row["table"]), int(row["seat"])


async def propose(server):
    """The proposal is step 7."""
    await submit(server, "stacks:2", stacks=STACKS, prizes="85 / 55", play_for="", round_to="")


async def test_looking(server):
    assert "Table 2" in text_of(await follow(server, panel(server), "Seats"))
    own = await follow(server, panel(server), "My seat", "Al")
    assert "Al is at table 2 seat 2" in text_of(own)
    await server.run("rebuy", player="Cy")
    assert "Friday" in text_of(await follow(server, latest(server), "Panel"))
    assert "Warm-up" in text_of(await press(server, "panel:1"))


async def test_undo(server):
    await refused(server, press(server, "undo:2:5"), "was for step 5")
    await follow(server, panel(server), "Undo")
    assert "Eli is back in" in last(server)
    await server.run("rebuy", player="Cy")
    await follow(server, latest(server), "Undo")
    assert "Undone: Cy rebuys" in last(server)


async def test_cancelling(server):
    asked = await server.run("tourney cancel")
    await refused(server, follow(server, asked, "No"), "Nothing was changed")
    await server.tap("Yes, cancel it", asked)
    assert "Friday is cancelled" in last(server)


async def test_signing_up_and_starting(server):
    await server.tap("Yes, cancel it", await server.run("tourney cancel"))
    await server.run("tourney create", name="Next")
    await follow(server, panel(server), "Join", "Al")
    assert list(await export(server)) == ["Al"]
    await follow(server, panel(server), "Leave", "Al")
    form = await follow(server, panel(server), "Add")
    assert form.modal["custom_id"].partition("#")[0] == "added:3"
    await server.tap("Save", await submit(server, "added:3", players="Gus\nHana"))
    assert set(await export(server)) == {"Gus", "Hana"}
    await follow(server, panel(server), "Start")
    assert "Next starts" in last(server)
    form = await follow(server, panel(server), "Start clock")
    await submit(server, form.modal["custom_id"].partition("#")[0], hours="3")
    assert "The clock starts" in last(server)


async def test_the_clock(server):
    await follow(server, panel(server), "Pause")
    assert "The clock is paused" in last(server)
    await follow(server, panel(server), "Resume")
    assert "The clock runs again" in last(server)


@pytest.mark.parametrize(
    ("label", "said"),
    [
        ("Bea", "Cy is out in 4th, by Bea."),
        ("Don't know", "Cy is out in 4th."),
    ],
)
async def test_rebuying_and_going_out(server, label, said):
    who = await follow(server, panel(server), "Bust")
    asked = await follow(server, who, "Cy")
    await follow(server, asked, "Rebuy")
    assert "Cy rebuys" in last(server)
    await refused(server, press(server, "rebuy:2:4:1"), "Cy's buy-ins have changed")
    await server.run("rebuy", player="Cy")
    winners = await follow(server, await press(server, "felted:2:4:3"), "Out")
    await follow(server, winners, label)
    assert said in last(server)


@pytest.mark.parametrize(
    ("label", "name", "said"),
    [
        ("Rebuy", "Cy", "Cy rebuys"),
        ("Add-on", "Cy", "Cy takes an add-on"),
        ("Re-enter", "Eli", "Eli re-enters"),
    ],
)
async def test_purchases(server, label, name, said):
    await server.run("tourney edit", addon="10", reentry=True)
    await follow(server, await follow(server, panel(server), label), name)
    assert said in last(server)


@pytest.mark.parametrize(
    ("label", "places"),
    [
        ("Bea", ("4", "3")),
        ("The same: a tie", ("3", "3")),
    ],
)
async def test_several_out_on_one_hand(server, label, places):
    who = await press(server, "pick:2:bust")
    menu = await follow(server, who, "Several on one hand")
    assert choices(menu) == {"Al": "2", "Bea": "1", "Cy": "4", "Di": "5"}
    fewest = await follow(server, menu, "Everyone out on that hand", choose=["1", "5"])
    other_table = await follow(server, await follow(server, fewest, label), "Cy")
    await server.tap("Al", other_table)
    assert "by Cy" in next(line for line in last(server).splitlines() if "Bea is out" in line)
    assert "Cy collects €5 in bounty.\nAl collects €5 in bounty." in last(server)
    place = await column(server, "place")
    assert (place["Bea"], place["Di"]) == places


async def test_three_out_on_one_hand(server):
    first = await press(server, "same-hand:2", choose=["1", "4", "5"])
    second = await follow(server, first, "Di")
    await follow(server, second, "Cy")
    place = await column(server, "place")
    assert [place[name] for name in ("Al", "Bea", "Cy", "Di")] == ["1", "2", "3", "4"]


async def test_the_pages_of_a_big_field(server):
    await enter(server, "tourney add", players=", ".join(f"Guest{n}" for n in range(10, 70)))
    for picker, page, label in [
        ("pick:2:bust", "Guest16 – Guest25", "Guest16: Out"),
        ("pick:2:rebuy", "Guest14 – Guest23", "Guest16"),  # with the two who are just out
    ]:
        shown = await follow(server, await press(server, picker), page)
        assert label in ids(shown)
        assert ids(shown)["Back"] == picker

    tables = await press(server, "several:2")
    assert choices(tables)["Table 3"] == "3"
    menu = await follow(server, tables, "Which table?", choose=["3"])
    at_table_3 = {name for name, at in (await column(server, "table")).items() if at == "3"}
    assert set(choices(menu)) == at_table_3

    assert list(ids(await press(server, "seats:2")).values()) == ["seats:2:1"]
    second = await press(server, "seats:2:1")
    assert "seats:2:0" in ids(second).values()
    assert "**Table 1**" not in text_of(second)


async def test_breaking_a_table(server):
    await server.run("table move", player="Cy", table=2)
    asked = await follow(server, panel(server), "Move")
    await refused(server, press(server, "break:2:6:1"), "out of date")
    await follow(server, asked, "Break table 1")
    assert (await column(server, "table"))["Bea"] == "2"


async def test_the_button_on_a_post_that_was_stored_unsent(server):
    await server.tap("Break table 2")
    assert (await column(server, "table"))["Di"] == "1"


async def test_sending_the_big_blind_to_a_seat(server):
    await server.run("table move", player="Cy", table=2)
    await follow(server, latest(server), "Di")
    await follow(server, latest(server), "Seat 3")
    assert await seat_of(server, "Di") == (1, 3)


async def test_choosing_among_many_seats(server):
    await server.run("table edit", table=1, seats=9)
    await server.run("table move", player="Cy", table=2)
    await press(server, "big-blind:2:8:5")
    await follow(server, latest(server), "The seat taken", choose=["7"])
    assert await seat_of(server, "Di") == (1, 7)


async def test_balancing(server):
    await server.run("tourney edit", mover="random")
    await server.run("table move", player="Cy", table=2)
    await follow(server, latest(server), "Balance")
    assert "Balancing the tables" in last(server)


async def test_recording_the_stored_deal(server):
    await server.run("tourney fix", player="Eli", back_in=True)
    await press(server, "record:2:5:agreed")
    assert "Al €40" in last(server)


async def test_the_deal_forms(server):
    form = await follow(server, panel(server), "Deal")
    assert form.modal["custom_id"].partition("#")[0] == "stacks:2"
    await submit(server, "stacks:2", stacks=STACKS, prizes="85 / 55", play_for="20", round_to="5")
    assert "The winner also gets €20" in last(server)
    form = await follow(server, latest(server), "Other amounts")
    assert form.modal["custom_id"].partition("#")[0] == "agreed:2"
    await submit(server, "agreed:2", amounts="Al 50, Bea 40, Cy 30, Di 10", play_for="10")
    await follow(server, latest(server), "Record: Agreed")
    asked = await follow(server, latest(server), "Finish now")
    await server.tap("Yes, finish", asked)
    prize = await column(server, "prize")
    assert [prize[name] for name in ("Al", "Bea", "Cy", "Di")] == ["60", "40", "30", "10"]


@pytest.mark.parametrize(
    ("label", "name"), [("ICM", "ICM"), ("Chop", "chip chop"), ("Even", "even split")]
)
async def test_each_split(server, label, name):
    await propose(server)
    splits = latest(server)
    chosen = await follow(server, splits, label)
    await follow(server, chosen, f"Vote: {label}")
    assert f"Secret vote on the {name} deal" in last(server)
    await follow(server, chosen, f"Record: {label}")
    assert f"The {name} deal was agreed aloud" in last(server)


@pytest.mark.parametrize(
    ("als_vote", "dis_vote", "said"),
    [
        ("Accept", "Accept", "deal passed"),
        ("Reject", "Accept", "did not pass"),
        ("Accept", "Reject", "did not pass"),
    ],
)
async def test_voting(server, als_vote, dis_vote, said):
    await propose(server)
    await press(server, "poll:2:7:icm")
    ballot = latest(server)
    await follow(server, ballot, als_vote, who="Al")
    bea = await follow(server, ballot, "For guests")
    cy = await follow(server, bea, "Accept")
    di = await follow(server, cy, "Accept")
    await follow(server, di, dis_vote)
    assert said in last(server)


async def test_the_league(server):
    imported = await upload(server, "date,player,place\n2025-11-20,Gus,1\n2025-11-20,Al,2")
    assert ids(imported)["Undo"] == "unimport:2"
    await press(server, "unimport:1")
    assert {name for _, name, _ in await table(server)} == {"Al", "Cy", "Gus"}
    ended = await server.tap("Yes, end it", await server.run("league end"))
    reopened = await follow(server, ended, "Reopen")
    assert "Spring is running again" in text_of(reopened)


async def test_the_buttons_of_a_calculator_outlive_a_restart(server):
    answer = await server.run("potodds", pot="100", bet="50")
    await server.restart()
    await server.tap("Share", answer)
    assert "Shared by Dana" in last(server)
    answer = await server.run("blinds", players=6, chips="10000", hours="3")
    await server.restart()
    await server.tap("Use for this tournament", answer)
    assert "The clock is set" in last(server)


async def test_the_buttons_of_a_post_and_the_panel_outlive_a_restart(server):
    await server.run("rebuy", player="Cy")
    post, board = latest(server), panel(server)
    await server.restart()
    await server.tap("Undo", post)
    assert "Undone: Cy rebuys" in last(server)
    assert "Table 2" in text_of(await server.tap("Seats", board))


@pytest.mark.parametrize(
    "custom_id", ["gone:2", "undo", "undo:2", "undo:2:six", "undo:2:6:1", "clock:2:rewind"]
)
async def test_an_unknown_verb_or_arguments_change_nothing(server, custom_id):
    await refused(server, press(server, custom_id), "another version of the bot", "/help")


async def test_a_menu_or_a_form_that_is_not_known_changes_nothing(server):
    await refused(server, press(server, "undo:2:6", choose=["1"]), "another version")
    await refused(server, submit(server, "gone:2", stacks=STACKS), "another version")


async def test_a_deal_takes_a_name_as_any_command_does(server):
    await submit(server, "agreed:2", amounts="@Bea 40, Cy 30, @Al 60, Di 10", play_for="")
    await follow(server, latest(server), "Record: Agreed")
    assert "Al €60" in last(server)


async def test_me_in_a_deal_is_whoever_sends_it(server):
    await server.run("tourney join")
    await server.run("deal", amounts="Al 10, Bea 20, me 100, Cy 15, Di 15")
    await follow(server, latest(server), "Record: Agreed")
    assert "Dana €100" in last(server)
