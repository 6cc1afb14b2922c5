"""A count of knockouts as people write it: `2`, `1.5`, `0.33`, `1/3` or `1½`."""

import re
import unicodedata
from fractions import Fraction

from bot.league.rules.knockouts import DECIMALS
from bot.parsing.numbers import amount_in, plain

MOST_SHARING = 10

_FRACTION = re.compile(r"(?:([0-9]{1,4}) +)?([0-9]{1,2})[/⁄]([1-9][0-9]?)")


def knockouts_in(text: str) -> float | None:
    """Return the count that the whole text spells, or None."""
    spaced = unicodedata.normalize("NFKC", re.sub("([¼-¾⅐-⅞])", r" \1", text)).strip()
    if found := _FRACTION.fullmatch(spaced):
        return _stored(int(found[1] or 0) + Fraction(int(found[2]), int(found[3])))
    amount = amount_in(plain(text), small=True)
    if amount is None or amount.value < 0 or amount.unit in ("%", "bb"):
        return None
    value = Fraction(amount.value)
    if amount.unit and value.denominator > 1:
        return None
    # A sheet shows a third as 0.33 or 0.333, and three of those must still make one.
    share = value.limit_denominator(MOST_SHARING)
    decimals = -int(amount.value.normalize().as_tuple().exponent)
    if decimals >= 2 and abs(share - value) <= Fraction(1, 2 * 10**decimals):
        return _stored(share)
    return _stored(value)


def _stored(count: Fraction) -> float:
    return int(count) if count.denominator == 1 else round(float(count), DECIMALS)
