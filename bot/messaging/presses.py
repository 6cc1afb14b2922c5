"""Buttons, menus and forms, routed by their id alone, so that they all outlive a restart."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.messaging.forms import Form, as_sent, typed_in
from bot.messaging.replies import Interaction, answering
from bot.messaging.second_tries import offering_again
from bot.refusal import Refusal
from bot.reports.press import PICK, Press

P = TypeVar("P", bound=Press)

OUTDATED = (
    "That is from another version of the bot, so I changed nothing. "
    "Use a newer message, or a command:",
    "/help",
)


@dataclass(frozen=True)
class Route(Generic[P]):
    """A kind of press, and the function that answers it."""

    press: type[P]
    handler: Callable[[Interaction, P], Awaitable[None]]


def by_verb(routes: Iterable[Route[Any]]) -> dict[str, Route[Any]]:
    """Index routes by their verb, which no two may share."""
    found: dict[str, Route[Any]] = {}
    for route in routes:
        if route.press.verb in found:
            raise ValueError(f"Two buttons have the verb {route.press.verb}")
        found[route.press.verb] = route
    return found


@answering
async def answer_press(interaction: Interaction, routes: Mapping[str, Route[Any]]) -> None:
    """Read the press from the interaction, and hand it to its route's handler."""
    data: Mapping[str, Any] = interaction.data or {}
    id, _, form_token = data["custom_id"].partition("#")
    verb, *arguments = id.split(":")
    chosen = data.get("values")
    if chosen and verb == PICK:
        verb, *arguments = chosen[0].split(":")
    elif chosen:
        arguments.append(".".join(chosen))
    route = routes.get(verb)
    if not route or not (press := route.press.parse(arguments, typed_in(interaction))):
        raise Refusal(*OUTDATED)

    def form(_example: str) -> Form | None:
        return as_sent(interaction, press, form_token) if data.get("components") else None

    await offering_again(interaction, lambda asked: route.handler(asked, press), form)
