"""One number as people write it: `12,500`, `12.5k`, `1.250,50 €`, `35%`, `22bb`.

amount  = [minus] [currency] numeral [scale] [currency | % | bb | chips]
numeral = digits, in groups of three or not, then perhaps a decimal part
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from bot.refusal import Refusal
from bot.words import quoted

LARGEST = 10**12
SMALLEST = Decimal("1e-9")
NO_BREAK = "\u00a0"

_SCALES = {
    **dict.fromkeys(("k", "thousand", "grand"), 10**3),
    **dict.fromkeys(("m", "mm", "mil", "mill", "mio", "mln", "million", "millions"), 10**6),
    **dict.fromkeys(("bn", "billion"), 10**9),
}
_SIGN = r"(?:US|AU|CA|NZ|HK|[ACRT])?[$€£¥₹₽₩₪₺₱฿₴₫]"
_CODE = (
    "usd|eur|gbp|chf|cad|aud|nzd|sek|nok|dkk|pln|czk|huf|brl|mxn|inr|jpy|cny|zar|sgd|hkd"
    r"|kr\.?|zł|kč|(?-i:Rs\.?|Fr\.)"
)
CURRENCY = rf"(?:{_SIGN}|{_CODE})"
SCALE = "|".join(sorted(_SCALES, key=len, reverse=True))
DIGITS = rf"(?:[0-9]|\.(?=[0-9]))(?:[0-9]|[.,'’{NO_BREAK}](?=[0-9]))*+"
UNIT = (
    rf"(?:%|percent|pct|bbs?|big[ ]blinds?|bigs|(?:in[ ])?chips?"
    rf"|{CURRENCY}|euros?|dollars?|bucks|pounds?)"
)

_AMOUNT = re.compile(
    rf"(?P<minus>[-−–])?\+?(?:(?P<before>{CURRENCY}) ?|t)?(?P<late_minus>[-−])?"
    r"(?P<numeral>[0-9.,][0-9.,' ]*?)(?P<power>e[-+]?[0-9]{1,3})?(?:[.,][-–])?"
    rf" ?(?P<scale>{SCALE})?\.? ?(?P<unit>{UNIT})?",
    re.IGNORECASE,
)
_GROUPED = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?P<mark>[,.' ])[0-9]{3}(?:(?P=mark)[0-9]{3})*"
    r"|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}(?![0-9,]))"  # lakhs: 1,25,000
    r"(?:(?!(?P=mark))[.,](?P<part>[0-9]+))?"
)
_UNGROUPED = re.compile(r"(?:0|[1-9][0-9]*)?(?:(?P<point>[.,])[0-9]+)?")
_LOOKALIKES = str.maketrans(
    {
        **dict.fromkeys("\u2007\u2009\u202f", NO_BREAK),
        **dict.fromkeys("\u2002\u2003\u2004\u2005\u2006\u2008\u200a\u3000", " "),
        **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
        **dict.fromkeys("\0\u00ad\u200b\u200e\u200f\u202a\u202c\u2060\u2066\u2068\u2069\ufeff"),
        **dict(zip("，、；：％（）．／＄￥＝", ",,;:%()./$¥=", strict=True)),
    }
)


@dataclass(frozen=True)
class Amount:
    """One number as it was typed, with its value and what its spelling implies."""

    text: str
    value: Decimal
    unit: str = ""  # "%", "bb", "money", or none
    point: str = ""  # the decimal mark that this spelling implies, if any
    two_way: bool = False  # 1.234 was read as thousands, but has the look of a decimal too


def plain(text: str) -> str:
    """Remove invisible marks, and leave one kind of digit, line end and no-break space."""
    text = text.replace("\r\n", "\n").translate(_LOOKALIKES)
    text = re.sub(r"(?![0-9])\d", lambda digit: str(unicodedata.decimal(digit[0])), text)
    # A no-break space means something only where it can hold thousands together.
    return re.sub(rf"(?<![0-9]){NO_BREAK}|{NO_BREAK}(?![0-9]{{3}}(?![0-9]))", " ", text)


def amount_in(text: str, *, small: bool = False) -> Amount | None:
    """Return the amount that the whole text spells, or None.

    A `small` one has no thousands: 33.333 is 33⅓.
    """
    spelling = " ".join(text.split()).replace("’", "'").strip('`*"~')
    match = _AMOUNT.fullmatch(spelling) if len(spelling) <= 60 else None
    if not match:
        return None
    numeral, scale = match["numeral"], _SCALES.get((match["scale"] or "").lower(), 1)
    unit = _unit(match["unit"] or match["before"] or "")
    grouped = _GROUPED.fullmatch(numeral)
    two_way = bool(grouped and re.fullmatch(r"[0-9]+[.,][0-9]{3}", numeral))
    if two_way and "," in numeral and scale > 1000:
        return None  # 1,250m is 1.25 million in Berlin and 1.25 billion in Boston
    scaled = scale > 1 or unit == "bb" or match["power"]
    if two_way and (small or unit == "%" or (scaled and "." in numeral)):
        grouped, two_way = None, False
    if grouped:
        value = Decimal(re.sub("[^0-9]", "", grouped["whole"]) + "." + (grouped["part"] or ""))
        point = {",": ".", ".": ","}.get(grouped["mark"], "")
    elif ungrouped := _UNGROUPED.fullmatch(numeral):
        value, point = Decimal(numeral.replace(",", ".")), ungrouped["point"] or ""
        if re.fullmatch(r"[0-9]{4,},[0-9]{3}", numeral):
            return None  # 1250,000 has lost a comma
    else:
        return None
    value *= scale * Decimal("1" + (match["power"] or ""))
    if match["minus"] or match["late_minus"]:
        value = -value
    return Amount(text, value, unit, "" if scale > 1 else point, two_way)


def read_amount(text: str, what: str, *, small: bool = False) -> Amount:
    """Read an amount from zero up to the limit. `what` names it in a refusal."""
    if not text.strip():
        raise Refusal(f"I need a number for {what}.", "35%" if small else "2,500")
    amount = amount_in(plain(text), small=small)
    if amount is None:
        raise not_a_number(text, what)
    if amount.value < 0:
        raise Refusal(f"{quoted(text)} in {what} is negative. It must be zero or more.")
    if amount.value > LARGEST:
        raise Refusal(f"{quoted(text)} in {what} is too large. The limit is {LARGEST:,}.")
    if 0 < amount.value < SMALLEST:
        raise Refusal(f"{quoted(text)} in {what} is too small to count.")
    return amount


def currency_in(*texts: str | None) -> str:
    """Return the first currency sign that any of the texts has, or nothing."""
    found = re.search(_SIGN, plain(" ".join(text or "" for text in texts)))
    return found[0] if found else ""


def not_a_number(text: str, what: str) -> Refusal:
    """Return the refusal for text that is not a number."""
    return Refusal(f"{quoted(text)} in {what} is not a number I can read.", "2,500 or 2.5k")


def check_marks(amounts: Sequence[Amount], what: str) -> None:
    """Refuse a list in which a point could mark either thousands or decimals.

    Beside 10.5 or 5,000, nobody can say whether 22.125 is thousands.
    """
    dotted = next((a for a in amounts if a.two_way and a.point == ","), None)
    other = next((a for a in amounts if a.point == "." and a.unit != "%"), None)
    if dotted and other:
        raise Refusal(
            f"Beside {quoted(other.text)}, I can't tell whether the point in "
            f"{quoted(dotted.text)} in {what} marks thousands or decimals. Write them alike.",
            "22125 or 22.13",
        )


def whole_cents(amount: Amount, what: str) -> int:
    """Return the amount in cents, refusing a fraction of a cent."""
    cents = amount.value * 100
    if cents != int(cents):
        raise Refusal(f"{quoted(amount.text)} in {what} has a fraction of a cent.", "12.50")
    return int(cents)


def read_number(text: str, what: str) -> float:
    """Read a number of zero or more, refusing a percentage."""
    return float(_quantity(text, what).value)


def read_money(text: str, what: str) -> int:
    """Read an amount of money, in cents."""
    amount = _quantity(text, what)
    if amount.unit == "bb":
        raise Refusal(f"{quoted(text)} in {what} is in big blinds, and I need money.", "$20")
    return whole_cents(amount, what)


def read_chips(text: str, what: str) -> int:
    """Read a whole number of chips."""
    amount = _quantity(text, what)
    if amount.unit == "bb" or amount.value != int(amount.value):
        raise Refusal(f"{quoted(text)} in {what} is not a whole number of chips.", "10,000")
    return int(amount.value)


def read_share(text: str, what: str) -> float:
    """Read a share from 0 to 1, given as `35%`, `35`, `0.35` or `1/3`."""
    if ratio := re.fullmatch(r"([0-9]{1,4}) ?(?:/|in) ?([1-9][0-9]{0,3})", text.strip()):
        if int(ratio[1]) + int(ratio[2]) == 100:
            raise Refusal(f"{quoted(text)} in {what} could be odds or a fraction.", f"{ratio[1]}%")
        share = Decimal(ratio[1]) / Decimal(ratio[2])
    else:
        amount = read_amount(text, what, small=True)
        if amount.unit not in ("", "%"):
            raise Refusal(f"{quoted(text)} in {what} is not a percentage.", "35%")
        if amount.value == 1 and not amount.unit and not amount.point:
            raise Refusal(f"{quoted(text)} in {what} could be 1% or 100%. Say which.", "100%")
        share = amount.value / 100 if amount.unit or amount.value > 1 else amount.value
    if share > 1:
        raise Refusal(f"{quoted(text)} in {what} is more than 100%.", "35%")
    return float(share)


def _quantity(text: str, what: str) -> Amount:
    amount = read_amount(text, what)
    if amount.unit == "%":
        raise Refusal(f"{quoted(text)} in {what} is a percentage, and I need an amount.", "2,500")
    return amount


def _unit(word: str) -> str:
    word = word.lower()
    if word in ("%", "percent", "pct"):
        return "%"
    if word.startswith(("bb", "big")):
        return "bb"
    return "money" if word and "chip" not in word else ""
