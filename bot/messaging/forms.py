"""Forms with boxes to type in."""

import secrets
from collections.abc import Awaitable
from dataclasses import dataclass
from typing import TypeVar

import discord

from bot.messaging.replies import Interaction
from bot.messaging.tasks import finished_within
from bot.refusal import Refusal
from bot.reports.press import Press

T = TypeVar("T")

DATA_WITHIN = 2  # seconds, of the three that Discord allows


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
    # A phone reopens a form whose id it has seen with its old contents.
    form = discord.ui.Modal(title=title, custom_id=f"{press.id}#{secrets.token_hex(4)}")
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


async def in_time_for_a_form(reading: Awaitable[T]) -> T:
    """Return what a form is filled from, or refuse while Discord still waits for an answer."""
    if done := await finished_within(DATA_WITHIN, reading):
        return done.result()
    raise Refusal("I'm busy. Tap again in a moment.")
