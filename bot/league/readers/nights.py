"""Checks the entries of a file, and makes nights, people and adjustments of them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache
from itertools import islice

from bot.league.readers.entries import ABSENT, ResultRow, place_in
from bot.league.readers.headers import COLUMNS
from bot.league.readers.knockouts import knockouts_in
from bot.league.rules import ledger_rows
from bot.league.rules.knockouts import total
from bot.league.rules.ledger_rows import LedgerRow
from bot.league.rules.season import Adjustment, Finish, Game
from bot.parsing.cells import BLANK, NO, YES
from bot.parsing.left_out import MOST_NAMED, LeftOut
from bot.parsing.numbers import LARGEST, amount_in, plain, read_amount
from bot.parsing.questions import Answers, Question
from bot.parsing.text import clean_name, name_key, tidy
from bot.refusal import Refusal
from bot.words import listed, ordinal, quoted, shortened
from tourney_math.points import MAX_FIELD

Placed = tuple[ResultRow, Finish]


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
    ledger: list[LedgerRow] = field(default_factory=list)


def problem_in(entry: ResultRow) -> str:
    """Say why an entry cannot be read, if it cannot."""
    nobody = entry["ledger_entry"].casefold() in ledger_rows.WITHOUT_PLAYER
    if entry["fault"] or not (entry["player"] or nobody):
        return entry["fault"] or "It has no player's name."
    if "date" in entry.cells and not entry["date"]:
        return "It has no date."
    try:
        if not nobody:
            clean_name(entry["player"])
        if entry["ledger_entry"]:
            _ledger_cents(entry)
        elif _is_adjustment(entry):
            _points(entry)
        elif _finish(entry, 0).place > MAX_FIELD:
            return f"{quoted(entry['place'])} is not a place."
    except Refusal as why:
        return str(why)
    return ""


def _is_adjustment(entry: ResultRow) -> bool:
    return entry["adjustment"].casefold() not in BLANK and entry["place"].casefold() in ABSENT


def past_results(
    dated: Sequence[tuple[date, ResultRow]], answers: Answers, left_out: LeftOut
) -> PastResults:
    """Group readable entries into nights."""
    entries = [entry for _, entry in dated]
    people = _People(entries)
    nights: dict[tuple[date, str], list[ResultRow]] = defaultdict(list)
    adjusting, ledger = [], []
    for day, entry in dated:
        if entry["ledger_entry"]:
            ledger.append((day, entry))
            continue
        if _is_adjustment(entry):
            adjusting.append((day, entry))
            continue
        if entry["adjustment"].casefold() not in BLANK:
            left_out.add("words", f"{entry['adjustment']} {entry['reason']}")
            left_out.doubt("An adjustment counts only on a row of its own, with no place.")
        nights[day, name_key(entry["tournament"])].append(entry)
    games = []
    gaps: list[str] = []
    returned: dict[str, None] = {}
    for (day, _), night in nights.items():
        placed = _placed(night, people, answers)
        game = _game(day, placed, left_out)
        games.append(game)
        gaps.extend(_gaps(game.label, [finish.place for _, finish in placed]))
        for player, times in Counter(finish.player for _, finish in placed).items():
            if times > 1:
                returned[people.found[player].name] = None
    if returned:
        names = list(returned)[:MOST_NAMED]
        if len(returned) > MOST_NAMED:
            names.append("others")
        left_out.doubt(
            "Listed more than once in a night, and read as a re-entry with the better place: "
            f"{listed(names)}."
        )
    adjustments = []
    for day, entry in adjusting:
        adjustment = _adjustment(entry, day, people)
        if adjustment.points:
            adjustments.append(adjustment)
        else:
            left_out.add("rows", f"{entry['player']} {entry['adjustment']}")
    filled = {column for entry in entries for column, cell in entry.cells.items() if cell}
    filled -= {"first_name", "last_name"}
    if not adjustments:
        filled -= {"adjustment", "reason"}
    rows = [_ledger_row(entry, day, people) for day, entry in ledger]
    columns = [column for column in COLUMNS if column in filled]
    return PastResults(games, people.found, gaps, columns, adjustments, rows)


class _People:
    """The sheet's players, told apart by player_id where a row or its namesakes have one."""

    def __init__(self, entries: Sequence[ResultRow]) -> None:
        self.found: list[Person] = []
        self._index: dict[tuple[str, str], int] = {}
        self._codes: dict[str, set[str]] = defaultdict(set)
        for entry in entries:
            if code := tidy(entry["player_id"]):
                self._codes[name_key(entry["player"])].add(code)

    def index(self, entry: ResultRow) -> int:
        name = clean_name(entry["player"])
        own = tidy(entry["player_id"])
        namesakes_codes = self._codes[name.casefold()] or {""}
        codes = {own} if own else namesakes_codes
        if len(codes) > 1:
            raise Refusal(f"Several players are called {name}, so it needs a player_id.")
        (code,) = codes
        index = self._index.setdefault((code, "" if code else name.casefold()), len(self.found))
        if index == len(self.found):
            self.found.append(Person(name, code))
        return index


