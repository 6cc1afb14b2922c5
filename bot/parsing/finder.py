"""The one finder of the table in a sheet. Each of its rules gives only a question's default.

- The header is the row, of the first 50, that names the most known columns: two, or a needed one.
  If there is none it is the first row that is more than half as full as the fullest.
- The table ends with the sheet, or at an empty row once two rows have stood together, unless the
  header comes again.
- A column means what its heading says, whatever its case, accents or words in brackets.
- A repeated header and a row that starts with Total are not data.

What is chosen for a header is remembered under a hash of its headings, less those with a digit,
so it holds when the sheet gains rows or dates.
"""

import csv
import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import islice, pairwise

from bot.parsing.grids import Grid, Line, LongRow, cell_text, checked, filled, text_grids
from bot.parsing.left_out import LeftOut
from bot.parsing.questions import Answers, Question
from bot.refusal import Refusal
from bot.words import count, quoted, shortened

HEADER_WITHIN = 50
MOST_CHOICES = 100  # that a review's menus hold
MOST_PASTED = 10_000
NONE = "none"

Columns = Mapping[str, Sequence[str]]  # each meaning's headings, the likeliest first

_TOTAL = re.compile(r"\W*(?:(?:grand |sub)?totals?|sum|average|avg)(?: ?\(.*\))?\W*", re.IGNORECASE)


@dataclass(frozen=True)
class Row:
    """One row of data, with its cells by meaning. A missing cell reads as empty."""

    number: int  # as the spreadsheet shows it
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


@dataclass(frozen=True)
class Table:
    """A sheet cut at its header and its last row. With no header, `number` is 0."""

    grid: Grid
    number: int
    header: list[str]
    above: Sequence[Line]
    body: Sequence[Line]
    below: Sequence[Line] = ()

    @cached_property
    def key(self) -> str:
        return _shape(self.header)

    @cached_property
    def headings(self) -> list[str]:
        """Each column's heading, which may be empty, as far as the widest row."""
        width = max([len(self.header), *(len(cells) for _, cells in self.body)])
        return [cell_at(self.header, at) for at in range(width)]

    @cached_property
    def samples(self) -> dict[int, str]:
        """The first value in each column that has one."""
        found: dict[int, str] = {}
        for _, cells in self.body:
            for at, cell in enumerate(cells):
                if cell and at not in found and cell.strip():
                    found[at] = cell_text(cell)
        return found

    @cached_property
    def ids(self) -> list[str]:
        """What stands for each column in an answer, wherever it may move."""
        return _numbered(map(_hash, self.headings))

    def title(self, at: int) -> str:
        return self.headings[at] or f"column {at + 1}"

    def choices(self, columns: Iterable[int]) -> dict[str, str]:
        """Label these columns for a menu, each with a value of its own."""
        return {
            self.ids[at]: f"{shortened(self.title(at), 40)} ({self.samples.get(at, 'empty')[:30]})"
            for at in islice(columns, MOST_CHOICES - 1)
        }

    def is_header(self, cells: Sequence[str]) -> bool:
        """Say whether a row repeats the header."""
        return bool(self._headed) and all(
            heading == cell_at(cells, at).casefold() for at, heading in self._headed
        )

    @cached_property
    def _headed(self) -> list[tuple[int, str]]:
        return [(at, heading.casefold()) for at, heading in enumerate(self.headings) if heading]

    def columns(
        self,
        columns: Columns,
        answers: Answers,
        needed: Collection[str] = (),
        *,
        guesses: Mapping[str, int] | None = None,
        offered: Collection[str] | None = None,
    ) -> dict[str, int]:
        """Ask which column has each meaning, and return where those stand that have one.

        `guesses` stand where no heading says. A `needed` meaning with neither is asked outright.
        If there is a list of those `offered`, the others are asked about only if they were found.
        """
        named = named_columns(self.header, columns)
        found = {m: at for m, at in (guesses or {}).items() if at not in named.values()} | named
        where = {column: at for at, column in enumerate(self.ids)}
        keys = {meaning: f"column:{self.key}:{meaning}" for meaning in columns}
        chosen = {answers.given.get(key) for key in keys.values()}
        firsts = (at for at, column in enumerate(self.ids) if column.endswith(".1"))
        shown = sorted({*firsts, *(at for at in self.samples if not self.headings[at])})
        choices = self.choices(at for at in shown if self.headings[at] or at in self.samples)
        questions = {}
        for meaning in columns:
            if meaning not in (*found, *needed, *(columns if offered is None else offered)):
                continue
            default = (
                self.ids[found[meaning]] if found.get(meaning, len(where)) < len(where) else None
            )
            if default in chosen or default is None:
                default = None if meaning in needed else NONE
            word = meaning.replace("_", " ")
            questions[meaning] = Question(
                keys[meaning],
                f"{word.capitalize()} column",
                f"Which column has the {word}?",
                choices if meaning in needed else {**choices, NONE: "none"},
                default,
                remembered=bool(self.header),  # sheets with no header have nothing in common
            )
            answers.ask(questions[meaning])
        given = {meaning: answers.need(question) for meaning, question in questions.items()}
        return {meaning: where[column] for meaning, column in given.items() if column != NONE}

    def rows(self, positions: Mapping[str, int], left_out: LeftOut) -> list[Row]:
        """Return the rows of data, and note all else that the sheet holds."""
        rows = []
        for number, cells in self.body:
            row = Row(number, {meaning: cell_at(cells, at) for meaning, at in positions.items()})
            if self.is_header(cells):
                continue
            if is_total(cells) or not any(row.cells.values()):
                self.note((number, cells), left_out)
            elif fault := self.fault(cells):
                raise Refusal(f"Row {number}: {fault}")
            else:
                rows.append(row)
        for line in (*self.above, *self.below):
            self.note(line, left_out)
        self.note_unused(set(positions.values()), left_out)
        return rows

    def fault(self, cells: Sequence[str]) -> str:
        """Say how a separator in a value has pushed a row's cells along, if one has."""
        separator, too_wide = self.grid.separator, len(cells) > len(self.header) > 0
        for at, (left, right) in enumerate(pairwise(cells if separator == "," else ()), 1):
            headless = too_wide or not self.headings[at]
            cut = right[2:] and re.match(r"[0-9]{3}\b" if headless else r"000\b", right)
            if cut and re.fullmatch(r"[^\w.]{0,3}[0-9]{1,3}", left):
                return (
                    f"{quoted(f'{left},{right}')} is cut in two by its comma. "
                    "Put the number in quotation marks or leave the comma out."
                )
        if separator and too_wide and filled(cells[len(self.header) :]):
            return (
                f"{quoted(separator.join(cells))} has more cells than the header. "
                "Put quotation marks around a value that holds the separator."
            )
        return ""

    def note(self, line: Line, left_out: LeftOut) -> None:
        """Note that a whole row was not used."""
        left_out.add("rows", ", ".join(filled(line[1])), line[0])

    def note_unused(self, used: Collection[int], left_out: LeftOut) -> None:
        """Note the other columns that hold anything."""
        for at in sorted(self.samples):
            if at not in used:
                left_out.add("columns", self.title(at))


