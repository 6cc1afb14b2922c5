"""The balance over all open games."""

from typing import Annotated

from bot.ledger.service import balances
from bot.messaging.asking import begin
from bot.messaging.options import command
from bot.messaging.replies import Interaction, reply
from bot.players.commands import suggestions


@command()
async def balance(
    interaction: Interaction,
    player: Annotated[str | None, "Whose it is, if not yours", suggestions.players] = None,
) -> None:
    """What you owe and are owed, over all open games"""
    await reply(interaction, await balances.balance(await begin(interaction), player))
