"""Answering an interaction: with a report, a refusal, or a reference to what went wrong."""

import asyncio
import functools
import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import replace
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

import discord
from discord import app_commands

from bot.messaging.faults import DISCORD_FAULTS
from bot.messaging.layout import Message, lay_out
from bot.messaging.obstacles import FILTERED, UPLOADS_LIMITED, advice
from bot.messaging.services import ClientWithServices
from bot.refusal import Elsewhere, NeedsDirector, NotInstalled, Refusal
from bot.reports.report import Button, ChannelLink, Example, Link, Report
from tourney_math.errors import InvalidInput

log = logging.getLogger(__name__)

_CHECK = "If this was a change, see /tourney log before you try again."

P = ParamSpec("P")
T = TypeVar("T")
Interaction: TypeAlias = discord.Interaction[ClientWithServices]


async def acknowledge(interaction: Interaction, *, private: bool = True) -> None:
    """Meet Discord's three seconds. A press on a private message is answered in that message."""
    if interaction.response.is_done():
        return
    if private and interaction.message and interaction.message.flags.ephemeral:
        await interaction.response.defer()
    else:
        interaction.extras["private"] = private
        await interaction.response.defer(ephemeral=private, thinking=True)


async def reply(interaction: Interaction, report: Report, *, private: bool = True) -> None:
    """Answer with a report. `private` counts only if nothing was acknowledged yet."""
    await acknowledge(interaction, private=private)
    try:
        await _deliver(interaction, report, _edit_original)
    except discord.HTTPException as error:
        if error.code not in FILTERED or interaction.extras.get("private", True):
            raise
        why = f"Only you can see this. {advice(error, interaction.channel)}"
        await _tell_privately(interaction, replace(report, notes=[why, *report.notes]))


async def follow_up(interaction: Interaction, report: Report) -> None:
    """Post a report for all to see, after a press that was acknowledged in its own message."""
    sent = await _deliver(interaction, report, _send_another)
    if sent.flags.ephemeral:  # Discord's doing, where a user's own apps may not post
        await sent.delete()
        raise Refusal(
            "Discord would show that only to you. "
            "To share here, you need Use External Apps, or I must be added to the server."
        )


async def _deliver(
    interaction: Interaction, report: Report, send: Callable[[Interaction, Message], Awaitable[T]]
) -> T:
    """Send a report, without its files if the server may not upload any."""
    in_turn = functools.partial(interaction.client.workers.run_in_turn, interaction.user.id)
    ids = interaction.client.command_ids
    laid_out = functools.partial(lay_out, command_ids=ids, on_thread=in_turn)
    try:
        return await send(interaction, await laid_out(report))
    except discord.HTTPException as error:
        if error.code != UPLOADS_LIMITED:
            raise
        report = replace(report, notes=[advice(error, interaction.channel), *report.notes])
    return await send(interaction, await laid_out(report, attach=False))


async def _edit_original(interaction: Interaction, message: Message) -> None:
    await interaction.edit_original_response(
        content=message.content, embeds=message.embeds, attachments=message.files, view=message.view
    )


async def _send_another(
    interaction: Interaction, message: Message, *, private: bool = False
) -> discord.WebhookMessage:
    sent: discord.WebhookMessage = await interaction.followup.send(
        message.content or "", ephemeral=private, wait=True, **_parts(message)
    )
    return sent


def _parts(message: Message) -> dict[str, Any]:
    return {"embeds": message.embeds, "files": message.files, "view": message.view}


async def before_going_public(interaction: Interaction, work: Awaitable[T]) -> T:
    """Acknowledge only if `work` takes long, so that a refusal from it can still be private."""
    task = asyncio.ensure_future(work)
    await asyncio.wait([task], timeout=1.5)
    if not task.done():
        await acknowledge(interaction, private=False)
    return await task


async def reply_publicly(interaction: Interaction, work: Awaitable[Report]) -> None:
    """Answer in the channel with the report from `work`. A refusal stays private."""
    await reply(interaction, await before_going_public(interaction, work), private=False)


async def apologise(interaction: Interaction, error: Exception, *ways_on: Button) -> None:
    """Tell the user privately why there is no answer, above any controls in the "offers" extra."""
    report = await _explain(interaction, error)
    report = replace(report, controls=[*interaction.extras.get("offers", ()), ways_on])
    try:
        await _tell_privately(interaction, report)
    except DISCORD_FAULTS as failure:
        log.warning("Could not answer an interaction: %r", failure)


async def _tell_privately(interaction: Interaction, report: Report) -> None:
    if not interaction.response.is_done():
        message = await lay_out(report)
        await interaction.response.send_message(message.content, ephemeral=True, **_parts(message))
    elif interaction.extras.get("private"):
        await reply(interaction, report)
    else:
        # A public "thinking…" cannot turn private, and would swallow the first follow-up.
        if thinking := "private" in interaction.extras:
            await interaction.edit_original_response(content="I have answered privately.")
        await _deliver(interaction, report, functools.partial(_send_another, private=True))
        if thinking:
            await interaction.delete_original_response()


async def _explain(interaction: Interaction, error: Exception) -> Report:
    match error:
        case Elsewhere():
            return Report(blocks=[str(error), ChannelLink(error.channel)])
        case NotInstalled():
            return Report(blocks=[str(error), Link(error.link)])
        case NeedsDirector() if not await interaction.client.is_director(interaction):
            return Report(blocks=[error.for_players])
        case Refusal() if error.example:
            return Report(blocks=[str(error), Example(error.example)])
        case Refusal() | InvalidInput():
            return Report(blocks=[str(error)])
        case app_commands.TransformerError() if isinstance(error.value, discord.User):
            return Report(blocks=[f"{error.value.display_name} is not a member of this server."])
        case discord.HTTPException() if error.code in FILTERED:
            why = advice(error, interaction.channel)
            return Report(blocks=[f"I cannot show my answer. {why} {_CHECK}"])
        case discord.HTTPException() if error.status != 400:
            log.warning("Discord failed during an interaction: %s", error)
            return Report(lead=f"Discord failed to answer me. {_CHECK}")
    reference = secrets.token_hex(3)
    log.error("Unexpected error, reference %s", reference, exc_info=error)
    return Report(lead=f"Something went wrong on my side (reference {reference}). {_CHECK}")


def answering(
    handler: Callable[Concatenate[Interaction, P], Awaitable[None]],
) -> Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]:
    """Wrap a command or a press, so that its user gets an answer whatever it raises."""

    @functools.wraps(handler)
    async def answered(interaction: Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        try:
            await handler(interaction, *args, **kwargs)
        except Exception as error:
            await apologise(interaction, error)

    return answered
