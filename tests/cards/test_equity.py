import math
import random
from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import numpy as np
import pytest
from phevaluator import evaluate_cards

from tests.cases import CARDS
from tourney_math import InvalidInput, hand_equities
from tourney_math.cards import equity
from tourney_math.cards.dealing import draw_deals, grouped
from tourney_math.cards.deck import HANDS, card_names
from tourney_math.cards.equity import class_chances
from tourney_math.cards.ranges import read_range

DECK = [card_names([card]) for card in range(52)]


def brute_force(ranges, board, dead):
    """Deal everything, and rank with phevaluator. Return the equities, wins and ties."""
    shown, hidden = board.split(), dead.split()
    hands = [[[DECK[card] for card in HANDS[h]] for h in read_range(r).hands] for r in ranges]
    share, wins, ties, showdowns = Counter(), Counter(), Counter(), 0
    for deal in product(*hands):
        gone = [card for hand in deal for card in hand] + shown + hidden
        if len(set(gone)) < len(gone):
            continue
        for rest in combinations([card for card in DECK if card not in gone], 5 - len(shown)):
            ranks = [evaluate_cards(*hand, *shown, *rest) for hand in deal]
            best = [player for player, rank in enumerate(ranks) if rank == min(ranks)]
            showdowns += 1
            (wins if len(best) == 1 else ties).update(best)
            share.update(dict.fromkeys(best, Fraction(1, len(best))))
    return [
        [float(each[p] / showdowns) for p in range(len(ranges))] for each in (share, wins, ties)
    ]


@pytest.mark.parametrize("case", CARDS["equity"], ids=lambda case: " v ".join(case["hands"]))
def test_equities_match_ompeval(case):
    found = hand_equities(case["hands"], case.get("board", ""), case.get("dead", ""))
    assert found.exact
    assert found.equities == pytest.approx(case["equities"], abs=1e-8)


MOST_OF_THE_DECK = " ".join(
    card
    for card in DECK
    if card[0] in "6789JQ" or card in ("Tc", "Td", "Kc", "Kd", "2c", "2d", "3c", "3d", "4c", "5c")
)


@pytest.mark.parametrize(
    ("ranges", "board", "dead"),
    [
        (["AKs, QQ", "AhQh, AKs"], "Qh 7h 2c", ""),
        (["TT+, AK", "JJ+, AQs+"], "Ks 9s 4s 2d", "Ad"),
        (["Ax", "KK+, 54s"], "5h 5d 5s 5c Kh", ""),
        (["AKs", "QQ", "JTs, AKs"], "Qh Th 2h 3d", "9h"),
        (["AhKh", "AsKs", "5h4h"], "", MOST_OF_THE_DECK),
        (["AKs", "AA"], "", MOST_OF_THE_DECK),
        (["AKs, QQ", "AQs, KcKd"], "Jh 7h 2h", "9c"),
        (["AQs, 22", "AQs, AcAs"], "Kh Kd 2c", ""),
    ],
    ids=range(8),
)
def test_small_ranges_match_brute_force(ranges, board, dead):
    found = hand_equities(ranges, board, dead)
    assert found.exact
    for ours, right in zip(
        (found.equities, found.wins, found.ties), brute_force(ranges, board, dead), strict=True
    ):
        assert ours == pytest.approx(right, abs=1e-12)


@pytest.mark.parametrize("seed", range(12))
def test_equities_sum_to_one_whatever_the_suits_or_the_order(seed):
    chance = random.Random(seed)
    cards, players = chance.sample(DECK, 25), chance.randint(2, 9)
    hands = [cards.pop() + cards.pop() for _ in range(players)]
    board, dead = "".join(cards[: chance.choice([0, 0, 3, 4, 5])]), cards[-1]
    found = hand_equities(hands, board, dead).equities
    assert sum(found) == pytest.approx(1)
    swap = str.maketrans("cdhs", "".join(chance.sample("cdhs", 4)))
    order = chance.sample(range(players), players)
    swapped = hand_equities(
        [hands[p].translate(swap) for p in order], board.translate(swap), dead.translate(swap)
    )
    assert swapped.equities == pytest.approx([found[p] for p in order], abs=1e-12)


