"""Buttons, menus and forms, routed by their id alone, so that they all outlive a restart."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import discord

from bot.messaging.replies import Interaction, answering
from bot.refusal import Refusal

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)

_HANDLERS: dict[str, Handler] = {}


def on_press(verb: str) -> Callable[[H], H]:
    """Handle the id `verb:a:b` as `handler(interaction, "a", "b", *chosen, **typed)`.

    Old messages keep their ids, so a released verb and its arguments never change.
    """

    def register(handler: H) -> H:
        if _HANDLERS.setdefault(verb, handler) is not handler:
            raise ValueError(f"Two handlers for {verb}")
        return handler

    return register


@answering
async def route(interaction: Interaction) -> None:
    data: Mapping[str, Any] = interaction.data or {}
    verb, *arguments = data["custom_id"].split(":")
    if verb not in _HANDLERS:
        raise Refusal("That button is from a newer version of the bot.", "/help")
    fields = [
        field
        for part in data.get("components", [])
        for field in part.get("components") or [part["component"]]
    ]
    typed = {field["custom_id"]: field.get("value") or "" for field in fields}
    await _HANDLERS[verb](interaction, *arguments, *data.get("values", []), **typed)


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    filled: str = ""
    hint: str | None = None
    long: bool = False
    required: bool = True


async def show_form(interaction: Interaction, title: str, press: str, *fields: Field) -> None:
    """A form must be the first response, so do not acknowledge before it."""
    form = discord.ui.Modal(title=title, custom_id=press)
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
