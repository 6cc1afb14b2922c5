"""The one line that the bot says on joining a server."""

import logging
from collections.abc import Mapping

import discord

from bot.messaging.faults import DISCORD_FAULTS
from bot.messaging.layout import lay_out
from bot.reports.report import Commands, Report

log = logging.getLogger(__name__)

GREETING = Report(blocks=[Commands(["poker"], "in your poker channel gets you started.")])


async def greet(guild: discord.Guild, command_ids: Mapping[str, int]) -> None:
    """Point to /poker where allowed: in a poker channel, the system channel, or else the first."""
    allowed = [each for each in guild.text_channels if each.permissions_for(guild.me).send_messages]
    if not allowed:
        return
    channel = min(allowed, key=lambda c: ("poker" not in c.name, c != guild.system_channel))
    message = await lay_out(GREETING, command_ids=command_ids)
    try:
        await channel.send(message.content)
    except DISCORD_FAULTS as error:
        log.info("Could not greet server %s: %s", guild.id, error)
