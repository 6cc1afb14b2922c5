"""What directors do with a night: add, edit, cancel and open it. Anyone may list them."""

from copy import deepcopy
from dataclasses import dataclass, replace
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.messaging.request import Request
from bot.parsing.moments import read_moment
from bot.parsing.text import read_title
from bot.players.rules.house import House
from bot.players.service.setup import directing
from bot.players.store import house, players
from bot.refusal import Refusal
from bot.reports.report import Block, Moment, Report
from bot.schedule.rules import details, stakes
from bot.schedule.rules.details import Details
from bot.schedule.rules.night import REMINDER_LEAD, ScheduledNight
from bot.schedule.service import game
from bot.schedule.service.changing import (
    Outcome,
    close,
    due,
    find,
    guests_among,
    names_in,
    not_tonight,
    notify,
    reseating,
    save,
)
from bot.schedule.service.repeating import announce_next
from bot.schedule.store import nights
from bot.schedule.views import posts, replies
from bot.schedule.views.presses import Skip
from bot.store import outbox, subjects
from bot.store.files import Db
from bot.tournament.rules.action import Action
from bot.tournament.rules.settings import Rules, read_rules, shown
from bot.tournament.rules.stages import Changes
from bot.tournament.service import finals, tournaments
from bot.words import listed


@dataclass(frozen=True)
class Opened:
    """A night that has become a game, and the next one if it repeats."""

    night: ScheduledNight
    action: Action | game.CashOpening
    following: ScheduledNight | None


async def add(request: Request, typed: Details, role: int | None = None) -> Outcome:
    """Announce a night in the request's channel, pinging `role` once."""
    async with request.store.write(request.server) as db:
        settings = await directing(db, request, "schedule a night")
        starts = read_moment(typed.when or "", request.now, ZoneInfo(settings.timezone))
        night, said = await _new(db, request, typed, starts, role)
        await outbox.queue_panel(db, nights.subject(night.id), notifies=True)
    blocks = [*said, *replies.reading(night, settings)]
    return Outcome(night, Report(lead=f"{night.name} is scheduled.", blocks=blocks))


async def open_now(request: Request, typed: Details, role: int | None = None) -> Opened:
    """Open sign-up for a night that was never announced."""
    async with tournaments.creating(request) as db:
        await directing(db, request, "open a night")
        starts = request.now.replace(second=0, microsecond=0)
        near = await due(db, request.channel, request.now, cash=typed.cash)
        night, _ = await _new(db, request, typed, starts, role)
        action = await game.make(db, request, night)
        if near:
            about = near.id, night.name, night.rules
            request.require_agreement(replies.open_instead(near), "Yes, an empty one", about=about)
        await subjects.set_role(db, game.subject_of(action), role)
        if night.cap:
            action.asides.append("Anyone can join: only a night announced ahead has a cap.")
        night.status = "opened"
        following = await announce_next(db, night, request.now)
        await nights.save(db, night, request.now)
    return Opened(night, action, following)


async def _new(
    db: Db, request: Request, typed: Details, starts: datetime, role: int | None
) -> tuple[ScheduledNight, list[str]]:
    if role == request.server:  # the id of @everyone
        raise Refusal("I never ping everyone. Choose a role, or leave role out.")
    upcoming = await nights.upcoming(db, request.channel)
    details.require_room(upcoming)
    night = await nights.add(db, request.channel, read_title(typed.name or ""), starts)
    night.set_start(starts, request.now)
    details.require_no_twin(night, upcoming)
    night.cash = typed.cash
    if not night.cash:
        night.like, night.rules = await game.start_from(db, request)
    said = await _take_options(db, request, night, typed)
    await nights.save(db, night, request.now)
    await subjects.set_role(db, nights.subject(night.id), role)
    return night, said


async def change_rules(request: Request, which: str | None, changes: Changes) -> Outcome:
    """Change the settings that a night will open with."""
    async with request.store.write(request.server) as db:
        settings = await directing(db, request, "change a scheduled night")
        night = await unopened(db, request, which)
        was, night.rules = night.rules, stakes.changed(night.rules, changes)
        if night.cash:
            stakes.require_fit_for_cash(night.rules)
        changed = [name for name, value in night.rules if value != getattr(was, name)]
        if not changed:
            raise Refusal("That leaves every setting as it is.", "/schedule settings buy_in: 40")
        _ask_before_editing(
            request, night, await not_tonight(db, night, which, "/tourney edit"), []
        )
        await save(db, night, request)
    told = listed(shown(night.rules, name, settings.currency) for name in changed)
    return Outcome(night, Report(lead=f"{night.name} is changed: {told}."))


