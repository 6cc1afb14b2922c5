"""/checkup: tries in this channel all that a night needs, and says what to mend."""

import io
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import discord

from bot.messaging import obstacles
from bot.messaging.asking import begin, request_of
from bot.messaging.faults import DISCORD_FAULTS
from bot.messaging.forms import Field, in_time_for_a_form, show_form
from bot.messaging.layout import lay_out
from bot.messaging.options import command
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, reply
from bot.messaging.request import Request
from bot.players.service.setup import check_director
from bot.refusal import Refusal
from bot.reports.press import Press, Run, typed_in_form
from bot.reports.report import Report

_TO = "run a checkup"
_TEST_POST = "This is a test post."


@dataclass(frozen=True)
class TryButton(Press):
    """Show that a button works, by opening a form. `post` is the test post, to clear away."""

    verb = "checkup"
    post: int = 0


@dataclass(frozen=True)
class TryForm(Press):
    """Show that a form works."""

    verb = "checked"
    post: int = 0
    word: str = typed_in_form()


@dataclass(frozen=True)
class Finding:
    """One thing that was tried. `mend` is empty if it worked."""

    tried: str
    mend: str = ""

    def __str__(self) -> str:
        return f"❌ {self.tried}: {self.mend}" if self.mend else f"✅ {self.tried}"


@command()
async def checkup(interaction: Interaction) -> None:
    """Try what a night needs in this channel, and say what to mend"""
    request = await begin(interaction)
    await check_director(request, _TO)
    findings, post = await _try_posting(interaction, request.channel)
    findings.append(await _try_saving(request))
    failed = any(finding.mend for finding in findings)
    lines = [str(finding) for finding in findings]
    if failed:
        await _clear_away(interaction, request.channel, post)
        await reply(interaction, Report(lead="Mend this, then run /checkup again.", blocks=lines))
        return
    lead = "So far, all works."
    lines.append("Last, tap the button and send its form. That also clears my test post away.")
    button = TryButton(post).button("Try a button", "main")
    await reply(interaction, Report(lead=lead, blocks=lines, controls=[[button]]))


async def what_to_mend(interaction: Interaction, request: Request) -> Report | None:
    """Run the checkup for /poker, and report only what failed. Its next step tries a form."""
    findings, post = await _try_posting(interaction, request.channel)
    await _clear_away(interaction, request.channel, post)
    findings.append(await _try_saving(request))
    if not (failed := [str(finding) for finding in findings if finding.mend]):
        return None
    again = Run("poker").button("Check again", "main")
    return Report(lead="Mend this first.", blocks=failed, controls=[[again]])


async def try_button(interaction: Interaction, press: TryButton) -> None:
    await in_time_for_a_form(check_director(request_of(interaction), _TO))
    box = Field("word", "The button works. Now send this form", "Shuffle up and deal")
    await show_form(interaction, "Checkup", TryForm(press.post), box)


async def try_form(interaction: Interaction, press: TryForm) -> None:
    request = await begin(interaction)
    await check_director(request, _TO)
    await _clear_away(interaction, request.channel, press.post)
    lines = [str(Finding("A button")), str(Finding("A form"))]
    await reply(
        interaction, Report(lead="Buttons and forms work too. You are ready to play.", blocks=lines)
    )


async def _clear_away(interaction: Interaction, channel_id: int, post: int) -> None:
    if post:
        channel = interaction.client.get_partial_messageable(channel_id)
        with suppress(*DISCORD_FAULTS):
            await channel.get_partial_message(post).delete()


async def _try_posting(interaction: Interaction, channel_id: int) -> tuple[list[Finding], int]:
    """Post, edit and attach, and return how each went, with the test post's id or 0."""
    channel = interaction.client.get_channel(channel_id) or interaction.channel
    missing = obstacles.missing_permissions(channel)

    def lacking(*needed: str) -> str:
        absent = [name for name in missing if name in needed]
        return obstacles.ask_for(absent, channel) if absent else ""

    if set(missing) - {obstacles.EMBED_LINKS, obstacles.ATTACH_FILES}:
        return [Finding("Posting", lacking(*missing))], 0
    try:
        post = await interaction.client.get_partial_messageable(channel_id).send(_TEST_POST)
    except DISCORD_FAULTS as error:
        return [Finding("Posting", _advice(error, channel))], 0

    async def edited(**parts: Any) -> str:
        try:
            await post.edit(**parts)
        except DISCORD_FAULTS as error:
            return _advice(error, channel)
        return ""

    panel = await lay_out(Report("Checkup", "A night's panel looks like this."))
    sheet = discord.File(io.BytesIO(b"It works."), "checkup.txt")
    return [
        Finding("Posting"),
        Finding("Editing", await edited(content=f"{_TEST_POST} It has been edited.")),
        Finding("The panel", lacking(obstacles.EMBED_LINKS) or await edited(embeds=panel.embeds)),
        Finding("Attaching", lacking(obstacles.ATTACH_FILES) or await edited(attachments=[sheet])),
    ], post.id


async def _try_saving(request: Request) -> Finding:
    try:
        await request.store.try_writing(request.server)
    except Refusal as fault:
        return Finding("Saving", str(fault))
    return Finding("Saving")


def _advice(error: Exception, channel: object) -> str:
    if isinstance(error, discord.HTTPException) and error.status in (400, 403, 404):
        return obstacles.advice(error, channel)
    return "Discord did not answer. Try again in a minute."


BUTTONS: list[Route[Any]] = [Route(TryButton, try_button), Route(TryForm, try_form)]
