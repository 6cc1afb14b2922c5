"""The bot: its features, and the parts that they share."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from contextlib import AsyncExitStack
from typing import Any

import discord
from discord import app_commands

from bot.calculators.feature import FEATURE as CALCULATORS
from bot.cash.feature import FEATURE as CASH
from bot.chat.greeting import greet
from bot.chat.reconnecting import GatewayBackoff
from bot.chat.syncing import sync_commands
from bot.home.feature import FEATURE as HOME
from bot.league.feature import DUES
from bot.league.feature import FEATURE as LEAGUE
from bot.ledger.feature import FEATURE as LEDGER
from bot.messaging import presses
from bot.messaging.announcer import Announcer
from bot.messaging.asking import request_of
from bot.messaging.command_forms import CommandPresses
from bot.messaging.feature import SHARED_BUTTONS, Feature
from bot.messaging.held import Held
from bot.messaging.posting import Posting
from bot.messaging.replies import Interaction, apologise
from bot.messaging.services import ClientWithServices
from bot.messaging.tasks import Tasks, finished_within
from bot.messaging.timers import Timers
from bot.players.feature import FEATURE as PLAYERS
from bot.players.service import setup
from bot.refusal import Refusal
from bot.review.feature import FEATURE as REVIEW
from bot.schedule.feature import FEATURE as SCHEDULE
from bot.screen.feature import FEATURE as SCREEN
from bot.settings import Settings
from bot.store.files import Store
from bot.tournament.feature import FEATURE as TOURNAMENT
from bot.workers import Workers

log = logging.getLogger(__name__)

FEATURES = [
    CALCULATORS,
    HOME,
    TOURNAMENT,
    CASH,
    SCREEN,
    SCHEDULE,
    LEAGUE,
    DUES,
    LEDGER,
    REVIEW,
    PLAYERS,
    SHARED_BUTTONS,
]


class Tree(app_commands.CommandTree[ClientWithServices]):
    """The slash commands, which answer the user even when one fails."""

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await apologise(interaction, error)


class TourneyBot(ClientWithServices):
    """The Discord client, put together from its features."""

    def __init__(self, settings: Settings, features: Sequence[Feature]) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=settings.shard_count,
            shard_ids=settings.shard_ids,  # type: ignore[arg-type]
        )
        self.tree = Tree(self)
        for feature in features:
            for command in feature.commands:
                self.tree.add_command(command)
        for feature in features:
            for name, commands in feature.subcommands.items():
                group = self.tree.get_command(name)
                assert isinstance(group, app_commands.Group)
                for command in commands:
                    group.add_command(command, override=True)  # bots in one process share groups
        self._lifespans = [feature.lifespan for feature in features if feature.lifespan]
        self._started = AsyncExitStack()
        forms = [form for each in features for form in each.forms]
        routes = CommandPresses(self.tree.walk_commands(), forms).routes
        self._routes = presses.by_verb(routes + [r for each in features for r in each.buttons])
        self.command_ids = {}
        self._background = Tasks()
        self._backoffs: dict[int | None, GatewayBackoff] = defaultdict(
            lambda: GatewayBackoff(settings.shard_count)
        )
        self.settings = settings
        self.store = Store(settings.data_dir)
        self.records = [feature.records for feature in features]
        self.workers = Workers(give_way=self.store.until_idle)
        self.held = Held()
        posting = Posting(self.store, [kind for each in features for kind in each.subjects])
        self.announcer = Announcer(self, posting, self._background)
        self.timers = Timers(posting, self.announcer, self._background)

    async def is_director(self, interaction: Interaction) -> bool:
        try:
            done = await finished_within(0.5, setup.is_director(request_of(interaction)))
            return bool(done and done.result())
        except Refusal:
            return False

    async def setup_hook(self) -> None:
        """Start the features, and register the commands if this process runs the first shard."""
        for lifespan in self._lifespans:
            await self._started.enter_async_context(lifespan(self))
        if self.shard_ids is None or 0 in self.shard_ids:
            self.command_ids = await sync_commands(self.tree)

    async def launch_shard(self, gateway: Any, shard_id: int, *, initial: bool = False) -> None:
        """Connect a shard, and replace its back-off, which discord.py lets grow to 17 minutes."""
        await super().launch_shard(gateway, shard_id, initial=initial)
        self.shards[shard_id]._parent._backoff = self._backoffs[shard_id]  # it has no setting

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        self._backoffs[shard_id].note_login()

    async def on_connect(self) -> None:
        """Check the timers, since a machine that has slept always has to reconnect."""
        self.timers.check_the_time()

    on_resumed = on_connect

    async def on_ready(self) -> None:
        log.info("Connected as %s, in %s servers", self.user, len(self.guilds))
        for guild in self.guilds:
            self.timers.recover(guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Pick up the server's timers and unsent posts.

        Discord names only this process's own servers, so no other file is touched.
        """
        self.timers.recover(guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.timers.recover(guild.id)
        await greet(guild, self.command_ids)

    async def on_interaction(self, interaction: Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await presses.answer_press(interaction, self._routes)

    async def close(self) -> None:
        await self._started.aclose()
        await self._background.close()
        await self.store.close()
        self.workers.close()
        await super().close()


def create_bot(settings: Settings) -> TourneyBot:
    """Build the whole bot. This needs no token and touches neither network nor disk."""
    return TourneyBot(settings, FEATURES)
