"""The way from /poker to cash games."""

from bot.demo.server import buttons_of, message_of, text_of
from tests.helpers import enter, fill, saved, start


async def cash_menu(server, who="Dana"):
    return await server.tap("Cash games", await server.run("poker", who), who)


async def test_taps_lead_to_recording_and_the_standings(server):
    await server.run("setup", timezone="London")
    assert "Cash games" not in buttons_of(await server.run("poker", "Sam"))
    form = await server.tap("Record", await cash_menu(server))
    await saved(server, await fill(server, form, results="Al +35.50, Bea -40, Cy +4.50"))
    menu = await cash_menu(server, "Sam")
    assert buttons_of(menu)[-3:] == ["Standings", "Export", "Back"]
    assert "Record" not in buttons_of(menu)
    assert "Al leads with +35.50" in text_of(await server.tap("Standings", menu, "Sam"))


async def test_taps_lead_to_scheduling_starting_and_the_live_game(server):
    await server.run("setup", timezone="London")
    form = await server.tap("Schedule", await cash_menu(server))
    await fill(server, form, name="Sunday", when="Sunday 7pm", buy_in="20")
    assert "Cash game, 20 buy-in." in text_of(server.posts()[-1])
    await fill(server, await server.tap("Start", await cash_menu(server)), name="Side", buy_in="10")
    door = await server.run("poker", "Sam")
    assert "Side is on" in text_of(door)
    await server.tap("Buy in 10", await server.tap("Cash game", door, "Sam"), "Sam")
    assert "Side is on: 1 player." in text_of(await server.run("poker", "Sam"))


async def test_with_a_cash_game_beside_everything_else_it_fits_a_phone(server):
    await server.run("league start", name="Spring")
    await enter(server, "league record", order="Cy, Bea")
    await start(server, ["Dana", "Al"], members=True, buy_in="20")
    await server.run("cashbox", paid="Al")
    await server.run("schedule add", name="Sunday", when="tomorrow 8pm")
    await server.run("cash start", buy_in="20")
    door = await server.run("poker")
    assert len(text_of(door).splitlines()) == 7
    assert len(message_of(door).message.components) <= 4
