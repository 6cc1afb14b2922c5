import pytest

from bot.demo.server import Server, buttons_of, text_of
from tests.helpers import (
    bust,
    column,
    data_file,
    enter,
    export,
    last,
    panel,
    pinged,
    refused,
    start,
)


async def test_sign_up_by_buttons_and_a_form(server):
    await server.run("tourney create", name="Friday", buy_in="$20")
    assert buttons_of(panel(server)) == ["Join", "Leave", "Add", "Start", "Settings"]
    for name in ("Al", "Bea"):
        await server.tap("Join", who=name)
    await server.tap("Leave", who="Bea")
    shown = await server.host.submit_modal(await server.tap("Add"), {"players": "Cy\nDi"})
    await server.tap("Save", shown)
    assert len(server.posts()) == 1
    assert "Al, Cy and Di" in text_of(panel(server))
    assert "Pool 60" in text_of(panel(server))
    await server.tap("Start")
    assert "3 players at 1 table" in last(server)
    assert not pinged(server)
    assert "Al is at table 1 seat" in text_of(await server.tap("My seat", who="Al"))


async def test_only_directors_direct_and_a_role_makes_one(server):
    await refused(server, server.run("tourney create", "Al", name="Mine"), "Only a director")
    assert not data_file(server).exists()
    role = server.guild.create_role("Floor")
    server.members["Flo"] = server.guild.add_member(server.env.create_user("Flo"), roles=[role])
    assert "or the role Floor" in text_of(await server.run("setup", director_role=role))
    await server.run("tourney create", "Flo", name="Friday")
    await enter(server, "tourney add", "Flo", players="Al, Bea")
    await refused(server, server.tap("Start", who="Al"), "Only a director")
    await refused(server, server.tap("Add", who="Al"), "Only a director")
    await server.run("setup", no_director_role=True)
    await refused(server, server.tap("Start", who="Flo"), "Only a director")


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("tourney edit", {"buy_in": "5"}),
        ("tourney add", {"players": "Zed"}),
        ("tourney remove", {"player": "Bea"}),
        ("tourney roster", {"file": ("a.csv", b"Zed\nYan")}),
        ("tourney close", {}),
        ("tourney cancel", {}),
        ("tourney fix", {"player": "Bea", "rebuys": 1}),
        ("bust", {"player": "Bea"}),
        ("rebuy", {"player": "Bea"}),
        ("addon", {"player": "Bea"}),
        ("reenter", {"player": "Al"}),
        ("undo", {}),
        ("table move", {"player": "Al", "table": 1}),
        ("table balance", {}),
        ("table break", {}),
        ("table redraw", {}),
        ("table edit", {"table": 1, "seats": 6}),
        ("clock start", {}),
        ("clock set", {"levels": "25/50"}),
        ("league start", {"name": "Spring"}),
        ("league end", {}),
        ("player rename", {"player": "Bea", "name": "B"}),
        ("player merge", {"player": "Bea", "into": "Al"}),
        ("player forget", {"player": "Bea"}),
    ],
)
async def test_a_player_cannot_direct(server, command, options):
    await start(server, 3, members=True, rebuy="5", addon="5")
    await refused(server, server.run(command, "Al", **options), "Only a director")


async def test_joining_twice_is_refused(server):
    await server.run("tourney create", name="Friday")
    await server.run("tourney join", "Al")
    await refused(server, server.run("tourney join", "Al"), "already joined")
    await refused(server, server.run("tourney add", players="al"), "Al is already entered")


async def test_limits_are_stated(server):
    await server.run("tourney create", name="Friday")
    await refused(server, server.run("tourney add", players="x" * 41), "41 characters", "40")
    many = ",".join(f"P{n}" for n in range(501))
    await refused(server, server.run("tourney add", players=many), "500 players")
    await refused(server, server.run("tourney edit", seats=1), "seats must be from 2 to 12")
    await refused(server, server.run("tourney edit", percentages="50 30"), "add up to 80")
    await refused(server, server.run("tourney edit", buy_in="lots"), "“lots” in buy_in")


async def test_the_table_limit_is_named_when_a_late_entry_cannot_sit(server):
    await start(server, 4, seats=2, tables=2)
    await refused(server, server.run("tourney join", "Zed"), "the limit is 2 tables")


