"""The cash box, settling up, and chip counts."""

from functools import partial
from typing import Annotated

from bot.messaging.asking import begin
from bot.messaging.options import command
from bot.messaging.replies import Interaction
from bot.tournament.buttons.acting import show
from bot.tournament.buttons.cashbox import mark
from bot.tournament.buttons.counts import read_stack, store_counts
from bot.tournament.commands import suggestions
from bot.tournament.commands.tourney import Which
from bot.tournament.rules import counts
from bot.tournament.rules.action import Action
from bot.tournament.rules.cashbox import mark_typed
from bot.tournament.service import tournaments
from bot.tournament.views.cashbox import cash_box, settlement
from bot.tournament.views.counts import leaderboard


@command()
async def cashbox(
    interaction: Interaction,
    paid: Annotated[
        str | None, "Who has paid all they owe: Al, Bea, or everyone", suggestions.several_entered
    ] = None,
    unpaid: Annotated[
        str | None, "Who has paid nothing: Cy, or everyone", suggestions.several_entered
    ] = None,
    tournament: Which = None,
) -> None:
    """Who has paid and who owes"""
    chosen = (await tournaments.choose(await begin(interaction), tournament)).target
    if paid is None and unpaid is None:
        await show(interaction, cash_box, chosen)
    else:
        await mark(interaction, partial(mark_typed, paid=paid, unpaid=unpaid), chosen)


@command()
async def settle(interaction: Interaction, tournament: Which = None) -> None:
    """Who pays whom, once the night is over"""
    chosen = (await tournaments.choose(await begin(interaction), tournament)).target
    await show(interaction, settlement, chosen)


@command()
async def chips(
    interaction: Interaction,
    amount: Annotated[str | None, "The stack: 12.5k or 20bb"] = None,
    player: Annotated[str | None, "Whose it is, if not yours", suggestions.still_in] = None,
) -> None:
    """Report a stack, or show the chip counts"""

    def report(action: Action) -> None:
        action.require_stage("running")
        entry = action.own_entry() if player is None else action.playing(player)
        counts.report(action, {entry.player: read_stack(action, amount or "", "amount")})

    if amount is None:
        await show(interaction, leaderboard)
    else:
        await store_counts(interaction, report)


COMMANDS = [cashbox, settle, chips]
