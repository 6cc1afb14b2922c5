"""The bot: its commands, and the parts that they share."""

import logging

import discord
from discord import app_commands

from bot.calculators.commands import asking
from bot.help.commands import show_help
from bot.league.commands import league
from bot.messaging import presses
from bot.messaging.announcer import Announcer
from bot.messaging.options import anywhere, in_servers
from bot.messaging.replies import Interaction, apologise
from bot.messaging.tasks import Tasks
from bot.messaging.timers import Timers
from bot.players.commands import player, setup
from bot.settings import Settings
from bot.store.files import Store
from bot.tournament.buttons import (
    busts,  # noqa: F401
    panel,  # noqa: F401
)
from bot.tournament.commands import clock, play, table, tourney
from bot.workers import Workers

log = logging.getLogger(__name__)

_GROUPS = [tourney.group, table.group, clock.group, league.group, player.group]
COMMANDS: list[app_commands.Command | app_commands.Group] = [  # type: ignore[type-arg]
    *map(anywhere, [*asking.COMMANDS, show_help]),
    *map(in_servers, [*play.COMMANDS, setup.setup]),
    *map(in_servers, _GROUPS),
]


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
        self._background = Tasks()
        self.store = Store(settings.data_dir)
        self.workers = Workers()
        self.announcer = Announcer(self, self.store, self._background)
        self.timers = Timers(self.store, self.announcer, self._background)

    async def setup_hook(self) -> None:
        if self.shard_ids is None or 0 in self.shard_ids:
            await self.tree.sync()

    async def on_ready(self) -> None:
        log.info("Connected as %s, in %s servers", self.user, len(self.guilds))
        for guild in self.guilds:
            self.timers.recover(guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Discord names only this process's own servers, so no other file is touched."""
        self.timers.recover(guild.id)

    on_guild_join = on_guild_available

    async def on_interaction(self, interaction: Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await presses.route(interaction)

    async def close(self) -> None:
        await self._background.close()
        await self.store.close()
        self.workers.close()
        await super().close()


def create_bot(settings: Settings) -> TourneyBot:
    """Build the whole bot. This needs no token and touches neither network nor disk."""
    return TourneyBot(settings)
