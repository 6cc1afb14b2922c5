"""Cuts typed text into tokens, and holds the grammar of a list."""

import re
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

from bot.parsing.numbers import CURRENCY, NO_BREAK, SCALE, UNIT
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
# Which commas between digits may be inside a number.
COMMAS = {
    "any": r",(?![0-9]{1,3}(?:st|nd|rd|th)\b|[0-9]{1,2}[.)][ ])",
    "thousands": r",(?=[0-9]{3}(?![0-9]))",
    "none": "(?!)",
}

_EMOJI = re.compile("[\u200d\u2600-\u2bff\ufe0f\U0001f000-\U0001faff]+")
_N = r"[0-9]{1,4}+"
_NTH = rf"{_N}(?:st|nd|rd|th|[º°])"
_END = r"(?![^\W_])"
_TO = r"(?:[ ]?[-–—][ ]?|[ ]to[ ]|[ ]through[ ])"
_BLIND = r"[0-9]++(?:[.,][0-9]{3}\b|\.[0-9])?+k?"
_FIGURE = rf"[ ]?{CURRENCY}?[0-9]"
_LETTER = r"""[^\s,;:=/|()\[\]{}*`"“”+•·→\-–—]"""
_RANK = rf"""
    (?: {_NTH}{_TO}{_NTH} | {_N}[-–]{_NTH} | {_NTH} | {"|".join(_PLACE_WORDS)}
      | winner | runner[- ]up ){_END} (?:[ ](?:places?|prize){_END})? [.)]?
  | {SEAT_ABROAD}[ ][0-9]{{1,2}}(?=[ ]?:)
  | (?:seat|places?|rank|pos|no\.) [ ]?\#? {_N} (?:[-–]{_N}(?=[:\s]))?
    {_END}(?![.,][0-9]{{3}}) [.)]?
  | (?<![-–0-9]) {_N}[-–]{_N} (?: [:.)](?![0-9]) | (?=[ \t|]{{1,9}}{CURRENCY}?[0-9]) )
  | \#{_N}{_END}[.)]? | [0-9]\ufe0f?\u20e3 | [🥇🥈🥉] | :(?:first|second|third)_place:
  | {_N}\) | {_N}\.(?![0-9])(?=[ \t]{{0,9}}[^\s,;])
"""
# "Player 2", "Agent 47:" and "Ruta-19" are names only when a stack follows.
_WORD = rf"""
    <@[!&]?[0-9]{{1,20}}> | <a?:\w{{1,32}}:[0-9]{{1,20}}> | \#?n/a\b | utg\+[1-3]\b
  | (?:player|villain|opponent|opp|guest|stack|spieler|joueur|jugador)[ ]\#?{_N}
    (?=(?:[ ]has)?[ \t:=(\[\-–—|*]{{1,9}}{CURRENCY}?[0-9])
  | (?:[0-9][0-9.,']*+)?+ {_LETTER}*+ (?<=\S) (?:-(?=[^\W0-9]){_LETTER}++)*+
    (?: [ -][0-9]++(?=[ ]?[:=]{_FIGURE}) | [ -][0-9]{{1,2}}(?=(?:[ ]?[-–—]|[ ]has){_FIGURE})
      | -[0-9]{{1,3}}(?=[ ](?:[0-9.,]{{4}}|[0-9.]+k)) )?
"""


@dataclass(frozen=True, slots=True)
class Token:
    """One piece of the text, named by the rule that it matched. `copies` is the 3 of `3x100`."""

    kind: str
    text: str
    start: int
    end: int
    copies: int = 1


Tokens = list[Token]


def check_length(text: str, what: str) -> None:
    """Refuse text of more than `MAX_TEXT` characters."""
    if len(text) > MAX_TEXT:
        raise Refusal(f"The text for {what} is too long. The limit is {MAX_TEXT:,} characters.")


def grammar(**rules: str) -> re.Pattern[str]:
    """Join the rules, of which the first that matches names a token."""
    return re.compile("|".join(f"(?P<{kind}>{rule})" for kind, rule in rules.items()), re.I | re.X)


def scan(rules: re.Pattern[str], text: str, at: int = 0) -> Tokens:
    """Cut the text into tokens from index `at`, dropping the blank ones."""
    found = (match for match in rules.finditer(text, at) if match[0] and not match["blank"])
    tokens = [Token(str(m.lastgroup), m[0], *m.span()) for m in islice(found, MAX_TOKENS + 1)]
    if len(tokens) > MAX_TOKENS:
        raise Refusal(f"That list has more than {MAX_TOKENS:,} words, numbers and marks.")
    return tokens


