"""What an import asks: nights that may be here already, and who a name is."""

from datetime import timedelta

import pytest

from bot.demo.server import buttons_of, text_of
from bot.league.store import removed
from tests.helpers import attached, enter, pick, refused, rows_of
from tests.league.helpers import play, review, table, upload

DAY = "2025-12-05"


def sheet(*nights, name=""):
    """Each night is a day of December and its finishing order, such as `5: Al, Bea`."""
    rows = ["date,tournament,player,place"]
    for night in nights:
        day, order = night.split(": ")
        rows += [f"2025-12-{day:0>2},{name},{p},{n}" for n, p in enumerate(order.split(", "), 1)]
    return "\n".join(rows)


async def points(server, **options):
    return {player: points for _, player, points in await table(server, **options)}


async def choose(server, shown, *labels):
    for label in (*labels, "Save"):
        shown = await server.tap(label, shown)
    return shown


@pytest.fixture(autouse=True)
async def spring(server):
    await server.run("league start", name="Spring")


async def test_one_night_shows_its_rows_and_who_is_new(server):
    await upload(server, sheet("1: Al, Bea"))
    text = "date,player,place,prize\n2025-12-05,Al,2,\n2025-12-05,Cy,1,40"
    shown = await refused(server, review(server, text), "1 night with 2 results")
    rows = [line.split() for line in text_of(shown).splitlines()]
    assert ["1", "Cy", "40", "new"] in rows
    assert ["2", "Al"] in rows
    assert "Save" in buttons_of(shown)


async def test_a_long_sheet_is_cut_short_and_attached_whole(server):
    shown = await review(server, sheet(*(f"{day}: Al, Bea" for day in range(1, 29))))
    assert text_of(shown).count("(2 players)") == 12
    assert len(await rows_of(shown, "reading.csv")) == 56


EARLY = {"Al": 4, "Bea": 3, "Cy": 2, "Di": 1}


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ("Skip", EARLY),
        ("Add as another game", {"Al": 8, "Bea": 6, "Cy": 2, "Di": 1, "Eve": 2, "Fay": 1}),
        ("Replace it", {"Al": 4, "Bea": 3, "Eve": 2, "Fay": 1}),
    ],
)
async def test_another_game_of_one_date_is_a_choice(server, choice, expected):
    await enter(server, "league record", order="Al, Bea, Cy, Di", date=DAY, name="Early")
    shown = await review(server, sheet("5: Al, Bea, Eve, Fay", name="Late"))
    assert "Early is already in Spring, with other results" in text_of(shown)
    assert "Save" not in buttons_of(shown)
    done = await choose(server, shown, choice)
    assert await points(server) == expected
    if choice != "Skip":
        await server.restart()
        await server.tap("Undo", done)
    assert await points(server) == EARLY


async def test_only_the_same_night_is_skipped_beforehand_and_that_can_be_changed(server):
    await upload(server, sheet("5: Al, Bea"))
    assert "Save" not in buttons_of(await review(server, sheet("6: Al, Bea")))
    assert "Save" in buttons_of(await review(server, sheet("6: Bea, Al")))
    shown = await review(server, sheet("5: Al, Bea"))
    assert f"Skipped, as here already: {DAY}" in text_of(shown)
    await choose(server, await pick(server, await pick(server, shown, f"{DAY}: Skip"), "Add as"))
    assert await points(server) == {"Al": 4, "Bea": 2}


@pytest.mark.parametrize("choice", ["Move all here", "Add all", "Replace all"])
async def test_a_seasons_export_goes_into_a_new_season(server, choice):
    await upload(server, sheet("5: Al, Bea", "12: Al, Bea"))
    await enter(server, "league adjust", points="Bea 5")
    both = {"Al": 4, "Bea": 7}
    results = await attached(await server.run("league export"), "results.csv")
    await server.run("league end")
    await server.run("league start", name="Summer")
    shown = await review(server, results)
    assert "already in Spring" in text_of(shown)
    done = await choose(server, shown, choice, *["Move here"] * (choice == "Replace all"))
    assert await points(server) == both
    assert await points(server, season="Spring") == (both if choice == "Add all" else {})
    await server.restart()
    await server.tap("Undo", done)
    assert (await points(server), await points(server, season="Spring")) == ({}, both)


