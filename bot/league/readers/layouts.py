"""The results in one sheet, by whichever layout its sender says that it has.

A row for each result. An empty date is the one above. Where the place's heading is repeated along
the header, each repeat is a night, with the other repeated columns beside it: so are tables side by
side, and groups of columns under dates. With no date column, a repeated header starts a night, as
does a second winner below a title or an empty row, and the title above it gives its date.

A grid. Its rows, its columns and its cells are the nights, players and places, in one of four ways.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.league.readers.entries import ABSENT, Reading, is_money, place_in
from bot.league.readers.headers import COLUMNS, OFFERED, column_of, is_ignored
from bot.league.readers.points import as_places
from bot.league.rules.season import MAX_ROWS
from bot.parsing.cells import BLANK
from bot.parsing.dates import date_in, is_date
from bot.parsing.entries import cut
from bot.parsing.finder import Table, cell_at, find_table, is_total, named_columns
from bot.parsing.grids import Grid, Line, filled
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import amount_in
from bot.parsing.questions import Answers, Question
from bot.refusal import Refusal

LAYOUTS = {
    "rows": "A row for each result (or tables side by side)",
    "player night place": "Grid of places: players down, nights across",
    "night player place": "Grid of places: nights down, players across",
    "night place player": "Grid of names: nights down, places across",
    "place night player": "Grid of names: places down, nights across",
}
_NEEDED = ("player", "place")
_MOST_STRETCHES = 5 * MAX_ROWS  # rows times the tables side by side, empty or not


@dataclass(frozen=True)
class Plan:
    """How a table is read. In a grid, `across` has the columns of results."""

    table: Table
    layout: str
    positions: Mapping[str, int]
    across: Sequence[int] = field(default_factory=list)


def plan_for(grid: Grid, answers: Answers) -> Plan:
    """Ask for a sheet's table, its layout and its columns."""
    table = find_table(grid, COLUMNS, answers, _NEEDED, most=MAX_ROWS, past_gaps=True)
    text = "How are the results laid out?"
    key = f"layout:{table.key}"
    layout = answers.need(
        Question(key, "Layout", text, LAYOUTS, _layout(table), remembered=bool(table.header))
    )
    if layout == "rows":
        return Plan(table, layout, _positions(table, answers))
    down, across, _ = layout.split()
    if across == "night":  # what is below a gap is another grid, such as the points
        table = find_table(grid, COLUMNS, answers, _NEEDED, most=MAX_ROWS)
    meaning = "date" if down == "night" else down
    side = {meaning: min(table.samples, default=0)}
    side = table.columns({meaning: COLUMNS[meaning]}, answers, [meaning], guesses=side)
    others = [at for at in sorted(table.samples) if at != side[meaning]]
    fitting = {at for at in others if _heads(table, at, across)} or set(others)
    question = Question(
        f"skipped:{table.key}:{layout}",
        "Columns left out",
        f"Which columns are not {across}s?",
        table.choices(sorted(others, key=lambda at: at in fitting)),
        "\n".join(table.ids[at] for at in others if at not in fitting),
        several=True,
        remembered=bool(table.header),
    )
    skipped = set(answers.need(question).splitlines()) if others else set()
    return Plan(table, layout, side, [at for at in others if table.ids[at] not in skipped])


def _layout(table: Table) -> str | None:
    named = named_columns(table.header, COLUMNS).keys()
    has_names = bool(named & {"player", "first_name"})
    dated = [at for at, heading in enumerate(table.headings) if _is_dated(heading)]
    if not dated and ("adjustment" in named or ("place" in named and "date" not in named)):
        return "rows"
    if has_names and "place" in named and ("date" in named or not dated[1:]):
        return "rows"
    if dated:
        return "player night place" if _has_figures(table, dated[-1]) else "place night player"
    if has_names:
        numbered = sum(bool(re.search("[0-9]", heading)) for heading in table.headings)
        return "player night place" if numbered > 1 else "rows" if "date" in named else None
    if "date" in named and "place" not in named:
        return "night place player" if any(map(place_in, table.headings)) else "night player place"
    return "rows" if "place" in named else None


def _is_dated(text: str) -> bool:
    return is_date(text) or bool(date_in(text))


