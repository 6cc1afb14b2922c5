"""What /cash record was given, as games."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from bot.cash.readers.played import Played, Reading
from bot.cash.readers.sheets import COLUMNS, Given, read_sheet
from bot.cash.readers.typed import read_typed
from bot.parsing.dates import read_day
from bot.parsing.finder import named_columns, sheets_in
from bot.parsing.grids import checked, text_grids
from bot.parsing.left_out import LeftOut
from bot.parsing.names import kept_rows
from bot.parsing.questions import Answers
from bot.parsing.sheets import file_grids
from bot.parsing.text import read_title
from bot.words import money


def read_text(
    text: str,
    known: Collection[str],
    nicknames: Mapping[int, str],
    given: Given,
    answers: Answers,
    left_out: LeftOut,
) -> Reading:
    """Read typed results, or a table that was pasted with its header."""
    if "\n" in text:
        [grid] = sheets_in(text_grids(text), COLUMNS)
        if any(len(named_columns(cells, COLUMNS)) > 1 for _, cells in checked(grid.lines)):
            return _named(read_sheet("", [grid], given, answers, left_out), given)
    sittings = read_typed(text, known, left_out, in_cents=bool(given.in_cents))
    labels = [f"{each.person.name} {money(each.cash_out - each.buy_in)}" for each in sittings]
    kept = [sittings[at] for at in sorted(kept_rows(labels, answers, nicknames))]
    game = Played(read_day(given.date, given.now.date()), "", kept)
    return _named(Reading([game], typed=True), given)


def read_file(name: str, data: bytes, given: Given, answers: Answers, left_out: LeftOut) -> Reading:
    """Read a ledger or a sheet."""
    grids = file_grids(name, data, left_out)
    return _named(read_sheet(name, grids, given, answers, left_out), given)


def _named(reading: Reading, given: Given) -> Reading:
    if not given.name:
        return reading
    title, alone = read_title(given.name), len(reading.games) == 1
    games = [replace(game, name=title if alone else game.name or title) for game in reading.games]
    return replace(reading, games=games)
