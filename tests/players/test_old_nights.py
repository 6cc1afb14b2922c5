import pytest

from bot.demo.server import text_of
from bot.tournament.store import history
from tests.helpers import bust, data_file, dump, enter, rows_of, start
from tests.league.helpers import play, upload

DAY = 24 * 3600


def snapshots(server):
    return [line for line in dump(server) if line.startswith('INSERT INTO "snapshots"')]


async def later(server, days):
    """Let days pass, then create a night, which drops what has expired."""
    await server.restart(days * DAY)
    await server.run("tourney create", name="Next")


@pytest.fixture
def by_age_alone(monkeypatch):
    monkeypatch.setattr(history, "NIGHTS_KEPT", 0)


@pytest.mark.parametrize(("days", "kept"), [(29, True), (31, False)])
async def test_a_finished_night_keeps_its_undo_for_thirty_days(server, by_age_alone, days, kept):
    await play(server, "Al Bea Cy")
    await later(server, days)
    assert bool(snapshots(server)) == kept


async def test_the_latest_nights_keep_their_undo_at_any_age(server, monkeypatch):
    monkeypatch.setattr(history, "NIGHTS_KEPT", 1)
    await play(server, "Al Bea")
    await play(server, "Cy Di")
    second = [line for line in snapshots(server) if "VALUES(2," in line]
    await later(server, 400)
    assert snapshots(server) == second != []


async def test_the_file_shrinks_when_snapshots_go(server, by_age_alone):
    await start(server, [f"P{n}x" for n in range(60)])
    await bust(server, *(f"P{n}x" for n in range(59)))
    before = data_file(server).stat().st_size
    await later(server, 31)
    assert data_file(server).stat().st_size < before / 1.5


async def test_a_fix_to_an_old_night_can_be_undone(server, by_age_alone):
    await play(server, "Al Bea Cy")
    await later(server, 31)
    before = await rows_of(await server.run("tourney export", tournament="Friday"))
    await server.run("tourney fix", tournament="Friday", player="Al", place=3)
    assert await rows_of(await server.run("tourney export", tournament="Friday")) != before
    await server.tap("Undo", server.posts()[-1])
    assert await rows_of(await server.run("tourney export", tournament="Friday")) == before


async def test_a_split_leaves_an_entry_that_was_never_the_other_players(server, by_age_alone):
    await server.run("league start", name="S")
    await upload(server, "date,player,place\n2025-01-01,Kim,1")
    await server.run("tourney create", name="Friday")
    await enter(server, "tourney add", players="Al, Bea")
    await server.run("tourney remove", player="Al")
    await server.run("player merge", player="Al", into="Kim")
    await enter(server, "tourney add", players="Kim")
    await server.run("tourney start")
    await bust(server, "Bea")
    await later(server, 31)
    assert "two players again" in text_of(await server.run("player split", player="Kim"))
    night = await rows_of(await server.run("tourney export", tournament="Friday"))
    assert {row["player"] for row in night} == {"Kim", "Bea"}


async def test_a_split_brings_back_no_snapshot_of_an_old_night(server, by_age_alone):
    await server.run("tourney create", name="Friday")
    await enter(server, "tourney add", players="Al, Kim, Bea")
    await server.run("tourney remove", player="Al")
    await server.run("player merge", player="Al", into="Kim")
    await server.run("tourney start")
    await bust(server, "Bea")
    await later(server, 31)
    assert "two players again" in text_of(await server.run("player split", player="Kim"))
    assert snapshots(server) == []
