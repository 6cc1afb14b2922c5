"""Splits a blind structure into records, one for each level or break.

    level = [label] [start] small/big[/ante] [ante] [length]
    break = [label] [length] "break" [length]

Each piece of the text fills one role in one record. Under a header, its column gives the role.
"""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from bot.parsing.left_out import LeftOut
from bot.parsing.level_pieces import (
    BBA,
    BREAK,
    EXAMPLE,
    pieces_of,
    with_notes_whole,
)
from bot.refusal import Refusal
from bot.words import quoted
from tourney_math.blinds import MAX_LEVELS

_COLUMN = re.compile(
    rf"""(?:
      (?P<other>(?:total|elapsed|running|cumulative|end)(?:[ ](?:time|minutes|mins?))?
               |time[ ]elapsed|(?:avg|average|starting)[ ]stack|bbs|chip[ ]up|colou?r[ ]up)
    | (?P<start>start(?:s|ing)?(?:[ ](?:time|at))?|clock|begins)
    | (?P<length>(?:level[ ])?(?:duration|length)|minutes|mins?|dauer|time[ ]?\(min\w*\))
    | (?P<time>time|zeit) | (?P<label>level|lvl|round|no\.?|\#|stufe|runde)
    | (?P<small>(?:small|little|low)(?:[ _]?blinds?)?|sb)
    | (?P<ante>antes?|bba|{BBA}) | (?P<big>(?:big|large|high)(?:[ _]?blinds?)?|bb)
    | (?P<blinds>blinds?(?:/antes?)?)
    )(?![a-z])(?:[ ]?\([^()\n]{{1,15}}\))? | (?P<unknown>[^\W0-9]++)""",
    re.IGNORECASE | re.VERBOSE,
)
_FIRST_CELL = re.compile(rf"(.*?) ((?:level )?[0-9]+|[^ ]+ ?/ ?[^ ]+|{BREAK}|[^ ]*)", re.IGNORECASE)
_TIMES = ("length", "time", "start")


@dataclass
class LevelRecord:
    """One level or break: the text for each of its roles, and all of its pieces."""

    parts: dict[str, str] = field(default_factory=dict)
    pieces: list[str] = field(default_factory=list)

    @property
    def source(self) -> str:
        return " ".join(self.pieces)

    @property
    def has_body(self) -> bool:
        return bool(self.parts.keys() & {"small", "blinds", "rest"})

    @property
    def is_timed(self) -> bool:
        return "length" in self.parts or "time" in self.parts

    def fill(self, role: str, text: str, left_out: LeftOut) -> None:
        self.pieces.append(text)
        if role in ("other", "unknown", "note"):
            left_out.add("words", text)
        elif role == "word" or role == "number" or (role in self.parts and role != "label"):
            raise unreadable(text if role == "word" else self.source)
        else:
            self.parts[role] = text


def level_records(text: str, left_out: LeftOut) -> list[LevelRecord]:
    """Find the header, if there is one, and split what is below it into records."""
    for line in list(re.finditer(r"^[^0-9\n]+", text[:1000], re.MULTILINE))[:5]:
        header = line[0]
        if text[line.end() :][:1].isdigit() and len(re.findall("(?i)level|round", header)) > 1:
            header = re.sub(r"(?i)(?:level|round) $", "", header)  # the first row's own label
        mark = next((mark for mark in "\t|;," if mark in header), "")
        columns = _columns(header, mark)
        is_header = {"small", "big"} <= {*columns} or ("blinds" in columns and len(columns) > 1)
        if not is_header or re.search("[0-9]/", text[: line.start()]):
            continue
        if text[: line.start()].strip("`\n "):
            left_out.add("words", text[: line.start()])
        for column in _COLUMN.finditer(header):
            if column["other"] or column["unknown"]:
                left_out.add("words", column[0])
        body = text[line.start() + len(header) :]
        if mark and mark in body:
            return _in_cells(_rows(body, header, mark, len(columns)), columns, left_out)
        return _in_order(body, _columns(header, ""), left_out)
    if re.fullmatch(r"(?:\s*+[0-9]++k?,[0-9]++k?(?=\s|$))++\s*", text):  # rows such as 20,40
        text = text.replace(",", "/")
    elif re.fullmatch(r"(?:\n*+[0-9,k]++[ \t]++[0-9,k]++ *+(?=\n|$)){2,}+\s*", text):
        return _in_order(text, ["small", "big"], left_out)
    return _in_order(text, [], left_out)


