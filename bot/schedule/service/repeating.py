"""Handing a series on from one night to the next."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.parsing.text import name_key
from bot.players.store import house
from bot.schedule.rules.night import ScheduledNight
from bot.schedule.rules.repeats import next_start
from bot.schedule.store import nights
from bot.schedule.views import posts
from bot.store import outbox, subjects
from bot.store.files import Db


async def announce_next(db: Db, night: ScheduledNight, now: datetime) -> ScheduledNight | None:
    """Announce the night after this one, if it repeats. The caller then saves this one."""
    repeat, night.repeat = night.repeat, "none"
    if repeat == "none":
        return None
    first, zone = night.first_start or night.starts, ZoneInfo((await house.load(db)).timezone)
    starts = next_start(first, repeat, zone, after=max(now, night.starts))
    for following in await nights.upcoming(db, night.channel):
        if following.starts == starts and name_key(following.name) == name_key(night.name):
            break  # a director has announced it already
    else:
        following = await nights.add(db, night.channel, night.name, starts)
        following.set_start(starts, now)
        following.cap, following.note, following.like = night.cap, night.note, night.like
        # Money leaves the season pot only when a director says so.
        following.rules = night.rules.model_copy(update={"from_pot": 0})
        following.cash = night.cash
        await nights.save(db, following, now)
        role = (await subjects.whereabouts(db, nights.subject(night.id))).role
        await subjects.set_role(db, nights.subject(following.id), role)
    following.repeat, following.first_start, following.follows = repeat, first, night.id
    await nights.save(db, following, now)
    await outbox.queue_panel(db, nights.subject(following.id), notifies=True)
    return following


async def go_on_unopened(db: Db, night: ScheduledNight, now: datetime) -> None:
    """Announce the next after a night that nobody opened, unless it is the second in a row."""
    before = await nights.by_id(db, night.follows) if night.follows else None
    if night.repeat != "none" and before and before.status == "missed":
        night.repeat = "none"
        await outbox.queue(db, nights.subject(night.id), posts.stopped(night), [], notifies=True)
    await announce_next(db, night, now)
