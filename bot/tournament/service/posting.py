"""What the bot does unasked: the clock's ticks, and both ends of sending the outbox."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.players.rules.names import labels
from bot.players.store import house, players
from bot.reports.report import Report
from bot.reports.tags import tagged
from bot.store import outbox
from bot.store.files import Db, Store
from bot.tournament.rules import timekeeping
from bot.tournament.rules.action import Action
from bot.tournament.rules.clock import Clock
from bot.tournament.rules.night import Night
from bot.tournament.store import nights
from bot.tournament.views.panel import panel
from bot.tournament.views.posts import decode, encode, post


@dataclass(frozen=True)
class Post:
    """`pings` is Discord accounts."""

    id: int
    is_panel: bool
    nonce: str
    report: Report
    pings: Sequence[int]


async def pending(
    store: Store, server: int, tournament: int, now: datetime
) -> tuple[Night, list[Post]]:
    """Oldest first, with the names as they are now."""
    async with store.read(server) as db:
        night, queued = await _night(db, tournament), await outbox.pending(db, tournament)
        needed = {player for item in queued for player in (*tagged(item.report), *item.pings)}
        if others := needed - night.players.keys():
            night.players |= await players.by_id(db, others)
    posts, names = [], labels(night.players.values())
    for item in queued:
        is_panel = item.kind == "panel"
        report = panel(Action(night, now)) if is_panel else decode(item.report, names)
        accounts = [night.players[p].account for p in item.pings if p in night.players]
        posts.append(Post(item.id, is_panel, item.nonce, report, list(filter(None, accounts))))
    return night, posts


async def mark_sent(
    store: Store, server: int, night: Night, posts: Sequence[Post], new_panel: int | None
) -> None:
    async with store.write(server) as db:
        await outbox.remove(db, [sent.id for sent in posts])
        if new_panel:
            await nights.set_panel(db, night.id, night.channel, new_panel)


async def tick(store: Store, server: int, tournament: int, now: datetime) -> Night:
    """Queue the post for the level now in play, unless that has been done."""
    async with store.write(server) as db:
        action = Action(await _night(db, tournament), now)
        if timekeeping.tick(action):
            await nights.save(db, action.night, action.tournament)
            await outbox.queue(db, tournament, "clock", encode(post(action)))
            await outbox.queue(db, tournament, "panel")
    return action.night


async def unfinished_business(store: Store, server: int) -> list[tuple[int, Clock, bool]]:
    if not store.path(server).exists():
        return []
    async with store.read(server) as db:
        return await nights.unfinished_business(db)


async def _night(db: Db, tournament: int) -> Night:
    night = await nights.by_id(db, tournament, await house.load(db))
    if night is None:
        raise LookupError(f"Tournament {tournament} is not in its server's file.")
    return night
