from bot.demo.server import text_of
from tests.helpers import panel
from tests.tournament.test_final import final, season


async def test_a_sign_up_panel_shows_the_seasons_hold_back_at_once(server):
    await server.run("tourney create", name="Friday", buy_in="20")
    await server.run("league start", name="Spring", hold_back="5")
    assert "5 of each buy-in is held back" in text_of(panel(server))
    await server.run("league edit", hold_back="10%")
    assert "10% of the pool is held back" in text_of(panel(server))
    ended = await server.run("league end")
    [sign_up] = [post for post in server.posts() if "Sign-up is open" in text_of(post)]
    assert "held back" not in text_of(sign_up)
    await server.tap("Reopen", ended)
    [sign_up] = [post for post in server.posts() if "Sign-up is open" in text_of(post)]
    assert "10% of the pool is held back" in text_of(sign_up)


async def test_a_waiting_final_holds_and_shows_the_pot_as_nights_come_and_go(server):
    await season(server)
    await final(server)
    night = {"order": "Al, Bea, Zed", "buy_in": "20", "date": "yesterday"}
    shown = await server.run("league record", **night)
    assert "15 held back" in text_of(shown)
    recorded = await server.tap("Save", shown)
    assert "Pool 40" in text_of(panel(server))
    assert "40 is in play in the final" in text_of(await server.run("league standings"))
    await server.tap("Undo", recorded)
    assert "Pool 25" in text_of(panel(server))