def _columns(header: str, mark: str) -> list[str]:
    """Return the role of each column. A role that is taken already makes an "other" column."""
    columns: list[str] = []
    cells = header.strip(" ").strip("|" if mark == "|" else "").split(mark) if mark else [header]
    for cell in cells:
        roles: list[str] = []
        for match in _COLUMN.finditer(cell):
            if not mark and " ante" in match[0].lower() and roles[-1:] == ["small"]:
                roles.append("big")  # in "SB BB Ante", BB is a column of its own
            roles.append(str(match.lastgroup))
        if mark and roles[:2] == ["small", "big"]:
            roles = ["blinds"]
        elif mark and (roles or mark != "|"):
            known = [role for role in roles if role != "unknown"]
            roles = known[-1:] if known[:1] in (["label"], ["blinds"]) else known[:1] or ["unknown"]
        for role in roles:
            columns.append("other" if role in columns and role != "unknown" else role)
    return columns


def _rows(body: str, header: str, mark: str, width: int) -> Iterator[list[str]]:
    """Yield rows of cells. Where line ends became spaces, the header's width finds them."""
    body = re.sub(r"\|(?: ?:?-{2,}+:? ?\|)++|```", "\n", body).strip(" \n")
    try:
        lines = list(csv.reader(body.split("\n"), delimiter=mark, skipinitialspace=True))
    except csv.Error:
        raise unreadable(body) from None
    bordered = header.lstrip().startswith("|")
    closed = header.rstrip(" ").endswith(mark)  # else one cell ends a row and begins the next
    for cells in lines:
        row: list[str] = []
        at_border = bordered and not "".join(cells[:1]).strip()
        for at, cell in enumerate(cells, 1):
            short_break = row and re.match(BREAK, row[-1], re.I) and re.fullmatch(r"\d+ \d+", cell)
            if at_border:
                at_border = False
            elif len(lines) > 1 or at == len(cells) or not (len(row) == width - 1 or short_break):
                row.append(cell)
            elif closed:
                yield [*row, cell]
                row, at_border = [], bordered
            else:
                ends = _FIRST_CELL.fullmatch(f" {cell.strip()}")
                yield [*row, ends[1] if ends else cell]
                row = [ends[2]] if ends else []
        yield row


def _in_cells(
    rows: Iterator[list[str]], columns: list[str], left_out: LeftOut
) -> list[LevelRecord]:
    """Make a record of each row, in which a cell's column gives it its role."""
    records = []
    for row in rows:
        if "".join(row[len(columns) :]).strip():
            raise unreadable(" ".join(row))
        record = LevelRecord()
        cells = [
            (column, list(pieces_of(cell))) for column, cell in zip(columns, row, strict=False)
        ]
        kinds = {kind for _, pieces in cells for kind, _ in pieces}
        numeric = {column for column, pieces in cells if pieces and pieces[0][0] == "number"}
        has_blinds = "blinds" in kinds or numeric >= {"small", "big"}
        is_break = "rest" in kinds and not has_blinds
        for column, pieces in cells:
            for kind, piece in pieces:
                if kind in ("none", "end"):
                    continue
                if kind == "rest" and not (is_break and "rest" not in record.parts):
                    kind = "note"
                elif kind != "rest" and column in ("other", "unknown"):
                    kind = column
                elif kind == "word" and (not has_blinds or column == "label"):
                    kind = "note"
                elif kind in ("number", "time") and column in ("label", *_TIMES):
                    kind = column
                elif kind == "number":
                    kind = "length" if is_break else column
                record.fill(kind, piece, left_out)
        if record.parts:
            records.append(record)
    return records


