"""Presses that run a slash command's own handler: at once, or through a form of its options."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import discord

from bot.messaging.asking import request_of
from bot.messaging.forms import (
    LONGEST_HINT,
    LONGEST_TEXT,
    Field,
    Form,
    Pairs,
    as_sent,
    in_time_for_a_form,
    picked,
    show_form,
)
from bot.messaging.presses import OUTDATED, Route
from bot.messaging.replies import Interaction
from bot.messaging.request import Request
from bot.messaging.second_tries import Call, run_command
from bot.options import Option
from bot.refusal import Refusal
from bot.reports.press import OpenForm, Press, Run
from bot.reports.report import File
from bot.words import quoted, shortened

_PICKERS: Mapping[Any, Any] = {
    File: "file",
    discord.Attachment: "file",
    discord.Role: "role",
    discord.Member: "member",
    discord.User: "member",
}


@dataclass(frozen=True)
class Box:
    """One of a command's options in a form. `choices` makes a list of one that is text.

    `help` stands under the label. The option's own fills a box that has no example.
    """

    option: str
    label: str
    example: str = ""
    long: bool = False
    required: bool = False  # even though the command can do without it
    help: str = ""
    choices: Pairs | Callable[[Interaction], Awaitable[Pairs]] = ()


@dataclass(frozen=True)
class CommandForm:
    """Up to five of a command's options as a form, which `OpenForm(key)` opens.

    `check` refuses whoever may not open it, and `present` gives the boxes' first contents.
    One that `edits` passes on only what was changed, and a cleared box as "".
    The command finds `implied` options by itself, so they are passed only once one is changed.
    `fixed` options are always given, so a form with no boxes runs at once.
    The press's target is the request's, or else goes to the option `target_as`, as "#12".
    """

    key: str
    title: str
    command: str
    boxes: Sequence[Box]
    check: Callable[[Request], Awaitable[object]] | None = None
    present: Callable[[Interaction], Awaitable[Mapping[str, object]]] | None = None
    edits: bool = False
    implied: Sequence[str] = ()
    fixed: Mapping[str, object] = field(default_factory=dict)
    target_as: str = ""


@dataclass(frozen=True)
class SendForm(Press):
    """Run a form's command with what is in its boxes."""

    verb = "send-form"
    key: str
    target_id: int = 0  # a box may be called target, and would then fill a field of that name

    @property
    def target(self) -> int:
        return self.target_id


class CommandPresses:
    """Answers these presses, for the given slash commands and forms."""

    def __init__(self, commands: Iterable[Any], forms: Iterable[CommandForm]) -> None:
        self._calls: dict[str, Call] = {
            each.qualified_name: replace(each.extras["call"], name=each.qualified_name)
            for each in commands
            if "call" in each.extras
        }
        self._forms: dict[str, CommandForm] = {}
        for form in forms:
            if self._forms.setdefault(form.key, form) is not form:
                raise ValueError(f"Two forms have the key {form.key}")
        self.routes: list[Route[Any]] = [
            Route(Run, self._run),
            Route(OpenForm, self._open),
            Route(SendForm, self._send),
        ]

    async def _run(self, interaction: Interaction, press: Run) -> None:
        call = self._calls.get(press.command)
        if not call or any(option.required for option in call.options):
            raise Refusal(*OUTDATED)
        await run_command(interaction, replace(call, target=press.target or None))

    async def _open(self, interaction: Interaction, press: OpenForm) -> None:
        form, call = self._find(interaction, press)
        if not form.boxes:
            await run_command(interaction, call)
            return
        fields = await in_time_for_a_form(_fields(interaction, form, call))
        await show_form(interaction, form.title, SendForm(press.key, press.target), *fields)

    async def _send(self, interaction: Interaction, press: SendForm) -> None:
        form, call = self._find(interaction, press)
        data: Mapping[str, Any] = interaction.data or {}
        held, token = interaction.client.held, data["custom_id"].partition("#")[2]
        if not held.get(interaction.user.id, token):  # the bot has restarted since
            fields = await in_time_for_a_form(_fields(interaction, form, call))
            token = held.hold(interaction.user.id, Form(form.title, press, fields), token)
        sent = as_sent(interaction, press, token)
        options = {option.name: option for option in call.options}
        implied = [box for box in sent.fields if box.name in form.implied and box.was]
        if any(box.filled.strip() != box.was for box in implied):
            implied = []
        given = {
            box.name: _value(interaction, options[box.name], box)
            for box in sent.fields
            if _is_given(form, box) and box not in implied
        }
        if form.edits and not given:
            raise Refusal("Nothing was changed.")
        if empty := [box for box in sent.fields if box.required and not box.filled.strip()]:
            raise Refusal(f"Fill in {quoted(empty[0].label)}.")
        await run_command(interaction, replace(call, given={**call.given, **given}, form=sent))

    def _find(
        self, interaction: Interaction, press: OpenForm | SendForm
    ) -> tuple[CommandForm, Call]:
        if not (form := self._forms.get(press.key)):
            raise Refusal(*OUTDATED)
        call = replace(self._calls[form.command], given=form.fixed)
        interaction.extras["target"] = press.target or None
        if form.target_as and press.target:
            return form, replace(call, given={**form.fixed, form.target_as: f"#{press.target}"})
        return form, replace(call, target=press.target or None)


async def _fields(interaction: Interaction, form: CommandForm, call: Call) -> list[Field]:
    if form.check:
        await form.check(request_of(interaction))
    present = await form.present(interaction) if form.present else {}
    options = {option.name: option for option in call.options}
    fields = []
    for box in form.boxes:
        option, text = options[box.option], _written(present.get(box.option))
        choices = await box.choices(interaction) if callable(box.choices) else box.choices
        fields.append(
            Field(
                option.name,
                box.label,
                text,
                hint=shortened(box.example or option.help, LONGEST_HINT),
                long=box.long,
                required=box.required or option.required,
                help=box.help,
                choices=choices or _choices(option),
                picks=_PICKERS.get(option.kind),
                was=text,
            )
        )
    return fields


def _choices(option: Option) -> Pairs:
    if option.kind is bool:
        return [("Yes", "yes"), ("No", "no")]
    return [(str(choice).capitalize(), str(choice)) for choice in option.choices]


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None or len(str(value)) > LONGEST_TEXT else str(value)


def _is_given(form: CommandForm, box: Field) -> bool:
    text = box.filled.strip()
    if not form.edits:
        return bool(text)
    return text != box.was and bool(text or not (box.choices or box.picks))


def _value(interaction: Interaction, option: Option, box: Field) -> object:
    """Turn a box's text into what Discord would have given for the typed option."""
    if not (text := box.filled.strip()):
        return ""
    if box.picks:
        return picked(interaction, text)
    if option.kind is bool:
        return text == "yes"
    if option.choices:
        return {str(choice): choice for choice in option.choices}[text]
    if option.kind is int:
        if not (text.removeprefix("-").isdecimal() and len(text) <= 15):
            raise Refusal(f"{quoted(box.label)} takes a whole number, not {quoted(text)}.")
        return int(text)
    return text
