"""The calculators as slash commands, built from their own descriptions, and their buttons."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from bot.calculators.blinds import blinds, read_structure
from bot.calculators.calculator import Answer, Calculator, Job
from bot.calculators.catalogue import CALCULATORS
from bot.calculators.commands.presses import Share, UseBlinds
from bot.calculators.commands.share import source_lines, typed_options, with_command
from bot.calculators.shove import shove
from bot.calculators.tonight import FROM_A_NIGHT, Prefill, needs_night
from bot.messaging.asking import nickname, request_of
from bot.messaging.faults import DISCORD_FAULTS
from bot.messaging.options import build
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, acknowledge, before_going_public, follow_up, reply
from bot.messaging.uploads import read_upload, with_names
from bot.parsing.left_out import LeftOut
from bot.parsing.units import in_chips
from bot.refusal import MixedUnits, Refusal
from bot.reports.report import File, Report
from bot.tournament.buttons.acting import act
from bot.tournament.rules.action import Action
from bot.tournament.rules.timekeeping import set_levels
from bot.tournament.service import actions
from bot.workers import file_cost
from tourney_math.blinds import Level


async def ask(interaction: Interaction, calculator: Calculator, **typed: Any) -> None:
    """Answer a calculator's slash command, with any button that fits the answer."""
    report = await _solve(interaction, calculator, typed, private=calculator.private)
    if calculator.private:
        button = Share(calculator.name).button("Share")
    elif calculator is blinds and interaction.client.get_guild(interaction.guild_id or 0):
        button = UseBlinds().button("Use for this tournament", "main")
    else:
        await reply(interaction, report, private=False)
        return
    report = replace(with_command(report, calculator, typed), controls=[[button]])
    await reply(interaction, report, private=calculator.private)


async def share(interaction: Interaction, press: Share) -> None:
    """Post a private answer in the channel, once, and take its Share button away."""
    held, user = interaction.client.held, interaction.user.id
    token = f"shared-{interaction.message.id if interaction.message else interaction.id}"
    if held.get(user, token):
        await interaction.response.defer()
        return
    held.hold(user, True, token)  # before any await: a second tap may be on its way
    try:
        await interaction.response.defer()
        await follow_up(
            interaction, await _for_everyone(interaction, CALCULATORS[press.calculator])
        )
    except Exception:
        held.drop(token)
        raise
    with suppress(*DISCORD_FAULTS):  # it is posted, even if the private answer was dismissed
        await interaction.edit_original_response(view=None)


async def _for_everyone(interaction: Interaction, calculator: Calculator) -> Report:
    """Work the pressed answer out again, and say who shared it."""
    typed = await typed_options(interaction.message, calculator)
    report = await _solve(interaction, calculator, typed, private=False)
    if calculator.name in FROM_A_NIGHT:
        report = replace(report, blocks=[*report.blocks, *source_lines(interaction.message)])
    report = with_command(report, calculator, typed)
    shared_by = f"Shared by {interaction.user.display_name}."
    return replace(report, notes=[*report.notes, shared_by])


async def use_blinds(interaction: Interaction, press: UseBlinds) -> None:
    await acknowledge(interaction)
    typed: dict[str, Any] = await typed_options(interaction.message, blinds)
    read = partial(read_structure, **typed)
    structure = await interaction.client.workers.run(interaction.user.id, _cost(typed), read)
    await act(interaction, partial(set_levels, levels=structure.levels))


async def _solve(
    interaction: Interaction, calculator: Calculator, typed: dict[str, Any], *, private: bool
) -> Report:
    """Read and work out the answer on the workers, within this user's share of them.

    Read first and acknowledge after, since a public "thinking…" cannot turn private.
    """
    workers, user = interaction.client.workers, interaction.user.id
    if private:
        await acknowledge(interaction)
    step = await before_going_public(interaction, _read(interaction, calculator, typed))
    if isinstance(step, Job):
        workers.require_room(user, step.cost)
        await acknowledge(interaction, private=private)
        step = await workers.run(user, step.cost, step.work)
    return step.report


async def _read(
    interaction: Interaction, calculator: Calculator, typed: dict[str, Any]
) -> Answer | Job:
    """Read the options, with the names and the blinds that Discord and the channel know.

    `typed` is brought up to date with those, so that Share gives the same answer.
    """
    if upload := typed.pop("file", None):
        return await _read_file(interaction, calculator, upload, typed)

    if "stacks" in typed:  # the night looks for its players' names in them
        typed["stacks"] = await with_names(interaction, typed["stacks"])
    from_night = await _prefill(interaction, calculator, typed)
    known = {"asker": nickname(interaction.user)} if calculator is shove else {}

    async def read(left_out: LeftOut) -> Answer | Job:
        if from_night:
            left_out.doubt(from_night)
        work = partial(calculator.read, left_out, **typed, **known)
        return await interaction.client.workers.run(interaction.user.id, _cost(typed), work)

    texts = [name for name, value in typed.items() if isinstance(value, str)]
    for name in texts:
        typed[name] = await with_names(interaction, typed[name])
    try:
        return await read(LeftOut())
    except MixedUnits:
        if not (level := await _current_level(interaction)):
            raise
    converted = LeftOut()
    for name in texts:
        typed[name] = in_chips(typed[name], level.big, converted)
    return await read(converted)


async def _read_file(
    interaction: Interaction,
    calculator: Calculator,
    upload: discord.Attachment,
    typed: dict[str, Any],
) -> Answer | Job:
    """Read a file, and again at the clock's blinds if it has big blinds beside chips."""

    def read(name: str, data: bytes, big_blind: int | None = None) -> Answer | Job:
        return calculator.read(file=File(name, data), big_blind=big_blind, **typed)

    try:
        return await read_upload(interaction, upload, read)
    except MixedUnits:
        if not (level := await _current_level(interaction)):
            raise
    return await read_upload(interaction, upload, partial(read, big_blind=level.big))


async def _prefill(interaction: Interaction, calculator: Calculator, typed: dict[str, Any]) -> str:
    """Add to `typed` what the channel's night can give, and return the line that says so."""
    if not needs_night(calculator.name, typed) or not (action := await _live_night(interaction)):
        return ""
    prefill = Prefill(action)
    fill = partial(prefill.fill, calculator.name, typed)
    await interaction.client.workers.run(interaction.user.id, _cost(typed), fill)
    typed.update(prefill.options)
    return prefill.line()


def _cost(typed: dict[str, Any]) -> float:
    return file_cost(sum(len(str(value)) for value in typed.values()))


async def _current_level(interaction: Interaction) -> Level | None:
    action = await _live_night(interaction)
    return action.night.clock.blinds(action.now) if action else None


async def _live_night(interaction: Interaction) -> Action | None:
    if not interaction.client.get_guild(interaction.guild_id or 0):
        return None
    try:
        action = await actions.look(request_of(interaction))
    except Refusal:
        return None
    return action if action.tournament.live else None


COMMANDS = [
    build(each.name, each.summary, each.options, partial(ask, calculator=each))
    for each in CALCULATORS.values()
]


BUTTONS: list[Route[Any]] = [Route(Share, share), Route(UseBlinds, use_blinds)]
