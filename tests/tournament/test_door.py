"""What is reviewed before players are entered, and what goes straight through."""

import pytest

from bot.demo.server import buttons_of, text_of
from tests.cases import REVIEW
from tests.helpers import (
    attached,
    bust,
    dump,
    enter,
    export,
    last,
    panel,
    pick,
    refused,
    start,
)
from tests.parsing.test_player_files import workbook


@pytest.fixture(autouse=True)
async def night(server):
    await server.run("tourney create", name="Friday")


def cases(command):
    return pytest.mark.parametrize("case", [case for case in REVIEW if case["command"] == command])


@cases("tourney add")
async def test_a_pasted_list_is_read_at_once(server, case):
    asked = server.run("tourney add", **case["options"])
    shown = await refused(server, asked, *case.get("says", ()))
    assert buttons_of(shown) == ["Save", "Edit", "Cancel"]
    await server.tap("Save", shown)
    assert sorted(await export(server)) == case["entered"]


@cases("tourney roster")
async def test_a_second_table_is_kept_out_of_a_roster(server, case):
    file = case["file"]["name"], workbook(case["file"]["sheets"])
    shown = await server.run("tourney roster", file=file)
    shown = await pick(server, await pick(server, shown, "Last row"), "Row 10")
    assert "Jackpot" in text_of(shown).split("New:")[1].splitlines()[0]
    shown = await pick(server, await pick(server, shown, "Last row"), "Row 4")
    await server.tap("Save", shown)
    assert sorted(await export(server)) == case["entered"]


async def test_a_label_does_not_become_a_player_unseen(server):
    file = "club.xlsx", workbook({"Table": [["Player"], ["Al"], ["Bea"], ["Prize Pot"]]})
    asked = server.run("tourney roster", file=file)
    shown = await refused(server, asked, "New: Al, Bea, Prize Pot")
    await server.tap("Save", await pick(server, shown, "Prize Pot"))
    assert sorted(await export(server)) == ["Al", "Bea"]
    assert "Prize Pot" not in "".join(dump(server))


async def test_columns_with_unknown_headings_are_chosen(server):
    shown = await server.run("tourney roster", file=("a.csv", b"Navn,Bord\nAl,2\nBea,1"))
    shown = await pick(server, await pick(server, shown, "Header row"), "Row 1")
    shown = await pick(server, await pick(server, shown, "Table column"), "Bord")
    await server.tap("Save", shown)
    tables = {name: row["table"] for name, row in (await export(server)).items()}
    assert tables == {"Al": "2", "Bea": "1"}


async def test_a_long_roster_is_cut_short_and_attached(server):
    sheet = "\n".join(f"P{n}" for n in range(30)).encode()
    shown = await server.run("tourney roster", file=("a.txt", sheet))
    assert "P19 and 10 more" in text_of(shown)
    assert b"New: P29" in await attached(shown)


async def test_one_plain_new_name_and_known_players_go_straight_through(server):
    for name in ("Al", "Bea"):
        assert f"{name} is in" in text_of(await server.run("tourney add", players=name))
        await server.run("tourney remove", player=name)
    assert "are in" in text_of(await server.run("tourney add", players="Al, Bea, Cy"))


@pytest.mark.parametrize("command", ["tourney add", "schedule answer"])
async def test_a_name_near_anothers_is_asked_about(server, command):
    await server.run("tourney add", players="Bea")
    await server.run("tourney remove", player="Bea")
    await server.run("schedule add", name="Next", when="tomorrow 20:00")
    shown = await refused(server, server.run(command, players="Bae"), "the same as Bea")
    done = await server.tap("Save", await server.tap("Yes, Bea", shown))
    assert "Bea is in" in text_of(done)
    assert "Bae" not in "".join(dump(server))


async def test_the_add_form_can_be_edited(server):
    form = await server.tap("Add", panel(server))
    shown = await server.host.submit_modal(form, {"players": "Al\nBae"})
    shown = await server.host.submit_modal(await server.tap("Edit", shown), {"players": "Al\nBea"})
    await server.tap("Save", shown)
    assert sorted(await export(server)) == ["Al", "Bea"]


async def test_a_missed_player_is_not_invented_from_a_typo(server):
    await enter(server, "tourney add", players="Al, Bea, Cy")
    await server.run("tourney remove", player="Bea")
    await server.run("tourney start")
    shown = await refused(server, server.run("tourney fix", player="Bae", missed=True), "as Bea")
    await server.tap("Save", await server.tap("Yes, Bea", shown))
    assert sorted(await export(server)) == ["Al", "Bea", "Cy"]


async def test_a_late_entry_that_changes_prizes_asks_once(server):
    await server.tap("Yes, cancel it", await server.run("tourney cancel"))
    await start(server, 4, buy_in="20", places=3)
    await bust(server, "Di", "Cy")
    asked = server.run("tourney add", players="Yan, Zed")
    shown = await refused(server, asked, "New: Yan, Zed", "Cy is now 5th")
    assert "Yan and Zed are in" in text_of(await server.tap("Save", shown))


@pytest.mark.parametrize(("member", "guest"), [("mike_88", "Mike"), ("Sarah", "Sarah K")])
@pytest.mark.parametrize("way", ["joins", "is entered", "joins first", "answers", "answers first"])
async def test_a_member_whose_name_is_like_a_guests_is_asked_about(server, member, guest, way):
    command = "schedule answer" if "answers" in way else "tourney add"
    if "answers" in way:
        await server.tap("Yes, cancel it", await server.run("tourney cancel"))
    await server.run("schedule add", name="Next", when="tomorrow 20:00")
    post = server.posts()[-1]
    if "first" not in way:
        await enter(server, command, players=guest)
    if "joins" in way:
        await server.run("tourney join", member)
    elif "answers" in way:
        await server.tap("In", post, member)
    else:
        await server.run("tourney add", players=server.member(member).mention)
    if "first" in way:
        await enter(server, command, players=guest)
    assert f"{member} and {guest}" in last(server).replace("\\", "")
    assert "Same person" in buttons_of(server.posts()[-1])


async def test_a_final_asks_before_it_gives_one_person_two_seats(server):
    await server.run("league start", name="Spring")
    await server.run("tourney join", "mike_88")
    await server.run("tourney add", players="Al")
    await server.run("tourney start")
    await bust(server, "Al")
    await enter(server, "league record", order="Mike, Bea", date="2025-12-01")
    asked = await refused(server, server.run("league final", top=2), "Both would get a place")
    await server.tap("Same person", asked)
    await server.run("league final", top=2)
    assert not {"Mike", "mike_88"} <= (await export(server)).keys()


async def test_answers_for_others_can_be_edited(server):
    await server.run("schedule add", name="Friday", when="tomorrow 8pm")
    form = await server.tap("Edit", await server.run("schedule answer", players="Al, Bea, lol"))
    await server.tap("Save", await server.host.submit_modal(form, {"players": "Al, Bea"}))
    assert "Bea" in text_of(server.posts()[-1])
    assert "lol" not in "".join(dump(server))


async def test_a_choice_for_a_sheet_with_no_header_is_not_remembered(server):
    sheet = ("names.csv", b"Leeds,Al\nYork,Bea\n")
    shown = await server.run("tourney roster", file=sheet)
    first = text_of(shown)
    shown = await pick(server, await pick(server, shown, "Name column"), "Al")
    await server.tap("Save", shown)
    assert set(await export(server)) == {"Al", "Bea"}
    assert "York" in first
    assert "York" in text_of(await server.run("tourney roster", file=sheet))
