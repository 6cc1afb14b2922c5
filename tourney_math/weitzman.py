"""The Weitzman model, which fills the places from the bottom up.

The next player out is drawn in inverse proportion to the stacks, and their chips are shared equally
among the rest. The stacks then depend only on who is left, so the chances are a sum over subsets.
"""

from collections.abc import Sequence

import numpy as np

from tourney_math.checks import check_count
from tourney_math.errors import TooManyPlayers
from tourney_math.icm import MAX_PLAYERS, checked_prizes, checked_stacks
from tourney_math.icm.nodes import Floats

MAX_ALIVE = 18  # two full tables; each further player doubles the work

_STEPS_PER_COST = 12  # players in subsets that take as long as one unit of `icm_cost`


def weitzman_equities(stacks: Sequence[float], prizes: Sequence[float]) -> list[float]:
    """Return each player's expected prize by the Weitzman model, for up to 18 with chips.

    Empty stacks share the last places. Prizes beyond the number of players are left out.

    >>> [round(value, 2) for value in weitzman_equities([5000, 3000, 2000], [500, 300, 200])]
    [380.65, 327.74, 291.61]
    """
    chips = checked_weitzman_stacks(stacks)
    paid = checked_prizes(prizes, len(chips))
    values: list[float] = (_chances(chips, len(paid)) @ paid).tolist()
    return values


def weitzman_finish_probabilities(stacks: Sequence[float], places: int) -> list[list[float]]:
    """Return each player's Weitzman chance of each of the first `places` places that exist.

    >>> [round(chance, 2) for chance in weitzman_finish_probabilities([50, 30, 20], 3)[0]]
    [0.5, 0.31, 0.19]
    """
    chips = checked_weitzman_stacks(stacks)
    check_count(places, "The number of places", 1, MAX_PLAYERS)
    rows: list[list[float]] = _chances(chips, min(places, len(chips))).tolist()
    return rows


def weitzman_cost(stacks: Sequence[float]) -> int:
    """Estimate the work in a run, before any is done, in the units of `icm_cost`."""
    alive = int(np.count_nonzero(checked_weitzman_stacks(stacks)))
    return len(stacks) + (alive << alive) // _STEPS_PER_COST


def checked_weitzman_stacks(stacks: Sequence[float]) -> Floats:
    chips = checked_stacks(stacks)
    if (alive := np.count_nonzero(chips)) > MAX_ALIVE:
        raise TooManyPlayers(
            f"That is {alive:,} players with chips; the Weitzman model's limit is {MAX_ALIVE}. "
            f"Leave the model out for Malmuth-Harville, which takes {MAX_PLAYERS:,}."
        )
    return chips


def _chances(chips: Floats, places: int) -> Floats:
    """Return the chances by player and place. Empty stacks are out, and inherit nothing."""
    live = chips > 0
    alive = int(np.count_nonzero(live))
    chances = np.zeros((len(chips), places))
    if alive < len(chips):
        chances[~live, alive:] = 1 / (len(chips) - alive)
    chances[live, :alive] = _knock_out(chips[live] / chips.sum())[:, :places]
    return np.minimum(chances, 1)


def _knock_out(shares: Floats) -> Floats:
    """Return the chances by player and place, following every set of players that can be left.

    A set is a number with one bit for each player, and `reach` is the chance of coming to it.
    """
    players = len(shares)
    bits = 1 << np.arange(players)
    sizes, chips_out = np.zeros(1, dtype=np.int8), np.zeros(1)
    for share in shares:  # each player doubles the sets: those without them, then those with
        sizes = np.concatenate([sizes, sizes + 1])
        chips_out = np.concatenate([chips_out + share, chips_out])
    reach = np.zeros(len(sizes))
    reach[-1] = 1
    chances = np.zeros((players, players))
    for left in range(players, 0, -1):
        sets = np.flatnonzero(sizes == left)
        is_in = (sets & bits[:, None]) > 0
        goes_out = is_in / (shares[:, None] + chips_out[sets] / left)
        goes_out *= reach[sets] / goes_out.sum(axis=0)
        chances[:, left - 1] = goes_out.sum(axis=1)
        for player, bit in enumerate(bits):
            reach[sets ^ bit] += goes_out[player]  # nothing, where they were already out
    return chances
