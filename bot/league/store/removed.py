"""Removed nights, which are set aside for a while so that Undo can bring them back."""

from datetime import datetime, timedelta
from typing import NamedTuple

from bot.store.files import Db, rows

DAYS_KEPT = 30


class Removal(NamedTuple):
    """The season that a night was removed from."""

    season: int | None


async def set_aside(db: Db, game: int, now: datetime) -> None:
    sql = "INSERT INTO removed_games SELECT id, season, ? FROM games WHERE id = ?"
    await db.execute(sql, (now.isoformat(), game))
    await db.execute("UPDATE games SET season = NULL WHERE id = ?", (game,))


async def removal_of(db: Db, game: int) -> Removal | None:
    found = await rows(db, "SELECT season FROM removed_games WHERE game = ?", game)
    return Removal(*found[0]) if found else None


async def bring_back(db: Db, game: int, removal: Removal) -> None:
    await db.execute("UPDATE games SET season = ? WHERE id = ?", (removal.season, game))
    await db.execute("DELETE FROM removed_games WHERE game = ?", (game,))


async def expire(db: Db, now: datetime) -> set[int]:
    """Delete the nights that were removed long ago, and return who played in them.

    A replaced night stays for as long as its import's Undo works.
    """
    old = """SELECT game FROM removed_games WHERE at < ?
             EXCEPT SELECT game FROM displaced WHERE moved_to IS NULL"""
    limit = (now - timedelta(days=DAYS_KEPT)).isoformat()
    if played := await rows(db, f"SELECT player FROM results WHERE game IN ({old})", limit):
        await db.execute(f"DELETE FROM games WHERE id IN ({old})", (limit,))
    return {player for (player,) in played}