def _in_order(text: str, columns: list[str], left_out: LeftOut) -> list[LevelRecord]:
    """Split running text into records. A new one starts where a piece cannot join the last."""
    found = with_notes_whole(text) if columns[-1:] == ["unknown"] else pieces_of(text)
    pieces = [("end", ""), *found, ("end", ""), ("end", "")]
    records, column, levels = [LevelRecord()], 0, 0
    lengths_trail = [kind for kind, _ in pieces[-5:-2]] == ["blinds", "end", "length"]
    has_notes = "unknown" in columns or "other" in columns
    for (before, gap), (kind, piece), (after, _), (then, _) in zip(
        pieces, pieces[1:], pieces[2:], pieces[3:], strict=False
    ):
        record, ended = records[-1], before == "end" and (gap == "\n" or not columns)
        is_break = "rest" in record.parts
        if kind == "end" or (kind == "none" and (ended or is_break or column >= len(columns))):
            continue
        if kind == "note" or (kind == "word" and (has_notes or (is_break and not ended))):
            left_out.add("words", piece)
            continue
        ahead = [] if ended else columns[column:]
        if is_break:
            ahead = [role for role in ahead if role in (*_TIMES, "other")]
        is_labelled = not levels or any("label" in each.parts for each in records[:2])
        counts = is_labelled and piece in (str(levels + 1), str(len(records) + record.has_body))
        leads = after == "blinds" or (after == "rest" and not ahead)
        if kind == "ante" and is_labelled and leads:
            piece = piece.removesuffix(f" {levels + 1}")  # "BB ante 2 50/100" ends with a label
        is_label = counts and (leads or (ahead or columns)[:1] in (["unknown"], ["label"]))
        role = "label" if is_label else _role(kind, record, columns, ahead, ended)
        opens = _opens_a_record(role, record, columns, ahead, ended)
        if role in _TIMES and not columns:
            # In "100/200, 15 min" the comma ends nothing; in "100/200, 15 min break" it does.
            opens |= ended and (after == "rest" or (after == "blinds" and not lengths_trail))
            opens |= after == "rest" and not ended and _is_for_break(records, then, piece)
        if record.has_body and opens:
            records.append(record := LevelRecord())
        levels += role in ("blinds", "small")
        filled = "big" if role == "blinds" and "big" in columns else role
        if filled in columns:
            column = columns.index(filled, column if filled in ahead else 0) + 1
        elif role == "rest" and not record.parts:
            column = 0
        if kind != "none":
            record.fill(role, piece, left_out)
    _check_no_cell_is_empty(records, columns)
    return [record for record in records if record.parts]


def _role(kind: str, record: LevelRecord, columns: list[str], ahead: list[str], ended: bool) -> str:
    """Return a piece's role. A bare figure takes the next column that can hold it."""
    if kind == "number" and "rest" in record.parts and not ended and not ahead:
        return columns[0] if columns and record.is_timed else "length"
    if kind not in ("number", "none", "time"):
        return kind
    wanted = (*_TIMES, "other") if kind == "time" else columns
    return next((role for role in ahead + columns if role in wanted), kind)


def _opens_a_record(
    role: str, record: LevelRecord, columns: list[str], ahead: list[str], ended: bool
) -> bool:
    """Tell whether a piece in this role cannot join the record before it."""
    if role == "number":
        return ended
    if role in ("label", "blinds", "small", "rest") or role in record.parts:
        return True
    return bool(columns) and (ended or (role == columns[0] and not ahead))


def _check_no_cell_is_empty(records: list[LevelRecord], columns: list[str]) -> None:
    """Refuse a row that is one number short: between spaces, an empty cell leaves no trace."""
    if (
        columns[-1:] == ["ante"]
        and "ante" in records[0].parts
        and not {"length", "time"} & {*columns}
    ):
        for before, record in pairwise(records):
            took_a_number = "rest" in before.parts and before.parts.get("length", "").isdigit()
            if took_a_number and {*record.parts} == {"small", "big"}:
                raise Refusal(f"I can't tell minutes from blinds in {quoted(before.source)}.")
    for record in records:
        if "ante" in record.parts and record.parts["ante"].isdigit():
            later = {*columns[columns.index("ante") :]} & {"length", "time"}
            if later - record.parts.keys():
                raise Refusal(
                    f"I can't tell the ante from the minutes in {quoted(record.source)}. "
                    "Put a 0 where there is no ante."
                )


def _is_for_break(records: list[LevelRecord], after_break: str, length: str) -> bool:
    """Tell whose the minutes in `50/100 10 min break` are, by the shape of the levels before."""
    earlier = [record for record in records[:MAX_LEVELS][:-1] if "rest" not in record.parts]
    has_time = "time" in records[-1].parts  # as in "50/100 15:00 10 min break"
    timed = {"length" in record.parts if has_time else record.is_timed for record in earlier}
    may_be_a_label = ":" not in length and records[-1].parts.get("label", "").isdigit()
    if after_break == "length" or (after_break == "number" and not (may_be_a_label or earlier)):
        return False
    if len(timed) > 1:
        raise Refusal(f"I can't tell if {quoted(length)} is for a level or the break.", EXAMPLE)
    return timed != {True}


def unreadable(source: str) -> Refusal:
    return Refusal(f"I can't read {quoted(source)} as a level.", EXAMPLE)
