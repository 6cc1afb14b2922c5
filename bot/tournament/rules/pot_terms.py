"""A night's terms with the season pot: what it holds back, or what it plays for as the final."""

from pydantic import BaseModel

from bot.league.rules.pot import HoldBack
from bot.league.rules.season import Season


class PotTerms(BaseModel):
    """What a night keeps for a season's pot. It follows the season until play starts."""

    season: int | None = None
    hold_back: HoldBack = HoldBack()
    # Set with the night's own `counts`. The league can also stop a past night from counting, but
    # that leaves this alone, since it must not change prizes that were paid.
    waived: bool = False
    # Whether a percentage is rounded to the night's notes. Older nights kept it to the cent.
    rounded: bool = False

    def follow(self, season: Season | None) -> None:
        """Take the terms of the season that is running, if one is."""
        self.season = season.id if season and season.hold_back else None
        self.hold_back = season.hold_back if season else HoldBack()
        self.rounded = bool(self.hold_back.percent)

    @property
    def in_force(self) -> HoldBack:
        return HoldBack() if self.waived else self.hold_back


class Stacks(BaseModel):
    """How a final turns the standings into chips: by its `formula`, or else by points alone."""

    base: int
    per_point: float
    smallest_chip: int = 1
    least: int = 0
    formula: str = ""
    players: int = 0  # who qualified, as the formula reads it

    def of(self, points: float) -> int:
        """Return the stack for these points, to the nearest chip. Below zero they count as none."""
        exact = max(self.base + self.per_point * max(points, 0), self.least)
        chips = int(round(exact / self.smallest_chip, 6) + 0.5)
        return max(chips, 1) * self.smallest_chip


class Final(BaseModel):
    """What makes a night a season's final. `from_pot` follows the pot until play starts."""

    season: int
    top: int
    stacks: Stacks
    from_pot: int = 0
    # How far down the standings places have been passed on, once any has been.
    reach: int = 0
    # Players who had a place and gave it up, and so are not next in line.
    dropped_out: list[int] = []
