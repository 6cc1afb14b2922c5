"""/league final and /league replace."""

from typing import Annotated

from bot.league.buttons import redraw_panels
from bot.league.commands import suggestions as league_suggestions
from bot.messaging.asking import begin
from bot.messaging.options import command
from bot.messaging.replies import Interaction
from bot.parsing.numbers import read_chips, read_number
from bot.parsing.text import tidy
from bot.tournament.buttons.acting import conclude
from bot.tournament.commands import suggestions
from bot.tournament.service import finals


@command()
async def final(
    interaction: Interaction,
    top: Annotated[int, "How many of the standings qualify"],
    base: Annotated[str | None, "Chips that everyone gets; the usual stack at first"] = None,
    per_point: Annotated[str | None, "More chips for each point: 100, or 0 for even stacks"] = None,
    stacks: Annotated[str | None, "Or a formula: 15000 + 500 * (players - rank)"] = None,
    name: Annotated[str | None, "Such as Championship"] = None,
    season: Annotated[
        str | None, "Another season than the latest", league_suggestions.season_names
    ] = None,
) -> None:
    """Open the final for the top players, with the season pot as its pool"""
    request = await begin(interaction)
    action = await finals.open_final(
        request,
        top,
        base=None if base is None else read_chips(base, "base"),
        per_point=None if per_point is None else read_number(per_point, "per_point"),
        formula=tidy(stacks or ""),
        name=name,
        season_name=season,
    )
    try:
        await conclude(interaction, action)
    finally:
        await redraw_panels(interaction)  # such as the post of a night that announced it


@command()
async def replace(
    interaction: Interaction, player: Annotated[str, "Who drops out", suggestions.still_in]
) -> None:
    """Give a qualifier's place in the final to the next in the standings"""
    await conclude(interaction, await finals.replace(await begin(interaction), player))


COMMANDS = [final, replace]
