"""A season's money outside its results, as rows that an export and an import carry."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

DUES_EACH = "dues for each player"
DUES_PAID, DUES_REFUNDED = "dues paid", "dues refunded"
WAIVED, CHARGED = "dues waived", "dues charged"
PRIZE = {"pot": "pot prize", "jackpot": "jackpot prize"}
COLLECTED = {"pot": "pot prize collected", "jackpot": "jackpot prize collected"}
JACKPOT_FED = "put in the jackpot"
CARRIED_IN, CARRIED_ON = "carried in", "carried on"
OWES, IS_OWED = "owes for nights", "is owed for nights"

WITHOUT_PLAYER = (DUES_EACH, JACKPOT_FED, CARRIED_IN, CARRIED_ON)
WITHOUT_AMOUNT = (WAIVED, CHARGED)
# These say how things stood at the export. The others say what happened on their date.
STATES = (DUES_EACH, *WITHOUT_AMOUNT, JACKPOT_FED, CARRIED_IN, OWES, IS_OWED)
KINDS = (*STATES, DUES_PAID, DUES_REFUNDED, *PRIZE.values(), *COLLECTED.values(), CARRIED_ON)


class LedgerRow(NamedTuple):
    """One of `KINDS`, with its player and its cents if it has them."""

    kind: str
    date: dt.date
    player: int | None = None
    cents: int = 0


def summed(rows: Iterable[LedgerRow]) -> list[LedgerRow]:
    """Add up the rows of one kind, date and player."""
    totals: Counter[tuple[str, dt.date, int | None]] = Counter()
    for row in rows:
        totals[row[:3]] += row.cents
    return [LedgerRow(*key, n) for key, n in totals.items() if n > 0 or key[0] in WITHOUT_AMOUNT]


def not_yet_here(
    offered: Sequence[LedgerRow], here: Sequence[LedgerRow], *, with_states: bool
) -> list[LedgerRow]:
    """Return what a sheet has beyond the season's own rows, so that none is counted twice."""
    stated = {(row.kind, row.player) for row in here}
    kept = {row[:3]: row.cents for row in summed(here)}
    return summed(
        row if row.kind in STATES else row._replace(cents=row.cents - kept.get(row[:3], 0))
        for row in summed(offered)
        if row.kind not in STATES or (with_states and (row.kind, row.player) not in stated)
    )
