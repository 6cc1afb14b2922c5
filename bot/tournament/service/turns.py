"""The one path by which a tournament changes: lock, load, rule, save, queue the posts."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.league.rules.standings import standings
from bot.league.store import league
from bot.league.views.season import night_points
from bot.messaging.request import Caller
from bot.players.store import house, players
from bot.refusal import Refusal
from bot.reports.report import Block, Report
from bot.store import outbox
from bot.store.files import Db
from bot.tournament.rules.league_game import game_of
from bot.tournament.rules.night import LogLine, Night
from bot.tournament.rules.tournament import Tournament
from bot.tournament.rules.turn import Rule, Turn
from bot.tournament.store import history, nights
from bot.tournament.views.posts import MOST_PINGS, encode, post


async def act(caller: Caller, rule: Rule) -> Turn:
    async with taking_turn(caller) as (_, turn):
        rule(turn)
    return turn


async def look(caller: Caller) -> Turn:
    """The tournament as the caller finds it. Nothing done to this turn is saved."""
    async with caller.store.read(caller.server) as db:
        return await look_in(db, caller)


async def look_in(db: Db, caller: Caller) -> Turn:
    night = await _find(db, caller)
    me = await players.by_account(db, caller.account)
    return Turn(night, caller.now, me.id if me else None, caller.directs(night.house))


@asynccontextmanager
async def taking_turn(caller: Caller, *, undoable: bool = True) -> AsyncIterator[tuple[Db, Turn]]:
    async with caller.store.write(caller.server) as db:
        turn = await begin(db, caller, await _find(db, caller))
        # Quicker than a deep copy.
        before = Tournament.model_validate_json(turn.tournament.model_dump_json())
        yield db, turn
        await _record(db, turn, before, undoable)


async def begin(db: Db, caller: Caller, night: Night) -> Turn:
    me = await players.member(db, caller.account, caller.nickname)
    night.players[me.id] = me
    return Turn(night, caller.now, me.id, caller.directs(night.house))


async def write_log(db: Db, turn: Turn) -> None:
    line = LogLine(turn.night.step, turn.now, turn.actor, "\n".join(turn.lines))
    await history.write_log(db, turn.night.id, line)


async def _find(db: Db, caller: Caller) -> Night:
    settings = await house.load(db)
    if caller.tournament is None:
        night = await nights.in_channel(db, caller.channel, settings)
    else:
        night = await nights.by_id(db, caller.tournament, settings)
    if night:
        return night
    live = [x for x in await nights.listings(db) if x.live]
    elsewhere = f" {live[0].name} is in another; /tourney continue brings it here." if live else ""
    raise Refusal(
        f"There is no tournament in this channel.{elsewhere}", "/tourney create name: Friday"
    )


async def _record(db: Db, turn: Turn, before: Tournament, undoable: bool) -> None:
    night, t = turn.night, turn.tournament
    if t.live and not before.live:
        await _require_free_channel(db, night)
    night.clock.follow(t.live, turn.now)
    # The clock takes no step, so that a pause leaves every button good.
    if turn.lines and "clock" not in turn.topics:
        night.step += 1
        if "room" in turn.topics:
            night.room_step = night.step
    changed = t != before
    if undoable and changed:
        await history.push(db, night.id, night.step, turn.lines[0], before)
    await nights.save(db, night, before)
    points = await _keep_league_current(db, night, before) if changed else []
    if turn.lines:
        await write_log(db, turn)
        await _queue_post(db, turn, post(turn, points))
    await outbox.queue(db, night.id, "panel")


async def _require_free_channel(db: Db, night: Night) -> None:
    other = await nights.in_channel(db, night.channel, night.house)
    if other and other.id != night.id and other.tournament.live:
        raise Refusal(
            f"That would reopen {night.tournament.rules.name} while "
            f"{other.tournament.rules.name} is live in its channel."
        )


async def _keep_league_current(db: Db, night: Night, before: Tournament) -> list[Block]:
    """Returns what the results post says about the season."""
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


async def _queue_post(db: Db, turn: Turn, report: Report) -> None:
    night = turn.night
    pings = [p for p in dict.fromkeys(turn.getting_up) if night.players[p].account]
    kind: outbox.Kind = "clock" if "clock" in turn.topics else "post"
    await outbox.queue(db, night.id, kind, encode(report), pings[:MOST_PINGS])
    for start in range(MOST_PINGS, len(pings), MOST_PINGS):
        more = encode(Report(lead="Also moving:", notes=report.notes))
        await outbox.queue(db, night.id, "post", more, pings[start : start + MOST_PINGS])
