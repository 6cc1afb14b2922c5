"""Amounts that may come in more than one unit: chips or big blinds, hours or minutes."""

import re
from collections.abc import Mapping

from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import amount_in, plain, read_amount, read_number
from bot.refusal import MixedUnits, Refusal
from bot.words import listed, number, quoted

# One in brackets only describes the stack before it, so brackets are matched and passed over.
_BIG_BLINDS = re.compile(
    r"[(\[][^()\[\]]*[)\]]"
    r"|(?<![\w.])(?<![0-9],)(?P<count>[0-9]+(?:[.,][0-9]+)?|\.[0-9]+) ?(?:bbs?|big blinds?|bigs)\b",
    re.IGNORECASE,
)
_COUNT = r"[0-9]{1,4}(?:[.,][0-9]{1,4})?"
_LENGTHS = (
    r"(?P<hours>[0-9]{1,2}):(?P<minutes>[0-5][0-9])(?::00)?(?: ?(?:h|hrs?|hours?))?",
    rf"(?P<hours>{_COUNT}) ?(?:h|hrs?|hours?)\.?"
    r"(?:,? ?(?:and )?(?P<minutes>[0-5]?[0-9]) ?(?:m|mins?|minutes?)?)?",
    r"(?P<minutes>[0-9]{1,4}) ?(?:m|mins?|minutes?)",
)


def is_in_big_blinds(text: str, what: str) -> bool:
    return read_amount(text, what).unit == "bb"


def read_alike(
    typed: Mapping[str, str | None], also: Mapping[str, bool] | None = None
) -> list[float]:
    """Read amounts, by name, that must be all in chips or all in big blinds. None reads as 0.

    `also` says of other options whether they are in big blinds.
    """
    values = {what: 0 if text is None else read_number(text, what) for what, text in typed.items()}
    units = {what: is_in_big_blinds(typed[what] or "", what) for what in typed if values[what]}
    units |= also or {}
    in_big_blinds = [what for what, is_so in units.items() if is_so]
    if 0 < len(in_big_blinds) < len(units):
        in_chips = listed(what for what in units if what not in in_big_blinds)
        raise MixedUnits(
            f"You gave {listed(in_big_blinds)} in big blinds and {in_chips} in chips, and I don't "
            "know the blinds. Give them all in chips or all in big blinds."
        )
    return list(values.values())


def in_chips(text: str, big_blind: int, left_out: LeftOut) -> str:
    """Rewrite each number of big blinds in the text as chips, and note that it was done."""

    def rewritten(found: re.Match[str]) -> str:
        if not found["count"] or not (amount := amount_in(found[0])):
            return found[0]
        left_out.doubt(f"A big blind is {big_blind:,} chips, by this channel's clock.")
        return number(float(amount.value * big_blind)).replace(",", "")

    return _BIG_BLINDS.sub(rewritten, text)


def read_hours(text: str) -> float:
    """Read a length of time such as `3.5`, `3h`, `3 hours`, `3:30`, `3h30` or `90 min`."""
    spelling = re.sub(r" ?½| 1/2| \.5", ".5", " ".join(plain(text).lower().split()))
    spelling = re.sub(r"^(?:about |around |~ ?)", "", spelling)
    for pattern in (rf"(?P<hours>{_COUNT})", *_LENGTHS):
        if found := re.fullmatch(pattern, spelling):
            parts = {unit: (n or "0").replace(",", ".") for unit, n in found.groupdict().items()}
            return float(parts.get("hours", 0)) + float(parts.get("minutes", 0)) / 60
    raise Refusal(f"{quoted(text)} in hours is not a length of time I can read.", "3.5, 3h or 3:30")
