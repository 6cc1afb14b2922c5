"""A season's final that was announced on the schedule."""

from bot.demo.server import buttons_of, text_of
from tests.helpers import enter, export, panel, refused
from tests.league.helpers import play
from tests.schedule.helpers import HOUR, post_of, say, saying, schedule


async def announce(server, name="Spring final", hours=1):
    await server.run("league start", name="Spring", hold_back="5")
    await play(server, "Al Bea Cy", members=True, buy_in="20")
    await schedule(server, name, hours=hours)
    return post_of(server, name)


async def test_the_final_takes_the_place_of_the_night_that_is_due(server):
    await announce(server, "Big night")
    await say(server, "In", "Al", "Cy", night="Big night")
    await say(server, "Out", "Bea", night="Big night")
    said = "Big night is scheduled here", "said Out: Bea"
    asked = await refused(server, server.run("league final", top=2), *said)
    await server.tap("Yes, open the final", asked)
    assert saying(server, "season pot of 15")
    assert set(await export(server)) == {"Al", "Bea"}
    assert not buttons_of(post_of(server, "Big night"))
    await server.env.advance_time(14 * HOUR)
    assert "has been opened" in text_of(post_of(server, "Big night"))


async def test_open_asks_before_it_makes_an_ordinary_night_of_a_final(server):
    post = await announce(server, hours=30)
    said = "ordinary night", "/league final", "more than a day away"
    asked = await refused(server, server.tap("Open", post), *said)
    await server.tap("Yes, open it", asked)
    assert "Join" in buttons_of(panel(server))


async def test_with_no_season_a_final_is_only_a_name(server):
    await schedule(server, "Cup final", hours=1)
    assert "is open" in text_of(await server.run("schedule open"))


async def test_open_does_not_advise_cancelling_a_final_that_was_opened_early(server):
    post = await announce(server, hours=30)
    assert "is open" in text_of(await server.run("league final", top=2))
    answer = await refused(server, server.tap("Open", post), "the season's final")
    assert "/tourney cancel" not in text_of(answer)


async def test_one_yes_covers_the_scheduled_night_and_one_in_play_elsewhere(server):
    await announce(server)
    here, server.channel = server.channel, server.guild.create_text_channel("side")
    await server.run("tourney create", name="Side game")
    await enter(server, "tourney add", players="Gus, Hana")
    await server.run("tourney start")
    server.channel = here
    asked = await refused(server, server.run("league final", top=2), "scheduled", "Side game")
    assert "is open" in text_of(await server.tap("Yes, open the final", asked))
