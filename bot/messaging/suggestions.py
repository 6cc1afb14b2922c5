"""Autocomplete. Users can still send anything, so every value is also read as typed text."""

import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any

from discord.app_commands import Choice

from bot.messaging.replies import Interaction
from bot.messaging.tasks import finished_within
from bot.refusal import Refusal

log = logging.getLogger(__name__)

MOST = 25
SUGGEST_WITHIN = 2  # seconds, of the three that Discord allows

Pairs = Iterable[tuple[str, str]]  # what is shown, and what is sent
Suggest = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


def in_time(suggest: Suggest) -> Suggest:
    """Make an autocomplete offer nothing if it is slow or fails, as it cannot be deferred."""

    async def guarded(interaction: Interaction, typed: str) -> list[Choice[str]]:
        done = await finished_within(SUGGEST_WITHIN, suggest(interaction, typed))
        try:
            return done.result() if done else []
        except Refusal:
            return []
        except Exception:
            log.exception("Autocomplete failed")
            return []

    return guarded


def suggesting(source: Callable[[Interaction], Awaitable[Pairs]]) -> Suggest:
    """Make an autocomplete that offers those of the source's pairs that fit what is typed."""

    async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
        pairs = await source(interaction)
        key = typed.strip().casefold()
        fitting = [pair for pair in pairs if key in pair[0].casefold()]
        fitting.sort(key=lambda pair: not pair[0].casefold().startswith(key))
        return [Choice(name=shown[:100], value=sent) for shown, sent in fitting[:MOST]]

    return suggest


def as_choices(suggest: Suggest) -> Callable[[Interaction], Awaitable[list[tuple[str, str]]]]:
    """Make a form's list of what an autocomplete offers before anything is typed."""

    async def choices(interaction: Interaction) -> list[tuple[str, str]]:
        return [(choice.name, choice.value) for choice in await suggest(interaction, "")]

    return choices


def in_a_list(suggest: Suggest) -> Suggest:
    """Make an autocomplete go on after a comma, keeping the names that came before it."""

    async def suggest_next(interaction: Interaction, typed: str) -> list[Choice[str]]:
        if (whole := await suggest(interaction, typed)) or "," not in typed:
            return whole
        earlier, _, last = typed.rpartition(",")
        taken = {name.strip().casefold() for name in earlier.split(",")}
        more = [
            c.value for c in await suggest(interaction, last) if c.value.casefold() not in taken
        ]
        lists = [f"{earlier}, {name}" for name in more]
        return [Choice(name=text, value=text) for text in lists if len(text) <= 100]

    return suggest_next
