"""/clock screen."""

from typing import Annotated

from bot.messaging.asking import begin
from bot.messaging.options import command
from bot.messaging.replies import Interaction, reply
from bot.screen import service


@command()
async def screen(
    interaction: Interaction,
    new_link: Annotated[bool, "Replace the link, so that the old one stops working"] = False,
) -> None:
    """The link to the room's screen, for a TV, laptop or tablet"""
    request = await begin(interaction)
    await reply(interaction, await service.link(request, interaction.client.settings, new_link))
