"""A whole season, from the first night's announcement to a move to another server."""

from bot.demo.server import simulated_server, text_of
from tests.helpers import attached, bust, column, enter, last, panel, pinged, rows_of
from tests.schedule.helpers import HOUR, lists, post_of, say, schedule

WEEK = 7 * 24 * HOUR


async def said(server, command, **options):
    return text_of(await server.run(command, **options))


async def points(server):
    rows = await rows_of(await server.run("league export"), "standings.csv")
    return {row["player"]: int(row["points"]) for row in rows}


async def play(server, name, *first_out_first):
    await server.env.advance_time(WEEK)
    await server.run("tourney create", name=name)
    players = [server.member(each).mention for each in ("Al", "Bea", "Di", "Eli")]
    await enter(server, "tourney add", players=" ".join(players))
    await server.run("tourney start")
    await bust(server, *first_out_first)


async def a_season(server):
    await server.run("setup", currency="$")
    await server.run("league start", name="Spring", points="10 6 3 1", hold_back="10%")

    # Five want four seats. Cy drops out, and Eli is told of the seat.
    await schedule(server, "Week 1", hours=72, cap=4)
    await say(server, "In", "Al", "Bea", "Cy", "Di", "Eli", night="Week 1")
    assert "Eli" in lists(server, "Week 1")["Waitlist"]
    await say(server, "Out", "Cy", night="Week 1")
    assert pinged(server) == {"Eli"}

    # The reminder goes out a day before, though the bot was restarted.
    await server.restart()
    await server.env.advance_time(49 * HOUR)
    assert pinged(server) == {"Al", "Bea", "Di", "Eli"}

    # Each night has a pool of 4 × $25, and holds back $10 of it.
    await server.env.advance_time(23 * HOUR)
    await server.tap("Open", post_of(server, "Week 1"))
    await server.run("tourney edit", buy_in="25", places=1)
    await server.run("tourney start")
    await bust(server, "Eli", "Di", "Bea")
    assert "Paid in $100 = $90 prizes + $10 held back" in last(server)
    await play(server, "Week 2", "Eli", "Al", "Di")
    await play(server, "Week 3", "Bea", "Di", "Eli")
    assert await points(server) == {"Al": 23, "Bea": 17, "Di": 12, "Eli": 8}

    # Bea was really second in week 3. Her points follow, and the pot stays whole.
    await server.run("tourney fix", player="Bea", place=2)
    assert await points(server) == {"Al": 23, "Bea": 22, "Di": 10, "Eli": 5}
    assert "Season pot: $30" in await said(server, "league standings")

    # The top three play for the pot, with 5,000 chips and 100 for each point.
    await server.env.advance_time(WEEK)
    await server.run("league final", top=3, base="5k", per_point="100")
    assert "Al (7,300), Bea (7,200) and Di (6,000)" in text_of(panel(server))
    await server.run("tourney start")
    await bust(server, "Al", "Bea")
    assert (await column(server, "prize"))["Di"] == "30"
    await server.run("league end")

    records = await said(server, "league records")
    assert "Spring: Al" in records
    assert "Di won the final" in records


async def test_a_season_and_its_move_to_an_empty_server(tmp_path, seeded_draws):
    async with simulated_server(tmp_path / "here") as server:
        await a_season(server)
        results = await attached(await server.run("league export"), "results.csv")
        standings = await points(server)
        pot = (await said(server, "league standings")).split("Season pot")[1].splitlines()[0]
    assert "$30" in pot
    async with simulated_server(tmp_path / "elsewhere") as other:
        await other.env.advance_time(5 * WEEK)
        await other.run("setup", currency="$")
        await other.run("league start", name="Spring", points="10 6 3 1")
        await enter(other, "league import", file=("results.csv", results))
        assert await points(other) == standings
        assert f"Season pot{pot}" in await said(other, "league standings")
