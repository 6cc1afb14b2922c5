"""Forms, with boxes to type in, lists, pickers and uploads."""

from collections.abc import Awaitable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar

import discord

from bot.messaging.replies import Interaction
from bot.messaging.tasks import finished_within
from bot.refusal import Refusal
from bot.reports.press import Press
from bot.words import shortened

T = TypeVar("T")
Pairs = Sequence[tuple[str, str]]  # labels and values

DATA_WITHIN = 2  # seconds, of the three that Discord allows
MOST_BOXES, MOST_CHOICES = 5, 25  # Discord's, as are the next
LONGEST_TEXT, LONGEST_LABEL, LONGEST_HINT = 4000, 45, 100


@dataclass(frozen=True)
class Field:
    """One box of a form. Its `name` is that of a `typed_in_form` field of the form's press."""

    name: str
    label: str
    filled: str = ""
    hint: str | None = None
    long: bool = False
    required: bool = True
    help: str = ""
    choices: Pairs = ()
    picks: Literal["file", "role", "member"] | None = None
    was: str = ""  # what it held before the user's first try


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
        label = shortened(field.label, LONGEST_LABEL)
        under = shortened(field.help, LONGEST_HINT) or None
        form.add_item(discord.ui.Label(text=label, description=under, component=_part(field)))
    form.stop()
    await interaction.response.send_modal(form)


def _part(field: Field) -> discord.ui.Item[Any]:
    shared: dict[str, Any] = {"custom_id": field.name, "required": field.required}
    if field.picks == "file":
        return discord.ui.FileUpload(**shared)
    shared["placeholder"] = field.hint
    if not (field.picks or field.choices):
        style = discord.TextStyle.long if field.long else discord.TextStyle.short
        return discord.ui.TextInput(default=field.filled or None, style=style, **shared)
    shared["min_values"] = int(field.required)
    if field.picks:
        picker = discord.ui.RoleSelect if field.picks == "role" else discord.ui.UserSelect
        chosen = [discord.Object(int(field.filled))] if field.filled else []
        return picker(default_values=chosen, **shared)
    options = [
        discord.SelectOption(
            label=shortened(label, LONGEST_HINT), value=value, default=value == field.filled
        )
        for label, value in field.choices[:MOST_CHOICES]
    ]
    return discord.ui.Select(options=options, **shared)


async def in_time_for_a_form(reading: Awaitable[T]) -> T:
    """Return what a form is filled from, or refuse while Discord still waits for an answer."""
    if done := await finished_within(DATA_WITHIN, reading):
        return done.result()
    raise Refusal("I'm busy. Tap again in a moment.")


def typed_in(interaction: Interaction) -> dict[str, str]:
    """Return what is in each box of a form: its text, its choice, or the id of what was picked."""
    data: Mapping[str, Any] = interaction.data or {}
    typed = {}
    for part in data.get("components", []):  # a box is inside a row or a label
        for box in part.get("components") or [part["component"]]:
            typed[box["custom_id"]] = box.get("value") or ".".join(map(str, box.get("values", ())))
    return typed


def picked(interaction: Interaction, id: str) -> object:
    """Return the file, role or member that a form's box names."""
    data: Mapping[str, Any] = interaction.data or {}
    # discord.py resolves these only for a Modal that it keeps, and ours outlive the process.
    found = discord.app_commands.Namespace._get_resolved_items(interaction, data["resolved"])
    return next(value for key, value in found.items() if key.id == id)


def as_sent(interaction: Interaction, press: Press, token: str) -> Form:
    """Return the form that has just been sent, with every box as it was typed."""
    typed = typed_in(interaction)
    shown = interaction.client.held.get(interaction.user.id, token)
    if not isinstance(shown, Form):  # the bot has restarted since
        boxes = [Field(name, name, long=True, required=bool(text)) for name, text in typed.items()]
        shown = Form("Try again", press, boxes)
    filled = [replace(field, filled=typed.get(field.name, "")) for field in shown.fields]
    return replace(shown, fields=filled)
