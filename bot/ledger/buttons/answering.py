"""Answering a change to a book."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from bot.ledger.service.desks import Change
from bot.ledger.views.cashbox import in_brief, with_news
from bot.ledger.views.presses import OnGame
from bot.messaging.replies import Interaction, reply
from bot.reports.report import Report
from bot.store.subjects import Subject


def game_of(press: OnGame) -> Subject:
    return Subject(press.kind, press.game)


async def answer(interaction: Interaction, change: Change, screen: Report) -> None:
    """Say what was recorded or taken back above the screen, and update any post."""
    news = [f"{in_brief(change.desk, change.added)}."] if change.added else []
    if change.removed:
        news.append(f"Taken back: {in_brief(change.before, change.removed)}.")
    await reply_and_post(interaction, with_news(screen, [*news, *change.remarks]), change.posts)


async def reply_and_post(
    interaction: Interaction, report: Report, posts: Sequence[Subject]
) -> None:
    """Reply while the posts go out, and add anything that went wrong with them."""
    announcer, server = interaction.client.announcer, interaction.guild_id or 0
    sending = asyncio.gather(*(announcer.send(server, p, interaction.channel) for p in posts))
    try:
        await reply(interaction, report)
    finally:
        trouble = [each for each in await sending if each]
    if trouble:
        await reply(interaction, replace(report, blocks=[*trouble, *report.blocks]))
