"""From an interaction to a service and back."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.messaging.asking import begin
from bot.messaging.replies import Interaction, reply
from bot.parsing.left_out import LeftOut
from bot.reports.report import Report
from bot.store.subjects import Subject
from bot.tournament.rules.action import Action, Operation
from bot.tournament.service import actions
from bot.tournament.store import nights
from bot.tournament.views.posts import receipt


async def act(
    interaction: Interaction,
    operation: Operation,
    tournament: int | None = None,
    left_out: LeftOut | None = None,
) -> None:
    """Apply an operation to the tournament, save it, post it and answer the actor."""
    action = await actions.act(await begin(interaction, tournament), operation)
    await conclude(interaction, action, left_out=left_out)


async def show(
    interaction: Interaction, view: Callable[[Action], Report], tournament: int | None = None
) -> None:
    """Answer privately with a view of the night, changing nothing."""
    await reply(interaction, view(await actions.look(await begin(interaction, tournament))))


async def conclude(
    interaction: Interaction,
    action: Action,
    answer: Report | None = None,
    left_out: LeftOut | None = None,
    after: Awaitable[object] | None = None,
) -> bool:
    """Follow up a saved action: set the clock's timer, post, and answer the actor.

    The posts wait for `after`, though the answer does not. Return whether all was posted.
    """
    client, server = interaction.client, interaction.guild_id
    assert server
    if left_out:
        action.asides += left_out.lines()
        if answer:
            answer = replace(answer, blocks=[*left_out.lines(), *answer.blocks])
    subject = nights.subject(action.night.id)
    client.timers.follow(server, subject, action.night.clock.due(action.now))

    async def post() -> str:
        if after:
            await after
        return await client.announcer.send(server, subject, interaction.channel)

    # Side by side, so that neither waits for the other, nor is lost when the other fails.
    posting = asyncio.create_task(post())
    try:
        await reply(interaction, answer or receipt(action))
    finally:
        trouble = await posting
        for other in action.also_sends:
            await client.announcer.send(server, Subject(*other))
    if trouble:
        await reply(interaction, receipt(action, trouble))
    return not trouble
