from bot.demo.server import text_of
from tests.helpers import export, start


def roster(server, text):
    return server.run("tourney roster", file=("room.csv", text.encode()))


async def test_a_roster_taken_before_the_start_gives_the_counts(server):
    await server.run("tourney create", name="Friday", chips="10000")
    await roster(server, 'player,chips,status\nAl,"18,000",in\nBea,12k,in\nCy,0,out')
    await server.run("tourney start")
    board = text_of(await server.run("chips"))
    assert "Al leads with 18,000" in board
    assert "12,000" in board


async def test_a_bad_count_is_reported_and_its_player_still_entered(server):
    await start(server, 2, chips="10000")
    shown = await roster(server, "player,stack\nAl,9000\nBea,\nCy,lots\nDi,9m\nEli,0")
    for name in ("Cy", "Di", "Eli"):
        assert f"{name} is in, uncounted" in text_of(shown)
    assert len(await export(server)) == 5
    assert "No count from Bea, Cy, Di and Eli" in text_of(await server.run("chips"))
