"""A league's past results, from whatever file its organizer kept."""

import re
from collections.abc import Sequence
from datetime import date

from bot.league.readers.dating import dated
from bot.league.readers.entries import Reading, ResultRow, place_in
from bot.league.readers.headers import COLUMNS, HandMapping
from bot.league.readers.layouts import plan_for, read_plan
from bot.league.readers.nights import PastResults, Person, past_results, problem_in
from bot.league.readers.summaries import read_summaries, refuse_other_sites
from bot.league.rules.season import MAX_ROWS
from bot.parsing.dates import DateOrder, date_in
from bot.parsing.finder import leave_out_unreadable, sheets_in, too_many_rows, without_dropped
from bot.parsing.grids import Grid
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import amount_in
from bot.parsing.questions import Answers, Question, Unanswered
from bot.parsing.sheets import file_grids, file_text
from bot.refusal import Refusal
from bot.words import quoted

__all__ = ["PastResults", "Person", "read_results"]


def read_results(
    name: str,
    data: bytes,
    answers: Answers | None = None,
    *,
    today: date | None = None,
    order: DateOrder | None = None,
    night_date: str | None = None,
    columns: str | None = None,
    left_out: LeftOut | None = None,
) -> PastResults:
    """Read a file of results into nights, asking whatever it leaves open.

    `order`, `night_date` and `columns` are the command's options, which answer beforehand.
    """
    answers, left_out = answers or Answers(), left_out or LeftOut()
    readings = _read_file(name, data, HandMapping(columns or ""), answers, left_out)
    if sum(len(reading.entries) for reading in readings) > MAX_ROWS:
        raise too_many_rows(MAX_ROWS)
    problems, unit = [], "row"
    for reading in readings:
        _without_net_figures(reading)
        checked = [(entry, problem_in(entry)) for entry in reading.entries]
        problems += [str(entry.refusal(problem)) for entry, problem in checked if problem]
        if len({entry.where for entry in reading.entries}) < len(reading.entries):
            unit = "cell"  # the rest of its row stays
        reading.entries = [entry for entry, problem in checked if not problem]
        reading.report(left_out)
    leave_out_unreadable(problems, answers, left_out, unit)
    has_prizes = any(entry["prize"] for reading in readings for entry in reading.entries)
    if not has_prizes and any(kind == "columns" for r in readings for kind, _, _ in r.unused):
        left_out.doubt("To use a column, such as for the prize, see Change…")
    typed, today = (night_date or "").strip(), today or date.today()
    entries = dated(name, readings, answers, left_out, today=today, order=order, typed=typed)
    if not entries:
        raise Refusal(f"I found no results in {quoted(name)}. Each needs a name and a place.")
    return past_results(entries, answers, left_out)


def _read_file(
    name: str, data: bytes, mapping: HandMapping, answers: Answers, left_out: LeftOut
) -> list[Reading]:
    text = file_text(name, data)
    if text is not None:
        refuse_other_sites(name, text)
        if summaries := read_summaries(text):
            mapping.check_all_seen(name)
            return [summaries]
    grids = [mapping.applied(grid) for grid in file_grids(name, data, left_out)]
    sheets = sheets_in(grids, COLUMNS)
    chosen = _chosen(sheets, answers) if sheets[1:] else sheets
    for sheet in sheets:
        if sheet not in chosen:
            left_out.add("sheets", sheet.name)
    plans, rows = [], 0
    for sheet in chosen:
        plans.append(plan_for(sheet, answers))
        if (rows := rows + len(plans[-1].table.body)) > MAX_ROWS:
            raise too_many_rows(MAX_ROWS)
    mapping.check_all_seen(name)
    tables = without_dropped([plan.table for plan in plans], answers)
    return [
        read_plan(plan, table, table.grid.name if sheets[1:] else "", answers)
        for plan, table in zip(plans, tables, strict=True)
    ]


def _chosen(sheets: Sequence[Grid], answers: Answers) -> list[Grid]:
    """Ask which sheets to read: by default all that fit, or of those all that have dates."""
    trials = {sheet: Answers(answers.given) for sheet in sheets}
    fits = {sheet.name: _fit(sheet, trial) for sheet, trial in trials.items()}
    answers.sample = [f"{s.name}: {row}" for s, t in trials.items() for row in t.sample[:1]][:10]
    best = max(fits.values())
    default = "\n".join(name for name, fit in fits.items() if fit == best) if best else None
    names = {name: name for name in fits}
    question = Question("sheets", "Sheets", "Which sheets hold results?", names, default, {}, True)
    ticked = answers.need(question).splitlines()
    return [sheet for sheet in sheets if sheet.name in ticked]


def _fit(sheet: Grid, answers: Answers) -> int:
    """Return 2 for a sheet of dated results, 1 for one of undated results, and 0 for any other."""
    try:
        plan = plan_for(sheet, answers)
        entries = read_plan(plan, plan.table, "", answers).entries
    except (Unanswered, Refusal):
        return 0
    readable = [entry for entry in entries[:200] if not problem_in(entry)]
    if len({entry["player"] for entry in readable}) < 2:
        return 0
    first = readable[0]
    return 2 if first["date"] or date_in(first["night"]) or date_in(sheet.name) else 1


def _without_net_figures(reading: Reading) -> None:
    """Leave out a column of prizes that has a loss in it, as its gains are no prizes either."""
    for entry in reading.entries:
        if not re.search("[-−–(]", entry["prize"]):
            continue
        amount = amount_in(re.sub(r"^([$€£]?) ?\((.*)\)$", r"-\1\2", entry["prize"]))
        if amount and amount.value < 0 and place_in(entry["place"]) != 1:
            reading.doubts.append(
                f"I left out the winnings: {quoted(entry['prize'])} in {entry.where} is a loss, so "
                "they are net figures, not prizes."
            )
            reading.entries = [
                ResultRow(e.where, {**e.cells, "prize": ""}) for e in reading.entries
            ]
            return
