"""Saving an action: the state, its snapshot, the log, the league's results and the post."""

from bot.league.rules.standings import standings
from bot.league.service import dues_books
from bot.league.store import adjustments, league
from bot.league.views.season import NightPoints, night_points
from bot.players.store import players
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.store import outbox
from bot.store.files import Db
from bot.store.threads import off_loop
from bot.tournament.rules import undo
from bot.tournament.rules.action import Action
from bot.tournament.rules.aftermath import Before, level_change
from bot.tournament.rules.clock import LevelChange
from bot.tournament.rules.league_game import game_of
from bot.tournament.rules.night import LogLine, Night
from bot.tournament.rules.tournament import Tournament
from bot.tournament.rules.undo import Snapshot
from bot.tournament.service import cashbox, season_pot
from bot.tournament.store import history, nights
from bot.tournament.views.posts import has_post, notifies, post


async def write_log(db: Db, action: Action) -> None:
    """Add what the action said to the tournament's log."""
    text = "\n".join([*action.lines, *action.changes])
    line = LogLine(action.night.step, action.now, action.actor, text, action.announced)
    await history.write_log(db, action.night.id, line)


async def save(db: Db, action: Action, before: Before) -> None:
    """Store all that the action changed, and queue its post and the panel."""
    night, t, was = action.night, action.tournament, before.tournament
    if t.live and not was.live:
        await _require_free_channel(db, night)
    changed, levels = t != was, level_change(action, before)
    answered = await _answered(db, action)
    # Working the clock takes no step, so that a pause leaves every button good.
    stepped = bool(changed or levels or (action.lines and "clock" not in action.topics))
    if stepped:
        night.step += 1
        if "room" in action.topics:
            night.room_step = night.step
    if before.clock.state == "unstarted" and night.clock.state != "unstarted":
        await history.forget_first_levels(db, night.id)
    if changed or levels:
        await _remember(db, action, _snapshot(action, was, levels), answered)
    await nights.save(db, night, was, action.now)
    await cashbox.follow(db, action, was)
    await season_pot.hold_or_release(db, action, was)
    await season_pot.tie_to_season(db, night, was)
    points = await _keep_league_current(db, night, was) if changed else None
    await season_pot.tell_of_change(db, action, was)
    if has_post(action):
        action.post = post(action, points, stepped=stepped)
        # Only a post that gives nothing but the time may give way to a later one.
        await _queue_post(db, action, action.post, lasting=stepped or "room" in action.topics)
    if action.lines and (action.actor or "alert" not in action.topics or stepped):
        await write_log(db, action)
    await outbox.queue_panel(db, nights.subject(night.id))


async def _answered(db: Db, action: Action) -> Snapshot | None:
    """Return the snapshot of the action whose question this one answers, if it is the latest."""
    if "answer" not in action.topics:
        return None
    last = await history.latest(db, action.night.id)
    return last if last and undo.answers(action, last) else None


def _snapshot(action: Action, was: Tournament, levels: LevelChange | None) -> Snapshot:
    night, what = action.night, action.summary or action.lines[0]
    if "clock" in action.topics and not levels and not action.summary:
        what = "The table changes at the close of entries."  # the clock itself never goes back
    room_step = night.step if night.room_step == night.step else None
    return Snapshot(night.step, what, was, room_step, levels, action.brief)


async def _remember(db: Db, action: Action, snapshot: Snapshot, answered: Snapshot | None) -> None:
    """Store the way back from the action: for Redo after an undo, and for Undo after any other."""
    night = action.night
    if not action.topics & {"undone", "redone"}:
        await history.forget_undone(db, night.id)
    if answered:
        await history.extend(db, night.id, answered.step, night.room_step)
    elif "merged" not in action.topics:
        await history.push(db, night.id, snapshot, undone="undone" in action.topics)
    night.undoable = await history.undoable(db, night.id)


async def _require_free_channel(db: Db, night: Night) -> None:
    if other := await nights.live_in(db, night.channel):
        raise Refusal(
            f"That would reopen {night.tournament.rules.name} while "
            f"{other.name} is live in its channel."
        )


async def _keep_league_current(db: Db, night: Night, before: Tournament) -> NightPoints | None:
    """Save or reopen the night's league game, and return what its post says of the season."""
    if night.tournament.status != "finished":
        if before.status == "finished":
            await league.reopen(db, night.id)
            await dues_books.follow(db)
        return None
    game = game_of(night, await league.current_season(db))
    season_id = await league.save_game(db, game)
    await dues_books.follow(db)
    season = next((s for s in await league.seasons(db) if s.id == season_id), None)
    if not season or not game.counts:
        return None
    games, known = await league.games(db, season.id), await players.everyone(db)
    adjusted = await adjustments.of_season(db, season.id)
    return await off_loop(
        lambda: night_points(season, standings(season, games, known, adjusted), night.id)
    )


async def _queue_post(db: Db, action: Action, report: Report, *, lasting: bool) -> None:
    night, wanted = action.night, list(action.getting_up)
    if "alert" in action.topics and night.clock.alerts.ping:
        wanted += [entry.player for entry in night.tournament.left]
    pings = [player for player in dict.fromkeys(wanted) if night.players[player].account]
    kind = outbox.POST if lasting else outbox.PASSING
    await outbox.queue(db, nights.subject(night.id), report, pings, kind, notifies=notifies(action))
