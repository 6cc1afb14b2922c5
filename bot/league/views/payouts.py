"""A payout from a fund: the question, the news, and taking it back."""

from collections.abc import Mapping

from bot.league.rules.funds import NAMES, PAYOUT, Payout
from bot.league.rules.season import Season
from bot.league.views.presses import UndoPayout
from bot.ledger.views.presses import Settle
from bot.reports.report import Report, TextTable
from bot.words import money


def question(
    payout: Payout, names: Mapping[int, str], source: str, there: int, currency: str
) -> Report:
    return Report(
        lead=f"Pay {money(payout.cents, currency)} from {source}?",
        blocks=[
            _shares(payout, names, currency),
            f"That leaves {money(there - payout.cents, currency)}.",
        ],
    )


def paid(payout: Payout, names: Mapping[int, str], source: str, currency: str) -> Report:
    settle = Settle(PAYOUT, payout.id).button("Settle")
    return Report(
        lead=f"{money(payout.cents, currency)} is won from {source}.",
        blocks=[_shares(payout, names, currency)],
        controls=[[settle, UndoPayout(payout.id).button("Undo")]],
    )


def carried(payout: Payout, season: Season, later: Season | None, currency: str) -> Report:
    to = later.name if later else "the next season"
    return Report(
        lead=f"{money(payout.cents, currency)} is carried from {season.name} into the pot of {to}.",
        controls=[[UndoPayout(payout.id).button("Undo")]],
    )


def taken_back(payout: Payout, owed: int, currency: str) -> Report:
    """Say that a payout is undone. `owed` is what players had already been handed."""
    lead = f"{money(payout.cents, currency)} is back in {NAMES[payout.fund]}."
    if owed <= 0:
        return Report(lead=lead)
    return Report(
        lead=lead,
        blocks=[f"{money(owed, currency)} had been handed over, and is owed back."],
        controls=[[Settle(PAYOUT, payout.id).button("Settle")]],
    )


def _shares(payout: Payout, names: Mapping[int, str], currency: str) -> TextTable:
    return TextTable([], [[names[p], money(cents, currency)] for p, cents in payout.shares.items()])
