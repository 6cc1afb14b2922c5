"""Cash games in a table: a PokerNow ledger, or a row for each player and date.

- Rows with the same date and game are one game. An empty date is the one above.
- A result is the net, or else the cash-out less the buy-in. A player's rows in a game add up.
"""

import datetime as dt
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bot.cash.readers.ledger import ledger_game
from bot.cash.readers.played import Person, Played, Reading, Sitting, signed_cents
from bot.cash.rules.files import MOST_GAMES, MOST_NAMES, MOST_ROWS
from bot.parsing.cells import BLANK, DATE_HEADERS, NAME_HEADERS
from bot.parsing.dates import date_in, is_date, read_dates, read_day
from bot.parsing.finder import (
    Row,
    Table,
    choose_sheet,
    find_table,
    leave_out_unreadable,
    named_columns,
    without_dropped,
)
from bot.parsing.grids import Grid
from bot.parsing.ledgers import LEDGER_COLUMNS, is_ledger
from bot.parsing.left_out import LeftOut
from bot.parsing.questions import Answers, Question
from bot.parsing.text import clean_name, read_title
from bot.refusal import Refusal
from bot.words import listed_first

COLUMNS = {
    "date": DATE_HEADERS,
    "game": ("game", "game name", "session"),
    "player": NAME_HEADERS,
    "buy_in": ("total buy in", "buy in", "buy ins", "in"),
    "cash_out": ("cash out", "buy out", "cashed out", "out"),
    "net": ("net", "profit", "p/l", "pnl", "profit/loss", "win/loss", "result"),
}
_LEDGER = {**COLUMNS, **LEDGER_COLUMNS, "stack": ("stack",)}
_NEEDED = ("player",)


@dataclass(frozen=True)
class Given:
    """The server's own time, and what was typed beside the results."""

    now: dt.datetime
    date: str | None = None
    name: str | None = None
    in_cents: bool | None = None


def read_sheet(
    title: str, grids: Sequence[Grid], given: Given, answers: Answers, left_out: LeftOut
) -> Reading:
    """Read the games in a file or a pasted table. `title`, a file's name, may hold the date."""
    grid = choose_sheet(grids, COLUMNS, answers, _NEEDED, left_out)
    table = find_table(grid, COLUMNS, answers, _NEEDED, most=MOST_ROWS, past_gaps=True)
    [table] = without_dropped([table], answers)
    if not table.body:
        raise Refusal("There are no results under the header.")
    if is_ledger(table.header):
        rows = table.rows(named_columns(table.header, _LEDGER), left_out)
        day = read_day(given.date, given.now.date()) if given.date else None
        in_cents = given.in_cents
        games = [
            ledger_game(rows, answers, left_out, now=given.now, day=day, in_cents=in_cents)
            for _ in rows[:1]
        ]
    else:
        games = _games(title, table, given, answers, left_out)
    if not games:
        raise Refusal("There are no results under the header.")
    if len(games) > MOST_GAMES:
        raise Refusal(f"That is {len(games):,} games. A file may have {MOST_GAMES:,}.")
    if len({sitting.person for game in games for sitting in game.sittings}) > MOST_NAMES:
        raise Refusal(f"There are too many players. A file may have {MOST_NAMES:,}.")
    return Reading(games, export=table.header == list(COLUMNS))


def _games(
    title: str, table: Table, given: Given, answers: Answers, left_out: LeftOut
) -> list[Played]:
    named = named_columns(table.header, COLUMNS)
    needed = _NEEDED if named.keys() >= {"buy_in", "cash_out"} else (*_NEEDED, "net")
    dated = [at for at, sample in sorted(table.samples.items()) if is_date(sample)]
    columns = table.columns(COLUMNS, answers, needed, guesses={"date": dated[0]} if dated else {})
    if "net" not in columns and not columns.keys() >= {"buy_in", "cash_out"}:
        raise Refusal("I need a column for the net, or for both buy-in and cash-out.")
    read: list[tuple[str, str, Sitting]] = []
    differing: list[str] = []
    where: dict[str, str] = {}
    problems, day, name = [], "", ""
    for row in table.rows(columns, left_out):
        if row["date"] or row["game"]:
            day, name = row["date"] or day, row["game"]
        try:
            if sitting := _sitting(row, bool(given.in_cents), differing):
                read.append((day, name and read_title(name), sitting))
                where.setdefault(day, f"row {row.number}")
            elif row["player"]:
                left_out.add("rows", row["player"], row.number)
        except Refusal as problem:
            problems.append(f"Row {row.number}: {problem}")
    leave_out_unreadable(problems, answers, left_out)
    if differing:
        rows = listed_first(differing, 5)
        left_out.doubt(f"Rows whose net is not cash-out less buy-in: {rows}. I used the net.")
    days = _days(where, " ".join([title, table.grid.name]), given, answers, left_out)
    games = defaultdict(list)
    for day, name, sitting in read:
        games[days[day], name].append(sitting)
    return [Played(*key, games[key]) for key in sorted(games, key=lambda key: key[0])]


def _sitting(row: Row, in_cents: bool, differing: list[str]) -> Sitting | None:
    """Read a row, unless it has no figures. Note its number if they disagree."""
    cents = {
        column: signed_cents(row[column], column.replace("_", "-"), in_cents=in_cents)
        for column in ("buy_in", "cash_out", "net")
        if row[column].casefold() not in BLANK
    }
    if not cents:
        return None
    if not row["player"]:
        raise Refusal("There is no player.")
    buy_in, cash_out = abs(cents.get("buy_in", 0)), cents.get("cash_out", 0)
    if cash_out < 0 and "net" not in cents:
        raise Refusal("The cash-out is negative.")
    net = cents.get("net", cash_out - buy_in)
    if cents.keys() >= {"buy_in", "cash_out"} and net != cash_out - buy_in:
        differing.append(str(row.number))
    return Sitting.of_net(Person(clean_name(row["player"])), net, buy_in)


def _days(
    where: dict[str, str], title: str, given: Given, answers: Answers, left_out: LeftOut
) -> dict[str, dt.date]:
    """Return the date of each text in `where`. A sheet that has none is one game, dated here."""
    today = given.now.date()
    if list(where) != [""]:
        if given.date:
            left_out.doubt("I did not use the date option, as the file dates its own games.")
        return read_dates(where, answers, today, title=title, where=where)
    if not given.date and (titled := date_in(title)):
        return {"": read_dates([titled], answers, today)[titled]}
    asked = Question("date", "Date", "When was this game?", default=given.date, example="14 March")
    return {"": read_day(answers.need(asked), today)}
