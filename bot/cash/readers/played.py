"""Games as they were read, before anybody is known to be a player here."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.parsing.numbers import LARGEST, amount_in, not_a_number, plain
from bot.refusal import Refusal
from bot.words import quoted


class Person(NamedTuple):
    """A name, and the code by which a ledger's player is remembered."""

    name: str
    code: str = ""


class Sitting(NamedTuple):
    """What one person bought in for and cashed out, in cents."""

    person: Person
    buy_in: int
    cash_out: int

    @classmethod
    def of_net(cls, person: Person, net: int, buy_in: int = 0) -> "Sitting":
        buy_in = max(buy_in, -net)
        return cls(person, buy_in, buy_in + net)


@dataclass(frozen=True)
class Played:
    """One game. `source` is the same for every copy of a ledger, however far the game had got."""

    date: dt.date
    name: str
    sittings: Sequence[Sitting] = field(default_factory=list)
    source: str = ""


@dataclass(frozen=True)
class Reading:
    """All that one input holds. It is `typed`, or the bot's own `export`, or someone's file."""

    games: Sequence[Played]
    typed: bool = False
    export: bool = False


def signed_cents(text: str, what: str, *, in_cents: bool = False) -> int:
    """Read a win or a loss. Brackets are a spreadsheet's minus."""
    bracketed = text.startswith("(") and text.endswith(")")
    amount = amount_in(plain(text[1:-1] if bracketed else text))
    if amount is None or amount.unit in ("%", "bb"):
        raise not_a_number(text, what)
    if abs(amount.value) > LARGEST:
        raise Refusal(f"{quoted(text)} in {what} is too large. The limit is {LARGEST:,}.")
    cents = amount.value * (1 if in_cents else 100)
    if round(cents, 4) != round(cents):  # a spreadsheet's sums end in 0000001
        raise Refusal(f"{quoted(text)} in {what} has a fraction of a cent.", "12.50")
    return -abs(round(cents)) if bracketed else round(cents)
