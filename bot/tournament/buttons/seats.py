"""Who sits where, and the answers to the room's questions."""

from dataclasses import replace
from functools import partial
from typing import Any

from bot.messaging.presses import Route
from bot.messaging.replies import Interaction
from bot.reports.report import Report
from bot.tournament.buttons.acting import act, show
from bot.tournament.rules import tables
from bot.tournament.rules.action import Action
from bot.tournament.views import presses, seats
from bot.tournament.views.questions import room_questions


async def show_seats(interaction: Interaction, press: presses.ShowSeats) -> None:
    def view(action: Action) -> Report:
        return seats.seats(action.night, press.page or 0)

    await show(interaction, view, press.tournament)


async def show_own_seat(interaction: Interaction, press: presses.ShowOwnSeat) -> None:
    def view(action: Action) -> Report:
        return seats.own_seat(action.night, action.own_entry())

    await show(interaction, view, press.tournament)


async def show_moves(interaction: Interaction, press: presses.ShowMoves) -> None:
    def view(action: Action) -> Report:
        questions = room_questions(action, action.night.names().__getitem__)
        return replace(questions, blocks=questions.blocks or ["Nobody needs to move now."])

    await show(interaction, view, press.tournament)


async def send_big_blind(interaction: Interaction, press: presses.SendBigBlind) -> None:
    send = partial(tables.send_big_blind, player=press.player, step=press.step)
    await act(interaction, send, press.tournament)


async def take_seat(interaction: Interaction, press: presses.TakeSeat) -> None:
    sit = partial(tables.take_seat, player=press.player, table=press.table, seat=press.seat)
    await act(interaction, sit, press.tournament)


async def balance(interaction: Interaction, press: presses.Balance) -> None:
    await act(interaction, tables.balance, press.tournament)


async def break_table(interaction: Interaction, press: presses.BreakTable) -> None:
    break_it = partial(tables.break_table, table=press.table, step=press.step)
    await act(interaction, break_it, press.tournament)


BUTTONS: list[Route[Any]] = [
    Route(presses.ShowSeats, show_seats),
    Route(presses.ShowOwnSeat, show_own_seat),
    Route(presses.ShowMoves, show_moves),
    Route(presses.SendBigBlind, send_big_blind),
    Route(presses.TakeSeat, take_seat),
    Route(presses.Balance, balance),
    Route(presses.BreakTable, break_table),
]
