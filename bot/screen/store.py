"""Each channel's secret, and the snapshots that moves are worked out from."""

import secrets
from datetime import datetime

from bot.screen.rules import MOVES_STAY_UP, Earlier
from bot.store.files import Db, rows
from bot.tournament.rules.tournament import Tournament

SECRET_BYTES = 16


async def keeps_links(db: Db) -> bool:
    """Return whether the file's format has links. The first had none."""
    return bool(await rows(db, "SELECT 1 FROM sqlite_master WHERE name = 'screens'"))


async def secret_of(db: Db, channel: int) -> str | None:
    found = await rows(db, "SELECT secret FROM screens WHERE channel = ?", channel)
    return found[0][0] if found else None


async def new_secret(db: Db, channel: int) -> str:
    """Give the channel a secret, in place of any that it had."""
    secret = secrets.token_hex(SECRET_BYTES)
    sql = "INSERT OR REPLACE INTO screens (channel, secret) VALUES (?, ?)"
    await db.execute(sql, (channel, secret))
    return secret


async def channel_of(db: Db, secret: str) -> int | None:
    found = await rows(db, "SELECT channel FROM screens WHERE secret = ?", secret)
    return found[0][0] if found else None


async def earlier(db: Db, tournament: int, now: datetime) -> list[Earlier]:
    """Return the running tournament as it was before its recent actions, and its recent undos.

    An action dates from the last answer to what it asked. A redo counts as an action.
    """
    # SQLite takes the other columns from the row that has the minimum.
    sql = """WITH times AS (SELECT step, min(at) AS at FROM log WHERE tournament = ?1 GROUP BY step)
             SELECT min(snapshots.step), undone, state, at FROM snapshots
             JOIN times ON times.step = coalesce(room_step, snapshots.step)
             WHERE tournament = ?1 AND at > ?2 AND json_extract(state, '$.status') = 'running'
             GROUP BY undone"""
    found = await rows(db, sql, tournament, (now - MOVES_STAY_UP).isoformat())
    return [
        Earlier(
            night=tournament,
            step=step,
            undone=bool(undone),
            tournament=Tournament.model_validate_json(state),
            until=datetime.fromisoformat(at) + MOVES_STAY_UP,
        )
        for step, undone, state, at in found
    ]
