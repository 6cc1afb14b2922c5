from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tourney_math import InvalidInput, apportion, default_places, payout_amounts, split_prizes

units = st.sampled_from([1, 100, 500, 2000])


@given(st.integers(0, 10**9), st.lists(st.integers(1, 10**6), min_size=1, max_size=12))
def test_each_share_is_within_a_cent_of_exact(total, weights):
    shares = apportion(total, weights)
    assert sum(shares) == total
    for share, weight in zip(shares, weights, strict=True):
        assert abs(share - Fraction(total * weight, sum(weights))) < 1


@given(
    st.integers(1, 10**8),
    st.integers(1, 40),
    st.sampled_from(["standard", "top-heavy", "flat"]),
    units,
)
def test_payouts_add_up_and_never_rise(pool, places, curve, unit):
    assume(pool >= places * unit)
    amounts = payout_amounts(pool, places, curve=curve, unit=unit)
    assert sum(amounts) == pool
    assert amounts == sorted(amounts, reverse=True)
    assert amounts[-1] >= unit
    assert all(amount % unit == 0 for amount in amounts[1:])


@given(
    st.lists(st.integers(1, 10**6), min_size=2, max_size=9),
    st.lists(st.integers(1, 10**6), min_size=1, max_size=9),
    units,
    st.floats(0, 1),
)
def test_a_deal_adds_up_and_stays_between_the_sure_prize_and_first(stacks, prizes, unit, part):
    prizes = [*sorted(prizes, reverse=True), *[0] * 9][: len(stacks)]
    kept = int(part * (prizes[0] - prizes[1]))
    deal = split_prizes(stacks, prizes, play_for=kept, unit=unit)
    for split in (deal.icm, deal.chip_chop, deal.even):
        assert sum(split) + kept == sum(prizes)
        assert min(split) >= prizes[-1]
    assert max(deal.icm) <= prizes[0] - kept
    ranked = [amount for _, amount in sorted(zip(stacks, deal.icm, strict=True))]
    assert ranked == sorted(ranked)


def test_notes_cannot_take_a_player_below_the_prize_they_are_sure_of():
    assert split_prizes([99_000, 1000], [482_00, 314_00], unit=20_00).icm[1] >= 314_00


def test_default_places():
    fields = (2, 4, 5, 7, 8, 13, 14, 19, 20, 29, 30, 40, 41, 100, 101)
    assert [default_places(n) for n in fields] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 15, 16]


def test_percentages_must_total_100():
    with pytest.raises(InvalidInput, match="add up to 90"):
        payout_amounts(100_00, percentages=[50, 30, 10])


@pytest.mark.parametrize("curve", ["standard", "large-field"])
def test_an_empty_pool_is_refused_even_with_no_minimum(curve):
    with pytest.raises(InvalidInput, match="pool must be above zero"):
        payout_amounts(0, 3, curve=curve, min_cash=0)
