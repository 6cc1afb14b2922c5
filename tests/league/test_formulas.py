"""One formula language, for points and for the final's stacks."""

import pytest

from bot.demo.server import text_of
from bot.league.rules.season import Season, check_points
from tests.helpers import bust, enter, last, panel, refused, start
from tourney_math.formula import compile_formula
from tourney_math.points import Showing

MULTIPLIED = (
    "ceil(10 * (players - place + 1) * (2 if place == 1 else 1.5 if place == 2 "
    "else 1.25 if place == 3 else 1.1 if place == 4 and players >= 16 else 1))"
)


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("round(2.5)", 3),
        ("round(-2.5)", -3),
        ("round(1.005, 2)", 1.01),
        ("round(1250, -2)", 1300),
        ("ceil(50 * 1.1)", 55),
        ("ceil(2.01)", 3),
        ("floor(0.29 * 100)", 29),
        ("floor(-0.5)", -1),
        ("5 * (x == 0 or 1 / x > 1)", 5),
        ("5 * (x > 0 AND 1 / x > 1)", 0),
    ],
)
def test_rounding_and_joined_tests(formula, value):
    assert compile_formula(formula, ["x"])({"x": 0}) == value


@pytest.mark.parametrize(
    ("players", "top_five"), [(15, [300, 210, 163, 120, 110]), (16, [320, 225, 175, 143, 120])]
)
def test_points_multiplied_for_the_top_places(players, top_five):
    check_points(season := Season("", MULTIPLIED))
    assert [season.scorer()(Showing(players, place)) for place in range(1, 6)] == top_five


@pytest.mark.parametrize(("bounty", "how"), [("5", "5 for 1st of 3 (2 bounties"), ("0", "3 for")])
async def test_points_read_the_bounties_won(server, bounty, how):
    await server.run("league start", name="Spring", points="players - place + 1 + bounties")
    await start(server, 3, buy_in="20", bounty=bounty)
    await server.run("bust", player="Cy", by="Al")
    await bust(server, "Bea")
    assert how in text_of(await server.run("league player", player="Al"))


async def season(server, **rules):
    """Eli has 20 points from one night. From two, Al has 24, Bea 6, Cy 4 and Di 2."""
    await server.run("league start", name="Spring", points="20 4 3 1 0", **rules)
    await enter(server, "league record", order="Al, Cy, Bea, Di", date="1 March 2020")
    await enter(server, "league record", order="Eli, Al, Bea, Di, Cy", date="2 March 2020")


@pytest.mark.parametrize(
    ("stacks", "given"),
    [
        ("15000 + 500 * (players - rank)", "Al (16,000), Bea (15,000) and Eli (15,500)"),
        ("points * 100 + wins * 2000", "Al (4,400), Bea (600) and Eli (4,000)"),
        ("1000 * nights + knockouts", "Al (2,000), Bea (2,000) and Eli (1,000)"),
    ],
)
async def test_stacks_by_a_formula(server, stacks, given):
    await season(server)
    await server.run("league final", top=3, stacks=stacks)
    assert given in text_of(panel(server))
    await server.restart()
    assert "starts" in text_of(await server.run("tourney start"))


async def test_too_few_nights_keep_a_player_out_of_the_final_and_out_of_line(server):
    await season(server, min_nights=2)
    assert "Needs 1 more night" in text_of(await server.run("league player", player="Eli"))
    await refused(server, server.run("league final", top=5), "4 players", "the 2 nights")
    await server.run("league final", top=2, stacks="15000 + 500 * (players - rank)")
    assert any("fewer than 2 nights played: Eli" in text_of(post) for post in server.posts())
    assert "Al (15,500) and Bea (15,000)" in text_of(panel(server))
    await server.run("league replace", player="Al")
    assert "Cy comes in from 4th with 4 points, and starts with 15,000" in last(server)
    assert "starts" in text_of(await server.run("tourney start"))


async def test_stacks_that_cannot_be_given_are_refused(server):
    await season(server)
    for options, cause in [
        ({"stacks": "1000 * wins"}, "gives Bea 0 chips"),
        ({"stacks": "1000 / wins"}, "fails for Bea: it divides by zero"),
        ({"stacks": "place"}, "may use points, rank"),
        ({"stacks": "1000", "base": "5k"}, "not both"),
    ]:
        await refused(server, server.run("league final", top=3, **options), cause)
