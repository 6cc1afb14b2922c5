"""Which night a recorded night's book and post stand for.

They keep the id of the night that they began with, so payments and buttons outlive its replacement.
"""

from datetime import date

from bot.store.files import Db, rows

KIND = "recorded"
_HERE = "SELECT id FROM games WHERE id NOT IN (SELECT game FROM removed_games)"


async def standing_for(db: Db, first: int) -> int | None:
    """Return that night, or the one that has replaced it, or None if it has gone."""
    sql = """SELECT new.id FROM displaced JOIN games AS old ON old.id = game
             JOIN games AS new ON new.import = displaced.import AND new.date = old.date
             WHERE game = ?1 AND moved_to IS NULL
             ORDER BY (SELECT count(*) FROM results WHERE game = new.id
                       AND player IN (SELECT player FROM results WHERE game = ?1)) DESC,
                      new.name = old.name DESC, new.id
             LIMIT 1"""
    night = first
    while not await rows(db, f"{_HERE} AND id = ?", night):
        if not (found := await rows(db, sql, night)):
            return None
        [(night,)] = found
    return night


async def firsts_on(db: Db, day: date) -> list[int]:
    sql = "SELECT game FROM books WHERE kind = ? AND date = ? ORDER BY id"
    return [id for (id,) in await rows(db, sql, KIND, day.isoformat())]


async def firsts_of_import(db: Db, batch: int) -> list[int]:
    """Return the first nights on the dates of an import, which are all that it can bear on."""
    sql = """SELECT game FROM books
             WHERE kind = ? AND date IN (SELECT date FROM games WHERE import = ?) ORDER BY id"""
    return [id for (id,) in await rows(db, sql, KIND, batch)]


async def only_night(db: Db, batch: int) -> int:
    [(id,)] = await rows(db, "SELECT id FROM games WHERE import = ?", batch)
    return int(id)


async def is_posted(db: Db, first: int) -> bool:
    return bool(await rows(db, "SELECT 1 FROM subjects WHERE kind = ? AND id = ?", KIND, first))
