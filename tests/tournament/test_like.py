from bot.demo.server import text_of
from tests.helpers import bust, enter, last, panel, refused, start

HOUR = 3600


async def cancel(server):
    await server.tap("Yes, cancel it", await server.run("tourney cancel"))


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


async def test_a_night_cancelled_before_its_start_is_inherited_only_in_that_sitting(server):
    await play(server, "Usual", buy_in="20")
    await server.run("tourney create", name="Oops", buy_in="200")
    await server.env.advance_time(24 * HOUR)
    await cancel(server)
    await server.env.advance_time(11 * HOUR)
    assert "settings of Oops" in text_of(await server.run("tourney create", name="Again"))
    await cancel(server)
    await server.env.advance_time(13 * HOUR)
    answer = text_of(await server.run("tourney create", name="Next"))
    assert "settings of Usual" in answer and "passed over Again" in answer
    assert "20 buy-in" in text_of(panel(server))


async def test_a_cancelled_night_is_inherited_if_it_started_or_is_all_there_is(server):
    await server.run("tourney create", name="Snowed off", buy_in="20")
    await cancel(server)
    await server.env.advance_time(168 * HOUR)
    await play(server, "Usual")
    assert "Paid in 40" in last(server)
    await start(server, 2, name="Power cut", buy_in="30")
    await cancel(server)
    await server.env.advance_time(168 * HOUR)
    assert "settings of Power cut" in text_of(await server.run("tourney create", name="Next"))


async def test_one_night_that_does_not_count_is_passed_over_but_two_are_a_habit(server):
    await play(server, "Usual", buy_in="20")
    await play(server, "Party", buy_in="100", counts=False)
    answer = text_of(await server.run("tourney create", name="Again", buy_in="50", counts=False))
    assert "settings of Usual" in answer and "Party for a one-off that did not count" in answer
    await enter(server, "tourney add", players="Al, Bea")
    await server.run("tourney start")
    await bust(server, "Bea")
    assert "settings of Again" in text_of(await server.run("tourney create", name="Next"))


async def test_two_freerolls_that_were_played_are_a_habit(server):
    await play(server, "Usual", buy_in="20")
    await play(server, "Party", buy_in="free")
    await play(server, "Again", buy_in="free")
    assert "settings of Again" in text_of(await server.run("tourney create", name="Next"))
