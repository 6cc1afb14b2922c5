"""The seat list of a hand history: `Seat 2: name (5000 in chips, $12.50 bounty) is sitting out`.

It is cut at its markers before it is cut into tokens, because a screen name may hold anything.
"""

import re
from typing import NamedTuple

from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import CURRENCY, DIGITS, Amount, amount_in, check_marks, plain, read_amount
from bot.parsing.tokens import SEAT_ABROAD, unquoted
from bot.refusal import Refusal
from bot.words import quoted

_MARKER = re.compile(
    r"(?=[a-z]{2})\b"  # first, as it spares a long list of numbers all the rest
    r"(?:(?<!button in )(?<!button is in )seat ?#?[0-9]{1,3}(?: ?:| -)"
    rf"|{SEAT_ABROAD} [0-9]{{1,2}} ?:)",
    re.IGNORECASE,
)
_STACK = re.compile(
    rf"""[(\[] [ ]* (?P<stack> {CURRENCY}?[ ]?
    {DIGITS} (?:[ ][0-9]{{3}})* [km]? (?:[ ]?{CURRENCY})? )
    (?P<sure> [ ](?:(?:in|en|em)[ ])?(?:chips|fichas|fiches|jetons) )?
    [ ]* (?: ,[ ](?P<note>[^()\n]{{0,80}}) )? [)\]]""",
    re.IGNORECASE | re.VERBOSE,
)
_WORD = re.compile(r"[0-9]{1,3}(?: [0-9]{3}\b)++|\S++")  # "360 000" is one
# Where line ends were lost, the last seat runs on into bets that may be in brackets too.
_LINE_ENDS = re.compile(
    r"\n|(?<=\))\. |(?<!\S)\*\*|: posts | posts (?:the|small|big|ante)"
    r"| has (?:small|big) blind| ante \("
)
CARDS_DEALT = re.compile(
    r"(?<!\S)\*\*\* ?[A-Z]{3}|Dealt to |Dealing (?:down |pocket )?cards|received a card"
)


class Seat(NamedTuple):
    """One seat. `note` follows the stack in its brackets, and `after` runs to the next seat."""

    name: str
    stack: Amount
    note: str
    after: str


def read_seats(text: str, left_out: LeftOut) -> list[Seat] | None:
    """Read the first hand's seats, or return None if the stacks are not in brackets."""
    text = plain(text)
    end = _end_of_seating(text)
    above, *records = _MARKER.split(text[:end])
    found = [_stack_in(record) for record in records]
    stacks = [match for match in found if match]
    if not stacks or not _brackets_hold_stacks(stacks, len(records)):
        return None
    seats = []
    for record, match in zip(records, found, strict=True):
        if not match or not (name := unquoted(record[: match.start()].strip(" :"))):
            raise Refusal(
                f"I can't find a name and a stack in {quoted(record)}.", "Seat 1: Al (50)"
            )
        stack = read_amount(match["stack"], "stacks")
        seats.append(Seat(name, stack, match["note"] or "", record[match.end() :]))
    asides = [piece for seat in seats for piece in (seat.note, seat.after)]
    for piece in [above, text[end:], *asides]:
        if re.search(r"[^\W_]", piece):
            left_out.add("words", piece.strip(" \n.,-"))
    later = _MARKER.search(text, end)
    if later and CARDS_DEALT.search(text, later.end()):
        left_out.doubt("There are several hands here. I read the stacks before the first.")
    check_marks([seat.stack for seat in seats], "stacks")
    return seats


def _end_of_seating(text: str) -> int:
    """Find where the seats end: after the deal, they are a summary's or the next hand's."""
    summary = re.search(r"(?i)\*\*\* summary|\Z", text)
    first = _MARKER.search(text)
    dealt = first and CARDS_DEALT.search(text, first.end())
    again = dealt and _MARKER.search(text, dealt.end())
    return min(found.start() for found in (summary, again) if found)


def _stack_in(record: str) -> re.Match[str] | None:
    end = _LINE_ENDS.search(record)
    brackets = list(_STACK.finditer(record, 0, end.start() if end else len(record)))
    return next((match for match in brackets if match["sure"]), brackets[-1] if brackets else None)


def _brackets_hold_stacks(stacks: list[re.Match[str]], seats: int) -> bool:
    """Tell `Sven 84 (400)` from `Al 5000 (25)`, and ask where every seat could be either."""
    if any(match["sure"] for match in stacks):
        return True
    larger_outside = []
    for match in stacks:
        words = _WORD.findall(match.string[: match.start()])
        if len(words) > 1 and (outside := amount_in(words[-1])):
            larger_outside.append(outside.value >= read_amount(match["stack"], "stacks").value)
    if 2 * sum(larger_outside) >= len(stacks):
        return False
    if len(larger_outside) == seats:
        raise Refusal(
            f"I can't tell which number in {quoted(stacks[0].string)} is the stack.",
            'Seat 1: "Agent 47" (3,000)',
        )
    return True
