"""/clock screen, and the forms behind its buttons."""

from typing import Annotated

from bot.messaging.asking import begin
from bot.messaging.command_forms import Box, CommandForm
from bot.messaging.options import command
from bot.messaging.replies import Interaction, reply
from bot.screen import service
from bot.screen.views import link
from bot.screen.web.lobby import lobby_of


@command()
async def screen(
    interaction: Interaction,
    code: Annotated[str | None, "The code that the TV shows"] = None,
    new_link: Annotated[bool, "Unpair every TV, and replace the link"] = False,
) -> None:
    """Put this channel's nights on a TV, laptop or tablet"""
    request, settings = await begin(interaction), interaction.client.settings
    await service.check_director(request)
    service.require_screen(settings)
    lobby = lobby_of(interaction.client)
    tv = lobby.find(code, request.server, request.now) if code else None
    secret, replaced = await service.secret(request, new_link)
    if tv and lobby.pair(tv, link.path(request.server, secret)):
        report = link.paired_report(replaced=replaced)
    else:
        report = link.link_report(settings, request.server, secret, replaced=replaced)
    await reply(interaction, report)


FORMS = [
    CommandForm(
        link.PAIR.key,
        "Pair a TV",
        "clock screen",
        [Box("code", "The code on the TV", "BCD FGH", required=True)],
        check=service.check_director,
    ),
    CommandForm(link.UNPAIR.key, "Unpair all", "clock screen", [], fixed={"new_link": True}),
]
