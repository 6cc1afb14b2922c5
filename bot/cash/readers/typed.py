"""Typed results: `Al +35.50, Bea -40`. A number with no sign is a win, and no word is a minus."""

from collections.abc import Collection

from bot.cash.readers.played import Person, Sitting, signed_cents
from bot.parsing.finder import is_total
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import check_marks
from bot.parsing.text import clean_name, name_key
from bot.refusal import Refusal
from bot.review.typed_rows import cut_rows
from bot.words import quoted

EXAMPLE = "Al +35.50, Bea -40, Cy +4.50"

_SAYS_WHICH_WAY = {"up", "down", "won", "lost", "wins", "loses", "owes", "plus", "minus"}


def read_typed(
    text: str, known: Collection[str], left_out: LeftOut, *, in_cents: bool = False
) -> list[Sitting]:
    """Read each name with its result. `known` is the name keys of the server's players."""
    entries, sittings = cut_rows(text, left_out, known), []
    check_marks([entry.amount for entry in entries if entry.amount], "the results")
    for entry in entries:
        is_known = name_key(entry.name) in known
        if not (entry.name or entry.amount) or (is_total([entry.name]) and not is_known):
            left_out.add("words", entry.text)
            continue
        if not entry.name or not entry.amount or entry.times:
            raise Refusal(f"{quoted(entry.text)} is not a name with one result.", EXAMPLE)
        if not is_known and _SAYS_WHICH_WAY & set(name_key(entry.name).split()[1:]):
            raise Refusal(f"Write {quoted(entry.text)} with + or -.", EXAMPLE)
        net = signed_cents(entry.amount.text, "the results", in_cents=in_cents)
        sittings.append(Sitting.of_net(Person(clean_name(entry.name)), net))
    if not sittings:
        raise Refusal("I need each player's result.", EXAMPLE)
    return sittings
