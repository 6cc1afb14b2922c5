"""Naming the night's target."""

from typing import Any

from bot.messaging.presses import Route
from bot.messaging.replies import Interaction
from bot.tournament.buttons.acting import act, show
from bot.tournament.rules import targets
from bot.tournament.views import pickers, presses


async def pick_target(interaction: Interaction, press: presses.PickTarget) -> None:
    await show(interaction, lambda action: pickers.target_picker(action, press), press.tournament)


async def name_target(interaction: Interaction, press: presses.NameTarget) -> None:
    await act(interaction, lambda action: targets.name(action, press.player), press.tournament)


BUTTONS: list[Route[Any]] = [
    Route(presses.PickTarget, pick_target),
    Route(presses.NameTarget, name_target),
]
