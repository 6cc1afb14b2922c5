"""Buttons, menus and forms, routed by their id alone, so that they all outlive a restart."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.messaging.confirmations import asking_first
from bot.messaging.replies import Interaction, answering
from bot.refusal import Refusal
from bot.reports.press import Press

P = TypeVar("P", bound=Press)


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
    verb, *arguments = data["custom_id"].partition("#")[0].split(":")  # see show_form for the #
    if verb not in routes:
        raise Refusal("That button is from a newer version of the bot.", "/help")
    if chosen := data.get("values"):
        arguments.append(".".join(chosen))
    route = routes[verb]
    press = route.press.parse(arguments, _typed(data))
    await asking_first(interaction, lambda asked: route.handler(asked, press))


def _typed(data: Mapping[str, Any]) -> dict[str, str]:
    """Return what is in each box of a form. Discord sends a box inside a row or a label."""
    typed = {}
    for part in data.get("components", []):
        for box in part.get("components") or [part["component"]]:
            typed[box["custom_id"]] = box.get("value") or ""
    return typed
