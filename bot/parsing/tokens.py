"""Cuts a typed list into numbers, names, places and the marks between them."""

import re
import unicodedata
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from bot.parsing.numbers import CURRENCY, DIGITS, SCALE, UNIT
from bot.refusal import Refusal

MAX_TEXT = 500_000
MAX_ITEMS = 10_000
TOTAL = r"(?:grand |sub)?totals?(?: chips| prizes| paid)?|sum|summe|gesamt|totaal|totale"


class Kind(StrEnum):
    """The part that a token plays in a list."""

    NUMBER = auto()
    WORD = auto()  # or several, with only spaces between them
    RANK = auto()  # 1st, 2nd-3rd, 4., Seat 5, a medal
    TIMES = auto()  # the x of 3x100
    LINK = auto()  # ties a name to its number: a colon, a dash, "has"
    GAP = auto()  # a comma, a line end, a slash
    ASIDE = auto()  # in brackets


CONTENT = (Kind.RANK, Kind.WORD, Kind.NUMBER)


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
    **{"winner": 1, "runner-up": 2, "runner up": 2, "🥇": 1, "🥈": 2, "🥉": 3},
    **{":first_place:": 1, ":second_place:": 2, ":third_place:": 3},
}
_PLACE = re.compile("[0-9]+|" + "|".join(PLACES))

QUOTED = r"""(?:"[^"\n]{1,100}"|“[^“”\n]{1,100}”)"""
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
_NUMBERED = r"(?:player|villain|opponent|opp|guest|stack|spieler|joueur|jugador)[ ]\#?[0-9]{1,4}"
_GRAMMAR = {
    "quoted": rf"(?<![^\s,;:|(*]){QUOTED}",
    "aside": r"\([^()\n]{0,200}\) | \[[^\[\]\n]{0,200}\]",
    # "Player 2" is a name only when its stack follows.
    "name": r"<@[!&]?[0-9]{1,20}> | <a?:\w{1,32}:[0-9]{1,20}> | \#?n/a\b | utg\+[1-3]\b"
    rf"| {_NUMBERED}(?=(?:[ ]has)?[ \t:=(\[\-–—|*]{{1,9}}{CURRENCY}?[0-9])",
    "rank": _RANK,
    "number": _NUMBER,
    "times": rf"(?:[x×] | (?<=[0-9])\* | (?<=[0-9][ ])\*(?=[ ])) (?=[ ]?{CURRENCY}?[0-9])",
    "link": r"[:=→]++>? | [-–—]++>? | \.{2,}+ | … | (?:has|have|had|with|gets?|is|at)(?=[ ][^a-z])",
    "gap": rf"[\n\t,;/|\\+•·●▪◦‣>] | (?:and|&|vs\.?)(?!{_LETTER})"
    r"| or(?=[ ][0-9.]{1,9}[ ]?%) | table[ ]\#?[0-9]{1,3}\b(?![.,][0-9])",
    "blank": r"""[^\S\n\t]++ | [*`"“”()\[\]{}!] | [~≈](?=[0-9]) | \#++(?=\s) | \.(?=\s|$)""",
    # Taking a failed number whole keeps the scan linear.
    "word": rf"(?:{DIGITS})?+{_LETTER}*+ (?:-(?=[^\W0-9]){_LETTER}++)*+",
}
_TOKEN = re.compile("|".join(f"(?P<{k}>{rule})" for k, rule in _GRAMMAR.items()), re.I | re.X)
_NO_ASIDE = re.compile(rf"[x×] ?{_N}|{_N} ?[x×]|(?:{_NTH}|{_N}{_TO})+{_NTH}|{_NTH}.*", re.I)
_ENDS_A_NAME = re.compile(
    rf"(?:[0-9]++ ?[:=]|[0-9]{{1,2}}(?: ?[-–—]| has)"
    r"|(?<=\w-)[0-9]{1,3} (?=[0-9.,]{4}|[0-9.]+k))"
    rf" ?{CURRENCY}?[0-9]"
)
_BIG_BLIND_SEAT = re.compile(r"(?<= bb) ?[-–]? ?[0-9]", re.IGNORECASE)


