"""Splits a typed list into records, and finds the one shape that they share.

    list   = [title] [header] record... [total]
    record = [rank] [name] value, perhaps with other columns and asides

A record that does not fit the shape is refused by name. Whatever is not used is noted as left out.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import groupby, pairwise

from bot.parsing.grouping import Holds, whole_numbers, with_places_apart
from bot.parsing.headings import read_heading
from bot.parsing.left_out import LeftOut
from bot.parsing.misfits import EXAMPLE, Misfits
from bot.parsing.numbers import Amount, amount_in, check_marks, not_a_number, plain, read_amount
from bot.parsing.tokens import (
    CONTENT,
    MAX_ITEMS,
    TOTAL,
    Kind,
    Token,
    of_kind,
    places_of,
    scan,
    unquoted,
)
from bot.refusal import Refusal
from bot.words import number, quoted

_TOTAL = re.compile(rf"{TOTAL}|(?:total )?(?:prize ?)?pool|chips in play", re.IGNORECASE)
_AVERAGE = re.compile(r"(?:average|avg\.?)(?: stack| chips)?", re.IGNORECASE)
_FILLER = re.compile(
    r"(?:(?:for|to|each|or|the|then|place|prize|pays?|paid|wins?)(?: |\.?$))+", re.I
)
_NO_NUMBER = re.compile(
    r"(?:nan|NaN|(?i:inf|infinity|null|#?n/a))(?: .*)?|\W?[0-9][0-9OoIl.,']*[kKmM]*"
)
_NO_NAME = re.compile(
    r"(?:blinds?|antes?|level|each|hundred)\b.*|.*\b(?:blinds|each)|bounty"
    r'|[^"]*(?:final table|chip counts).*',
    re.IGNORECASE,
)

Tokens = list[Token]


@dataclass(frozen=True)
class Record:
    """One entry of a list. `copies` is the 3 of `3x100`."""

    ranks: Tokens
    name: str | None
    amount: Amount
    copies: int


def check_total(stated: Amount, found: Decimal, what: str) -> None:
    """Refuse a stated total that is not what the values add up to."""
    if stated.value != found:
        raise Refusal(
            f"The total in {what} is {quoted(stated.text)}, but the rest adds up to "
            f"{number(float(found))}. Mend it or leave it out; if it is a player, rename them."
        )


class ListReader:
    """Reads one typed list. `what` names it in a refusal."""

    def __init__(self, text: str, what: str, holds: Holds, left_out: LeftOut) -> None:
        self.text = with_places_apart(plain(text))
        self.what, self.holds, self.left_out = what, holds, left_out
        self.by_place = holds in (Holds.PRIZES, Holds.PERCENTAGES)
        self.misfits = Misfits(self.text, what, self.by_place)
        self.columns: list[str] = []  # the header's columns of figures, from the left
        self.total: Token | None = None

    def records(self) -> list[Record]:
        """Return the records, with their amounts checked against each other and any total."""
        start, self.columns = read_heading(self.text)
        self._leave_out(self.text[:start])
        ranked = self.columns[:1] == ["rank"]
        tokens = whole_numbers(self._scan(start), self.text, self.what, self.holds, ranked=ranked)
        body = self._with_counting_ranks(list(self._without_notes(tokens)))
        self.misfits.check_commas(body)
        rows = self._split(body if self.by_place else _with_ranks_as_names(body))
        self._check_header_has_ended(rows)
        self.misfits.check_no_name_is_lost(rows)
        records = [self._record(*each) for each in zip(rows, self._values(rows), strict=True)]
        if sum(record.copies for record in records) > MAX_ITEMS:
            raise Refusal(f"There are too many values in {self.what}. The limit is {MAX_ITEMS:,}.")
        check_marks([record.amount for record in records], self.what)
        if self.total and any(record.amount.unit != "%" for record in records):
            found = sum(r.amount.value * self._times_paid(r) for r in records)
            check_total(read_amount(self.total.text, self.what), Decimal(found), self.what)
        return records

    def _scan(self, start: int) -> Tokens:
        """Return the tokens. Where no number stands outside them, brackets hold the values."""
        tokens = scan(self.text, start)
        outside = [token.text for token in tokens if token.kind is Kind.NUMBER]
        if outside == [str(n + 1) for n in range(len(outside))]:
            for at, token in enumerate(tokens):
                if token.kind is Kind.ASIDE and amount_in(inside := token.text[1:-1]):
                    tokens[at] = replace(token, kind=Kind.NUMBER, text=inside)
        return tokens

    def _without_notes(self, tokens: Tokens) -> Iterator[Token]:
        """Yield the content and the gaps, setting aside asides, a total and an average."""
        label: Token | None = None
        taken = False
        for token in tokens:
            if token.kind is Kind.WORD and _NO_NUMBER.fullmatch(token.text):
                raise not_a_number(token.text, self.what)
            if token.kind is Kind.ASIDE or (self.by_place and _FILLER.fullmatch(token.text)):
                self._leave_out(token.text)
            elif label and token.kind is Kind.NUMBER and (not taken or _is_share(token)):
                taken = taken or "%" not in token.text
                if _TOTAL.fullmatch(label.text) and "%" not in token.text and not self.total:
                    self.total = token
                else:
                    self._leave_out(f"{label.text} {token.text}")
            elif token.kind is Kind.GAP:
                yield token
            elif token.kind is not Kind.LINK:
                if label and not taken:
                    self._leave_out(label.text)
                is_total = _TOTAL.fullmatch(token.text) and not self.total
                label, taken = token if is_total or _AVERAGE.fullmatch(token.text) else None, False
                if not label:
                    yield token
        if label and not taken:
            self._leave_out(label.text)

    def _with_counting_ranks(self, tokens: Tokens) -> Tokens:
        """Mark as ranks a first column of bare numbers, as in `1 Al 5000 2 Bea 3000`."""
        content = of_kind(tokens, *CONTENT)
        figures = of_kind(content, Kind.RANK, Kind.NUMBER)
        for width in range(2, 7):
            rows = _in_turns(figures, width)
            if len(rows) > 1 and len(rows[-1]) == width and self._lead_with_ranks(rows, content):
                ranks = {row[0] for row in rows}
                return [replace(t, kind=Kind.RANK) if t in ranks else t for t in tokens]
        return tokens

    def _lead_with_ranks(self, rows: list[Tokens], content: Tokens) -> bool:
        """Tell whether each row of figures starts with a place or a seat."""
        ranks, values = [row[0] for row in rows], [token for row in rows for token in row[1:]]
        bare = of_kind(ranks, Kind.NUMBER)
        are_whole = all(re.fullmatch("[0-9]{1,4}", token.text) for token in bare)
        if not are_whole or ranks[0] is not content[0] or of_kind(values, Kind.RANK):
            return False
        if self.columns[:1] == ["rank"] and len(self.columns) == len(rows[0]):
            self.misfits.check_rows_keep_to_lines(rows)
            return True
        places = [places_of(rank).start for rank in ranks]
        counts_up = places == [1] + [places_of(rank).stop for rank in ranks[:-1]]
        counts = counts_up or places == list(range(len(rows), 0, -1))
        named = {a for a, b in pairwise(content) if b.kind is Kind.WORD}
        if named.issuperset(ranks):
            return counts or (max(places) <= 10 and values[-1] not in named)
        largest = max(_size(value) for value in values)
        if not counts or largest <= 2 * len(rows):
            return False  # 1 1 2 3 is a list
        if bare == ranks and largest < 1000 and not self.by_place:
            self._check_ranks_stand_out(content, [row[1] for row in rows], places)
        return True

    def _check_ranks_stand_out(self, content: Tokens, values: Tokens, places: list[int]) -> None:
        """Refuse `1, 30, 2, 40`, which may be four values. `1 99 2 26` is a ranking."""
        between = {self.text[a.end : b.start] for a, b in pairwise(content)}
        sizes = [size for _, size in sorted(zip(places, map(_size, values), strict=True))]
        is_ranking = sizes == sorted(sizes, reverse=True)
        if len(between) == 1 and ("," in between.pop() or not is_ranking):
            raise Refusal(f"I can't tell places from values in {self.misfits.piece(content)}.")

    def _split(self, tokens: Tokens) -> list[Tokens]:
        """Cut at the ranks, or else in the first way that gives all records one shape."""
        content = of_kind(tokens, *CONTENT)
        ranks = of_kind(content, Kind.RANK)
        if ranks and (self.by_place or len(ranks) > 1):
            return self._at_ranks(content)
        content = of_kind(content, Kind.WORD, Kind.NUMBER)
        if not content:
            return []
        shape = _shape(content)
        shares_beside = re.fullmatch(r"(NS{1,2})\1+|(SN)\2+", shape)
        if "W" not in shape and not shares_beside and len(self.columns) < 2:
            return _in_turns(content, 1)
        lines, cells = _cut(tokens, "\n"), _cut(tokens, None)
        turns = _in_turns(content, (shape + shape).find(shape, 1))  # the shortest repeat
        tabular = bool(self.columns) or "\t" in self.text or "|" in self.text
        if _share_a_shape(cells, wide=False):
            return cells
        if _share_a_shape(lines, wide=len(lines) > 1):
            return lines
        if _share_a_shape(turns, wide=tabular):
            self.misfits.check_one_player_a_row(turns, cells)
            return turns
        if len(lines) > 1 and len({_shape(line) for line in lines}) == 1 and "W" not in shape:
            return lines
        # The caller judges mixed units, and names that only some values have.
        if re.fullmatch("(?:W[NS])+", shape):
            return _in_turns(content, 2)
        one_value_each = all(re.fullmatch("W?[NS]", _shape(cell)) for cell in cells)
        if one_value_each and "W" in shape and not self.by_place:
            return cells
        raise self.misfits.first_break(content, _shape(content))

    def _at_ranks(self, content: Tokens) -> list[Tokens]:
        """Start a record at each rank, or end one there if the list ends with a rank."""
        trailing = content[-1].kind is Kind.RANK and content[0].kind is not Kind.RANK
        rows = [content[:1]]
        for before, token in pairwise(content):
            edge = before if trailing else token
            if edge.kind is Kind.RANK and not self._stand_together(before, token):
                rows.append([])
            rows[-1].append(token)
        if not of_kind(rows[0], Kind.RANK, Kind.NUMBER):
            self._leave_out(" ".join(token.text for token in rows.pop(0)))
        return rows

    def _stand_together(self, one: Token, other: Token) -> bool:
        """Tell whether these are two ranks of one record: `2nd & 3rd`, `🥇 1st`, `1. Seat 4`."""
        if one.kind is not other.kind or places_of(one) == places_of(other):
            return one.kind is other.kind
        if not self.by_place:
            return re.sub("[0-9]", "", one.text) != re.sub("[0-9]", "", other.text)
        between = self.text[one.end : other.start].strip()
        return between in ("&", "and", "/", "+", ",") and len(places_of(other)) == 1

    def _check_header_has_ended(self, rows: list[Tokens]) -> None:
        """Refuse `Rank | Player | Chips | Day 1 | Al | 500`, whose last heading is no player."""
        if not self.columns or not rows or _shape(rows[0]) != "WN":
            return
        barred = [bool(re.search(r"[|\t]", self.text[r[0].end : r[-1].start])) for r in rows]
        takes_first_rank = self.columns[0] == "rank" and rows[0][1].text == "1"
        if takes_first_rank or (any(barred) and not barred[0]):
            piece = f"{self.misfits.piece(rows[0])} in {self.what}"
            raise Refusal(f"I can't tell whether {piece} is a heading or a player.", EXAMPLE)

    def _values(self, rows: list[Tokens]) -> Tokens:
        """Return each record's value, from the one column that holds the values."""
        table = [of_kind(row, Kind.NUMBER) for row in rows]
        for row, numbers in zip(rows, table, strict=True):
            if not numbers:
                raise self.misfits.no_value(of_kind(row, Kind.WORD)[:1] or row)
        if all(len(numbers) == 1 for numbers in table):
            return [numbers[0] for numbers in table]
        heads = self.columns[1:] if rows[0][0].kind is Kind.RANK else self.columns
        if heads.count("value") == 1 and all(len(numbers) == len(heads) for numbers in table):
            return [numbers[heads.index("value")] for numbers in table]
        table = [[t for t in numbers if not _is_share(t)] or numbers for numbers in table]
        # A prize is the money in "Sven 84 $500"; a stack is not, in "Al 5000 $5 bounty".
        for at, numbers in enumerate(table):
            likely = [t for t in numbers if (_unit(t) == "money") == self.by_place]
            if self.by_place or any("bount" in token.text.lower() for token in rows[at]):
                table[at] = likely or numbers
        wide = [row for row, numbers in zip(rows, table, strict=True) if len(numbers) > 1]
        if wide and not (all(of_kind(row, Kind.WORD) for row in rows) and _in_step(table)):
            raise self.misfits.which_number(wide[0])
        return [numbers[0] for numbers in table]

    def _record(self, row: Tokens, value: Token) -> Record:
        """Make a record of its ranks, its first name and its value, and leave out the rest."""
        name = next(iter(of_kind(row, Kind.WORD)), None)
        if name and _NO_NAME.fullmatch(name.text) and not self.by_place:
            raise Refusal(f"{quoted(name.text)} in {self.what} is not a player.", EXAMPLE)
        for token in of_kind(row, Kind.WORD, Kind.NUMBER):
            if token is not name and token is not value:
                self._leave_out(token.text)
        amount = read_amount(value.text, self.what, small=self.holds is Holds.PERCENTAGES)
        return Record(
            of_kind(row, Kind.RANK), unquoted(name.text) if name else None, amount, value.copies
        )

    def _times_paid(self, record: Record) -> int:
        places = sum(len(span) for span in {places_of(rank) for rank in record.ranks})
        return places if self.by_place and places else record.copies

    def _leave_out(self, piece: str) -> None:
        if re.search(r"[^\W_]", piece):
            self.left_out.add("words", piece.strip(" \n\t|:"))


