"""What the league's buttons do."""

from typing import Any

from bot.league.service import imports, seasons
from bot.league.views import presses
from bot.messaging.asking import begin, request_of
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, reply, reply_publicly
from bot.reports.report import Report
from bot.words import count


async def reopen_season(interaction: Interaction, press: presses.ReopenSeason) -> None:
    async def work() -> Report:
        reopened = await seasons.reopen(request_of(interaction), press.season)
        return Report(lead=f"{reopened.name} is running again.")

    await reply_publicly(interaction, work())


async def undo_import(interaction: Interaction, press: presses.UndoImport) -> None:
    nights = await imports.take_back(await begin(interaction), press.batch)
    await reply(interaction, Report(lead=f"Undone: the import of {count(nights, 'night')}."))


BUTTONS: list[Route[Any]] = [
    Route(presses.ReopenSeason, reopen_season),
    Route(presses.UndoImport, undo_import),
]
