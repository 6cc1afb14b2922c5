"""A night played elsewhere: its typed results, ranked and paid."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from bot.league.readers.order_records import EXAMPLE, Record
from bot.league.readers.order_text import cut_order
from bot.league.rules.corrections import with_prizes
from bot.league.rules.pot import HoldBack
from bot.league.rules.season import Finish
from bot.league.rules.takings import due, takings
from bot.parsing.left_out import LeftOut
from bot.parsing.lists import read_prizes
from bot.parsing.numbers import read_money
from bot.refusal import Refusal
from bot.words import money, ordinal
from tourney_math.points import MAX_FIELD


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
    *,
    buy_in: str | None = None,
    prizes: str | None = None,
    hold_back: HoldBack | None = None,
    players: int | None = None,
) -> Order:
    """Read a night's results. `known` is the name keys of the server's players."""
    records = cut_order(text, known, left_out)
    records = _ranked(records, players, left_out)
    cents = read_money(buy_in, "buy_in") if buy_in else 0
    finishes = [
        record.finish._replace(player=index, spent=cents * (1 + record.finish.rebuys))
        for index, record in enumerate(records)
    ]
    if prizes:
        field = players or len(records)
        kept = due(hold_back, finishes, field, cents) if hold_back else 0
        finishes = _paid(finishes, prizes, takings(finishes, field, cents) - kept, left_out)
    elif any(a.prize < b.prize and a.place < b.place for a, b in pairwise(finishes)):
        left_out.doubt("Check the prizes: a lower place has won more than a higher one.")
    return Order([record.name for record in records], finishes, players or len(records), cents)


def _ranked(records: Sequence[Record], players: int | None, left_out: LeftOut) -> list[Record]:
    """Sort the records, and check that their places make a ranking."""
    ties = sorted(Counter(record.finish.place for record in records).items())
    given = [place for place, _ in ties]
    no_gaps = given == list(range(1, len(given) + 1))
    places, free = {}, 1
    for place, sharing in ties:
        if place < free and no_gaps:  # 1, 2, 2, 3
            left_out.doubt("A tie takes up a place for each player, so later places moved down.")
        elif place < free:
            raise Refusal(f"Place {place} does not fit the places before it.", EXAMPLE)
        elif place > free and not players:
            raise Refusal(
                f"Nobody is {ordinal(free)}. Add them, or say how many played.", "players: 9"
            )
        places[place] = max(place, free)
        free = places[place] + sharing
    if players is not None and not free - 1 <= players <= MAX_FIELD:
        raise Refusal(f"With those places, players must be {free - 1} to {MAX_FIELD:,}.")
    ranked = [replace(r, finish=r.finish._replace(place=places[r.finish.place])) for r in records]
    return sorted(ranked, key=lambda record: record.finish.place)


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
