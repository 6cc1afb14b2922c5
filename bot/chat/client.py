"""The bot: its commands, and the parts that they share."""

import discord
from discord import app_commands

from bot.chat import presses
from bot.chat.replies import Interaction, apologise
from bot.settings import Settings

COMMANDS: list[app_commands.Command | app_commands.Group] = []  # type: ignore[type-arg]


class Tree(app_commands.CommandTree["TourneyBot"]):
    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await apologise(interaction, error)


class TourneyBot(discord.AutoShardedClient):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=settings.shard_count,
            shard_ids=settings.shard_ids,  # type: ignore[arg-type]
        )
        self.tree = Tree(self)
        for command in COMMANDS:
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        await self.tree.sync()

    async def on_interaction(self, interaction: Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await presses.route(interaction)


def create_bot(settings: Settings) -> TourneyBot:
    """Build the whole bot. This needs no token and touches neither network nor disk."""
    return TourneyBot(settings)
