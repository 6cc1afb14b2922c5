"""A refusal is cheap: its button opens what was typed in a form, to mend and send again.

Text with two readings gets a button for each as well.
"""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from bot.messaging.confirmations import Attempt, asking_first
from bot.messaging.forms import (
    LONGEST_LABEL,
    LONGEST_TEXT,
    MOST_BOXES,
    Field,
    Form,
    show_form,
    typed_in,
)
from bot.messaging.replies import Interaction, apologise, reply
from bot.options import Option
from bot.parsing.numbers import plain
from bot.parsing.two_readings import TwoReadings
from bot.refusal import Elsewhere, NeedsDirector, NotAllowed, NotInstalled, Refusal
from bot.reports.press import Press
from bot.reports.report import Button, Report
from bot.words import shortened
from tourney_math.errors import InvalidInput

_EXPIRED = "I no longer have what you typed. Please start again."


@dataclass(frozen=True)
class TryAgain(Press):
    """Open the form that is held under this token."""

    verb = "again"
    token: str


@dataclass(frozen=True)
class Resend(Press):
    """Run the command that is held under this token, with the text in the form."""

    verb = "resend"
    token: str


@dataclass(frozen=True)
class ReadAs(Press):
    """Run the command that is held under this token, whose text has only one reading."""

    verb = "readas"
    token: str


@dataclass(frozen=True)
class Call:
    """A slash command with the options that it was given, and any form that gave them."""

    name: str
    handler: Callable[..., Awaitable[None]]
    options: Sequence[Option]
    given: Mapping[str, Any]
    target: int | None = None
    form: Form | None = None


async def run_command(interaction: Interaction, call: Call) -> None:
    """Run a slash command. If it is refused, offer its text in a form."""
    form = partial(_form, interaction, call)
    interaction.extras["call"] = call

    async def attempt(asked: Interaction) -> None:
        asked.extras["target"] = call.target
        await call.handler(asked, **call.given)

    await offering_again(interaction, attempt, form)


def _form(interaction: Interaction, call: Call, example: str = "") -> Form | None:
    if call.form:
        return call.form
    if not (boxes := _boxes(call, example)):
        return None
    token = interaction.client.held.hold(interaction.user.id, call)
    return Form(f"/{call.name}", Resend(token), boxes)


async def offering_again(
    interaction: Interaction, attempt: Attempt, form: Callable[[str], Form | None]
) -> None:
    """Run a handler. A refusal that other text might lift gets a button that opens a form.

    `form` makes that from the refusal's example.
    """
    interaction.extras["form"] = form
    try:
        await asking_first(interaction, attempt)
    except (NotAllowed, NeedsDirector, NotInstalled, Elsewhere):
        raise
    except (Refusal, InvalidInput) as refusal:
        if not (typed := form(getattr(refusal, "example", ""))):
            raise
        token = interaction.client.held.hold(interaction.user.id, typed)
        readings = _readings(interaction, refusal) if isinstance(refusal, TwoReadings) else []
        await apologise(interaction, refusal, *readings, TryAgain(token).button("Try again"))


def _readings(interaction: Interaction, doubt: TwoReadings) -> list[Button]:
    """Make a button for each reading, which runs the command with its text written that way."""
    if not (call := interaction.extras.get("call")):
        return []
    texts = {name: plain(text) for name, text in call.given.items() if isinstance(text, str)}
    holders = [name for name, text in texts.items() if doubt.piece in text]
    if not holders:
        return []
    name = min(holders, key=lambda name: len(texts[name]))
    buttons = []
    for reading in doubt.readings:
        given = {**call.given, name: texts[name].replace(doubt.piece, reading, 1)}
        token = interaction.client.held.hold(interaction.user.id, replace(call, given=given))
        buttons.append(ReadAs(token).button(shortened(" ".join(reading.split()), LONGEST_LABEL)))
    return buttons


async def read_as(interaction: Interaction, press: ReadAs) -> None:
    call = interaction.client.held.get(interaction.user.id, press.token)
    if not isinstance(call, Call):
        raise Refusal(_EXPIRED)
    await run_command(interaction, call)


def typed_as_form(interaction: Interaction) -> Form | None:
    """Return a form with the text of the command or form being answered, to send it anew."""
    if call := interaction.extras.get("call"):  # even what had a list to pick from gets a box
        options = [replace(option, suggest=None) for option in call.options]
        return _form(interaction, replace(call, options=options))
    form: Callable[[str], Form | None] = interaction.extras["form"]
    return form("")


async def try_again(interaction: Interaction, press: TryAgain) -> None:
    form = interaction.client.held.get(interaction.user.id, press.token)
    if not isinstance(form, Form):
        raise Refusal(_EXPIRED)
    await show_form(interaction, form.title, form.press, *form.fields)


async def resend(interaction: Interaction, press: Resend) -> None:
    call = interaction.client.held.get(interaction.user.id, press.token)
    if not isinstance(call, Call):
        sent = [f"{name}: {text}" for name, text in typed_in(interaction).items()]
        lead = "I no longer have the rest of that command. Here is your text, to use again."
        await reply(interaction, Report(lead=lead, blocks=sent))
        return
    mended = {
        name: text for name, text in {**call.given, **typed_in(interaction)}.items() if text != ""
    }
    await run_command(interaction, replace(call, given=mended))


def _boxes(call: Call, example: str) -> list[Field]:
    """Make a box of each text that was typed, and of one that the example says to add.

    Where there are too many, the longest get them.
    """
    texts = [option for option in call.options if option.kind is str and not option.suggest]
    given = {option.name: call.given.get(option.name, "") for option in texts}
    typed = [option for option in texts if 0 < len(given[option.name]) <= LONGEST_TEXT]
    if typed:
        typed += [o for o in texts if not given[o.name] and example.startswith(f"{o.name}: ")]
    longest = sorted(typed, key=lambda option: -len(given[option.name]))[:MOST_BOXES]
    return [
        Field(
            option.name,
            shortened(f"{option.name}: {option.help}", LONGEST_LABEL),
            given[option.name],
            long=True,
            required=option.required,
        )
        for option in typed
        if option in longest
    ]
