"""Looking at the night, undoing, cancelling and working the clock."""

from functools import partial
from typing import Any

from bot.messaging.asking import begin
from bot.messaging.confirmations import Keep
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction
from bot.players.rules.house import require_director
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.reports.tags import untag
from bot.tournament.buttons.acting import act, conclude, show
from bot.tournament.rules import stages, timekeeping
from bot.tournament.rules.action import Action, Operation
from bot.tournament.service import undoing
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
    await conclude(interaction, await undoing.take_back(request, press.step))


async def undo_again(interaction: Interaction, press: presses.UndoAgain) -> None:
    def view(action: Action) -> Report:
        require_director(action.director, "undo")
        if not (last := action.night.undoable):
            raise Refusal("There is nothing more to undo.")
        what = untag(last.what, action.night.names().__getitem__)
        yes = presses.Undo(press.tournament, last.step).button("Yes, undo", "main")
        return Report(
            lead="Undo again?",
            blocks=[f"That takes back: {what}"],
            controls=[[yes, Keep().button("No")]],
        )

    await show(interaction, view, press.tournament)


async def redo(interaction: Interaction, press: presses.Redo) -> None:
    request = await begin(interaction, press.tournament)
    await conclude(interaction, await undoing.redo(request, press.step))


async def close_entries(interaction: Interaction, press: presses.CloseEntries) -> None:
    await act(interaction, stages.close, press.tournament)


async def cancel(interaction: Interaction, press: presses.Cancel) -> None:
    await act(interaction, partial(stages.cancel, step=press.step), press.tournament)


async def work_clock(interaction: Interaction, press: presses.WorkClock) -> None:
    await act(interaction, _CLOCK[press.what], press.tournament)


BUTTONS: list[Route[Any]] = [
    Route(presses.ShowPanel, show_panel),
    Route(presses.Undo, undo),
    Route(presses.Cancel, cancel),
    Route(presses.UndoAgain, undo_again),
    Route(presses.Redo, redo),
    Route(presses.CloseEntries, close_entries),
    Route(presses.WorkClock, work_clock),
]
