"""A scheduled night that is a cash game."""

from bot.cash.store import games
from bot.demo.server import buttons_of, text_of
from bot.players.store import players
from tests.helpers import fill, refused, start
from tests.schedule.helpers import in_hours, post_of, say, schedule


async def bought_in(server):
    async with server.env.bot.store.read(server.guild.id) as db:
        game, known = await games.in_channel(db, server.channel.id), await players.everyone(db)
    assert game.status == "live"
    return [(known[entry.player].name, entry.kind, entry.cents) for entry in game.standing]


async def test_it_opens_with_those_who_have_a_seat_and_repeats_as_cash(server):
    await schedule(server, hours=2, cash=True, buy_in="25", cap=2, repeat="weekly")
    assert "Cash game, 25 buy-in." in text_of(post_of(server))
    await say(server, "In", "Al", "Bea", "Cy")
    await say(server, "Maybe", "Di")
    await server.restart()
    opened = await server.tap("Open", post_of(server))
    assert "waitlist: Cy" in text_of(opened)
    assert await bought_in(server) == [("Al", "in", 2500), ("Bea", "in", 2500)]
    *_, following, panel = server.posts()
    assert "Cash game, 25 buy-in.\nRepeats weekly" in text_of(following)
    assert "Al" in text_of(panel)
    assert "Cash out" in buttons_of(panel)
    await refused(server, server.tap("Open", following), "Poker")


async def test_it_and_a_tournament_are_not_in_each_others_way(server):
    await schedule(server, hours=2, cash=True, buy_in="25")
    await say(server, "In", "Al")
    await start(server, ["Bea", "Cy"])
    await server.tap("Open", await server.run("poker"))
    assert await bought_in(server) == [("Al", "in", 2500)]


async def test_it_has_a_buy_in_and_no_other_setting(server):
    await start(server, 2, name="Deep", buy_in="35", bounty="5")
    add = {"name": "Poker", "when": in_hours(2), "cash": True}
    await refused(server, server.run("schedule add", **add), "needs its usual buy-in")
    await refused(server, server.run("schedule add", **add, buy_in="5", like="Deep"), "cash game")
    await schedule(server, hours=2, cash=True, buy_in="25")
    await refused(server, server.run("schedule settings", night="Poker", bounty="5"), "only")
    form = await server.tap("Buy-in", await server.tap("Settings", post_of(server)))
    await fill(server, form, buy_in="40")
    assert "Cash game, 40 buy-in." in text_of(post_of(server))


async def test_now_opens_it_at_once(server):
    await server.run("schedule add", name="Poker", when="now", cash=True, buy_in="25")
    assert await bought_in(server) == []
    assert "Cash out" in buttons_of(server.posts()[-1])
