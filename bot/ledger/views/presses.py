"""The ledger's buttons, menus and form. A game shows `ShowCashbox` and `Settle`."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from bot.ledger.rules.paying import Way
from bot.reports.press import Ids, Press, typed_in_form


@dataclass(frozen=True)
class OnGame(Press):
    """A press about one game's book, such as `("tournament", 3)`."""

    kind: str
    game: Annotated[int, Field(ge=0, lt=2**63)]


@dataclass(frozen=True)
class ShowCashbox(OnGame):
    verb = "box"


@dataclass(frozen=True)
class TickNames(OnGame):
    """Each choice is a player, the amount shown, and what had gone that way before."""

    verb = "box-tick"
    way: Way
    menu: int
    choices: Ids = ()


@dataclass(frozen=True)
class Everyone(OnGame):
    verb = "box-all"
    seal: str


@dataclass(frozen=True)
class AskAmounts(OnGame):
    verb = "box-form"


@dataclass(frozen=True)
class Amounts(OnGame):
    verb = "box-amounts"
    paid: str = typed_in_form()
    paid_out: str = typed_in_form()


@dataclass(frozen=True)
class ShowPayments(OnGame):
    verb = "payments"
    page: int = 0


@dataclass(frozen=True)
class UndoPayments(OnGame):
    """Take back the payments that one press or command recorded, and show that screen again."""

    verb = "unpay"
    screen: Literal["box", "settle"]
    first: int
    last: int


@dataclass(frozen=True)
class UndoUnpaid(OnGame):
    """Record again what `unpaid` took back. `paid` is each player, then their cents."""

    verb = "repay"
    seal: str
    paid: Ids


@dataclass(frozen=True)
class UndoChosen(OnGame):
    verb = "unpay-chosen"
    choices: Ids = ()


@dataclass(frozen=True)
class Settle(OnGame):
    verb = "settling"


@dataclass(frozen=True)
class Assume(OnGame):
    verb = "assume"
    paid: Literal["all", "none"]


@dataclass(frozen=True)
class TickLines(OnGame):
    verb = "tick-lines"
    menu: int
    choices: Ids = ()


@dataclass(frozen=True)
class AllSettled(OnGame):
    verb = "all-settled"
    seal: str


@dataclass(frozen=True)
class PostSettlement(OnGame):
    verb = "post-settlement"


@dataclass(frozen=True)
class SettleTogether(Press):
    """The choices are books."""

    verb = "together"
    choices: Ids = ()


@dataclass(frozen=True)
class Separate(OnGame):
    verb = "separate"