def _placed(entries: Sequence[ResultRow], people: _People, answers: Answers) -> list[Placed]:
    """Read a night's entries, refusing a name that is there twice and is no re-entry."""
    placed = []
    for entry in entries:
        try:
            placed.append((entry, _finish(entry, people.index(entry))))
        except Refusal as why:
            raise entry.refusal(str(why), why.example) from None
    ties = Counter(finish.place for _, finish in placed)
    two_games = ties[1] > 1 or any(sharing > 1 and ties[p + 1] for p, sharing in ties.items())
    earlier: dict[int, Placed] = {}
    for entry, finish in placed:
        first, before = earlier.setdefault(finish.player, (entry, finish))
        # Nobody ties with their own entry, or beats it heads-up.
        impossible = finish.place == before.place or {finish.place, before.place} == {1, 2}
        if first is entry or not (two_games or impossible):
            continue
        if first.where == entry.where:  # a grid's row, of which no part can be left out
            text = f"{tidy(entry['player'])} is twice on {entry.where}. Is a repeat a re-entry?"
            answers.need(Question("twice", "Repeats", text, {"yes": "Keep the better place"}))
        else:
            raise entry.refusal(
                f"{tidy(entry['player'])} is already on {first.where} for that night. "
                "Two games on one date need a tournament column; namesakes, a player_id."
            )
    return placed


def _game(day: date, placed: Sequence[Placed], left_out: LeftOut) -> Game:
    entries = [entry for entry, _ in placed]
    buy_in = _stated(entries, "buy_in", _cents, 0)[1]
    by_player: dict[int, Finish] = {}
    for entry, read in placed:
        finish = _with_costs(entry, read, buy_in, left_out)
        if finish.player in by_player:
            finish = _with_reentry(by_player[finish.player], finish)
        by_player[finish.player] = finish
    finishes = list(by_player.values())
    ties = Counter(finish.place for finish in finishes)
    fewest = max(len(finishes), *(place + sharing - 1 for place, sharing in ties.items()))
    entry, players = _stated(entries, "players", _count, fewest)
    if not fewest <= players <= MAX_FIELD:
        raise entry.refusal(
            f"that night's places need {fewest:,} players, "
            f"but it has {min(players, MAX_FIELD):,} at most."
        )
    name = shortened(tidy(entries[0]["tournament"]), 70)
    from_pot = _stated(entries, "from_pot", _cents, 0)[1]
    unsaid = bool(from_pot) and "season_final" not in entries[0].cells
    final = bool(_stated(entries, "season_final", _yes, unsaid)[1])
    counts = bool(_stated(entries, "counts", _yes, 0 if final else 1)[1])
    held_back = _stated(entries, "held_back", _cents, 0)[1]
    game = Game(day, name, players, buy_in, finishes, counts)
    return replace(game, held_back=held_back, from_pot=from_pot, final=final)


def _stated(
    entries: Sequence[ResultRow], column: str, read: Callable[[ResultRow, str], int], default: int
) -> tuple[ResultRow, int]:
    """Return a value that holds for a whole night, with the entry that first gives it."""
    stated = None
    for entry in entries:
        if entry[column].casefold() in BLANK:
            continue
        try:
            value = read(entry, column)
        except Refusal as why:
            raise entry.refusal(str(why), why.example) from None
        stated = stated or (entry, value)
        if value != stated[1]:
            raise entry.refusal(f"Its {column} differs from {stated[0].where}'s.")
    return stated or (entries[0], default)


