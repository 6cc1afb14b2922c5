"""A night played elsewhere: its typed results, ranked and paid.

- Names with no places are in finishing order, winner first. Where some have places, the others
  are left out, unless `=` ties them to the one before, or `3rd-4th` has room for them.
- An amount with a currency sign is a prize. `(2 KOs, 1 rebuy)` counts those.
- When a row is dropped, the places below it close up.
"""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from bot.league.readers.cash import refuse_ledger, refuse_nets
from bot.league.readers.knockouts import knockouts_in
from bot.league.rules.corrections import with_prizes
from bot.league.rules.pot import HoldBack
from bot.league.rules.season import Finish
from bot.league.rules.takings import due, takings
from bot.parsing.entries import Entry
from bot.parsing.left_out import LeftOut
from bot.parsing.lists import read_prizes
from bot.parsing.names import kept_rows
from bot.parsing.numbers import read_money
from bot.parsing.questions import Answers
from bot.parsing.text import clean_name
from bot.refusal import Refusal
from bot.review.typed_rows import cut_rows
from bot.words import count, money, ordinal
from tourney_math.points import MAX_FIELD

EXAMPLE = "1. Al $50, 2. Bea $30, 3. Cy, 3. Di"

_KNOCKOUTS = re.compile(r"\b([0-9]{1,3}(?:\.[0-9]{1,9})?) ?(?:kos?|knockouts?)\b", re.I)
_REBUYS = re.compile(r"\b([0-9]{1,3}) ?(?:rebuys?|re-?entry|re-?entries)\b", re.I)

Placed = tuple[int, Entry]


@dataclass(frozen=True)
class Order:
    """A night as it was typed. A finish's player is an index into `names`."""

    names: list[str]
    finishes: list[Finish]
    players: int
    buy_in: int


def read_order(
    text: str,
    known: Collection[str],
    left_out: LeftOut,
    answers: Answers,
    nicknames: Mapping[int, str],
    *,
    buy_in: str | None = None,
    prizes: str | None = None,
    hold_back: HoldBack | None = None,
    players: int | None = None,
) -> Order:
    """Read a night's results. `known` is the name keys of the server's players."""
    refuse_ledger(text)
    entries = cut_rows(text, left_out, known)
    if not any(entry.places for entry in entries):
        refuse_nets(text)
    if players is None:
        players = next((entry.field_size for entry in entries if entry.field_size), None)
    rows = _placed([entry for entry in entries if not entry.field_size], left_out)
    kept = kept_rows([entry.name or entry.text for _, entry in rows], answers, nicknames)
    rows = _closed_up(rows, kept, left_out)
    _check_ranking(rows, players)
    cents, field = read_money(buy_in, "buy_in") if buy_in else 0, players or len(rows)
    finishes = [_finish(index, *row, cents, left_out) for index, row in enumerate(rows)]
    if prizes:
        held = due(hold_back, finishes, field, cents) if hold_back else 0
        finishes = _paid(finishes, prizes, takings(finishes, field, cents) - held, left_out)
    elif any(a.prize < b.prize and a.place < b.place for a, b in pairwise(finishes)):
        left_out.doubt("Check the prizes: a lower place has won more than a higher one.")
    return Order([clean_name(entry.name) for _, entry in rows], finishes, field, cents)


def _placed(entries: Sequence[Entry], left_out: LeftOut) -> list[Placed]:
    """Give each finisher the place that was typed or that the order implies, winner first."""
    is_numbered = any(entry.places for entry in entries)
    rows: list[Placed] = []
    room = 0
    for entry in entries:
        if entry.place is not None:
            rows.append((entry.place, entry))
            room = len(entry.places) - 1
        elif entry.name and (entry.tied or room > 0) and rows:
            rows.append((rows[-1][0], entry))
            room -= 1
        elif entry.name and not is_numbered:
            rows.append((len(rows) + 1, entry))
        else:
            left_out.add("rows", entry.text)
    return sorted(rows, key=lambda row: row[0])


