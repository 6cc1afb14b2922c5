"""Blind levels as a host types them or pastes them from a table.

level = [label] small/big[/ante] [ante n | bba] [length]
break = [length] "break" [length]
Under a header, bare numbers fill its columns in order.
"""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from bot.parsing.numbers import DIGITS, amount_in, plain, read_chips
from bot.parsing.tokens import check_length
from bot.refusal import Refusal
from bot.words import quoted
from tourney_math.blinds import BREAK_MINUTES, MAX_LEVELS, Level

MAX_MINUTES = 600

_EXAMPLE = "25/50, 50/100, break 10, 100/200/200"
_CHIPS = rf"[$€£t]?{DIGITS}(?:[km](?![a-z]))?"
_ANTE = r"(?:bba|(?:bb|big[ ]blind)[ -]ante)"
_PIECE = re.compile(
    rf"""
      (?P<label>(?:level|lvl|round|l|\#)[ ]?[0-9]{{1,3}}\b(?![.,]?[0-9]|/)
               |[0-9]{{1,3}}[.):](?![0-9]))
    | (?P<blinds>{_CHIPS}(?:(?:[ ]?[/\\][ ]?|[-–]|[ ][-–][ ](?![0-9]+[ ]?m)){_CHIPS})++)
    | (?P<length>[0-9]{{1,3}}(?:[ -]?(?:minutes?|mins?|m)\b\.?|['’](?![0-9])|:[0-9]{{2}}(?::00)?)
               |[0-9](?:\.[0-9]{{1,2}})?[ ]?(?:hours?|hrs?|h)\b)
    | (?P<ante>{_ANTE}|no[ ]ante|antes?|a(?=[ ]?[0-9]))
    | (?P<number>{_CHIPS}(?![a-z]))
    | (?P<rest>(?:(?:dinner|lunch|short)[ ])?(?:break|pause)|dinner)\b
    | (?P<note>(?:colou?r|chip|race)[ -](?:up|off)[^\n,;)|\t]{{0,40}}?
               (?=[\n,;)|\t]|$|[ ]{_CHIPS}/)|(?:blinds?|with|and|then|for)\b|```)
    | (?P<end>[\n;,])
    | (?P<none>(?:[-–—]|n/a|none)(?![-0-9]))
    | (?P<blank>[^\S\n]++|-{{2,}}+|[|:=()\[\]*•·+@"`.])
    | (?P<other>[^\s,;]++)
    """,
    re.IGNORECASE | re.VERBOSE,
)
# In "50/100 10 min break" the minutes are the break's, unless it has some after it too.
_LENGTH_THEN_BREAK = re.compile(
    r"\b([0-9]{1,3}[ -]?(?:minutes?|mins?|m)) (break)\b(?![ (:-]{0,3}[0-9]++ ?(?:m|[,;\n]|$))",
    re.IGNORECASE,
)
_HEADER = re.compile(
    rf"""[\s|,;*"/]*+(?:
      (?P<label>level|lvl|round|no\.?|\#) | (?P<ante>{_ANTE}|antes?)
    | (?P<small>small(?:[ ]blind)?|sb) | (?P<big>big(?:[ ]blind)?|bb) | (?P<blinds>blinds)
    | (?P<length>minutes|mins?|duration|length|time)
    )(?![a-z])(?:[ ]?\([a-z. ]{{1,10}}\))?""",
    re.IGNORECASE | re.VERBOSE,
)


Piece = tuple[str, str, int, int]  # its kind, its text, and where it starts and ends


@dataclass
class _Draft:
    """One level or break, as far as it has been read."""

    start: int
    end: int
    parts: dict[str, str] = field(default_factory=dict)


def read_levels(text: str, minutes: int) -> list[Level]:
    """Read a blind structure's levels and breaks.

    `minutes` is the length of each level that gives none of its own.
    """
    check_length(text, "levels")
    check_minutes(minutes)
    columns, text = _without_header(plain(text))
    text = _LENGTH_THEN_BREAK.sub(r"\2 \1", text)
    drafts = _drafts(_pieces(text), columns, text)
    if len(drafts) > MAX_LEVELS:
        raise Refusal(f"That is {len(drafts):,} levels and breaks; the limit is {MAX_LEVELS}.")
    levels = [_level(draft.parts, text[draft.start : draft.end], minutes) for draft in drafts]
    if all(level.is_break for level in levels):
        raise Refusal("I need at least one level of blinds.", _EXAMPLE)
    for lower, higher in pairwise(level for level in levels if not level.is_break):
        if higher.big < lower.big:
            piece = f"{higher.small:,}/{higher.big:,}"
            raise Refusal(f"The blinds fall at {quoted(piece)}. Is that a slip?", _EXAMPLE)
    return levels


