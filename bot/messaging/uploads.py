"""What an interaction refers to and does not carry: a file's content, and mentioned members."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

import discord

from bot.messaging.asking import nickname
from bot.messaging.replies import Interaction
from bot.parsing.sheets import check_size
from bot.parsing.text import MENTION
from bot.parsing.workbooks import expanded_size
from bot.workers import HEAVY_FILE, file_cost

T = TypeVar("T")

MOST_LOOKED_UP = 50  # mentions in one list, as each costs a request


def upload_cost(data: bytes) -> float:
    """Price the reading of a file. A workbook is priced by what it expands to."""
    if len(data) >= HEAVY_FILE:  # heavy either way, and even listing its parts could be slow
        return file_cost(len(data))
    return file_cost(max(len(data), expanded_size(data, HEAVY_FILE)))


async def download(upload: discord.Attachment) -> bytes:
    """Fetch an attachment, unless it is too big."""
    check_size(upload.filename, upload.size)
    return await upload.read()


async def read_upload(
    interaction: Interaction, upload: discord.Attachment, read: Callable[[str, bytes], T]
) -> T:
    """Download an attachment that is not too big, and run `read` on it in a worker."""
    data = await download(upload)
    return await interaction.client.workers.run(
        interaction.user.id, upload_cost(data), lambda: read(upload.filename, data)
    )


async def mentioned(interaction: Interaction, names: Iterable[str]) -> dict[int, str]:
    """Return mentioned members' nicknames by account.

    With no privileged intent, members must be fetched.
    """
    nicknames = {}
    for account in {int(found[1]) for name in names if (found := MENTION.fullmatch(name))}:
        try:
            assert interaction.guild
            nicknames[account] = nickname(await interaction.guild.fetch_member(account))
        except discord.HTTPException as error:
            if error.status not in (400, 404):
                raise
    return nicknames


async def with_names(interaction: Interaction, text: str) -> str:
    """Replace each mention in the text with that person's name, in quotation marks."""
    names = {}
    for account in list(dict.fromkeys(map(int, MENTION.findall(text))))[:MOST_LOOKED_UP]:
        names[account] = (await _name_of(interaction, account)).replace('"', "'")
    return MENTION.sub(lambda found: f'"{names.get(int(found[1]), "Someone")}"', text)


async def _name_of(interaction: Interaction, account: int) -> str:
    """Return a nickname here, or else, as in a direct message, the account's own name."""
    with suppress(discord.HTTPException):
        if guild := interaction.client.get_guild(interaction.guild_id or 0):
            return nickname(await guild.fetch_member(account))
    with suppress(discord.HTTPException):
        return nickname(await interaction.client.fetch_user(account))
    return "Someone"
