"""From a Discord interaction to a request."""

from typing import cast

import discord

from bot.invite import invite_link
from bot.messaging.agreement import HeldToAgreement
from bot.messaging.replies import Interaction, acknowledge
from bot.messaging.request import Request
from bot.parsing.text import MAX_NAME, tidy
from bot.refusal import NotInstalled, Refusal
from bot.store.files import Store


def request_of(interaction: Interaction, target: int | None = None) -> Request:
    """Say who asks, where and when. `target` is the id that a button carries."""
    member = interaction.user
    if not (interaction.guild_id and interaction.channel_id and isinstance(member, discord.Member)):
        raise Refusal("That works only in a server. The calculators work here too.", "/help")
    if not interaction.client.get_guild(interaction.guild_id):
        raise NotInstalled(invite_link(interaction.application_id))
    permissions = interaction.permissions
    store, agreed = interaction.client.store, interaction.extras.get("agreed")
    return Request(
        store=cast(Store, HeldToAgreement(store, agreed)) if agreed else store,
        server=interaction.guild_id,
        channel=interaction.channel_id,
        account=member.id,
        nickname=nickname(member),
        manages_server=permissions.manage_guild or permissions.administrator,
        roles=frozenset(role.id for role in member.roles),
        now=discord.utils.utcnow(),
        target=interaction.extras.get("target") if target is None else target,
        records=interaction.client.records,
        agreed=agreed,
    )


def nickname(member: discord.Member | discord.User) -> str:
    """Return the member's display name, made fit to be a player's name."""
    return (tidy(member.display_name) or tidy(member.name) or "Player")[:MAX_NAME]


async def begin(interaction: Interaction, target: int | None = None) -> Request:
    """Acknowledge the interaction privately, and return its request."""
    await acknowledge(interaction)
    return request_of(interaction, target)
