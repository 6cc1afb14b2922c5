"""Registering the slash commands with Discord."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from discord import app_commands

from bot.messaging.faults import DISCORD_FAULTS

log = logging.getLogger(__name__)

# The bot connects only after the sync, and discord.py sleeps through a rate limit of any length.
SYNC_WITHIN = 30

_CARRYING_ON = "Those registered before still work. Restart the bot to try again."


async def sync_commands(tree: app_commands.CommandTree[Any]) -> dict[str, int]:
    """Register the commands, and return their ids. A failure is only logged: live nights go on."""
    application = tree.client.application
    users_can_install = application is not None and application.user_integration_config is not None
    try:
        with nullcontext() if users_can_install else _without_user_install(tree):
            synced = await asyncio.wait_for(tree.sync(), SYNC_WITHIN)
        return {command.name: command.id for command in synced}
    except TimeoutError:
        log.error("Could not register the commands in %s seconds. %s", SYNC_WITHIN, _CARRYING_ON)
    except DISCORD_FAULTS as error:
        log.error("Could not register the commands. %s The cause: %s", _CARRYING_ON, error)
    return {}


@contextmanager
def _without_user_install(tree: app_commands.CommandTree[Any]) -> Iterator[None]:
    """Offer every command to servers alone: it may name only what the application supports.

    Every bot in the process shares the commands, so each gets its own setting back afterwards.
    """
    declared = [(command, command.allowed_installs) for command in tree.get_commands()]
    for command, _ in declared:
        command.allowed_installs = app_commands.AppInstallationType(guild=True)
    try:
        yield
    finally:
        for command, installs in declared:
            command.allowed_installs = installs
