"""A tournament's settings, as a host types them."""

from collections.abc import Mapping
from typing import Any

from bot.parsing.lists import read_percentages
from bot.parsing.numbers import read_chips, read_money
from bot.parsing.text import read_title
from bot.refusal import Refusal
from bot.tournament.rules.tournament import MAX_PLAYERS, MAX_PURCHASES, MAX_SEATS, MAX_TABLES
from bot.words import money, quoted
from tourney_math.blinds import MAX_STACK
from tourney_math.payouts import payout_amounts

MAX_PRICE = 100_000_000_00

_OFF = ("off", "none", "no", "false", "auto")
# For these, 0 lifts the limit or leaves the choice to the bot.
_COUNTS = {"tables": MAX_TABLES, "places": MAX_PLAYERS}
_COUNTS |= dict.fromkeys(("max_rebuys", "max_addons", "max_reentries"), MAX_PURCHASES)


def read_rules(typed: Mapping[str, Any]) -> dict[str, Any]:
    return {key: _rule(key, value) for key, value in typed.items() if value is not None}


def read_price(text: str, what: str) -> int:
    cents = 0 if text.strip().lower() in (*_OFF, "free") else read_money(text, what)
    if cents > MAX_PRICE:
        raise Refusal(f"{quoted(text)} in {what} is too large. The limit is {money(MAX_PRICE)}.")
    return cents


def _rule(key: str, value: Any) -> Any:
    match key:
        case "name":
            return read_title(value)
        case "buy_in" | "fee" | "bounty":
            return read_price(value, key)
        case "rebuy" | "addon" if value.strip().lower() == "free":
            return 0
        case "rebuy" | "addon" | "round_to" | "min_cash":
            return read_price(value, key) or None
        case "chips" | "rebuy_chips" | "addon_chips":
            return _within(key, read_chips(value, key), 1, MAX_STACK, "10k")
        case "seats":
            return _within(key, value, 2, MAX_SEATS, "9")
        case "percentages":
            return None if value.strip().lower() in _OFF else _percentages(value)
        case _ if key in _COUNTS:
            return _within(key, value, 0, _COUNTS[key], "3") or None
    return value


def _within(key: str, value: int, least: int, most: int, example: str) -> int:
    if not least <= value <= most:
        raise Refusal(
            f"{key} must be from {least} to {most:,}, not {value:,}.", f"{key}: {example}"
        )
    return value


def _percentages(text: str) -> list[float]:
    shares = read_percentages(text)
    payout_amounts(MAX_PRICE, percentages=shares)  # refuses now what could not be paid later
    return shares
