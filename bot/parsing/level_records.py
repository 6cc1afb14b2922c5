"""Splits a blind structure into records, one for each level or break.

    level = [label] [start] small/big[/ante] [ante] [length]
    break = [label] [length] "break" [length]

Each token fills one role in one record. Under a header, a bare figure takes its column's role.
"""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from bot.parsing.left_out import LeftOut
from bot.parsing.level_columns import BBA, below_header
from bot.parsing.numbers import DIGITS, NO_BREAK, amount_in
from bot.parsing.tokens import Token, grammar, scan
from bot.refusal import Refusal
from bot.words import quoted
from tourney_math.blinds import MAX_LEVELS

EXAMPLE = "25/50, 50/100, break 10, 100/200/200"
CHIPS = rf"[$€£t]?{DIGITS}(?:[km](?![a-z]))?"
_BLINDS = rf"""{CHIPS} (?: (?:(?:[ ]?[/\\][ ]?|[-–]){CHIPS})++
    | (?:[ ][-–][ ](?![0-9]+(?:[ ]?m|:)){CHIPS})++ )"""
_COLOUR_UP = r"(?:(?:colou?r|chip|race)[ -](?:up|off)|remove)"
_LEVELS = grammar(
    label=r"""(?:level|lvl|round|l|\#)[ ]?\#?[0-9]{1,3}\b(?![.,]?[0-9]|/)
        | (?<!\()[0-9]{1,3}[.):](?![0-9])""",
    blinds=_BLINDS,
    time=r"[0-9]{1,3}:[0-9]{2}(?::00)?(?:[ ]?[ap]m\b)? | [0-9]{1,2}[ ]?[ap]m\b",
    length=r"""[0-9]{1,3}(?:[ -]?(?:minutes?|mins?|m)\b\.?|['’](?![0-9]))
        | [0-9](?:\.[0-9]{1,2})?[ ]?(?:hours?|hrs?|h)\b""",
    ante=rf"""no[ ]ante | (?<=[0-9km][ ]\(){CHIPS}(?=\))
        | (?<=\()(?:{BBA}|antes?)[ :=]{{0,3}}{CHIPS}(?=\))
        | (?:{BBA}|antes?|a)[ :=]{{0,3}}{CHIPS}(?![ ]?[/\\]|[-–.):][ 0-9]|[ ]?m|k)
        | (?:{CHIPS}[ ])?(?:{BBA}|antes?)\b""",
    number=rf"{CHIPS}(?![a-z])",
    rest=r"(?:(?:dinner|lunch|short)[ ])?(?:break|pause)\b | dinner\b",
    note=rf"""{_COLOUR_UP}(?:(?:,|[ ]and|[ ]the)?[ ]{DIGITS}[km]?['’]?s\b)++
        | {_COLOUR_UP}[^\n,;)|\t]{{0,40}}?
          (?=[\n,;)|\t]|$|[ ](?:{CHIPS}[ ]?/|[0-9]+[.:)][ ]|level|break|[0-9]+[ ]?min))
        | (?:end[ ]of[ ]|last[ ])?(?:re-?buys?|add-?ons?|late[ ]reg\w*)
          (?:[ ](?:ends?|closes?)(?:[ ]after[ ]level[ ][0-9]{{1,2}}\b)?)?
        | (?:finish|end)\t[^\n]*+ | (?:blinds?|with|and|then|for)\b""",
    end=r"[\n;,]",
    empty=r"(?<![^\t\n])[ ]*+\t | (?:[-–—]|n/a|none)(?![-0-9])",
    blank=r"""[^\S\n] | -{2,}+ | [|:=()\[\]*•·+@"`.>→]""",
    word=r"[^\s,;]++",
)
_ENDLESS_NUMBER = re.compile(rf"(?:[0-9][.,'’{NO_BREAK}]?+){{50}}")
# A remark after a level runs to the next level, break or length.
_REMARK = re.compile(
    rf"""[^\n,;]{{1,200}}?(?=[\n,;]|$|[ ](?:{CHIPS}[ ]?/|[0-9]+[.:)][ ]|level[ ][0-9]|break
    |[0-9]+[ ]?min|antes?\b))""",
    re.IGNORECASE | re.VERBOSE,
)
_TIMES = ("length", "time", "start")
_UNUSED = ("other", "unknown")
_BODY = ("blinds", "small", "rest")


@dataclass
class LevelRecord:
    """One level or break: the text for each of its roles, and all of its text."""

    parts: dict[str, str] = field(default_factory=dict)
    source: str = ""

    def has(self, *roles: str) -> bool:
        return any(role in self.parts for role in roles)