def _has_figures(table: Table, at: int) -> bool:
    sample = table.samples.get(at, "")
    return sample.casefold() in ABSENT or bool(place_in(sample) or amount_in(sample))


def _heads(table: Table, at: int, what: str) -> bool:
    """Say whether a column of a grid looks like a night's, a player's or a place's."""
    heading = table.headings[at]
    if is_ignored(heading) or is_total([heading]):
        return False
    if what == "night":
        return bool(re.search("[0-9]", heading))
    if what == "place":
        return bool(place_in(heading))
    return bool(heading) and not column_of(heading) and _has_figures(table, at)


def _positions(table: Table, answers: Answers) -> dict[str, int]:
    named = named_columns(table.header, COLUMNS)
    dated = (at for at, sample in sorted(table.samples.items()) if is_date(sample))
    first = next((at for at in dated if not is_ignored(table.headings[at])), None)
    guesses = {} if first is None else {"date": first}
    if 0 in table.samples and not table.headings[0] and not _has_figures(table, 0):
        guesses.setdefault("date" if guesses.get("date") == 0 else "player", 0)
    needed = [meaning for meaning in _NEEDED if meaning != "player" or "first_name" not in named]
    if "adjustment" in named:
        needed.remove("place")
    return table.columns(COLUMNS, answers, needed, guesses=guesses, offered=OFFERED)


def read_plan(plan: Plan, table: Table, sheet: str, answers: Answers) -> Reading:
    """Read the rows that are left of a plan's table. `sheet` is its name, if that must be said."""
    titles = (cell for _, cells in table.above for cell in filled(cells))
    reading = Reading(sheet, title=" ".join([table.grid.name, *titles]))
    used_rows = {number for number, cells in table.body if table.is_header(cells)}
    used = {*plan.positions.values(), *plan.across}
    if plan.layout == "rows":
        blocks = _blocks(table, plan.positions)
        if len(blocks) * len(table.body) > _MOST_STRETCHES:
            raise Refusal("There are too many tables side by side. Import them in parts.")
        faults = {number: table.fault(cells) for number, cells in table.body}
        for columns, span in blocks:
            used_rows |= _read_rows(table, columns, span, faults, reading)
            used.update(columns.values())
        place = plan.positions.get("place")
        is_sure = place is None or column_of(table.headings[place]) == "place"
    else:
        used_rows |= _read_grid(plan, table, reading)
        is_sure = not plan.layout.endswith("place")
    if not is_sure:
        as_places(reading, table, plan.across, answers)
    for number, cells in (*table.above, *table.body, *table.below):
        if number not in used_rows:
            reading.skip_row(number, cells)
    for at in sorted(table.samples.keys() - used):
        reading.unused.append(("columns", table.title(at), None))
    return reading


def _blocks(table: Table, positions: Mapping[str, int]) -> list[tuple[dict[str, int], slice]]:
    """Return the columns of each repeat along the header, and the stretch that it covers."""
    alike = defaultdict(list)
    for at, heading in enumerate(table.headings):
        alike[heading.casefold()].append(at)
    repeats = {
        meaning: columns
        for meaning, at in positions.items()
        if table.headings[at] and len(columns := alike[table.headings[at].casefold()]) > 1
    }
    if "place" not in repeats:
        return [(dict(positions), slice(None))]
    places = repeats["place"]
    own: list[dict[str, int]] = [{} for _ in places]
    for meaning, columns in repeats.items():
        if len(columns) != len(places):  # one is a total, or another table's
            offset = min((at - places[0] for at in columns), key=abs)
            there = set(columns)
            columns = [at + offset if at + offset in there else -1 for at in places]
        for block, at in zip(own, columns, strict=True):
            if at >= 0:
                block[meaning] = at
    shared = {meaning: at for meaning, at in positions.items() if meaning not in repeats}
    starts = [min(block.values()) for block in own]
    ends = [*starts[1:], len(table.headings)]
    return [(shared | b, slice(s, e)) for b, s, e in zip(own, starts, ends, strict=True)]


