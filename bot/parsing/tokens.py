"""Cuts a typed list into numbers, words, places and the marks between them."""

import re
import unicodedata
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from bot.parsing.numbers import CURRENCY, DIGITS, SCALE, UNIT
from bot.refusal import Refusal

MAX_TEXT = 500_000


class Kind(StrEnum):
    """The part that a token plays in a list."""

    NUMBER = auto()
    WORD = auto()
    RANK = auto()  # 1st, 2nd-3rd, 4., Seat 5, a medal
    TIMES = auto()  # the x of 3x100
    LINK = auto()  # ties a name to its number: a colon, a dash, "has"
    GAP = auto()  # ends an item: a comma, a line end, a slash
    ASIDE = auto()


@dataclass(frozen=True, slots=True)
class Token:
    """One piece of a list, and where it is in the text. `copies` is the 3 of `3x100`."""

    kind: Kind
    text: str
    start: int
    end: int
    copies: int = 1


_PLACE_WORDS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
PLACES = {
    **{word: place for place, word in enumerate(_PLACE_WORDS, 1)},
    "winner": 1,
    "runner-up": 2,
    "runner up": 2,
    "🥇": 1,
    "🥈": 2,
    "🥉": 3,
    ":first_place:": 1,
    ":second_place:": 2,
    ":third_place:": 3,
}
_PLACE = re.compile("[0-9]+|" + "|".join(PLACES))

_N = r"[0-9]{1,4}+"
_NTH = rf"{_N}(?:st|nd|rd|th|[º°])"
_END = r"(?![^\W_])"
_TO = r"(?:[ ]?[-–—][ ]?|[ ]to[ ]|[ ]through[ ])"
_RANK = rf"""
    (?: {_NTH}{_TO}{_NTH} | {_N}[-–]{_NTH} | {_NTH} | {"|".join(_PLACE_WORDS)}
      | winner | runner[- ]up ){_END} (?:[ ](?:places?|prize){_END})? [.)]?
  | (?:seat|places?|rank|pos|no\.) [ ]?\#? {_N} (?:[-–]{_N}(?=[:\s]))?
    {_END}(?![.,][0-9]{{3}}) [.)]?
  | (?<![-–0-9]) {_N}[-–]{_N} (?: [:.)](?![0-9]) | (?=[ \t|]{{1,9}}{CURRENCY}?[0-9]) )
  | \#{_N}{_END}[.)]? | [0-9]\ufe0f?\u20e3 | [🥇🥈🥉] | :(?:first|second|third)_place:
  | {_N}\) | {_N}\.(?![0-9])(?=[ \t]{{0,9}}[^\s,;])
"""
_NUMBER = rf"""
    (?: (?<![^\s,;:=/|(\[]) [-−–] )? (?: {CURRENCY}[ ]? | t(?=[0-9][0-9.,k]) )?
    {DIGITS} (?:e[-+]?[0-9]{{1,3}})? (?:[.,][-–](?![0-9]))?
    (?: (?:{SCALE}) | (?<![0-9]{{4}})(?<![.,][0-9]{{3}}) [ ](?:{SCALE})(?![\w.'’:=]) )?
    (?: [ ]?{UNIT}(?![\w:=]|\.[0-9]) )? (?:\.(?![0-9]))?
    (?= [\s,;:=/|\\()\[\]{{}}*`"“”+&•·→>×!\-–—] | x[ ]?{CURRENCY}?[0-9] | $ )
"""
_LETTER = r"""[^\s,;:=/|()\[\]{}*`"“”+•·→\-–—]"""
# "Player 2" is a name only when its stack follows.
_NUMBERED = r"(?:player|villain|opponent|opp|guest|stack|spieler|joueur|jugador)[ ]\#?[0-9]{1,4}"
_GRAMMAR = {
    "aside": r"\([^()\n]{0,200}\) | \[[^\[\]\n]{0,200}\]",
    "mention": r"<@[!&]?[0-9]{1,20}> | <a?:\w{1,32}:[0-9]{1,20}> | \#?n/a\b"
    rf"| {_NUMBERED}(?=[ \t:=(\[\-–—|*]{{1,9}}{CURRENCY}?[0-9])",
    "rank": _RANK,
    "number": _NUMBER,
    "times": rf"(?:[x×] | (?<=[0-9])\* | (?<=[0-9][ ])\*(?=[ ])) (?=[ ]?{CURRENCY}?[0-9])",
    "link": r"[:=→]++>? | [-–—]++>? | \.{2,}+ | … | (?:has|have|had|with|gets?|is|at)(?=[ ][^a-z])",
    "gap": rf"[\n\t,;/|\\+•·●▪◦‣>] | (?:and|&|vs\.?)(?!{_LETTER})"
    r"| table[ ]\#?[0-9]{1,3}\b(?![.,][0-9])",
    "blank": r"""[^\S\n\t]++ | [*`"“”()\[\]{}!] | [~≈](?=[0-9]) | \#++(?=\s) | \.(?=\s|$)""",
    # Taking a failed number whole keeps the scan linear.
    "word": rf"(?:{DIGITS})?+{_LETTER}*+",
}
_TOKEN = re.compile(
    "|".join(f"(?P<{name}>{rule})" for name, rule in _GRAMMAR.items()), re.IGNORECASE | re.VERBOSE
)
_MEANT_ASIDE = re.compile(rf"[x×] ?{_N}|{_N} ?[x×]|(?:{_NTH}|{_N}{_TO})+{_NTH}|{_NTH}.*", re.I)
_POSITIONS = re.compile(r"\b(?:sb|btn|utg)\b", re.IGNORECASE)
_BIG_BLIND_SEAT = re.compile(r"(?<= bb) ?[-–]? ?[0-9]", re.IGNORECASE)


