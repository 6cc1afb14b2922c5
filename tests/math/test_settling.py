from collections import Counter
from random import Random

import pytest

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