def check_minutes(minutes: int) -> None:
    """Refuse a length that no level may have."""
    if not 1 <= minutes <= MAX_MINUTES:
        raise Refusal(f"A level lasts 1 to {MAX_MINUTES} minutes, not {minutes}.", "minutes: 20")


def read_blinds(text: str) -> Level:
    """Read exactly one level of blinds, such as `100/200/25`."""
    first, *others = read_levels(text, BREAK_MINUTES)
    if others:
        raise Refusal(f"{quoted(text)} is more than one level of blinds.", "100/200/25")
    return first


def _without_header(text: str) -> tuple[list[str], str]:
    """Return a table's columns, and the text below them with a dash in each empty cell."""
    for line in list(re.finditer(r"^.+", text[:1000], re.MULTILINE))[:5]:
        columns: list[str] = []
        at = line.start()
        while (match := _HEADER.match(text, at, line.end())) and match.lastgroup not in columns:
            name, at = str(match.lastgroup), match.end()
            if name == "ante" and "big" not in columns and " ante" in match[0].strip().lower():
                columns.append("big")  # in "SB BB Ante", BB is a column of its own
            columns += ["small", "big"] if name == "blinds" else [name]
        is_table = len(columns) > 2 or "blinds" not in line[0].lower()
        if not is_table or {"small", "big"} - {*columns} or re.search("[0-9]/", text[:at]):
            continue
        body = text[at:]
        if "," in text[line.start() : at] or ";" in text[line.start() : at]:
            body = _as_tabs(body, ";" if ";" in line[0] else ",")
        body = re.sub(r"\|(?: ?:?-+:? ?\|){3,}+(?![ ]?[0-9])", "\n", body)
        empty = r"(?<=[\t|]) *+(?=[\t|])" if "\n" in body.strip() else r"(?<=\t)(?=\t)"
        return columns, re.sub(empty, " - ", body)
    return [], text


def _as_tabs(body: str, separator: str) -> str:
    return re.sub(r'"[^"\n]*"|[,;]', lambda m: "\t" if m[0] == separator else m[0], body)


def _pieces(text: str) -> list[Piece]:
    pieces = []
    for match in _PIECE.finditer(text):
        kind = str(match.lastgroup)
        if kind == "other":
            raise Refusal(f"I can't read {quoted(match[0])} in the levels.", _EXAMPLE)
        if kind == "blinds":
            for blinds in _split_blinds(match[0]):
                pieces.append((kind, blinds, *match.span()))
        elif kind not in ("blank", "note"):
            pieces.append((kind, match[0], *match.span()))
    return pieces


def _split_blinds(run: str) -> list[str]:
    """Split a run of blinds into levels: `100/200,200/400` is two, `1,000/2,000/2,000` is one."""
    first, *middle, last = re.split(r" ?[-–/\\] ?", run)
    levels = [[first]]
    for part in middle:
        whole, before = _chips(part), _chips(levels[-1][-1])
        if "," not in part or (len(levels[-1]) == 1 and 0 < whole <= 10 * before):
            levels[-1].append(part)
            continue
        commas = [at for at, mark in enumerate(part[:40]) if mark == ","]
        cuts = [at for at in commas if _chips(part[:at]) and _chips(part[at + 1 :])]
        if len(cuts) != 1:
            raise Refusal(f"I can't tell where {quoted(part)} ends a level.", _EXAMPLE)
        levels[-1].append(part[: cuts[0]])
        levels.append([part[cuts[0] + 1 :]])
    levels[-1].append(last)
    return ["/".join(level) for level in levels]


def _chips(text: str) -> int:
    amount = amount_in(text)
    return int(amount.value) if amount and amount.value == int(amount.value) else 0


