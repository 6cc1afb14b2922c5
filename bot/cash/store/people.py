"""The players in cash games' rows."""

import json

from bot.store.files import Db, rows

# Each column that holds a player, and what tells its rows apart for good.
_COLUMNS = {
    "players": ("cash_entries", "player", "id"),
    "recorders": ("cash_entries", "recorder", "id"),
    "steps": ("cash_steps", "recorder", "game || '.' || number"),
}
Moved = dict[str, list[int | str]]


async def ended_together(db: Db, one: int, other: int) -> str | None:
    """Name a game that is over, and in which both have an entry."""
    sql = """SELECT trim(name || ' ' || date) FROM cash_games WHERE status = 'ended' AND id IN (
                 SELECT game FROM cash_entries WHERE player = ? AND struck IS NULL
                 INTERSECT SELECT game FROM cash_entries WHERE player = ? AND struck IS NULL)"""
    return next((name for (name,) in await rows(db, sql, one, other)), None)


async def merge(db: Db, keep: int, gone: int) -> Moved:
    moved = {}
    for part, (table, column, key) in _COLUMNS.items():
        sql = f"UPDATE {table} SET {column} = ? WHERE {column} = ? RETURNING {key}"
        moved[part] = [row for (row,) in await rows(db, sql, keep, gone)]
    return moved


async def split(db: Db, keep: int, gone: int, moved: Moved) -> None:
    for part, (table, column, key) in _COLUMNS.items():
        sql = f"""UPDATE {table} SET {column} = ?
                  WHERE {column} = ? AND {key} IN (SELECT value FROM json_each(?))"""
        await db.execute(sql, (gone, keep, json.dumps(moved[part])))
    # A correction made since takes its entry's turn, and so follows it.
    sql = """UPDATE cash_entries SET player = ?1 WHERE player = ?2 AND (game, turn, step) IN (
                 SELECT game, turn, struck FROM cash_entries WHERE player = ?1) RETURNING id"""
    while await rows(db, sql, gone, keep):
        pass


async def games_of(db: Db, player: int) -> list[int]:
    sql = "SELECT DISTINCT game FROM cash_entries WHERE player = ?"
    return [game for (game,) in await rows(db, sql, player)]


async def in_use(db: Db) -> set[int]:
    sql = " UNION ".join(f"SELECT {column} FROM {table}" for table, column, _ in _COLUMNS.values())
    return {player for (player,) in await rows(db, sql)}


async def on_show(db: Db) -> list[int]:
    """Return the live games, and the latest other one that has a panel."""
    sql = """SELECT id FROM cash_games WHERE status = 'live'
             OR id = (SELECT max(id) FROM cash_games WHERE status = 'ended' AND channel NOT NULL)"""
    return [id for (id,) in await rows(db, sql)]
