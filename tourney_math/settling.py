"""Who pays whom, so that everyone ends up even. Amounts are integer cents."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from tourney_math.errors import InvalidInput

P = TypeVar("P", bound=Hashable)

MOST_EXACT = 16  # each party more doubles the work


@dataclass(frozen=True)
class Transfer(Generic[P]):
    """One payment."""

    payer: P
    payee: P
    cents: int


def settle_up(balances: Mapping[P, int]) -> list[Transfer[P]]:
    """Return transfers that clear the balances: what each party is owed, or below zero owes.

    They are the fewest possible for up to 16 parties, not counting pairs whose debt and claim
    are equal. There are always fewer transfers than parties.

    >>> [(t.payer, t.payee, t.cents) for t in settle_up({"Al": 50, "Bea": -20, "Cy": -30})]
    [('Cy', 'Al', 30), ('Bea', 'Al', 20)]
    """
    if sum(balances.values()):
        raise InvalidInput("What is owed and what is owing must come to the same.")
    left = {party: cents for party, cents in balances.items() if cents}
    transfers = []

    # A debt that equals a claim clears two parties at once, which no other way improves on.
    claims = defaultdict(list)
    for party, cents in left.items():
        if cents > 0:
            claims[cents].append(party)
    for payer, cents in list(left.items()):
        if claims[-cents]:
            payee = claims[-cents].pop(0)
            transfers.append(Transfer(payer, payee, -cents))
            del left[payer], left[payee]

    for group in _most_groups(left) if len(left) <= MOST_EXACT else [left]:
        transfers += _largest_first(group)
    return transfers


def _most_groups(balances: Mapping[P, int]) -> Iterator[dict[P, int]]:
    """Split the parties into the most groups that each add up to zero. Each saves a transfer."""
    # A subset is a number with one bit for each party in it.
    bits = {party: 1 << index for index, party in enumerate(balances)}
    sums, sizes = [0], np.zeros(1, np.int8)
    for cents in balances.values():
        sums += [total + cents for total in sums]
        sizes = np.concatenate([sizes, sizes + 1])
    even = np.array([total == 0 for total in sums])

    # The most groups within a subset: the best with one party fewer, and one more if it is even.
    most = np.zeros(len(sums), np.int8)
    for size in range(1, len(bits) + 1):
        subsets = np.flatnonzero(sizes == size)
        fewer = [most[subsets & ~bit] for bit in bits.values()]
        most[subsets] = np.max(fewer, axis=0) + even[subsets]

    subset, group = len(sums) - 1, set()
    while subset:
        inside = [party for party, bit in bits.items() if subset & bit]
        taken = inside[np.argmax([most[subset ^ bits[party]] for party in inside])]
        subset ^= bits[taken]
        group.add(taken)
        if even[subset]:
            yield {party: cents for party, cents in balances.items() if party in group}
            group = set()


def _largest_first(balances: Mapping[P, int]) -> Iterator[Transfer[P]]:
    """Pay the largest claims from the largest debts. Each transfer clears at least one party."""
    owed = {party: cents for party, cents in balances.items() if cents > 0}
    owing = {party: -cents for party, cents in balances.items() if cents < 0}
    payees = sorted(owed, key=owed.__getitem__)
    for payer in sorted(owing, key=lambda party: -owing[party]):
        while owing[payer]:
            payee = payees[-1]
            cents = min(owing[payer], owed[payee])
            yield Transfer(payer, payee, cents)
            owing[payer] -= cents
            owed[payee] -= cents
            if not owed[payee]:
                payees.pop()
