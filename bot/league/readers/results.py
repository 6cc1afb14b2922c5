"""A league's past results, from the sheet that its organizer kept."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import islice

from bot.league.rules.season import MAX_ROWS, Adjustment, Finish, Game
from bot.parsing.cells import BLANK, NAME_HEADERS, NO, PLACE_HEADERS, YES
from bot.parsing.dates import DateOrder, read_dates
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import read_amount
from bot.parsing.sheets import Row, read_sheet
from bot.parsing.text import clean_name, name_key, tidy
from bot.parsing.tokens import PLACES
from bot.refusal import Refusal
from bot.words import listed, ordinal, quoted, shortened
from tourney_math.points import MAX_FIELD

_COLUMNS = {
    "date": ("date", "game date", "date played", "played on", "day", "when", "datum", "fecha"),
    "player": tuple(header for header in NAME_HEADERS if header != "players"),
    "place": (*PLACE_HEADERS, "placing", "finished", "result", "platz", "puesto"),
    "tournament": ("tournament", "tourney", "event", "game", "tournament name", "night", "week"),
    "players": ("players", "entrants", "field", "field size", "runners", "number of players"),
    "knockouts": ("knockouts", "kos", "ko", "knock outs", "eliminations", "kills", "hits"),
    "prize": ("prize", "winnings", "payout", "won", "prize money", "cash", "amount won"),
    # A column called Bounties may be a count or money, and one called Paid may be in or out.
    "bounty_winnings": ("bounty money",),
    "buy_in": ("buy in", "entry", "entry fee", "stake"),
    "spent": ("spent", "total spent", "paid in", "cost", "total cost", "invested"),
    "rebuys": ("rebuys", "rebuy count", "re-entries"),
    "player_id": ("player id", "member id"),
    "counts": ("counts",),
}
_PLACE = re.compile(
    r"(?:[t=#]-? ?)?([0-9]{1,5})(?:\.0*|st|nd|rd|th|[º°])?(?: place)?[ (]*(?:=|t|tied?)?\)?"
)


@dataclass(frozen=True)
class Person:
    """A player as a sheet names them. `code` is the sheet's player_id, if it has one."""

    name: str
    code: str


@dataclass(frozen=True)
class PastResults:
    """The nights and people read from a sheet.

    In these games a finish's player is an index into `people`.
    """

    games: list[Game]
    people: list[Person]
    gaps: list[str]
    columns: list[str]
    # Their players are indexes into `people` too.
    adjustments: list[Adjustment] = field(default_factory=list)


def read_results(
    name: str,
    data: bytes,
    order: DateOrder | None = None,
    *,
    night_date: str | None = None,
    columns: str | None = None,
    left_out: LeftOut | None = None,
) -> PastResults:
    """Read a sheet with one result a row into nights."""
    rows = read_sheet(name, data, _COLUMNS, ["date", "player", "place"], max_rows=MAX_ROWS)
    dates = read_dates({row.number: row["date"] for row in rows}, order)
    people = _People(rows)
    nights: dict[tuple[date, str], list[Row]] = defaultdict(list)
    for row in rows:
        nights[dates[row.number], name_key(row["tournament"])].append(row)
    games = [_game(day, night, people) for (day, _), night in nights.items()]
    gaps = [gap for game in games for gap in _gaps(game)]
    return PastResults(
        games, people.found, gaps, [c for c in _COLUMNS if any(row[c] for row in rows)]
    )


