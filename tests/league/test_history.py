import pytest

from bot.demo.server import text_of
from tests.helpers import enter, refused, rows_of, start
from tests.league.helpers import table, upload

HEADER = "date,player,place,buy_in,prize,knockouts,counts,season_final\n"
SPRING = """2025-03-01,Al,1,10,30,0,,
2025-03-01,Bea,2,10,0,2,,
2025-03-01,Cy,3,10,0,0,,
2025-03-08,Bea,1,10,20,1,,
2025-03-08,Cy,2,10,0,0,,
2025-03-15,Al,1,10,20,1,,
2025-03-15,Cy,2,10,10,1,,
2025-03-15,Bea,3,10,0,0,,
2025-03-29,Cy,1,0,30,1,no,yes
2025-03-29,Al,2,0,0,0,no,yes
"""
SUMMER = """2025-06-01,Al,1,10,15,0,,
2025-06-01,Cy,2,10,5,0,,
2025-06-08,Bea,1,10,15,0,,
2025-06-08,Cy,2,10,5,1,,
"""


@pytest.fixture
async def league(server):
    """Spring, linear: Al 6, Bea 5, Cy 4. Summer, 10 and 7: Cy 14, Al 10, Bea 10."""
    await server.run("league start", name="Spring")
    await upload(server, HEADER + SPRING)
    await server.run("league end")
    await server.run("league start", name="Summer", points="10 7")
    await upload(server, HEADER + SUMMER)
    return server


async def alt(server, standings):
    return (await server.tap("Chart", standings)).response.attachments[0].description


@pytest.mark.parametrize(
    ("sort", "lead", "order"),
    [
        ("points", "Cy leads with 18 points", "1 Cy 18; 2 Al 16; 3 Bea 15"),
        ("wins", "Al leads with 3 wins", "1 Al 3; 2 Bea 2; 3 Cy 0"),
        ("knockouts", "Bea leads with 3 knockouts", "1 Bea 3; 2 Cy 2; 3 Al 1"),
        ("net", "Al leads with +35", "1 Al +35; 2 Bea -5; 3 Cy -30"),
    ],
)
async def test_all_seasons_add_up_each_by_its_own_rules(league, sort, lead, order):
    shown = await league.run("league standings", season="all", sort=sort)
    assert f"{lead} after 5 nights" in text_of(shown)
    assert order in await alt(league, shown)
    exported = await table(league, season="All seasons", sort=sort)
    assert [name for _, name, _ in exported] == [row.split()[1] for row in order.split("; ")]


async def test_players_level_in_the_sorted_figure_share_a_rank(league):
    shown = await league.run("league standings", sort="wins")
    assert "Al and Bea lead with 1 win after" in text_of(shown)
    assert "1 Al 1; 1 Bea 1; 3 Cy 0" in await alt(league, shown)


async def test_each_season_has_its_own_file_and_its_place_in_the_history(league):
    shown = await league.run("league export", season="all")
    assert "Summer: season-2-results.csv" in text_of(shown)
    assert len(await rows_of(shown, "season-1-results.csv")) == 10
    history = text_of(await league.run("league history", season="all"))
    assert history.index("Summer") < history.index("2025-06-01") < history.index("Spring")


async def test_a_season_called_all_keeps_its_name(league):
    await league.run("league edit", name="All")
    assert (await table(league, season="all"))[0] == (1, "Cy", 14)
    assert (await table(league, season="all seasons"))[0] == (1, "Cy", 18)


async def test_a_long_sorted_table_comes_whole_as_a_file(server):
    await server.run("league start", name="Spring")
    rows = [f"2025-03-01,P{n}x,{n},0,{n},0,," for n in range(1, 46)]
    await upload(server, HEADER + "\n".join(rows))
    rows = await rows_of(await server.run("league standings", sort="net"), "standings.csv")
    assert [row["player"] for row in rows] == [f"P{n}x" for n in range(45, 0, -1)]


async def test_the_records_name_champions_and_ties(league):
    records = text_of(await league.run("league records", "Al"))
    assert "Spring: Al, with 6 points. Cy won the final." in records
    assert "Summer" not in records
    assert "Most wins: 3, by Al." in records
    assert "Most knockouts: 3, by Bea." in records
    assert "Most cashes: 3, by Cy and Al." in records
    assert "one night: 30, by Al (2025-03-01) and Cy (2025-03-29)." in records
    assert "streak of wins: 3 in a row, by Al (2025-03-01 to 2025-06-01)." in records
    assert "cashes: 3 in a row, by Cy (2025-03-15 to 2025-06-08) and Al" in records


async def test_records_before_any_night(server):
    await refused(server, server.run("league records"), "no season yet")
    await refused(server, server.run("league standings", season="all"), "no season yet")
    await server.run("league start", name="Spring")
    assert "No night has counted" in text_of(await server.run("league records"))
    assert "No night has counted" in text_of(await server.run("league standings", season="all"))


async def test_a_player_has_a_career_beside_the_season(league):
    record = text_of(await league.run("league player", player="Cy"))
    assert "Career: 5 nights in 2 seasons, 0 wins, 3 cashes, 2 knockouts, net -30." in record
    assert "Finals: 1 played, 1 won, 30 in prizes." in record
    record = text_of(await league.run("league player", player="Cy", season="all"))
    assert "1st of 3, with 18 points" in record
    assert "Spring: 3rd of 3, with 4 points" in record


async def test_the_picture_follows_dropped_scores_and_adjustments(server):
    await server.run("league start", name="Spring", best_of=2)
    await upload(server, HEADER + SPRING + SUMMER)
    await enter(server, "league adjust", points="Cy -5")
    shown = await server.run("league player", player="Cy")
    assert shown.response.attachments[0].description.endswith("1, 2, 3, 3, 3, -2.")
    assert "with -2 points" in text_of(shown)


async def test_the_figures_show_why_a_winner_got_less_than_the_runner_up(server):
    await server.run("league start", name="Spring", points="dr-neau")
    rows = ["date,player,place,players,buy_in,rebuys", "2025-03-01,Al,1,5,20,3"]
    await upload(server, "\n".join([*rows, "2025-03-01,Bea,2,5,20,0"]))
    winner = text_of(await server.run("league player", player="Al"))
    assert "2.5 for 1st of 5 (buy-in 20, spent 80, 3 rebuys)" in winner  # √(5 × 400 / 80) / 2
    second = text_of(await server.run("league player", player="Bea"))
    assert "3.33 for 2nd of 5 (buy-in 20, spent 20, 0 rebuys)" in second  # √(5 × 20) / 3


async def test_who_knocks_a_player_out_most_counts_finished_nights_and_shares(server):
    async def nemesis():
        return text_of(await server.run("league player", player="Cy"))

    await server.run("league start", name="Spring")
    await start(server, 3)
    await server.run("bust", player="Cy", by="Al, Bea")
    assert "Knocked out most" not in await nemesis()
    await server.run("bust", player="Bea")
    assert "Knocked out most by Al and Bea: 0.5 knockouts each." in await nemesis()
    await start(server, 3)
    await server.run("bust", player="Cy", by="Bea")
    await server.run("bust", player="Bea")
    assert "Knocked out most by Bea: 1.5 knockouts." in await nemesis()
