"""/league: the group, and starting, changing and ending a season."""

from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from discord import app_commands

from bot.league.buttons import redraw_panels
from bot.league.commands import entering, importing, past_nights, paying, reading
from bot.league.commands.pricing import built_in_turn
from bot.league.commands.season_options import SEASON_OPTIONS
from bot.league.readers.seasons import read_season
from bot.league.rules.season import Season, check_points
from bot.league.service import seasons
from bot.league.views import season as reports
from bot.league.views.pot import ways_to_empty, what_of_the_rest
from bot.league.views.presses import ReopenSeason
from bot.league.views.standings import standings_report
from bot.messaging.asking import request_of
from bot.messaging.options import command
from bot.messaging.replies import Interaction, reply_publicly
from bot.players.service.setup import check_director
from bot.reports.report import Report

group = app_commands.Group(name="league", description="Seasons and standings")
for module in (importing, entering, reading, past_nights, paying):
    for each in module.COMMANDS:
        group.add_command(each)


@command(group, more=SEASON_OPTIONS)
async def start(
    interaction: Interaction, name: Annotated[str, "Such as Spring 2027"], **typed: Any
) -> None:
    """Start a season; finished tournaments then count by themselves"""

    async def work() -> Report:
        settings = await _checked(interaction, "start a season", name=name, **typed)
        season, earlier, playing = await seasons.start(request_of(interaction), settings)
        currency = await seasons.currency(request_of(interaction))
        lead = reports.started_lead(season, playing)
        report = reports.season_report(season, currency, lead, earlier)
        rest = ways_to_empty(earlier.season, earlier.pot) if earlier else []
        return replace(report, controls=[*report.controls, *rest])

    await reply_publicly(interaction, work())
    await redraw_panels(interaction)


@command(group, more=SEASON_OPTIONS)
async def edit(
    interaction: Interaction, name: Annotated[str | None, "A new name"] = None, **typed: Any
) -> None:
    """Change the season's name or points; every night is scored afresh"""

    async def work() -> Report:
        changes = await _checked(interaction, "change a season", name=name, **typed)
        season = await seasons.edit(request_of(interaction), changes)
        currency = await seasons.currency(request_of(interaction))
        return reports.season_report(season, currency, reports.changed_lead(changes))

    await reply_publicly(interaction, work())
    await redraw_panels(interaction)


@command(group)
async def end(interaction: Interaction) -> None:
    """End the season and post its final standings"""

    async def work() -> Report:
        ended, playing = await seasons.end(request_of(interaction))
        final = await built_in_turn(interaction, partial(standings_report, ended))
        if playing:
            final = reports.unsettled(final, ended.season, playing)
        return replace(
            final,
            blocks=[*final.blocks, *what_of_the_rest(ended)],
            controls=[
                *final.controls,
                *ways_to_empty(ended.season, ended.pot),
                [ReopenSeason(ended.season.id).button("Reopen")],
            ],
        )

    await reply_publicly(interaction, work())
    await redraw_panels(interaction)


async def _checked(interaction: Interaction, to: str, **typed: Any) -> dict[str, Any]:
    """Read a director's season settings, and try out any points formula."""
    await check_director(request_of(interaction), to)
    settings = read_season(**typed)
    if "points" in settings:
        trial = partial(check_points, Season("", settings["points"]))
        await interaction.client.workers.run(interaction.user.id, 0, trial)
    return settings
