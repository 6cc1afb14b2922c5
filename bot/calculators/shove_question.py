"""Whose play a push-or-fold question is about, with which cards, and against whose shove."""

from dataclasses import dataclass

from bot.calculators.shove_table import ShoveTable
from bot.calculators.showing import Holder, read_showing, refuse_both
from bot.parsing.hands import read_preflop_hand
from bot.parsing.left_out import LeftOut
from bot.parsing.positions import position_in, seat_at, seated_name


@dataclass(frozen=True)
class Question:
    """With no `seat`, it is about the whole table.

    In a hand history, `entered` called or raised before the seat's turn.
    """

    seat: int | None = None
    hand: Holder | None = None
    entered: tuple[int, ...] = ()
    only_shoves: bool = False  # each of them went all-in, or covered the seat


def read_question(
    asked: ShoveTable,
    stacks: str,
    *,
    seat: str | None,
    behind: int | None,
    hand: str | None,
    asker: str,
    left_out: LeftOut,
) -> Question:
    """Read the seat and the hand. What is left out comes from a hand history, or is the asker's."""
    history = asked.history
    seats = [_seat_of(each.name, asked, stacks) for each in history.seats] if history else []
    shown = {seats[player]: cards for player, cards in history.shown.items()} if history else {}
    dealt_to = next(iter(shown)) if len(shown) == 1 else None
    own = asked.own_seat(asker) if dealt_to is None else dealt_to
    chosen = _chosen_seat(asked, seat, behind, own)
    if chosen is None and (hand is not None or dealt_to is not None):
        chosen = own or 0
        if chosen not in (dealt_to, asked.hero):
            left_out.doubt(
                f"I gave the hand to {asked.label(chosen)}. For another player, give seat."
            )
    if chosen is None:
        return Question()
    cards = shown.get(chosen) if hand is None else hand
    holder = None if cards is None else read_showing(read_preflop_hand(cards), None, None).hand
    entered = _in_before(chosen, asked, seats)
    return Question(chosen, holder, tuple(entered), only_shoves=all(entered.values()))


def _chosen_seat(
    asked: ShoveTable, seat: str | None, behind: int | None, own: int | None
) -> int | None:
    chosen = None if seat is None else asked.find(seat, own)
    if behind is None:
        return chosen
    by_count = asked.seats[-1] - behind
    if by_count and chosen not in (None, by_count):
        raise refuse_both("seat", "behind", "they point to different players")
    return by_count if chosen is None else chosen


def _in_before(chosen: int, asked: ShoveTable, seats: list[int | None]) -> dict[int, bool]:
    """Return who called or raised before a seat's turn, and whether to play on is all-in."""
    ante = asked.blinds.ante if asked.blinds.ante < asked.blinds.big else 0
    entered = {}
    for entry in asked.history.entries if asked.history else []:
        if (seat := seats[entry.player]) is not None and seat < chosen:
            at_stake = min(asked.table.stacks[seat], asked.table.stacks[chosen]) - ante
            entered[seat] = entry.is_all_in or entry.chips >= at_stake
    return entered


def _seat_of(name: str, asked: ShoveTable, history: str) -> int | None:
    """Find a hand history's player at the table. Some sites name players by their position."""
    if (seated := seated_name(name, history)) and seated in asked.names:
        return asked.names.index(seated)
    return seat_at(position_in(name) or "", len(asked.names))
