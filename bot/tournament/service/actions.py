"""The one path by which a tournament changes: lock, load, apply, save, queue the posts."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.league.rules.standings import standings
from bot.league.store import league
from bot.league.views.season import night_points
from bot.messaging.request import Request
from bot.players.store import house, players
from bot.refusal import Refusal
from bot.reports.report import Block, Report
from bot.store import outbox
from bot.store.files import Db
from bot.tournament.rules.action import Action, Operation
from bot.tournament.rules.league_game import game_of
from bot.tournament.rules.night import LogLine, Night
from bot.tournament.rules.tournament import Tournament
from bot.tournament.store import history, nights
from bot.tournament.views.posts import post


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
    me = await players.by_account(db, request.account)
    return Action(
        night, request.now, me.id if me else None, request.directs(night.house.director_role)
    )


@asynccontextmanager
async def taking_action(
    request: Request, *, undoable: bool = True
) -> AsyncIterator[tuple[Db, Action]]:
    """Lock and load the tournament, yield an action on it, then save it and queue its posts.

    If the block raises, nothing is saved.
    """
    async with request.store.write(request.server) as db:
        action = await begin(db, request, await _find(db, request))
        # Quicker than a deep copy.
        before = Tournament.model_validate_json(action.tournament.model_dump_json())
        yield db, action
        await _record(db, action, before, undoable)


async def begin(db: Db, request: Request, night: Night) -> Action:
    """Start an action on a night, with the requesting member as its actor."""
    me = await players.member(db, request.account, request.nickname)
    night.players[me.id] = me
    return Action(night, request.now, me.id, request.directs(night.house.director_role))


async def write_log(db: Db, action: Action) -> None:
    """Add what the action said to the tournament's log."""
    line = LogLine(action.night.step, action.now, action.actor, "\n".join(action.lines))
    await history.write_log(db, action.night.id, line)


async def _find(db: Db, request: Request) -> Night:
    settings = await house.load(db)
    if request.target is None:
        night = await nights.in_channel(db, request.channel, settings)
    else:
        night = await nights.by_id(db, request.target, settings)
    if night:
        return night
    live = [x for x in await nights.listings(db) if x.live]
    elsewhere = f" {live[0].name} is in another; /tourney continue brings it here." if live else ""
    raise Refusal(
        f"There is no tournament in this channel.{elsewhere}", "/tourney create name: Friday"
    )


async def _record(db: Db, action: Action, before: Tournament, undoable: bool) -> None:
    night, t = action.night, action.tournament
    if t.live and not before.live:
        await _require_free_channel(db, night)
    night.clock.follow(t.live, action.now)
    # The clock takes no step, so that a pause leaves every button good.
    if action.lines and "clock" not in action.topics:
        night.step += 1
        if "room" in action.topics:
            night.room_step = night.step
    changed = t != before
    if undoable and changed:
        await history.push(db, night.id, night.step, action.lines[0], before)
    await nights.save(db, night, before, action.now)
    points = await _keep_league_current(db, night, before) if changed else []
    if action.lines:
        await write_log(db, action)
        await _queue_post(db, action, post(action, points))
    await outbox.queue_panel(db, nights.subject(night.id))


async def _require_free_channel(db: Db, night: Night) -> None:
    other = await nights.in_channel(db, night.channel, night.house)
    if other and other.id != night.id and other.tournament.live:
        raise Refusal(
            f"That would reopen {night.tournament.rules.name} while "
            f"{other.tournament.rules.name} is live in its channel."
        )


async def _keep_league_current(db: Db, night: Night, before: Tournament) -> list[Block]:
    """Save or reopen the night's league game, and return what its post says of the season."""
    if night.tournament.status != "finished":
        if before.status == "finished":
            await league.reopen(db, night.id)
        return []
    season_id = await league.save_game(db, game_of(night, await league.current_season(db)))
    season = next((s for s in await league.seasons(db) if s.id == season_id), None)
    if not season or not night.tournament.rules.counts:
        return []
    table = standings(season, await league.games(db, season.id), await players.everyone(db))
    return night_points(season, table, night.id)


async def _queue_post(db: Db, action: Action, report: Report) -> None:
    night = action.night
    pings = [p for p in dict.fromkeys(action.getting_up) if night.players[p].account]
    kind = "clock" if "clock" in action.topics else outbox.POST
    await outbox.queue(db, nights.subject(night.id), report, pings, kind)
