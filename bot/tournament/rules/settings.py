"""A tournament's settings, each declared once. Their options, reading and wording follow."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel

from bot.parsing.left_out import LeftOut
from bot.parsing.lists import read_percentages
from bot.tournament.rules.setting_kinds import (
    Amount,
    Chips,
    Count,
    OptionalAmount,
    OptionalCount,
    Percentages,
    Price,
    Setting,
    Title,
)
from tourney_math.payouts import Curve

MAX_PLAYERS = 500
MAX_SEATS = 12
MAX_TABLES = 250
MAX_PURCHASES = 99  # the most that a cap or a correction may name

Mover = Literal["big-blind", "last-seat", "random"]
Breaks = Literal["auto", "ask"]


def _cap(help: str) -> OptionalCount:
    return OptionalCount(help, MAX_PURCHASES, unset="no limit")


class Rules(BaseModel):
    """The settings that the host chooses for a tournament.

    They are stored as JSON, so a new setting needs a default.
    """

    name: Annotated[str, Title("A new name", carries_over=False)]
    buy_in: Annotated[int, Amount("What each player puts in the pool: 20")] = 0
    fee: Annotated[int, Amount("Paid on top of the buy-in, and kept out of the pool")] = 0
    bounty: Annotated[
        int, Amount("Paid on top of the buy-in, and won by knocking that player out")
    ] = 0
    chips: Annotated[int, Chips("The starting stack; 10k at first")] = 10_000
    rebuy: Annotated[int | None, Price("The price of a rebuy, or free, or off", unset="off")] = None
    rebuy_chips: Annotated[int | None, Chips("Chips for a rebuy; the starting stack at first")] = (
        None
    )
    max_rebuys: Annotated[int | None, _cap("The most rebuys for one player; 0 for no limit")] = None
    addon: Annotated[int | None, Price("The price of an add-on, or free, or off", unset="off")] = (
        None
    )
    addon_chips: Annotated[
        int | None, Chips("Chips for an add-on; the starting stack at first")
    ] = None
    max_addons: Annotated[
        int | None, _cap("The most add-ons for one player; 1 at first, 0 for no limit")
    ] = 1
    reentry: Annotated[bool, Setting("Whether a busted player may enter again")] = False
    max_reentries: Annotated[
        int | None, _cap("The most re-entries for one player; 0 for no limit")
    ] = None
    places: Annotated[
        int | None,
        OptionalCount(
            "Places paid; 0 to go by the number of players", MAX_PLAYERS, shapes_payouts=True
        ),
    ] = None
    curve: Annotated[
        Curve,
        Setting(
            "How steeply the prizes fall; large-field suits ten places or more", shapes_payouts=True
        ),
    ] = "standard"
    percentages: Annotated[
        list[float] | None,
        Percentages("Your own split in place of a curve: 50 30 20", shapes_payouts=True),
    ] = None
    round_to: Annotated[
        int | None,
        OptionalAmount("Round prizes to notes of this size, such as 5", shapes_payouts=True),
    ] = None
    min_cash: Annotated[
        int | None, OptionalAmount("The least that a paid place gets", shapes_payouts=True)
    ] = None
    seats: Annotated[
        int, Count("Seats a table, from 2 to 12; 9 at first", MAX_SEATS, 2, "9", reseats=True)
    ] = 9
    tables: Annotated[
        int | None,
        OptionalCount(
            "The most tables you have; 0 for no limit", MAX_TABLES, unset="no limit", reseats=True
        ),
    ] = None
    mover: Annotated[
        Mover, Setting("Who moves to balance the tables; big-blind at first", reseats=True)
    ] = "big-blind"
    breaks: Annotated[Breaks, Setting("Break a table as soon as it can be, or ask first")] = "auto"
    counts: Annotated[bool, Setting("Whether it counts for league points", carries_over=False)] = (
        True
    )
    added: Annotated[
        int,
        Amount(
            "Money added to the pool, such as a sponsor's; 0 for none",
            carries_over=False,
            extra=True,
        ),
    ] = 0
    rebuy_bounty: Annotated[
        bool, Setting("Whether a bounty is won, and bought again, at each rebuy", extra=True)
    ] = False


SETTINGS: dict[str, Setting] = {name: info.metadata[0] for name, info in Rules.model_fields.items()}


def read_rules(typed: Mapping[str, Any], left_out: LeftOut | None = None) -> dict[str, Any]:
    """Read the settings that were given, by name."""
    given = {name: text for name, text in typed.items() if text is not None}
    rules = {name: SETTINGS[name].read(name, text) for name, text in given.items()}
    if rules.get("percentages"):  # the one setting that is a list, and so may have words to spare
        read_percentages(given["percentages"], left_out=left_out)
    return rules


def shown(rules: Rules, name: str, currency: str) -> str:
    """Write one setting with its value, such as `rebuy off`."""
    setting, value = SETTINGS[name], getattr(rules, name)
    text = setting.unset if value is None else setting.show(value, currency)
    return f"{name} {text}"


def carried_over(rules: Rules) -> dict[str, Any]:
    """Return the settings that the next tournament in the channel starts from."""
    return {name: value for name, value in rules if SETTINGS[name].carries_over}
