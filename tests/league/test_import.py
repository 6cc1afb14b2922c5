from collections import Counter

import pytest

from bot.demo.server import Server, text_of
from tests.helpers import NAMES, attached, bust, data_file, enter, refused, start
from tests.league.helpers import play, review, table, upload

SHEET = """Friday league,,
Game Date,NAME,Finish
14/3/2026,al ,1st
14/3/2026,Bea,2nd
2/4/2026, AL,2
2/4/2026,Cy,1
"""


async def test_import_applies_once_and_can_be_undone(server):
    await server.run("league start", name="Spring")
    answer = await upload(server, SHEET)
    assert await table(server) == [(1, "al", 3), (2, "Cy", 2), (3, "Bea", 1)]
    await server.run("player rename", player="Cy", name="Cyrus")
    await refused(
        server, review(server, SHEET), "Nothing new to import", "2026-03-14 and 2026-04-02"
    )
    await server.restart()
    await server.tap("Undo", answer)
    assert await table(server) == []
    assert b"Bea" not in data_file(server).read_bytes()


async def test_a_night_that_the_bot_ran_is_not_imported_again_under_another_name(server):
    await server.run("league start", name="Spring")
    await play(server, "Al Bea")
    sheet = "date,event,player,place\n2026-01-01,Week 1,Al,1\n2026-01-01,Week 1,Bea,2"
    await refused(server, upload(server, sheet), "Nothing new to import")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("3/4/2026,Al,1", "When is “3/4/2026”?"),
        ("2026-04-03,Al,1\n2026-04-03,Bea,last", "Row 3: “last” is not a place"),
        ("2026-04-03,Al,1\n2026-04-03,al,2", "Row 3: al is already on row 2"),
        ("2026-04-03,Al,1\n2026-02-30,Bea,2", "When was “2026-02-30”?"),
        ("2026-04-03,,1", "Row 2"),
        ("2026-04-03,Al,1\n" * 20_001, "20,000"),
    ],
    ids=range(6),
)
async def test_a_bad_row_imports_nothing(server, rows, cause):
    await server.run("league start", name="Spring")
    await refused(server, upload(server, f"date,player,place\n{rows}"), cause)


async def test_a_gap_is_reported_and_a_tie_is_no_gap(server):
    await server.run("league start", name="Spring")
    nights = {"3/4/26": [1, 2, 3, 3, 5], "4/5/26": [1, 2, 4]}
    rows = [f"{day},{NAMES[n]},{p}" for day, places in nights.items() for n, p in enumerate(places)]
    answer = text_of(
        await review(server, "\n".join(["date,player,place", *rows]), dates="month-first")
    )
    assert answer.count("gap") == 1
    assert "2026-04-05 has a gap in its places: nobody is 3rd" in answer


@pytest.mark.parametrize(
    "points",
    [
        "linear",
        "dr-neau",
        "leaderboard",
        "top-third",
        "10 7 5",
        "players/place + spent/9 - rebuys + knockouts",
    ],
)
async def test_the_export_gives_the_same_standings_in_an_empty_server(server, points):
    settings = {"name": "S", "points": points, "knockout_points": "1", "best_of": 2}
    await server.run("league start", **settings)
    twin = server.guild.add_member(server.env.create_user("al2"), nick="Al")
    await start(
        server,
        ["007", "=SUM(A1)", "Total", "Gone", "“'+x”"],
        buy_in="20",
        fee="1.50",
        rebuy="15",
        bounty="5",
        reentry=True,
    )
    await server.run("tourney join", "Al")
    await twin.slash(server.channel, "tourney join")
    await server.run("rebuy", player="Total")
    await server.run("bust", player="Gone", by="Total")
    await server.run("reenter", player="Gone")
    await server.run("bust", player="Total", also="007", tied=True, by="Gone")
    await bust(server, twin.mention, "'+x", "Gone", server.member("Al").mention)
    await play(server, "Gone Total", buy_in="0")
    await play(server, "Total Gone 007")
    await play(server, "007 Total", counts=False)
    await server.run("player forget", player="Gone")
    exported = await server.run("league export")
    results = await attached(exported, "results.csv")
    assert b",=SUM" not in results

    other = Server(server.env, server.settings)
    await other.run("league start", **settings)
    assert "Imported 4 nights" in text_of(await upload(other, results))
    again = await other.run("league export")
    assert await attached(again, "standings.csv") == await attached(exported, "standings.csv")
    assert Counter(name for _, name, _ in await table(other))["Al"] == 2
    await refused(server, upload(server, results), "Nothing new to import")


