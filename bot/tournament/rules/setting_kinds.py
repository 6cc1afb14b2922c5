"""The kinds of tournament setting: how each is read as a host types it, and shown again."""

from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from bot.parsing.numbers import read_chips, read_money
from bot.parsing.splits import Splits, read_splits, written
from bot.parsing.text import read_title
from bot.refusal import Refusal
from bot.words import money, number, quoted
from tourney_math.blinds import MAX_STACK
from tourney_math.payouts import payout_amounts

MAX_PRICE = 100_000_000_00

Group = Literal["money", "rebuys", "add-ons", "payouts", "tables", "name", "extras"]

_OFF = ("off", "none", "no", "false", "auto")


@dataclass(frozen=True)
class Setting:
    """A setting that Discord itself can offer as it is stored: a choice, or yes and no."""

    # The form that it is in, and what it is called there.
    group: Group
    label: str
    help: str
    # How None is shown.
    unset: str = field(default="automatic", kw_only=True)
    # Whether the channel's next tournament starts with the same value.
    carries_over: bool = field(default=True, kw_only=True)
    # Whether a change can move players.
    reseats: bool = field(default=False, kw_only=True)
    # Whether it decides how the pool is divided, which a deal fixes.
    shapes_payouts: bool = field(default=False, kw_only=True)

    # Whether /tourney extras offers it, since /tourney create has room for no more.
    extra: bool = field(default=False, kw_only=True)

    # The type of its slash option, where that is not the stored value's own.
    typed_as: ClassVar[type | None] = None

    def read(self, name: str, typed: Any) -> Any:
        """Turn what was typed into the value to store, or refuse it."""
        return typed

    def typed(self, value: Any) -> Any:
        """Turn a value that is not None into what `read` would take for it."""
        return value

    def show(self, value: Any, currency: str) -> str:
        """Write a value that is not None."""
        if isinstance(value, bool):
            return "on" if value else "off"
        return str(value)


class Title(Setting):
    """A name for the night."""

    typed_as = str

    def read(self, name: str, typed: str) -> str:
        return read_title(typed)


class Amount(Setting):
    """Money, in cents. Free and off are both 0."""

    typed_as = str

    def read(self, name: str, typed: str) -> int | None:
        if typed.strip().lower() in (*_OFF, "free"):
            return 0
        cents = read_money(typed, name)
        if cents > MAX_PRICE:
            limit = money(MAX_PRICE)
            raise Refusal(f"{quoted(typed)} in {name} is too large. The limit is {limit}.")
        return cents

    def typed(self, value: int) -> str:
        whole, cents = divmod(value, 100)
        return f"{whole}.{cents:02}" if cents else str(whole)

    def show(self, value: int, currency: str) -> str:
        return money(value, currency)


class OptionalAmount(Amount):
    """Money, or None for 0 and off."""

    def read(self, name: str, typed: str) -> int | None:
        return super().read(name, typed) or None


class Price(OptionalAmount):
    """The price of something that need not be on offer: None is off, and 0 is free."""

    def read(self, name: str, typed: str) -> int | None:
        if typed.strip().lower() == "free":
            return 0
        return super().read(name, typed)

    def typed(self, value: int) -> str:
        return super().typed(value) if value else "free"


class Chips(Setting):
    """A stack of chips."""

    typed_as = str

    def read(self, name: str, typed: str) -> int:
        return _within(name, read_chips(typed, name), 1, MAX_STACK, "10k")

    def typed(self, value: int) -> str:
        return str(value)


@dataclass(frozen=True)
class Count(Setting):
    """A whole number."""

    most: int
    least: int = 0
    example: str = "3"

    typed_as = int

    def read(self, name: str, typed: int) -> int | None:
        return _within(name, typed, self.least, self.most, self.example)


class Seats(Count):
    """The seats at a table, or 0 for a night that is played online."""

    def read(self, name: str, typed: int) -> int | None:
        return typed and super().read(name, typed)

    def show(self, value: int, currency: str) -> str:
        return str(value or "0 (online)")


class OptionalCount(Count):
    """A whole number, or None for 0: no limit, or the bot's choice."""

    def read(self, name: str, typed: int) -> int | None:
        return super().read(name, typed) or None


class Percentages(Setting):
    """Each paid place's part of the pool, perhaps by the number of entries."""

    typed_as = str

    def read(self, name: str, typed: str) -> Splits | None:
        if typed.strip().lower() in _OFF:
            return None
        splits = read_splits(typed)
        if isinstance(splits, list):  # refuse now what could not be paid later
            payout_amounts(MAX_PRICE, percentages=splits)
        return splits

    def typed(self, value: Splits) -> str:
        return written(value, lambda split: " ".join(f"{share:.10g}" for share in split))

    def show(self, value: Splits, currency: str) -> str:
        return written(value, lambda split: "/".join(map(number, split)))


def _within(name: str, value: int, least: int, most: int, example: str) -> int:
    if not least <= value <= most:
        raise Refusal(
            f"{name} must be from {least} to {most:,}, not {value:,}.", f"{name}: {example}"
        )
    return value
