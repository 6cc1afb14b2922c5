"""The Independent Chip Model (Malmuth-Harville), for any field and with no simulation.

The model is a race: each player has an exponential clock whose rate is their stack, and the
places go in the order in which the clocks ring. A place's chance is then one integral over time.
"""

from collections.abc import Sequence

import numpy as np

from tourney_math.checks import LARGEST, SMALLEST, check_amount, check_count
from tourney_math.errors import InvalidInput, TooManyPlayers
from tourney_math.icm.nodes import Floats, usual_nodes
from tourney_math.icm.spectrum import field_equities
from tourney_math.icm.tree import place_chances, tree_equities

MAX_PLAYERS = 5_000
MAX_STACK_RATIO = 1e15
MAX_CHANCES = 250_000  # players times places, in one table of finish chances

_FEW_PLACES = 5  # up to either of these, the tree is the quicker kernel
_FEW_CHANCES = 12_000


def icm_equities(stacks: Sequence[float], prizes: Sequence[float]) -> list[float]:
    """Return each player's expected prize. Prizes beyond the number of players are left out.

    >>> [round(value, 2) for value in icm_equities([5000, 3000, 2000], [500, 300, 200])]
    [383.93, 327.5, 288.57]
    """
    chips = checked_stacks(stacks)
    paid = checked_prizes(prizes, len(chips))
    live = chips > 0
    alive = np.count_nonzero(live)
    equities = np.zeros(len(chips))
    if alive < len(chips):
        equities[~live] = paid[alive:].sum() / (len(chips) - alive)
    if len(winning := np.flatnonzero(paid[:alive])):
        shares, ranks = _ranked(chips[live])
        equities[live] = _equities(shares, paid[: winning[-1] + 1])[ranks]
    values: list[float] = equities.tolist()
    return values


def finish_probabilities(stacks: Sequence[float], places: int) -> list[list[float]]:
    """Return each player's chance of each of the first `places` places that exist.

    >>> [round(chance, 2) for chance in finish_probabilities([75, 25], 2)[0]]
    [0.75, 0.25]
    """
    chips = checked_stacks(stacks)
    check_count(places, "The number of places", 1, MAX_PLAYERS)
    places = min(places, len(chips))
    if len(chips) * places > MAX_CHANCES:
        most = MAX_CHANCES // len(chips)
        raise InvalidInput(f"With {len(chips):,} players, ask for at most {most} places.")
    live = chips > 0
    alive = int(np.count_nonzero(live))
    chances = np.zeros((len(chips), places))
    if alive < len(chips):
        chances[~live, alive:] = 1 / (len(chips) - alive)
    shares, ranks = _ranked(chips[live])
    chances[live, :alive] = place_chances(shares, min(places, alive))[ranks]
    rows: list[list[float]] = np.minimum(chances, 1).tolist()
    return rows


def icm_cost(players: int, paid: int) -> int:
    """Estimate the work in a run, before any is done: players times points of the integral.

    A full final table costs about 300, and 1,000 players with 150 paid about 120,000. Past a few
    hundred players it errs high, since proxies do most of their work.
    """
    return players * usual_nodes(max(1, min(players, paid)))


def _equities(shares: Floats, prizes: Floats) -> Floats:
    chances = len(shares) * len(prizes)
    if len(prizes) > _FEW_PLACES and chances > _FEW_CHANCES:
        if (prizes[1:] <= prizes[:-1]).all():
            return field_equities(shares, prizes)
        # Rising prizes can leave a big stack next to nothing, which only the tree resolves.
        if chances > MAX_CHANCES:
            raise InvalidInput("In a field this large, list the prizes from the biggest down.")
    return tree_equities(shares, prizes)


def _ranked(chips: Floats) -> tuple[Floats, np.typing.NDArray[np.intp]]:
    """Return ascending shares, and each player's row among them. Equal stacks share a row."""
    ascending = np.sort(chips)
    return ascending / ascending.sum(), np.searchsorted(ascending, chips)


def checked_stacks(stacks: Sequence[float]) -> Floats:
    if len(stacks) > MAX_PLAYERS:
        raise TooManyPlayers(f"That is {len(stacks):,} players; the limit is {MAX_PLAYERS:,}.")
    for number, stack in enumerate(stacks, 1):
        if not SMALLEST <= stack <= LARGEST:  # naming each of thousands is slow
            check_amount(stack, f"Stack {number}")
    chips = np.array(stacks, dtype=float)
    if not chips.any():
        raise InvalidInput("Nobody has any chips. Give stacks such as 5000 3000 2000.")
    if chips.max() > MAX_STACK_RATIO * chips[chips > 0].min():
        raise InvalidInput(
            f"The biggest stack is over {MAX_STACK_RATIO:.0e} times the smallest. "
            "Check for a mistyped stack."
        )
    return chips


def checked_prizes(prizes: Sequence[float], players: int) -> Floats:
    if not len(prizes):
        raise InvalidInput("There are no prizes. Give prizes such as 500 300 200.")
    for number, prize in enumerate(prizes, 1):
        if not 0 < prize <= LARGEST:  # a curve may fall as low as it likes
            check_amount(prize, f"Prize {number}")
    return np.array(prizes[:players], dtype=float)
