from bot.demo.server import text_of
from tests.helpers import bust, column, enter, last, open_format_1, panel, refused, rows_of, start


async def season(server, hold_back="5"):
    await server.run("league start", name="Spring", hold_back=hold_back)


async def play(server, **rules):
    """Al beats Bea, Cy and Di, and takes the whole pool."""
    await start(server, 4, **{"buy_in": "20", "places": 1} | rules)
    await bust(server, "Di", "Cy", "Bea")


async def als_prize(server):
    return (await column(server, "prize"))["Al"]


async def test_the_terms_results_and_box_all_show_what_is_held_back(server):
    await season(server)
    await start(server, 4, buy_in="20", fee="1", rebuy="10", reentry=True, places=1)
    assert "5 of each buy-in is held back for the season pot" in text_of(panel(server))
    assert "Pool 60 so far, after 20 held back" in text_of(panel(server))
    await server.run("rebuy", player="Al")
    await bust(server, "Di")
    await server.run("reenter", player="Di")
    await bust(server, "Di", "Cy", "Bea")
    assert "Paid in 115 = 85 prizes + 5 fees + 25 held back." in last(server)
    assert "The season pot is now 25." in last(server)
    settled = await server.run("settle")
    assert "The box keeps 25 for the season pot" in text_of(settled)
    assert await rows_of(settled) == [{"from": "Cash box", "to": "Al", "amount": "85"}]
    assert "25 is held back" in text_of(await server.run("cashbox"))


async def test_a_night_follows_the_season_only_until_it_starts(server):
    await season(server)
    await server.run("tourney create", name="Friday", buy_in="20", places=1, rebuy="20")
    await enter(server, "tourney add", players="Al, Bea, Cy, Di")
    await server.run("league edit", hold_back="10%")
    await server.run("tourney start")
    assert "8 is held back for the season pot" in last(server)
    await server.run("league edit", hold_back="50%")
    await bust(server, "Di", "Cy", "Bea")
    await server.restart()
    assert await als_prize(server) == "72"
    await server.run("tourney fix", player="Di", rebuys=1)
    assert "wins 90 instead of 72" in last(server)
    assert "The season pot is now 10." in last(server)
    await server.run("undo")
    assert "The season pot is now 8." in last(server)
    await server.run("undo")
    assert "The season pot is now 0." in last(server)


async def test_a_night_that_does_not_count_and_a_freeroll_hold_nothing_back(server):
    await season(server)
    await play(server, counts=False)
    assert await als_prize(server) == "80"
    await play(server, buy_in="0")
    await server.run("tourney extras", added="50")
    assert await als_prize(server) == "50"
    assert "held back" not in text_of(panel(server))


async def test_counts_changes_paid_prizes_only_after_a_yes(server):
    await season(server)
    await play(server)
    await server.run("league night", night="Friday", counts=False)
    assert await als_prize(server) == "60"
    asked = await refused(server, server.run("tourney edit", counts=False), "80 instead of 60")
    await server.tap("Yes, change them", asked)
    assert await als_prize(server) == "80"
    assert "The season pot is now 0." in last(server)
    await server.tap("Yes, change them", await server.run("tourney edit", counts=True))
    assert "wins 60 instead of 80" in last(server)


async def test_money_held_back_reaches_its_season_even_if_that_ends_first(server):
    await season(server)
    await start(server, 2, buy_in="20")
    await server.tap("Yes, end it", await server.run("league end"))
    await bust(server, "Bea")
    await server.run("league final", top=2)
    assert "Pool 10, with 10 from the season pot" in text_of(panel(server))


async def test_a_deal_shares_out_only_what_is_not_held_back(server):
    await season(server)
    await start(server, 2, buy_in="20")
    await refused(server, server.run("deal", amounts="Al 20, Bea 20"), "30")
    await server.run("deal", amounts="Al 18, Bea 12")
    assert "18" in last(server)


async def test_a_night_played_again_from_sign_up_feeds_the_season_that_it_held_back_for(server):
    await start(server, 2, buy_in="20")
    await bust(server, "Bea")
    await server.run("undo")
    await server.run("undo")
    await season(server)
    await server.run("tourney start")
    await bust(server, "Bea")
    assert await als_prize(server) == "30"
    assert "Season pot: 10." in text_of(await server.run("league standings"))


async def test_a_format_1_sign_up_that_does_not_count_holds_nothing_back(server):
    await open_format_1(
        server,
        """UPDATE tournaments SET status = 'signup',
           rules = json_set(rules, '$.counts', json('false')) WHERE id = 2;""",
    )
    await server.run("league edit", hold_back="5")
    await enter(server, "tourney add", players="Gus")
    assert "Pool €160 so far." in text_of(panel(server))