def _with_ranks_as_names(tokens: Tokens) -> Tokens:
    """Make a name of a place that stands where the names do, as in `Al 5000, Winner 200`."""
    spelt = {
        t for t in of_kind(tokens, Kind.RANK) if t.text[-1].isalpha() and len(places_of(t)) == 1
    }
    renamed = [replace(token, kind=Kind.WORD) if token in spelt else token for token in tokens]
    take_turns = re.fullmatch("(?:W[NS])+|(?:[NS]W)+", _shape(of_kind(renamed, *CONTENT)))
    if not take_turns or not of_kind(tokens, Kind.WORD):
        return tokens
    starts_with_a_place = of_kind(tokens, *CONTENT)[0].text == "1"  # 1 Al 500 Winner
    return tokens if starts_with_a_place else renamed


def _cut(tokens: Tokens, gap: str | None) -> list[Tokens]:
    """Return the names and numbers between one such gap and the next. None means any gap."""
    groups = groupby(tokens, lambda token: token.kind is Kind.GAP and gap in (None, token.text))
    return [row for _, group in groups if (row := of_kind(list(group), Kind.WORD, Kind.NUMBER))]


def _shape(row: Tokens) -> str:
    """Spell a record's columns: W for words, N for a number, S for a share or big blinds."""
    return "".join("W" if t.kind is Kind.WORD else "S" if _is_share(t) else "N" for t in row)


