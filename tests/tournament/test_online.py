import re

from bot.demo.server import buttons_of, text_of
from tests.helpers import bust, column, enter, panel, pick, start, taps
from tests.tournament.test_money import propose

OF_THE_ROOM = re.compile(r"\b(tables?|seat\w*|move[sd]?|button)\b", re.I)


async def test_an_online_night_never_speaks_of_the_room(server):
    shown = []

    def see(screen):
        shown.extend([text_of(screen), *buttons_of(screen)])
        return screen

    await start(server, ["Al", "Bea", "Cy", "Di"], members=True, seats=0, buy_in="10", bounty="5")
    see(await enter(server, "tourney add", players="Ed"))
    see(panel(server))
    for command in ("poker", "seats", "table balance", "table redraw", "table break"):
        see(await server.run(command))
    see(await server.run("table move", player="Al", table=1))
    picker = see(await server.tap("Bust", panel(server)))
    see(await server.tap("Al", see(await server.tap("Ed", picker))))
    see(await server.run("undo"))
    for player in ("Ed", "Di", "Cy", "Bea"):
        see(await server.run("bust", player=player, by="Al"))
    see(await server.run("tourney log"))
    for post in server.posts():
        see(post)
    assert [text for text in shown if OF_THE_ROOM.search(text)] == []
    assert await column(server, "place") == {"Al": "1", "Bea": "2", "Cy": "3", "Di": "4", "Ed": "5"}
    assert float((await column(server, "bounties"))["Al"]) == 25


async def test_a_night_goes_online_and_comes_back(server):
    await start(server, 8, seats=4)
    seats = await column(server, "seat")
    await server.run("tourney edit", seats=0)
    assert set((await column(server, "seat")).values()) == {""}
    await server.run("undo")
    assert await column(server, "seat") == seats
    await server.run("tourney edit", seats=0)
    await bust(server, "Al")
    await server.run("tourney edit", seats=9)
    assert len(set((await column(server, "seat")).values()) - {""}) == 7


async def test_a_big_online_field_names_the_winner_from_a_menu(server):
    names = [f"{letter}x{letter}" for letter in "ABCDEFGHIJKLMNOP"]
    await start(server, names, seats=0, buy_in="10", bounty="5")
    asked = await server.tap("AxA", await server.tap("Bust", panel(server)))
    await pick(server, asked, "PxP")
    assert float((await column(server, "knockouts"))["PxP"]) == 1


async def test_an_online_night_ends_in_a_deal(server):
    await start(server, ["Al", "Bea", "Cy"], seats=0, buy_in="100")
    await propose(server, {"Al": "15000", "Bea": "9000", "Cy": "6000"})
    await taps(server, "Even", "Record: Even")
    assert await column(server, "prize") == {"Al": "100", "Bea": "100", "Cy": "100"}
    assert not any(OF_THE_ROOM.search(text_of(post)) for post in server.posts())


async def test_a_field_beyond_one_menu_names_the_winner_from_pages(server):
    names = [f"{first}x{last}" for first in "AB" for last in "abcdefghijklmnopqrstuvwxyz"]
    await start(server, names, seats=0, buy_in="10", bounty="5")
    page = await server.tap("Axa – Axj", await server.tap("Bust", panel(server)))
    asked = await server.tap("Axa", page)
    assert buttons_of(asked) == ["Bxa – Bxy", "Bxz – Bxz", "Don't know"]
    await pick(server, await server.tap("Bxz – Bxz", asked), "Bxz")
    assert float((await column(server, "knockouts"))["Bxz"]) == 1
    assert (await column(server, "place"))["Axa"] == "52"
