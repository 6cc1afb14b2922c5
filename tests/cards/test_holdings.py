import pytest

from tourney_math import InvalidInput
from tourney_math.cards.deck import card_names
from tourney_math.cards.equity import hand_equities, read_spot
from tourney_math.cards.holdings import draws, holding, outs_against
from tourney_math.cards.notation import read_cards


def cards(text):
    return read_cards(text, "cards")


def outs(hands, board, dead=""):
    (ours, *theirs), shown, hidden = read_spot(hands.split(" vs "), board, dead)
    return outs_against(ours.cards, theirs, shown, hidden)


@pytest.mark.parametrize(
    ("hand", "board", "words"),
    [
        ("AhKh", "Qh7h2c", "ace high"),
        ("AsKd", "Kc7c2h", "top pair, kings, ace kicker"),
        ("7s6d", "Kc6c2h", "a pair of sixes, seven kicker"),
        ("Ks3d", "KcQc9h8d2s", "top pair, kings"),
        ("QsQd", "Jc7c2h", "an overpair, queens"),
        ("QsQd", "Kc7c2h", "a pair of queens"),
        ("AsQd", "7d7c2h", "a pair of sevens on the board, ace kicker"),
        ("4s3d", "7d7cKhKs", "two pair, kings and sevens on the board, four kicker"),
        ("Ks7d", "Kc7c2h", "two pair, kings and sevens"),
        ("QsQd", "Qh7h2c", "a set of queens"),
        ("As7s", "7d7c2h", "three sevens"),
        ("As2d", "3c4c5h", "a five-high straight"),
        ("8h2h", "7h4h3h", "an eight-high flush"),
        ("2s2d", "KcKd2h", "a full house, twos full of kings"),
        ("2s2d", "2cKd2h", "four twos"),
        ("2c2d", "AsKsQsJsTs", "a royal flush, playing the board"),
    ],
)
def test_a_holding_in_words(hand, board, words):
    assert holding(cards(hand), cards(board)) == words


@pytest.mark.parametrize(
    ("hand", "board", "expected"),
    [
        ("AhKh", "Qh7h2c", {"a flush draw": 9, "two overcards": 6}),
        ("9h8h", "7h6hKs", {"a flush draw": 9, "an open-ended straight draw": 8}),
        ("3s2d", "4c5hKs", {"an open-ended straight draw": 8}),
        ("As2d", "3c4hKs", {"a gutshot": 4, "an overcard": 3}),
        ("AsKd", "QcJh2s", {"a gutshot": 4, "two overcards": 6}),
        ("9s7d", "Jc8h5s", {"a double gutshot": 8}),
        ("3s2d", "9hThJhQh", {}),
        ("9c8c", "Th7h2h3h", {"an open-ended straight draw": 6}),
        ("KcQd", "9h9s9d", {"a draw to a full house": 6}),
        ("Ac3d", "9h9s5d5c", {"an overcard": 3}),
        ("5s5d", "Kc9h2s", {"a draw to a set": 2}),
        ("Ks7d", "Kc9h2s", {"a draw to two pair or trips": 5}),
        ("Ks9d", "Kc9h2s", {"a draw to a full house": 4}),
        ("9s9d", "Kc9h2s", {"a draw to a full house or quads": 7}),
        ("9s9d", "Kc9h2s4d", {"a draw to a full house or quads": 10}),
        ("9h8h", "7h6h2h", {"a straight flush draw": 2}),
    ],
)
def test_draws_have_their_well_known_outs(hand, board, expected):
    assert {d.name: len(d.cards) for d in draws(cards(hand), cards(board))} == expected


def test_a_flush_card_that_fills_the_set_is_no_out():
    found = outs("AhKh vs QsQd", "Qh7h2c3s", dead="4h")
    assert (found.now, card_names(found.ahead), found.unseen) == ("behind", "JhTh9h8h6h5h", 43)


@pytest.mark.parametrize(
    ("hands", "board"),
    [
        ("Ah5d vs AsKc", "Ad9c9h2s"),
        ("8s7s vs AhAd vs KsQs", "9s6s2d3c"),
        ("2c2d vs AsKd", "8h8sAc5d"),
    ],
)
def test_on_the_turn_outs_and_ties_are_the_chances_at_showdown(hands, board):
    found, result = outs(hands, board), hand_equities(hands.split(" vs "), board)
    assert len(found.ahead) / found.unseen == pytest.approx(result.wins[0])
    assert len(found.tied) / found.unseen == pytest.approx(result.ties[0])


def test_ahead_of_a_range_is_beating_more_of_it_than_not():
    # A king beats the six QQ and loses to the three AA; an ace then leaves only one AA.
    assert card_names(outs("AhKd vs QQ, AA", "8s7c2d").ahead) == "AsAdAcKsKhKc"
    # With a queen showing elsewhere there are three of each, so a king is level.
    found = outs("AhKd vs QQ, AA vs Qs3h", "8s7c2d")
    assert (card_names(found.ahead), card_names(found.tied)) == ("AsAdAc", "KsKhKc")


def test_there_are_no_outs_on_the_river():
    with pytest.raises(InvalidInput, match="flop or a turn"):
        outs("AhKh vs QQ", "Qh7h2c3s4d")
