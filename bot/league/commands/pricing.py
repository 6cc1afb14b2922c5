"""Building the league's views on a worker, since a season may have thousands of results."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.league.rules.season import League
from bot.messaging.replies import Interaction
from bot.workers import HEAVY

HEAVY_SEASON = 5_000  # results, which take about a twentieth of a second

T = TypeVar("T")


async def built(interaction: Interaction, leagues: Sequence[League], view: Callable[[], T]) -> T:
    """Build a view of these seasons, priced by their size.

    A player costs about as much as a result, as any may be searched or ranked.
    """
    size = len(leagues[0].players) + sum(each.scorings + len(each.adjustments) for each in leagues)
    cost = HEAVY * size / HEAVY_SEASON
    return await interaction.client.workers.run(interaction.user.id, cost, view)


async def built_in_turn(interaction: Interaction, view: Callable[[], T]) -> T:
    """Build the reply to a stored change, waiting for a worker if all are busy."""
    return await interaction.client.workers.run_in_turn(interaction.user.id, view)
