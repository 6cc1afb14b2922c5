"""What an interaction refers to and does not carry: a file's content, and mentioned members."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import discord

from bot.messaging.asking import nickname
from bot.messaging.replies import Interaction
from bot.parsing.sheets import check_size
from bot.parsing.text import MENTION
from bot.workers import file_cost

T = TypeVar("T")


async def read_upload(
    interaction: Interaction, upload: discord.Attachment, read: Callable[[str, bytes], T]
) -> T:
    """Download an attachment that is not too big, and run `read` on it in a worker."""
    check_size(upload.filename, upload.size)
    data = await upload.read()
    return await interaction.client.workers.run(
        interaction.user.id, file_cost(len(data)), lambda: read(upload.filename, data)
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