def check_length(text: str, what: str) -> None:
    """Refuse text of more than `MAX_TEXT` characters."""
    if len(text) > MAX_TEXT:
        raise Refusal(f"The text for {what} is too long. The limit is {MAX_TEXT:,} characters.")


def scan(text: str, at: int = 0) -> list[Token]:
    """Cut the text into tokens, starting from index `at`."""
    tokens: list[Token] = []
    seats_named = bool(re.search(r"\b(?:sb|btn|utg)\b", text, re.IGNORECASE))
    last_rank = 0
    while at < len(text):
        match = _TOKEN.match(text, at)
        assert match and match.lastgroup  # the word rule takes whatever the others leave
        rule, start, at = match.lastgroup, at, max(match.end(), at + 1)
        before = tokens[-1] if tokens else Token(Kind.GAP, "", 0, 0)
        after_name = before.kind is Kind.WORD
        if rule == "quoted" and not _is_quoted_name(match, text):
            rule, at = "blank", start + 1
        elif rule == "aside" and _NO_ASIDE.fullmatch(match[0][1:-1]):
            rule, at = "blank", start + 1  # (x3) and (2nd) count
        elif rule == "link" and after_name and before.end == start and _ENDS_A_NAME.match(text, at):
            rule = "word" if match[0] == "-" else rule  # Ruta-19 5000
        elif rule == "number" and after_name and _ENDS_A_NAME.match(text, start):
            rule = "word"  # Agent 47: 5000
        elif rule == "number" and seats_named and _BIG_BLIND_SEAT.match(text, at):
            at -= len(" bb")  # in "SB 3000 BB 5000", BB is a player
        elif rule == "times" and before.kind is not Kind.NUMBER:
            rule = "word"  # a player called X
        elif rule == "rank" and re.fullmatch(r"[0-9]+[.)]", match[0]):
            if int(match[0][:-1]) > last_rank + 10:
                rule, at = "number", at - 1  # it ends a sentence
            else:
                last_rank = int(match[0][:-1])
        kind = Kind.WORD if rule in ("quoted", "name", "blank") else Kind(rule)
        piece = text[start:at]
        if rule == "blank" or (rule == "word" and not after_name and _is_emoji(piece)):
            continue
        if kind is Kind.WORD and after_name and not re.match(r"\W?[0-9]+[^0-9]", piece):
            tokens[-1] = replace(before, end=at)
        else:
            tokens.append(Token(kind, piece, start, at))
    return [replace(t, text=text[t.start : t.end]) if t.kind is Kind.WORD else t for t in tokens]


def of_kind(tokens: list[Token], *kinds: Kind) -> list[Token]:
    """Return the tokens of these kinds, in order."""
    return [token for token in tokens if token.kind in kinds]


def places_of(rank: Token) -> range:
    """Return the places that a rank covers: `2nd-4th` covers 2, 3 and 4."""
    ends = [PLACES.get(end) or int(end) for end in _PLACE.findall(rank.text.casefold())]
    return range(ends[0], ends[-1] + 1) if ends else range(0)


def unquoted(name: str) -> str:
    """Return a name with its spaces tidied, and without the quotes around it."""
    name = " ".join(name.split())
    return name[1:-1].strip() if re.fullmatch(QUOTED, name) else name


def _is_quoted_name(match: re.Match[str], text: str) -> bool:
    """Tell a quoted name from the quotes around a whole list, or around a number in a sheet."""
    if len(match[0]) > len(text) - 3:
        return False
    if re.fullmatch(_NUMBER, match[0][1:-1], re.I | re.X):
        return bool(re.match(r":? \(?[0-9]", text[match.end() : match.end() + 4]))
    return True


def _is_emoji(text: str) -> bool:
    return all(unicodedata.category(letter) in ("So", "Sk", "Mn", "Cf") for letter in text)
