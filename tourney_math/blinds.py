"""Blind structures."""

from dataclasses import dataclass

MAX_LEVELS = 100


@dataclass(frozen=True)
class Level:
    """A level, or a break if it has no blinds. `colour_up` is the chips that leave play in it."""

    minutes: int
    small: int = 0
    big: int = 0
    ante: int = 0
    colour_up: tuple[int, ...] = ()

    @property
    def is_break(self) -> bool:
        return self.big == 0


@dataclass(frozen=True)
class Structure:
    """`likely_minutes` counts breaks. `advice` says what to change where a target was missed."""

    levels: tuple[Level, ...]
    denominations: tuple[int, ...]
    likely_minutes: int
    advice: tuple[str, ...]
