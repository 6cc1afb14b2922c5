"""Whose play a push-or-fold question is about, with which cards, and against whose shove."""

from dataclasses import dataclass, replace

from bot.calculators.shove_table import HERO, ShoveTable
from bot.calculators.showing import Holder, read_showing, refuse_both
from bot.parsing.hands import read_preflop_hand
from bot.parsing.histories import dealt_in
from bot.parsing.left_out import LeftOut
from bot.parsing.positions import position_in, seat_at, seated_name


@dataclass(frozen=True)
class Question:
    """With no `seat`, it is about the whole table.

    In a hand history, one `shover` may be all-in already, or `entered` may be in some other way.
    """

    seat: int | None = None
    hand: Holder | None = None
    shover: int | None = None
    entered: tuple[str, ...] = ()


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
    question = _from_history(asked, stacks)
    chosen = _chosen_seat(asked, seat, behind, asker)
    if chosen not in (None, question.seat):
        question = Question(chosen)
    if hand is not None:
        question = replace(question, hand=_holder(hand))
    if question.hand and question.seat is None:
        own = asked.own_seat(asker) or 0
        if asked.names[own] != HERO:
            left_out.doubt(f"I gave the hand to {asked.label(own)}. For another player, give seat.")
        return replace(question, seat=own)
    return question


def _chosen_seat(asked: ShoveTable, seat: str | None, behind: int | None, asker: str) -> int | None:
    chosen = None if seat is None else asked.find(seat, asker)
    if behind is None:
        return chosen
    by_count = asked.seats[-1] - behind
    if by_count and chosen not in (None, by_count):
        raise refuse_both("seat", "behind", "they point to different players")
    return by_count if chosen is None else chosen


def _from_history(asked: ShoveTable, text: str) -> Question:
    """Return the question that faced the player whose cards a hand history shows."""
    dealt = dealt_in(text)
    if not dealt or (hero := _seat_of(dealt.name, asked, text)) is None:
        return Question()
    question = Question(hero, _holder(dealt.hand))
    if len(dealt.all_in) == 1 and not dealt.in_for_less:
        return replace(question, shover=_seat_of(dealt.all_in[0], asked, text))
    return replace(question, entered=(*dealt.all_in, *dealt.in_for_less))


def _seat_of(name: str, asked: ShoveTable, history: str) -> int | None:
    """Find a hand history's player at the table. Some sites name players by their position."""
    if (seated := seated_name(name, history)) and seated in asked.names:
        return asked.names.index(seated)
    return seat_at(position_in(name) or "", len(asked.names))


def _holder(hand: str) -> Holder | None:
    return read_showing(read_preflop_hand(hand), None, None).hand
