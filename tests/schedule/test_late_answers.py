from bot.demo.server import text_of
from tests.schedule.helpers import say, schedule


async def test_an_in_tap_does_not_void_a_yes(server):
    await schedule(server)
    await say(server, "In", "Al")
    asked = await server.run("schedule cancel")
    await say(server, "In", "Bea")
    assert "is cancelled" in text_of(await server.tap("Yes, cancel it", asked))


async def test_a_lower_cap_asks_again_if_it_would_bump_someone_else(server):
    await schedule(server)
    await say(server, "In", "Al", "Bea", "Cy")
    asked = await server.run("schedule edit", cap=2)
    await say(server, "Out", "Cy")
    await say(server, "In", "Di")
    again = await server.tap("Yes, lower the cap", asked)
    assert "changed since I asked" in text_of(again)
    await say(server, "Maybe", "Eli")
    assert "is changed" in text_of(await server.tap("Yes, lower the cap", again))
