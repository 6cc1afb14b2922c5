"""Making up a starting stack from the chips in a case."""

from collections.abc import Mapping
from functools import cache
from math import gcd

from tourney_math.checks import check_count
from tourney_math.errors import InvalidInput

HANDY = 10  # chips of each small value: enough to post blinds with, and quick to count
MOST_OF_A_KIND = 60


def starting_stack(chips: int, players: int, case: Mapping[int, int]) -> dict[int, int]:
    """Return how many chips of each value every player gets. `case` has how many there are.

    The stack comes to exactly `chips`, with as near ten of each smaller value as the case allows.

    >>> starting_stack(5000, 9, {25: 150, 100: 150, 500: 100})
    {25: 8, 100: 8, 500: 8}
    """
    check_count(players, "The number of players", 1, 100_000)
    values = sorted(case)
    most = [min(case[value] // players, MOST_OF_A_KIND) for value in values]
    worth = [many * value for many, value in zip(most, values, strict=True)]

    @cache
    def make(index: int, rest: int) -> tuple[int, ...] | None:
        """Return counts of the values from `index` up that come to `rest`."""
        if index == len(values):
            return None if rest else ()
        if rest > sum(worth[index:]) or rest % gcd(*values[index:]):
            return None
        possible = range(min(most[index], rest // values[index]) + 1)
        for many in sorted(possible, key=lambda n: abs(n - HANDY)):
            if (larger := make(index + 1, rest - many * values[index])) is not None:
                return (many, *larger)
        return None

    if (counts := make(0, chips)) is not None:
        return {value: many for value, many in zip(values, counts, strict=True) if many}
    if chips > sum(worth):
        raise InvalidInput(
            f"These chips give {players:,} players {sum(worth):,} each at most, not {chips:,}."
        )
    raise InvalidInput(f"These chips cannot give {players:,} players exactly {chips:,} each.")
