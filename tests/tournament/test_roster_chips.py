from bot.demo.server import text_of
from tests.helpers import bust, export, panel, refused, start


async def roster(server, text):
    """Save a roster, and return the text of its review."""
    shown = await server.run("tourney roster", file=("room.csv", text.encode()))
    review = text_of(shown)
    await server.tap("Save", shown)
    return review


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
        assert f"{name} is in, uncounted" in shown
    assert len(await export(server)) == 5
    assert "No count from Bea, Cy, Di and Eli" in text_of(await server.run("chips"))


async def test_a_roster_before_the_start_gives_starting_stacks(server):
    await server.run("tourney create", name="Friday", chips="1000", buy_in="20", reentry=True)
    shown = await roster(server, "player,chips\nAl,50k\nBea,38k\nCy,\nDi,lots")
    assert "Di is in, without it" in shown
    await server.run("tourney start")
    assert "38,000" in text_of(await server.run("seats"))
    assert "Average stack 22,500" in text_of(panel(server))
    await bust(server, "Bea")
    await server.run("reenter", player="Bea")
    await refused(server, server.run("chips", player="Al", amount="92k"), "91,000 chips")


async def test_made_blinds_suit_the_real_total(server):
    shown = []
    for chips, sheet in (("1000", "Al,50k\nBea,30k"), ("40k", "Al,\nBea,")):
        await server.run("tourney create", name="Friday", chips=chips)
        await roster(server, f"player,chips\n{sheet}")
        await server.run("clock start", hours="3")
        shown.append(text_of(await server.run("clock show")).split("```")[1])
        await server.tap("Yes, cancel it", await server.run("tourney cancel"))
    assert shown[0] == shown[1]
