"""A settlement's buttons, and what a game's /settle calls."""

from dataclasses import replace
from typing import Any

from bot.ledger.buttons.answering import answer, game_of, reply_and_post
from bot.ledger.service import balances, settling
from bot.ledger.service.desks import Change
from bot.ledger.views import presses
from bot.ledger.views.cashbox import with_news, with_undo
from bot.ledger.views.settlement import settlement
from bot.messaging.asking import begin
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, reply
from bot.store.subjects import Subject


async def show(interaction: Interaction, game: Subject) -> None:
    """Show who pays whom in a game."""
    await reply(interaction, settlement(await settling.show(await begin(interaction), game)))


async def settle(interaction: Interaction, press: presses.Settle) -> None:
    await show(interaction, game_of(press))


async def assume(interaction: Interaction, press: presses.Assume) -> None:
    request, paid_in = await begin(interaction), press.paid == "all"
    await _show(interaction, await settling.assume(request, game_of(press), paid_in=paid_in))


async def tick_lines(interaction: Interaction, press: presses.TickLines) -> None:
    request = await begin(interaction)
    await _show(interaction, await settling.tick(request, game_of(press), press.choices))


async def all_settled(interaction: Interaction, press: presses.AllSettled) -> None:
    request = await begin(interaction)
    await _show(interaction, await settling.close(request, game_of(press), press.seal))


async def post(interaction: Interaction, press: presses.PostSettlement) -> None:
    change = await settling.post(await begin(interaction), game_of(press))
    await _show(interaction, replace(change, remarks=["Posted. I keep the post up to date."]))


async def together(interaction: Interaction, press: presses.SettleTogether) -> None:
    await _show(interaction, await settling.together(await begin(interaction), press.choices))


async def separate(interaction: Interaction, press: presses.Separate) -> None:
    request = await begin(interaction)
    posts = await settling.separate(request, game_of(press))
    screen = with_news(await balances.balance(request, None), ["Each game is on its own again."])
    await reply_and_post(interaction, screen, posts)


async def _show(interaction: Interaction, change: Change) -> None:
    # A tick shows among the lines, so it needs no news of its own.
    screen = with_undo(settlement(change.desk), change.desk, change.added, "settle")
    await answer(interaction, replace(change, added=()), screen)


BUTTONS: list[Route[Any]] = [
    Route(presses.Settle, settle),
    Route(presses.Assume, assume),
    Route(presses.TickLines, tick_lines),
    Route(presses.AllSettled, all_settled),
    Route(presses.PostSettlement, post),
    Route(presses.SettleTogether, together),
    Route(presses.Separate, separate),
]
