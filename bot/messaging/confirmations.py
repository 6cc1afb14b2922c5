"""Asking first. Yes runs the same command or press again, so every check is made afresh."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from bot.messaging.replies import Interaction, reply
from bot.messaging.request import Unconfirmed
from bot.refusal import Refusal
from bot.reports.press import Press
from bot.reports.report import Report

Attempt = Callable[[Interaction], Awaitable[None]]


@dataclass(frozen=True)
class Confirm(Press):
    """Say yes to the question that is held under this token."""

    verb = "confirm"
    token: str


@dataclass(frozen=True)
class Keep(Press):
    """Say no to a confirmation."""

    verb = "keep"


@dataclass(frozen=True)
class _Question:
    attempt: Attempt
    effect: Report


async def asking_first(interaction: Interaction, attempt: Attempt) -> None:
    """Run a handler. If it stops for the user's agreement, show the effect with yes and no."""
    try:
        await attempt(interaction)
    except Unconfirmed as question:
        effect = question.report
        token = interaction.client.held.hold(interaction.user.id, _Question(attempt, effect))
        answers = [Confirm(token).button(question.yes, "main"), Keep().button("No")]
        await reply(interaction, replace(effect, controls=[answers, *effect.controls]))


async def confirm(interaction: Interaction, press: Confirm) -> None:
    held = interaction.client.held
    question = held.get(interaction.user.id, press.token)
    if not isinstance(question, _Question):
        raise Refusal("That question has been answered or has expired. If need be, start again.")
    held.drop(press.token)
    interaction.extras["agreed"] = question.effect
    await asking_first(interaction, question.attempt)


async def keep(interaction: Interaction, press: Keep) -> None:
    await reply(interaction, Report(lead="Nothing was changed."))