async def test_names_stay_text(server):
    names = ["a @everyone", "```x", "=SUM(A1)", "**b** <#1>"]
    await start(server, names)
    assert "@everyone" not in server.posts()[-1].content
    assert server.posts()[-1].content.count("```") == 2
    await bust(server, "**b** <#1>")
    assert r"\*\*b\*\* \<#1>" in server.posts()[-1].content
    assert set(await export(server)) == {"a @everyone", "```x", "'=SUM(A1)", "**b** <#1>"}


async def test_two_members_with_one_name_stay_apart(server):
    twin = server.guild.add_member(server.env.create_user("al2"), nick="Al")
    await start(server, 3, members=True)
    await twin.slash(server.channel, "tourney join")
    await refused(server, server.run("bust", player="al"), "could be Al #2 or Al #5")
    choices = await server.host.autocomplete(server.channel, "bust", "player", "al")
    await bust(server, choices[1]["value"])
    assert await column(server, "status") == {
        "Al #2": "in",
        "Bea": "in",
        "Cy": "in",
        "Al #5": "out",
    }


async def test_next_week_starts_from_last_weeks_settings_and_tables(server):
    await start(server, 2, buy_in="40", fee="5", seats=6)
    await server.run("table edit", table=2, seats=4, dealer="last")
    await refused(server, server.run("tourney create", name="Next"), "still live")
    await bust(server, "Al")
    await server.run("tourney create", name="Next")
    assert "40 buy-in + 5 fee" in last(server)
    assert "6 seats a table. Table 2 has 4 seats, the last kept for a dealer" in last(server)


async def test_cancel_needs_a_confirmation_and_can_be_undone(server):
    await start(server, 3)
    question = await server.run("tourney cancel")
    assert "3 of 3 players left" in text_of(panel(server))
    await server.tap("Yes, cancel it", question)
    assert "was cancelled" in text_of(panel(server))
    await server.run("undo")
    assert "3 of 3 players left" in text_of(panel(server))


async def test_two_servers_never_see_each_others_data(server):
    other = Server(server.env, server.settings)
    await start(server, ["Al", "Bea", "Cy"])
    await refused(other, other.run("seats"), "no tournament")
    await start(other, ["Xi", "Yan"])
    await refused(other, other.run("bust", player="Al"), "Nobody called")
    assert set(await export(server)) == {"Al", "Bea", "Cy"}
    assert b"Yan" not in data_file(server).read_bytes()
    assert data_file(other).stat().st_mode & 0o077 == 0


async def test_a_roster_seats_players_and_reports_unusable_rows(server):
    await server.run("tourney create", name="Friday", seats=6)
    sheet = "Seating\n\nName;Table;Seat;Status\nAl;1;1;in\nBea;2;6;\n"
    sheet += "Cy;1;x;in\nDi;;;OUT\nEd;1;9;\nal;1;2;"
    shown = await server.run("tourney roster", file=("r.csv", sheet.encode("utf-16")))
    for problem in (
        "Row 6: “x” is not a seat",
        "Row 8: Players at table 1",
        "Row 9: Al is already",
    ):
        assert problem in text_of(shown)
    await server.tap("Save", shown)
    await server.run("tourney start")
    rows = await export(server)
    assert (rows["Bea"]["table"], rows["Bea"]["seat"], rows["Di"]["place"]) == ("2", "6", "4")


async def test_a_500_player_night_fits_discords_limits(server):
    names = [f"{n:03}" + "x" * 37 for n in range(500)]
    await server.run("tourney create", name="Big", buy_in="10", rebuy="10", mover="last-seat")
    await enter(server, "tourney roster", file=("r.csv", "\n".join(["player", *names]).encode()))
    await server.run("tourney start")
    assert names[-1].encode() in await server.posts()[-1].attachments[0].read()
    page = await server.tap("Tables 7–12", await server.run("seats"))
    assert "Table 12" in text_of(page)
    pages = await server.tap("Bust")
    players = await server.tap(buttons_of(pages)[3], pages)
    assert "Rebuy instead" in buttons_of(players)
    await server.tap(buttons_of(players)[0], players)
    assert "is out in 500th" in last(server)
    await server.run("table redraw")
    assert "redrawn" in last(server)
    assert "Roster taken" in text_of(await server.run("tourney log"))


@pytest.mark.parametrize(
    ("setting", "shown"),
    [("tables", "no limit"), ("max_rebuys", "no limit"), ("places", "automatic")],
)
async def test_zero_lifts_a_limit(server, setting, shown):
    await start(server, 3, **{setting: 2})
    await server.run("tourney edit", **{setting: 0})
    assert f"Changed: {setting} {shown}." in last(server)
