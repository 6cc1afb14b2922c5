"""What a scheduled night does unasked: its post, its reminder, and passing unopened."""

from datetime import datetime

from bot.messaging.posting import Present, SubjectKind
from bot.players.rules.names import labels
from bot.players.store import house, namesakes, players
from bot.schedule.rules.night import GRACE, ScheduledNight
from bot.schedule.service.changing import notify
from bot.schedule.service.repeating import go_on_unopened
from bot.schedule.store import nights
from bot.schedule.views import posts
from bot.store import outbox
from bot.store.files import Db


async def _present(db: Db, id: int, named: set[int], now: datetime) -> Present:
    night = await _night(db, id)
    known = (await players.by_id(db, named | night.answers.keys())).values()
    names, pairs = labels(known), await namesakes.open_questions(db)
    settings = await house.load(db)
    return Present(
        names=names,
        accounts={player.id: player.account for player in known if player.account},
        panel=lambda: posts.panel(night, names, pairs, settings),
    )


async def _wake(db: Db, id: int, now: datetime) -> None:
    night = await _night(db, id)
    if now >= night.starts:
        # A reminder that an outage has held up until now would only mislead.
        await outbox.drop_posts(db, nights.subject(id))
    elif night.remind_at and night.interested:
        await notify(db, night, posts.reminder(night))
    # A post that was deleted comes back, since the night needs its Open button.
    await outbox.queue_panel(db, nights.subject(id))
    night.remind_at = None
    if now >= night.starts + GRACE:
        night.status = "missed"
        await go_on_unopened(db, night, now)
    await nights.save(db, night, now)


async def _night(db: Db, id: int) -> ScheduledNight:
    night = await nights.by_id(db, id)
    if night is None:
        raise LookupError(f"Scheduled night {id} is not in its server's file.")
    return night


SCHEDULED_NIGHTS = SubjectKind(nights.SUBJECT_KIND, _present, _wake)
