"""The season pot: what nights hold back for the final. Amounts are cents."""

from dataclasses import dataclass, field
from fractions import Fraction


@dataclass(frozen=True)
class HoldBack:
    """What a counting night keeps: an amount of each buy-in, or a percentage of its pool."""

    cents: int = 0
    percent: float = 0

    def __bool__(self) -> bool:
        return bool(self.cents or self.percent)

    def of(self, pool: int, buy_ins: int) -> int:
        """Return what is kept of a pool, rounded down to the cent and never more than the pool."""
        share = pool * Fraction(str(self.percent)) // 100
        return min(self.cents * buy_ins + share, pool)


@dataclass(frozen=True)
class Pot:
    """A season's pot. `paid` went to its final, and `in_play` is with one that has not ended."""

    held_back: int = 0
    paid: int = 0
    in_play: int = 0
    # Whether a final has started and not ended. It is no part of the amounts.
    being_played: bool = field(default=False, compare=False)
    dues: int = 0  # as promised, whether or not they are in hand
    carried_in: int = 0
    to_nights: int = 0
    to_players: int = 0
    carried_on: int = 0
    dues_owed: int = field(default=0, compare=False)  # the part of `dues` that is not in hand

    @property
    def unspent(self) -> int:
        """Return what is left, with what a live final holds."""
        came_in = self.held_back + self.dues + self.carried_in
        return came_in - self.paid - self.to_nights - self.to_players - self.carried_on

    @property
    def balance(self) -> int:
        return self.unspent - self.in_play

    @property
    def free(self) -> int:
        """Return what can be drawn. A final that has not started gives way."""
        return self.balance if self.being_played else self.unspent
