"""What an import replaced or took from another season, which its Undo puts back."""

from collections.abc import Sequence
from datetime import datetime

from bot.league.rules.season import Adjustment, Game
from bot.store.files import Db, rows

_REPLACED = "SELECT game FROM displaced WHERE import = ?1 AND moved_to IS NULL"


async def replace_games(db: Db, batch: int, games: Sequence[Game], now: datetime) -> None:
    await move_games(db, batch, games, None)
    sql = """INSERT INTO removed_games
             SELECT game, season, ? FROM displaced WHERE import = ? AND moved_to IS NULL"""
    await db.execute(sql, (now.isoformat(), batch))


async def move_games(db: Db, batch: int, games: Sequence[Game], to: int | None) -> None:
    sql = "INSERT INTO displaced (import, game, season, moved_to) VALUES (?, ?, ?, ?)"
    await db.executemany(sql, ((batch, game.id, game.season, to) for game in games))
    await db.executemany("UPDATE games SET season = ? WHERE id = ?", ((to, g.id) for g in games))


async def take_adjustments(db: Db, batch: int, taken: Sequence[Adjustment], season: int) -> None:
    sql = """INSERT INTO displaced (import, adjustment, season, moved_to)
             SELECT ?, id, season, ? FROM adjustments WHERE id = ?"""
    await db.executemany(sql, ((batch, season, each.id) for each in taken))
    sql = "UPDATE adjustments SET season = ? WHERE id = ?"
    await db.executemany(sql, ((season, each.id) for each in taken))


async def replaced_again(db: Db, batch: int) -> bool:
    """Say whether an import replaced nights, and a later one has replaced any of its own."""
    sql = f"""SELECT 1 FROM displaced JOIN games ON id = game
              WHERE games.import = ?1 AND moved_to IS NULL AND EXISTS ({_REPLACED}) LIMIT 1"""
    return bool(await rows(db, sql, batch))


async def put_back(db: Db, batch: int) -> tuple[int, int]:
    """Return each to its season, unless it has moved on since. Count nights and adjustments."""
    counts = []
    for table, column in (("games", "game"), ("adjustments", "adjustment")):
        sql = f"""UPDATE {table} SET season = was.season FROM displaced AS was
                  WHERE was.import = ? AND was.{column} = id AND {table}.season IS was.moved_to"""
        counts.append((await db.execute(sql, (batch,))).rowcount)
    await db.execute(f"DELETE FROM removed_games WHERE game IN ({_REPLACED})", (batch,))
    return counts[0], counts[1]
