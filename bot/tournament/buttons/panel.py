"""Looking at the night, undoing, cancelling and working the clock."""

from functools import partial
from typing import Any

from bot.messaging.asking import begin
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, reply
from bot.reports.report import Report
from bot.tournament.buttons.acting import act, conclude, show
from bot.tournament.rules import stages, timekeeping
from bot.tournament.rules.action import Operation
from bot.tournament.service import tournaments
from bot.tournament.views import presses
from bot.tournament.views.panel import panel

_CLOCK: dict[str, Operation] = {
    "start": timekeeping.start,
    "pause": timekeeping.pause,
    "resume": timekeeping.resume,
}


async def show_panel(interaction: Interaction, press: presses.ShowPanel) -> None:
    await show(interaction, panel, press.tournament)


async def undo(interaction: Interaction, press: presses.Undo) -> None:
    request = await begin(interaction, press.tournament)
    await conclude(interaction, await tournaments.undo(request, press.step))


async def cancel(interaction: Interaction, press: presses.Cancel) -> None:
    await act(interaction, partial(stages.cancel, step=press.step), press.tournament)


async def keep(interaction: Interaction, press: presses.Keep) -> None:
    await reply(interaction, Report(lead="Nothing was changed."))


async def work_clock(interaction: Interaction, press: presses.WorkClock) -> None:
    await act(interaction, _CLOCK[press.what], press.tournament)


BUTTONS: list[Route[Any]] = [
    Route(presses.ShowPanel, show_panel),
    Route(presses.Undo, undo),
    Route(presses.Cancel, cancel),
    Route(presses.Keep, keep),
    Route(presses.WorkClock, work_clock),
]