async def test_a_replaced_night_outlasts_a_removed_one(server):
    await upload(server, sheet("5: Al, Bea"))
    done = await choose(server, await review(server, sheet("5: Bea, Al")), "Replace it")
    async with server.env.bot.store.write(server.guild.id) as db:
        await removed.expire(db, done.response.message.created_at + timedelta(days=400))
    assert "Put back: 1 night" in text_of(await server.tap("Undo", done))
    assert await points(server) == {"Al": 2, "Bea": 1}


async def test_replacements_are_undone_latest_first(server):
    await upload(server, sheet("5: Al, Bea"))
    first = await choose(server, await review(server, sheet("5: Bea, Al")), "Replace it")
    second = await choose(server, await review(server, sheet("5: Cy, Al")), "Replace it")
    await refused(server, server.tap("Undo", first), "Undo that first")
    await server.tap("Undo", second)
    await server.tap("Undo", first)
    assert await points(server) == {"Al": 2, "Bea": 1}


async def test_a_night_that_was_run_here_is_not_replaced(server):
    await play(server, "Al Bea")
    shown = await review(server, "date,player,place\n2026-01-01,Bea,1\n2026-01-01,Al,2")
    assert buttons_of(shown)[:2] == ["Skip", "Add as another game"]
    assert "Replace it" not in buttons_of(shown)


async def test_near_names_are_asked_once_and_undo_forgets_the_answer(server):
    members = ", ".join(server.member(name).mention for name in ("mike_88", "Sarah"))
    await enter(server, "league record", order=members, date="2025-12-01")
    month = ["5: Mike, Sarah K, Al"]
    done = await choose(server, await review(server, sheet(*month)), "All the same")
    assert await points(server) == {"mike_88": 5, "Sarah": 3, "Al": 1}
    later = await choose(server, await review(server, sheet(*month, "12: Sarah K, Mike")))
    assert await points(server) == {"mike_88": 6, "Sarah": 5, "Al": 1}
    await server.tap("Undo", later)
    await server.tap("Undo", done)
    assert "All the same" in buttons_of(await review(server, sheet(*month)))


async def test_near_names_in_one_sheet_are_asked_about_unless_they_met(server):
    met = sheet("5: Sarah, Sarah K", "12: Sarah K, Al")
    assert "Save" in buttons_of(await review(server, met))
    apart = sheet("5: Sarah, Al", "12: Sarah K, Al", "19: Sarah K, Al")
    await choose(server, await review(server, apart), "Yes, Sarah K")
    assert await points(server) == {"Sarah K": 6, "Al": 3}
    assert "Nothing new to import" in text_of(await review(server, apart))


async def test_all_the_same_never_makes_two_of_one_night_one_player(server):
    await upload(server, sheet("1: Mike, Al"))
    await choose(server, await review(server, sheet("5: Mike B, Mike C")), "All the same")
    assert await points(server) == {"Mike": 4, "Al": 1, "Mike C": 1}


@pytest.mark.parametrize(("answer", "als"), [("Someone new", [2, 2]), ("Yes, Al", [4])])
async def test_a_known_name_with_another_player_id_is_asked_about(server, answer, als):
    file = "date,player,place,player_id\n2025-{0}-05,Al,1,{1}\n2025-{0}-05,Bea,2,b"
    await upload(server, file.format(11, "a1"))
    await server.run("league end")
    await server.run("league start", name="Summer")
    await choose(server, await review(server, file.format(12, "a2")), answer)
    assert [p for _, name, p in await table(server, season="all") if name == "Al"] == als
    assert "Nothing new to import" in text_of(await review(server, file.format(12, "a2")))
