"""A tournament's log, kept for good, and the snapshots that undo goes back to."""

from datetime import datetime

from bot.store.files import Db, rows
from bot.tournament.rules.night import LogLine
from bot.tournament.rules.tournament import Tournament

SNAPSHOTS_KEPT = 50


async def write_log(db: Db, tournament: int, line: LogLine) -> None:
    await db.execute(
        "INSERT INTO log (tournament, step, at, actor, text) VALUES (?, ?, ?, ?, ?)",
        (tournament, line.step, line.at.isoformat(), line.actor, line.text),
    )


async def read_log(db: Db, tournament: int) -> list[LogLine]:
    sql = "SELECT step, at, actor, text FROM log WHERE tournament = ? ORDER BY id"
    return [
        LogLine(step, datetime.fromisoformat(at), actor, text)
        for step, at, actor, text in await rows(db, sql, tournament)
    ]


async def push(db: Db, tournament: int, step: int, what: str, state: Tournament) -> None:
    """Keep the state before an action for undo, and drop the oldest beyond the limit."""
    await db.execute(
        "INSERT INTO snapshots VALUES (?, ?, ?, ?)",
        (tournament, step, what, state.model_dump_json()),
    )
    await db.execute(
        """DELETE FROM snapshots WHERE tournament = ?1 AND step <= (
               SELECT step FROM snapshots WHERE tournament = ?1
               ORDER BY step DESC LIMIT 1 OFFSET ?2)""",
        (tournament, SNAPSHOTS_KEPT),
    )


async def pop(db: Db, tournament: int) -> tuple[Tournament, str] | None:
    """Remove and return the state before the last action, and what that action was."""
    sql = "SELECT step, what, state FROM snapshots WHERE tournament = ? ORDER BY step DESC LIMIT 1"
    found = await rows(db, sql, tournament)
    if not found:
        return None
    step, what, state = found[0]
    await db.execute("DELETE FROM snapshots WHERE tournament = ? AND step = ?", (tournament, step))
    return Tournament.model_validate_json(state), what


async def absorb(db: Db, keep: int, gone: int) -> None:
    """Replace player `gone` with player `keep` in the snapshots.

    Undo stops short of any moment when both were entered.
    """
    sql = """SELECT tournament, step, state FROM snapshots
             WHERE json_type(state, '$.entries."' || ? || '"') IS NOT NULL"""
    for tournament, step, state in await rows(db, sql, gone):
        t = Tournament.model_validate_json(state)
        if keep in t.entries:
            sql = "DELETE FROM snapshots WHERE tournament = ? AND step <= ?"
            await db.execute(sql, (tournament, step))
            continue
        t.entries[keep] = t.entries.pop(gone)
        t.entries[keep].player = keep
        for entry in t.entries.values():
            entry.knocked_out_by = [keep if by == gone else by for by in entry.knocked_out_by]
        sql = "UPDATE snapshots SET state = ? WHERE tournament = ? AND step = ?"
        await db.execute(sql, (t.model_dump_json(), tournament, step))