async def unopened(db: Db, request: Request, which: str | None = None) -> ScheduledNight:
    """Find a night that can still be changed. A button may be on one that cannot."""
    night = await find(db, request, which, or_missed=True)
    if night.status != "missed":
        night.require_upcoming()
    return night


async def look(request: Request) -> tuple[ScheduledNight, House]:
    """Load a night for a director who is about to change it."""
    async with request.store.read(request.server) as db:
        settings = await directing(db, request, "change a scheduled night")
        return await unopened(db, request), settings


async def usual_rules(request: Request) -> Rules:
    async with request.store.read(request.server) as db:
        _, rules = await game.start_from(db, request)
    return rules


async def edit(request: Request, which: str | None, typed: Details) -> Outcome:
    """Change a night. A new time is told to those who mean to come."""
    async with request.store.write(request.server) as db:
        settings = await directing(db, request, "change a scheduled night")
        night = await unopened(db, request, which)
        if typed == Details():
            raise Refusal(
                "Give a new name, when, cap, note, like or repeat.", "/schedule edit cap: 9"
            )
        was, warning = deepcopy(night), await not_tonight(db, night, which, "/tourney edit")
        said: list[Block] = []
        if typed.name is not None:
            night.name = read_title(typed.name)
        if typed.when is not None:
            starts = read_moment(typed.when, request.now, ZoneInfo(settings.timezone), night.starts)
            if night.status == "missed":
                details.require_room(await nights.upcoming(db, night.channel))
            if starts != night.starts:
                night.set_start(starts, request.now)
                if night.interested:
                    await notify(db, night, posts.moved(night))
                said += await _guests_to_tell(db, night)
            said = [*replies.reading(night, settings), *said]
        if night.status == "missed":
            said.append("Its time has passed, so it still needs a new time under when.")
        details.require_no_twin(night, await nights.upcoming(db, night.channel))
        async with reseating(db, night):
            seated = night.seated
            said = [*await _take_options(db, request, night, typed), *said]
            _ask_before_editing(request, was, warning, bumped=seated[night.seats :])
        await save(db, night, request)
    return Outcome(night, Report(lead=f"{night.name} is changed.", blocks=said))


def _ask_before_editing(
    request: Request, night: ScheduledNight, warning: list[Block], bumped: list[int]
) -> None:
    """Put both doubts in one question, since a request carries only one agreement."""
    last = "player" if len(bumped) == 1 else f"{len(bumped)} players"
    moves = f"That moves the last {last} to the waitlist."
    about = night.id, night.starts, bumped
    if warning:
        blocks = [*warning, moves] if bumped else warning
        question = Report(lead=f"Change {night.name}?", blocks=blocks)
        request.require_agreement(question, "Yes, change it", about=about)
    elif bumped:
        request.require_agreement(Report(lead=f"{moves} Go on?"), "Yes, lower the cap", about=about)


async def cancel(request: Request, which: str | None, *, skip: bool = False) -> Outcome:
    """Call a night off, and tell those who meant to come. If there are any, it asks first.

    That ends its repeats, unless it is only to `skip` this one.
    """
    async with request.store.write(request.server) as db:
        await directing(db, request, "cancel a scheduled night")
        night = await unopened(db, request, which)
        if skip and night.repeat == "none":
            raise Refusal(f"{night.name} no longer repeats.", "/schedule cancel")
        ends_series = night.repeat != "none" and not skip
        subject = nights.subject(night.id)
        await outbox.drop_posts(db, subject)
        warning = await not_tonight(db, night, which, "/tourney cancel")
        tell = bool(night.interested) and not night.long_past(request.now)
        if warning or tell or ends_series:
            lead = f"Skip {night.name} once?" if skip else f"Cancel {night.name}?"
            if ends_series:
                lead += " It will stop repeating."
            if tell:
                lead += " I will tell those who are In or Maybe."
            question = Report(lead=lead, blocks=warning or [Moment(night.starts)])
            if ends_series:
                question = replace(question, controls=[[Skip(night.id).button("Skip once")]])
            about = night.id, night.starts, night.repeat
            if skip:
                request.require_agreement(question, "Yes, skip it", about=about)
            else:
                request.require_agreement(question, "Yes, cancel it", about=about)
        if tell:
            await notify(db, night, posts.cancelled(night))
        night.status = "cancelled"
        following = await announce_next(db, night, request.now) if skip else None
        await save(db, night, request)
        said = await _guests_to_tell(db, night) if tell else []
    if following:
        lead = f"{night.name} is skipped. The next is announced:"
        return Outcome(
            night, Report(lead=lead, blocks=[Moment(following.starts), *said]), following
        )
    return Outcome(night, Report(lead=f"{night.name} is cancelled.", blocks=said))


