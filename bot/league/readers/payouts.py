"""Reading how much of a fund is paid, and in what prizes."""

from fractions import Fraction

from bot.parsing.lists import read_numbers
from bot.parsing.numbers import read_money, read_share
from bot.refusal import Refusal
from bot.words import money, number
from tourney_math.money import apportion

MOST_PRIZES = 50


def read_part(text: str, fund: int) -> int:
    """Read money, a percentage, a fraction, `half` or `all` as cents of a fund of so many."""
    if text.strip().casefold() == "all":
        return fund
    if text.strip().casefold() == "half":
        return fund // 2
    if "%" in text or "/" in text:
        return int(fund * Fraction(read_share(text, "amount")).limit_denominator(10**6))
    return read_money(text, "amount")


def read_prizes(text: str | None, cents: int, currency: str) -> list[int]:
    """Read percentages by place, or amounts that add up to `cents`. With none, first gets all."""
    if not text:
        return [cents]
    parts = read_numbers(text.replace("%", " "), "prizes")
    if len(parts) > MOST_PRIZES or not all(parts):
        raise Refusal(f"Give up to {MOST_PRIZES} prizes, each above zero.", "prizes: 50 30 20")
    total = round(100 * sum(parts))
    if total != 100 * 100 and (total != cents or "%" in text):
        raise Refusal(
            f"The prizes add up to {number(sum(parts))}, not to 100% or {money(cents, currency)}.",
            "prizes: 50 30 20",
        )
    return apportion(cents, parts)
