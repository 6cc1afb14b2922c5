"""/undo and /settle, which serve a cash game and a tournament alike."""

from bot.cash.buttons import answer
from bot.cash.rules import play
from bot.cash.service import either, playing
from bot.cash.store.games import subject
from bot.cash.views import presses, replies
from bot.cash.views.panel import KIND
from bot.ledger.buttons import settling
from bot.ledger.views.presses import Settle
from bot.messaging.asking import begin
from bot.messaging.options import command
from bot.messaging.replies import Interaction, reply
from bot.refusal import Refusal
from bot.reports.press import Run
from bot.reports.report import Report
from bot.store.subjects import Subject
from bot.tournament.commands import money
from bot.tournament.commands import play as tournament_play
from bot.tournament.commands.tourney import Which
from bot.words import shortened


@command()
async def undo(interaction: Interaction) -> None:
    """Take back the last action"""
    request = await begin(interaction)
    found = either.Either() if request.target else await either.in_channel(request)
    sheet, night = found.cash, found.night
    if not sheet or (night and not sheet.game.steps and not sheet.game.finished):
        await tournament_play.undo(interaction)
        return
    game = sheet.game
    own = [step for step in game.steps if play.may_undo(sheet, step)]
    if not (steps := own or game.steps):
        if sheet.director and game.status != "cancelled":
            row = [replies.cancel(sheet)]
            row += [Run("undo", night.id).button("Undo in the tournament")] if night else []
            lead = f"{game.title} has no change to undo. Was the whole game a mistake?"
            await reply(interaction, Report(lead=lead, controls=[row]))
            return
        raise Refusal(f"There is nothing to undo in {game.title}.")
    if sheet.director and (night or request.now - steps[-1].at > either.ONE_EVENING):
        buttons = [presses.Undo(game.id, steps[-1].number).button("Undo in the cash game")]
        if night:
            buttons.append(Run("undo", night.id).button("Undo in the tournament"))
        lead = "In which game?" if night else f"{game.title} was last changed some time ago."
        last = f"Last in the cash game: {replies.last_step(sheet)}."
        await reply(interaction, Report(lead=lead, blocks=[last], controls=[buttons]))
    else:
        await answer(interaction, await playing.undo(request, steps[-1].number))


@command()
async def settle(interaction: Interaction, tournament: Which = None) -> None:
    """Who pays whom, once the night is over"""
    request = await begin(interaction)
    if request.target or tournament:
        await money.settle(interaction, tournament)
        return
    found = await either.in_channel(request, to_settle=True)
    books = await either.with_recorded_night(request, found)
    sheet, night = found.cash, found.night
    night_is_over = night and night.tournament.status == "finished"
    if len(books) == 1:
        await settling.show(interaction, Subject(books[0].kind, books[0].game))
    elif books:
        buttons = [Settle(b.kind, b.game).button(shortened(b.accounts.name, 40)) for b in books]
        await reply(interaction, Report(lead="Settle which game?", controls=[buttons]))
    elif not sheet or (night_is_over and not sheet.game.finished):
        await money.settle(interaction, tournament)
    elif night and night_is_over:
        buttons = [
            Settle(KIND, sheet.game.id).button("The cash game"),
            Run("settle", night.id).button("The tournament"),
        ]
        await reply(interaction, Report(lead="Settle which game?", controls=[buttons]))
    elif sheet.game.status == "live":
        raise Refusal(f"There is nothing to settle until {sheet.game.title} is over.", "/cash end")
    elif sheet.game.status == "ended" and not sheet.game.finished:
        waiting = Report(lead="A director must first make the count add up.")
        await reply(interaction, replies.off_count(sheet) if sheet.director else waiting)
    else:
        await settling.show(interaction, subject(sheet.game.id))


COMMANDS = [undo, settle]