@pytest.mark.parametrize("case", CARDS["equity"][-2:], ids=["preflop", "flop"])
def test_a_sample_is_within_its_stated_error(case, monkeypatch):
    monkeypatch.setattr(equity, "_count_all", lambda *_: None)
    found = hand_equities(case["hands"], case.get("board", ""))
    assert not found.exact
    assert 0.00045 < found.std_error <= 0.0005
    assert found.equities == pytest.approx(case["equities"], abs=4 * found.std_error)


def test_a_sample_from_what_is_left_of_the_deck_matches_brute_force(monkeypatch):
    monkeypatch.setattr(equity, "_count_all", lambda *_: None)
    ranges = ["AKs", "AA, TT", "54s"]
    found = hand_equities(ranges, "", MOST_OF_THE_DECK)
    right, _, _ = brute_force(ranges, "", MOST_OF_THE_DECK)
    assert found.equities == pytest.approx(right, abs=4 * found.std_error)


def test_overlapping_ranges_are_sampled_without_favouring_a_player():
    found = hand_equities(["TT+, AQ+, A5s"] * 5)
    assert not found.exact
    assert found.equities == pytest.approx([0.2] * 5, abs=4 * found.std_error)
    assert found == hand_equities(["TT+, AQ+, A5s"] * 5)


def test_rare_deals_are_saved_up_and_none_is_lost():
    groups = grouped([read_range("Ax")] * 4)
    batches = list(draw_deals(groups, 500_000, np.random.default_rng(0)))
    assert all(len(held) > 8_000 for _, held in batches[:-1])
    assert all((np.bitwise_count(held) == 8).all() for _, held in batches)
    ace_and_other = 24 * 48 * 47 * 46 * 45
    chance = ace_and_other / math.prod(len(group.masks) for group in groups)
    assert sum(len(held) for _, held in batches) == pytest.approx(500_000 * chance, rel=0.07)


def test_ranges_that_nearly_always_collide_end_in_a_refusal(monkeypatch):
    monkeypatch.setattr(equity, "_MOST_TRIES", 200_000)
    with pytest.raises(InvalidInput, match="hardly ever, or never, be dealt together"):
        hand_equities(["Ax"] * 5)


@pytest.mark.parametrize(
    ("hands", "board", "dead", "cause"),
    [
        (["AhKh", "AhQd"], "", "", "Ah is used twice"),
        (["AhKh", "QQ"], "Kh7h2c", "", "Kh is used twice"),
        (["AK", "QQ"], "Kh7h2c", "7h", "7h is used twice"),
        (["AA", "AA", "AA"], "", "", "AA vs AA vs AA cannot be dealt together"),
        (["AA", "AA"], "Ah7h2c", "", "AA vs AA cannot be dealt together"),
        (["AA", "KK"], "AhAdAc", "", "no way to hold AA"),
        (["AA"], "", "", "2 to 9"),
        (["random"] * 10, "", "", "2 to 9"),
        (["random"] * 9, "", "".join(DECK[:30]), "too few"),
    ],
)
def test_what_cannot_be_dealt_is_named(hands, board, dead, cause):
    with pytest.raises(InvalidInput, match=cause):
        hand_equities(hands, board, dead)


@pytest.mark.parametrize("board", ["", "Ks 9s 4s 2d"])
def test_each_class_has_the_chances_that_it_has_alone(board):
    chances = class_chances("QQ+, AKs", board)
    for name in ("AA", "AKs", "KQo", "72o", "54s"):
        alone = hand_equities([name, "QQ+, AKs"], board)
        assert chances[name] == pytest.approx((alone.wins[0], alone.ties[0]))
