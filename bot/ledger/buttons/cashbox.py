"""The cash box's buttons, and what a game's /cashbox calls."""

from typing import Any

from bot.ledger.buttons.answering import answer, game_of
from bot.ledger.service import payments
from bot.ledger.service.desks import Change
from bot.ledger.views import cashbox, presses
from bot.ledger.views.settlement import settlement
from bot.messaging.asking import begin, request_of
from bot.messaging.forms import Field, in_time_for_a_form, show_form
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, reply
from bot.players.rules.house import require_director
from bot.reports.press import in_pairs
from bot.store.subjects import Subject


async def show(
    interaction: Interaction,
    game: Subject,
    paid: str | None = None,
    unpaid: str | None = None,
    paid_out: str | None = None,
) -> None:
    """Show a game's cash box, after recording any lists that were typed."""
    request = await begin(interaction)
    if paid or unpaid or paid_out:
        await _show(interaction, await payments.record_typed(request, game, paid, unpaid, paid_out))
    else:
        await reply(interaction, cashbox.cash_box(await payments.look(request, game)))


async def show_cashbox(interaction: Interaction, press: presses.ShowCashbox) -> None:
    await show(interaction, game_of(press))


async def tick_names(interaction: Interaction, press: presses.TickNames) -> None:
    request, game = await begin(interaction), game_of(press)
    await _show(interaction, await payments.record_ticked(request, game, press.way, press.choices))


async def everyone(interaction: Interaction, press: presses.Everyone) -> None:
    request = await begin(interaction)
    await _show(interaction, await payments.record_everyone(request, game_of(press), press.seal))


async def ask_amounts(interaction: Interaction, press: presses.AskAmounts) -> None:
    desk = await in_time_for_a_form(payments.look(request_of(interaction), game_of(press)))
    require_director(desk.director, "keep the cash box")
    await show_form(
        interaction,
        "Record payments",
        presses.Amounts(press.kind, press.game),
        Field("paid", "Paid into the box", hint="Al 27, Bea", long=True, required=False),
        Field("paid_out", "Paid out of the box", hint="Cy 5", long=True, required=False),
    )


async def amounts(interaction: Interaction, press: presses.Amounts) -> None:
    await show(interaction, game_of(press), press.paid.strip(), None, press.paid_out.strip())


async def show_payments(interaction: Interaction, press: presses.ShowPayments) -> None:
    desk = await payments.look(await begin(interaction), game_of(press))
    require_director(desk.director, "see everyone's payments")
    await reply(interaction, cashbox.payments(desk, press.page))


async def undo_payments(interaction: Interaction, press: presses.UndoPayments) -> None:
    ids = range(press.first, press.last + 1)
    change = await payments.take_back(await begin(interaction), game_of(press), ids)
    settling = press.screen == "settle" and change.desk.book.accounts.over
    await answer(interaction, change, (settlement if settling else cashbox.cash_box)(change.desk))


async def undo_chosen(interaction: Interaction, press: presses.UndoChosen) -> None:
    change = await payments.take_back(await begin(interaction), game_of(press), press.choices)
    screen = cashbox.payments if change.desk.director else cashbox.cash_box
    await answer(interaction, change, screen(change.desk))


async def undo_unpaid(interaction: Interaction, press: presses.UndoUnpaid) -> None:
    request, paid = await begin(interaction), in_pairs(press.paid)
    await _show(interaction, await payments.put_back(request, game_of(press), press.seal, paid))


async def _show(interaction: Interaction, change: Change) -> None:
    screen = cashbox.with_undo(cashbox.cash_box(change.desk), change.desk, change.added, "box")
    screen = cashbox.with_undo_of_unpaid(screen, change.desk, change.removed)
    await answer(interaction, change, screen)


BUTTONS: list[Route[Any]] = [
    Route(presses.ShowCashbox, show_cashbox),
    Route(presses.TickNames, tick_names),
    Route(presses.Everyone, everyone),
    Route(presses.AskAmounts, ask_amounts),
    Route(presses.Amounts, amounts),
    Route(presses.ShowPayments, show_payments),
    Route(presses.UndoPayments, undo_payments),
    Route(presses.UndoUnpaid, undo_unpaid),
    Route(presses.UndoChosen, undo_chosen),
]
