"""/setup."""

from typing import Annotated

import discord

from bot.home import sections, views
from bot.messaging.asking import begin
from bot.messaging.options import command
from bot.messaging.replies import Interaction, reply
from bot.players.commands import suggestions
from bot.players.service.setup import set_up
from bot.reports.report import Report


@command()
async def setup(
    interaction: Interaction,
    director_role: Annotated[discord.Role | None, "Members with it may run tournaments"] = None,
    currency: Annotated[str | None, "Shown with amounts: $, € or kr; none for nothing"] = None,
    timezone: Annotated[str | None, "Dates a night: Europe/London", suggestions.timezones] = None,
    no_director_role: Annotated[bool, "Leave directing to those with Manage Server"] = False,
) -> None:
    """This server's director role, currency and time zone"""
    chosen = director_role.id if director_role else None
    if no_director_role:
        chosen = 0
    request = await begin(interaction)
    house = await set_up(request, chosen, currency, timezone)
    role = interaction.guild and interaction.guild.get_role(house.director_role or 0)
    lines = [
        f"Directors: members with Manage Server{f' or the role {role.name}' if role else ''}.",
        f"Currency: {house.currency or 'none'}.",
        f"Time zone: {house.timezone}.",
    ]
    visit = await sections.visit_of(request)
    controls = []
    if visit.first:
        controls = views.ways_on(visit, await sections.what_is_on(request, visit))
    await reply(interaction, Report(lead="This server's settings", blocks=lines, controls=controls))


setup.default_permissions = discord.Permissions(manage_guild=True)
