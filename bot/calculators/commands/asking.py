"""The calculators as slash commands, built from their own descriptions, and their buttons."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from bot.calculators.blinds import blinds, read_structure
from bot.calculators.calculator import Calculator
from bot.calculators.catalogue import CALCULATORS
from bot.calculators.commands.presses import PickRange, Share, Show, UseBlinds
from bot.calculators.commands.solving import live_night, reading_cost, solve
from bot.calculators.commands.tickets import Question, issue, redeem
from bot.messaging.faults import DISCORD_FAULTS
from bot.messaging.layout import lay_out
from bot.messaging.options import build
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, acknowledge, follow_up, reply
from bot.refusal import NeedsCounts, NeedsRange
from bot.reports.report import Controls, Menu, Report
from bot.tournament.buttons.acting import act
from bot.tournament.rules.timekeeping import set_levels
from bot.tournament.views.counts import counting

RANGES = [
    ("Tight: 10% of hands", "10%"),
    ("Usual: 20%", "20%"),
    ("Loose: 40%", "40%"),
    ("Any two: 100%", "random"),
]


async def ask(interaction: Interaction, calculator: Calculator, **given: Any) -> None:
    """Answer a calculator's slash command."""
    await _answer(interaction, Question(calculator, given), private=calculator.private)


async def pick_range(interaction: Interaction, press: PickRange) -> None:
    question = redeem(interaction.client.held, interaction.user.id, press.ticket)
    given = {**question.given, press.option: press.range}
    await _answer(interaction, Question(question.calculator, given, ranged=press.option))


async def _answer(interaction: Interaction, question: Question, *, private: bool = True) -> None:
    """Show the brief. A refusal for want of a range or a count offers a way to give it."""
    ticket_for = partial(issue, interaction.client.held, interaction.user.id)
    typed = dict(question.given)
    try:
        answer = await solve(interaction, question.calculator, typed, private=private)
    except NeedsRange as refusal:
        ticket = ticket_for(question, repeatable=typed == question.given)
        interaction.extras["offers"] = [_ranges(question, ticket, refusal.option)]
        raise
    except NeedsCounts:
        if action := await live_night(interaction):
            interaction.extras["offers"] = counting(action)
        raise
    question = replace(question, answer=answer)
    ticket = ticket_for(question, repeatable=typed == question.given)
    report = _shown(interaction, question, ticket, whole=False, private=private)
    await reply(interaction, report, private=private)


async def show(interaction: Interaction, press: Show) -> None:
    """Change the answer in place for whoever asked. Anyone else is shown it privately."""
    if interaction.user != _asker(interaction):
        await acknowledge(interaction)
        report = _report(await _answered(interaction, press.ticket), whole=press.whole)
        await reply(interaction, report)
        return
    await interaction.response.defer()
    question = await _answered(interaction, press.ticket)
    private = bool(interaction.message and interaction.message.flags.ephemeral)
    report = _shown(interaction, question, press.ticket, whole=press.whole, private=private)
    await reply(interaction, report)


async def share(interaction: Interaction, press: Share) -> None:
    """Post a private answer in the channel, once, and take its Share button away."""
    held, user, mark = interaction.client.held, interaction.user.id, _mark(interaction, press)
    if held.get(user, mark):
        await interaction.response.defer()
        return
    held.hold(user, True, mark)  # before any await: a second tap may be on its way
    try:
        await interaction.response.defer()
        question = await _answered(interaction, press.ticket)
        shown = partial(_shown, interaction, question, press.ticket, whole=press.whole)
        await follow_up(interaction, shown(private=False))
    except Exception:
        held.drop(mark)
        raise
    rest = await lay_out(Report(controls=shown(private=True).controls))
    with suppress(*DISCORD_FAULTS):  # it is posted, even if the private answer was dismissed
        await interaction.edit_original_response(view=rest.view)


async def use_blinds(interaction: Interaction, press: UseBlinds) -> None:
    await acknowledge(interaction)
    given = redeem(interaction.client.held, _asker(interaction).id, press.ticket).given
    read = partial(read_structure, **given)
    structure = await interaction.client.workers.run(interaction.user.id, reading_cost(given), read)
    await act(interaction, partial(set_levels, levels=structure.levels))


async def _answered(interaction: Interaction, ticket: str) -> Question:
    """Return a ticket's question with its answer, worked out again if that is no longer held."""
    question = redeem(interaction.client.held, _asker(interaction).id, ticket)
    if question.answer:
        return question
    answer = await solve(interaction, question.calculator, dict(question.given), private=True)
    return replace(question, answer=answer)


def _shown(
    interaction: Interaction, question: Question, ticket: str, *, whole: bool, private: bool
) -> Report:
    """Return the brief or the whole answer, with the controls that fit where it stands."""
    calculator, answer = question.calculator, question.answer
    assert answer
    report = _report(question, whole=whole)
    controls: list[Controls] = []
    if private and (option := answer.needs_range or question.ranged):
        controls.append(_ranges(question, ticket, option))
    buttons = []
    if answer.brief:
        buttons.append(Show(ticket, not whole).button("Less" if whole else "Details"))
    if calculator is blinds and interaction.client.get_guild(interaction.guild_id or 0):
        buttons.append(UseBlinds(ticket).button("Use for this tournament", "main"))
    if calculator.private and private:
        press = Share(ticket, whole)
        if not interaction.client.held.get(interaction.user.id, _mark(interaction, press)):
            buttons.append(press.button("Share"))
    elif calculator.private:
        shared_by = f"Shared by {interaction.user.display_name}."
        report = replace(report, notes=[*report.notes, shared_by])
    return replace(report, controls=[*controls, buttons])


def _report(question: Question, *, whole: bool) -> Report:
    assert question.answer
    return question.answer.report if whole else question.answer.brief or question.answer.report


def _ranges(question: Question, ticket: str, option: str) -> Menu:
    chosen = [question.given.get(option, "")]
    return Menu("Pick their range", PickRange(ticket, option).id, RANGES, chosen=chosen)


def _mark(interaction: Interaction, press: Share) -> str:
    """Name what is held once this message's Share has been pressed."""
    return f"{interaction.message.id if interaction.message else interaction.id}:{press.id}"


def _asker(interaction: Interaction) -> discord.User | discord.Member:
    """Return the user whose command or Share made the pressed message."""
    made_by = interaction.message.interaction_metadata if interaction.message else None
    return made_by.user if made_by else interaction.user


COMMANDS = [
    build(each.name, each.summary, each.options, partial(ask, calculator=each))
    for each in CALCULATORS.values()
]


BUTTONS: list[Route[Any]] = [
    Route(Show, show),
    Route(Share, share),
    Route(PickRange, pick_range),
    Route(UseBlinds, use_blinds),
]
