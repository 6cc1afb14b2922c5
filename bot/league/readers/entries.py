"""The plain long form that every shape of results is turned into: one entry for each result."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.league.rules.season import MAX_ROWS
from bot.parsing.cells import BLANK
from bot.parsing.left_out import Kind, LeftOut
from bot.parsing.numbers import amount_in
from bot.parsing.tables import too_many_rows
from bot.parsing.tokens import PLACES
from bot.refusal import Refusal
from bot.words import quoted

ABSENT = (*BLANK, "absent", "away", "dnp", "dns", "did not play", "no show")
CROSS = "x"  # may stand for a player who came, so it is left out by name

# Not \b, as a file's name joins its words with underscores.
STANDINGS = re.compile(
    r"(?<![a-z])(?:standings|leaderboard|overall|totals?(?! (?:pot|pool|prize|players|entr|buy))"
    r"|(?<!double )(?:points|pts)(?! (?:game|night|event)))(?![a-z])",
    re.IGNORECASE,
)

_PLACE = re.compile(
    r"(?:[t=#]-? ?)?([0-9]{1,5})(?:\.0*|st|nd|rd|th|[º°])?(?: place)?[ (]*(?:=|t|tied?)?\)?"
)


class NoResults(Refusal):
    """A sheet holds no results that can be read. The other sheets of a workbook still may."""


@dataclass(frozen=True)
class Entry:
    """One result or adjustment, with its cells by column. A missing cell reads as empty."""

    where: str  # such as: row 3 of “March”
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def refusal(self, problem: str, example: str = "") -> Refusal:
        """Return a refusal that says where this entry stands."""
        return Refusal(f"R{self.where[1:]}: {problem}", example)


@dataclass(frozen=True)
class Hint:
    """A title's day and month, which date a night only if nothing surer does."""

    day: str
    source: str
    row: int = 0
    rival: str = ""  # the sheet's name, if it gives another day


@dataclass
class Reading:
    """What one sheet gave. Its notes reach the reply only if the sheet is used."""

    sheet: str = ""  # named only where a workbook has several
    entries: list[Entry] = field(default_factory=list)
    dates: dict[str, str] = field(default_factory=dict)  # each spelling, and where it stands
    doubts: list[str] = field(default_factory=list)
    unused: list[tuple[Kind, str, int | None]] = field(default_factory=list)
    title: str = ""  # the sheet's name and the rows above its header, which may give the year
    hint: Hint | None = None

    def where(self, row: int) -> str:
        """Name a row as a refusal does."""
        return f"row {row} of {quoted(self.sheet)}" if self.sheet else f"row {row}"

    def refusal(self, row: int, problem: str, example: str = "") -> Refusal:
        """Return a refusal that blames a row."""
        return Entry(self.where(row), {}).refusal(problem, example)

    def add(self, row: int, cells: Mapping[str, str]) -> None:
        """Add the result that a row holds."""
        if len(self.entries) >= MAX_ROWS:
            raise too_many_rows(MAX_ROWS)
        entry = Entry(self.where(row), cells)
        self.entries.append(entry)
        if entry["date"]:
            self.dates.setdefault(entry["date"], entry.where)

    def set_date(self, text: str, source: str) -> None:
        """Give every entry a date from outside the table."""
        self.entries = [Entry(e.where, {**e.cells, "date": text}) for e in self.entries]
        self.dates = {text: source}

    def take_hint(self) -> None:
        """Date the entries by the hint, if they have no date and are not titled as standings."""
        if not self.hint or self.dates or STANDINGS.search(self.title):
            return
        if self.hint.rival:
            raise Refusal(
                f"The sheet {quoted(self.hint.rival)} also has the date {quoted(self.hint.day)}, "
                "and I can't tell which is the night's. Add the year to the right one."
            )
        self.set_date(self.hint.day, self.hint.source)
        self.unused = [piece for piece in self.unused if piece[2] != self.hint.row]

    def respell(self, dates: Mapping[str, str]) -> None:
        """Put another spelling in place of each of these dates."""
        self.entries = [
            Entry(e.where, {**e.cells, "date": dates.get(e["date"], e["date"])})
            for e in self.entries
        ]

    def take(self, table: "Reading") -> None:
        """Add all that another table of the same sheet gave."""
        self.entries += table.entries
        if len(self.entries) > MAX_ROWS:
            raise too_many_rows(MAX_ROWS)
        self.dates |= table.dates
        self.doubts += table.doubts
        self.unused += table.unused
        self.title = f"{self.title} {table.title}".strip()

    def skip_row(self, row: int, cells: Sequence[str]) -> None:
        """Note a row that was not used."""
        if text := ", ".join(cell for cell in cells if cell.strip()):
            self.unused.append(("rows", f"{self.sheet}: {text}" if self.sheet else text, row))

    def skip_column(self, header: str, at: int) -> None:
        """Note a column that was not used. `at` counts from 0."""
        self.unused.append(("columns", header.strip() or f"column {at + 1}", None))

    def report(self, left_out: LeftOut) -> None:
        """Hand the notes on to the reply."""
        for kind, text, row in self.unused:
            left_out.add(kind, text, row)
        for doubt in self.doubts:
            left_out.doubt(doubt)


def is_money(cell: str) -> bool:
    """Return whether a cell is an amount with a currency sign."""
    amount = amount_in(cell) if cell else None
    return amount is not None and amount.unit == "money"


def place_in(cell: str) -> int | None:
    """Return the place that a cell such as `3`, `T3` or `third` spells, or None."""
    text = cell.casefold()
    if match := _PLACE.fullmatch(text):
        return int(match[1])
    return PLACES.get(text.removesuffix(" place"))
