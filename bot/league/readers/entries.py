"""The plain long form that every shape of results is turned into: one entry for each result."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.league.rules.season import MAX_ROWS
from bot.parsing.cells import BLANK
from bot.parsing.finder import too_many_rows
from bot.parsing.left_out import Kind, LeftOut
from bot.parsing.numbers import amount_in
from bot.parsing.tokens import PLACES
from bot.refusal import Refusal
from bot.words import quoted

ABSENT = (*BLANK, "absent", "away", "dnp", "dns", "did not play", "no show", "x")

_PLACE = re.compile(
    r"(?:[t=#]-? ?)?([0-9]{1,5})(?:\.0*|st|nd|rd|th|[º°])?(?: place)?[ (]*(?:=|t|tied?)?\)?"
)


@dataclass(frozen=True)
class ResultRow:
    """One result or adjustment, with its cells by column. A missing cell reads as empty."""

    where: str  # such as: row 3 of “March”
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def refusal(self, problem: str, example: str = "") -> Refusal:
        """Return a refusal that says where this entry stands."""
        return Refusal(f"R{self.where[1:]}: {problem}", example)


@dataclass
class Reading:
    """What one sheet gave. Its notes reach the reply only if the sheet is used."""

    sheet: str = ""  # named only where a workbook has several
    entries: list[ResultRow] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    unused: list[tuple[Kind, str, int | None]] = field(default_factory=list)
    title: str = ""  # the sheet's name and the rows above its header, which may give the year
    _nights: Counter[str] = field(default_factory=Counter)

    def where(self, row: int) -> str:
        """Name a row as a refusal does."""
        return f"row {row} of {quoted(self.sheet)}" if self.sheet else f"row {row}"

    def refusal(self, row: int, problem: str, example: str = "") -> Refusal:
        """Return a refusal that blames a row."""
        return ResultRow(self.where(row), {}).refusal(problem, example)

    def add(self, row: int, cells: Mapping[str, str]) -> None:
        """Add the result that a row holds."""
        if len(self.entries) >= MAX_ROWS:
            raise too_many_rows(MAX_ROWS)
        self.entries.append(ResultRow(self.where(row), cells))

    def new_night(self, title: str) -> str:
        """Return what to call another night with this title, so that no two are alike."""
        self._nights[title] += 1
        count = self._nights[title]
        return f"{title} (game {count})".strip() if count > 1 else title or " "

    def skip_row(self, row: int, cells: Sequence[str]) -> None:
        """Note a row that was not used."""
        if text := ", ".join(cell for cell in cells if cell.strip()):
            self.unused.append(("rows", f"{self.sheet}: {text}" if self.sheet else text, row))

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
