"""The host is playing too, so players buy their own chips."""

from bot.demo.server import buttons_of, text_of
from tests.helpers import bust, column, last, panel, refused, start, taps


async def test_a_player_takes_their_own_rebuy_once_and_owes_it(server):
    await start(server, 6, members=True, buy_in="20", rebuy="10")
    asked = await server.tap("Rebuy", panel(server), "Al")
    assert text_of(asked) == "Rebuy 10,000 chips for 10?"
    twice = await server.tap("Rebuy", panel(server), "Al")
    await server.tap("Yes, rebuy", asked, "Al")
    assert "Al rebuys for 10. The pool is 130." in last(server)
    await refused(server, server.tap("Yes, rebuy", twice, "Al"), "out of date")
    assert (await column(server, "rebuys"))["Al"] == "1"
    assert "30" in text_of(await server.run("cashbox", "Al"))


async def test_a_player_keeps_to_the_limits_and_to_their_own_chips(server):
    await start(server, 6, members=True, buy_in="20", rebuy="20", addon="5")
    await server.tap("Yes, add on", await server.tap("Add-on", panel(server), "Al"), "Al")
    assert "Al takes an add-on for 5" in last(server)
    await refused(server, server.tap("Add-on", panel(server), "Al"), "limit of 1")
    for others in ("Bea", "Al, Bea"):
        await refused(server, server.run("rebuy", "Al", player=others), "Only a director")
    await refused(server, server.run("addon", "Bea", player="everyone"), "Only a director")
    asked = await server.tap("Rebuy", panel(server), "Al")
    await server.run("tourney close")
    await refused(server, server.tap("Yes, rebuy", asked, "Al"), "closed")


async def test_once_a_prize_is_won_only_a_director_changes_the_pool(server):
    await start(server, 4, members=True, buy_in="20", rebuy="20", addon="5", places=3)
    await bust(server, "Di", "Cy")
    for command, who in (("rebuy", "Al"), ("addon", "Al"), ("rebuy", "Cy")):
        await refused(server, server.run(command, who, player=who), "a prize has been won")
    assert buttons_of(await server.tap("Bust", panel(server), "Al")) == ["I'm out"]


async def test_those_who_just_went_out_can_rebuy(server):
    await start(server, 9, members=True, rebuy="free")
    await bust(server, "Al", "Bea", "Cy", "Di")
    offered = buttons_of(await server.tap("Rebuy", panel(server)))
    assert offered[:4] == ["Bea (out)", "Cy (out)", "Di (out)", "Eli"]
    await refused(server, server.tap("Rebuy", panel(server), "Al"), "went out earlier")
    await refused(server, server.run("rebuy", "Di", player="Di", by="Eli"), "Only a director")
    await server.tap("Yes, rebuy", await server.tap("Rebuy", panel(server), "Di"), "Di")
    assert "Di rebuys" in last(server) and "This changes" not in last(server)
    await server.tap("Cy (out)", await server.tap("Rebuy", panel(server)))
    assert "7 of 9" in text_of(panel(server))


async def test_bust_offers_a_player_the_rebuy_and_asks_who_won_the_bounty(server):
    await start(server, 4, members=True, buy_in="20", bounty="5", rebuy="20")
    await server.run("tourney extras", rebuy_bounty=True)
    await taps(server, "Bust", "Rebuy for 25", "Bea", who="Al")
    assert "Bea collects 5" in last(server)


async def test_the_post_of_a_pause_resumes(server):
    await start(server, 2)
    await server.run("clock start")
    await server.run("clock pause")
    await server.tap("Resume", server.posts()[-1])
    assert "runs again" in last(server) and "Resume" not in buttons_of(server.posts()[-1])
