"""Cuts typed text into tokens, by the grammar that a reader gives."""

import re
from dataclasses import dataclass
from itertools import islice

from bot.refusal import Refusal

MAX_TEXT = 500_000
MAX_ITEMS = 10_000
MAX_TOKENS = 10 * MAX_ITEMS
TOTAL = r"(?:grand |sub)?totals?(?: chips| prizes| paid)?|sum|summe|gesamt|totaal|totale"
# In other languages it may also mean a place, or be a name, so it needs its number and a colon.
SEAT_ABROAD = "(?:asiento|assento|lugar|platz|sitz|si[eè]ge|posto|stoel|plaats)"
QUOTED = r"""(?:"[^"\n]{1,100}"|“[^“”\n]{1,100}”)"""
_PLACE_WORDS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
PLACES = {
    **{word: place for place, word in enumerate(_PLACE_WORDS, 1)},
    **{"winner": 1, "runner-up": 2, "runner up": 2, "🥇": 1, "🥈": 2, "🥉": 3},
    **{":first_place:": 1, ":second_place:": 2, ":third_place:": 3},
}


@dataclass(frozen=True, slots=True)
class Token:
    """One piece of the text, named by the rule that it matched."""

    kind: str
    text: str
    start: int
    end: int


Tokens = list[Token]


def check_length(text: str, what: str) -> None:
    """Refuse text of more than `MAX_TEXT` characters or `MAX_TOKENS` pieces."""
    if len(text) > MAX_TEXT:
        raise Refusal(f"The text for {what} is too long. The limit is {MAX_TEXT:,} characters.")
    if next(islice(re.finditer(r"\w+|\S", text), MAX_TOKENS, None), None):
        raise Refusal(f"That list has more than {MAX_TOKENS:,} words, numbers and marks.")


def grammar(**rules: str) -> re.Pattern[str]:
    """Join the rules, of which the first that matches names a token."""
    return re.compile("|".join(f"(?P<{kind}>{rule})" for kind, rule in rules.items()), re.I | re.X)


def scan(rules: re.Pattern[str], text: str, at: int = 0) -> Tokens:
    """Cut the text into tokens from index `at`, dropping the blank ones."""
    found = (match for match in rules.finditer(text, at) if match[0] and not match["blank"])
    return [Token(str(match.lastgroup), match[0], *match.span()) for match in found]


def unquoted(name: str) -> str:
    """Return a name with its spaces tidied, and without the quotes around it."""
    name = " ".join(name.split())
    return name[1:-1].strip() if re.fullmatch(QUOTED, name) else name
