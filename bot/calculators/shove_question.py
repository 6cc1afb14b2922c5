"""Whose play a push-or-fold question is about, with which cards, and against whose shove."""

from dataclasses import dataclass

from bot.calculators.shove_table import ShoveTable
from bot.calculators.showing import Holder, read_showing, refuse_both
from bot.parsing.hands import read_preflop_hand
from bot.parsing.left_out import LeftOut
from bot.parsing.positions import players_in, position_in, seat_at, seated_name
from bot.refusal import Refusal
from tourney_math.push_fold.table import MOST_ALL_IN


@dataclass(frozen=True)
class Question:
    """With no `seat`, it is about the whole table, at which the asker may have their `own`.

    Those who `entered` called or raised before the seat's turn.
    """

    seat: int | None = None
    hand: Holder | None = None
    entered: tuple[int, ...] = ()
    only_shoves: bool = False  # each of them went all-in, or covered the seat
    own: int | None = None


def read_question(
    asked: ShoveTable,
    stacks: str,
    *,
    seat: str | None,
    behind: int | None,
    hand: str | None,
    all_in: str | None,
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
    shovers = [] if all_in is None else _shovers(asked, all_in, own)
    if shovers:
        chosen = _caller(asked, shovers, chosen, own, left_out)
    if chosen is None and (hand is not None or dealt_to is not None):
        chosen = own or 0
        if chosen not in (dealt_to, asked.hero):
            left_out.doubt(
                f"I gave the hand to {asked.label(chosen)}. For another player, give seat."
            )
    if chosen is None:
        return Question(own=own)
    cards = shown.get(chosen) if hand is None else hand
    holder = None if cards is None else read_showing(read_preflop_hand(cards), None, None).hand
    entered = _in_before(chosen, asked, seats) | dict.fromkeys(shovers, True)
    return Question(chosen, holder, tuple(sorted(entered)), only_shoves=all(entered.values()))


def _shovers(asked: ShoveTable, all_in: str, own: int | None) -> list[int]:
    is_one_name = all_in.strip().casefold() in [(name or "").casefold() for name in asked.names]
    named = [all_in] if is_one_name else players_in(all_in) or [all_in]
    if len(named) >= MOST_ALL_IN:
        raise Refusal(f"I can follow at most {MOST_ALL_IN - 1} all-ins before you.", "all_in: 1, 2")
    return sorted({asked.find(each, own, "all_in") for each in named})


def _caller(
    asked: ShoveTable, shovers: list[int], chosen: int | None, own: int | None, left_out: LeftOut
) -> int:
    """Return who faces the all-ins: the chosen seat, the asker, or else the big blind."""
    if chosen is None and own not in shovers:
        chosen = own
    if chosen is None:
        chosen = asked.seats[-1]
        if chosen - shovers[-1] > 1:
            left_out.doubt(f"This is for {asked.label(chosen)}. For another player, give seat.")
    if chosen <= shovers[-1]:
        if chosen in shovers and shovers[-1] != asked.seats[-1]:
            raise Refusal(f"{asked.label(chosen)} is all-in. In seat, name who faces that.")
        who = "Nobody acts" if chosen in shovers else f"{asked.label(chosen)} does not act"
        raise Refusal(
            f"{who} after {asked.label(shovers[-1])}. "
            "Give the stacks in the order of action, with the blinds last.",
            "stacks: Bea 9bb, me 8bb, Cy 7bb all_in: Bea",
        )
    return chosen


def _chosen_seat(
    asked: ShoveTable, seat: str | None, behind: int | None, own: int | None
) -> int | None:
    chosen = None if seat is None else asked.find(seat, own)
    if behind is None:
        return chosen
    by_count = asked.seats[-1] - behind
    if (by_count or asked.placed is not None) and chosen not in (None, by_count):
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
