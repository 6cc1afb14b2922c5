"""A tournament's log, kept for good, and the snapshots that undo goes back to."""

import json
from datetime import datetime, timedelta

from bot.store.files import Db, rows
from bot.tournament.rules.announced import Announced
from bot.tournament.rules.clock import LevelChange
from bot.tournament.rules.night import LogLine, Undoable
from bot.tournament.rules.tournament import Tournament
from bot.tournament.rules.undo import Snapshot

SNAPSHOTS_KEPT = 50
# A night that is over keeps its snapshots while either of these holds, from its last action.
DAYS_KEPT = 30
NIGHTS_KEPT = 5

# What Undo would take back, for a query that calls its tournament `night`.
UNDOABLE = """SELECT json_array(step, iif(brief = '', what, brief),
                  EXISTS (SELECT 1 FROM snapshots WHERE tournament = night.id AND undone))
              FROM snapshots WHERE tournament = night.id AND NOT undone
              ORDER BY step DESC LIMIT 1"""


async def write_log(db: Db, tournament: int, line: LogLine) -> None:
    announced = line.announced.model_dump_json(exclude_defaults=True)
    await db.execute(
        "INSERT INTO log (tournament, step, at, actor, text, announced) VALUES (?, ?, ?, ?, ?, ?)",
        (tournament, line.step, line.at.isoformat(), line.actor, line.text, announced),
    )


async def read_log(db: Db, tournament: int, after: datetime | None = None) -> list[LogLine]:
    """Return the tournament's log, or only what was said after that time."""
    sql = """SELECT step, at, actor, text, announced FROM log
             WHERE tournament = ? AND at > ? ORDER BY id"""
    found = await rows(db, sql, tournament, after.isoformat() if after else "")
    return [
        LogLine(step, datetime.fromisoformat(at), actor, text, Announced.model_validate_json(said))
        for step, at, actor, text, said in found
    ]


async def time_of(db: Db, tournament: int, step: int) -> datetime | None:
    """Return when that step was taken, or the last one before it that has a line in the log."""
    sql = "SELECT at FROM log WHERE tournament = ? AND step <= ? ORDER BY step DESC, id LIMIT 1"
    found = await rows(db, sql, tournament, step)
    return datetime.fromisoformat(found[0]["at"]) if found else None


async def push(db: Db, tournament: int, snapshot: Snapshot, *, undone: bool = False) -> None:
    """Store a snapshot for Undo, or an `undone` one for Redo, and drop any that is too old."""
    levels = snapshot.levels.model_dump_json() if snapshot.levels else None
    state = snapshot.state.model_dump_json()
    await db.execute(
        """INSERT INTO snapshots (tournament, step, what, state, undone, room_step, levels,
           brief) VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        (
            tournament,
            snapshot.step,
            snapshot.what,
            state,
            undone,
            snapshot.room_step,
            levels,
            snapshot.brief,
        ),
    )
    await db.execute(
        """DELETE FROM snapshots WHERE tournament = ?1 AND step <= (
               SELECT step FROM snapshots WHERE tournament = ?1
               ORDER BY step DESC LIMIT 1 OFFSET ?2)""",
        (tournament, SNAPSHOTS_KEPT),
    )


async def expire(db: Db, now: datetime) -> bool:
    """Drop the snapshots of nights that are long over, and return whether there were any."""
    sql = """WITH ended AS (
                 SELECT id, (SELECT max(id) FROM log WHERE tournament = tournaments.id) AS line
                 FROM tournaments WHERE status IN ('finished', 'cancelled')
                   AND EXISTS (SELECT 1 FROM snapshots WHERE tournament = tournaments.id)
                 ORDER BY line DESC LIMIT -1 OFFSET ?)
             UPDATE tournaments SET expired_step = step
             WHERE id IN (SELECT ended.id FROM ended JOIN log ON log.id = line WHERE at < ?)
             RETURNING id"""
    expired = await rows(db, sql, NIGHTS_KEPT, (now - timedelta(days=DAYS_KEPT)).isoformat())
    await db.executemany("DELETE FROM snapshots WHERE tournament = ?", expired)
    return bool(expired)


async def latest(db: Db, tournament: int, *, undone: bool = False) -> Snapshot | None:
    """Return the snapshot that Undo would go to, or with `undone` the one that Redo would."""
    sql = """SELECT step, what, state, room_step, levels, brief FROM snapshots
             WHERE tournament = ? AND undone = ? ORDER BY step DESC LIMIT 1"""
    if not (found := await rows(db, sql, tournament, undone)):
        return None
    [(step, what, state, room_step, levels, brief)] = found
    earlier = Tournament.model_validate_json(state)
    change = LevelChange.model_validate_json(levels) if levels else None
    return Snapshot(step, what, earlier, room_step, change, brief)


async def undoable(db: Db, tournament: int) -> Undoable | None:
    """Say what Undo would take back, without loading the state."""
    sql = f"SELECT ({UNDOABLE}) FROM tournaments AS night WHERE id = ?"
    [(found,)] = await rows(db, sql, tournament)
    return read_undoable(found)


def read_undoable(found: str | None) -> Undoable | None:
    """Read what `UNDOABLE` selected."""
    return Undoable(*json.loads(found)) if found else None


async def remove(db: Db, tournament: int, step: int) -> None:
    await db.execute("DELETE FROM snapshots WHERE tournament = ? AND step = ?", (tournament, step))


async def forget_undone(db: Db, tournament: int) -> None:
    """Drop what Redo would go to, since the night has gone another way."""
    await db.execute("DELETE FROM snapshots WHERE tournament = ? AND undone", (tournament,))


async def extend(db: Db, tournament: int, step: int, room_step: int) -> None:
    """Have that step's snapshot also cover the answer that has just been given."""
    sql = "UPDATE snapshots SET room_step = ? WHERE tournament = ? AND step = ?"
    await db.execute(sql, (room_step, tournament, step))


async def forget_first_levels(db: Db, tournament: int) -> None:
    """Drop the way back to a clock with no levels, which a started clock cannot take."""
    await db.execute(
        """DELETE FROM snapshots
           WHERE tournament = ? AND json_array_length(levels, '$.before.levels') = 0""",
        (tournament,),
    )


async def drop_double(db: Db, tournament: int, spare: int, kept: int) -> None:
    """Take one person's spare entry out of each snapshot that has both, so that Undo goes on."""
    sql = "SELECT step, state FROM snapshots WHERE tournament = ?"
    for step, state in await rows(db, sql, tournament):
        t = Tournament.model_validate_json(state)
        if spare in t.entries and kept in t.entries and len(t.left) > 2:
            t.entries[kept].take_over(t.entries[spare])
            t.withdraw(spare)
            sql = "UPDATE snapshots SET state = ? WHERE tournament = ? AND step = ?"
            await db.execute(sql, (t.model_dump_json(), tournament, step))
