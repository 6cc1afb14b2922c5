import pytest

from bot.demo.server import text_of
from tests.helpers import attached, dump, press, refused
from tests.league.helpers import table, upload

SHEET = """date,player,place,prize,held_back
2025-12-01,Zed,1,30,10
2025-12-01,Bea,2,0,10
2025-12-08,Al,1,36,4
2025-12-08,Bea,2,0,4"""
WITHOUT = [(1, "Al", 2), (2, "Bea", 1)]


@pytest.fixture(autouse=True)
async def season(server):
    await server.run("league start", name="Spring")
    await upload(server, SHEET)


def remove(server, night="2025-12-01"):
    return server.run("league night", night=night, remove=True)


async def points(server):
    return {name: points for _, name, points in await table(server)}


async def test_removing_shows_what_goes_and_undo_brings_it_all_back_after_a_restart(server):
    before = dump(server)
    removed = await remove(server)
    for shown in ("Zed", "30", "Bea", "Pot of Spring: 4."):
        assert shown in text_of(removed)
    assert await table(server) == WITHOUT
    await refused(server, remove(server), "No night fits")
    await server.restart()
    assert "Pot of Spring: 14." in text_of(await server.tap("Undo", removed))
    assert dump(server) == before
    await refused(server, press(server, "unremove:1"), "back already")


@pytest.mark.parametrize("split", ["never", "before", "after"])
async def test_undo_follows_a_merge_and_a_split(server, split):
    removed = await remove(server)
    await server.run("player merge", player="Zed", into="Al")
    if split == "before":
        await server.run("player split", player="Al")
    await server.tap("Undo", removed)
    if split == "after":
        await server.run("player split", player="Al")
    merged, apart = {"Al": 4, "Bea": 2}, {"Al": 2, "Bea": 2, "Zed": 2}
    assert await points(server) == (merged if split == "never" else apart)


async def test_undo_brings_back_no_forgotten_name(server):
    removed = await remove(server)
    await server.run("player forget", player="Zed")
    await server.tap("Undo", removed)
    assert sorted((await points(server)).values()) == [2, 2, 2]
    assert b"Zed" not in await attached(await server.run("league export"), "standings.csv")
    assert "Zed" not in "".join(dump(server))


async def test_undo_does_not_count_a_night_twice(server):
    removed = await remove(server)
    again = await upload(server, SHEET)
    await refused(server, server.tap("Undo", removed), "count twice")
    await server.tap("Undo", again)
    assert "is back" in text_of(await server.tap("Undo", removed))


async def test_undo_does_not_pay_a_pot_twice(server):
    await upload(server, "date,player,place,from_pot,final\n2025-12-20,Al,1,14,yes")
    removed = await remove(server, "2025-12-20")
    await server.run("league final", top=2)
    await refused(server, server.tap("Undo", removed), "has only one")


async def test_a_night_removed_over_30_days_ago_goes_for_good_with_its_guests(server):
    removed = await remove(server)
    await server.restart(31 * 24 * 3600)
    await server.run("league edit", best_of=5)
    assert "Zed" not in "".join(dump(server))
    await refused(server, server.tap("Undo", removed), "gone for good")
    assert await table(server) == WITHOUT


async def test_a_removed_night_does_not_keep_two_records_of_one_player_apart(server):
    await remove(server)
    await server.run("player merge", player="Zed", into="Bea")
    assert "Zed" not in "".join(line for line in dump(server) if 'INTO "players"' in line)
    assert await table(server) == WITHOUT
