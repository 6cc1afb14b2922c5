"""What a scheduled night's buttons do, and what follows any change to one."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.messaging.asking import begin
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction, reply
from bot.messaging.request import Request
from bot.reports.report import Report
from bot.schedule.rules.night import ScheduledNight
from bot.schedule.service import answering, planning
from bot.schedule.service.changing import Outcome
from bot.schedule.service.game import CashOpening
from bot.schedule.store import nights
from bot.schedule.views import presses, replies
from bot.tournament.buttons import acting


async def conclude(interaction: Interaction, outcome: Outcome, asides: Sequence[str] = ()) -> None:
    """Follow up a saved change: set the timer, post, and answer whoever made it."""
    answer = replace(outcome.reply, blocks=[*outcome.reply.blocks, *asides])
    posting = _follow_up(interaction, outcome.night, outcome.following)
    try:
        await reply(interaction, answer)
    finally:
        trouble = await posting
    if trouble:
        await reply(interaction, replace(answer, blocks=[*answer.blocks, trouble]))


async def open_night(interaction: Interaction, request: Request, which: str | None = None) -> None:
    """Make a night's game, post its panel, and close the night's own post."""
    await conclude_opening(interaction, await planning.open_night(request, which))


async def conclude_opening(interaction: Interaction, opened: planning.Opened) -> None:
    posting = _follow_up(interaction, opened.night, opened.following)
    # Tonight's panel goes below the next night's announcement, where the host will look.
    if isinstance(opened.action, CashOpening):
        await _conclude_cash(interaction, opened.action, posting)
    else:
        await acting.conclude(interaction, opened.action, after=posting)


async def _conclude_cash(
    interaction: Interaction, opening: CashOpening, posting: asyncio.Task[str]
) -> None:
    answer = Report(lead=f"{opening.game.title} is open.", blocks=opening.asides)
    announcer, server = interaction.client.announcer, interaction.guild_id
    assert server
    try:
        await reply(interaction, answer)
    finally:
        troubles = [await posting]
        troubles += [await announcer.send(server, x, interaction.channel) for x in opening.to_send]
    if trouble := next(filter(None, troubles), ""):
        await reply(interaction, replace(answer, blocks=[*answer.blocks, trouble]))


def _follow_up(interaction: Interaction, *changed: ScheduledNight | None) -> asyncio.Task[str]:
    """Set each night's timer, and start its posts, which need not wait for the reply."""
    client, server = interaction.client, interaction.guild_id
    assert server
    due = {nights.subject(night.id): night.deadline(client.now()) for night in changed if night}
    for subject, deadline in due.items():
        client.timers.follow(server, subject, deadline)

    async def send() -> str:
        troubles = [await client.announcer.send(server, each, interaction.channel) for each in due]
        return next(filter(None, troubles), "")

    return asyncio.create_task(send())


async def give_answer(interaction: Interaction, press: presses.GiveAnswer) -> None:
    request = await begin(interaction, press.night)
    await conclude(interaction, await answering.answer(request, press.choice))


async def press_open(interaction: Interaction, press: presses.OpenNight) -> None:
    await open_night(interaction, await begin(interaction, press.night))


async def show_settings(interaction: Interaction, press: presses.NightSettings) -> None:
    night, _ = await planning.look(await begin(interaction, press.night))
    await reply(interaction, replies.settings_menu(night))


async def skip(interaction: Interaction, press: presses.Skip) -> None:
    request = await begin(interaction, press.night)
    await conclude(interaction, await planning.cancel(request, f"#{press.night}", skip=True))


async def stop_repeating(interaction: Interaction, press: presses.StopRepeating) -> None:
    request = await begin(interaction, press.night)
    await conclude(interaction, await planning.stop_repeating(request))


async def cancel(interaction: Interaction, press: presses.CancelNight) -> None:
    request = await begin(interaction, press.night)
    await conclude(interaction, await planning.cancel(request, f"#{press.night}"))


BUTTONS: list[Route[Any]] = [
    Route(presses.GiveAnswer, give_answer),
    Route(presses.OpenNight, press_open),
    Route(presses.NightSettings, show_settings),
    Route(presses.Skip, skip),
    Route(presses.StopRepeating, stop_repeating),
    Route(presses.CancelNight, cancel),
]
