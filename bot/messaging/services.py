"""The parts that every command shares, which it reaches as `interaction.client`."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

import discord

from bot.messaging.announcer import Announcer
from bot.messaging.held import Held
from bot.messaging.timers import Timers
from bot.settings import Settings
from bot.store.files import Store
from bot.store.records import Records
from bot.workers import Workers


class ClientWithServices(discord.AutoShardedClient):
    """All that a feature may know of the client."""

    settings: Settings
    store: Store
    records: Sequence[Records]
    workers: Workers
    announcer: Announcer
    timers: Timers
    held: Held
    command_ids: Mapping[str, int]  # by top-level name, if this process registered them

    def now(self) -> datetime:
        """Return the bot's time, for work that no interaction began."""
        return discord.utils.utcnow()

    async def is_director(self, interaction: discord.Interaction[Any]) -> bool:
        """Return whether the user directs here. It words a refusal, and guards nothing."""
        raise NotImplementedError
