import random
from itertools import combinations

import numpy as np
import pytest
from phevaluator import evaluate_cards, evaluate_omaha_cards

from bot.parsing.hands import read_hand, read_players, read_preflop_hand
from bot.refusal import Refusal
from tests.cases import NEXT
from tourney_math import InvalidInput, hand_equities, next_card_equity
from tourney_math.cards.deck import card_names
from tourney_math.cards.equity import class_chances, read_spot
from tourney_math.cards.holdings import draws, holding, outs_against
from tourney_math.cards.notation import read_cards
from tourney_math.cards.ranges import read_range
from tourney_math.next_card import is_drawing

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def cards(text):
    return read_cards(text, "a test")


def shares(hands, board):
    ranks = np.array([evaluate_omaha_cards(*board, *hand) for hand in hands])
    return (ranks == ranks.min()) / (ranks == ranks.min()).sum()


def rank_on(hand, board):
    """Lower is better."""
    plays = ((*two, *three) for two in combinations(hand, 2) for three in combinations(board, 3))
    return min(evaluate_cards(*five) for five in plays)


def deal(seed, players, shown):
    deck = random.Random(seed).sample(DECK, 52)
    hands = [deck[4 * at : 4 * at + 4] for at in range(players)]
    return hands, deck[4 * players : 4 * players + shown], deck[4 * players + shown :]


@pytest.mark.parametrize("case", NEXT["omaha"])
def test_reference_equities(case):
    found = hand_equities(case["hands"], case["board"])
    assert found.exact
    assert found.equities == pytest.approx(case["equities"], abs=1e-9)


@pytest.mark.parametrize("shown", [0, 3, 4, 5])
@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
@pytest.mark.parametrize("seed", [1, 2])
def test_named_hands_match_phevaluator(seed, players, shown):
    hands, board, rest = deal(100 * seed + players, players, shown)
    live, dead = (rest, []) if shown else (rest[:13], rest[13:])
    boards = ([*board, *more] for more in combinations(live, 5 - shown))
    expected = np.mean([shares(hands, five) for five in boards], axis=0)
    found = hand_equities(["".join(hand) for hand in hands], "".join(board), "".join(dead))
    assert found.equities == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("shown", [0, 3, 5])
def test_a_random_hand_is_sampled_without_bias(shown):
    (hand,), board, rest = deal(shown, 1, shown)
    live, dead = rest[:11], rest[11:]
    expected = np.mean(
        [
            shares([theirs, hand], [*board, *more])
            for theirs in combinations(live, 4)
            for more in combinations([card for card in live if card not in theirs], 5 - shown)
        ],
        axis=0,
    )
    found = hand_equities(["random", "".join(hand)], "".join(board), "".join(dead))
    assert not found.exact
    assert found.std_error <= 0.0005
    assert found.equities == pytest.approx(expected, abs=0.002)
    assert [each.combinations for each in found.ranges] == [1365, 1]  # 15 choose 4


@pytest.mark.parametrize("seed", range(6))
def test_outs_and_the_next_card_match_phevaluator(seed):
    (ours, theirs), board, rest = deal(seed, 2, 3 + seed % 2)
    margins = {c: rank_on(theirs, [*board, c]) - rank_on(ours, [*board, c]) for c in rest}
    question = "".join(ours), "".join(theirs), "".join(board)
    ranges, shown, _ = read_spot(question[:2], question[2], "")
    found = outs_against(ranges[0].cards, ranges[1:], shown)
    assert {card_names([c]) for c in found.ahead} == {c for c in rest if margins[c] > 0}
    assert {card_names([c]) for c in found.tied} == {c for c in rest if margins[c] == 0}
    assert found.unseen == len(rest)
    expected = (1 + np.sign(list(margins.values())).mean()) / 2
    assert next_card_equity(*question) == pytest.approx(expected)


def test_outs_against_any_four_match_phevaluator():
    (hand,), board, rest = deal(3, 1, 4)
    live, dead = rest[:11], rest[11:]
    ahead = {
        card
        for card in live
        if sum(
            shares([hand, theirs], [*board, card])[0] - 0.5
            for theirs in combinations(set(live) - {card}, 4)
        )
        > 0
    }
    ranges, shown, hidden = read_spot(["".join(hand), "random"], "".join(board), "".join(dead))
    found = outs_against(ranges[0].cards, ranges[1:], shown, hidden)
    assert 0 < len(ahead) < len(live)
    assert {card_names([card]) for card in found.ahead} == ahead


