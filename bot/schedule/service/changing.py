"""What every change to a scheduled night shares: finding it, and telling those it affects."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime

from bot.messaging.request import Request
from bot.players.rules.names import labels
from bot.players.store import house, players
from bot.refusal import Refusal
from bot.reports.report import Block, Report
from bot.schedule.rules import details
from bot.schedule.rules.night import GRACE, ScheduledNight
from bot.schedule.service.repeating import announce_next
from bot.schedule.store import nights
from bot.schedule.views import posts, replies
from bot.store import outbox
from bot.store.files import Db
from bot.tournament.store.nights import live_in


@dataclass(frozen=True)
class Outcome:
    """A night as it was saved, and the reply for whoever changed it."""

    night: ScheduledNight
    reply: Report
    following: ScheduledNight | None = None


async def find(
    db: Db,
    request: Request,
    typed: str | None = None,
    *,
    next_by_default: bool = False,
    or_missed: bool = False,
) -> ScheduledNight:
    """Return the night of the request's button, or else the one that was typed.

    With `or_missed`, a command also finds a night whose time has passed unopened.
    """
    if request.target is None:
        among = await nights.missed(db, request.channel) if or_missed else []
        among += await nights.upcoming(db, request.channel)
        now = (await house.load(db)).local(request.now)
        return details.choose(among, typed, now, next_by_default=next_by_default)
    if night := await nights.by_id(db, request.target):
        return night
    raise Refusal("I have no record of that night.", "/schedule list")


async def due(db: Db, channel: int, now: datetime, *, cash: bool = False) -> ScheduledNight | None:
    """Return the night of this kind that is scheduled nearest to now, if it is near enough."""
    upcoming = await nights.upcoming(db, channel)
    near = [x for x in upcoming if x.cash == cash and abs(x.starts - now) <= GRACE]
    return min(near, key=lambda x: abs(x.starts - now), default=None)


async def not_tonight(
    db: Db, night: ScheduledNight, typed: str | None, for_tonight: str
) -> list[Block]:
    """Warn that a command which named no night has found another than the one being played.

    An opened night has left the schedule, which its host may not know. `for_tonight` is the command
    that they may have meant.
    """
    if typed is None and (live := await live_in(db, night.channel)):
        return replies.not_tonight(night, live.name, for_tonight)
    return []


@asynccontextmanager
async def reseating(db: Db, night: ScheduledNight) -> AsyncIterator[None]:
    """Save the answers that the block changes, and tell whoever gains or loses a seat by it."""
    answers, seated, waiting = dict(night.answers), set(night.seated), set(night.waitlist)
    yield
    await nights.save_answers(db, night, answers)
    if night.status != "upcoming":
        return
    if promoted := [player for player in night.seated if player in waiting]:
        await notify(
            db, night, posts.given_seats(night, promoted, await guests_among(db, promoted))
        )
    if bumped := [player for player in night.waitlist if player in seated]:
        await notify(db, night, posts.lost_seats(night, bumped, await guests_among(db, bumped)))


async def save(db: Db, night: ScheduledNight, request: Request) -> None:
    """Store the night, and have its post brought up to date."""
    await nights.save(db, night, request.now)
    await outbox.queue_panel(db, nights.subject(night.id))


async def close(db: Db, night: ScheduledNight, now: datetime) -> ScheduledNight | None:
    """End the answers, the reminder and the buttons of a night whose game has been made.

    Return the next night, if it repeats.
    """
    night.status = "opened"
    following = await announce_next(db, night, now)
    await nights.save(db, night, now)
    await outbox.drop_posts(db, nights.subject(night.id))
    await outbox.queue_panel(db, nights.subject(night.id))
    return following


async def notify(db: Db, night: ScheduledNight, notice: posts.Notice) -> None:
    """Queue a notice. Guests are named in it, but only members can be pinged."""
    known = await players.by_id(db, notice.pings)
    members = [player for player in notice.pings if known[player].account]
    await outbox.queue(db, nights.subject(night.id), notice.report, members, notifies=True)


async def guests_among(db: Db, among: Sequence[int]) -> list[int]:
    """Return those of the players whom no ping reaches."""
    known = await players.by_id(db, among)
    return [player for player in among if not known[player].account]


async def names_in(db: Db, night: ScheduledNight) -> dict[int, str]:
    return labels((await players.by_id(db, night.answers)).values())
