"""Which hands can call an all-in from a range, and whether one given hand can."""

from dataclasses import dataclass

from bot.calculators.pictures.grid import Layer, grid_picture
from bot.calculators.showing import Holder, Showing
from bot.calculators.wording import advice, verdict
from bot.reports.report import Block, Heading, Picture
from bot.words import percent
from tourney_math.cards.deck import CLASS_OF_HAND, CLASSES
from tourney_math.cards.equity import class_chances, hand_equities
from tourney_math.cards.ranges import write_range
from tourney_math.risk import Showdown, calling_range


@dataclass(frozen=True)
class Calls:
    """What each class of hands gains by calling, and those that gain in prizes and in chips."""

    evs: dict[str, float]
    for_prizes: Layer
    for_chips: Layer

    def lead(self, against: Holder) -> str:
        ours, chips = percent(self.for_prizes.share), percent(self.for_chips.share)
        if not self.for_prizes.hands and not self.for_chips.hands:
            return f"Fold every hand against {against.as_opponent}, even for chips alone."
        calls = f"Call with {ours} of hands" if self.for_prizes.hands else "Fold every hand"
        return f"{calls} against {against.as_opponent}; for chips alone, {chips} could call."

    def blocks(self) -> list[Block]:
        blocks: list[Block] = []
        for layer in (self.for_prizes, self.for_chips):
            blocks.append(Heading(f"{layer.legend}: {percent(layer.share)}"))
            blocks.append(write_range(layer.hands) or "No hand.")
        return blocks

    def picture(self, hand: Holder | None) -> Picture:
        classes = {CLASSES[CLASS_OF_HAND[each]] for each in hand.range.hands} if hand else set()
        mark = classes.pop() if len(classes) == 1 else None
        return grid_picture(self.for_prizes, self.for_chips, mark)

    def figures(self) -> dict[str, object]:
        return {
            "calling_range": list(self.for_prizes.hands),
            "chip_calling_range": list(self.for_chips.hands),
            "call_evs": self.evs,
        }


@dataclass(frozen=True)
class Call:
    """One hand's call: its share of the pot, how often it ties, and its gain in prize equity."""

    hand: Holder
    against: Holder
    equity: float
    tie: float
    ev: float

    def lead(self, need: float) -> str:
        source = f"against {self.against.as_opponent}"
        if self.ev * (self.equity - need) > 0 or not self.tie:
            return advice(self.ev, need, self.equity, self.hand.name, source)
        # The break-even is for a pot that is won or lost. In prize money a tie is not half of each.
        return (
            f"{verdict(self.ev)}: {self.hand.name} has {percent(self.equity)} {source}, and you "
            f"would need {percent(need)}, but {percent(self.tie)} of pots are split, which tips it."
        )


def calls_against(against: Holder, cards: Showing, showdown: Showdown) -> Calls:
    chances = class_chances(against.typed, cards.board_text)
    evs = showdown.prizes.call_evs(chances)
    for_chips = calling_range(showdown.chips.call_evs(chances))
    return Calls(
        evs,
        for_prizes=Layer("Can call", dict.fromkeys(calling_range(evs), 1)),
        for_chips=Layer("For chips alone", dict.fromkeys(for_chips, 1)),
    )


def call_with(hand: Holder, against: Holder, cards: Showing, showdown: Showdown) -> Call:
    found = hand_equities([hand.typed, against.typed], cards.board_text)
    win, tie = found.wins[0], found.ties[0]
    return Call(hand, against, found.equities[0], tie, showdown.prizes.call_ev(win, tie))
