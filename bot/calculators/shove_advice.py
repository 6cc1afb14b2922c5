"""A solved table in words: each seat's ranges, a hand's verdict, and what the seats are worth."""

from collections import Counter
from dataclasses import dataclass

from bot.calculators.pictures.grid import Layer
from bot.calculators.shove_table import ShoveTable
from bot.calculators.showing import Holder
from bot.reports.report import Block, Heading, TextTable
from bot.words import listed, percent
from tourney_math.cards.deck import CLASS_OF_HAND, CLASSES
from tourney_math.cards.ranges import write_range
from tourney_math.push_fold.solver import Decision, PushFold

CLOSE = 0.05  # big blinds, or their share of the prizes being played for


@dataclass(frozen=True)
class Choice:
    """A seat's opening shove, or its call of the `shovers`."""

    decision: Decision
    shovers: tuple[int, ...]

    @property
    def verb(self) -> str:
        return "call" if self.shovers else "shove"

    @property
    def share(self) -> str:
        return percent(self.decision.share)

    def notation(self) -> str:
        hands = self.decision.hands
        always = write_range([name for name, often in hands.items() if often == 1])
        mixed = write_range([name for name, often in hands.items() if 0 < often < 1])
        if mixed:
            return f"{always}; sometimes {mixed}" if always else f"Sometimes {mixed}"
        return always or "No hand."

    def often(self, hand: Holder) -> float:
        return _average(self.decision.hands, hand)

    def gain(self, hand: Holder) -> float:
        return _average(self.decision.gains, hand)

    def is_at_the_edge(self, hand: Holder) -> bool:
        """Tell whether a hand is mixed, or so near the edge that its gain has the wrong sign.

        The range is the better guide there: a gain swings with the smallest change in a reply.
        """
        often = self.often(hand)
        return 0 < often < 1 or (often == 1) != (self.gain(hand) > 0)


