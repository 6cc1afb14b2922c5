"""The `hand`, `board` and `against` of a call-or-fold question, read and said back."""

import re
from dataclasses import dataclass
from typing import Annotated

from bot.calculators.cards import (
    OMAHA_NOTE,
    cards_text,
    combinations_text,
    hand_text,
    range_line,
    short_notation,
)
from bot.parsing.hands import read_hand
from bot.refusal import Refusal
from bot.words import shortened
from tourney_math.cards.deck import card_names, mask_of
from tourney_math.cards.equity import read_spot
from tourney_math.cards.holdings import holding
from tourney_math.cards.ranges import Range, read_range

HandText = Annotated[str | None, "Your cards: AhKh, or AQo where suits do not matter"]
BoardText = Annotated[str | None, "The flop, turn or river: Qh 7h 2c"]
AgainstText = Annotated[str | None, "Their hand or range: QsQd, or 22+, ATs+, or 15%"]


@dataclass(frozen=True)
class Holder:
    """One player's hand or range, as it was typed and as it was read."""

    typed: str
    range: Range

    @property
    def name(self) -> str:
        if re.fullmatch(r"(..)s, \1o", self.range.text):
            return self.range.text[:2]  # AQ, which is written out as AQs, AQo
        return hand_text(self.range)

    @property
    def as_opponent(self) -> str:
        if self.range.is_omaha and not self.range.cards:
            return "a random hand"
        is_one_hand = self.range.cards or (len(self.name) <= 3 and "+" not in self.name)
        return self.name if is_one_hand else "that range"

    def line(self, label: str, board: list[int]) -> str:
        if not self.range.cards:
            return f"{label} {range_line(self.typed, self.range, ', read as')}"
        holds = f", {holding(self.range.cards, board)}" if board else ""
        return f"{label} {self.name}{holds}."


@dataclass(frozen=True)
class Showing:
    """The cards that a question gives. Any of them may be left out."""

    hand: Holder | None
    board: list[int]
    against: Holder | None

    @property
    def board_text(self) -> str:
        return card_names(self.board)

    @property
    def is_omaha(self) -> bool:
        return bool(self.hand and self.hand.range.is_omaha)

    def in_brief(self) -> list[str]:
        """Give the board and the opponent's range, which a verdict's sentence leaves out."""
        lines = [f"Board: {cards_text(self.board)}"] if self.board else []
        if self.is_omaha:
            lines.append(OMAHA_NOTE)
        elif self.against and not self.against.range.cards:
            typed, read = self.against.typed.strip(), self.against.range
            notation = shortened(short_notation(typed, read), 24)
            lines.append(f"Against {notation}: {combinations_text(read)}.")
        return lines

    def lines(self) -> list[str]:
        """Say how the cards were read."""
        lines = [f"Board: {cards_text(self.board)}"] if self.board else []
        for label, holder in (("You have", self.hand), ("Against", self.against)):
            if holder:
                lines.append(holder.line(label, self.board))
        return [*lines, OMAHA_NOTE] if self.is_omaha else lines


def read_showing(
    hand: str | None, board: str | None, against: str | None, *, takes_omaha: bool = False
) -> Showing:
    """Read the cards, refusing one that is used twice."""
    hand = None if hand is None else read_hand(hand, "hand")
    against = None if against is None else read_hand(against, "against")
    typed = [text for text in (hand, against) if text is not None]
    if not takes_omaha:
        for text in typed:
            read_range(text)  # refuses four cards
    ranges, shown, _ = read_spot(typed, board or "", "")
    holders = [Holder(*pair) for pair in zip(typed, ranges, strict=True)]
    if hand is not None and against is not None:
        ours, theirs = ranges
        holders[1] = Holder(against, theirs.without(mask_of(ours.cards)))
        if not holders[1].range.hands:
            raise Refusal(f"Your cards leave them no way to hold {theirs.text}.")
    return Showing(
        hand=None if hand is None else holders[0],
        board=shown,
        against=None if against is None else holders[-1],
    )


def refuse_both(one: str, other: str, why: str) -> Refusal:
    """Return the refusal of two options that contradict each other."""
    return Refusal(f"Give {one} or {other}, not both: {why}.")
