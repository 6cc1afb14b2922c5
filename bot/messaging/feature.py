"""What a feature hands the client. Nothing registers itself by being imported."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import Any

from discord import app_commands

from bot.messaging.command_forms import CommandForm
from bot.messaging.confirmations import Confirm, Keep, confirm, keep
from bot.messaging.options import Command
from bot.messaging.posting import SubjectKind
from bot.messaging.presses import Route
from bot.messaging.second_tries import ReadAs, Resend, TryAgain, read_as, resend, try_again
from bot.messaging.services import ClientWithServices
from bot.store.records import Records


@dataclass(frozen=True)
class Feature:
    """A feature's slash commands, its buttons, what it has posts and timers for, and its rows."""

    commands: Sequence[Command | app_commands.Group | app_commands.ContextMenu]
    buttons: Sequence[Route[Any]] = ()
    subjects: Sequence[SubjectKind] = ()
    forms: Sequence[CommandForm] = ()
    records: Records = field(default_factory=Records)
    # Commands to add to an earlier feature's groups, by the group's name.
    subcommands: Mapping[str, Sequence[Command]] = field(default_factory=dict)
    # Entered when the bot starts, and left when it stops.
    lifespan: Callable[[ClientWithServices], AbstractAsyncContextManager[None]] | None = None


# The buttons that any feature's questions and refusals may have.
SHARED_BUTTONS = Feature(
    commands=[],
    buttons=[
        Route(Confirm, confirm),
        Route(Keep, keep),
        Route(TryAgain, try_again),
        Route(Resend, resend),
        Route(ReadAs, read_as),
    ],
)
