"""Working out an answer on the workers, with what Discord and the night can add."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import discord

from bot.calculators.calculator import Answer, Calculator, Job
from bot.calculators.shove import shove
from bot.calculators.tonight import Prefill, needs_night
from bot.messaging.asking import nickname, request_of
from bot.messaging.replies import Interaction, acknowledge, before_going_public
from bot.messaging.uploads import read_upload, with_names
from bot.parsing.left_out import LeftOut
from bot.parsing.units import in_chips
from bot.refusal import MixedUnits, Refusal
from bot.reports.report import File
from bot.tournament.rules.action import Action
from bot.tournament.service import actions
from bot.workers import file_cost
from tourney_math.blinds import Level


async def solve(
    interaction: Interaction, calculator: Calculator, typed: dict[str, Any], *, private: bool
) -> Answer:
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
    return step


async def _read(
    interaction: Interaction, calculator: Calculator, typed: dict[str, Any]
) -> Answer | Job:
    """Read the options, with the names and the blinds that Discord and the channel know.

    `typed` is brought up to date with those.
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
        return await interaction.client.workers.run(interaction.user.id, reading_cost(typed), work)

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
    if not needs_night(calculator.name, typed) or not (action := await live_night(interaction)):
        return ""
    prefill = Prefill(action)
    fill = partial(prefill.fill, calculator.name, typed)
    await interaction.client.workers.run(interaction.user.id, reading_cost(typed), fill)
    typed.update(prefill.options)
    return prefill.line()


def reading_cost(typed: Mapping[str, Any]) -> float:
    return file_cost(sum(len(str(value)) for value in typed.values()))


async def _current_level(interaction: Interaction) -> Level | None:
    action = await live_night(interaction)
    return action.night.clock.blinds(action.now) if action else None


async def live_night(interaction: Interaction) -> Action | None:
    if not interaction.client.get_guild(interaction.guild_id or 0):
        return None
    try:
        action = await actions.look(request_of(interaction))
    except Refusal:
        return None
    return action if action.tournament.live else None
