"""What a scheduled night's buttons do, and what follows any change to one."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.messaging.asking import begin
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, reply
from bot.messaging.request import Request
from bot.schedule.rules.night import ScheduledNight
from bot.schedule.service import answering, planning
from bot.schedule.service.changing import Outcome
from bot.schedule.store import nights
from bot.schedule.views import presses
from bot.tournament.buttons import acting


async def conclude(interaction: Interaction, outcome: Outcome, asides: Sequence[str] = ()) -> None:
    """Follow up a saved change: set the timer, post, and answer whoever made it."""
    answer = replace(outcome.reply, blocks=[*outcome.reply.blocks, *asides])
    posting = _follow_up(interaction, outcome.night)
    try:
        await reply(interaction, answer)
    finally:
        trouble = await posting
    if trouble:
        await reply(interaction, replace(answer, blocks=[*answer.blocks, trouble]))


async def open_night(interaction: Interaction, request: Request, which: str | None = None) -> None:
    """Make a night's tournament, post its panel, and close the night's own post."""
    night, action = await planning.open_night(request, which)
    posting = _follow_up(interaction, night)
    try:
        await acting.conclude(interaction, action)
    finally:
        await posting


def _follow_up(interaction: Interaction, night: ScheduledNight) -> asyncio.Task[str]:
    """Set the night's timer, and start its posts, which need not wait for the reply."""
    client, server, subject = interaction.client, interaction.guild_id, nights.subject(night.id)
    assert server
    client.timers.follow(server, subject, night.deadline(client.now()))
    return asyncio.create_task(client.announcer.send(server, subject, interaction.channel))


async def give_answer(interaction: Interaction, press: presses.GiveAnswer) -> None:
    request = await begin(interaction, press.night)
    await conclude(interaction, await answering.answer(request, press.choice))


async def press_open(interaction: Interaction, press: presses.OpenNight) -> None:
    await open_night(interaction, await begin(interaction, press.night))


BUTTONS: list[Route[Any]] = [
    Route(presses.GiveAnswer, give_answer),
    Route(presses.OpenNight, press_open),
]
