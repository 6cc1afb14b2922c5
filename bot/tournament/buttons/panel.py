"""Looking at the night, undoing, closing entries and working the clock."""

from typing import Any

from bot.ledger.buttons import cashbox, settling
from bot.messaging.asking import begin
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction
from bot.store.subjects import Subject
from bot.tournament.buttons.acting import act, conclude, show
from bot.tournament.rules import stages, timekeeping
from bot.tournament.rules.action import Operation
from bot.tournament.rules.night import KIND
from bot.tournament.service import undoing
from bot.tournament.views import presses
from bot.tournament.views.desk import desk
from bot.tournament.views.panel import panel

_CLOCK: dict[str, Operation] = {
    "start": timekeeping.start,
    "pause": timekeeping.pause,
    "resume": timekeeping.resume,
}


async def show_panel(interaction: Interaction, press: presses.ShowPanel) -> None:
    await show(interaction, panel, press.tournament)


async def show_desk(interaction: Interaction, press: presses.ShowDesk) -> None:
    await show(interaction, lambda action: desk(action, press.part), press.tournament)


async def show_cashbox(interaction: Interaction, press: presses.ShowCashbox) -> None:
    await cashbox.show(interaction, Subject(KIND, press.tournament))


async def settle(interaction: Interaction, press: presses.Settle) -> None:
    await settling.show(interaction, Subject(KIND, press.tournament))


async def undo(interaction: Interaction, press: presses.Undo) -> None:
    request = await begin(interaction, press.tournament)
    await conclude(interaction, await undoing.take_back(request, press.step))


async def undo_again(interaction: Interaction, press: presses.UndoAgain) -> None:
    request = await begin(interaction, press.tournament)
    await conclude(interaction, await undoing.take_back(request, again=True))


async def redo(interaction: Interaction, press: presses.Redo) -> None:
    request = await begin(interaction, press.tournament)
    await conclude(interaction, await undoing.redo(request, press.step))


async def close_entries(interaction: Interaction, press: presses.CloseEntries) -> None:
    await act(interaction, stages.close, press.tournament)


async def reopen_entries(interaction: Interaction, press: presses.ReopenEntries) -> None:
    await act(interaction, stages.reopen, press.tournament)


async def work_clock(interaction: Interaction, press: presses.WorkClock) -> None:
    await act(interaction, _CLOCK[press.what], press.tournament)


BUTTONS: list[Route[Any]] = [
    Route(presses.ShowPanel, show_panel),
    Route(presses.ShowDesk, show_desk),
    Route(presses.ShowCashbox, show_cashbox),
    Route(presses.Settle, settle),
    Route(presses.Undo, undo),
    Route(presses.UndoAgain, undo_again),
    Route(presses.Redo, redo),
    Route(presses.CloseEntries, close_entries),
    Route(presses.ReopenEntries, reopen_entries),
    Route(presses.WorkClock, work_clock),
]
