"""The cash box, settling up, and chip counts."""

from typing import Annotated

from bot.ledger.buttons import cashbox as box
from bot.ledger.buttons import settling
from bot.messaging.asking import begin
from bot.messaging.options import command
from bot.messaging.replies import Interaction
from bot.parsing.left_out import LeftOut
from bot.refusal import Refusal
from bot.tournament.buttons.acting import show
from bot.tournament.buttons.counts import read_stack, read_stacks, store_counts
from bot.tournament.commands import suggestions
from bot.tournament.commands.tourney import Which
from bot.tournament.readers.counts import named_stacks
from bot.tournament.rules import counts
from bot.tournament.rules.action import Action
from bot.tournament.service import tournaments
from bot.tournament.views.counts import leaderboard


@command()
async def cashbox(
    interaction: Interaction,
    paid: Annotated[
        str | None, "Who has paid in: Al 27, Bea, or everyone", suggestions.several_entered
    ] = None,
    unpaid: Annotated[
        str | None, "Who has paid nothing: Cy, or everyone", suggestions.several_entered
    ] = None,
    paid_out: Annotated[
        str | None, "Who has been paid from the box: Al 5, Bea", suggestions.several_entered
    ] = None,
    tournament: Which = None,
) -> None:
    """Who has paid and who owes"""
    night = await tournaments.subject_of(await begin(interaction), tournament)
    await box.show(interaction, night, paid, unpaid, paid_out)


async def settle(interaction: Interaction, tournament: str | None) -> None:
    """Show who pays whom in a tournament. The command is shared with cash games."""
    night = await tournaments.subject_of(await begin(interaction), tournament)
    await settling.show(interaction, night)


@command()
async def chips(
    interaction: Interaction,
    amount: Annotated[str | None, "The stack: 12.5k or 20bb. Or several: Al 5k, Bea 3k"] = None,
    player: Annotated[str | None, "Whose it is, if not yours", suggestions.still_in] = None,
) -> None:
    """Report a stack, or show the chip counts"""

    def report(action: Action) -> None:
        action.require_stage("running")
        left_out, known = LeftOut(), action.night.names().values()
        if player is None and (several := named_stacks(amount or "", known, left_out)):
            counts.report(action, read_stacks(action, several, "amount"))
            action.asides.extend(left_out.lines())
        else:
            entry = action.own_entry() if player is None else action.playing(player)
            counts.report(action, {entry.player: read_stack(action, amount or "", "amount")})

    if amount is None and player is not None:
        raise Refusal("Give the stacks under amount.", "/chips amount: Al 6k, Bea 30k")
    if amount is None:
        await show(interaction, leaderboard)
    else:
        await store_counts(interaction, report)


COMMANDS = [cashbox, chips]
