"""A host's slips around a cash game, and the ways back."""

from bot.demo.server import text_of
from tests.cash.test_live import end, open_game, panel, words
from tests.cash.test_recording import record, results
from tests.helpers import bust, enter, refused, start
from tests.league.test_posted_nights import NIGHT


async def test_starting_again_brings_a_buried_panel_down(server):
    await open_game(server)
    await start(server, 3)
    await refused(server, server.run("cash start", "Al"), "director")
    assert "still going" in text_of(await server.run("cash start", buy_in="50"))
    assert "3 playing, with 60" in words(server.posts()[-1])
    assert sum(text_of(post).startswith("Ring\n") for post in server.posts()) == 1
    await server.tap("Buy in 20", who="Di")
    assert "4 playing, with 80" in words(server.posts()[-1])


async def test_a_live_game_is_cancelled_and_brought_back(server):
    await open_game(server)
    stale = await server.tap("Manage")
    await server.run("cash in", player="Al")
    await refused(server, server.tap("Cancel game", stale), "has changed")
    await server.tap("Cancel game", await server.tap("Manage"))
    assert words(panel(server)) == "Ring **Cancelled.**"
    await refused(server, server.run("cash in", "Al"), "was cancelled")
    await server.run("undo")
    assert "3 playing, with 80" in words(panel(server))


async def test_a_cancelled_game_does_not_hide_the_last_from_settle(server):
    await open_game(server, "Al, Bea")
    await end(server, "Al: 40\nBea: 0")
    await server.tap("Cancel game", await server.run("cash start"))
    assert "Cash box pays Al 40" in text_of(await server.run("settle"))


async def test_undo_after_recording_offers_to_cancel_and_spares_the_tournament(server):
    await start(server, 3)
    await bust(server, "Cy")
    await record(server, "Save", results="Al +5, Bea -5")
    asked = await refused(server, server.run("undo"), "mistake")
    cancelled = await server.tap("Cancel game", asked)
    assert "Cancelled." in text_of(server.posts()[-1])
    await server.tap("Undo", cancelled)
    assert await results(server) == {"Al": 5, "Bea": -5}


async def test_a_cancelled_result_leaves_the_standings(server):
    await record(server, "Save", results="Cy +7, Di -7")
    await open_game(server, "Al, Bea")
    await end(server, "Al: 40\nBea: 0")
    await server.tap("Cancel game", await server.tap("Correct"))
    assert await results(server) == {"Cy": 7, "Di": -7}


async def test_settle_finds_a_recorded_night(server):
    await server.run("league start", name="Spring")
    await enter(server, "league record", **NIGHT | {"date": "today"})
    assert "Pub: settling" in text_of(await server.run("settle"))
    await open_game(server, "Al")
    await end(server, "Al: 20")
    for name in ("Pub", "Ring"):
        assert f"{name}: settling" in text_of(await server.tap(name, await server.run("settle")))
    await server.restart(downtime=7 * 86400)
    await open_game(server, "Al")
    await refused(server, server.run("settle"), "until Ring is over")


async def test_the_ledger_does_not_send_a_cash_game_to_the_tournaments_box(server):
    await open_game(server, "Al")
    ended = await end(server, "Al: 20")
    await server.run("undo")
    assert "/cashbox" not in text_of(await refused(server, server.tap("Settle", ended), "is over"))
