"""The one path by which a tournament changes: lock, load, apply, save, queue the posts."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.messaging.request import Request
from bot.players.store import house, players
from bot.refusal import Elsewhere, NeedsDirector
from bot.store.files import Db
from bot.tournament.rules.action import Action, Operation
from bot.tournament.rules.aftermath import Before, follow_through
from bot.tournament.rules.night import Night
from bot.tournament.service import saving
from bot.tournament.store import nights
from bot.tournament.views import posts


async def act(request: Request, operation: Operation) -> Action:
    """Apply an operation to the request's tournament, and save the result."""
    async with taking_action(request) as (_, action):
        operation(action)
    return action


async def look(request: Request) -> Action:
    """Load the tournament as the request finds it. Nothing done to this action is saved."""
    async with request.store.read(request.server) as db:
        return await look_in(db, request)


async def look_in(db: Db, request: Request) -> Action:
    """Do as `look` does, on a connection that is already open."""
    night = await _find(db, request)
    night.asker = request.account
    me = await players.by_account(db, request.account)
    return Action(
        night, request.now, me.id if me else None, request.directs(night.house.director_role)
    )


@asynccontextmanager
async def taking_action(request: Request) -> AsyncIterator[tuple[Db, Action]]:
    """Lock and load the tournament, yield an action on it, then save it and queue its posts.

    If the block raises, or the actor has yet to agree to the effect, nothing is saved.
    """
    async with request.store.write(request.server) as db, acting_in(db, request) as action:
        yield db, action


@asynccontextmanager
async def acting_in(db: Db, request: Request) -> AsyncIterator[Action]:
    """Do as `taking_action` does, in a transaction that is already open."""
    action = await begin(db, request, await _find(db, request))
    before = Before.of(action.night)
    yield action
    follow_through(action, before)
    if action.ask_first:
        about = action.night.id, action.night.step
        request.require_agreement(posts.question(action), action.ask_first.yes, about=about)
    await saving.save(db, action, before)


async def begin(db: Db, request: Request, night: Night) -> Action:
    """Start an action on a night, with the requesting member as its actor."""
    me = await players.member(db, request.account, request.nickname)
    night.players[me.id], night.asker = me, request.account
    return Action(night, request.now, me.id, request.directs(night.house.director_role))


async def _find(db: Db, request: Request) -> Night:
    settings = await house.load(db)
    if request.target is None:
        night = await nights.in_channel(db, request.channel, settings)
        if night and night.channel != request.channel:
            name = night.tournament.rules.name
            raise Elsewhere(f"{name} has moved to another channel:", night.channel)
    else:
        night = await nights.by_id(db, request.target, settings)
    if night:
        return night
    cause, advice = "There is no tournament in this channel.", ""
    if live := [x for x in await nights.listings(db) if x.live]:
        cause += f" {live[0].name} is in another."
        advice = "/tourney continue brings it here."
    raise NeedsDirector(cause, "/tourney create name: Friday", advice=advice)
