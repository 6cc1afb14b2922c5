"""What the league's buttons do."""

from typing import Any

from bot.league.service import imports, nights, publishing, seasons
from bot.league.views import presses
from bot.league.views.imports import undone_report
from bot.league.views.pot import pots_now
from bot.messaging.asking import begin, request_of
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, reply, reply_publicly
from bot.reports.report import Report


async def redraw_panels(interaction: Interaction) -> None:
    """Send the panels that a change to a hold-back or a pot has queued."""
    await interaction.client.timers.send_queued(interaction.guild_id or 0)


async def reopen_season(interaction: Interaction, press: presses.ReopenSeason) -> None:
    async def work() -> Report:
        reopened = await seasons.reopen(request_of(interaction), press.season)
        return Report(lead=f"{reopened.name} is running again.")

    await reply_publicly(interaction, work())
    await redraw_panels(interaction)


async def undo_import(interaction: Interaction, press: presses.UndoImport) -> None:
    undone = await imports.take_back(await begin(interaction), press.batch, "import")
    await reply(interaction, undone_report(undone, "the import of "))
    await redraw_panels(interaction)


async def undo_entry(interaction: Interaction, press: presses.UndoEntry) -> None:
    undone = await imports.take_back(await begin(interaction), press.batch, "entry")
    await reply(interaction, undone_report(undone))
    await redraw_panels(interaction)


async def restore_night(interaction: Interaction, press: presses.RestoreNight) -> None:
    game, pots = await nights.restore_game(await begin(interaction), press.game)
    await reply(interaction, Report(lead=f"{game.label} is back.", blocks=pots_now(pots)))
    await redraw_panels(interaction)


async def post_night(interaction: Interaction, press: presses.PostNight) -> None:
    await publishing.post(await begin(interaction), press.first)
    await reply(interaction, Report(lead="Posted."))
    await redraw_panels(interaction)


BUTTONS: list[Route[Any]] = [
    Route(presses.ReopenSeason, reopen_season),
    Route(presses.UndoImport, undo_import),
    Route(presses.UndoEntry, undo_entry),
    Route(presses.PostNight, post_night),
    Route(presses.RestoreNight, restore_night),
]
