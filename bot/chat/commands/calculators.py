"""The calculators as slash commands, built from their own descriptions, and their buttons."""

from dataclasses import replace
from functools import partial
from typing import Any

from bot.calculators.blinds import blinds, read_structure
from bot.calculators.calculator import Answer, Calculator, Job
from bot.calculators.catalogue import CALCULATORS
from bot.calculators.pressure import pressure
from bot.chat.acting import act, caller_of
from bot.chat.options import build
from bot.chat.presses import on_press
from bot.chat.replies import Interaction, acknowledge, reply
from bot.chat.share import typed_options, with_command
from bot.game.timekeeping import set_levels
from bot.parsing.sheets import check_size
from bot.refusal import Refusal
from bot.reports.report import Button, File, Report
from bot.services import turns
from tourney_math.blinds import Level


async def ask(interaction: Interaction, calculator: Calculator, **typed: Any) -> None:
    if calculator is pressure and "blinds" not in typed:
        await acknowledge(interaction)
        if level := await _current_level(interaction):
            amounts = (level.small, level.big, level.ante)
            typed["blinds"] = "/".join(str(amount) for amount in amounts if amount)
    report = await _solve(interaction, calculator, typed, private=calculator.private)
    if calculator.private:
        button = Button("Share", f"share:{calculator.name}")
    elif calculator is blinds and interaction.client.get_guild(interaction.guild_id or 0):
        button = Button("Use for this tournament", "use-blinds", "main")
    else:
        await reply(interaction, report)
        return
    await reply(interaction, replace(with_command(report, calculator, typed), controls=[[button]]))


@on_press("share")
async def share(interaction: Interaction, name: str) -> None:
    calculator = CALCULATORS[name]
    await acknowledge(interaction, private=False)
    typed = await typed_options(interaction.message, calculator)
    report = with_command(
        await _solve(interaction, calculator, typed, private=False), calculator, typed
    )
    shared_by = f"Shared by {interaction.user.display_name}."
    await reply(interaction, replace(report, notes=[*report.notes, shared_by]))


@on_press("use-blinds")
async def use_blinds(interaction: Interaction) -> None:
    await acknowledge(interaction)
    typed: dict[str, Any] = await typed_options(interaction.message, blinds)
    await act(interaction, partial(set_levels, levels=read_structure(**typed).levels))


async def _solve(
    interaction: Interaction, calculator: Calculator, typed: dict[str, Any], *, private: bool
) -> Report:
    """Read before acknowledging where it can, since a public "thinking…" cannot turn private."""
    if upload := typed.get("file"):
        check_size(upload.filename, upload.size)
        await acknowledge(interaction, private=private)
        typed = typed | {"file": File(upload.filename, await upload.read())}
    step: Answer | Job = calculator.read(**typed)
    await acknowledge(interaction, private=private)
    while isinstance(step, Job):
        step = await interaction.client.workers.run(interaction.user.id, step.cost, step.work)
    return step.report


async def _current_level(interaction: Interaction) -> Level | None:
    if not interaction.client.get_guild(interaction.guild_id or 0):
        return None
    try:
        turn = await turns.look(caller_of(interaction))
    except Refusal:
        return None
    return turn.night.clock.blinds(turn.now) if turn.tournament.live else None


COMMANDS = [
    build(each.name, each.summary, each.options, partial(ask, calculator=each))
    for each in CALCULATORS.values()
]