@dataclass(frozen=True)
class Advice:
    """What a table's equilibrium says to its players."""

    asked: ShoveTable
    solved: PushFold

    def choice(self, seat: int, *shovers: int) -> Choice | None:
        """Return a seat's choice once all before it but `shovers` have folded, if it has one."""
        if not shovers and seat == self.asked.seats[-1]:
            return None
        for decision in self.solved.decisions:
            if decision.seat == seat and {*decision.facing} - {*self.solved.forced} == {*shovers}:
                return Choice(decision, shovers)
        return None

    def openings(self) -> list[Choice]:
        return [found for seat in self.asked.seats if (found := self.choice(seat))]

    def calls_of(self, shover: int) -> list[Choice]:
        return [found for seat in self.asked.seats if (found := self.choice(seat, shover))]

    def calls_by(self, seat: int) -> list[Choice]:
        return [found for shover in self.asked.seats if (found := self.choice(seat, shover))]

    def title(self, choice: Choice) -> str:
        who = self.asked.label(choice.decision.seat)
        return f"{who} calls {self.shovers(choice)}" if choice.shovers else f"{who} shoves"

    def shovers(self, choice: Choice) -> str:
        return listed(map(self.asked.name, choice.shovers))

    def layer(self, choice: Choice) -> Layer:
        return Layer(self.title(choice), choice.decision.hands)

    def layers_of_calls(self, calls: list[Choice]) -> list[Layer]:
        """Return the hands that call every one of these shoves, and those that call some."""
        who, ranges = self.asked.label(calls[0].decision.seat), [c.decision.hands for c in calls]
        return [
            Layer(f"{who} calls {whom}", {n: pick(each[n] for each in ranges) for n in CLASSES})
            for whom, pick in (("anyone", min), ("some of them", max))
        ]

    def ranges(self, choices: list[Choice]) -> list[Block]:
        blocks: list[Block] = []
        for choice in choices:
            blocks += [Heading(f"{self.title(choice)}: {choice.share}"), choice.notation()]
        return blocks

    def verdict(self, choice: Choice, hand: Holder) -> str:
        """Say what to do with a hand, and what that gains."""
        often, gain, verb = choice.often(hand), choice.gain(hand), choice.verb
        where = f"as {self.asked.label(choice.decision.seat)}"
        if choice.shovers:
            where += f" against {listed(map(self.asked.label, choice.shovers))}"
        elif len(self.asked.seats) > 2:
            where += " if folded to you"
        hands = choice.decision.hands
        by_action: dict[str, list[str]] = {verb: [], f"sometimes {verb}": [], "fold": []}
        for name in classes_of(hand):
            by_action[_action(verb, hands[name], f"sometimes {verb}")].append(name)
        first, *rest = (f"{act} {write_range(names)}" for act, names in by_action.items() if names)
        if rest:
            return f"{first[0].upper()}{first[1:]} {where}, but {listed(rest)}."
        if 0 < often < 1:
            mix = f"it is close, so {verb} it {often:.0%} of the time"
            return f"{verb.title()} or fold {hand.name} {where}: {mix}."
        if choice.is_at_the_edge(hand):
            action = verb.title() if often else "Fold"
            return f"{action} {hand.name} {where}, but it is close: it is at the range's edge."
        close = ", but it is close" if abs(gain) < CLOSE * self._big_blind_worth() else ""
        amount = self._amount(abs(gain))
        if len(classes_of(hand)) > 1:
            amount += " on average"
        if often:
            return f"{verb.title()} {hand.name} {where}{close}: it gains {amount} over folding."
        return f"Fold {hand.name} {where}{close}: a {verb} loses {amount}."

    def verdict_on_calls(self, calls: list[Choice], hand: Holder) -> str:
        """Say whose shoves a hand can call."""
        shovers: dict[str, list[str]] = {"call": [], "call or fold": [], "fold": []}
        for call in calls:
            action = _action("call", call.often(hand), "call or fold")
            shovers[action].append(self.shovers(call))
        parts = [f"{action} against {listed(who, 'or')}" for action, who in shovers.items() if who]
        seat = calls[0].decision.seat
        return f"With {hand.name} as {self.asked.label(seat)}, {'; '.join(parts)}."

    def verdict_on_overcalls(self, seat: int, hand: Holder) -> list[str]:
        """Say whether a hand can call two all-ins, whoever they are."""
        if not (overcalls := self._facing_two(seat)):
            return []
        actions = {_action("call", _average(each.hands, hand), "") for each in overcalls}
        action = actions.pop() if len(actions) == 1 else ""
        return [f"With two all-in, {action or 'it is close or depends on who they are'}."]

    def overcalls(self, seat: int) -> list[Block]:
        """Give the hands with which a seat calls two all-ins, whoever they are."""
        if not (decisions := self._facing_two(seat)):
            return []
        always = [name for name in CLASSES if all(each.hands[name] == 1 for each in decisions)]
        layer = Layer(f"{self.asked.label(seat)} calls two all-ins", dict.fromkeys(always, 1))
        heading = Heading(f"{layer.legend}: {percent(layer.share)}")
        return [heading, write_range(always) or "No hand."]

    def call_gains(self, calls: list[Choice], hand: Holder) -> list[Block]:
        rows = [[self.shovers(call), self._gain_cell(call, hand)] for call in calls]
        return [
            Heading(f"What calling gains with {hand.name}"),
            TextTable(["Shover", "Gain"], rows),
        ]

    def worth(self) -> list[Block]:
        """Set each seat's worth once this hand is played beside its worth by its stack alone."""
        prizes = self.asked.prizes
        scale = 1 if prizes else self.asked.blinds.big
        decimals = 2 if max(self.solved.before) / scale < 10_000 else 0
        rows = [
            [str(seat + 1), self.asked.name(seat), *(f"{x / scale:,.{decimals}f}" for x in values)]
            for seat, values in enumerate(zip(self.solved.before, self.solved.worth, strict=True))
        ]
        if not prizes:
            heading = Heading("Big blinds now, and after this hand")
            return [heading, TextTable(["#", "Seat", "Now", "After"], rows, names=1)]
        unit = "%" if prizes.percent else prizes.currency
        return [
            Heading("Worth by ICM, and after this hand" + (f" ({unit})" if unit else "")),
            TextTable(["#", "Seat", "ICM", "After"], rows, names=1),
            "For a deal, After allows for who posts the blinds now. Plain ICM does not.",
        ]

    def _facing_two(self, seat: int) -> list[Decision]:
        forced = {*self.solved.forced}
        own = (decision for decision in self.solved.decisions if decision.seat == seat)
        return [decision for decision in own if len({*decision.facing} - forced) == 2]

    def _big_blind_worth(self) -> float:
        table = self.asked.table
        if not table.prizes:
            return table.big
        stacks = [*table.stacks, *table.others]
        locked_up = table.prizes[-1] * len(stacks) if len(table.prizes) == len(stacks) else 0
        return (sum(table.prizes) - locked_up) * table.big / sum(stacks)

    def _amount(self, gain: float) -> str:
        prizes = self.asked.prizes
        size = gain if prizes else gain / self.asked.blinds.big
        under, digits = "under " if size < 0.005 else "", f"{max(size, 0.01):,.2f}"
        if not prizes:
            return f"{under}{digits} big blinds"
        if prizes.percent:
            return f"{under}{digits}% of the pool"
        return f"{under}{prizes.currency}{digits} in prize money"

    def _gain_cell(self, call: Choice, hand: Holder) -> str:
        if call.is_at_the_edge(hand):
            return "mixed" if 0 < call.often(hand) < 1 else "close"
        gain, prizes = call.gain(hand), self.asked.prizes
        sign, size = "+" if gain > 0 else "-", abs(gain)
        if not prizes:
            return f"{sign}{size / self.asked.blinds.big:,.2f} bb"
        return f"{sign}{size:,.2f}%" if prizes.percent else f"{sign}{prizes.currency}{size:,.2f}"


def classes_of(hand: Holder) -> Counter[str]:
    """Add up the weights of a hand's combinations by class: 1 to 3 for `AKs` and `AKo` in `AK`."""
    classes: Counter[str] = Counter()
    for each, weight in zip(hand.range.hands, hand.range.weighed().tolist(), strict=True):
        classes[CLASSES[CLASS_OF_HAND[each]]] += weight
    return classes


def _average(by_class: dict[str, float], hand: Holder) -> float:
    classes = classes_of(hand)
    return sum(by_class[name] * size for name, size in classes.items()) / classes.total()


def _action(verb: str, often: float, mixed: str) -> str:
    if not often:
        return "fold"
    return verb if often == 1 else mixed
