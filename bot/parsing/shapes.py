"""Splits a list's tokens into records that share one shape, or names the record that does not fit.

list   = [title] [header] record... [total]
record = [rank] [name] value, perhaps with other columns and asides
"""

import re
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import groupby, pairwise

from bot.parsing.numbers import Amount, amount_in, not_a_number, read_amount
from bot.parsing.tokens import TOTAL, Token, Tokens, of_kind, places_of, unquoted
from bot.refusal import Refusal
from bot.words import number, quoted

EXAMPLE = "Al 5,000, Bea 3,000, Cy 2,000"
CONTENT = ("rank", "word", "number")
_TOTAL = re.compile(rf"{TOTAL}|(?:total )?(?:prize ?)?pool|chips in play", re.IGNORECASE)
_AVERAGE = re.compile(r"(?:average|avg\.?)(?: stack| chips)?", re.IGNORECASE)
_FILLER = re.compile(
    r"(?:(?:for|to|each|or|the|then|place|prize|pays?|paid|wins?)(?: |\.?$))+", re.I
)
_NO_NUMBER = re.compile(
    r"(?:nan|NaN|(?i:inf|infinity|null|#?n/a))(?: .*)?|\W?[0-9][0-9OoIl.,']*[kKmM]*"
)
_GROUP = re.compile(r"[ ,][0-9]{3}(?![0-9]| ?%| ?bb)", re.IGNORECASE)
_HEAD_COUNT = re.compile("left|remaining|players left")
_FEW = re.compile("[0-9]{1,3}")
_NO_NAME = re.compile(
    r"(?:blinds?|antes?|level|each|hundred)\b.*|.*\b(?:blinds|each)"
    r"|(?:at|after) (?:the )?(?:break|dinner)\b.*"
    r"|bounty|pot|add-?ons?|re-?buys?|buy-?ins?"
    r'|[^"]*(?:final table|chip counts).*',
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Record:
    """One entry of a list. `copies` is the 3 of `3x100`."""

    ranks: Tokens
    name: str | None
    amount: Amount
    value: Token
    row: Tokens

    @property
    def copies(self) -> int:
        return self.value.copies


@dataclass
class Reading:
    """One way to read a list. `what` names the list in a refusal."""

    text: str
    what: str
    columns: list[str]  # the header's columns of figures, from the left
    records: list[Record] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    total: Token | None = None

    @property
    def by_place(self) -> bool:
        return self.what in ("prizes", "percentages")

    def values(self) -> list[tuple[str | None, Decimal]]:
        return [(record.name, record.amount.value) for record in self.records]

    def without_notes(self, tokens: Tokens) -> Tokens:
        """Return the content and the gaps, setting aside asides, a total and an average."""
        outside = [token.text for token in of_kind(tokens, "number")]
        brackets_hold_values = outside == [str(n + 1) for n in range(len(outside))]
        kept: Tokens = []
        label, taken = "", False
        for token in tokens:
            if token.kind == "aside" and brackets_hold_values and amount_in(token.text[1:-1]):
                token = replace(token, kind="number", text=token.text[1:-1])
            if token.kind == "word" and _NO_NUMBER.fullmatch(token.text):
                raise not_a_number(token.text, self.what)
            is_total = _TOTAL.fullmatch(token.text) and not self.total
            if token.kind == "aside" or (self.by_place and _FILLER.fullmatch(token.text)):
                self.unused.append(token.text)
            elif is_total or _AVERAGE.fullmatch(token.text):
                label, taken = token.text, False
                self.unused.append(label)
            elif label and token.kind == "number" and (not taken or _is_share(token)):
                taken = taken or "%" not in token.text
                self.unused[-1:] = [f"{''.join(self.unused[-1:])} {token.text}"]
                if taken and _TOTAL.fullmatch(label) and not self.total:
                    self.total, self.unused[-1] = token, ""
            elif token.kind != "link":
                label = label if token.kind == "gap" else ""
                kept.append(token)
                if token.kind == "gap" and token.text[-1].isdigit():  # Table 2
                    self.unused.append(token.text)
        return kept

    def fitted(self, tokens: Tokens) -> "Reading":
        """Return a copy with the tokens as its records, checked against any total."""
        fit = replace(self, records=[], unused=list(self.unused))
        rows = fit._rows(tokens)
        self._check_marks_inside(rows)
        for row, value in zip(rows, self._values(rows), strict=True):
            name = next(iter(of_kind(row, "word")), None)
            fit.unused += [t.text for t in of_kind(row, "word", "number") if t not in (name, value)]
            amount = read_amount(value.text, self.what, small=self.what == "percentages")
            player = unquoted(name.text) if name else None
            fit.records.append(Record(of_kind(row, "rank"), player, amount, value, row))
        if not self.by_place and not all(record.ranks for record in fit.records):
            fit.unused += [rank.text for rank in of_kind(tokens, "rank")]  # the First of First Mate
        if self.total and any(record.amount.unit != "%" for record in fit.records):
            found = Decimal(0)
            for record in fit.records:
                places = places_in(record) if self.by_place else []
                found += record.amount.value * (len(places) or record.copies)
            check_total(read_amount(self.total.text, self.what), found, self.what)
        return fit

    def check_names(self) -> None:
        """Refuse a name that is nobody's, or one that may end in the first digits of its stack."""
        named = [(r, of_kind(r.row, "word")[0]) for r in self.records if r.name]
        links = [self.between(name, r.value) or self.between(r.value, name) for r, name in named]
        sizes = sorted(record.amount.value for record in self.records)
        labels = [name.text for r, name in named if self.text.startswith(":", r.value.end)]
        if len(labels) > len(set(labels)):  # a word for "seat" that we do not know
            label = max(labels[:20], key=labels.count)
            raise Refusal(
                f"{quoted(label)} in {self.what} numbers the lines. Leave it out.", EXAMPLE
            )
        for record, name in named:
            # "3 left" counts the players, but "left 3k" may be the one on your left.
            is_count = _HEAD_COUNT.fullmatch(name.text) and _FEW.fullmatch(record.amount.text)
            if (is_count or _NO_NAME.fullmatch(name.text)) and not self.by_place:
                raise Refusal(f"{quoted(name.text)} in {self.what} is not a player.", EXAMPLE)
            # In "Cy 780, Agent 47 440" the mark inside the number is the one after other names.
            head = re.match("[0-9]{1,2}([ ,])[1-9]", record.amount.text)
            before = self.text[record.value.start - 2 : record.value.start]
            if not head or not re.fullmatch(r"\w[ -]", before) or len(sizes) < 2:
                continue
            dwarfs = name.end < record.value.start and record.amount.value > 15 * sizes[-2]
            if head[1] in links[:9] and (before[1] != head[1] or dwarfs):
                raise self._which_number(record.row)

    def is_cut_short(self, record: Record) -> bool:
        """Tell whether a record leaves out what looks like its value's last three digits."""
        value = record.value
        is_followed = value is not record.row[-1] and len(re.findall("[0-9]", value.text)) < 4
        return is_followed and bool(_GROUP.match(self.text, value.end))

    def _rows(self, tokens: Tokens) -> list[Tokens]:
        """Cut at the ranks, or else at the gaps or wherever the shape repeats."""
        content = of_kind(tokens, *CONTENT)
        if len(of_kind(content, "rank")) > (0 if self.by_place else 1):
            return self._at_ranks(content)
        content = of_kind(content, "word", "number")
        shape = _shape(content)
        has_columns = len(self.columns) > 1 or re.fullmatch(r"(NS{1,2})\1+|(SN)\2+", shape)
        if "W" not in shape and not has_columns:
            return [[token] for token in content]
        groups = groupby(tokens, lambda token: token.kind == "gap")
        cells = [cell for _, group in groups if (cell := of_kind(list(group), "word", "number"))]
        if all(re.fullmatch("W[NS]|[NS]W", _shape(cell)) for cell in cells):
            return cells
        shape = shape.replace("S", "N") if "W" in shape else shape
        if repeat := re.fullmatch(r"(.{2,9}?)\1+", shape) or re.fullmatch("(WN|NW)", shape):
            width = len(repeat[1])
            rows = [content[at : at + width] for at in range(0, len(content), width)]
            own_lines = all("\n" in self.between(a[-1], b[0]) for a, b in pairwise(rows))
            is_table = self.columns or own_lines or re.search("[\t|]", self.text)
            if re.fullmatch("W+N+W*|[NS]+W*" if is_table else "W?[NS]+|N+W", repeat[1]):
                return rows
        one_value_each = all(re.fullmatch("W?[NS]", _shape(cell)) for cell in cells)
        if one_value_each and "W" in shape and not self.by_place:
            return cells  # the caller judges names that only some values have
        raise self._first_break(content, shape.replace("S", "N"))

    def _at_ranks(self, content: Tokens) -> list[Tokens]:
        """Start a record at each rank, or end one there if the list ends with a rank."""
        trailing = content[-1].kind == "rank" and content[0].kind != "rank"
        rows = [content[:1]]
        for before, token in pairwise(content):
            if before.kind != token.kind or token.kind != "rank":
                is_new = (before if trailing else token).kind == "rank"
            elif places_of(before) == places_of(token):  # 🥇 1st
                is_new = False
            elif self.by_place:  # 2nd & 3rd
                is_new = self.between(before, token).strip() not in ("&", "and", "/", "+", ",")
            else:  # "1. Seat 4" is one record, and "2. 3." is two
                is_new = re.sub("[0-9]", "", before.text) == re.sub("[0-9]", "", token.text)
            if is_new:
                rows.append([])
            rows[-1].append(token)
        if not of_kind(rows[0], "rank", "number"):
            self.unused += [token.text for token in rows.pop(0)]
        return rows

    def _check_marks_inside(self, rows: list[Tokens]) -> None:
        """Refuse rows that only seem to share a shape, as the marks inside them show."""
        insides = ["".join(self.between(a, b) for a, b in pairwise(row)) for row in rows]
        is_ranked = bool(rows and of_kind(rows[0], "rank"))
        commas = ["," in inside for inside in insides]
        if len(rows) > 3 and len(rows) == 2 * sum(commas) and not is_ranked:
            raise self._which_number(rows[0] + rows[1])  # Ann, 29, Peru - 9,000
        broken = [row for row, inside in zip(rows, insides, strict=True) if "\n" in inside]
        if 0 < len(broken) < len(rows) and (self.columns or not is_ranked):
            raise self._which_number(broken[0])  # a line has a number too many
        for row, inside in zip(rows, insides, strict=True):
            if re.search(r"[^\W0-9] ?[\t|]", inside) and not self.by_place:  # a player called Sum
                raise Refusal(f"I can't tell which word in {self.piece(row)} is the name.", EXAMPLE)
        if self.columns and rows and _shape(rows[0]) == "WN":  # Rank | Player | Day 1 | Al | 500
            barred = [bool(re.search("[|\t]", inside)) for inside in insides]
            takes_first_rank = self.columns[0] == "rank" and rows[0][1].text == "1"
            if takes_first_rank or (any(barred) and not barred[0]):
                piece = f"{self.piece(rows[0])} in {self.what}"
                raise Refusal(f"I can't tell whether {piece} is a heading or a player.", EXAMPLE)

    def _values(self, rows: list[Tokens]) -> Tokens:
        """Return each record's value, from the one column that holds the values."""
        table = [self._candidates(row) for row in rows]
        wide = [row for row, numbers in zip(rows, table, strict=True) if len(numbers) > 1]
        if wide and not (all(of_kind(row, "word") for row in rows) and _in_step(table)):
            raise self._which_number(wide[0])
        return [numbers[0] for numbers in table]

    def _candidates(self, row: Tokens) -> Tokens:
        """Return the numbers in a row that could be its value."""
        numbers = of_kind(row, "number")
        if not numbers:
            raise self._no_value(of_kind(row, "word")[:1] or row)
        heads = self.columns[1:] if row[0].kind == "rank" else self.columns
        if heads.count("value") == 1 and len(numbers) == len(heads):
            return [numbers[heads.index("value")]]
        numbers = [token for token in numbers if not _is_share(token)] or numbers
        # A prize is the money in "Sven 84 $500"; a stack is not, in "Al 5000 $5 bounty".
        if len(numbers) > 1 and (self.by_place or any("bount" in t.text.lower() for t in row)):
            return [t for t in numbers if (_amount(t).unit == "money") == self.by_place] or numbers
        return numbers

    def _first_break(self, content: Tokens, shape: str) -> Refusal:
        """Return a refusal that names the first place where the shape breaks."""
        names = of_kind(content, "word")
        if slips := [name for name in names if re.fullmatch("[0-9.,]+k[0-9]+", name.text)]:
            return not_a_number(slips[0].text, self.what)
        if names and (self.by_place or (len(names) == 1 and shape[0] == "N")):
            return not_a_number(names[0].text, self.what)
        if "WW" in shape or (shape[0] == shape[-1] == "W" and "NN" not in shape):
            at = shape.find("WW")  # or else -1, the last word
            if shape[0] == "N":  # numbers come first, so it is the second name that lacks one
                at += 1
            return self._no_value([content[at]])
        at = max(shape.find("NN"), 0)
        return self._which_number(content[max(at - 1, 0) : at + 2])

    def _no_value(self, row: Tokens) -> Refusal:
        if self.by_place:
            return Refusal(f"{self.piece(row)} in {self.what} has no amount.", "1st 50, 2nd 30")
        return Refusal(f"{self.piece(row)} has no stack.", EXAMPLE)

    def _which_number(self, row: Tokens) -> Refusal:
        past_the_ranks = of_kind(row, "word", "number") or row
        question = f"I can't tell which number in {self.piece(past_the_ranks)}"
        if self.by_place:
            return Refusal(f"{question} is paid.", "1st 50, 2nd 30")
        return Refusal(
            f"{question} is the stack. Give one number for each player, and put quotes around a "
            "name that ends in a number.",
            'Al 5,000, "Agent 47" 3,000',
        )

    def piece(self, row: Tokens) -> str:
        return quoted(self.text[row[0].start : row[-1].end])

    def between(self, before: Token, after: Token) -> str:
        return self.text[before.end : after.start]


def check_total(stated: Amount, found: Decimal, what: str) -> None:
    """Refuse a stated total that is not what the values add up to."""
    if stated.value != found:
        raise Refusal(
            f"The total in {what} is {quoted(stated.text)}, but the rest adds up to "
            f"{number(float(found))}. Mend it or leave it out; if it is a player, rename them."
        )


def places_in(record: Record) -> list[int]:
    """Return the places that a record's ranks cover, in order."""
    return sorted({place for span in set(map(places_of, record.ranks)) for place in span})


def _amount(token: Token) -> Amount:
    return amount_in(token.text) or Amount(token.text, Decimal(0))


def _is_share(token: Token) -> bool:
    return not token.text[-1].isdigit() and _amount(token).unit in ("%", "bb")


def _shape(row: Tokens) -> str:
    """Spell a record's columns: W for words, N for a number, S for a share or big blinds."""
    return "".join(_letter(token) for token in row)


def _letter(token: Token) -> str:
    if token.kind == "word":
        return "W"
    return "S" if _is_share(token) else "N"


def _in_step(table: list[Tokens]) -> bool:
    """Tell whether a second column is the first in big blinds: one ratio, but for rounding."""
    if len(table) < 2 or any(len(numbers) != 2 for numbers in table):
        return False
    pairs = [(_amount(chips).value, _amount(blinds).value) for chips, blinds in table]
    most, its_blinds = max(pairs)
    in_range = 10 <= 10 * its_blinds <= most
    return in_range and all(abs(chips * its_blinds / most - blinds) <= 1 for chips, blinds in pairs)
