"""What the buttons about who is who do."""

from typing import Any

from bot.messaging.asking import begin
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, reply
from bot.players.service import people
from bot.players.views import presses


async def show_change(interaction: Interaction, change: people.PlayerChange) -> None:
    """Reply with what changed, and redraw the panels that show it."""
    await reply(interaction, change.report)
    for subject in change.panels:
        await interaction.client.announcer.send(interaction.guild_id or 0, subject)


async def same_person(interaction: Interaction, press: presses.SamePerson) -> None:
    request = await begin(interaction)
    await show_change(interaction, await people.same_person(request, press.member, press.guest))


async def different(interaction: Interaction, press: presses.DifferentPeople) -> None:
    request = await begin(interaction)
    await show_change(interaction, await people.different(request, press.member, press.guest))


async def undo_merge(interaction: Interaction, press: presses.UndoMerge) -> None:
    await show_change(interaction, await people.undo_merge(await begin(interaction), press.merge))


BUTTONS: list[Route[Any]] = [
    Route(presses.SamePerson, same_person),
    Route(presses.DifferentPeople, different),
    Route(presses.UndoMerge, undo_merge),
]
