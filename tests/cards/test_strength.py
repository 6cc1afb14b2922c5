"""Hand strengths, against the published counts of seven-card hands and against phevaluator."""

from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod

import numpy as np
import pytest
from phevaluator import evaluate_cards

from tests.cases import CARDS
from tourney_math.cards.deck import card_names, hand_of
from tourney_math.cards.matchups import boards_won, can_meet
from tourney_math.cards.named import count_boards
from tourney_math.cards.strength import Boards, index_of, strengths
from tourney_math.cards.values import CATEGORIES, flush_values, hand_values, rank_values


def deals(size, count):
    """Half of them are from a short deck, where the rare hands are common."""
    chance = np.random.default_rng(size)
    short = [13 * suit + rank for suit in range(4) for rank in (12, 0, 1, 2, 3, 4)]
    return np.array(
        [chance.choice(deck, size, False) for deck in (52, short) for _ in range(count)]
    )


def assert_same_order(ours, cards):
    theirs = [-evaluate_cards(*(card_names([card]) for card in row)) for row in cards.tolist()]
    assert (
        np.unique(ours, return_inverse=True)[1] == np.unique(theirs, return_inverse=True)[1]
    ).all()


@pytest.mark.parametrize("size", [5, 6, 7])
def test_values_rank_hands_as_phevaluator_does(size):
    cards = deals(size, 4000)
    assert_same_order(hand_values((1 << cards).sum(axis=1)), cards)


def test_strengths_rank_hands_as_phevaluator_does():
    cards = deals(7, 10_000)
    boards = Boards((1 << cards[:, 2:]).sum(axis=1), index_of(cards[:, 2:] % 13))
    assert_same_order(strengths(np.array([hand_of(*row[:2]) for row in cards]), boards), cards)


def test_all_seven_card_hands_have_the_published_counts():
    """Each multiset of ranks stands for all its suitings, less the flushes, counted by suit."""
    sevens = list(combinations_with_replacement(range(13), 7))
    ways = {ranks: prod(comb(4, n) for n in Counter(ranks).values()) for ranks in sevens}
    counts = Counter()
    for mask in (mask for mask in range(1 << 13) if 5 <= mask.bit_count() <= 7):
        suited = [rank for rank in range(13) if mask >> rank & 1]
        value = int(flush_values(np.array(mask)))
        for rest in combinations_with_replacement(range(13), 7 - len(suited)):
            flushes = 4 * prod(comb(3, n) for n in Counter(rest).values())
            ways[tuple(sorted([*suited, *rest]))] -= flushes
            counts[value] += flushes
    for ranks, value in zip(
        sevens, rank_values(list(1 << np.array(sevens).T)).tolist(), strict=True
    ):
        counts[value] += ways[ranks]
    found = Counter({"distinct values": len(+counts)})
    for value, count in counts.items():
        found[CATEGORIES[value >> 26]] += count
    assert found == CARDS["seven_card_hands"]


def test_the_shipped_matchups_are_what_counting_gives():
    pairs = np.random.default_rng(5).integers(1326, size=(150, 2))
    for one, other in pairs:
        wins = count_boards([one, other])[1:3].tolist() if can_meet()[one, other] else [0, 0]
        assert [boards_won()[one, other], boards_won()[other, one]] == wins
