"""The small blinds that hosts write, and the smoothest ways up through them.

A rung is a small blind; the big blind is always twice it. A cost says how odd a choice would look
on a structure sheet, on the scale of squared log ratios: a doubling costs about 0.13.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

_PACE = 1.4  # the usual rise from one level to the next
_LEAST_RISE = 1.15  # 75/150 to 80/160 is no new level
_COST_BY_DIGITS = {10: 0, 15: 0, 20: 0, 25: 0.03, 30: 0, 40: 0, 50: 0, 60: 0.01, 80: 0.015}


@dataclass(frozen=True, order=True)
class Climb:
    cost: float
    rungs: tuple[int, ...]


def payable(amount: int, denominations: Sequence[int]) -> bool:
    """Say whether chips of one colour make the amount, so that posting it takes no thought."""
    return any(amount % chip == 0 for chip in denominations)


class Ladder:
    """The rungs that ascending `denominations` can pay, up to a big blind of all `total` chips."""

    def __init__(self, denominations: Sequence[int], total: int) -> None:
        costs = {
            digits * 10**power // 10: cost
            for power in range(len(str(total)))
            for digits, cost in _COST_BY_DIGITS.items()
            if digits * 10**power % 10 == 0
        } | {25: 0, 75: 0}
        self._denominations = denominations
        self._total = total
        self._costs = {
            rung: costs[rung] + self._small_chip_cost(rung)
            for rung in sorted(costs)
            if 2 * rung <= total and payable(rung, denominations)
        }
        self.rungs = list(self._costs)

    def climbs(self, stack: int) -> Iterator[Climb]:
        """Yield the best way from first blinds to last, for each number of levels that can do it.

        A night starts at 50 to 200 big blinds and ends with a big blind of 5-10% of all chips,
        or as near to those as the chips allow.
        """
        openings = self._between(stack / 400, stack / 100)
        endings = self._between(max(self._total / 40, openings[0]), self._total / 20)
        best = {rung: Climb(self._opening_cost(rung, stack), (rung,)) for rung in openings}
        while best:
            if finished := [self._finish(best[rung]) for rung in endings if rung in best]:
                yield min(finished)
            longer: dict[int, Climb] = {}
            for rung, climb in best.items():
                for higher in self._above(rung):
                    cost = climb.cost + self._rise_cost(rung, higher, _PACE)
                    if higher <= endings[-1] and (
                        higher not in longer or cost < longer[higher].cost
                    ):
                        longer[higher] = Climb(cost, (*climb.rungs, higher))
            best = longer

    def beyond(self, rung: int, levels: int) -> list[int]:
        """Return up to `levels` spare rungs, for a night that runs over."""
        pace = min(_PACE, 6 ** (1 / levels))  # short levels must not race past all the chips
        spare: list[int] = []
        while len(spare) < levels and (choices := self._above(rung)):
            rung = min((self._rise_cost(rung, higher, pace), higher) for higher in choices)[1]
            spare.append(rung)
        return spare

    def _between(self, low: float, high: float) -> list[int]:
        """Return the rungs in a range, or else the next one up, or else the top one."""
        higher = [rung for rung in self.rungs if rung >= low] or self.rungs[-1:]
        return [rung for rung in higher if rung <= high] or higher[:1]

    def _above(self, rung: int) -> list[int]:
        """List where the next level may go: at most double, unless the chips leave no choice."""
        higher = [other for other in self.rungs if other >= rung * _LEAST_RISE]
        return [other for other in higher if other <= 2 * rung] or higher[:1]

    def _rise_cost(self, rung: int, higher: int, pace: float) -> float:
        return math.log(higher / rung / pace) ** 2 + self._costs[higher]

    def _opening_cost(self, rung: int, stack: int) -> float:
        """Price the first blinds. Hosts like one chip or a round figure, 100 big blinds deep."""
        plain = rung in self._denominations or str(rung).rstrip("0") in ("1", "2", "5")
        return 0.3 * math.log(stack / (2 * rung) / 130) ** 2 + (0 if plain else 0.3)

    def _finish(self, climb: Climb) -> Climb:
        share = 2 * climb.rungs[-1] / self._total
        return Climb(climb.cost + math.log(share / 0.075) ** 2, climb.rungs)

    def _small_chip_cost(self, rung: int) -> float:
        """Price a blind such as 250, which keeps the 25s in play after they have no other use."""
        chip = max((chip for chip in self._denominations if rung % chip == 0), default=rung)
        return 0.05 if chip < self._denominations[-1] and rung >= 10 * chip else 0
