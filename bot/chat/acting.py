"""From an interaction to a service and back."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

import discord
from discord import app_commands

from bot.chat.replies import Interaction, acknowledge, reply
from bot.game.players import MAX_NAME, tidy
from bot.game.turn import Rule, Turn
from bot.refusal import Refusal
from bot.reports.posts import receipt
from bot.reports.report import Report
from bot.services import turns
from bot.services.turns import Caller

C = TypeVar("C", bound=app_commands.Command[Any, ..., Any] | app_commands.Group)


def caller_of(interaction: Interaction, tournament: str | None = None) -> Caller:
    """`tournament` is the id in a button."""
    member = interaction.user
    if not (interaction.guild_id and interaction.channel_id and isinstance(member, discord.Member)):
        raise Refusal("That works only in a server. The calculators work here too.", "/help")
    permissions = interaction.permissions
    return Caller(
        store=interaction.client.store,
        server=interaction.guild_id,
        channel=interaction.channel_id,
        account=member.id,
        nickname=nickname(member),
        manages_server=permissions.manage_guild or permissions.administrator,
        roles=frozenset(role.id for role in member.roles),
        now=discord.utils.utcnow(),
        tournament=None if tournament is None else int(tournament),
    )


def nickname(member: discord.Member) -> str:
    return (tidy(member.display_name) or tidy(member.name) or "Player")[:MAX_NAME]


async def begin(interaction: Interaction, tournament: str | None = None) -> Caller:
    await acknowledge(interaction)
    return caller_of(interaction, tournament)


async def act(interaction: Interaction, rule: Rule, tournament: str | None = None) -> None:
    await conclude(interaction, await turns.act(await begin(interaction, tournament), rule))


async def show(
    interaction: Interaction, view: Callable[[Turn], Report], tournament: str | None = None
) -> None:
    await reply(interaction, view(await turns.look(await begin(interaction, tournament))))


async def conclude(interaction: Interaction, turn: Turn, answer: Report | None = None) -> None:
    """After a saved action: set the clock's timer, post, and answer the actor."""
    client, server = interaction.client, interaction.guild_id
    assert server
    client.timers.follow(server, turn.night.id, turn.night.clock)
    # Side by side, so that neither waits for the other, nor is lost when the other fails.
    posting = asyncio.create_task(client.announcer.send(server, turn.night.id))
    try:
        await reply(interaction, answer or receipt(turn))
    finally:
        trouble = await posting
    if trouble:
        await reply(interaction, receipt(turn, trouble))


def in_servers(command: C) -> C:
    command.allowed_contexts = app_commands.AppCommandContext(guild=True)
    command.allowed_installs = app_commands.AppInstallationType(guild=True)
    return command


def anywhere(command: C) -> C:
    command.allowed_contexts = app_commands.AppCommandContext(
        guild=True, dm_channel=True, private_channel=True
    )
    command.allowed_installs = app_commands.AppInstallationType(guild=True, user=True)
    return command
