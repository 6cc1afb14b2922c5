"""A game's accounts, the payments beside them, and the balances that follow."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from tourney_math.settling import Transfer

BOX = 0  # the cash box as a party; no player has this id
SEVERAL = "several"  # the kind of book under which games are settled together
DUES = "dues"  # the kind of book that has only costs, and is no night

# An assumed payment is a cost that was taken as paid when people began to settle on that footing.
Purpose = Literal["in", "out", "settling", "assumed"]


class Account(NamedTuple):
    """What a game costs a player and what they won in it, in cents."""

    cost: int = 0
    won: int = 0


@dataclass(frozen=True)
class Accounts:
    """All that a game tells the ledger. A cancelled game is over, and costs nobody anything.

    Once it is over, costs + `added` + `from_funds` = winnings + `fees` + `to_funds`.
    A fund is named as in a sentence: "the season pot".
    """

    name: str
    date: dt.date
    over: bool
    players: Mapping[int, Account]
    fees: int = 0
    added: int = 0
    to_funds: Mapping[str, int] = field(default_factory=dict)
    from_funds: Mapping[str, int] = field(default_factory=dict)
    begun: bool = True  # until then, `to_funds` is in no fund's balance


@dataclass(frozen=True)
class Payment:
    """Money that was handed over. `line` is the settlement's line that it ticks off."""

    id: int
    payer: int
    payee: int
    cents: int
    purpose: Purpose
    recorder: int | None
    at: dt.datetime
    line: int | None = None


@dataclass(frozen=True)
class Line:
    """One payment that a settlement asks for."""

    id: int
    payer: int
    payee: int
    cents: int


@dataclass(frozen=True)
class Book:
    """One game's page, or the sum of several that are settled together."""

    id: int
    kind: str
    game: int
    accounts: Accounts
    payments: Sequence[Payment] = ()
    lines: Sequence[Line] = ()
    on_credit: bool = False
    editions: int = 0
    posted: bool = False
    games: Sequence[str] = ()  # the names of those that are settled together

    @cached_property
    def parties(self) -> set[int]:
        """Return the players with an account or a payment, who may since have left the game."""
        paying = {party for each in self.payments for party in (each.payer, each.payee)}
        return (paying | self.accounts.players.keys()) - {BOX}

    @cached_property
    def paid(self) -> Counter[int]:
        return _totals((each.payer, each.cents) for each in self.payments)

    @cached_property
    def received(self) -> Counter[int]:
        return _totals((each.payee, each.cents) for each in self.payments)

    @cached_property
    def ticked(self) -> set[int]:
        """Return the ids of the lines that have been paid."""
        return {each.line for each in self.payments if each.line}

    @property
    def open_lines(self) -> list[Line]:
        return [line for line in self.lines if line.id not in self.ticked]

    @cached_property
    def kept(self) -> bool:
        """Say whether anyone is keeping track of who has paid in."""
        return self.on_credit or any(each.purpose != "out" for each in self.payments)

    @property
    def assumed(self) -> list[Transfer[int]]:
        """Return what is taken as paid in: with no box kept, every cost."""
        costs = {} if self.kept else self.accounts.players
        return [Transfer(player, BOX, each.cost) for player, each in costs.items() if each.cost > 0]

    @property
    def only_assumed(self) -> bool:
        """Say whether all that is known of paying in is assumed, and nobody has acted on it."""
        acted = any(each.purpose in ("in", "settling") for each in self.payments)
        costs = any(each.cost for each in self.accounts.players.values())
        return costs and not self.on_credit and not acted and self.kind != SEVERAL

    @property
    def in_the_box(self) -> int:
        """Return what the box holds of this game's money, by the payments recorded."""
        put_up = self.accounts.added + sum(self.accounts.from_funds.values())
        return put_up + self.received[BOX] - self.paid[BOX]

    def account(self, player: int) -> Account:
        return self.accounts.players.get(player, Account())

    @cached_property
    def balances(self) -> dict[int, int]:
        """Return what each party is owed, or below zero owes. They add up to zero."""
        assumed = _totals((each.payer, each.cents) for each in self.assumed)
        owed = {player: self._net(player) + assumed[player] for player in sorted(self.parties)}
        return owed | {BOX: -sum(owed.values())}

    @property
    def lines_hold(self) -> bool:
        """Say whether paying the open lines would leave everyone even."""
        left = Counter(self.balances)
        for line in self.open_lines:
            if line.payer == line.payee:  # two records that have been merged
                return False
            left[line.payer] += line.cents
            left[line.payee] -= line.cents
        return not any(left.values())

    def to_pay_in(self, player: int) -> int:
        """Return what the player has yet to put in the box."""
        return max(0, -self._net(player) if self._is_netted(player) else self._short(player))

    def to_pay_out(self, player: int) -> int:
        """Return the winnings and refunds that the player has yet to get."""
        return self._net(player) + self.to_pay_in(player)

    def collected(self, player: int) -> int:
        """Return what the player has handed over, less any refund."""
        return max(0, self.account(player).cost - self._short(player))

    def _net(self, player: int) -> int:
        cost, won = self.account(player)
        return won - cost + self.paid[player] - self.received[player]

    def _short(self, player: int) -> int:
        """Return their cost less what they paid. What they got beyond winnings is a refund."""
        cost, won = self.account(player)
        return cost - self.paid[player] + max(0, self.received[player] - won)

    def _is_netted(self, player: int) -> bool:
        """Say whether their winnings have been set against their cost, as settling does."""
        even = self.accounts.over and self.received[player] > 0 and not self._net(player)
        return (even and self.kept) or bool(self.ticked)


def together(name: str, pages: Sequence[Accounts]) -> Accounts:
    """Add up the accounts of several games."""
    each = [item for page in pages for item in page.players.items()]
    costs = _totals((player, account.cost) for player, account in each)
    won = _totals((player, account.won) for player, account in each)
    return Accounts(
        name,
        max(page.date for page in pages),
        all(page.over for page in pages),
        {player: Account(cost, won[player]) for player, cost in costs.items()},
        sum(page.fees for page in pages),
        sum(page.added for page in pages),
        sum((Counter(page.to_funds) for page in pages), Counter[str]()),
        sum((Counter(page.from_funds) for page in pages), Counter[str]()),
    )


def _totals(amounts: Iterable[tuple[int, int]]) -> Counter[int]:
    totals: Counter[int] = Counter()
    for party, cents in amounts:
        totals[party] += cents
    return totals
