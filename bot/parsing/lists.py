"""Stacks, prizes and other lists, as they are typed or pasted."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import pairwise
from statistics import median_high

from bot.parsing.cells import NAME_HEADERS
from bot.parsing.entries import cut
from bot.parsing.finder import Row, pasted_rows
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import (
    Amount,
    check_marks,
    currency_in,
    not_a_number,
    plain,
    read_amount,
    whole_cents,
)
from bot.parsing.seats import read_seats
from bot.parsing.tokens import TOTAL, check_length
from bot.parsing.values import EXAMPLE, HEADER, Value, check_total, read_values
from bot.refusal import MixedUnits, Refusal
from bot.words import listed, ordinal, quoted

STACK_COLUMNS = {
    "name": NAME_HEADERS,
    "chips": (
        "chips",
        "stack",
        "chip count",
        "chip counts",
        "stacks",
        "stack size",
        "chip stack",
        "total chips",
        "current chips",
        "count",
        "jetons",
        "fichas",
        "big blinds",
        "bb",
    ),
    "prize": ("prize", "prizes", "payout", "payouts", "prize money", "winnings", "prize %"),
}

_FAR = 250  # a stack this many times off the middle one has likely lost or gained its thousands
_MOST_PERCENTAGES = 2_000  # a tournament's are read on the event loop
_PRIZES = "500, 300, 200"


@dataclass(frozen=True)
class Stack:
    """One player's chips, and their name if it was given."""

    name: str | None
    chips: float
    in_big_blinds: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Prizes:
    """The prize for each place. `reordered` says that they were not given biggest first."""

    cents: list[int]  # best first; hundredths of a percent where `percent` is set
    percent: bool = False
    reordered: bool = False
    currency: str = ""  # the sign that they were typed with


def read_stacks(text: str, *, fewest: int = 2, left_out: LeftOut | None = None) -> list[Stack]:
    """Read at least `fewest` stacks from a typed list, a hand history or a pasted table."""
    check_length(text, "stacks")
    left_out = left_out or LeftOut()
    if seats := read_seats(text, left_out):
        return _stacks([(seat.name, seat.stack) for seat in seats], fewest, left_out)
    text = _in_rows(text)
    if rows := pasted_rows(text, STACK_COLUMNS, ("name", "chips")):
        _note_unused_cells(text, rows, left_out)
        stacks = stacks_in(rows, fewest=fewest, left_out=left_out)
        _check_total_row(text, stacks)
        return stacks
    if re.search(r"(?i)\b(?:sb|btn|utg)\b", text):  # in "SB 3000 BB 5000", BB is a player
        text = re.sub(r"(?i)(?<=[0-9k] )bb(?= [0-9])", r'"\g<0>"', text)
    values = read_values(text, "stacks", "stack", left_out, several=fewest > 1)
    return _stacks([(entry.name or None, amount) for entry, amount in values], fewest, left_out)


def stacks_in(
    rows: Sequence[Row], *, fewest: int = 2, left_out: LeftOut | None = None
) -> list[Stack]:
    """Read the stacks from the rows of a table with the `STACK_COLUMNS`."""
    named: list[tuple[str | None, Amount]] = []
    for row in rows:
        if row["chips"]:
            named.append((row["name"] or None, read_amount(row["chips"], f"row {row.number}")))
        elif row["name"]:
            raise Refusal(f"{quoted(row['name'])} in row {row.number} has no stack.")
    amounts = [amount for _, amount in named]
    check_marks(amounts, "stacks")
    if len(named) > 2:
        rest = sum((amount.value for amount in amounts[1:-1]), amounts[0].value)
        if re.fullmatch(rf"(?:{TOTAL}):?", named[-1][0] or "", re.IGNORECASE):
            check_total(named.pop()[1], rest, "stacks")
        elif named[0][0] and not named[-1][0]:
            check_total(named.pop()[1], rest, "the last row, which has no name,")
    return _stacks(named, fewest, left_out or LeftOut())


def read_prizes(text: str, *, left_out: LeftOut | None = None) -> Prizes:
    """Read a typed list of prizes, as amounts or percentages, with or without their places."""
    amounts, ranked = _by_place(text, "prizes", left_out or LeftOut())
    prizes = prizes_from(amounts)
    if ranked and prizes.reordered:
        place = next(n for n, (a, b) in enumerate(pairwise(amounts), 2) if b.value > a.value)
        raise Refusal(f"{ordinal(place)} place pays more than {ordinal(place - 1)}.", _PRIZES)
    return prizes


