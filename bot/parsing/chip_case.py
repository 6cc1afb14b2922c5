"""The chips in a case: their values, and perhaps how many there are of each."""

import re
from decimal import Decimal

from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import CURRENCY, Amount, not_a_number, plain, read_amount
from bot.parsing.readings import read_records
from bot.parsing.tokens import check_length
from bot.refusal import Refusal
from bot.words import quoted

_WHAT = "denominations"
_EXAMPLE = "150 25s, 100 100s, 50 500s"
_FIGURE = rf"(?<![0-9.])(?:{CURRENCY}|t)?[0-9]++(?:\.[0-9]++|,000)?+k?"
_COUNTED = re.compile(
    rf"""(?P<count>(?<![0-9.])[0-9]{{1,5}}+) (?P<colour>(?:[ ][a-z]++){{0,2}}?) [ ]?[x×*]?[ ]?
         (?P<value>{_FIGURE})['’]?s\b
    | (?P<left>{_FIGURE}) (?P<plural>['’]?s)? (?P<label>[ ][a-z]{{3,}}+)? [ ]?[x×*(:=][ ]?
      (?P<right>{_FIGURE})
    | (?P<alone>{_FIGURE})['’]?s\b""",
    re.IGNORECASE | re.VERBOSE,
)
# As in "150 25, 100 green 100": the commas show that the numbers go in twos.
_PAIR = r"[0-9]++(?: [a-z]{3,}+)? [0-9]++k?"
_PAIRS = re.compile(rf"\s*{_PAIR}(?:[,;\n]\s*+{_PAIR})++\s*", re.IGNORECASE)
_USUAL = {Decimal(lead) * 10**power for lead in ("1", "2", "2.5", "5") for power in range(9)}


def read_chip_case(text: str, left_out: LeftOut | None = None) -> dict[int, int | None]:
    """Map each chip's value to how many there are, or to None where that is not given."""
    check_length(text, _WHAT)
    text, left_out = plain(text), left_out or LeftOut()
    if slip := re.search(r"(?i)(?<![0-9])[0-9]++o[0-9o]*\b", text):  # the letter, for a zero
        raise not_a_number(slip[0], _WHAT)
    if not re.search("[0-9]", text):
        raise Refusal(f"I need some numbers for {_WHAT}: what each chip is worth.", "25, 100, 500")
    text = re.sub(r"(?i)(?<=[0-9]) of (?=\W?[0-9])", " x ", text)
    if _PAIRS.fullmatch(text):
        text = re.sub(r"([0-9]+)( [a-z]+)? ([0-9])", r"\1\2 x \3", text, flags=re.IGNORECASE)
    found = list(_COUNTED.finditer(text))
    chips: list[tuple[Amount, int | None]] = []
    if not found:
        for record in read_records(text, _WHAT, left_out):
            chips.append((record.amount, None))
            if record.name:
                left_out.add("words", record.name)
    else:
        chips += _either_way([match for match in found if match["left"]])
        for match in found:
            if value := match["value"] or match["alone"]:
                chips.append((read_amount(value, _WHAT), int(match["count"] or 0) or None))
        rest = _COUNTED.sub(lambda match: f",{match['colour'] or match['label'] or ''},", text)
        for piece in re.findall(r"[^\s,;:=/()-]+", rest):
            if re.search("[0-9]", piece):
                raise Refusal(f"I can't tell if {quoted(piece)} is a count or a value.", _EXAMPLE)
            left_out.add("words", piece)
    case: dict[int, int | None] = {}
    for chip, count in chips:
        if chip.value % 1 or not chip.value or chip.unit in ("%", "bb"):
            raise Refusal(
                f"{quoted(chip.text)} in {_WHAT} is not a whole number of chips.", "25, 100, 500"
            )
        if int(chip.value) in case and found:
            raise Refusal(f"{quoted(chip.text)} is in {_WHAT} twice.", _EXAMPLE)
        if chip.value not in _USUAL:
            left_out.doubt(f"Check {quoted(chip.text)} in {_WHAT}: I took it for a chip's worth.")
        case[int(chip.value)] = count
    if not case:
        raise not_a_number(text, _WHAT)
    return case


def _either_way(pairs: list[re.Match[str]]) -> list[tuple[Amount, int | None]]:
    """Read pairs such as `150x25`, all one way round: the way that gives a likely set of chips."""
    readings: list[list[tuple[Amount, int | None]]] = []
    for value, count in (("right", "left"), ("left", "right")):
        countable = all(m[count].isdigit() and len(m[count]) < 6 for m in pairs)
        if countable and (count == "right" or not any(m["plural"] for m in pairs)):
            readings.append([(read_amount(m[value], _WHAT), int(m[count])) for m in pairs])
    if len(readings) == 2:
        readings = [
            chips
            for chips in readings
            if len({chip.value for chip, _ in chips} & _USUAL) == len(chips)
            and all((count or 0) < 1000 for _, count in chips)
        ]
    if not readings or readings[0] != readings[-1]:
        raise Refusal(f"I can't tell the count from the value in {quoted(pairs[0][0])}.", _EXAMPLE)
    return readings[0]
