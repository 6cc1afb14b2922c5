from itertools import pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tourney_math import InvalidInput, blind_structure

CASES = [
    None,
    [1, 5, 25, 100],
    [5, 25, 100, 500],
    [5, 10, 25, 50, 100],
    [10, 20, 50, 100, 500],
    [25, 100, 500, 1000],
    [25, 50, 100, 500, 1000, 5000],
    [100, 500, 1000, 5000, 25000],
]
WRITTEN = {"1", "12", "15", "16", "2", "25", "3", "4", "5", "6", "75", "8"}


@settings(max_examples=250)
@given(
    players=st.integers(2, 200),
    chips=st.sampled_from([500, 1000, 1500, 2500, 5000, 7500, 10_000, 20_000, 50_000]),
    hours=st.sampled_from([1, 2, 2.5, 3, 4, 6, 8]),
    minutes=st.sampled_from([None, 10, 15, 20, 30]),
    case=st.sampled_from(CASES),
    ante=st.booleans(),
)
def test_guarantees_and_targets(players, chips, hours, minutes, case, ante):
    assume(case is None or 20 * case[0] <= chips)
    made = blind_structure(players, chips, hours, minutes=minutes, denominations=case, ante=ante)
    in_play, elapsed, since_break, at_target = set(made.denominations), 0, 0, None
    for level in made.levels:
        if level.is_break:
            assert 75 <= since_break <= 120
            in_play -= set(level.colour_up)
        else:
            assert 0 < level.small < level.big
            assert level.ante == (level.big if ante else 0)
            for amount in (level.small, level.big):
                assert any(amount % chip == 0 for chip in in_play)
                assert str(amount).rstrip("0") in WRITTEN
            at_target = level if elapsed <= hours * 60 else at_target
        elapsed += level.minutes
        since_break = 0 if level.is_break else since_break + level.minutes
    playing = [level for level in made.levels if not level.is_break]
    assert all(a.small < b.small and a.big < b.big for a, b in pairwise(playing))
    assert not made.levels[-1].is_break
    assert len(made.levels) <= 100
    if not made.advice:
        assert chips / 200 <= playing[0].big <= chips / 50
        assert 0.05 <= at_target.big / (players * chips) <= 0.1
        # Spare levels end early only where the big blind would be most of the chips in play.
        assert elapsed >= hours * 60 + 60 or playing[-1].big > players * chips / 2


def test_a_target_out_of_reach_gives_the_likely_length_and_a_remedy():
    made = blind_structure(9, 10_000, 1, minutes=30)
    assert made.likely_minutes > 60
    assert "Expect about" in made.advice[0]
    assert "-minute levels." in made.advice[0]


def test_chips_that_cannot_pay_the_first_blinds_are_named():
    with pytest.raises(InvalidInput, match="smallest chip, 500"):
        blind_structure(9, 1000, 3, denominations=[500, 1000])