def _read_rows(
    table: Table,
    columns: Mapping[str, int],
    span: slice,
    faults: Mapping[int, str],
    reading: Reading,
) -> set[int]:
    """Add the results that these columns hold, and return the numbers of the rows used."""
    used: set[int] = set()
    titles = list(table.above)
    place_at = columns.get("place", min(columns.values()))
    above = {"date": "", "tournament": ""}
    night, has_winner, previous = "", False, 0
    rebuys = [cell_at(cells, columns["rebuys"]) for _, cells in table.body if "rebuys" in columns]
    rebuy_money = bool(rebuys) and (
        re.search("[$€£]", table.headings[columns["rebuys"]]) or any(map(is_money, set(rebuys)))
    )
    for number, cells in table.body:
        if len(cells) <= (span.start or 0):
            continue
        row = defaultdict(str, {meaning: cell_at(cells, at) for meaning, at in columns.items()})
        if cell_at(cells, place_at) == table.headings[place_at] != "":
            night = ""
            used.add(number)
            continue
        row["player"] = row["player"] or f"{row['first_name']} {row['last_name']}".strip()
        if "date" in columns and not row["date"]:
            row["date"] = above["date"]
            row["tournament"] = row["tournament"] or above["tournament"]
        above = {key: row.get(key, "") for key in above}
        if not _is_result(row, cells[span]):
            titles.append((number, cells))
            continue
        if "date" not in columns:
            wins = place_in(row["place"]) == 1
            if not night or (wins and has_winner and number > previous + 1):
                title, at = _title(titles, span)
                night, has_winner = reading.new_night(title or table.grid.name), False
                used.add(at)
            has_winner |= wins
            row["night"] = night
        if rebuy_money and not row["rebuy_money"]:
            row["rebuy_money"] = row.pop("rebuys")
        row["fault"] = faults[number]
        reading.add(number, row)
        used.add(number)
        titles, previous = [], number
    return used


def _is_result(row: Mapping[str, str], cells: Sequence[str]) -> bool:
    """Tell a result or an adjustment, readable or not, from a title, a total or an absence."""
    if row["adjustment"].casefold() not in BLANK or row["ledger_entry"]:
        return True
    if place_in(row["place"]):
        return len(filled(cells)) > 1 or bool(row["player"])
    if not row["player"] or is_total(cells) or is_total([row["player"]]):
        return False
    if row["place"].casefold() in ABSENT:
        figures = (amount_in(row[each]) for each in ("prize", "knockouts", "rebuys", "spent"))
        return any(amount and amount.value for amount in figures)
    return not (_is_dated(row["place"]) or _is_dated(row["player"]))


def _title(lines: Sequence[Line], span: slice) -> tuple[str, int]:
    """Return the nearest cell above a night that has a date, or else words, and its row."""
    cells = [(cell, n) for n, row in reversed(lines[-10:]) for cell in filled(row[span][:50])]
    dated = (found for found in cells if _is_dated(found[0]))
    worded = (found for found in cells if not amount_in(found[0]))
    return next(dated, None) or next(worded, ("", 0))


def _read_grid(plan: Plan, table: Table, reading: Reading) -> set[int]:
    down, across, inside = plan.layout.split()
    [side] = plan.positions.values()
    headings, used = {}, set()
    for count, at in enumerate(plan.across, 1):
        heading = table.headings[at]
        if across == "night":
            title, _ = _title([*table.above, (table.number, table.header)], slice(at, at + 1))
            heading = reading.new_night(title if _is_dated(title) else table.title(at))
        elif across == "place" and not place_in(heading):
            heading = str(count)
        headings[at] = heading
    for number, cells in table.body:
        label = cell_at(cells, side)
        if not label or is_total([label]) or table.is_header(cells):
            continue
        label = reading.new_night(label) if down == "night" else label
        for at in range(len(cells)):
            if at not in headings or (cell := cell_at(cells, at)).casefold() in (*ABSENT, "0"):
                continue
            for found in _names_in(cell) if inside == "player" else [{"place": cell}]:
                reading.add(number, {down: label, across: headings[at], **found})
            used.add(number)
    return used


def _names_in(cell: str) -> list[dict[str, str]]:
    """Return the players who share a cell of a grid, and so a place, with any prize of theirs."""
    if not re.search("[,&/$€£]", cell):
        return [{"player": cell}]
    try:
        entries = cut(cell, LeftOut())
    except Refusal as why:
        return [{"fault": str(why)}]
    return [{"player": e.name, "prize": e.amount.text if e.amount else ""} for e in entries]
