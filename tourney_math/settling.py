"""Who pays whom, so that everyone ends up even. Amounts are integer cents."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from tourney_math.errors import InvalidInput

P = TypeVar("P", bound=Hashable)


@dataclass(frozen=True)
class Transfer(Generic[P]):
    """One payment."""

    payer: P
    payee: P
    cents: int


def settle_up(balances: Mapping[P, int]) -> list[Transfer[P]]:
    """Return transfers that clear the balances: what each party is owed, or below zero owes.

    Each transfer clears at least one party, so there are fewer transfers than parties.

    >>> [(t.payer, t.payee, t.cents) for t in settle_up({"Al": 50, "Bea": -20, "Cy": -30})]
    [('Cy', 'Al', 30), ('Bea', 'Al', 20)]
    """
    if sum(balances.values()):
        raise InvalidInput("What is owed and what is owing must come to the same.")
    owed = {party: cents for party, cents in balances.items() if cents > 0}
    owing = {party: -cents for party, cents in balances.items() if cents < 0}
    transfers = []

    # A debt that equals a claim clears two parties at once.
    claims = defaultdict(list)
    for party, cents in owed.items():
        claims[cents].append(party)
    for payer, cents in list(owing.items()):
        if claims[cents]:
            payee = claims[cents].pop(0)
            transfers.append(Transfer(payer, payee, cents))
            del owing[payer], owed[payee]

    payees = sorted(owed, key=owed.__getitem__)
    for payer in sorted(owing, key=lambda party: -owing[party]):
        while owing[payer]:
            payee = payees[-1]
            cents = min(owing[payer], owed[payee])
            transfers.append(Transfer(payer, payee, cents))
            owing[payer] -= cents
            owed[payee] -= cents
            if not owed[payee]:
                payees.pop()
    return transfers