@cache
def _list_grammar(comma: str, spaced: bool) -> re.Pattern[str]:
    digits = rf"(?:[0-9]|\.(?=[0-9])) (?:[0-9]|(?:[.'’{NO_BREAK}]|{COMMAS[comma]})(?=[0-9]))*+"
    if spaced:
        groups = r"[1-9][0-9]{0,2} (?:[ ][0-9]{3}(?![0-9kmx]|[ ]?%|[ ]?bb))++"
        digits = rf"(?:{groups} (?:(?:\.|{COMMAS[comma]})[0-9]{{1,2}}\b)? | {digits})"
    number = rf"""
        (?: (?<![^\s,;:=/|(\[]) [-−–] )? (?: {CURRENCY}[ ]? | t(?=[0-9][0-9.,k]) )?
        {digits} (?:e[-+]?[0-9]{{1,3}})? (?:[.,][-–](?![0-9]))?
        (?: (?:{SCALE}) | (?<![0-9]{{4}})(?<![.,][0-9]{{3}}) [ ](?:{SCALE})(?![\w.'’:=]) )?
        (?: [ ]?{UNIT}(?![\w:=]|\.[0-9]) )? (?:\.(?![0-9]))?
        (?= [\s,;:=/|\\()\[\]{{}}*`"“”+&•·→>×!\-–—] | x{_FIGURE} | $ )"""
    return grammar(
        quoted=rf"""(?<![^\s,;:|(*]) (?!["“]{number}["”](?!:?[ ]\(?[0-9])) {QUOTED}""",
        aside=rf"""(?! .(?:[x×][ ]?{_N}\) | {_N}[ ]?[x×]\) | (?:{_N}{_TO})?{_NTH}) )  # these count
            (?: \([^()\n]{{0,200}}\) | \[[^\[\]\n]{{0,200}}\] )
            | blinds(?:[ ]are|:)?[ ]{_BLIND}/{_BLIND}(?:/{_BLIND})?(?![^\s,;.])""",
        rank=_RANK,
        number=number,
        times=rf"""(?: (?<=[0-9k$€£%]) | (?<=[0-9k$€£%][ (]) | (?<=[ ]\() )
            (?: [x×] | (?<![ (])\* | \*(?=[ ]) ) (?={_FIGURE})""",
        gap=rf"""[\n\t,;/|\\+•·●▪◦‣>] | (?:and|&|vs\.?)(?!{_LETTER})
            | or(?=[ ][0-9.]{{1,9}}[ ]?%) | table[ ]\#?[0-9]{{1,3}}\b(?![.,][0-9])""",
        link=r"""[:=→]++>? | [-–—]++>? | \.{2,}+ | …
            | (?:has|have|had|with|gets?|is|at)(?=[ ][^a-z])""",
        blank=r"""[^\S\n\t]++ | [*`"“”()\[\]{}!] | \#++(?=\s) | \.(?=\s|$)
            | (?:[~≈]|(?:about|around|roughly)[ ])(?=[0-9]) | (?<=[0-9k][ -])ish\b""",
        word=_WORD,
    )


def list_tokens(text: str, at: int = 0, comma: str = "any", spaced: bool = False) -> Tokens:
    """Cut a list into tokens. `comma` is one of `COMMAS`; `spaced` lets spaces mark thousands."""
    tokens: Tokens = []
    last_rank = 0
    for token in scan(_list_grammar(comma, spaced), text, at):
        if token.kind == "rank" and re.fullmatch("[0-9]+[.)]", token.text):
            if int(token.text[:-1]) > last_rank + 10:  # it only ends a sentence
                token = replace(token, kind="number", text=token.text[:-1])
            else:
                last_rank = int(token.text[:-1])
        if token.kind not in ("word", "quoted"):
            tokens.append(token)
        elif tokens and tokens[-1].kind == "word" and not token.text[0].isdigit():
            tokens[-1] = replace(tokens[-1], end=token.end)
        elif not _EMOJI.fullmatch(token.text):
            tokens.append(replace(token, kind="word"))
    return [replace(t, text=text[t.start : t.end]) if t.kind == "word" else t for t in tokens]


def of_kind(tokens: Tokens, *kinds: str) -> Tokens:
    """Return the tokens of these kinds, in order."""
    return [token for token in tokens if token.kind in kinds]


def places_of(rank: Token) -> range:
    """Return the places that a rank covers: `2nd-4th` covers 2, 3 and 4."""
    found = re.findall("[0-9]+|" + "|".join(PLACES), rank.text.casefold())
    ends = [PLACES.get(end) or int(end) for end in found]
    return range(ends[0], ends[-1] + 1) if ends else range(0)


def unquoted(name: str) -> str:
    """Return a name with its spaces tidied, and without the quotes around it."""
    name = " ".join(name.split())
    return name[1:-1].strip() if re.fullmatch(QUOTED, name) else name
