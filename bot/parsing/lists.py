"""Stacks, prizes and other lists, as they are typed or pasted."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.parsing.cells import NAME_HEADERS
from bot.parsing.grouping import Holds
from bot.parsing.items import MAX_ITEMS, TOTAL, Items, check_total, read_items, too_many
from bot.parsing.names import EXAMPLE, pair_up
from bot.parsing.numbers import Amount, check_marks, not_a_number, plain, read_amount, whole_cents
from bot.parsing.tables import Row, pasted_rows
from bot.parsing.tokens import Kind, Token, check_length, places_of
from bot.refusal import Refusal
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

_PRIZES = "500, 300, 200"
_FILLER = re.compile(r"(?:(?:for|to|each|the|then|place|prize|pays?|paid|wins?)(?: |\.?$))+", re.I)


@dataclass(frozen=True)
class Stack:
    """One player's chips, and their name if it was given."""

    name: str | None
    chips: float


@dataclass(frozen=True)
class Prizes:
    """The prize for each place. `reordered` says that they were not given biggest first."""

    cents: list[int]  # best first; hundredths of a percent where `percent` is set
    percent: bool = False
    reordered: bool = False


def read_stacks(text: str, *, fewest: int = 2) -> list[Stack]:
    """Read at least `fewest` stacks from a typed list or a pasted table."""
    check_length(text, "stacks")
    if rows := pasted_rows(text, STACK_COLUMNS, ("name", "chips")):
        return stacks_in(rows, fewest=fewest)
    items = read_items(text, "stacks", Holds.SEVERAL if fewest > 1 else Holds.ONE_OR_MORE)
    pairs = pair_up(items)
    amounts = items.amounts([number for _, number in pairs])
    named = [
        (" ".join(name.text.split()) if name else None, amount)
        for (name, number), amount in zip(pairs, amounts, strict=True)
        for _ in range(number.copies)
    ]
    return _stacks(named, fewest)


def stacks_in(rows: Sequence[Row], *, fewest: int = 2) -> list[Stack]:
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
    return _stacks(named, fewest)


def read_prizes(text: str) -> Prizes:
    """Read a typed list of prizes, as amounts or percentages, with or without their places."""
    amounts, ranked = _by_place(read_items(text, "prizes", Holds.PRIZES))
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
    return Prizes(best_first, percent, reordered=best_first != cents)


def read_percentages(text: str) -> list[float]:
    """Read a list of percentages, on the 0-100 scale and in the order of the places."""
    amounts, _ = _by_place(read_items(text, "percentages", Holds.PERCENTAGES), small=True)
    for amount in amounts:
        if amount.unit not in ("", "%") or amount.value > 100:
            raise Refusal(f"{quoted(amount.text)} is not a percentage.", "50, 30, 20")
    fractions = all(not amount.unit and amount.value <= 1 for amount in amounts)
    return [float(amount.value * (100 if fractions else 1)) for amount in amounts]


def read_numbers(text: str, what: str) -> list[float]:
    """Read a list such as the chips in a case. Labels (`green 25`) are allowed and left out."""
    items = read_items(text, what, Holds.SEVERAL)
    if all(token.kind is not Kind.NUMBER for token in items.tokens):
        raise _no_numbers(items)
    numbers = [number for _, number in pair_up(items)]
    amounts = items.amounts(numbers)
    for amount in amounts:
        if amount.unit == "%":
            raise Refusal(f"{quoted(amount.text)} in {what} is a percentage.", "25, 100, 500")
    return [float(a.value) for a, n in zip(amounts, numbers, strict=True) for _ in range(n.copies)]


def read_named(text: str, names: Sequence[str], what: str) -> list[float]:
    """Read the number after each of the known names, and return them in the order of `names`.

    The text may give the names in any order. Namesakes are taken in turn.
    """
    check_length(text, what)
    text = plain(text)
    keys = [" ".join(plain(name).split()) for name in names]
    longest_first = sorted(range(len(keys)), key=lambda n: -len(keys[n]))
    choices = "|".join(
        f"(?P<n{n}>{'[ ]+'.join(map(re.escape, keys[n].split()))})" for n in longest_first
    )
    # A name such as "7" or "K" counts only at the start of a line, while there are enough lines.
    edge = r"^[ \t]{0,9}" if len(text.strip().splitlines()) >= len(names) else r"(?<![^\s,;])"
    pattern = rf"{edge}(?:{choices})(?:(?<!\w)|(?!\w))"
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
        value = re.sub(r"^[:=,]?\s*(?:[-–—] )?|\([^()]*\)$", "", value).strip(" \t,;")
        if stray.strip() and value:
            raise Refusal(f"{quoted(stray)} in {what} is not one of the players.", example)
        value = value or stray.strip()
        given[player] = read_amount(value, f"{what} for {key}") if value else None
    if missing := [name for n, name in enumerate(names) if not given.get(n)]:
        raise Refusal(f"There is no number in {what} for {listed(missing)}.", example)
    amounts = [amount for _, amount in sorted(given.items()) if amount]
    check_marks(amounts, what)
    _check_units(amounts, what)
    return [float(amount.value) for amount in amounts]


