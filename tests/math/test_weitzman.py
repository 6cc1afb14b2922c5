import random
from fractions import Fraction
from itertools import pairwise
from math import prod

import pytest

from tests.cases import CARDS
from tourney_math import (
    InvalidInput,
    TooManyPlayers,
    split_prizes,
    weitzman_equities,
    weitzman_finish_probabilities,
)


def exact_chances(stacks):
    """chances[player][place], by playing out every order of busts and moving the chips."""
    chances = [[Fraction(0)] * len(stacks) for _ in stacks]

    def play(table, reach):
        empty = [player for player, chips in table.items() if not chips]
        risks = dict.fromkeys(empty, Fraction(1)) or {p: 1 / chips for p, chips in table.items()}
        for out, risk in risks.items():
            chance = reach * risk / sum(risks.values())
            chances[out][len(table) - 1] += chance
            rest = [player for player in table if player != out]
            play({player: table[player] + table[out] / len(rest) for player in rest}, chance)

    play(dict(enumerate(map(Fraction, stacks))), Fraction(1))
    return chances


def close_to(values):
    return pytest.approx([float(value) for value in values], rel=1e-12, abs=0)


@pytest.mark.parametrize("case", CARDS["weitzman"])
def test_reference_values(case):
    found = weitzman_equities(case["stacks"], case["prizes"])
    assert found == pytest.approx(case["values"], abs=1e-6)


@pytest.mark.parametrize(
    "stacks",
    [
        [7],
        [75, 25],
        [0, 9, 0],
        [5, 0, 3, 0, 2],
        [4, 4, 4, 1],
        [0.5, 12.25, 3],
        [1, 10**12, 3, 10**6],
        *(random.Random(players).sample(range(1, 200), players) for players in range(3, 8)),
    ],
)
def test_chances_and_equities_match_exact_fractions(stacks):
    exact = exact_chances(stacks)
    for places in (1, 3, len(stacks), len(stacks) + 2):
        found = weitzman_finish_probabilities(stacks, places)
        assert found == [close_to(row[:places]) for row in exact]
        prizes = [place**2 for place in range(places, 0, -1)]
        worth = [sum(c * prize for c, prize in zip(row, prizes, strict=False)) for row in exact]
        assert weitzman_equities(stacks, prizes) == close_to(worth)


def test_at_the_limit_the_first_and_last_places_have_their_closed_forms():
    stacks = random.Random(1).sample(range(1, 10**6), 18)
    chances = weitzman_finish_probabilities(stacks, 18)
    risks = [prod(stacks) // chips for chips in stacks]
    assert [row[0] for row in chances] == close_to(chips / sum(stacks) for chips in stacks)
    assert [row[-1] for row in chances] == close_to(risk / sum(risks) for risk in risks)
    assert [*map(sum, chances), *map(sum, zip(*chances, strict=True))] == close_to([1] * 36)


def test_the_limit_counts_only_players_with_chips():
    assert weitzman_equities([3, 1] + [0] * 40, [8, 4]) == close_to([7, 5] + [0] * 40)
    for players in (19, 5000):
        with pytest.raises(TooManyPlayers, match=f"{players:,} players .* limit is 18"):
            weitzman_equities([1] * players, [1])


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: weitzman_equities([], [1]), "Nobody has any chips"),
        (lambda: weitzman_equities([0, 0], [1]), "Nobody has any chips"),
        (lambda: weitzman_equities([1, float("nan")], [1]), "Stack 2"),
        (lambda: weitzman_equities([1, 2], []), "no prizes"),
        (lambda: weitzman_equities([1, 2], [5, -1]), "Prize 2"),
        (lambda: weitzman_finish_probabilities([1, 2], 0), "number of places"),
        (lambda: split_prizes([1, 2], [5], model="roberts"), "harville or weitzman"),
    ],
)
def test_bad_input_names_its_cause(ask, cause):
    with pytest.raises(InvalidInput, match=cause):
        ask()


def test_a_deal_adds_up_and_stays_within_a_note_of_the_model():
    rng = random.Random(2)
    for _ in range(100):
        stacks = sorted(round(10 ** rng.uniform(0, 4)) for _ in range(rng.randint(2, 9)))
        prizes = sorted(rng.sample(range(500, 90_000, 500), rng.randint(1, 10)), reverse=True)
        deal = split_prizes(stacks, prizes, unit=500, model="weitzman")
        worth = weitzman_equities(stacks, prizes)
        assert all(shorter <= bigger + 1e-9 for shorter, bigger in pairwise(worth))
        assert sum(deal.icm) == sum(prizes[: len(stacks)])
        assert deal.icm == pytest.approx(worth, abs=500)
