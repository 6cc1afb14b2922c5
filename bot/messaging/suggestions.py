"""Autocomplete. Users can still send anything, so every value is also read as typed text."""

import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any

from discord.app_commands import Choice

from bot.messaging.replies import Interaction
from bot.refusal import Refusal

log = logging.getLogger(__name__)

MOST = 25

Pairs = Iterable[tuple[str, str]]  # what is shown, and what is sent
Suggest = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


def suggesting(source: Callable[[Interaction], Awaitable[Pairs]]) -> Suggest:
    """Make an autocomplete that offers those of the source's pairs that fit what is typed."""

    async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
        try:
            pairs = await source(interaction)
        except Refusal:
            return []
        except Exception:
            log.exception("Autocomplete failed")
            return []
        key = typed.strip().casefold()
        fitting = [pair for pair in pairs if key in pair[0].casefold()]
        fitting.sort(key=lambda pair: not pair[0].casefold().startswith(key))
        return [Choice(name=shown[:100], value=sent) for shown, sent in fitting[:MOST]]

    return suggest
