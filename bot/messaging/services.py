"""The parts that every command shares, which it reaches as `interaction.client`."""

from collections.abc import Sequence
from typing import Any

import discord

from bot.messaging.announcer import Announcer
from bot.messaging.held import Held
from bot.messaging.timers import Timers
from bot.store.files import Store
from bot.store.records import Records
from bot.workers import Workers


class ClientWithServices(discord.AutoShardedClient):
    """All that a feature may know of the client."""

    store: Store
    records: Sequence[Records]
    workers: Workers
    announcer: Announcer
    timers: Timers
    held: Held

    async def is_director(self, interaction: discord.Interaction[Any]) -> bool:
        """Return whether the user directs here. It words a refusal, and guards nothing."""
        raise NotImplementedError
