"""How long a stack lasts against the blinds."""

from dataclasses import dataclass
from typing import Literal

from tourney_math.checks import check_amount, check_count
from tourney_math.errors import InvalidInput

Zone = Literal["red", "orange", "yellow", "green"]

MAX_TABLE = 12

# A stack is in the first zone whose M or big blinds it is under.
ZONES: tuple[tuple[Zone, int, int], ...] = (("red", 6, 10), ("orange", 10, 15), ("yellow", 20, 25))


@dataclass(frozen=True)
class Pressure:
    """A stack measured against the blinds.

    `orbit` is what one round of the table costs, and `m` how many of them the stack pays.
    """

    big_blinds: float
    m: float
    zone: Zone
    orbit: float


def stack_pressure(
    chips: float, small_blind: float, big_blind: float, *, ante: float = 0, players: int = 9
) -> Pressure:
    """Measure a stack in big blinds and in M, and name its zone.

    Everyone pays the `ante`, unless it equals the big blind: then it is paid once an orbit.

    >>> stack_pressure(4000, 100, 200, ante=200)
    Pressure(big_blinds=20.0, m=8.0, zone='orange', orbit=500)
    """
    check_amount(chips, "The stack")
    check_amount(small_blind, "The small blind")
    check_amount(big_blind, "The big blind", positive=True)
    check_amount(ante, "The ante")
    check_count(players, "Players at the table", 2, MAX_TABLE)
    if small_blind > big_blind:
        raise InvalidInput("The small blind is above the big blind. Write them as 100/200.")
    orbit = small_blind + big_blind + (ante if ante == big_blind else ante * players)
    big_blinds, m = chips / big_blind, chips / orbit
    return Pressure(big_blinds, m, _zone(big_blinds, m), orbit)


def _zone(big_blinds: float, m: float) -> Zone:
    for zone, m_under, big_blinds_under in ZONES:
        # Rounded, so that blinds of 0.10/0.20 meet a boundary just as 10/20 do.
        if round(m, 9) < m_under or round(big_blinds, 9) < big_blinds_under:
            return zone
    return "green"
