"""/cash record: games played elsewhere, from a command, a form or a message's menu."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

import discord

from bot.cash.readers.results import read_file, read_text
from bot.cash.readers.sheets import Given
from bot.cash.readers.typed import EXAMPLE
from bot.cash.service import recording
from bot.cash.views.recording import UndoRecording
from bot.messaging.asking import begin, request_of
from bot.messaging.command_forms import Box, CommandForm
from bot.messaging.options import command, in_servers, message_command
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, reply
from bot.messaging.uploads import download, mentioned, upload_cost
from bot.parsing.left_out import LeftOut
from bot.parsing.text import MENTION
from bot.players.service import people
from bot.players.service.setup import check_director
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.review.buttons import reviewing
from bot.review.draft import Draft
from bot.store.subjects import Subject


@command()
async def record(
    interaction: Interaction,
    results: Annotated[str | None, f"Such as {EXAMPLE}"] = None,
    file: Annotated[discord.Attachment | None, "A PokerNow ledger, or your own sheet"] = None,
    date: Annotated[str | None, "Such as yesterday or 14 March"] = None,
    name: Annotated[str | None, "What to call the game"] = None,
    cents: Annotated[bool | None, "Whether the amounts are in cents"] = None,
) -> None:
    """Add a cash game that was played elsewhere"""
    given = Given(await recording.local_now(await begin(interaction)), date, name, cents)
    if bool(results) == bool(file):
        raise Refusal("Give either the results or a file.", f"results: {EXAMPLE}")
    text = results or ""
    data = await download(file) if file else text.encode()
    nicknames = await mentioned(interaction, [found[0] for found in MENTION.finditer(text)])

    async def attempt(asked: Interaction, draft: Draft) -> None:
        request, left_out = request_of(asked), LeftOut()
        if file:
            read = partial(read_file, file.filename, data, given, draft, left_out)
        else:
            known = {player.key for player in await people.everyone(request)}
            read = partial(read_text, text, known, nicknames, given, draft, left_out)
        reading = await asked.client.workers.run(request.account, upload_cost(data), read)
        await _answer(asked, *await recording.record(request, draft, reading, nicknames, left_out))

    await reviewing(interaction, recording.TO, attempt)


async def undo(interaction: Interaction, press: UndoRecording) -> None:
    await _answer(interaction, *await recording.take_back(await begin(interaction), press.batch))


async def _answer(interaction: Interaction, report: Report, to_send: Sequence[Subject]) -> None:
    send, server = interaction.client.announcer.send, interaction.guild_id or 0
    troubles = [await send(server, subject, interaction.channel) for subject in to_send]
    await reply(interaction, replace(report, notes=list(filter(None, dict.fromkeys(troubles)))))


def _posted_file(message: discord.Message) -> Mapping[str, object]:
    """Pick the ledger from a message, which may also have the game's log or a picture."""
    if not message.attachments:
        raise Refusal("That message has no file. For typed results:", "/cash record")

    def likeness(file: discord.Attachment) -> tuple[bool, bool]:
        name = file.filename.casefold()
        return name.endswith((".csv", ".xlsx")), "ledger" in name

    return {"file": max(message.attachments, key=likeness)}


FROM_A_MESSAGE = in_servers(message_command("Record cash game", record, _posted_file))
BUTTONS: list[Route[Any]] = [Route(UndoRecording, undo)]
FORM = CommandForm(
    "cash-record",
    "Add a cash game played elsewhere",
    "cash record",
    [
        Box("results", "Results", EXAMPLE, long=True),
        Box("file", "Or a file", help="A PokerNow ledger, or your own sheet"),
        Box("date", "Date", "Today, or the file's"),
        Box("name", "Name", "Friday"),
    ],
    partial(check_director, to=recording.TO),
)
