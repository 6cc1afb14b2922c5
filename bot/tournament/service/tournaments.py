"""Actions and questions that need more of the store than one tournament's state."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime

from bot.league.service import pots
from bot.league.store import league
from bot.league.views.pot import pot_is_closed
from bot.messaging.request import Request
from bot.parsing.dates import days_named
from bot.parsing.text import name_key
from bot.players.rules.house import require_director
from bot.players.service.setup import directing
from bot.players.store import house, namesakes, players
from bot.refusal import Refusal
from bot.reports.tags import tagged
from bot.store import outbox, space, subjects
from bot.store.files import Db
from bot.store.subjects import Subject
from bot.tournament.rules import carrying_over, entries, floor, stages
from bot.tournament.rules.action import Action
from bot.tournament.rules.night import LogLine, Night
from bot.tournament.rules.settings import Rules
from bot.tournament.rules.tournament import Tournament
from bot.tournament.service import usual
from bot.tournament.service.actions import begin, look, look_in, taking_action
from bot.tournament.service.saving import write_log
from bot.tournament.service.season_pot import hold_or_release
from bot.tournament.store import accounts, history, nights, pot
from bot.tournament.store.nights import NightSummary
from bot.words import quoted


async def create(request: Request, changes: stages.Changes, like: str | None = None) -> Action:
    """Create a tournament in the request's channel, perhaps `like` the night of that name.

    Its public post is the panel.
    """
    async with creating(request) as db:
        await directing(db, request, "create a tournament")
        model = (await find_named(db, like, request.now)).id if like else None
        action = await create_in(db, request, changes, like=model)
        for feature in request.records:
            if doubt := await feature.doubt_about_creating(db, request.channel, request.now):
                about = action.night.id, action.tournament.rules
                request.require_agreement(doubt, "Yes, an empty one", about=about)
        return action


@asynccontextmanager
async def creating(request: Request) -> AsyncIterator[Db]:
    """Open the transaction for a new night, which ends by dropping old nights' snapshots."""
    async with request.store.write(request.server) as db:
        yield db
        # Shrinking commits, so it must follow everything that can refuse.
        if request.agreed:
            request.agreed.require_met()
        if await history.expire(db, request.now):
            await space.commit_and_shrink(db)


async def create_in(
    db: Db,
    request: Request,
    changes: stages.Changes,
    *,
    like: int | None = None,
    entrants: Sequence[int] = (),
    scheduled: bool = False,
) -> Action:
    """Create a tournament with these players entered, in a transaction from `creating`."""
    settings = await directing(db, request, "create a tournament")
    if live := await nights.live_in(db, request.channel):
        raise Refusal(
            f"{live.name} is still live in this channel. "
            "Finish or cancel it, or use another channel.",
            "/tourney cancel",
        )
    last, passed_over = await usual.night_to_follow(db, request, like)
    rules = Rules(name=changes["name"])
    night = await nights.add(db, request.channel, rules, settings, scheduled=scheduled)
    action = await begin(db, request, night)
    if last:
        carrying_over.follow_on(action.night, last)
    if last and not scheduled:  # a scheduled night brings its own settings
        action.asides.append(f"It starts from the settings of {last.tournament.rules.name}.")
        if passed_over:
            action.asides.append(" ".join([*passed_over, "The like option copies any night."]))
    await pot.follow_season(db, action.tournament)
    stages.create(action, changes)
    await _say_if_pot_is_closed(db, action)
    if entrants:
        known = await players.by_id(db, set(entrants))
        floor.make_room(action, len(entrants))
        entries.add(action, [known[player] for player in entrants])
        # As after a Join, the panel asks whether a member is the guest who has their name.
        await namesakes.ask_about(db, known.values())
    await nights.save(db, action.night, Tournament(rules=rules), request.now)
    await hold_or_release(db, action, Tournament(rules=rules))
    await accounts.rewrite(db, action.night, request.now)
    await write_log(db, action)
    await outbox.queue_panel(db, nights.subject(action.night.id), notifies=True)
    return action


async def _say_if_pot_is_closed(db: Db, action: Action) -> None:
    season = await league.current_season(db)
    if not season or not season.hold_back or not action.tournament.rules.counts:
        return
    if await pot.has_played_final(db, season.id):
        action.asides.append(pot_is_closed(season, (await pots.of(db, season)).pot))


