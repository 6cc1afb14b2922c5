import math
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.cases import MATH
from tests.math.oracles import exact_chances, exact_equities
from tourney_math import InvalidInput, TooManyPlayers, finish_probabilities, icm_equities

fields = st.lists(st.integers(0, 10**9), min_size=1, max_size=7).filter(any)
ladders = st.lists(st.integers(0, 10**6), min_size=1, max_size=8)


def close(expected):
    return pytest.approx([float(value) for value in expected], rel=1e-9, abs=0)


@pytest.mark.parametrize("case", MATH["icm"])
def test_reference_equities(case):
    assert icm_equities(case["stacks"], case["prizes"]) == pytest.approx(case["equities"], abs=1e-6)


@pytest.mark.parametrize("case", MATH["icm_published"], ids=lambda case: case["name"])
def test_published_equities(case):
    found = icm_equities(case["stacks"], case["prizes"])
    for value, published in zip(found, case["expected"], strict=True):
        assert published is None or abs(value - published) <= case["tolerance"]


@pytest.mark.parametrize("case", MATH["icm_large"], ids=lambda case: str(case["players"]))
def test_large_fields(case):
    stacks = [1000 + i * i * 7919 % 199_000 for i in range(case["players"])]
    prizes = [1_000_000 // (place + 1) for place in range(case["paid"])]
    found = icm_equities(stacks, prizes)
    assert found[:5] == close(case["first_five"])
    assert math.fsum(found) == pytest.approx(sum(prizes), rel=1e-11)


@given(fields, ladders)
def test_equities_match_exact_fractions(stacks, prizes):
    assert icm_equities(stacks, prizes) == close(exact_equities(stacks, prizes))


@given(fields)
def test_finish_chances_match_exact_fractions(stacks):
    for found, exact in zip(finish_probabilities(stacks, 7), exact_chances(stacks), strict=True):
        assert found == close(exact)


@pytest.mark.parametrize(("players", "ratio"), [(60, 1e9), (400, 1e9), (2000, 100), (5000, 1e9)])
def test_linear_prizes_match_the_closed_form(players, ratio):
    rng = Random(players)
    stacks = np.array([ratio ** rng.random() for _ in range(players)])
    expected = [0.5 + np.sum(stack / (stack + stacks)) for stack in stacks]
    assert icm_equities(list(stacks), range(players, 0, -1)) == close(expected)


def two_sizes(big, small, ratio, prizes):
    """One big and one small stack's equity, by walking (bigs placed, smalls placed)."""
    reach, won = np.zeros(big + 2), np.zeros(2)
    reach[0] = 1
    bigs_left = big - np.arange(big + 2.0)
    for place, prize in enumerate(prizes):
        smalls_left = np.clip(small - place + np.arange(big + 2), 0, None)
        weights = np.array([np.clip(bigs_left, 0, None) * ratio, smalls_left])
        flows = reach * weights / np.maximum(weights.sum(axis=0), 1)
        won += prize * flows.sum(axis=1)
        reach = np.roll(flows[0], 1) + flows[1]
    return won / [big, small]


@pytest.mark.parametrize(
    ("big", "small", "ratio", "prizes"),
    [
        (100, 900, 1e9, [1] * 100),
        (101, 899, 1e9, [1] * 100),
        (500, 4500, 1e9, [1] * 750),
        (4999, 1, 1e9, [1] * 750),
        (4600, 1, 161_452, [1] * 4600),
        (1, 4999, 1e9, [1] * 4999),
        (300, 700, 3, [1] * 999),
        (300, 700, 1e6, [1e6 * 0.65**place for place in range(150)]),
    ],
)
def test_satellites_and_extreme_stacks_keep_nine_digits(big, small, ratio, prizes):
    found = icm_equities([ratio] * big + [1] * small, prizes)
    assert [found[0], found[-1]] == close(two_sizes(big, small, ratio, prizes))
    assert len(set(found[:big])) == len(set(found[big:])) == 1


@pytest.mark.parametrize("seed", range(8))
def test_a_field_of_proxies_is_worth_what_its_players_are_one_by_one(seed):
    """The tree's finish chances take every player singly, and never subtract."""
    rng = np.random.default_rng(seed)
    crowd = rng.lognormal(0, rng.choice([0.1, 0.5, 1.5]), 500)
    stacks = [*crowd, *10 ** rng.uniform(-5, 7, seed)]
    prizes = np.sort(10 ** rng.uniform(0, 6, rng.choice([30, 75, 200])))[::-1]
    expected = np.array(finish_probabilities(stacks, len(prizes))) @ prizes
    assert icm_equities(stacks, list(prizes)) == close(expected)


@pytest.mark.parametrize(
    ("stacks", "prizes"),
    [
        ([], [1]),
        ([0, 0], [1]),
        ([1, -1], [1]),
        ([1, math.nan], [1]),
        ([1, 2], []),
        ([1], [math.inf]),
    ],
)
def test_bad_input_is_refused(stacks, prizes):
    with pytest.raises(InvalidInput):
        icm_equities(stacks, prizes)


def test_a_field_past_the_limit_has_its_own_error():
    with pytest.raises(TooManyPlayers, match="5,000"):
        icm_equities([1] * 5001, [1])
