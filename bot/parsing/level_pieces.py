"""Cuts a blind structure's text into pieces: labels, blinds, antes, times and notes."""

import re
from collections.abc import Iterator

from bot.parsing.numbers import DIGITS, amount_in
from bot.refusal import Refusal
from bot.words import quoted

EXAMPLE = "25/50, 50/100, break 10, 100/200/200"
CHIPS = rf"[$€£t]?{DIGITS}(?:[km](?![a-z]))?"
BBA = r"(?:bba|(?:bb|big[ ]blind)[ -]ante)"
BREAK = r"(?:(?:dinner|lunch|short)[ ])?(?:break|pause)\b|dinner\b"
_COLOUR_UP = r"(?:(?:colou?r|chip|race)[ -](?:up|off)|remove)"
_PIECE = re.compile(
    rf"""
      (?P<label>(?:level|lvl|round|l|\#)[ ]?[0-9]{{1,3}}\b(?![.,]?[0-9]|/)
               |[0-9]{{1,3}}[.):](?![0-9]))
    | (?P<blinds>{CHIPS}(?:(?:[ ]?[/\\][ ]?|[-–]|[ ][-–][ ](?![0-9]+(?:[ ]?m|:))){CHIPS})++)
    | (?P<time>[0-9]{{1,3}}:[0-9]{{2}}(?::00)?(?:[ ]?[ap]m\b)?|[0-9]{{1,2}}[ ]?[ap]m\b)
    | (?P<length>[0-9]{{1,3}}(?:[ -]?(?:minutes?|mins?|m)\b\.?|['’](?![0-9]))
               |[0-9](?:\.[0-9]{{1,2}})?[ ]?(?:hours?|hrs?|h)\b)
    | (?P<ante>no[ ]ante|(?:{BBA}|antes?|a)[ :=]{{0,3}}{CHIPS}(?![ ]?[/\\]|[-–.):][ 0-9]|[ ]?m|k)
              |(?:{CHIPS}[ ])?(?:{BBA}|antes?)\b)
    | (?P<number>{CHIPS}(?![a-z]))
    | (?P<rest>{BREAK})
    | (?P<note>{_COLOUR_UP}(?:(?:,|[ ]and|[ ]the)?[ ]{DIGITS}[km]?['’]?s\b)++
              |{_COLOUR_UP}[^\n,;)|\t]{{0,40}}?
               (?=[\n,;)|\t]|$|[ ](?:{CHIPS}[ ]?/|[0-9]+[.:)][ ]|level|break|[0-9]+[ ]?min))
              |(?:end[ ]of[ ]|last[ ])?(?:re-?buys?|add-?ons?|late[ ]reg\w*)(?:[ ]ends?)?
              |(?:blinds?|with|and|then|for)\b)
    | (?P<end>[\n;,])
    | (?P<none>(?:[-–—]|n/a|none)(?![-0-9]))
    | (?P<blank>[^\S\n]++|-{{2,}}+|[|:=()\[\]*•·+@"`.>])
    | (?P<word>[^\s,;]++)
    """,
    re.IGNORECASE | re.VERBOSE,
)
Piece = tuple[str, str]  # its kind, and its text


def pieces_of(text: str) -> Iterator[Piece]:
    for match in _PIECE.finditer(text):
        if match["blinds"]:
            yield from (("blinds", blinds) for blinds in _split_blinds(match[0]))
        elif not match["blank"]:
            yield str(match.lastgroup), match[0]


def with_notes_whole(text: str) -> Iterator[Piece]:
    """Yield the pieces of rows that end in notes, where "break" or "a 10,000" is only prose."""
    lines = text.strip().split("\n")
    for line in lines:
        pieces = list(pieces_of(line))
        kinds = ["end", *(kind for kind, _ in pieces), "end"]
        for at, (kind, piece) in enumerate(pieces, 1):
            among_words = kinds[at - 1] in ("word", "note") and kinds[at + 1] == "word"
            if kind == "word" and len(lines) > 1 and "blinds" in kinds[:at]:
                yield "note", " ".join(rest for _, rest in pieces[at - 1 :])
                break
            yield "note" if among_words else kind, piece
        yield "end", "\n"


def _split_blinds(run: str) -> list[str]:
    """Split a run of blinds into levels: `100/200,200/400` is two, `1,000/2,000/2,000` is one."""
    first, *middle, last = re.split(r" ?[-–/\\] ?", run)
    levels = [[first]]
    for part in middle:
        whole, before = chips_in(part), chips_in(levels[-1][-1])
        if "," not in part or (len(levels[-1]) == 1 and 0 < whole <= 10 * before):
            levels[-1].append(part)
            continue
        commas = [at for at, mark in enumerate(part[:40]) if mark == ","]
        cuts = [at for at in commas if chips_in(part[:at]) and chips_in(part[at + 1 :])]
        if len(cuts) != 1:
            raise Refusal(f"I can't tell where {quoted(part)} ends a level.", EXAMPLE)
        levels[-1].append(part[: cuts[0]])
        levels.append([part[cuts[0] + 1 :]])
    levels[-1].append(last)
    return ["/".join(level) for level in levels]


def chips_in(text: str) -> int:
    amount = amount_in(text)
    return int(amount.value) if amount and amount.value == int(amount.value) else 0