def _with_costs(entry: ResultRow, finish: Finish, buy_in: int, left_out: LeftOut) -> Finish:
    """Fill in what the sheet leaves unsaid of the rebuys and the amount spent."""
    try:
        rebuy_money = _cents(entry, "rebuy_money")
    except Refusal as why:
        raise entry.refusal(str(why), why.example) from None
    if rebuy_money and not finish.rebuys:
        whole = buy_in and rebuy_money % buy_in == 0
        finish = finish._replace(rebuys=min(rebuy_money // buy_in, MAX_FIELD) if whole else 1)
        left_out.doubt("I read rebuys as money: one for each buy-in's worth, or else one.")
    if entry["spent"]:
        return finish
    if rebuy_money:
        return finish._replace(spent=buy_in + rebuy_money)
    if 100 * finish.rebuys >= buy_in >= 10_00:
        raise entry.refusal(
            f"{finish.rebuys} in rebuys looks like money. Give how many, or a currency sign."
        )
    if 100 * finish.rebuys >= buy_in >= 5_00:
        left_out.doubt("I read rebuys as how many. If they are money, give them a currency sign.")
    return finish._replace(spent=buy_in * (1 + finish.rebuys))


def _with_reentry(first: Finish, second: Finish) -> Finish:
    return Finish(
        first.player,
        min(first.place, second.place),
        knockouts=total([first.knockouts, second.knockouts]),
        prize=first.prize + second.prize,
        bounties=first.bounties + second.bounties,
        spent=first.spent + second.spent,
        rebuys=first.rebuys + second.rebuys + 1,
        bounties_won=total([first.bounties_won, second.bounties_won]),
        target=max(first.target, second.target),
    )


def _points(entry: ResultRow) -> float:
    points = amount_in(plain(entry["adjustment"]))
    if points is None or points.unit or abs(points.value) > LARGEST:
        raise Refusal(f"{quoted(entry['adjustment'])} in adjustment is not points.", "-2.5")
    if points.two_way and "." in points.text:
        points = amount_in(plain(entry["adjustment"]), small=True) or points  # 1.125, as exported
    return float(points.value)


def _adjustment(entry: ResultRow, day: date, people: _People) -> Adjustment:
    try:
        player = people.index(entry)
    except Refusal as why:
        raise entry.refusal(str(why), why.example) from None
    return Adjustment(player, _points(entry), day, shortened(tidy(entry["reason"]), 200))


def _finish(entry: ResultRow, player: int) -> Finish:
    text = entry["place"]
    place = place_in(text)
    if not place:
        raise Refusal(f"{quoted(text)} is not a place." if text else "It has no place.", "1st")
    return Finish(
        player,
        place,
        knockouts=_shared_count(entry, "knockouts"),
        prize=_cents(entry, "prize"),
        bounties=_cents(entry, "bounty_winnings"),
        spent=_cents(entry, "spent"),
        rebuys=_rebuys(entry),
        bounties_won=_shared_count(entry, "bounty_count"),
        target=_target_share(entry),
    )


def _shared_count(entry: ResultRow, column: str) -> float:
    count = knockouts_in(entry[column]) if entry[column] else None
    if count is None or count > MAX_FIELD:
        return _count(entry, column)  # a blank, or else the reason for refusing it
    return count


def _target_share(entry: ResultRow) -> float:
    if (share := _shared_count(entry, "target_share")) > 1:
        raise Refusal(f"{quoted(entry['target_share'])} in target_share is more than 1.")
    return share


def _ledger_cents(entry: ResultRow) -> int:
    kind, cents = entry["ledger_entry"].casefold(), _cents(entry, "ledger_amount")
    if kind not in ledger_rows.KINDS:
        raise Refusal(f"{quoted(entry['ledger_entry'])} is no ledger_entry.", ledger_rows.DUES_PAID)
    if kind in ledger_rows.WITHOUT_AMOUNT:
        return 0
    if cents <= 0:
        raise Refusal("It has no ledger_amount.")
    return cents


def _ledger_row(entry: ResultRow, day: date, people: _People) -> LedgerRow:
    kind = entry["ledger_entry"].casefold()
    try:
        player = None if kind in ledger_rows.WITHOUT_PLAYER else people.index(entry)
    except Refusal as why:
        raise entry.refusal(str(why), why.example) from None
    return LedgerRow(kind, day, player, _ledger_cents(entry))


def _rebuys(entry: ResultRow) -> int:
    if entry["rebuys"].casefold() in YES | NO:
        return _yes(entry, "rebuys")
    return _count(entry, "rebuys")


def _count(entry: ResultRow, column: str) -> int:
    hundredths = _cents(entry, column)
    if hundredths % 100 or hundredths > MAX_FIELD * 100:
        raise Refusal(f"{quoted(entry[column])} in {column} is not a count.")
    return hundredths // 100


def _cents(entry: ResultRow, column: str) -> int:
    return _cents_in(entry[column], column)


@lru_cache(maxsize=1024)  # a sheet says the same few amounts many times
def _cents_in(cell: str, column: str) -> int:
    if cell.strip("$€£ ").casefold() in (*BLANK, "free"):
        return 0
    amount = read_amount(cell, column)
    if amount.unit in ("%", "bb"):
        raise Refusal(f"{quoted(cell)} in {column} is not an amount.")
    return round(amount.value * 100)  # a formula leaves 33.3333 in a cell that shows 33.33


def _yes(entry: ResultRow, column: str) -> int:
    if entry[column].casefold() not in YES | NO:
        raise Refusal(f"{quoted(entry[column])} in {column} is neither yes nor no.")
    return 1 if entry[column].casefold() in YES else 0


def _gaps(label: str, given: Sequence[int]) -> Iterator[str]:
    """Yield a warning if the night's places skip or overlap.

    3, 3, 5 is a tie. 3, 5 has a gap, and 3, 3, 4 gives out fourth place twice.
    """
    ties = Counter(given)
    held = Counter(n for place, sharing in ties.items() for n in range(place, place + sharing))
    skipped = (place for place in range(1, max(held)) if place not in held)
    missing = [ordinal(place) for place in islice(skipped, 6)]
    if missing:
        shown = missing[:5]
        if len(missing) > 5:
            shown.append("more")
        places = listed(shown, "or")
        yield f"{label} has a gap in its places: nobody is {places}."
    elif twice := [place for place, holders in held.items() if holders > 1]:
        yield f"{label} has a tie that runs into {ordinal(min(twice))}, which is also given."