def level_records(text: str, left_out: LeftOut) -> list[LevelRecord]:
    """Split the text into records. A new one starts where a token cannot join the last."""
    text, columns = below_header(text, left_out)
    if run := _ENDLESS_NUMBER.search(text):  # the grammar would read it again from every digit
        raise unreadable(run[0])
    if "small" in columns:  # a dash is an empty cell, as the blinds have a column each
        text = text.replace(" - ", " none ")
    elif ("ante", "blinds") in pairwise(columns):  # 1 - 100-200
        text = re.sub(r" - (?=[0-9,]++[-/][0-9])", " none ", text)
    text = _LEVELS.sub(_with_levels_apart, text.strip(" \n"))
    walk = _Walk(text, columns, left_out)
    edge = Token("end", "", 0, 0)
    tokens = [edge, *scan(_LEVELS, text), edge]
    for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        walk.take(before, token, after)
    walk.settle_minutes()
    records = [record for record in walk.records if record.parts]
    if not walk.tabbed:
        _check_no_cell_is_empty(records, columns)
    return records


class _Walk:
    """Goes through the tokens, keeping its place among the header's columns if there are any."""

    def __init__(self, text: str, columns: list[str], left_out: LeftOut) -> None:
        self.text, self.columns, self.left_out = text, columns, left_out
        self.tabbed, self.has_lines = "\t" in text, "\n" in text
        self.records = [LevelRecord()]
        self.ahead = columns  # those that the last record has not reached
        self.leading: set[str] = set()  # the roles that come before the first blinds
        self.levels = 0
        self.skip_to = 0
        self.disputed: list[tuple[int, str, bool]] = []  # a level whose minutes a break follows

    def take(self, before: Token, token: Token, after: Token) -> None:
        """Give the token its role, in the last record or in a new one."""
        ended = before.kind == "end" and (before.text == "\n" or not self.columns)
        if ended:
            self.ahead = self.columns
        if token.kind == "end" or token.start < self.skip_to:
            return
        record, piece = self.records[-1], token.text
        if ended and self.columns and record.has(*_BODY):
            self.records.append(record := LevelRecord())
        if token.kind == "empty":
            self.ahead = self.ahead[1:] if self.tabbed or not ended else self.ahead
            return
        if self._is_note(before, token, after, ended):
            return
        role = self._role(token, after, ended)
        if role == "ante" and after.kind == "blinds" and self.records[0].has("label"):
            piece = piece.removesuffix(f" {self.levels + 1}")  # "BB ante 2 50/100"
        is_last = not self.ahead and [role] == self.columns[:1]
        opens = is_last or role in ("label", *_BODY, *record.parts, *self.leading)
        if record.has(*_BODY) and (opens or (ended and role == "number")):
            self.records.append(record := LevelRecord())
            self.ahead = self.ahead if role in self.ahead else self.columns
        elif role in _TIMES and after.kind == "rest" and record.has("blinds") and not self.columns:
            self.disputed.append((len(self.records) - 1, role, ended))
        self._fill(record, role, piece)

    def _is_note(self, before: Token, token: Token, after: Token, ended: bool) -> bool:
        """Leave out a note: a known one, a cell of an unknown column, or prose beside one."""
        record, piece, column = self.records[-1], token.text, "".join(self.ahead[:1])
        has_notes = any(role in _UNUSED for role in self.columns)
        among_words = before.kind in ("word", "note") and after.kind == "word"
        cell_ends = self.has_lines if len(self.ahead) == 1 else self.tabbed
        has_a_role = token.kind == "rest" and not record.has("blinds", "big")
        has_a_role |= record.has("rest") or (token.kind in ("ante", "length") and not self.tabbed)
        if column == "unknown" and cell_ends and not has_a_role:
            piece = re.split("[\t\n]", self.text[token.start : token.start + 500])[0]
            self.skip_to = token.start + len(piece)
        elif token.kind == "word" and before.kind == "blinds" and not self.columns:
            remark = _REMARK.match(self.text, token.start)
            piece = remark[0] if remark else piece
            if re.match(r"\W*[0-9]", piece):
                raise unreadable(token.text)
            self.skip_to = token.start + len(piece)
        elif token.kind == "word":
            in_label = column == "label" and self.tabbed
            if not (has_notes or in_label or (record.has("rest") and not ended)):
                raise unreadable(piece)
        elif token.kind != "note" and not (has_notes and among_words):
            return False
        self.left_out.add("words", piece)
        if column == "unknown" and (len(self.ahead) == 1 or self.skip_to > token.start):
            self.ahead = self.ahead[1:]
        return True

    def _role(self, token: Token, after: Token, ended: bool) -> str:
        """Return a token's role. A bare figure is a label or takes the next column that fits."""
        if token.kind not in ("number", "time"):
            return token.kind
        record, ahead = self.records[-1], self.ahead
        in_break = record.has("rest") and not ended
        if in_break:
            ahead = [role for role in ahead if role in (*_TIMES, "other")]
        counts = token.text in (str(self.levels + 1), str(len(self.records) + record.has(*_BODY)))
        leads = after.kind == "blinds" or (after.kind == "rest" and not ahead)
        leads |= (ahead or self.columns)[:1] in (["unknown"], ["label"])
        if counts and leads and (not self.levels or self.records[0].has("label")):
            return "label"
        if token.kind == "time":
            return next((r for r in ahead + self.columns if r in (*_TIMES, "other")), "time")
        is_full = self.columns and (record.has(*_TIMES) or (self.tabbed and not self.ahead))
        if in_break and not ahead and not is_full:
            return "length"
        self.ahead = self.ahead if ahead else []  # past a break's empty cells
        return (ahead or self.columns or ["number"])[0]

    def _fill(self, record: LevelRecord, role: str, piece: str) -> None:
        record.source = f"{record.source} {piece}".strip()[-200:]
        if role == "number" or (role in record.parts and role != "label"):
            raise unreadable(record.source)
        if role in _UNUSED:
            self.left_out.add("words", piece)
        else:
            record.parts[role] = piece
        if role == "blinds" and not self.levels and not self.columns:
            self.leading = {*record.parts}
        self.levels += role in ("blinds", "small")
        # Blinds may fill two columns, and "20 min" one headed Time.
        column = role if role in self.ahead else {"blinds": "big", "length": "time"}.get(role, role)
        if column in self.ahead:
            self.ahead = self.ahead[self.ahead.index(column) + 1 :]
        elif role == "rest" and self.tabbed:
            self.ahead = self.ahead[1:]

    def settle_minutes(self) -> None:
        """Give the minutes in `50/100 10 min break` to the break, unless other levels have some."""
        disputed = {at for at, _, _ in self.disputed}
        others = [r for at, r in enumerate(self.records) if r.has("blinds") and at not in disputed]
        for at, role, stands_apart in self.disputed[:MAX_LEVELS]:
            level, rest = self.records[at : at + 2]
            minutes, usual = level.parts[role], {other.parts.get(role) for other in others}
            if rest.has(*_TIMES) or (None not in usual and usual and not stands_apart):
                continue
            if usual - {None} and None in usual and not stands_apart:
                question = f"I can't tell if {quoted(minutes)} is for a level or the break."
                raise Refusal(question, EXAMPLE)
            if usual != {minutes}:
                rest.parts[role], rest.source = level.parts.pop(role), f"{minutes} {rest.source}"


