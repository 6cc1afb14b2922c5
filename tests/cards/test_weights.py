from itertools import product

import numpy as np
import pytest
from phevaluator import evaluate_cards

from bot.parsing.hands import read_hand, read_players
from tests.cases import NEXT
from tourney_math import InvalidInput, hand_equities, next_card_equity
from tourney_math.cards import equity
from tourney_math.cards.equity import class_chances, read_spot
from tourney_math.cards.holdings import outs_against
from tourney_math.cards.ranges import beside_named, read_range

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
SIDES = [
    {"AhKh": 1, "AsKs": 0.1, "AcKc": 1, "7c7d": 0.5},
    {"QsQd": 0.25, "QcQd": 0.25, "AsQs": 1, "Th9h": 0.7},
    {"JhJd": 0.05, "AhJs": 1, "8c8d": 0.333},
]
TEXTS = [", ".join(f"{hand}:{weight}" for hand, weight in side.items()) for side in SIDES]


def weighted_deals(sides):
    for hands in product(*sides):
        held = [hand[at : at + 2] for hand in hands for at in (0, 2)]
        if len(set(held)) == len(held):
            yield hands, held, np.prod([s[h] for s, h in zip(sides, hands, strict=True)])


def after_one_card(sides, board):
    results, weights = [], []
    for hands, held, weight in weighted_deals(sides):
        for card in set(DECK) - {*held, *board}:
            ranks = np.array([evaluate_cards(h[:2], h[2:], *board, card) for h in hands])
            results.append((ranks == ranks.min()) / (ranks == ranks.min()).sum())
            weights.append(weight)
    return np.average(results, axis=0, weights=weights)


@pytest.mark.parametrize("case", NEXT["weighted"])
def test_reference_equities(case):
    assert hand_equities(case["hands"]).equities[0] == pytest.approx(case["equity"], abs=1e-9)
    assert hand_equities(case["hands"][::-1]).equities[1] == pytest.approx(case["equity"], abs=1e-9)
    wins, ties = class_chances(case["hands"][1])["KK"]
    assert wins + ties / 2 == pytest.approx(case["equity"], abs=1e-9)


@pytest.mark.parametrize("players", [2, 3])
def test_a_turn_matches_phevaluator(players):
    found = hand_equities(TEXTS[:players], "Qh7h2h3d")
    assert found.exact
    assert found.equities == pytest.approx(
        after_one_card(SIDES[:players], ["Qh", "7h", "2h", "3d"])
    )


def test_suits_that_differ_only_in_weight_are_told_apart():
    sides = [{"AcKc": 1, "AsKs": 0.1}, {"QcQd": 1, "QsQd": 1}]
    found = hand_equities(["AcKc, AsKs:0.1", "QcQd, QsQd"], "Jc7s2h3d")
    assert found.equities == pytest.approx(after_one_card(sides, ["Jc", "7s", "2h", "3d"]))


def test_before_the_flop_each_deal_counts_by_its_weight():
    deals = list(weighted_deals(SIDES))
    each = [hand_equities(hands).equities for hands, _, _ in deals]
    expected = np.average(each, axis=0, weights=[weight for _, _, weight in deals])
    assert hand_equities(TEXTS).equities == pytest.approx(expected)


def test_samples_follow_the_weights(monkeypatch):
    monkeypatch.setattr(equity, "_FEW_SHOWDOWNS", 0)
    found = hand_equities(TEXTS, "Qh7h2h3d")
    assert not found.exact
    assert found.equities == pytest.approx(
        after_one_card(SIDES, ["Qh", "7h", "2h", "3d"]), abs=2e-3
    )


def test_the_next_card_follows_the_weights():
    expected = after_one_card(SIDES[:2], ["Qh", "7h", "2c"])[0]
    assert next_card_equity(TEXTS[0], TEXTS[1], "Qh7h2c") == pytest.approx(expected)


@pytest.mark.parametrize(
    ("against", "now"), [("JJ, AA", "tied"), ("JJ:0.9, AA", "behind"), ("JJ, AA:90%", "ahead")]
)
def test_standing_follows_the_weights(against, now):
    ranges, shown, _ = read_spot(["KhKd", against], "7c4d2s", "")
    assert outs_against(ranges[0].cards, ranges[1:], shown).now == now


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("JJ:0.25, AA", "AA, JJ:0.25"),
        ("aa jj:25%", "AA, JJ:0.25"),
        ("JJ:.10, 1010:10%", "JJ-TT:0.1"),
        ("JJ:0.105", "JJ:0.105"),
        ("JJ+, KK:0", "AA, QQ-JJ"),
        ("AKs, AhKh:0.5", "AKs, AhKh:0.5"),
        ("JJ:100%", "JJ"),
    ],
)
def test_weights_are_read_and_written(text, written):
    found = read_range(read_hand(text, "against"))
    assert found.text == written
    assert read_range(written) == found


def test_a_weight_is_told_from_a_name():
    players = read_players("JJ: 25% vs JJ:25% vs Al:25% vs Bea AA, JJ:0.5 vs AJ:99")
    assert [(player.name, player.hand) for player in players] == [
        ("JJ", "25%"),
        (None, "JJ:25%"),
        ("Al", "25%"),
        ("Bea", "AA, JJ:0.5"),
        ("AJ", "99"),
    ]


@pytest.mark.parametrize("text", ["JJ:25", "JJ:101%", "JJ:1.5"])
def test_a_weight_above_one_is_refused(text):
    with pytest.raises(InvalidInput, match="too high"):
        read_range(text)


def test_named_cards_leave_fewer_combinations():
    ranges, _, _ = read_spot(["AhKh", "AA, AK"], "", "")
    assert [each.combinations for each in beside_named(ranges)] == [1, 3 + 9]
