from collections import Counter
from random import Random

import pytest

from tests.cases import NEXT
from tourney_math import InvalidInput, settle_up


def test_transfers_clear_every_balance_and_are_fewer_than_the_parties():
    rng = Random(1)
    for _ in range(500):
        cents = [
            rng.choice([0, 2000, -2000, rng.randint(-9999, 9999)])
            for _ in range(rng.randint(1, 12))
        ]
        balances = dict(enumerate([*cents, -sum(cents)]))
        transfers, moved = settle_up(balances), Counter()
        for transfer in transfers:
            assert transfer.cents > 0
            moved[transfer.payer] -= transfer.cents
            moved[transfer.payee] += transfer.cents
        assert moved == Counter(balances)
        assert len(transfers) < max(1, sum(map(bool, balances.values())))


def test_a_debt_that_equals_a_claim_is_paid_directly():
    assert len(settle_up({"Al": 50, "Bea": 30, "Cy": -30, "Di": -35, "Eli": -15})) == 3


def test_balances_that_do_not_add_up_are_refused():
    with pytest.raises(InvalidInput):
        settle_up({"Al": 50, "Bea": -49})


def count_transfers(cents):
    balances = dict(enumerate(cents))
    transfers = settle_up(balances)
    for transfer in transfers:
        balances[transfer.payer] += transfer.cents
        balances[transfer.payee] -= transfer.cents
    assert not any(balances.values())
    return len(transfers)


def fewest_by_trying(cents):
    """Pass the first balance to each party on the other side in turn."""
    if not any(cents):
        return 0
    first, *rest = filter(None, cents)
    return 1 + min(
        fewest_by_trying([*rest[:i], other + first, *rest[i + 1 :]])
        for i, other in enumerate(rest)
        if other * first < 0
    )


@pytest.mark.parametrize("case", NEXT["settling"])
def test_the_reference_tables_take_the_fewest_transfers(case):
    assert count_transfers(case["balances"]) == case["transfers"]


def test_no_way_of_paying_takes_fewer_transfers():
    rng = Random(2)
    for _ in range(200):
        cents = [500 * rng.randint(-12, 12) for _ in range(rng.randint(1, 8))]
        cents.append(-sum(cents))
        assert count_transfers(cents) == fewest_by_trying(cents), cents


def test_sixteen_parties_are_exact_beside_any_number_of_equal_pairs():
    # Each scale is too large for those below it to matter, so each needs 3 transfers or more.
    cents = [each * 10**scale for scale in (0, 7, 14, 21) for each in (9, -2, -3, -4)]
    cents += [50, -50] * 10
    Random(3).shuffle(cents)
    assert count_transfers(cents) == 4 * 3 + 10


def test_a_large_field_is_cleared_too():
    cents = [*range(1, 500), -sum(range(1, 500))]
    assert count_transfers(cents) == 499