async def bring_here(request: Request) -> Action:
    """Go on with `request.target` in the request's channel."""
    async with taking_action(request) as (db, action):
        action.require("move a tournament to another channel", "signup", "running")
        if here := await nights.live_in(db, request.channel):
            raise Refusal(f"{here.name} is already live in this channel.")
        await nights.arrive(db, action.night.id, request.channel)
        action.night.channel = request.channel
        action.say(f"{action.tournament.rules.name} goes on in this channel.", "room")
    return action


async def move_panel(request: Request) -> tuple[Action, int | None]:
    """Have the panel posted afresh, and return the action and the old panel's message id."""
    async with taking_action(request) as (db, action):
        require_director(action.director, "move the panel")
        subject = nights.subject(action.night.id)
        old = await subjects.whereabouts(db, subject)
        await subjects.set_panel(db, subject, old.channel, None)
    return action, old.panel


async def read_log(request: Request) -> tuple[Action, list[LogLine]]:
    """Load the tournament and its log, with every player that the log names."""
    async with request.store.read(request.server) as db:
        action = await look_in(db, request)
        lines = await history.read_log(db, action.night.id)
        named = {player for line in lines for player in (line.actor or 0, *tagged(line.text))}
        action.night.players |= await players.by_id(db, named)
    return action, lines


async def read_collected(request: Request) -> tuple[Night, dict[int, int] | None]:
    """Load the tournament and, for a director who keeps a cash box, what each has paid in."""
    async with request.store.read(request.server) as db:
        action = await look_in(db, request)
        book = await accounts.book_of(db, action.night)
    shown = action.director and book.kept
    return action.night, {p: book.collected(p) for p in book.parties} if shown else None


async def subject_of(request: Request, typed: str | None) -> Subject:
    """Return the tournament that is named, or else the channel's, as the ledger knows it."""
    return nights.subject((await look(await choose(request, typed))).night.id)


async def look_for_bust(request: Request) -> tuple[Action, bool]:
    """Load the tournament, and return also whether it matters who won the hand."""
    async with request.store.read(request.server) as db:
        action, season = await look_in(db, request), await league.current_season(db)
    rules = action.tournament.rules
    return action, bool(rules.bounty or (rules.counts and season and season.counts_knockouts))


async def listings(request: Request) -> Sequence[NightSummary]:
    """List the server's tournaments: live ones first, then the latest."""
    async with request.store.read(request.server) as db:
        return await nights.listings(db)


async def choose(request: Request, typed: str | None) -> Request:
    """Aim the request at the tournament that is named, if one is."""
    if typed is None:
        return request
    async with request.store.read(request.server) as db:
        return replace(request, target=(await find_named(db, typed, request.now)).id)


async def find_named(db: Db, typed: str, now: datetime) -> NightSummary:
    """Find a tournament by its `#id`, or else the latest of that name, or else by its day."""
    among = await nights.listings(db)
    # A phone may send a suggestion as it is shown, in place of its value.
    key = name_key(typed)
    label = key.removesuffix(" (live)")
    for listing in among:
        if key in (f"#{listing.id}", name_key(listing.name)) or label == name_key(listing.label):
            return listing
    local = (await house.load(db)).local
    days = {x: local(x.started_at or now).date() for x in among if x.started_at or x.live}
    meant = days_named(key, days.values(), local(now).date())
    found = [listing for listing, day in days.items() if day in meant]
    if len(found) > 1:
        raise Refusal(f"{len(found)} tournaments fit {quoted(typed)}. Pick one from the list.")
    if found:
        return found[0]
    raise Refusal(f"There is no tournament called {quoted(typed)}. Pick one from the list.")


async def choose_stranded(request: Request) -> Request:
    """Aim the request at the one tournament that is live in another channel."""
    live = [x for x in await listings(request) if x.live and x.channel != request.channel]
    if len(live) != 1:
        found = f"{len(live)} tournaments are" if live else "No tournament is"
        example = f"/tourney continue tournament: {live[0].name}" if live else ""
        raise Refusal(f"{found} live in another channel.", example)
    return replace(request, target=live[0].id)