def find_table(
    grid: Grid,
    columns: Columns,
    answers: Answers,
    needed: Collection[str] = (),
    *,
    most: int,
    headless: bool = False,
    past_gaps: bool = False,
) -> Table:
    """Ask for a sheet's header and last row, and refuse more than `most` rows between them.

    If the sheet may be `headless`, it is so unless a header is recognised. With `past_gaps`, an
    empty row does not end the table.
    """
    lines = list(islice(checked(grid.lines), most + MOST_CHOICES + 1))
    if len(lines) > most + MOST_CHOICES:
        raise too_many_rows(most)
    top = lines[: MOST_CHOICES - 1]
    at = header_in(top, columns, needed)
    if at is None and top and not headless:
        widths = [len(filled(cells)) for _, cells in top]
        at = next((n for n, width in enumerate(widths) if 2 * width > max(widths)), 0)
    ids = _numbered(_shape(cells) for _, cells in top)
    choices = {**dict(zip(ids, map(row_label, top), strict=True)), NONE: "none"}
    default = NONE if at is None else ids[at]
    of = f" of {grid.name}" if grid.name else ""
    key = f"header:{ids[at or 0] if ids else ''}"
    question = Question(
        key, f"Header row{of}", "Which row names the columns?", choices, default, remembered=True
    )
    answer = answers.need(question)
    start = 0 if answer == NONE else ids.index(answer) + 1
    answers.sample = [row_label(line) for line in lines[max(start - 1, 0) :][:5]]
    number, header = lines[start - 1] if start else (0, [])
    table = Table(grid, number, header, lines[: max(start - 1, 0)], lines[start:])
    if table.body:
        last = _last_row(table, answers, past_gaps, of)
        size = sum(number <= last for number, _ in table.body)
        table = replace(table, body=table.body[:size], below=table.body[size:])
    if len(table.body) > most:
        raise too_many_rows(most)
    return table