def check_length(text: str, what: str) -> None:
    """Refuse text of more than `MAX_TEXT` characters."""
    if len(text) > MAX_TEXT:
        raise Refusal(f"The text for {what} is too long. The limit is {MAX_TEXT:,} characters.")


def scan(text: str, at: int = 0, *, asides: bool = True) -> list[Token]:
    """Cut the text into tokens, starting from index `at`.

    With `asides` off, brackets are read like any other text.
    """
    tokens: list[Token] = []
    seats_named = bool(_POSITIONS.search(text))
    last_rank = 0
    while at < len(text):
        match = _TOKEN.match(text, at)
        assert match and match.lastgroup  # the word rule takes whatever the others leave
        rule, start, at = match.lastgroup, at, max(match.end(), at + 1)
        if rule == "aside" and (not asides or _MEANT_ASIDE.fullmatch(match[0][1:-1])):
            rule, at = "blank", start + 1
        elif rule == "number" and seats_named and _BIG_BLIND_SEAT.match(text, at):
            at -= len(" bb")  # in "SB 3000 BB 5000", BB is a player
        elif rule == "rank" and re.fullmatch(r"[0-9]+[.)]", match[0]):
            rank = int(match[0][:-1])
            if rank > max(10, last_rank + 10) or (not asides and ")" in match[0] and tokens):
                rule, at = "number", at - 1  # it ends a sentence or a bracket
            else:
                last_rank = rank
        if rule != "blank":
            kind = Kind.WORD if rule == "mention" else Kind(rule)
            _append(tokens, Token(kind, text[start:at], start, at))
    return tokens


def places_of(rank: Token) -> range:
    """Return the places that a rank covers: `2nd-4th` covers 2, 3 and 4."""
    ends = [PLACES.get(end) or int(end) for end in _PLACE.findall(rank.text.casefold())]
    return range(ends[0], ends[-1] + 1) if ends else range(0)


def joined(first: Token, last: Token, text: str) -> Token:
    """Return one token, of the kind of `first`, that spans from `first` to `last`."""
    return replace(first, text=text[first.start : last.end], end=last.end)


def _append(tokens: list[Token], token: Token) -> None:
    """Add the token, unless it is an emoji on its own.

    An emoji belongs to the name before it; anywhere else it is a bullet or a cheer.
    """
    alone = token.kind is Kind.WORD and not (tokens and tokens[-1].kind is Kind.WORD)
    if not (alone and all(unicodedata.category(c) in ("So", "Sk", "Mn", "Cf") for c in token.text)):
        tokens.append(token)
