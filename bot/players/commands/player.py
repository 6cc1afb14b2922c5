"""/player: one history for one person."""

from typing import Annotated

import discord
from discord import app_commands

from bot.messaging.asking import begin, nickname
from bot.messaging.options import command
from bot.messaging.replies import Interaction
from bot.players.buttons import show_change
from bot.players.commands import suggestions
from bot.players.service import people

group = app_commands.Group(
    name="player", description="Link, rename, merge, split or forget a player"
)

Known = Annotated[str, "The player", suggestions.players]


@command(group)
async def link(
    interaction: Interaction, player: Known, member: Annotated[discord.Member, "Their account"]
) -> None:
    """Tie a guest to their Discord account, keeping their results"""
    request = await begin(interaction)
    await show_change(interaction, await people.link(request, player, member.id, nickname(member)))


@command(group)
async def rename(
    interaction: Interaction, player: Known, name: Annotated[str, "The new name"]
) -> None:
    """Change a player's name everywhere"""
    await show_change(interaction, await people.rename(await begin(interaction), player, name))


@command(group)
async def merge(
    interaction: Interaction,
    player: Known,
    into: Annotated[str, "The player who stays", suggestions.players],
) -> None:
    """Make two records of one person into one"""
    await show_change(interaction, await people.merge(await begin(interaction), player, into))


@command(group)
async def split(interaction: Interaction, player: Known) -> None:
    """Take back a player's latest merge or link"""
    await show_change(interaction, await people.split(await begin(interaction), player))


@command(group)
async def forget(interaction: Interaction, player: Known) -> None:
    """Erase a player's name and account for good; their places stay"""
    request = await begin(interaction)
    await show_change(interaction, await people.forget(request, player))