class _People:
    """The sheet's players, told apart by player_id where a row or its namesakes have one."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.found: list[Person] = []
        self._index: dict[tuple[str, str], int] = {}
        self._codes: dict[str, set[str]] = defaultdict(set)
        for row in rows:
            if code := tidy(row["player_id"]):
                self._codes[name_key(row["player"])].add(code)

    def index(self, row: Row) -> int:
        name = clean_name(row["player"])
        own = tidy(row["player_id"])
        namesakes_codes = self._codes[name.casefold()] or {""}
        codes = {own} if own else namesakes_codes
        if len(codes) > 1:
            raise Refusal(f"Several players are called {name}, so it needs a player_id.")
        (code,) = codes
        index = self._index.setdefault((code, "" if code else name.casefold()), len(self.found))
        if index == len(self.found):
            self.found.append(Person(name, code))
        return index


def _game(day: date, rows: Sequence[Row], people: _People) -> Game:
    finishes: dict[int, tuple[Row, Finish]] = {}
    stated: dict[str, tuple[Row, int]] = {}
    readers: dict[str, Callable[[Row, str], int]]
    readers = {"players": _count, "buy_in": _cents, "counts": _yes}
    for row in rows:
        try:
            finish = _finish(row, people.index(row))
            if (first := finishes.setdefault(finish.player, (row, finish))[0]) is not row:
                raise Refusal(
                    f"{tidy(row['player'])} is already on row {first.number} for that night. "
                    "Two games on one date need a tournament column; namesakes, a player_id."
                )
            for column, read in readers.items():
                if row[column].casefold() not in BLANK:
                    first, value = stated.setdefault(column, (row, read(row, column)))
                    if value != read(row, column):
                        raise Refusal(f"Its {column} differs from row {first.number}'s.")
        except Refusal as why:
            raise Refusal(f"Row {row.number}: {why}", why.example) from None
    ties = Counter(finish.place for _, finish in finishes.values())
    fewest = max(len(rows), *(place + sharing - 1 for place, sharing in ties.items()))
    row, players = stated.get("players", (rows[0], fewest))
    if not fewest <= players <= MAX_FIELD:
        raise Refusal(
            f"Row {row.number}: that night's places need {fewest:,} players, "
            f"but it has {min(players, MAX_FIELD):,} at most."
        )
    buy_in = stated.get("buy_in", (row, 0))[1]
    for row, f in finishes.values():
        if not row["spent"] and 100 * f.rebuys >= buy_in >= 10_00:
            raise Refusal(
                f"Row {row.number}: {f.rebuys} in rebuys looks like money. Give how many."
            )
    results = [
        f if row["spent"] else f._replace(spent=buy_in * (1 + f.rebuys))
        for row, f in finishes.values()
    ]
    counts = bool(stated.get("counts", (row, 1))[1])
    return Game(day, shortened(tidy(rows[0]["tournament"]), 70), players, buy_in, results, counts)


def _finish(row: Row, player: int) -> Finish:
    text = row["place"].casefold()
    place = int(match[1]) if (match := _PLACE.fullmatch(text)) else PLACES.get(text)
    if not place:
        raise Refusal(
            f"{quoted(row['place'])} is not a place." if text else "It has no place.", "1st"
        )
    return Finish(
        player,
        place,
        knockouts=_count(row, "knockouts"),
        prize=_cents(row, "prize"),
        bounties=_cents(row, "bounty_winnings"),
        spent=_cents(row, "spent"),
        rebuys=_count(row, "rebuys"),
    )


def _count(row: Row, column: str) -> int:
    hundredths = _cents(row, column)
    if hundredths % 100 or hundredths > MAX_FIELD * 100:
        raise Refusal(f"{quoted(row[column])} in {column} is not a count.")
    return hundredths // 100


def _cents(row: Row, column: str) -> int:
    if row[column].strip("$€£ ").casefold() in (*BLANK, "free"):
        return 0
    amount = read_amount(row[column], column)
    if amount.unit in ("%", "bb"):
        raise Refusal(f"{quoted(row[column])} in {column} is not an amount.")
    return round(amount.value * 100)  # a formula leaves 33.3333 in a cell that shows 33.33


def _yes(row: Row, column: str) -> int:
    if row[column].casefold() not in YES | NO:
        raise Refusal(f"{quoted(row[column])} in {column} is neither yes nor no.")
    return 1 if row[column].casefold() in YES else 0


def _gaps(game: Game) -> Iterator[str]:
    """Yield a warning if the night's places skip or overlap.

    3, 3, 5 is a tie. 3, 5 has a gap, and 3, 3, 4 gives out fourth place twice.
    """
    ties = Counter(finish.place for finish in game.finishes)
    held = Counter(n for place, sharing in ties.items() for n in range(place, place + sharing))
    skipped = (place for place in range(1, max(held)) if place not in held)
    missing = [ordinal(place) for place in islice(skipped, 6)]
    if missing:
        shown = missing[:5]
        if len(missing) > 5:
            shown.append("more")
        places = listed(shown, "or")
        yield f"{game.label} has a gap in its places: nobody is {places}."
    elif twice := [place for place, holders in held.items() if holders > 1]:
        yield f"{game.label} has a tie that runs into {ordinal(min(twice))}, which is also given."
