"""Points given or taken away outside any night."""

from collections.abc import Sequence
from datetime import date

from bot.league.rules.season import Adjustment
from bot.store.files import Db, rows
from bot.store.threads import off_loop


async def of_season(db: Db, season: int) -> list[Adjustment]:
    """Return a season's adjustments, oldest first."""
    return await _adjustments(db, "season = ?", season)


async def of_every_season(db: Db) -> list[Adjustment]:
    return await _adjustments(db, "TRUE")


async def _adjustments(db: Db, condition: str, *values: object) -> list[Adjustment]:
    sql = f"""SELECT player, points, date, coalesce(reason, ''), id FROM adjustments
              WHERE {condition} ORDER BY date, id"""
    found = await rows(db, sql, *values)
    return await off_loop(
        lambda: [
            Adjustment(player, points, date.fromisoformat(day), reason, id)
            for player, points, day, reason, id in found
        ]
    )


async def add(db: Db, season: int, batch: int, adjustments: Sequence[Adjustment]) -> None:
    await db.executemany(
        """INSERT INTO adjustments (season, import, player, points, date, reason)
           VALUES (?, ?, ?, ?, ?, ?)""",
        ((season, batch, a.player, a.points, str(a.date), a.reason) for a in adjustments),
    )


async def remove(db: Db, id: int) -> None:
    await db.execute("DELETE FROM adjustments WHERE id = ?", (id,))