def _last_row(table: Table, answers: Answers, past_gaps: bool, of: str) -> int:
    last, together = table.body[-1][0], False
    for (number, _), (following, cells) in [] if past_gaps else pairwise(table.body):
        if table.is_header(cells):
            last = table.body[-1][0]
        elif following == number + 1:
            together = True
        elif together:
            last = min(last, number)
    few = len(table.body) <= MOST_CHOICES
    choices = {str(line[0]): row_label(line) for line in table.body} if few else {}
    key = f"last:{table.grid.name}:{table.number}"
    question = Question(key, f"Last row{of}", "Which row is the last?", choices, str(last))
    return max(_row_numbers(answers.need(question)), default=last)


def without_dropped(tables: Sequence[Table], answers: Answers) -> list[Table]:
    """Offer to leave out any row: from a menu, or by typing its number if there are many."""
    if sum(len(table.body) for table in tables) <= MOST_CHOICES:
        labels = {
            f"{table.grid.name}:{line[0]}": (
                f"{table.grid.name} {row_label(line)}" if tables[1:] else row_label(line)
            )
            for table in tables
            for line in table.body
        }
        dropped = answers.dropped(labels) if labels else set()
    else:
        dropped = set()
        for name in (table.grid.name for table in tables):
            topic, text = f"Leave out rows {name}".strip(), "Numbers of the rows to leave out"
            typed = answers.need(Question(f"drop:{name}", topic, text, {}, "", example="7, 12-15"))
            dropped.update(f"{name}:{number}" for number in _row_numbers(typed))
    return [
        replace(t, body=[line for line in t.body if f"{t.grid.name}:{line[0]}" not in dropped])
        if dropped
        else t
        for t in tables
    ]


