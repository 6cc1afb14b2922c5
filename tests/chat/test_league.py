from collections import Counter
from random import Random

import pytest

from bot.demo.server import Server, text_of
from tests.chat.helpers import (
    NAMES,
    attached,
    bust,
    data_file,
    last,
    panel,
    refused,
    rows_of,
    start,
    taps,
)


async def play(server, order, **rules):
    """`order` is the finishing order, winner first."""
    await start(server, order.split(), **rules)
    await bust(server, *reversed(order.split()[1:]))


async def table(server, **options):
    rows = await rows_of(await server.run("league export", **options), "standings.csv")
    return [(int(row["rank"]), row["player"], float(row["points"])) for row in rows]


def upload(server, text, **options):
    data = text if isinstance(text, bytes) else text.encode()
    return server.run("league import", file=("results.csv", data), **options)


async def test_a_ten_night_season(server):
    await server.run("league start", name="Spring", best_of=8, attendance_points="1")
    rng, scores = Random(6), {name: [] for name in NAMES[:8]}
    for _ in range(10):
        order = rng.sample(NAMES[:8], rng.randint(6, 8))
        await play(server, " ".join(order), buy_in="20")
        for beaten, name in enumerate(reversed(order)):
            scores[name].append(beaten + 2)
        await server.env.advance_time(7 * 24 * 3600)
    expected = {name: sum(sorted(own)[-8:]) for name, own in scores.items()}
    assert {name: points for _, name, points in await table(server)} == expected
    assert "Top of Spring" in last(server)
    assert "2026-03-05 Friday" in text_of(await server.run("league history"))
    standings = await server.run("league standings", "Al")
    assert not standings.ephemeral
    assert "Dropped scores" in text_of(standings)
    assert standings.response.attachments[0].description.startswith("Standings of Spring")
    regular = max(scores, key=lambda name: len(scores[name]))
    record = text_of(await server.run("league player", player=regular))
    assert record.count("(dropped)") == len(scores[regular]) - 8 > 0

    await server.run("league end")
    await server.run("league start", name="Summer")
    await play(server, "Al Bea")
    assert await table(server) == [(1, "Al", 2), (2, "Bea", 1)]
    assert {name: points for _, name, points in await table(server, season="spring")} == expected


async def test_corrections_undo_and_a_new_system_are_right_at_once(server):
    await server.run("league start", name="Spring")
    await play(server, "Al Bea Cy Di")
    await server.run("tourney fix", player="Di", place=3, tied=True)
    assert await table(server) == [(1, "Al", 4), (2, "Bea", 3), (3, "Cy", 1.5), (3, "Di", 1.5)]
    await server.run("league edit", points="10, 7, 5")
    assert [points for *_, points in await table(server)] == [10, 7, 2.5, 2.5]
    await server.run("undo")
    await server.run("undo")
    assert await table(server) == []


async def test_season_ties_go_to_more_wins_and_movement_is_shown(server):
    await server.run("league start", name="Spring")
    await play(server, "Cy Al Zed")
    await play(server, "Zed Al Cy Di")
    await play(server, "Zed Cy")
    await play(server, "Di Al")
    assert await table(server) == [(1, "Zed", 7), (2, "Cy", 6), (3, "Al", 6), (4, "Di", 3)]
    await play(server, "Al Di")
    assert "1  Al        8  4  +2" in text_of(await server.run("league standings"))


async def test_a_night_can_be_marked_as_not_counting_and_an_early_one_added(server):
    await play(server, "Al Bea", name="Early")
    await server.run("league start", name="Spring")
    await play(server, "Cy Di", counts=False)
    await play(server, "Eli Fay", name="Third")
    await server.run("league night", night="Third", counts=False)
    await server.run("tourney fix", player="Fay", place=1)
    assert await table(server) == []
    await server.run("league night", night="Early", counts=True)
    assert await table(server) == [(1, "Al", 2), (2, "Bea", 1)]


async def test_knockout_points_make_the_bust_button_ask_and_the_record_explains_them(server):
    await server.run("league start", name="Spring", knockout_points="0.5")
    await start(server, 3, buy_in="20", fee="2")
    await taps(server, "Bust", "Cy", "Al")
    await taps(server, "Bust", "Bea")
    record = text_of(await server.run("league player", player="Al"))
    assert "3 for 1st of 3 + 1 for 2 knockouts = 4" in record
    assert "Net winnings  +38" in record


async def test_the_time_zone_dates_a_night(server):
    await server.run("setup", timezone="los angeles")
    await server.run("league start", name="Spring")
    await play(server, "Al Bea")
    assert "2025-12-31 Friday" in text_of(await server.run("league history"))


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("100 / (players - 137)", "137 players"),
        ("log(players - place)", "place 2 of 2"),
        ("10 / knockouts", "divides by zero"),
        ("players ^ players", "more than"),
        ("place.real", "not allowed"),
        ("lineer", "“lineer” is not allowed"),
    ],
)
async def test_a_formula_is_checked_when_it_is_set(server, formula, cause):
    await refused(server, server.run("league start", name="S", points=formula), cause)