async def stop_repeating(request: Request) -> Outcome:
    """Keep a night, and announce none after it."""
    async with request.store.write(request.server) as db:
        await directing(db, request, "change a scheduled night")
        night = await find(db, request)
        # Once its time has passed the series may go on in the next night, which this cannot stop.
        night.require_upcoming()
        night.repeat = "none"
        await save(db, night, request)
    return Outcome(night, Report(lead=f"{night.name} no longer repeats. This one is still on."))


async def open_night(request: Request, which: str | None = None) -> Opened:
    """Make the night's game, with those who have a seat."""
    async with tournaments.creating(request) as db:
        await directing(db, request, "open a night")
        night = await find(db, request, which, next_by_default=True, or_missed=True)
        if night.status != "missed":
            night.require_upcoming()
        action = await game.make(db, request, night)
        await _ask_before_opening(db, request, night, named=which is not None)
        action.asides += replies.left_behind(night, await names_in(db, night))
        following = await close(db, night, request.now)
    return Opened(night, action, following)


async def _ask_before_opening(
    db: Db, request: Request, night: ScheduledNight, *, named: bool
) -> None:
    """Put any doubts in one question, since opening can't be undone."""
    lead = f"Open {night.name} as an ordinary night?"
    blocks: list[Block] = []
    # A thumb can slip, and the channel's next night may be next week's.
    if not named and night.starts - request.now > REMINDER_LEAD:
        lead = f"{night.name} is more than a day away. Open it now, and end the answers?"
        blocks.append(Moment(night.starts))
    if not night.cash and details.sounds_like_a_final(night.name) and await finals.is_to_come(db):
        blocks += replies.not_the_final()
    if blocks:
        request.require_agreement(
            Report(lead=lead, blocks=blocks), "Yes, open it", about=(night.id, night.starts)
        )


async def listing(request: Request) -> Report:
    async with request.store.read(request.server) as db:
        upcoming = await nights.upcoming(db, request.channel)
        reader = await players.by_account(db, request.account)
    return replies.upcoming_list(upcoming, reader.id if reader else None)


async def labelled(request: Request, *, or_missed: bool = False) -> dict[int, str]:
    """Return a label for each of the channel's upcoming nights, and then perhaps its missed."""
    async with request.store.read(request.server) as db:
        settings, found = await house.load(db), await nights.upcoming(db, request.channel)
        if or_missed:
            found += reversed(await nights.missed(db, request.channel))
    return {night.id: replies.label(night, settings) for night in found}


async def _guests_to_tell(db: Db, night: ScheduledNight) -> list[Block]:
    """Name those who mean to come but whom no ping reaches."""
    guests = await guests_among(db, night.interested)
    return replies.not_pinged(guests, await names_in(db, night))


async def _take_options(
    db: Db, request: Request, night: ScheduledNight, typed: Details
) -> list[str]:
    """Set the options that were given, and say what the post does not show."""
    said = []
    if typed.cap is not None:
        night.cap = details.read_cap(typed.cap or 0)
    if typed.note is not None:
        night.note = details.read_note(typed.note)
    if typed.repeat is not None and typed.repeat != night.repeat:
        night.repeat, night.first_start = typed.repeat, None
        if typed.repeat == "none":
            said.append("It no longer repeats.")
    if typed.like is not None:
        if night.cash:
            raise Refusal("like copies a tournament's settings, and this is a cash game.")
        night.like, source = None, "this channel's last settings"
        if not details.says_none(typed.like):
            past = await tournaments.find_named(db, typed.like, request.now)
            night.like, source = past.id, f"the settings of {past.name}"
        night.like, night.rules = await game.start_from(db, request, night.like)
        said.append(f"It will start from {source}.")
    night.rules = stakes.changed(night.rules, read_rules({"buy_in": typed.buy_in}))
    if night.cash:
        stakes.require_fit_for_cash(night.rules)
    return said