def _in_turns(tokens: Tokens, width: int) -> list[Tokens]:
    return [tokens[at : at + width] for at in range(0, len(tokens), width)]


def _share_a_shape(rows: list[Tokens], *, wide: bool) -> bool:
    """Tell whether the rows are records with the same columns. Wide ones may hold more words."""
    named = "W+[NS]+W*|[NS]+W+" if wide else "W[NS]+|[NS]+W"
    shapes = {_shape(row) for row in rows}
    same = len({(shape.count("W"), len(shape)) for shape in shapes}) == 1
    fit = all(re.fullmatch(f"{named}|NS+|SN", shape) for shape in shapes)
    return same and fit and (len(rows) > 1 or len(rows[0]) == 2)


def _in_step(table: list[Tokens]) -> bool:
    """Tell whether a second column is the first in big blinds: one ratio, but for rounding."""
    if len(table) < 2 or any(len(numbers) != 2 for numbers in table):
        return False
    pairs = [(_size(chips), _size(blinds)) for chips, blinds in table]
    most, its_blinds = max(pairs)
    if not 10 <= 10 * its_blinds <= most:
        return False
    return all(abs(chips * its_blinds / most - blinds) <= 1 for chips, blinds in pairs)


def _size(token: Token) -> Decimal:
    amount = amount_in(token.text)
    return amount.value if amount else Decimal(0)


def _unit(token: Token) -> str:
    amount = None if token.text.isdigit() else amount_in(token.text)
    return amount.unit if amount else ""


def _is_share(token: Token) -> bool:
    return _unit(token) in ("%", "bb")
