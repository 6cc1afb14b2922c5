"""The command that gave a reply, kept in that reply, so that its buttons need nothing stored."""

import re
from collections.abc import Mapping
from dataclasses import replace

import discord

from bot.calculators.calculator import Calculator
from bot.calculators.tonight import SOURCE
from bot.refusal import Refusal
from bot.reports.report import Example, File, Report

LONGEST_SHOWN = 600
FILE_NAME = "command.txt"


def with_command(report: Report, calculator: Calculator, typed: Mapping[str, object]) -> Report:
    """Add the command that gave a report to it, as a line or else as a file."""
    # An option's name inside a value would read as that option, here and when pasted in Discord.
    values = {name: _names(calculator).sub(r"\1 :", str(value)) for name, value in typed.items()}
    command = " ".join(
        [f"/{calculator.name}", *(f"{name}:{value.strip()}" for name, value in values.items())]
    )
    if len(command) > LONGEST_SHOWN or "`" in command:
        return replace(report, files=[*report.files, File(FILE_NAME, command.encode())])
    return replace(report, blocks=[*report.blocks, Example(command)])


async def typed_options(
    message: discord.Message | None, calculator: Calculator
) -> dict[str, object]:
    """Read back from a reply the options that `with_command` was given."""
    command = await _command(message, calculator.name) if message else None
    if command is None:
        raise Refusal("That reply has lost its command. Please ask again.", f"/{calculator.name}")
    _, *pieces = _names(calculator).split(command)
    texts = {name: text.strip() for name, text in zip(pieces[::2], pieces[1::2], strict=True)}
    typed: dict[str, object] = {}
    for option in calculator.options:
        if (text := texts.get(option.name)) is None:
            continue
        if option.kind is bool:
            typed[option.name] = text == "True"
        else:
            typed[option.name] = int(text) if option.kind is int else text
    return typed


def source_lines(message: discord.Message | None) -> list[str]:
    """Return a reply's line on what it took from the night, so that Share keeps its warnings."""
    text = "\n".join(embed.description or "" for embed in message.embeds) if message else ""
    lines = re.findall(rf"^{SOURCE} .*$", text, re.MULTILINE)
    # The line is escaped again when it is posted.
    return [re.sub(r"\\(.)", r"\1", line).replace("\u200b", "") for line in lines[-1:]]


async def _command(message: discord.Message, name: str) -> str | None:
    for attachment in message.attachments:
        if attachment.filename == FILE_NAME:
            return (await attachment.read()).decode()
    text = "".join(embed.description or "" for embed in message.embeds)
    found = re.search(rf"^`(/{name}\b[^`]*)`$", text, re.MULTILINE)
    return found[1].replace("\u200b", "") if found else None


def _names(calculator: Calculator) -> re.Pattern[str]:
    return re.compile(rf"\b({'|'.join(option.name for option in calculator.options)}):")