def _closed_up(rows: Sequence[Placed], kept: Collection[int], left_out: LeftOut) -> list[Placed]:
    """Return the kept rows, moved down past each tie and up past each dropped row."""
    given = {place for place, _ in rows}
    no_gaps = given == set(range(1, len(given) + 1))
    closed: list[Placed] = []
    free, gone = 1, 0
    for place, group in groupby(range(len(rows)), key=lambda at: rows[at][0]):
        sharing = list(group)
        staying = [rows[at][1] for at in sharing if at in kept]
        if staying and place < free:
            if not no_gaps and place < free - gone:
                raise Refusal(f"Place {place} does not fit the places before it.", EXAMPLE)
            if not gone:  # 1, 2, 2, 3
                left_out.doubt(
                    "A tie takes up a place for each player, so later places moved down."
                )
        closed += [(max(place, free) - gone, entry) for entry in staying]
        free, gone = max(place, free) + len(sharing), gone + len(sharing) - len(staying)
    return closed


def _check_ranking(rows: Sequence[Placed], players: int | None) -> None:
    """Refuse a nameless place, a gap in a whole field, and a field too small for its places."""
    free = 1
    for place, entry in rows:
        if not entry.name:
            raise Refusal(f"{ordinal(place)} place has no name.", EXAMPLE)
        if place > free and not players:
            raise Refusal(
                f"Nobody is {ordinal(free)}. Add them, or say how many played.", "players: 9"
            )
        free = max(place, free) + 1
    if len(rows) < (1 if players else 2):
        raise Refusal(
            f"I read {count(len(rows), 'name')}. Put commas between names.", "Al, Bea, Cy"
        )
    if players is not None and not free - 1 <= players <= MAX_FIELD:
        raise Refusal(f"With those places, players must be {free - 1} to {MAX_FIELD:,}.")


def _finish(player: int, place: int, entry: Entry, buy_in: int, left_out: LeftOut) -> Finish:
    prize = 0
    if amount := entry.amount:
        if amount.unit == "money" and amount.value >= 0 and "+" not in amount.text:
            prize = read_money(amount.text, "order")
        else:
            left_out.doubt("An amount is a prize only with a currency sign, and no + or -.")
            left_out.add("words", amount.text)
    knockouts, rebuys = _KNOCKOUTS.search(entry.aside), _REBUYS.search(entry.aside)
    if knockouts or rebuys:
        left_out.take_back("words", entry.aside)
        if rest := _REBUYS.sub("", _KNOCKOUTS.sub("", entry.aside, 1), 1).strip("()[], "):
            left_out.add("words", rest)
    knocked_out = (knockouts_in(knockouts[1]) or 0) if knockouts else 0
    rebought = int(rebuys[1]) if rebuys else 0
    return Finish(player, place, knocked_out, prize, spent=buy_in * (1 + rebought), rebuys=rebought)


def _paid(finishes: Sequence[Finish], text: str, pool: int, left_out: LeftOut) -> list[Finish]:
    """Hand out the prizes option. Percentages are of the pool."""
    if any(finish.prize for finish in finishes):
        raise Refusal("The order already has prizes. Give them there or in prizes, not both.")
    prizes = read_prizes(text, left_out=left_out)
    cents = list(prizes.cents)
    listed = Counter(finish.place for finish in finishes)
    held = {place + n for place, sharing in listed.items() for n in range(sharing)}
    if unheld := set(range(1, len(cents) + 1)) - held:
        raise Refusal(f"There is a prize for {ordinal(min(unheld))}, and nobody in that place.")
    if prizes.percent:
        if not pool:
            raise Refusal("Prizes in percent need a buy-in.", "buy_in: 20")
        if abs(sum(cents) - 100_00) > 10:
            raise Refusal(f"The prizes add up to {money(sum(cents))}%, not 100%.", "50% 30% 20%")
        cents = [pool * share // sum(prizes.cents) for share in prizes.cents]
        cents[0] += pool - sum(cents)
    return with_prizes(finishes, cents)
