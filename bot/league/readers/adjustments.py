"""Points by player: `Al 42, Bea -3`, or a pasted table.

- Lines of cells are a table if the first has no number, or names a player and a points column.
  Anything else is a list, in which each name has one number.
- A Total, and a player with 0, are left out.
- Points with no sign are added, until the sender says to take them away. No word is a minus.
"""

import re
from collections.abc import Collection, Mapping

from bot.parsing.finder import MOST_PASTED, find_table, has_header, is_total, sheets_in
from bot.parsing.grids import Grid, checked, filled, text_grids
from bot.parsing.left_out import LeftOut
from bot.parsing.names import kept_rows
from bot.parsing.numbers import amount_in, plain
from bot.parsing.questions import Answers, Question
from bot.parsing.text import clean_name, name_key, tidy
from bot.refusal import Refusal
from bot.review.typed_rows import cut_rows
from bot.words import quoted
from tourney_math.formula import MAX_VALUE

MAX_REASON = 100
EXAMPLE = "Al 42, Bea -3"

_COLUMNS = {
    "player": ("player", "players", "name", "nickname", "member"),
    "points": ("total points", "total", "points", "pts", "score", "adjustment"),
}
_SIGN = Question(
    "sign",
    "Sign",
    "Add the points that have no sign, or take them away?",
    {"+": "Add instead", "-": "Take away instead"},
    "+",
    at_hand=True,
)


def read_adjustments(
    text: str,
    known: Collection[str],
    left_out: LeftOut,
    answers: Answers,
    nicknames: Mapping[int, str],
) -> list[tuple[str, float]]:
    """Read each name with its points. `known` is the name keys of the server's players."""
    grid = _as_table(plain(text))
    pairs = _from_table(grid, left_out, answers) if grid else _from_list(text, known, left_out)
    kept = kept_rows([" ".join(pair).strip() for pair in pairs], answers, nicknames)
    found = []
    for name, number in (pairs[at] for at in sorted(kept)):
        is_sum = is_total([name]) and name_key(name) not in known
        if is_sum or not (points := _points(name, number, left_out)):
            left_out.add("rows", f"{name} {number}")
            continue
        if points > 0 and "+" not in number and answers.need(_SIGN) == "-":
            points = -points
        found.append((clean_name(name), points))
    if not found:
        raise Refusal("I need a name, and points other than 0.", EXAMPLE)
    return found


def read_reason(text: str | None) -> str:
    reason = tidy(text or "")
    if len(reason) > MAX_REASON:
        raise Refusal(f"A reason may have {MAX_REASON} characters, not {len(reason)}.")
    return reason


def _as_table(text: str) -> Grid | None:
    if "\n" not in text:  # Discord turns line ends into spaces, but a markdown table shows them
        text = text.replace("| |", "|\n|")
    try:
        [grid] = sheets_in(text_grids(text), _COLUMNS)
        rows = [cells for _, cells in checked(grid.lines) if len(filled(cells)) > 1]
    except Refusal:  # a list, then, which has limits of its own
        return None
    numbered = [any(map(amount_in, cells)) for cells in rows]
    is_headed = has_header(grid, _COLUMNS, _COLUMNS) or (any(numbered) and not numbered[0])
    return grid if is_headed else None


def _from_table(grid: Grid, left_out: LeftOut, answers: Answers) -> list[tuple[str, str]]:
    table = find_table(grid, _COLUMNS, answers, _COLUMNS, most=MOST_PASTED, past_gaps=True)
    rows = table.rows(table.columns(_COLUMNS, answers, _COLUMNS), left_out)
    return [(row["player"], row["points"] or "0") for row in rows]


def _from_list(text: str, known: Collection[str], left_out: LeftOut) -> list[tuple[str, str]]:
    pairs = []
    for entry in cut_rows(text, left_out, known):
        if entry.times or not (entry.name or entry.amount):
            left_out.add("words", entry.text)
        elif entry.place and not entry.amount:
            raise Refusal(f"{quoted(entry.text)} looks like a place, and I need points.", EXAMPLE)
        else:
            pairs.append((entry.name, entry.amount.text if entry.amount else ""))
    return pairs


def _points(name: str, number: str, left_out: LeftOut) -> float:
    if not name:
        raise Refusal(f"I need a name for {quoted(number)}.", EXAMPLE)
    if not number:
        raise Refusal(f"{quoted(name)} has no points.", EXAMPLE)
    amount = amount_in(number, small="," not in number)
    if amount is None or amount.unit:
        raise Refusal(f"{quoted(number)} for {quoted(name)} is not a number of points.", EXAMPLE)
    if abs(amount.value) > MAX_VALUE:
        raise Refusal(f"That is too many points. The limit is {MAX_VALUE:,.0f}.")
    if re.search(r"[1-9][0-9]*\.[0-9]{3}$", number):
        left_out.doubt("I read a point as a decimal point, never as a mark of thousands.")
    return round(float(amount.value), 4)