def _drafts(pieces: list[Piece], columns: list[str], text: str) -> list[_Draft]:
    """Group the pieces into levels. One starts at a label, at blinds, at a break or a full row."""
    drafts = [_Draft(0, 0)]
    column, expects_ante, ended = 0, False, True
    for kind, piece, start, end in pieces:
        parts = drafts[-1].parts
        has_body = bool(parts.keys() & {"small", "blinds", "rest"})
        if kind == "end":
            ended |= piece == "\n" or not columns
            continue
        if kind == "none" and (not columns or ended or "rest" in parts or column >= len(columns)):
            continue
        # In "100/200, ante 25" and "100/200, 15 min" the comma ends nothing.
        trails = kind in ("ante", "length") and not _leads(text, start)
        starts = kind in ("label", "blinds", "rest") or (columns and column >= len(columns))
        if has_body and (starts or (ended and not trails)):
            drafts.append(_Draft(start, end))
            parts, column, expects_ante = drafts[-1].parts, 0, False
        drafts[-1].start, drafts[-1].end = drafts[-1].start if parts else start, end
        ended = False
        if kind == "ante":
            expects_ante, parts["ante_word"] = True, piece
            continue
        if kind in ("number", "none"):
            kind = _number_kind(parts, columns[column:], expects_ante)
            if kind == "label" and _chips(piece) > len(drafts) and not columns:
                raise _unreadable(piece)
        if kind in parts and kind != "label":
            raise _unreadable(text[drafts[-1].start : end])
        parts[kind], expects_ante = piece, False
        if (filled := "big" if kind == "blinds" else kind) in columns:
            column = columns.index(filled) + 1
    return [draft for draft in drafts if draft.parts]


def _leads(text: str, start: int) -> bool:
    """Return whether a length opens its level, as in "10 min break"."""
    return bool(
        re.match(r"[^,;\n]*?(?:break|pause|dinner|[0-9] ?/)", text[start : start + 60], re.I)
    )


def _number_kind(parts: dict[str, str], columns: list[str], expects_ante: bool) -> str:
    if expects_ante:
        return "ante"
    if "rest" in parts:
        return "length"
    if columns:
        return columns[0]
    return "stray" if parts else "label"


def _level(parts: dict[str, str], source: str, minutes: int) -> Level:
    parts = {kind: piece for kind, piece in parts.items() if re.search(r"\w", piece)}
    length = _minutes(parts["length"], source) if "length" in parts else None
    if "rest" in parts:
        return Level(length or BREAK_MINUTES)
    amounts = parts["blinds"].split("/") if "blinds" in parts else []
    amounts += [parts[kind] for kind in ("small", "big", "ante") if kind in parts]
    if "stray" in parts or len(amounts) not in (2, 3) or not parts.keys() & {"blinds", "big"}:
        raise _unreadable(source)
    scale = amounts[1][-1] if amounts[1][-1].isalpha() else ""
    if 0 < _chips(amounts[0] + scale) <= _chips(amounts[1]):
        amounts[0] += scale  # 1/2k
    small, big, *ante = (read_chips(amount, "the levels") for amount in amounts)
    word = parts.get("ante_word", "no").lower()
    if not ante and not word.startswith("no"):
        if not word.startswith("b"):
            raise Refusal(f"{quoted(source)} does not say how much the ante is.", "100/200/25")
        ante = [big]
    if not 0 < small <= big <= 10 * small:
        raise Refusal(f"{quoted(source)} is not a small blind and a big blind.", _EXAMPLE)
    return Level(length or minutes, small, big, sum(ante))


def _minutes(piece: str, source: str) -> int:
    first, *rest = (float(part) for part in re.findall(r"[0-9]+(?:\.[0-9]+)?", piece))
    if rest and (len(rest) == 2 or first < 3):  # 0:20 and 1:00:00 are hours; 20:00 is minutes
        first = first * 60 + rest[0]
    elif re.search("h", piece, re.IGNORECASE):
        first *= 60
    if first % 1 or not 1 <= first <= MAX_MINUTES:
        raise Refusal(f"{quoted(source)} must last 1 to {MAX_MINUTES} whole minutes.", _EXAMPLE)
    return int(first)


def _unreadable(source: str) -> Refusal:
    return Refusal(f"I can't read {quoted(source)} as a level.", _EXAMPLE)