def prizes_from(amounts: Sequence[Amount]) -> Prizes:
    """Turn amounts into prizes, biggest first. Fractions that add up to 1 become percentages."""
    total = sum(amount.value for amount in amounts)
    if not total:
        raise Refusal("I need at least one prize above zero.", _PRIZES)
    units = {amount.unit for amount in amounts}
    if "%" in units and len(units) > 1 and ("money" in units or total != 100):
        raise Refusal("The prizes mix amounts and percentages. Use one or the other.", _PRIZES)
    fractions = units == {""} and total == 1 and len(amounts) > 1
    if percent := "%" in units or fractions:
        cents = [round(amount.value * (10_000 if fractions else 100)) for amount in amounts]
    else:
        cents = [whole_cents(amount, "prizes") for amount in amounts]
    best_first = sorted(cents, reverse=True)
    currency = currency_in(*(amount.text for amount in amounts))
    return Prizes(best_first, percent, reordered=best_first != cents, currency=currency)


def read_percentages(text: str, *, left_out: LeftOut | None = None) -> list[float]:
    """Read a list of percentages, on the 0-100 scale and in the order of the places."""
    if len(re.findall(r"[0-9][0-9.]*", text)) > _MOST_PERCENTAGES:
        raise Refusal(f"The percentages are more than {_MOST_PERCENTAGES:,} numbers.", "50, 30, 20")
    amounts, _ = _by_place(text, "percentages", left_out or LeftOut())
    for amount in amounts:
        if amount.unit not in ("", "%") or amount.value > 100:
            raise Refusal(f"{quoted(amount.text)} is not a percentage.", "50, 30, 20")
    fractions = all(not amount.unit and amount.value <= 1 for amount in amounts)
    return [float(amount.value * (100 if fractions else 1)) for amount in amounts]


def read_numbers(text: str, what: str, *, left_out: LeftOut | None = None) -> list[float]:
    """Read a list such as the points for each place. Labels (`green 25`) are left out."""
    amounts = [value.amount for value in _unnamed(text, what, left_out or LeftOut())]
    for amount in amounts:
        if amount.unit == "%":
            raise Refusal(f"{quoted(amount.text)} in {what} is a percentage.", "25, 100, 500")
    return [float(amount.value) for amount in amounts]


def read_named(
    text: str,
    names: Sequence[str],
    what: str,
    *,
    left_out: LeftOut | None = None,
    spelled_out: Callable[[str], str] = str,
) -> list[float]:
    """Read the number after each of the known names, and return them in the order of `names`.

    The text may give the names in any order. Namesakes are taken in turn. `spelled_out` gives the
    name that any other word, such as `me`, stands for.
    """
    check_length(text, what)
    left_out, example = left_out or LeftOut(), f"{names[0]}: 82,000"
    keys = [" ".join(plain(name).split()).casefold() for name in names]
    given: dict[int, Amount | None] = {}
    for entry in cut(text, left_out, names):
        players = [n for n, key in enumerate(keys) if key == entry.name.casefold()]
        if not players and (meant := spelled_out(entry.name)) in names:
            players = [names.index(meant)]
        if not players:
            raise Refusal(f"{quoted(entry.text)} in {what} is not one of the players.", example)
        if not (free := [n for n in players if n not in given]):
            raise Refusal(f"{quoted(entry.name)} is in {what} twice.", example)
        if entry.times:
            raise not_a_number(entry.text, what)
        player = next((n for n in free if names[n] == entry.name), free[0])
        given[player] = entry.amount and read_amount(entry.amount.text, f"{what} for {entry.name}")
    if missing := [name for n, name in enumerate(names) if not given.get(n)]:
        raise Refusal(f"There is no number in {what} for {listed(missing)}.", example)
    amounts = [amount for _, amount in sorted(given.items()) if amount]
    check_marks(amounts, what)
    _check_alike(amounts, what, left_out)
    return [float(amount.value) for amount in amounts]


def _in_rows(text: str) -> str:
    """Give back its line ends to a table between bars, by the width of its header."""
    header = HEADER.match(text)
    if "\n" in text or not header or "|" not in header[0] or "| |" in text:
        return text
    width, cells = header[0].strip(" |").count("|") + 1, text.strip(" |").split("|")
    return "\n".join("|".join(cells[at : at + width]) for at in range(0, len(cells), width))


