"""/poker and /help."""

from typing import Any

from bot.home import cash, sections, views
from bot.home.commands import checkup
from bot.messaging.asking import begin
from bot.messaging.options import command
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, reply
from bot.players.rules.house import require_director


@command()
async def poker(interaction: Interaction) -> None:
    """What is on here, and all that you can do"""
    request = await begin(interaction)
    visit = await sections.visit_of(request)
    if visit.must_set_up:
        report = await checkup.what_to_mend(interaction, request) or views.welcome()
    else:
        report = views.front_door(visit, await sections.what_is_on(request, visit))
    await reply(interaction, report)


async def show_more(interaction: Interaction, press: views.ShowMore) -> None:
    visit = await sections.visit_of(await begin(interaction))
    require_director(visit.director, "make corrections")
    await reply(interaction, views.more(visit))


async def show_cash(interaction: Interaction, press: cash.ShowCash) -> None:
    request = await begin(interaction)
    await reply(interaction, await cash.menu(request, await sections.visit_of(request)))


@command(name="help")
async def show_help(interaction: Interaction) -> None:
    """Where to start, and how to write cards"""
    in_server = bool(interaction.client.get_guild(interaction.guild_id or 0))
    await reply(interaction, views.help_page(in_server=in_server))


BUTTONS: list[Route[Any]] = [Route(views.ShowMore, show_more), Route(cash.ShowCash, show_cash)]