def _row_numbers(typed: str) -> set[int]:
    spans = []
    for piece in filter(None, re.split(r"[,;\s]+", re.sub(r" ?[-–] ?", "-", typed))):
        if not (span := re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?", piece)):
            raise Refusal(f"{quoted(piece)} is not a row's number.", "7, 12-15")
        spans.append((int(span[1]), int(span[2] or span[1])))
    numbers: set[int] = set()
    reached = 0
    for first, last in sorted(spans):
        numbers.update(range(max(first, reached), last + 1))
        reached = max(reached, last)
    return numbers


def leave_out_unreadable(
    problems: Sequence[str], answers: Answers, left_out: LeftOut, unit: str = "row"
) -> None:
    """Go on only once the sender has agreed to do without the rows that have these problems."""
    if not problems:
        return
    rows = count(len(problems), unit)
    named = list(dict.fromkeys(problems))[:3]
    text = " ".join([f"I cannot read {rows}.", *named, "Leave out, or change the reading?"])
    key = f"unreadable:{_hash(''.join(problems))}"
    answers.need(Question(key, "Unreadable rows", text, {"out": f"Leave out {rows}"}))
    left_out.doubt(f"I left out {rows} that I could not read.")


def sheets_in(grids: Sequence[Grid], columns: Columns) -> list[Grid]:
    """Return a workbook's sheets, or a text file's one: cut by the separator that fits best."""

    def fit(grid: Grid) -> tuple[int, int, int]:
        top = _top(grid)
        known = max((len(named_columns(cells, columns)) for _, cells in top), default=0)
        cut = sum(len(cells) > 1 for _, cells in top)
        return known if known > 1 else 0, cut, -len({len(cells) for _, cells in top})

    return [max(grids, key=fit)] if grids and grids[0].separator else list(grids)


def choose_sheet(
    grids: Sequence[Grid],
    columns: Columns,
    answers: Answers,
    needed: Collection[str],
    left_out: LeftOut,
) -> Grid:
    """Ask which one sheet to read: by default, the first whose header has what is needed."""
    sheets = sheets_in(grids, columns)
    if len(sheets) == 1:
        return sheets[0]
    first = next((sheet for sheet in sheets if has_header(sheet, columns, needed)), sheets[0])
    names = {sheet.name: sheet.name for sheet in sheets}
    chosen = answers.need(Question("sheet", "Sheet", "Which sheet?", names, first.name))
    for name in names:
        if name != chosen:
            left_out.add("sheets", name)
    return next(sheet for sheet in sheets if sheet.name == chosen)


def has_header(grid: Grid, columns: Columns, needed: Collection[str]) -> bool:
    """Say whether a row near the top names all that is needed."""
    with suppress(Refusal):  # too big or damaged, which matters only in a sheet that is used
        return any(named_columns(cells, columns).keys() >= set(needed) for _, cells in _top(grid))
    return False


def header_in(lines: Sequence[Line], columns: Columns, needed: Collection[str]) -> int | None:
    """Return which of the lines is the header, if any is recognised."""
    ranks = []
    for at, (_, cells) in enumerate(lines[:HEADER_WITHIN]):
        named = named_columns(cells, columns)
        if (wanted := len(named.keys() & set(needed))) or len(named) > 1:
            ranks.append((wanted, len(named), -at))
    return -max(ranks)[2] if ranks else None


def pasted_rows(text: str, columns: Columns, required: Sequence[str]) -> list[Row] | None:
    """Read the rows of a table that was pasted with its header, or return None if it has none."""
    if "\n" not in text:  # Discord turns line ends into spaces, but a markdown table shows them
        text = text.replace("| |", "|\n|")
    try:
        [grid] = sheets_in(text_grids(text), columns)
    except LongRow:  # a list, then, which has limits of its own
        return None
    if not has_header(grid, columns, required):
        return None
    table = find_table(grid, columns, Answers(), required, most=MOST_PASTED, past_gaps=True)
    return table.rows(named_columns(table.header, columns), LeftOut())


def named_columns(cells: Sequence[str], columns: Columns) -> dict[str, int]:
    """Return where each meaning stands that a row's cells name."""
    meanings = _meanings(tuple((meaning, *headings) for meaning, headings in columns.items()))
    found = []
    for at, cell in enumerate(cells):
        for loose, heading in enumerate((cell, re.split(r"[(\[]", cell)[0]) if cell else ()):
            if match := meanings.get(heading_key(heading)):
                found.append((loose, match[1], at, match[0]))
                break
    return {meaning: at for *_, at, meaning in sorted(found, reverse=True)}


@lru_cache(maxsize=32)
def _meanings(columns: tuple[tuple[str, ...], ...]) -> dict[str, tuple[str, int]]:
    return {
        heading_key(heading): (meaning, order)
        for meaning, *headings in columns
        for order, heading in reversed(list(enumerate((*headings, meaning))))
    }


def heading_key(heading: str) -> str:
    """Return a key that is equal for headings that differ only in case, accents or punctuation."""
    return re.sub(r"[^\w%#]|_", "", unicodedata.normalize("NFKD", heading[:100].casefold()))


def cell_at(cells: Sequence[str], at: int) -> str:
    return cell_text(cells[at]) if at < len(cells) and cells[at] else ""


def is_total(cells: Iterable[str]) -> bool:
    """Say whether the first of these cells that holds anything says Total, or the like."""
    return bool(_TOTAL.fullmatch(next((cell for cell in cells if cell.strip()), "")[:60]))


def row_label(line: Line) -> str:
    return shortened(f"Row {line[0]}: {', '.join(filled(line[1][:50]))}", 70)


def too_many_rows(most: int) -> Refusal:
    """Return the refusal for a table of more than `most` rows."""
    return Refusal(f"There are too many rows. The limit is {most:,}.")


def _top(grid: Grid) -> list[Line]:
    top: list[Line] = []
    with suppress(csv.Error):  # whoever reads the rows meets it again, and names it
        top.extend(islice(grid.lines, HEADER_WITHIN))
    return top


def _shape(cells: Sequence[str]) -> str:
    words = (heading_key(cell) for cell in cells if cell and not re.search("[0-9]", cell))
    return _hash(",".join(dict.fromkeys(filter(None, words))))


def _hash(text: str) -> str:
    return hashlib.sha256(text.casefold().encode(errors="replace")).hexdigest()[:12]


def _numbered(keys: Iterable[str]) -> list[str]:
    """Tell equal keys apart, by how many came before."""
    seen: Counter[str] = Counter()
    numbered = []
    for key in keys:
        seen[key] += 1
        numbered.append(f"{key}.{seen[key]}")
    return numbered
