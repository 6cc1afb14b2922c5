from bot.demo.server import text_of
from tests.helpers import bust, panel, refused, start


async def play(server, name, **rules):
    await start(server, 2, name=name, **rules)
    await bust(server, "Bea")


async def test_like_starts_from_the_night_named(server):
    await play(server, "Deep", buy_in="50", chips="30k")
    await play(server, "Turbo", buy_in="10", chips="5k")
    await refused(server, server.run("tourney create", name="Next", like="Slow"), "Slow")
    answer = await server.run("tourney create", name="Next", like="deep", fee="2")
    assert "from the settings of Deep" in text_of(answer)
    assert "50 buy-in + 2 fee for 30,000 chips" in text_of(panel(server))


async def test_one_freeroll_is_passed_over_but_two_are_a_habit(server):
    await play(server, "Usual", buy_in="20")
    await play(server, "Party", buy_in="free", chips="3k")
    answer = text_of(await server.run("tourney create", name="Again", buy_in="free"))
    assert "settings of Usual" in answer and "Party for a one-off freeroll" in answer
    assert "Free for 10,000 chips" in text_of(panel(server))
    await server.tap("Yes, cancel it", await server.run("tourney cancel"))
    assert "settings of Again" in text_of(await server.run("tourney create", name="Next"))


async def test_the_night_after_a_final_is_an_ordinary_one(server):
    await server.run("league start", name="Spring", hold_back="2")
    await play(server, "Usual", buy_in="20")
    await server.run("league final", top=2, base="50k")
    await server.run("tourney start")
    await bust(server, "Bea")
    assert "settings of Usual" in text_of(await server.run("tourney create", name="Next"))
    assert "20 buy-in for 10,000 chips" in text_of(panel(server))
