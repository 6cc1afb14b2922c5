"""A tournament's settings, each declared once. Their options, reading and wording follow."""

from collections.abc import Mapping
from types import NoneType
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel

from bot.parsing.left_out import LeftOut
from bot.parsing.splits import Splits, read_splits
from bot.tournament.rules.setting_kinds import (
    Amount,
    Chips,
    Group,
    OptionalAmount,
    OptionalCount,
    Percentages,
    Price,
    Seats,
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


def _cap(group: Group, label: str, help: str) -> OptionalCount:
    return OptionalCount(group, label, help, MAX_PURCHASES, unset="no limit")


class Rules(BaseModel):
    """The settings that the host chooses for a tournament.

    They are stored as JSON, so a new setting needs a default.
    """

    name: Annotated[str, Title("name", "Name", "A new name", carries_over=False)]
    buy_in: Annotated[int, Amount("money", "Buy-in", "What each player puts in the pool: 20")] = 0
    fee: Annotated[
        int, Amount("money", "Fee", "Paid on top of the buy-in, and kept out of the pool")
    ] = 0
    bounty: Annotated[
        int,
        Amount("money", "Bounty", "Paid on top of the buy-in, and won by knocking that player out"),
    ] = 0
    chips: Annotated[int, Chips("money", "Starting chips", "The starting stack; 10k at first")] = (
        10_000
    )
    rebuy: Annotated[
        int | None,
        Price("rebuys", "Rebuy price", "The price of a rebuy, or free, or off", unset="off"),
    ] = None
    rebuy_chips: Annotated[
        int | None,
        Chips("rebuys", "Chips for a rebuy", "Chips for a rebuy; the starting stack at first"),
    ] = None
    max_rebuys: Annotated[
        int | None,
        _cap("rebuys", "Most rebuys each", "The most rebuys for one player; 0 for no limit"),
    ] = None
    addon: Annotated[
        int | None,
        Price("add-ons", "Add-on price", "The price of an add-on, or free, or off", unset="off"),
    ] = None
    addon_chips: Annotated[
        int | None,
        Chips("add-ons", "Chips for an add-on", "Chips for an add-on; the starting stack at first"),
    ] = None
    max_addons: Annotated[
        int | None,
        _cap(
            "add-ons",
            "Most add-ons each",
            "The most add-ons for one player; 1 at first, 0 for no limit",
        ),
    ] = 1
    reentry: Annotated[
        bool, Setting("add-ons", "Re-entry", "Whether a busted player may enter again")
    ] = False
    max_reentries: Annotated[
        int | None,
        _cap(
            "add-ons", "Most re-entries each", "The most re-entries for one player; 0 for no limit"
        ),
    ] = None
    places: Annotated[
        int | None,
        OptionalCount(
            "payouts",
            "Places paid",
            "Places paid; 0 to go by the number of players",
            MAX_PLAYERS,
            shapes_payouts=True,
        ),
    ] = None
    curve: Annotated[
        Curve,
        Setting(
            "payouts",
            "How the prizes fall",
            "How steeply the prizes fall; large-field suits ten places or more",
            shapes_payouts=True,
        ),
    ] = "standard"
    percentages: Annotated[
        Splits | None,
        Percentages(
            "payouts",
            "Your own split",
            "Your own split: 50 30 20. Or by entries: 60 40; 11+: 50 30 20",
            shapes_payouts=True,
        ),
    ] = None
    round_to: Annotated[
        int | None,
        OptionalAmount(
            "payouts",
            "Round prizes to",
            "Round prizes to notes of this size, such as 5",
            shapes_payouts=True,
        ),
    ] = None
    min_cash: Annotated[
        int | None,
        OptionalAmount(
            "payouts", "Smallest prize", "The least that a paid place gets", shapes_payouts=True
        ),
    ] = None
    seats: Annotated[
        int,
        Seats(
            "tables",
            "Seats a table",
            "Seats a table, 2 to 12, or 0 if online; 9 at first",
            MAX_SEATS,
            2,
            "9",
            reseats=True,
        ),
    ] = 9
    tables: Annotated[
        int | None,
        OptionalCount(
            "tables",
            "Most tables",
            "The most tables you have; 0 for no limit",
            MAX_TABLES,
            unset="no limit",
            reseats=True,
        ),
    ] = None
    mover: Annotated[
        Mover,
        Setting(
            "tables",
            "Who moves to balance",
            "Who moves to balance the tables; big-blind at first",
            reseats=True,
        ),
    ] = "big-blind"
    breaks: Annotated[
        Breaks,
        Setting("tables", "Breaking a table", "Break a table as soon as it can be, or ask first"),
    ] = "auto"
    counts: Annotated[
        bool,
        Setting(
            "name",
            "Counts for league points",
            "Whether it counts for league points",
            carries_over=False,
        ),
    ] = True
    added: Annotated[
        int,
        Amount(
            "money",
            "Added to the pool",
            "Money added to the pool, such as a sponsor's; 0 for none",
            carries_over=False,
            extra=True,
        ),
    ] = 0
    rebuy_bounty: Annotated[
        bool,
        Setting(
            "rebuys",
            "A new bounty at each rebuy",
            "Whether a bounty is won, and bought again, at each rebuy",
            extra=True,
        ),
    ] = False
    optional_bounty: Annotated[
        bool,
        Setting(
            "extras",
            "The bounty is optional",
            "Whether players choose to buy the bounty; only buyers can win one",
            extra=True,
        ),
    ] = False
    one_bounty: Annotated[
        bool,
        Setting(
            "extras",
            "One bounty, on the first stack",
            "Whether the bounty is lost with the first stack, and never bought again",
            extra=True,
        ),
    ] = False
    jackpot: Annotated[
        int,
        Amount("extras", "Jackpot", "Paid on top of each entry, into the jackpot", extra=True),
    ] = 0
    from_pot: Annotated[
        int,
        Amount(
            "extras",
            "From the season pot",
            "Money from the season pot for tonight's pool; 0 for none",
            carries_over=False,
            extra=True,
        ),
    ] = 0


SETTINGS: dict[str, Setting] = {name: info.metadata[0] for name, info in Rules.model_fields.items()}

# The settings of each form. Discord's forms hold five.
GROUPS: dict[str, list[str]] = {
    group: [name for name, setting in SETTINGS.items() if setting.group == group]
    for group in get_args(Group)
}


def read_rules(typed: Mapping[str, Any], left_out: LeftOut | None = None) -> dict[str, Any]:
    """Read the settings that were given, by name. An empty one is cleared."""
    given = {name: text for name, text in typed.items() if text is not None}
    rules = {
        name: _cleared(name) if text == "" else SETTINGS[name].read(name, text)
        for name, text in given.items()
    }
    if rules.get("percentages"):  # the one setting that is a list, and so may have words to spare
        read_splits(given["percentages"], left_out)
    return rules


def _cleared(name: str) -> Any:
    field = Rules.model_fields[name]
    if field.is_required():
        return SETTINGS[name].read(name, "")
    return None if NoneType in get_args(field.annotation) else field.default


def as_typed(rules: Rules) -> dict[str, Any]:
    """Return each setting as a host would type it, or None where it is not set."""
    return {name: None if value is None else SETTINGS[name].typed(value) for name, value in rules}


def shown(rules: Rules, name: str, currency: str) -> str:
    """Write one setting with its value, such as `rebuy off`."""
    setting, value = SETTINGS[name], getattr(rules, name)
    text = setting.unset if value is None else setting.show(value, currency)
    return f"{name} {text}"


def carried_over(rules: Rules) -> dict[str, Any]:
    """Return the settings that the next tournament in the channel starts from."""
    return {name: value for name, value in rules if SETTINGS[name].carries_over}
