import math
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.cases import MATH
from tourney_math import InvalidInput, Showing, points_system, shared_points
from tourney_math.formula import _FUNCTIONS


@pytest.mark.parametrize("case", MATH["points"], ids=lambda case: case["system"])
def test_published_points(case):
    scorer, players = points_system(case["system"]), case["entrants"]
    money = case.get("buy_in", 0), case.get("spent", 0)
    if "place" in case:
        found = scorer(Showing(players, case["place"], *money))
    else:
        found = [scorer(Showing(players, place)) for place in range(1, players + 1)]
    assert found == pytest.approx(case["points"], abs=0.005)


def test_leaderboard_scores_the_top_15_percent_and_always_the_winner():
    scorer = points_system("leaderboard")
    assert [scorer(Showing(20, place, 20)) > 0 for place in (3, 4)] == [True, False]
    assert [scorer(Showing(4, place, 20)) > 0 for place in (1, 2)] == [True, False]


def test_dr_neau_counts_each_free_entry_as_one():
    assert points_system("dr-neau")(Showing(16, 1, rebuys=3)) == 1


def test_a_tie_shares_the_points_of_its_places():
    assert shared_points(points_system([10, 7, 5]), Showing(9, 3), sharing=2) == 2.5


def test_a_formula_may_be_written_as_in_a_spreadsheet():
    scorer = points_system("=MAX(0, Players - place)^2 + 2 × knockouts")
    assert scorer(Showing(5, 2, knockouts=3)) == 15


@pytest.mark.parametrize(
    "formula",
    [
        "place.real",
        "'a' * 9",
        "[place]",
        "open(place)",
        "sqrt",
        "place(2)",
        "lambda: 1",
        "1 <<",
        "x",
        "1+" * 200,
    ],
)
def test_a_formula_is_arithmetic_and_nothing_else(formula):
    with pytest.raises(InvalidInput, match="formula may"):
        points_system(formula)


@pytest.mark.parametrize(
    "formula", ["9^9^9^9", "1/(place-1)", "sqrt(-place)", "(-8)^0.5", "1e999", "min()"]
)
def test_a_formula_with_no_value_says_why(formula):
    with pytest.raises(InvalidInput, match=r"^it "):
        points_system(formula)(Showing(9, 1))


@pytest.mark.parametrize(
    ("formula", "points"),
    [
        ("players // place + players / place", 8.5),
        ("-place + +players", 7),
        ("log(8, place) + log10(100) + min(place, 5, players)", 7),
        ("10 if place == 2 else 1 / 0", 10),
        ("1 / 0 if place != 2 else 3", 3),
        ("(1 < place <= 2) + 2 * (players > 8 >= place)", 3),
        ("1 < players < 3", 0),
        ("place > 5 > 1 / 0", 0),
    ],
)
def test_a_formula_follows_the_usual_rules(formula, points):
    assert points_system(formula)(Showing(9, 2)) == pytest.approx(points)


def test_two_threads_may_score_with_one_formula(monkeypatch):
    meanwhile = []

    def sqrt_while_another_thread_scores(value):
        if value == 16:
            with ThreadPoolExecutor(1) as thread:
                meanwhile.append(thread.submit(scorer, Showing(9, 7)).result())
        return math.sqrt(value)

    monkeypatch.setitem(_FUNCTIONS, "sqrt", sqrt_while_another_thread_scores)
    scorer = points_system("sqrt(players) + place")
    assert (scorer(Showing(16, 1)), meanwhile) == (5, [10])