def _with_levels_apart(run: re.Match[str]) -> str:
    """Part the levels in a run: `100/200,200/400` is two, and `1,000/2,000/2,000` is one."""
    if not run["blinds"]:  # the dash in "Level 1 - 25/50" joins no blinds
        return run[0]
    parts = re.split(r" ?[-–/\\] ?", run[0])
    for at, part in enumerate(parts[1:-1], 1):
        if "," in part and not 0 < chips_in(part) <= 10 * chips_in(parts[at - 1].split(";")[-1]):
            commas = [cut for cut, mark in enumerate(part[:40]) if mark == ","]
            cuts = [cut for cut in commas if chips_in(part[:cut]) and chips_in(part[cut + 1 :])]
            if len(cuts) != 1:
                raise Refusal(f"I can't tell where {quoted(part)} ends a level.", EXAMPLE)
            parts[at] = f"{part[: cuts[0]]};{part[cuts[0] + 1 :]}"
    return "/".join(parts)


def _check_no_cell_is_empty(records: list[LevelRecord], columns: list[str]) -> None:
    """Refuse a row that is one number short: between spaces, an empty cell leaves no trace."""
    last = next((role for role in reversed(columns) if role in ("ante", "length", "time")), None)
    ends_short = last == "ante" and records and records[0].has(last) and not records[-1].has(last)
    for record in records:
        took_a_number = record.has("rest") and re.fullmatch(
            "[0-9.]+k?", record.parts.get("length", "")
        )
        if ends_short and took_a_number and not records[-1].has("rest"):
            raise Refusal(f"I can't tell minutes from blinds in {quoted(record.source)}.")
        is_timed = record.has("length", "time")
        if last in _TIMES and record.parts.get("ante", "").isdigit() and not is_timed:
            raise Refusal(
                f"I can't tell the ante from the minutes in {quoted(record.source)}. "
                "Put a 0 where there is no ante."
            )


def chips_in(text: str) -> int:
    """Return the whole number of chips that the text spells, or 0."""
    amount = amount_in(text)
    return int(amount.value) if amount and amount.value == int(amount.value) else 0


def unreadable(source: str) -> Refusal:
    return Refusal(f"I can't read {quoted(source)} as a level.", EXAMPLE)
