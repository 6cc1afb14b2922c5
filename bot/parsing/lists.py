"""Stacks, prizes and other lists, as they are typed or pasted."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median_high

from bot.parsing.cells import NAME_HEADERS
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
from bot.parsing.readings import read_records
from bot.parsing.seats import read_seats
from bot.parsing.shapes import EXAMPLE, Record, check_total, places_in
from bot.parsing.tokens import TOTAL, check_length, places_of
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
    if rows := pasted_rows(text, STACK_COLUMNS, ("name", "chips")):
        _note_unused_cells(text, rows, left_out)
        return stacks_in(rows, fewest=fewest, left_out=left_out)
    records = read_records(text, "stacks", left_out, several=fewest > 1)
    nameless = [record for record in records if not record.name]
    only_a_hero = len(nameless) == len(records) - 1 > 1  # Hero 5000, 3000, 2000
    if 0 < len(nameless) < len(records) and not only_a_hero:
        raise Refusal(f"{quoted(nameless[0].amount.text)} in stacks has no name.", EXAMPLE)
    for rank in (rank for record in records for rank in record.ranks):
        if len(places_of(rank)) != 1:
            raise Refusal(f"{quoted(rank.text)} in stacks is a range.", EXAMPLE)
    return _stacks([(r.name, r.amount) for r in records for _ in range(r.copies)], fewest, left_out)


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
    records = _unnamed(text, what, left_out or LeftOut())
    for amount in (record.amount for record in records):
        if amount.unit == "%":
            raise Refusal(f"{quoted(amount.text)} in {what} is a percentage.", "25, 100, 500")
    return [float(record.amount.value) for record in records for _ in range(record.copies)]


def read_named(
    text: str, names: Sequence[str], what: str, *, left_out: LeftOut | None = None
) -> list[float]:
    """Read the number after each of the known names, and return them in the order of `names`.

    The text may give the names in any order. Namesakes are taken in turn.
    """
    check_length(text, what)
    text, left_out = plain(text), left_out or LeftOut()
    keys = [" ".join(plain(name).split()) for name in names]
    longest_first = sorted(range(len(keys)), key=lambda n: -len(keys[n]))
    choices = "|".join(
        f"(?P<n{n}>{'[ ]+'.join(map(re.escape, keys[n].split()))})" for n in longest_first
    )
    # A name such as "7" or "K" counts only at the start of a line, while there are enough lines.
    edge = r"^[ \t]{0,9}" if len(text.strip().splitlines()) >= len(names) else r"(?<![^\s,;])"
    pattern = rf"""{edge}["“]?(?:{choices})(?:["”]|(?<!\w)|(?!\w))"""
    found = list(re.finditer(pattern, text, re.IGNORECASE | re.MULTILINE))
    example = f"{names[0]}: 82,000"
    if stray := text[: found[0].start() if found else None].strip():
        raise Refusal(f"{quoted(stray)} in {what} is not one of the players.", example)

    given: dict[int, Amount | None] = {}
    for match, end in zip(found, [m.start() for m in found[1:]] + [len(text)], strict=False):
        key = keys[int(str(match.lastgroup)[1:])]
        free = [n for n, k in enumerate(keys) if k.casefold() == key.casefold() and n not in given]
        if not free:
            raise Refusal(f"{quoted(key)} is in {what} twice.", example)
        player = next((n for n in free if keys[n] == match[0].strip()), free[0])
        value, _, stray = text[match.end() : end].strip().partition("\n")
        if aside := re.search(r"\([^()]*\)$", value):
            left_out.add("words", aside[0])
        value = re.sub(r"^[:=,]?\s*(?:[-–—] )?|\([^()]*\)$", "", value).strip(" \t,;")
        if stray.strip() and value:
            raise Refusal(f"{quoted(stray)} in {what} is not one of the players.", example)
        value = value or stray.strip()
        given[player] = read_amount(value, f"{what} for {key}") if value else None
    if missing := [name for n, name in enumerate(names) if not given.get(n)]:
        raise Refusal(f"There is no number in {what} for {listed(missing)}.", example)
    amounts = [amount for _, amount in sorted(given.items()) if amount]
    check_marks(amounts, what)
    _check_alike(amounts, what, left_out)
    return [float(amount.value) for amount in amounts]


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


def _unnamed(text: str, what: str, left_out: LeftOut) -> list[Record]:
    """Read at least one record from a list whose names are of no use."""
    if text.strip() and not re.search(r"\d", text):
        raise not_a_number(text, what)
    records = read_records(text, what, left_out, several=what != "prizes")
    if not records:
        raise Refusal(f"I need some numbers for {what}.", "50, 30, 20")
    for record in records:
        if record.name:
            left_out.add("words", record.name)
    return records


def _by_place(text: str, what: str, left_out: LeftOut) -> tuple[list[Amount], bool]:
    """Return one amount for each place, and whether the text named the places."""
    records = _unnamed(text, what, left_out)
    if not any(record.ranks for record in records):
        for record in records:  # "Al $500" is a winner's prize, and "top 3" is not
            if record.name and (len(records) == 1 or not record.amount.unit) and "\t" not in text:
                raise not_a_number(record.name, what)
        amounts = [record.amount for record in records for _ in range(record.copies)]
        if len(amounts) > 3 and amounts[0].value == 1 and amounts[1].value > amounts[2].value > 1:
            raise Refusal(f"I can't tell places from {what} in {quoted(text)}.", _PRIZES)
        return amounts, False
    example = "1st 500, 2nd 300, 3rd-4th 100"
    paid: dict[int, Amount] = {}
    for record in records:
        places = places_in(record)
        if not places or places[0] < 1 or record.copies not in (1, len(places)):
            raise Refusal(f"I can't tell which place {quoted(record.amount.text)} is for.", example)
        for place in places:
            if place in paid:
                raise Refusal(f"{ordinal(place)} place is in {what} twice.", example)
            paid[place] = record.amount
    for place in range(1, len(paid) + 1):
        if place not in paid:
            raise Refusal(f"{ordinal(place)} place is missing from {what}.", example)
    return [paid[place] for place in sorted(paid)], True
