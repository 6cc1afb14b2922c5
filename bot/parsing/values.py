"""A list in which every entry has an amount, such as stacks, prizes, bets or chips."""

import re
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from bot.parsing.entries import Entry, cut
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import Amount, check_marks, not_a_number, plain, read_amount
from bot.parsing.tokens import MAX_ITEMS, TOTAL, check_length
from bot.parsing.two_readings import TwoReadings
from bot.refusal import Refusal
from bot.words import number, quoted

EXAMPLE = "Al 5,000, Bea 3,000, Cy 2,000"

_COLUMN = (
    r"seat|place|rank|pos|#|players?|name|country|chip ?counts?|chips|stack|big blinds|bbs?"
    r"|prize|payout|share|%"
)
HEADER = re.compile(rf"(?i)[\s|]*+(?:(?:{_COLUMN})(?![^\s|])[\s|]*+){{2,}}")
_TOTAL = re.compile(rf"{TOTAL}|(?:total )?(?:prize ?)?pool|chips in play", re.IGNORECASE)
_AVERAGE = re.compile(r"(?:average|avg\.?)(?: stack| chips)?", re.IGNORECASE)
_FIRST = re.compile(r"\s*+1(?:[.)]|st):? ")
_PLACED = re.compile(r"[0-9]+(?:[.)]|nd|rd|th):? ")
_SLIP = re.compile(r"nan|inf|NaN|\W?[0-9][0-9OoIl.,']*[kKmM]?[0-9]*")


class Value(NamedTuple):
    """One entry with its amount checked. `3x100` is three of them."""

    entry: Entry
    amount: Amount


def read_values(
    text: str, what: str, one: str, left_out: LeftOut, *, several: bool = True
) -> list[Value]:
    """Read the list `what`, each of whose amounts is `one`: a stack, say.

    A title and a header are left out, and a total is checked. `several` says that one value alone
    will not do, so that `500,300` is two.
    """
    check_length(text, what)
    text = _lone_run(plain(text).strip(), left_out, several)
    title, _, rest = text.partition("\n")
    is_over_places = _FIRST.match(rest) and not _PLACED.match(title)
    has_no_figure = not re.search("[0-9]", title) and re.search("[0-9]", rest)
    if (is_over_places or has_no_figure) and not HEADER.fullmatch(title):
        left_out.add("words", title.strip(" :"))
        text = rest
    if header := HEADER.match(text):
        left_out.add("words", header[0].strip(" |\t\n"))
        text = text[header.end() :]
        if re.match(r"(?i)\W*(?:seat|place|rank|pos)", header[0]):
            text = re.sub(r"(?m)^(?=[0-9]{1,3} [0-9])", "#", text)
    entries = cut(text, left_out)
    _check_each_has_an_amount(entries, what, one)
    values: list[Value] = []
    totals: list[Amount] = []
    for entry in entries:
        if not entry.amount or _AVERAGE.fullmatch(entry.name):
            left_out.add("words", entry.text)
        elif _TOTAL.fullmatch(entry.name) and '"' not in entry.text:
            totals.append(entry.amount)
        else:
            copies, amount = _copies(entry, entry.amount)
            if len(values) + copies * (len(entry.places) or 1) > MAX_ITEMS:
                raise Refusal(f"There are too many values in {what}. The limit is {MAX_ITEMS:,}.")
            checked = read_amount(amount.text, what, small=what == "percentages")
            places = [range(place, place + 1) for place in entry.places]
            is_shared = places[1:] and one != "amount"  # only a prize can be
            if is_shared or (places and copies not in (1, len(places))):
                raise Refusal(f"I can't tell which places {quoted(entry.text)} is for.")
            values += [
                Value(replace(entry, places=each), checked)
                for each in places or [entry.places] * copies
            ]
    nameless = [amount for entry, amount in values if not entry.name]
    only_a_hero = len(nameless) == len(values) - 1 > 1  # Hero 5000, 3000, 2000
    if one != "amount" and 0 < len(nameless) < len(values) and not only_a_hero:
        raise Refusal(f"{quoted(nameless[0].text)} in {what} has no name.", EXAMPLE)
    pairs = {tuple(pair) for pair in re.findall(r"\b([0-9]{1,2})[ ,]([0-9]{3})\b", text)}
    for first, second in pairwise(value.amount.text for value in values):
        if (first, second) in pairs:
            left_out.doubt(f"I read {first} and {second} in {what} as two numbers.")
            break
    check_marks([value.amount for value in values], what)
    if any(value.amount.unit != "%" for value in values):
        for total in totals:
            check_total(total, sum((value.amount.value for value in values), Decimal(0)), what)
    return values


def check_total(stated: Amount, found: Decimal, what: str) -> None:
    """Refuse a stated total that is not what the values add up to."""
    if stated.value != found:
        raise Refusal(
            f"The total in {what} is {quoted(stated.text)}, but the rest adds up to "
            f"{number(float(found))}. Mend it or leave it out; if it is a player, rename them."
        )


def _lone_run(text: str, left_out: LeftOut, several: bool) -> str:
    """Part a text such as `500,300,200`, if it cannot be one number or falls as prizes do."""
    if not re.fullmatch(r"[1-9][0-9]{0,2}(?:,[1-9][0-9]{2})++", text):
        return text
    groups = text.split(",")
    if several or all(int(a) >= int(b) for a, b in pairwise(groups)):
        left_out.doubt(f"I read {quoted(text)} as {len(groups)} numbers.")
        return ", ".join(groups)
    if groups[2:]:
        raise TwoReadings(text, "".join(groups), ", ".join([groups[0] + groups[1], *groups[2:]]))
    return text


def _check_each_has_an_amount(entries: list[Entry], what: str, one: str) -> None:
    for entry in entries:
        slips = [word for word in entry.name.split() if _SLIP.fullmatch(word)]
        if slips and not slips[0].isdigit() and '"' not in entry.text:
            raise not_a_number(slips[0], what)
        if not entry.amount and not entry.field_size:
            raise Refusal(f"{quoted(entry.name or entry.text)} has no {one}.")
    for placed, after in pairwise(entries):
        is_note = _TOTAL.fullmatch(after.name) or _AVERAGE.fullmatch(after.name)
        if placed.places and after.amount and not after.places and not is_note:
            piece = f"{placed.text[max(placed.text.find(placed.name), 0) :]}, {after.text}"
            raise Refusal(
                f"I can't tell which number in {quoted(piece)} is the {one}. Give one for each "
                "place, and put quotes around a name that ends in a number."
            )


def _copies(entry: Entry, amount: Amount) -> tuple[int, Amount]:
    """Return how many of what `3x100` or `$100 x 3` is. The count is the smaller bare number."""
    if not entry.times:
        return 1, amount
    pairs = [(entry.times, amount), (amount, entry.times)]
    if counted := [(int(n.text), each) for n, each in pairs if n.text.isdigit() and n.value]:
        return min(counted, key=lambda pair: pair[0])
    raise Refusal(f"I can't tell how many of what {quoted(entry.text)} means.", "3 x $100")
