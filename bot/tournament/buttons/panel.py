"""Looking, undoing, the clock, and the answers to the room's questions."""

from dataclasses import replace
from functools import partial

from bot.messaging.asking import begin
from bot.messaging.presses import on_press
from bot.messaging.replies import Interaction, reply
from bot.reports.report import Report
from bot.tournament.buttons.acting import act, conclude, show
from bot.tournament.rules import stages, tables, timekeeping
from bot.tournament.rules.action import Action, Operation
from bot.tournament.service import tournaments
from bot.tournament.views import seats
from bot.tournament.views.panel import panel
from bot.tournament.views.questions import room_questions

_CLOCK: dict[str, Operation] = {
    "start": timekeeping.start,
    "pause": timekeeping.pause,
    "resume": timekeeping.resume,
}


@on_press("panel")
async def show_panel(interaction: Interaction, tournament: str) -> None:
    await show(interaction, panel, tournament)


@on_press("seats")
async def show_seats(interaction: Interaction, tournament: str, page: str = "0") -> None:
    await show(interaction, lambda action: seats.seats(action.night, int(page)), tournament)


@on_press("my-seat")
async def show_own_seat(interaction: Interaction, tournament: str) -> None:
    await show(
        interaction, lambda action: seats.own_seat(action.night, action.own_entry()), tournament
    )


@on_press("moves")
async def show_questions(interaction: Interaction, tournament: str) -> None:
    def view(action: Action) -> Report:
        questions = room_questions(action, action.night.names().__getitem__)
        return replace(questions, blocks=questions.blocks or ["Nobody needs to move now."])

    await show(interaction, view, tournament)


@on_press("undo")
async def undo(interaction: Interaction, tournament: str, step: str) -> None:
    request = await begin(interaction, tournament)
    await conclude(interaction, await tournaments.undo(request, int(step)))


@on_press("cancel")
async def cancel(interaction: Interaction, tournament: str, step: str) -> None:
    await act(interaction, partial(stages.cancel, step=int(step)), tournament)


@on_press("keep")
async def keep(interaction: Interaction) -> None:
    await reply(interaction, Report(lead="Nothing was changed."))


@on_press("clock")
async def work_clock(interaction: Interaction, tournament: str, verb: str) -> None:
    await act(interaction, _CLOCK[verb], tournament)


@on_press("big-blind")
async def send_big_blind(interaction: Interaction, tournament: str, step: str, player: str) -> None:
    rule = partial(tables.send_big_blind, player=int(player), step=int(step))
    await act(interaction, rule, tournament)


@on_press("sit")
async def take_seat(
    interaction: Interaction, tournament: str, player: str, table: str, seat: str
) -> None:
    rule = partial(tables.take_seat, player=int(player), table=int(table), seat=int(seat))
    await act(interaction, rule, tournament)


@on_press("balance")
async def balance(interaction: Interaction, tournament: str) -> None:
    await act(interaction, tables.balance, tournament)


@on_press("break")
async def break_table(interaction: Interaction, tournament: str, step: str, table: str) -> None:
    rule = partial(tables.break_table, table=int(table), step=int(step))
    await act(interaction, rule, tournament)
