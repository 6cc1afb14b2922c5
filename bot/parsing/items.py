"""The steps that every typed list goes through, from text to its names, places and numbers.

list = [heading] item... [total]
item = [rank] [name] number [name] [share], with asides anywhere
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise

from bot.parsing.grouping import Holds, could_be_spaced, join_spaces, split_commas, unclear
from bot.parsing.numbers import Amount, amount_in, check_marks, not_a_number, plain, read_amount
from bot.parsing.tokens import Kind, Token, check_length, joined, places_of, scan
from bot.refusal import Refusal
from bot.words import number, quoted

MAX_ITEMS = 10_000
TOTAL = r"(?:grand |sub)?totals?(?: chips| prizes| paid)?|sum|summe|gesamt|totaal|totale"

_HEADING = re.compile(
    r"""(?:[\s|,;:*`"#%/=-]*+(?:
        (?:player|seat|places?|rank|pos|position|stack|table|no)(?![ ]\#?[0-9])
        | players | names? | chip[ ]?counts? | chips | stacks | sizes? | final[ ]table | share
        | (?:bbs?|big[ ]blinds)(?![ :=]*+[0-9](?![ \t.)]))| country | prizes?(?![ ]pool) | payouts?
        | amount | percent(?:ages?)? | finish | denominations
    )(?![^\s|,;:*`"]))++(?:[ \t|]*+%)?""",
    re.IGNORECASE | re.VERBOSE,
)
_TOTAL = re.compile(rf"{TOTAL}|(?:total )?(?:prize ?)?pool|chips in play", re.IGNORECASE)
_AVERAGE = re.compile(r"(?:average|avg\.?)(?: stack| chips)?", re.IGNORECASE)
_NO_NUMBER = re.compile(r"nan|NaN|(?i:inf|infinity|null|#?n/a)|\W?[0-9][0-9OoIl.,']*[kKmM]*")


@dataclass(frozen=True)
class Items:
    """A typed list, as tokens in which each name and each number is whole."""

    what: str
    text: str
    tokens: list[Token]
    total: Token | None

    def amounts(self, numbers: Sequence[Token], *, small: bool = False) -> list[Amount]:
        """Read an amount from each token.

        They are checked against each other, and against a total if one was given.
        """
        if sum(token.copies for token in numbers) > MAX_ITEMS:
            raise too_many(self.what)
        amounts = [read_amount(token.text, self.what, small=small) for token in numbers]
        check_marks(amounts, self.what)
        if self.total and not all(amount.unit == "%" for amount in amounts):
            stated = read_amount(self.total.text, self.what)
            found = sum(a.value * t.copies for a, t in zip(amounts, numbers, strict=True))
            check_total(stated, Decimal(found), self.what)
        return amounts


def too_many(what: str) -> Refusal:
    """Return the refusal for a list of more than `MAX_ITEMS` values."""
    return Refusal(f"There are too many values in {what}. The limit is {MAX_ITEMS:,}.")


def check_total(stated: Amount, found: Decimal, what: str) -> None:
    """Refuse a stated total that is not what the values add up to."""
    if stated.value != found:
        raise Refusal(
            f"The total in {what} is {quoted(stated.text)}, but the rest adds up to "
            f"{number(float(found))}. Mend it or leave it out; if it is a player, rename them."
        )


def read_items(text: str, what: str, holds: Holds) -> Items:
    """Read a typed list into tokens, setting aside its heading, asides and total."""
    check_length(text, what)
    text = plain(text)
    heading = _HEADING.match(text)
    start = heading.end() if heading else 0
    tokens = scan(text, start)
    outside = [token.text for token in tokens if token.kind is Kind.NUMBER]
    bracketed = any(token.kind is Kind.ASIDE for token in tokens)
    if bracketed and outside == [str(n + 1) for n in range(len(outside))]:
        tokens = scan(text, start, asides=False)  # Al (5,000): the brackets hold the values
    tokens = _whole_names(tokens, text, what)
    tokens = split_commas(tokens, what, holds)
    tokens = _mark_counting(tokens, text, what, headed=bool(heading))
    tokens = join_spaces(tokens, text, what, holds)
    tokens, total = _without_total(tokens)
    tokens = _with_copies(_without_shares(tokens), text, what)
    return Items(what, text, [token for token in tokens if token.kind is not Kind.ASIDE], total)


def _whole_names(tokens: list[Token], text: str, what: str) -> list[Token]:
    """Join the words of each name: `Ann Lee`, `Mary-Jane`, the `Agent 47` of `Agent 47: 5,000`."""
    result: list[Token] = []
    name: list[Token] = []
    for at, token in enumerate(tokens):
        if token.kind is Kind.WORD and (
            _NO_NUMBER.fullmatch(token.text) or (name and re.match(r"\W?[0-9]", token.text))
        ):
            raise not_a_number(token.text, what)
        if token.kind is Kind.WORD or (name and _is_in_name(tokens[at - 1 : at + 3])):
            name.append(token)
            continue
        if name:
            result.append(joined(name[0], name[-1], text))
            name = []
        result.append(token)
    if name:
        result.append(joined(name[0], name[-1], text))
    return result


def _is_in_name(around: list[Token]) -> bool:
    before, token, *after = around
    if token.text == "-" and after and after[0].kind is Kind.WORD:
        return before.end == token.start and token.end == after[0].start
    return (
        token.text.isdigit()
        and [t.kind for t in after] == [Kind.LINK, Kind.NUMBER]
        and (after[0].text in (":", "=") or len(token.text) < 3)
    )


def _unit(token: Token) -> str:
    amount = amount_in(token.text)
    return amount.unit if amount and amount.unit in ("%", "bb") else ""


def _mark_counting(tokens: list[Token], text: str, what: str, *, headed: bool) -> list[Token]:
    """Mark ranks that have no dot: in `1 Al 5000 2 Bea 3000`, every other number counts up."""
    content = [t for t in tokens if t.kind in (Kind.NUMBER, Kind.RANK, Kind.WORD)]
    figures = [t for t in _without_shares(_without_total(content)[0]) if t.kind is not Kind.WORD]
    ranks, values = figures[::2], figures[1::2]
    if len(ranks) != len(values) or len(ranks) < 2 or content[0] is not ranks[0]:
        return tokens
    if any(t.kind is Kind.RANK or re.match("0[0-9]", t.text) for t in values) or not all(
        t.kind is Kind.RANK or re.fullmatch("[0-9]{1,4}", t.text) for t in ranks
    ):
        return tokens
    places = [places_of(rank) for rank in ranks]
    counts_up = [p.start for p in places] == [1] + [p.stop for p in places[:-1]]
    counts_down = [p.start for p in places] == list(range(len(places), 0, -1))
    named = {a for a, b in pairwise(content) if b.kind is Kind.WORD}
    seats = named.issuperset(ranks) and named.isdisjoint(values[-1:])
    if not (counts_up or counts_down or (seats and all(p.start <= 10 for p in places))):
        return tokens
    pairs = list(zip(ranks, values, strict=True))
    if not seats and all((a := amount_in(v.text)) and a.value <= len(ranks) * 2 for v in values):
        return tokens  # 1 1 2 3 is a list
    if not headed and all(could_be_spaced(rank, value, text) for rank, value in pairs):
        raise unclear(text[ranks[0].start : values[0].end], what)
    marked = set(ranks)
    return [replace(t, kind=Kind.RANK) if t in marked else t for t in tokens]


def _without_total(tokens: list[Token]) -> tuple[list[Token], Token | None]:
    """Take out `Total 10,000 100%` and `Average 3,333`, and return the rest and the total."""
    kept: list[Token] = []
    total: Token | None = None
    label: Token | None = None
    taken = False
    for token in tokens:
        if label and token.kind in (Kind.LINK, Kind.GAP, Kind.ASIDE):
            kept.append(token)
        elif label and token.kind is Kind.NUMBER and (not taken or _unit(token)):
            if _TOTAL.fullmatch(label.text) and not taken and _unit(token) != "%":
                total = token
            taken = taken or _unit(token) != "%"
        else:
            if label and not taken and token.kind is Kind.WORD:
                kept.append(label)
            is_label = token.kind is Kind.WORD and (
                (_TOTAL.fullmatch(token.text) and not total) or _AVERAGE.fullmatch(token.text)
            )
            label, taken = token if is_label else None, False
            if not is_label:
                kept.append(token)
    return kept, total


def _without_shares(tokens: list[Token]) -> list[Token]:
    """Drop a column of shares or big blinds that runs beside the amounts."""
    numbers = [token for token in tokens if token.kind is Kind.NUMBER]
    units = [_unit(token) for token in numbers]
    for width in (2, 3, 4):
        row, rows = units[:width], len(units) // width
        if rows > 1 and units == row * rows and "" in row and any(row):
            beside = {token for token, unit in zip(numbers, units, strict=True) if unit}
            if row.count("") == 1 or numbers[0].text == "1":
                return [token for token in tokens if token not in beside]
    return tokens


def _with_copies(tokens: list[Token], text: str, what: str) -> list[Token]:
    """Fold `3x100`, `$100 x 3` and `100 x3` into one token each."""
    result: list[Token] = []
    rest = iter(tokens)
    for token in rest:
        if token.kind is not Kind.TIMES:
            result.append(token)
            continue
        if not result or result[-1].kind is not Kind.NUMBER:
            result.append(replace(token, kind=Kind.WORD))  # a player called X
            continue
        left, right = result.pop(), next(rest, token)
        counts = [t for t in (left, right) if re.fullmatch("[1-9][0-9]{0,5}", t.text)]
        if len(counts) == 2 and left.end < token.start and token.end == right.start:
            counts = [right]
        elif len(counts) == 2 and int(left.text) <= int(right.text):
            counts = [left]
        elif len(counts) == 2 and int(left.text) >= max(50, 5 * int(right.text)):
            counts = [right]
        if len(counts) != 1 or right.kind is not Kind.NUMBER or left.copies > 1:
            piece = quoted(text[left.start : right.end])
            raise Refusal(f"I can't tell how many of what {piece} in {what} means.", "3 x $100")
        result.append(replace(right if counts[0] is left else left, copies=int(counts[0].text)))
    return result
