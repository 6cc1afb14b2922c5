"""What a live cash game's buttons, menus and forms ask for."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from bot.cash.rules.game import Remedy
from bot.reports.press import Press, typed_in_form


@dataclass(frozen=True)
class OnGame(Press):
    game: Annotated[int, Field(ge=0, lt=2**63)]


@dataclass(frozen=True)
class BuyIn(OnGame):
    """Buy in for the usual amount. `had` counts their buy-ins, where the button is their own."""

    verb = "cash-in"
    had: int = 0


@dataclass(frozen=True)
class BuyInFor(OnGame):
    """Buy in for the usual amount, for a player who has had so many buy-ins."""

    verb = "cash-in-for"
    player: int
    had: int


@dataclass(frozen=True)
class Manage(OnGame):
    verb = "cash-manage"


@dataclass(frozen=True)
class End(OnGame):
    verb = "cash-end"


@dataclass(frozen=True)
class EndWith(OnGame):
    verb = "cash-end-with"
    cash_outs: str = typed_in_form()


@dataclass(frozen=True)
class Resolve(OnGame):
    verb = "cash-resolve"
    step: int
    remedy: Remedy


@dataclass(frozen=True)
class Correct(OnGame):
    """Choose whose figures to correct, or with a player, open their form."""

    verb = "cash-correct"
    player: int = 0


@dataclass(frozen=True)
class CorrectTo(OnGame):
    verb = "cash-correct-to"
    player: int
    seal: str
    buy_ins: str = typed_in_form()
    cash_outs: str = typed_in_form()


@dataclass(frozen=True)
class Undo(OnGame):
    verb = "cash-undo"
    step: int


@dataclass(frozen=True)
class Cancel(OnGame):
    verb = "cash-cancel"
    step: int