async def test_a_corrected_or_fuller_sheet_is_reported_and_doubles_nothing(server):
    await server.run("league start", name="Spring")
    await play(server, "Al Bea Cy")
    cases = {"Al,1,\nBea,3,\nCy,2,": "other results", "Al,1,2\nBea,2,\nCy,3,": "other amounts"}
    for rows, said in cases.items():
        sheet = "date,player,place,knockouts" + f"\n{rows}".replace("\n", "\n2026-01-01,")
        await refused(server, review(server, sheet), said)


async def test_a_growing_sheet_still_finds_a_renamed_player(server):
    await server.run("league start", name="Spring")
    await upload(server, SHEET)
    await server.run("player rename", player="Cy", name="Cyrus")
    await upload(server, f"{SHEET}20/4/2026,Cy,1\n20/4/2026,Bea,2")
    assert (await table(server))[0] == (1, "Cyrus", 4)


async def test_columns_with_two_meanings_are_not_guessed(server):
    await server.run("league start", name="Spring")
    sheet = "date,player,place,Buy-in,Paid,Bounties,Rebuys\n2026-01-02,Al,1,20,60,2,"
    await refused(server, upload(server, f"{sheet}20"), "Row 2: 20 in rebuys looks like money")
    answer = text_of(await review(server, f"{sheet}1"))
    assert "Columns read: date, player, place, buy_in and rebuys." in answer


async def test_the_review_names_each_winner_and_what_the_points_lack(server):
    await server.run("league start", name="Spring", points="dr-neau", knockout_points="1")
    answer = text_of(await review(server, SHEET))
    assert "2026-03-14: al (2 players)" in answer
    assert "2026-04-02: Cy (2 players)" in answer
    assert "depend on the buy-in, and there is none for 2 nights" in answer
    assert "knockouts, and there are none for 2 nights" in answer
    full = "date,player,place,buy in,kos\n2025-12-01,Al,1,20,1\n2025-12-01,Bea,2,20,0"
    assert "Careful" not in text_of(await review(server, full))


@pytest.mark.parametrize(
    ("day", "warning"), [("2024-12-01", "outside Spring"), ("2026-12-01", "still to come")]
)
async def test_a_far_date_is_pointed_out(server, day, warning):
    await server.run("league start", name="Spring")
    assert warning in text_of(await review(server, f"date,player,place\n{day},Al,1"))


async def test_an_ended_season_can_be_filled(server):
    await server.run("league start", name="Winter")
    await server.run("league end")
    await server.run("league start", name="Spring")
    await refused(server, upload(server, SHEET, season="Autumn"), "which season")
    await upload(server, SHEET, season="Winter")
    assert await table(server) == []
    assert len(await table(server, season="Winter")) == 3


async def test_a_sheets_name_stays_the_guest_after_the_member_is_recorded(server):
    await server.run("league start", name="Spring")
    await upload(server, SHEET)
    await enter(server, "league record", order=f"{server.member('Cy').mention}, Bea")
    await upload(server, f"{SHEET}20/4/2026,Cy,1\n20/4/2026,Bea,2")
    assert (await table(server))[0] == (1, "Cy", 4)


async def test_names_under_players_are_asked_about_unless_an_option_says(server):
    await server.run("league start", name="Spring")
    sheet = "Date,Players,Place\n2025-12-19,Al,1\n2025-12-19,Bea,2"
    await refused(server, upload(server, sheet), "Which column has the player?")
    assert "Imported 1 night" in text_of(await upload(server, sheet, columns="Players = player"))
