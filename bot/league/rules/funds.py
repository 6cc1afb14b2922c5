"""The season pot and the jackpot as funds, and sharing out what is paid from one."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from bot.ledger.rules.book import Account, Accounts
from tourney_math.money import apportion

Fund = Literal["pot", "jackpot"]

# The funds as the ledger names them.
POT = "the season pot"
JACKPOT = "the jackpot"
NAMES: Mapping[Fund, str] = {"pot": POT, "jackpot": JACKPOT}

PAYOUT = "payout"  # the kind of book that a payment from a fund has


@dataclass(frozen=True)
class Payout:
    """Money that leaves a fund outside any night. With no `shares`, the next season gets it."""

    fund: Fund
    season: int | None
    date: dt.date
    cents: int
    shares: Mapping[int, int] = field(default_factory=dict)
    id: int = 0

    @property
    def accounts(self) -> Accounts:
        """Return the payout as the ledger sees it."""
        return Accounts(
            f"{self.fund.capitalize()} payout",
            self.date,
            over=True,
            players={player: Account(won=cents) for player, cents in self.shares.items()},
            from_funds={NAMES[self.fund]: self.cents},
        )


def shared_out(prizes: Sequence[int], ranked: Sequence[tuple[int, int]]) -> dict[int, int]:
    """Give prizes to (player, rank) pairs, best first. A tie shares those of its places."""
    shares: dict[int, int] = {}
    for _, level in groupby(ranked, key=lambda pair: pair[1]):
        tie = [player for player, _ in level]
        if not (cents := sum(prizes[len(shares) : len(shares) + len(tie)])):
            break
        shares.update(zip(tie, apportion(cents, [1] * len(tie)), strict=True))
    return {player: cents for player, cents in shares.items() if cents}