def _check_total_row(text: str, stacks: Sequence[Stack]) -> None:
    """Refuse a pasted table whose Total row does not hold the sum of the stacks."""
    if row := re.search(rf"(?im)^[ \t|]*+(?:{TOTAL}):?[\t|,;](.*)", text):
        stated = [entry.amount for entry in cut(row[1], LeftOut()) if entry.amount]
        found = sum((Decimal(str(stack.chips)) for stack in stacks), Decimal(0))
        if stated and all(amount.value != found for amount in stated):
            check_total(stated[0], found, "stacks")


def _note_unused_cells(text: str, rows: Sequence[Row], left_out: LeftOut) -> None:
    """Note each cell of a pasted table that is no name or stack, apart from lone digits."""
    used = set(re.findall(r"\w+", " ".join(f"{row['name']} {row['chips']}" for row in rows)))
    for cell in re.split(r"[\n\t|;]|  |,(?![0-9]{3})", text):
        if not re.fullmatch(r" ?\d ?", cell) and not used.issuperset(re.findall(r"\w+", cell)):
            left_out.add("words", cell)


def _stacks(
    named: Sequence[tuple[str | None, Amount]], fewest: int, left_out: LeftOut
) -> list[Stack]:
    _check_alike([amount for _, amount in named], "stacks", left_out)
    if len(named) < fewest:
        need = "two stacks to split the prizes" if fewest == 2 else "one stack"
        found = f", and found only {quoted(named[0][1].text)}" if named else ""
        raise Refusal(f"I need at least {need}{found}.", EXAMPLE)
    if named and not any(amount.value for _, amount in named):
        raise Refusal("Nobody has chips: every stack is zero.", EXAMPLE)
    in_big_blinds = any(amount.unit == "bb" for _, amount in named)
    return [Stack(name, float(amount.value), in_big_blinds) for name, amount in named]


def _check_alike(amounts: Sequence[Amount], what: str, left_out: LeftOut) -> None:
    """Refuse amounts in different units, and doubt one that is far from the rest.

    `20 15 8bb` shares one unit; `5,000 20bb` does not.
    """
    marked = next((amount for amount in amounts if amount.unit in ("%", "bb")), None)
    for amount in amounts:
        if marked and amount.unit != marked.unit and (amount.unit or amount.value >= 100):
            refusal = MixedUnits if marked.unit == "bb" else Refusal
            raise refusal(
                f"{quoted(amount.text)} and {quoted(marked.text)} in {what} are in different "
                "units. Give them all in chips or all in big blinds.",
                EXAMPLE,
            )
    held = sorted((amount for amount in amounts if amount.value), key=lambda a: a.value)
    usual = median_high(amount.value for amount in held) if held else 0
    if held and held[0].value * _FAR <= usual:
        left_out.doubt(f"Check {quoted(held[0].text)} in {what}: it is tiny beside the others.")
    elif held and held[-1].value >= usual * _FAR:
        left_out.doubt(f"Check {quoted(held[-1].text)} in {what}: it is huge beside the others.")


def _unnamed(text: str, what: str, left_out: LeftOut) -> list[Value]:
    """Read at least one value from a list whose names are of no use."""
    if text.strip() and not re.search(r"\d", text):
        raise not_a_number(text, what)
    values = read_values(text, what, "amount", left_out, several=what != "prizes")
    if not values:
        raise Refusal(f"I need some numbers for {what}.", "50, 30, 20")
    for entry, _ in values:
        if entry.name:
            left_out.add("words", entry.name)
    return values


def _by_place(text: str, what: str, left_out: LeftOut) -> tuple[list[Amount], bool]:
    """Return one amount for each place, and whether the text named the places."""
    values = _unnamed(text, what, left_out)
    if not any(entry.places for entry, _ in values):
        for entry, amount in values:  # "Al $500" is a winner's prize, and "top 3" is not
            if entry.name and not (values[1:] and amount.unit and values[0].entry.name):
                raise not_a_number(entry.name, what)
        return [amount for _, amount in values], False
    example = "1st 500, 2nd 300, 3rd-4th 100"
    paid: dict[int, Amount] = {}
    for entry, amount in values:
        if not entry.place:
            raise Refusal(f"I can't tell which place {quoted(amount.text)} is for.", example)
        if entry.place in paid:
            raise Refusal(f"{ordinal(entry.place)} place is in {what} twice.", example)
        paid[entry.place] = amount
    for place in range(1, len(paid) + 1):
        if place not in paid:
            raise Refusal(f"{ordinal(place)} place is missing from {what}.", example)
    return [paid[place] for place in sorted(paid)], True
