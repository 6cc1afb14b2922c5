"""A live cash game's buttons, menus and forms."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from bot.cash.rules import play, typed
from bot.cash.rules.sheet import Sheet
from bot.cash.service import playing, sheets
from bot.cash.service.playing import Change
from bot.cash.views import presses, replies
from bot.ledger.buttons.answering import reply_and_post
from bot.messaging.asking import begin, request_of
from bot.messaging.faults import DISCORD_FAULTS
from bot.messaging.forms import LONGEST_LABEL, LONGEST_TEXT, Field, in_time_for_a_form, show_form
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, reply
from bot.players.rules.house import require_director
from bot.refusal import Refusal
from bot.words import plain_money, shortened


async def answer(interaction: Interaction, change: Change) -> None:
    """Answer whoever made a change, while its posts go out."""
    report = replace(change.answer, blocks=[*change.left_out.lines(), *change.answer.blocks])
    await reply_and_post(interaction, report, change.posts)
    if change.old_panel:
        channel = interaction.client.get_partial_messageable(change.sheet.game.channel or 0)
        with suppress(*DISCORD_FAULTS):
            await channel.get_partial_message(change.old_panel).delete()


async def ask_for_cash_outs(interaction: Interaction, game: int | None) -> None:
    """End a game, first asking in one form for any cash-outs that are missing."""
    sheet = await _directed(interaction, game, "end a cash game")
    play.require_live(sheet.game)
    if not sheet.game.playing:
        await end_with(interaction, presses.EndWith(sheet.game.id))
        return
    names = sheet.names
    lines = "\n".join(f"{names[player]}: " for player in sheet.game.playing)
    left = f"{sheet.money(max(0, -sheet.game.difference))} is on the table. Give 0 for no chips."
    box = Field("cash_outs", "Cash-outs", lines[:LONGEST_TEXT], long=True, help=left)
    await show_form(interaction, "End the cash game", presses.EndWith(sheet.game.id), box)


async def buy_in(interaction: Interaction, press: presses.BuyIn) -> None:
    request = await begin(interaction, press.game)
    await answer(interaction, await playing.tap_buy_in(request, None, press.had))


async def buy_in_for(interaction: Interaction, press: presses.BuyInFor) -> None:
    request = await begin(interaction, press.game)
    await answer(interaction, await playing.tap_buy_in(request, press.player, press.had))


async def manage(interaction: Interaction, press: presses.Manage) -> None:
    sheet = await sheets.look(await begin(interaction, press.game))
    require_director(sheet.director, "manage a cash game")
    await reply(interaction, replies.manage(sheet))


async def end(interaction: Interaction, press: presses.End) -> None:
    await ask_for_cash_outs(interaction, press.game)


async def end_with(interaction: Interaction, press: presses.EndWith) -> None:
    request = await begin(interaction, press.game)
    await answer(interaction, await playing.end(request, press.cash_outs))


async def resolve(interaction: Interaction, press: presses.Resolve) -> None:
    operation = partial(play.resolve, remedy=press.remedy, step=press.step)
    await answer(interaction, await playing.act(await begin(interaction, press.game), operation))


async def cancel(interaction: Interaction, press: presses.Cancel) -> None:
    operation = partial(play.cancel, step=press.step)
    await answer(interaction, await playing.act(await begin(interaction, press.game), operation))


async def correct(interaction: Interaction, press: presses.Correct) -> None:
    sheet = await _directed(interaction, press.game, "correct a cash game")
    game, player = sheet.game, press.player
    if player not in game.players:
        await reply(interaction, replies.whose(sheet))
        return
    ins = "\n".join(plain_money(entry.cents) for entry in game.of(player, "in"))
    outs = "\n".join(plain_money(entry.cents) for entry in game.of(player, "out"))
    if max(len(ins), len(outs)) > LONGEST_TEXT:
        raise Refusal("That player has more entries than a form can hold.")
    await show_form(
        interaction,
        shortened(sheet.names[player], LONGEST_LABEL),
        presses.CorrectTo(game.id, player, play.seal(game, player)),
        Field("buy_ins", "Buy-ins, one to a line", ins, long=True, required=False),
        Field("cash_outs", "Cash-outs, one to a line", outs, long=True, required=False),
    )


async def correct_to(interaction: Interaction, press: presses.CorrectTo) -> None:
    def rewrite(sheet: Sheet) -> None:
        require_director(sheet.director, "correct a cash game")
        if press.seal != play.seal(sheet.game, press.player):
            raise Refusal(f"{play.MOVED_ON} Tap Correct again.")
        ins = typed.amounts(press.buy_ins, "the buy-ins")
        play.correct(sheet, press.player, ins, typed.amounts(press.cash_outs, "the cash-outs"))

    await answer(interaction, await playing.act(await begin(interaction, press.game), rewrite))


async def undo(interaction: Interaction, press: presses.Undo) -> None:
    await answer(interaction, await playing.undo(await begin(interaction, press.game), press.step))


async def _directed(interaction: Interaction, game: int | None, to: str) -> Sheet:
    sheet = await in_time_for_a_form(sheets.look(request_of(interaction, game)))
    require_director(sheet.director, to)
    return sheet


BUTTONS: list[Route[Any]] = [
    Route(presses.BuyIn, buy_in),
    Route(presses.BuyInFor, buy_in_for),
    Route(presses.Manage, manage),
    Route(presses.End, end),
    Route(presses.EndWith, end_with),
    Route(presses.Resolve, resolve),
    Route(presses.Cancel, cancel),
    Route(presses.Correct, correct),
    Route(presses.CorrectTo, correct_to),
    Route(presses.Undo, undo),
]