def test_on_the_turn_the_next_card_against_random_is_the_equity():
    sampled = hand_equities(["AhKhQs2c", "random"], "9h6h2dJc").equities
    assert next_card_equity("AhKhQs2c", "random", "9h6h2dJc") == pytest.approx(sampled[0], abs=2e-3)
    assert next_card_equity("random", "AhKhQs2c", "9h6h2dJc") == pytest.approx(sampled[1], abs=2e-3)


@pytest.mark.parametrize(
    ("hand", "board", "words"),
    [
        ("AhKcQd2s", "Th9h5h6h", "ace high"),
        ("7s7d3h4h", "Th9h5h6h", "a ten-high flush"),
        ("KsKd8c3c", "9s9d9h9c2d", "a full house, nines full of kings"),
        ("AcQdJh5s", "9s9d9h9c2d", "three nines on the board, ace kicker"),
        ("AcAdAhAs", "Kd7c2h", "an overpair, aces"),
        ("9s9d5c4c", "9h6h2d", "a set of nines"),
        ("2c2d3h3s", "AsKdQhJcTc", "a pair of threes"),
    ],
)
def test_exactly_two_cards_play(hand, board, words):
    assert holding(cards(hand), cards(board)) == words


@pytest.mark.parametrize(
    ("hand", "board", "outs", "drawing"),
    [
        ("JcTd7h6s", "9c8d2h", {"a wrap": 20}, True),
        ("QcJdTh2s", "9c8d3h", {"a wrap": 13}, True),
        ("JcTd3h3s", "9c8d2h", {"an open-ended straight draw": 8, "a draw to a set": 2}, True),
        ("AhKcQd3s", "9h7h2h", {}, False),
        ("AhKhQh3s", "9h7h2c", {"a flush draw": 8}, True),
        ("AhKhQs3s", "9h7h2s8s", {"two flush draws": 18}, True),
        ("9s9dKcQc", "9h6h2d", {"a draw to a full house or quads": 7}, False),
        ("Tc2d2h2s", "9c8d7h", {"a draw to a set": 1}, False),
    ],
)
def test_draws(hand, board, outs, drawing):
    assert {draw.name: len(draw.cards) for draw in draws(cards(hand), cards(board))} == outs
    assert is_drawing(cards(hand), cards(board)) == drawing


@pytest.mark.parametrize(
    "text",
    [
        "AhAsKhKs vs JcTc9d8d",
        "AhAsKhKs JcTc9d8d",
        "Ah As Kh Ks vs Jc 10c 9d 8d",
        "Al AhAsKhKs Bea JcTc9d8d",
        "Al A♥ A♠ K♥ K♠ vs Bea: [Jc Tc 9d 8d]",
    ],
)
def test_hands_are_read(text):
    ranges, _, _ = read_spot([player.hand for player in read_players(text)], "", "")
    assert [each.text for each in ranges] == ["AsAhKsKh", "JcTc9d8d"]


@pytest.mark.parametrize("text", ["AhKhQsQd", "Ah Kh Qs Qd"])
def test_four_cards_alone_are_two_holdem_players(text):
    assert [read_range(player.hand).text for player in read_players(text)] == ["AhKh", "QsQd"]


@pytest.mark.parametrize(
    "text",
    [
        "AhAsKhKs vs QcQd",
        "AhAsKhKs vs 15%",
        "AhAsKhKs vs random:0.5",
        "AhAsKhKs vs QQJJds",
        "AAxx vs random",
        "AhAsKhKsQd vs random",
        "Ah As Kh Ks Qd vs random",
        "AhAsKhKs" + " vs random" * 6,
    ],
)
def test_what_is_not_supported_is_refused(text):
    with pytest.raises((InvalidInput, Refusal), match="Omaha"):
        hand_equities([player.hand for player in read_players(text)])


def test_questions_for_holdem_refuse_four_cards():
    assert read_hand("Al: Ah As Kh Ks", "hand") == "Ah As Kh Ks"
    for ask in (read_preflop_hand, read_range, class_chances):
        with pytest.raises(InvalidInput, match="Omaha"):
            ask("AhAsKhKs")
