"""/help."""

from bot.help.page import HELP
from bot.messaging.options import command
from bot.messaging.replies import Interaction, reply


@command(name="help")
async def show_help(interaction: Interaction) -> None:
    """What the bot does, with examples to copy"""
    await reply(interaction, HELP)
