"""Slash commands made from a function: its docstring and `Annotated` parameters describe them."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

import discord
from discord import app_commands

from bot.messaging.replies import Interaction, answering
from bot.messaging.second_tries import Call, run_command
from bot.messaging.suggestions import in_time
from bot.options import Option, options_of
from bot.reports.report import File

Handler = Callable[..., Awaitable[None]]
Command = app_commands.Command[Any, ..., None]


def command(
    group: app_commands.Group | None = None, name: str = "", more: Iterable[Option] = ()
) -> Callable[[Handler], Command]:
    """Make a slash command of the decorated function.

    `more` options arrive as keyword arguments. The name is by default the function's.
    """

    def make(handler: Handler) -> Command:
        options = [*options_of(handler), *more]
        made = build(name or handler.__name__, inspect.getdoc(handler) or "", options, handler)
        if group:
            group.add_command(made)
        return made

    return make


def build(name: str, summary: str, options: Iterable[Option], handler: Handler) -> Command:
    """Build a slash command. Its handler gets only the options that were given."""
    options = list(options)

    @answering
    async def callback(interaction: Interaction, /, **given: Any) -> None:
        filled = {name: value for name, value in given.items() if value is not None}
        await run_command(interaction, Call(made.qualified_name, handler, options, filled))

    # discord.py reads a command's options from its callback's signature.
    parameter = inspect.Parameter
    signature = [parameter("interaction", parameter.POSITIONAL_ONLY)] + [
        parameter(
            option.name,
            parameter.KEYWORD_ONLY,
            default=parameter.empty if option.required else None,
            annotation=discord.Attachment if option.kind is File else option.kind,
        )
        for option in options
    ]
    callback.__signature__ = inspect.Signature(signature)  # type: ignore[attr-defined]
    app_commands.describe(**{option.name: option.help for option in options})(callback)
    made: Command = app_commands.Command(name=name, description=summary, callback=callback)
    made.extras["call"] = Call(name, handler, options, {})  # for the presses that run it
    for option in options:
        if option.suggest:
            made.autocomplete(option.name)(in_time(option.suggest))
    return made


def message_command(
    name: str, runs: Command, given: Callable[[discord.Message], Mapping[str, object]]
) -> app_commands.ContextMenu:
    """Make an entry in a message's menu, which runs a command with options from that message."""

    async def callback(interaction: Interaction, message: discord.Message) -> None:
        call = replace(runs.extras["call"], name=runs.qualified_name, given=given(message))
        await run_command(interaction, call)

    return app_commands.ContextMenu(name=name, callback=answering(callback))


C = TypeVar(
    "C", bound=app_commands.Command[Any, ..., Any] | app_commands.Group | app_commands.ContextMenu
)


def in_servers(command: C) -> C:
    """Offer a command in servers only."""
    command.allowed_contexts = app_commands.AppCommandContext(guild=True)
    command.allowed_installs = app_commands.AppInstallationType(guild=True)
    return command


def anywhere(command: C) -> C:
    """Offer a command in servers and direct messages, also as a user's own app."""
    command.allowed_contexts = app_commands.AppCommandContext(
        guild=True, dm_channel=True, private_channel=True
    )
    command.allowed_installs = app_commands.AppInstallationType(guild=True, user=True)
    return command
