"""Forms with boxes to type in."""

from collections.abc import Awaitable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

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


@dataclass(frozen=True)
class Form:
    """A form as it was shown, which is held so that a refusal can bring it back."""

    title: str
    press: Press
    fields: Sequence[Field]


async def show_form(interaction: Interaction, title: str, press: Press, *fields: Field) -> None:
    """Open a form. It must be the first response, so do not acknowledge before it."""
    # The token also makes each id new: a phone reopens one it has seen with its old contents.
    token = interaction.client.held.hold(interaction.user.id, Form(title, press, fields))
    form = discord.ui.Modal(title=title, custom_id=f"{press.id}#{token}")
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


def typed_in(interaction: Interaction) -> dict[str, str]:
    """Return what is in each box of a form. Discord sends a box inside a row or a label."""
    data: Mapping[str, Any] = interaction.data or {}
    typed = {}
    for part in data.get("components", []):
        for box in part.get("components") or [part["component"]]:
            typed[box["custom_id"]] = box.get("value") or ""
    return typed


def as_sent(interaction: Interaction, press: Press, token: str) -> Form:
    """Return the form that has just been sent, with every box as it was typed."""
    typed = typed_in(interaction)
    shown = interaction.client.held.get(interaction.user.id, token)
    if not isinstance(shown, Form):  # the bot has restarted since
        boxes = [Field(name, name, long=True, required=bool(text)) for name, text in typed.items()]
        shown = Form("Try again", press, boxes)
    filled = [replace(field, filled=typed.get(field.name, "")) for field in shown.fields]
    return replace(shown, fields=filled)
