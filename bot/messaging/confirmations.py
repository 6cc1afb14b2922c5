"""Asking first. Yes runs the same command or press again, and holds it to what was asked."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from bot.messaging.agreement import CHANGED, Agreement, Confirmation, Unconfirmed
from bot.messaging.replies import Interaction, reply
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
class _Waiting:
    attempt: Attempt
    question: Confirmation


async def asking_first(interaction: Interaction, attempt: Attempt) -> None:
    """Run a handler. If it stops for the user's agreement, show the effect with yes and no."""
    try:
        await attempt(interaction)
    except Unconfirmed as stopped:
        question, effect = stopped.question, stopped.question.effect
        if "agreed" in interaction.extras:
            effect = replace(effect, lead=f"{CHANGED} {effect.lead}")
        token = interaction.client.held.hold(interaction.user.id, _Waiting(attempt, question))
        answers = [Confirm(token).button(question.yes, "main"), Keep().button("No")]
        await reply(interaction, replace(effect, controls=[answers, *effect.controls]))


async def confirm(interaction: Interaction, press: Confirm) -> None:
    held = interaction.client.held
    waiting = held.get(interaction.user.id, press.token)
    if not isinstance(waiting, _Waiting):
        raise Refusal("That question has been answered or has expired. If need be, start again.")
    held.drop(press.token)
    interaction.extras["agreed"] = Agreement(waiting.question)
    await asking_first(interaction, waiting.attempt)


async def keep(interaction: Interaction, press: Keep) -> None:
    await reply(interaction, Report(lead="Nothing was changed."))
