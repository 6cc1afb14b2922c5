"""Forms with boxes to type in."""

from dataclasses import dataclass

import discord

from bot.messaging.replies import Interaction
from bot.reports.press import Press


@dataclass(frozen=True)
class Field:
    """One box of a form. Its `name` is that of a `typed_in_form` field of the form's press."""

    name: str
    label: str
    filled: str = ""
    hint: str | None = None
    long: bool = False
    required: bool = True


async def show_form(interaction: Interaction, title: str, press: Press, *fields: Field) -> None:
    """Open a form. It must be the first response, so do not acknowledge before it."""
    form = discord.ui.Modal(title=title, custom_id=press.id)
    for field in fields:
        box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id=field.name,
            default=field.filled or None,
            placeholder=field.hint,
            style=discord.TextStyle.long if field.long else discord.TextStyle.short,
            required=field.required,
        )
        form.add_item(discord.ui.Label(text=field.label, component=box))
    form.stop()
    await interaction.response.send_modal(form)
