"""Marking who has paid, and settling up."""

from functools import partial
from typing import Any

from bot.messaging.asking import begin
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction
from bot.reports.press import in_pairs
from bot.tournament.buttons.acting import conclude, show
from bot.tournament.rules import cashbox
from bot.tournament.rules.action import Operation
from bot.tournament.service import actions
from bot.tournament.views import presses
from bot.tournament.views.cashbox import cash_box, settlement


async def show_cashbox(interaction: Interaction, press: presses.ShowCashbox) -> None:
    await show(interaction, cash_box, press.tournament)


async def mark_paid(interaction: Interaction, press: presses.MarkPaid) -> None:
    marking = partial(cashbox.mark, collected=dict(in_pairs(press.choices)))
    await mark(interaction, marking, press.tournament)


async def mark_everyone(interaction: Interaction, press: presses.MarkEveryone) -> None:
    await mark(interaction, partial(cashbox.mark_everyone, owed=press.owed), press.tournament)


async def mark(interaction: Interaction, marking: Operation, tournament: int | None = None) -> None:
    """Change the cash box, and answer with how it then stands."""
    action = await actions.act(await begin(interaction, tournament), marking)
    await conclude(interaction, action, cash_box(action))


async def settle(interaction: Interaction, press: presses.Settle) -> None:
    await show(interaction, partial(settlement, paid=press.paid), press.tournament)


BUTTONS: list[Route[Any]] = [
    Route(presses.ShowCashbox, show_cashbox),
    Route(presses.MarkPaid, mark_paid),
    Route(presses.MarkEveryone, mark_everyone),
    Route(presses.Settle, settle),
]
