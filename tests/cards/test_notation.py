import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.cases import CARDS
from tourney_math import InvalidInput
from tourney_math.cards.deck import CLASS_OF_HAND, CLASSES, card_names
from tourney_math.cards.notation import read_board
from tourney_math.cards.ranges import read_range, write_range


def classes(text):
    return {CLASSES[CLASS_OF_HAND[hand]] for hand in read_range(text).hands}


@pytest.mark.parametrize(("text", "combos"), CARDS["combos"].items())
def test_a_range_has_its_combinations(text, combos):
    assert len(read_range(text).hands) == combos


@pytest.mark.parametrize("text", [*CARDS["spellings_of_AhTh"], "A:hearts: 10:hearts:", "Ah, Th"])
def test_one_hand_in_any_spelling(text):
    assert read_range(text).text == "AhTh"


@pytest.mark.parametrize("text", ["AT♠", "A10 ♠️", "AT:spades:"])
def test_one_spade_after_two_ranks_is_not_read_as_any_suited_hand(text):
    assert read_range(text).text == "AsTs"


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("KQs+", "KQs AKs"),
        ("KTo+", "KTo KJo KQo"),
        ("66-99", "99 88 77 66"),
        ("A2s - A4s", "A4s A3s A2s"),
        ("J9s-86s", "J9s T8s 97s 86s"),
        ("KA", "AKs AKo"),
        ("a10 suited, 1010", "ATs TT"),
        ("AK offsuit QQ", "AKo QQ"),
        # The best hands against a random one, as in any published table of them.
        ("top 2.7%", "AA KK QQ JJ TT 99"),
        ("0.1%", "AA"),
    ],
)
def test_what_a_range_holds(text, found):
    assert classes(text) == set(found.split())


@pytest.mark.parametrize("percent", [10, 15, 50, 100])
def test_a_percentage_is_about_that_share_of_hands(percent):
    assert len(read_range(f"{percent}%").hands) == pytest.approx(13.26 * percent, abs=6)


def test_what_is_written_reads_back():
    chance = random.Random(1)
    for _ in range(200):
        held = set(chance.sample(CLASSES, chance.randint(1, 169)))
        assert classes(write_range(held)) == held


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (read_range, "AAs", "A pair cannot be suited"),
        (read_range, "AhAh", "Ah is in one hand twice"),
        (read_range, "Ah", "“Ah” is not a hand"),
        (read_range, "AhKhQh", "“AhKhQh” is not a hand"),
        (read_range, "QQ+, AZ", "“AZ” is not a hand"),
        (read_range, "A5s-K2s", "“A5s-K2s” is not a run"),
        (read_range, "A5s-A2o", "is not a run"),
        (read_range, "AA-AK", "is not a run"),
        (read_range, "120%", "“120%” is not a hand"),
        (read_range, " ", "no hand"),
        (read_range, "AA " * 3000, "too long"),
        (read_board, "7h2c", "3, 4 or 5 cards, not 2"),
        (read_board, "Q72", "“Q72” in the board is not cards"),
        (read_board, "Qh 7h Qh", "Qh is in the board twice"),
    ],
)
def test_a_slip_is_named(read, text, cause):
    with pytest.raises(InvalidInput, match=re.escape(cause)):
        read(text)


def test_a_board_keeps_its_order():
    assert card_names(read_board("[2♣ 10♦ A♠] | 3h")) == "2cTdAs3h"


@settings(max_examples=400)
@given(st.text("AKT9210xsohc+-%, ♥.", max_size=12) | st.text(max_size=8))
def test_any_text_gives_a_range_or_a_refusal(text):
    try:
        found = read_range(text)
    except InvalidInput as refusal:
        assert str(refusal).endswith(".")
    else:
        assert read_range(found.text).hands == found.hands