def _stacks(named: Sequence[tuple[str | None, Amount]], fewest: int) -> list[Stack]:
    _check_units([amount for _, amount in named], "stacks")
    if len(named) < fewest:
        need = "two stacks to split the prizes" if fewest == 2 else "one stack"
        found = f", and found only {quoted(named[0][1].text)}" if named else ""
        raise Refusal(f"I need at least {need}{found}.", EXAMPLE)
    if named and not any(amount.value for _, amount in named):
        raise Refusal("Nobody has chips: every stack is zero.", EXAMPLE)
    return [Stack(name, float(amount.value)) for name, amount in named]


def _check_units(amounts: Sequence[Amount], what: str) -> None:
    """Refuse amounts in different units: `20 15 8bb` shares one unit; `5,000 20bb` does not."""
    marked = next((amount for amount in amounts if amount.unit in ("%", "bb")), None)
    for amount in amounts:
        if marked and amount.unit != marked.unit and (amount.unit or amount.value >= 100):
            raise Refusal(
                f"{quoted(amount.text)} and {quoted(marked.text)} in {what} are in different "
                "units. Give them all in chips or all in big blinds.",
                EXAMPLE,
            )


def _by_place(items: Items, *, small: bool = False) -> tuple[list[Amount], bool]:
    """Return one amount for each place, and whether the text named the places."""
    tokens = [t for t in items.tokens if t.kind in (Kind.RANK, Kind.NUMBER)]
    ranked = any(token.kind is Kind.RANK for token in tokens)
    content = [t for t in items.tokens if t.kind not in (Kind.GAP, Kind.LINK)]
    for before, token in zip([None, *content], content, strict=False):
        winner = before and before.kind is Kind.RANK  # 1st Al $500
        if token.kind is Kind.WORD and not winner and not _FILLER.fullmatch(token.text):
            raise not_a_number(token.text, items.what)
    if not tokens:
        raise _no_numbers(items)
    numbers = _in_place_order(tokens, items) if ranked else tokens
    amounts = items.amounts(numbers, small=small)
    values = [amount.value for amount in amounts]
    if not ranked and len(values) > 3 and values[0] == 1 and values[1] > values[2] > 1:
        raise Refusal(f"I can't tell places from {items.what} in {quoted(items.text)}.", _PRIZES)
    return [a for a, n in zip(amounts, numbers, strict=True) for _ in range(n.copies)], ranked


def _in_place_order(tokens: Sequence[Token], items: Items) -> list[Token]:
    """Return the number for each place, from first place down.

    Places stand all before their amounts or all after them; `2nd & 3rd 250` shares one.
    """
    what, example = items.what, "1st 500, 2nd 300, 3rd-4th 100"
    paid: dict[int, Token] = {}
    waiting: list[Token] = []
    for token in tokens if tokens[0].kind is Kind.RANK else reversed(tokens):
        if token.kind is Kind.RANK:
            if waiting and not _stand_together(waiting[-1], token, items.text):
                break
            waiting.append(token)
            continue
        places = sorted({place for rank in waiting for place in places_of(rank)})
        if not places or min(places) < 1 or token.copies not in (1, len(places)):
            raise Refusal(f"I can't tell which place {quoted(token.text)} is for.", example)
        for place in places:
            if place in paid:
                raise Refusal(f"{ordinal(place)} place is in {what} twice.", example)
            paid[place] = Token(Kind.NUMBER, token.text, token.start, token.end)
        waiting = []
    if waiting:
        raise Refusal(f"{quoted(waiting[-1].text)} in {what} has no amount.", example)
    if len(paid) > MAX_ITEMS:
        raise too_many(what)
    for place in range(1, len(paid) + 1):
        if place not in paid:
            raise Refusal(f"{ordinal(place)} place is missing from {what}.", example)
    return [paid[place] for place in sorted(paid)]


def _stand_together(one: Token, other: Token, text: str) -> bool:
    between = text[min(one.end, other.end) : max(one.start, other.start)].strip()
    if places_of(one) == places_of(other):
        return True  # a medal beside "1st"
    return between in ("&", "and", "/", "+", ",") and len(places_of(other)) == 1


def _no_numbers(items: Items) -> Refusal:
    if items.text.strip():
        return not_a_number(items.text, items.what)
    return Refusal(f"I need some numbers for {items.what}.", "50, 30, 20")
