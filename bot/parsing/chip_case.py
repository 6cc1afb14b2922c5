"""The chips in a case: their values, and perhaps how many there are of each."""

import re
from decimal import Decimal

from bot.parsing.entries import cut
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import CURRENCY, Amount, not_a_number, plain, read_amount
from bot.parsing.tokens import check_length
from bot.parsing.two_readings import TwoReadings
from bot.refusal import Refusal
from bot.words import quoted

Chips = list[tuple[Amount, int | None]]

_WHAT = "denominations"
_EXAMPLE = "150 25s, 100 100s, 50 500s"
_USUAL = {Decimal(lead) * 10**power for lead in ("1", "2", "2.5", "5") for power in range(9)}
_VALUE = rf"{CURRENCY}?[0-9]++(?:,000)?k?"
# A case's own spellings, and how any other list would have them.
_SPELLINGS = {
    rf"(?<![0-9])([0-9]++) ({_VALUE})['’]?s\b": r"\1x\2 chips,",  # 150 25s
    r"(?<=[0-9k])['’]?s\b": " chips",  # 25s
    rf"(?<=[0-9k]): ?(?={_VALUE})": "x",  # 25: 150
    rf"(x ?{_VALUE}) ?(= ?{CURRENCY}?[0-9](?:[0-9k]|,[0-9]{{3}}\b)*+)": r"\1 (\2),",  # a sum
    r"(?<=[0-9]) (?=[1-9][0-9]{2})": ", ",  # no chip is worth 25,100
    r"(?<=[0-9]),(?=[1-9])": ", ",
}


def read_chip_case(text: str, left_out: LeftOut | None = None) -> dict[int, int | None]:
    """Map each chip's value to how many there are, or to None where that is not given."""
    check_length(text, _WHAT)
    left_out, spelt = left_out or LeftOut(), plain(text)
    for spelling, usual in _SPELLINGS.items():
        spelt = re.sub(spelling, usual, spelt, flags=re.IGNORECASE)
    entries = cut(spelt, left_out)
    for name in (entry.name for entry in entries if entry.name):
        if re.search("[0-9]", name):
            raise not_a_number(name, _WHAT)
        left_out.add("words", name)
    chips: Chips = [(each.amount, None) for each in entries if each.amount and not each.times]
    if pairs := [(each.times, each.amount) for each in entries if each.times and each.amount]:
        if chips:
            raise Refusal(f"I can't tell if {quoted(chips[0][0].text)} is a count or a value.")
        chips = _either_way(pairs, text)
    if not chips:
        raise Refusal(f"I need some numbers for {_WHAT}: what each chip is worth.", "25, 100, 500")
    case: dict[int, int | None] = {}
    for chip, count in chips:
        if read_amount(chip.text, _WHAT).value % 1 or not chip.value or chip.unit in ("%", "bb"):
            raise Refusal(
                f"{quoted(chip.text)} in {_WHAT} is not a whole number of chips.", "25, 100, 500"
            )
        if int(chip.value) in case and count:
            raise Refusal(f"{quoted(chip.text)} is in {_WHAT} twice.", _EXAMPLE)
        if chip.value not in _USUAL:
            left_out.doubt(f"Check {quoted(chip.text)} in {_WHAT}: I took it for a chip's worth.")
        case[int(chip.value)] = count
    return case


def _either_way(pairs: list[tuple[Amount, Amount]], text: str) -> Chips:
    """Read pairs such as `150x25`, all one way round: the way that gives a usual set of chips."""
    readings: list[Chips] = [
        [(value, int(count.text)) for count, value in way]
        for way in (pairs, [(right, left) for left, right in pairs])
        if all(re.fullmatch("[1-9][0-9]{0,4}", count.text) for count, _ in way)
    ]
    usual = [
        chips
        for chips in readings
        if len({chip.value for chip, _ in chips} & _USUAL) == len(chips)
        and all((count or 0) < 1000 for _, count in chips)
    ]
    if not (readings := usual or readings):
        raise Refusal(f"I can't tell the counts from the values in {quoted(text)}.", _EXAMPLE)
    if readings[0] != readings[-1]:
        first, second = (", ".join(f"{n} {chip.text}s" for chip, n in way) for way in readings)
        raise TwoReadings(text.strip(), first, second)
    return readings[0]