async def test_a_formula_that_fails_one_night_leaves_the_standings_readable(server):
    answer = await server.run("league start", name="S", points="100 * buy_in / spent / place")
    assert "33.33" in text_of(answer)
    assert "in a free game it divides by zero" in text_of(answer)
    await play(server, "Al Bea")
    assert "no value for 2 results" in text_of(await server.run("league standings"))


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
    assert "from 14 March 2026 to 02 April 2026" in text_of(answer)
    assert await table(server) == [(1, "al", 3), (2, "Cy", 2), (3, "Bea", 1)]
    await server.run("player rename", player="Cy", name="Cyrus")
    await refused(server, upload(server, SHEET), "Nothing new", "already here: 2 nights")
    await server.restart()
    await server.tap("Undo", answer)
    assert await table(server) == []
    assert b"Bea" not in data_file(server).read_bytes()


async def test_a_night_that_the_bot_ran_is_not_imported_again_under_another_name(server):
    await server.run("league start", name="Spring")
    await play(server, "Al Bea")
    sheet = "date,event,player,place\n2026-01-01,Week 1,Al,1\n2026-01-01,Week 1,Bea,2"
    await refused(server, upload(server, sheet), "Nothing new")


async def test_a_changed_night_is_reported_and_can_be_replaced(server):
    await server.run("league start", name="Spring")
    await upload(server, SHEET)
    changed = SHEET.replace("AL,2", "AL,1").replace("Cy,1", "Cy,2")
    await refused(server, upload(server, changed), "2026-04-02 differs")
    await server.run("league night", night="2026-04-02", remove=True)
    await upload(server, changed)
    assert (await table(server))[0] == (1, "al", 4)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("3/4/2026,Al,1", "dates set to day-first or month-first"),
        ("2026-04-03,Al,1\n2026-04-03,Bea,last", "Row 3: “last” is not a place"),
        ("2026-04-03,Al,1\n2026-04-03,al,2", "Row 3: al is already on row 2"),
        ("2026-04-03,Al,1\n2026-02-30,Bea,2", "Row 3: “2026-02-30” is not a date"),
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
        await upload(server, "\n".join(["date,player,place", *rows]), dates="month-first")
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
        ["007", "=SUM(A1)", "Total", "Gone", "'+x"],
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
    await refused(server, upload(server, results), "Nothing new")


async def test_a_guest_who_joins_discord_keeps_their_points_through_a_new_nickname(server):
    await server.run("league start", name="Spring")
    await play(server, "Al Bea")
    await play(server, "Alfie Cy", members=True)
    await server.run("player link", player="Al", member=server.member("Alfie"))
    await server.run("tourney create", name="Third")
    server.env.backend.get_member(server.guild.id, server.member("Cy").id).nick = "Cyrus"
    for name in ("Alfie", "Cy"):
        await server.run("tourney join", name)
    await server.run("tourney start")
    await server.run("bust", "Alfie", player="Al")
    assert await table(server) == [(1, "Al", 5), (2, "Cyrus", 3), (3, "Bea", 1)]


async def test_merging_keeps_history_and_undo_whole(server):
    await server.run("league start", name="Spring")
    await play(server, "Al Bea")
    await start(server, ["Alan", "Bea", "Cy"])
    await server.run("bust", player="Cy", by="Alan")
    await bust(server, "Alan")
    await refused(server, server.run("player merge", player="Cy", into="Bea"), "both played Friday")
    await server.run("player merge", player="Alan", into="Al")
    assert await table(server) == [(1, "Al", 4), (1, "Bea", 4), (3, "Cy", 1)]
    await server.run("undo")
    assert "Undone: Al is out in 2nd" in last(server)
    assert "Cy is out in 3rd, by Al." in text_of(await server.run("tourney log"))


async def test_a_forgotten_member_leaves_the_file_and_keeps_their_place(server):
    await server.run("league start", name="Spring")
    await start(server, ["Zebedee", "Bea", "Cy"], members=True)
    await server.run("bust", "Zebedee", player="Zebedee")
    server.env.inject_error("POST", "/channels/*/messages")
    await server.run("undo")
    await server.run("player forget", "Zebedee")
    stored = data_file(server).read_bytes()
    assert b"Zebedee" not in stored
    assert server.member("Zebedee").id.to_bytes(8, "big") not in stored
    assert "Former player 2 is back in" in last(server)
    await bust(server, "Bea", "Cy")
    assert "Won by Former player 2" in text_of(panel(server))
