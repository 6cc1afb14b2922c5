"""/help."""

from bot.home.page import TurnTo, help_page
from bot.messaging.options import command
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, reply


@command(name="help")
async def show_help(interaction: Interaction) -> None:
    """What the bot does, with examples to copy"""
    await reply(interaction, help_page("calculators"))


async def turn_page(interaction: Interaction, press: TurnTo) -> None:
    await reply(interaction, help_page(press.topic))


BUTTONS = [Route(TurnTo, turn_page)]
