"""The parts that every command shares, which it reaches as `interaction.client`."""

from collections.abc import Sequence

import discord

from bot.messaging.announcer import Announcer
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
