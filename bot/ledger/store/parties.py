"""The rows that name a player."""

import json
from collections.abc import Collection, Mapping

from bot.ledger.store.books import subject
from bot.store.files import Db, rows
from bot.store.subjects import Subject

_PARTIES = [
    ("accounts", "player"),
    ("payments", "payer"),
    ("payments", "payee"),
    ("settlement_lines", "payer"),
    ("settlement_lines", "payee"),
]
_COLUMNS = [*_PARTIES, ("payments", "recorder")]
_IN_BOOKS = " UNION ".join(f"SELECT book FROM {t} WHERE {column} = ?1" for t, column in _PARTIES)
_IDS = "SELECT value FROM json_each(?)"


async def merge(db: Db, keep: int, gone: int) -> dict[str, list[int]]:
    """Give one player's rows to another, and return what `split` needs.

    That is the rows' ids, the books in which only `gone` `played`, and those of them that `keep`
    had nothing to do with, where even later rows are `gone`'s.
    """
    sql = """SELECT book FROM accounts WHERE player = ?
             EXCEPT SELECT book FROM accounts WHERE player = ?"""
    played = [book for (book,) in await rows(db, sql, gone, keep)]
    shared = {book for (book,) in await rows(db, _IN_BOOKS, keep)}
    moved = {"played": played, "alone": [book for book in played if book not in shared]}
    for table, column in _COLUMNS:
        sql = f"UPDATE {table} SET {column} = ? WHERE {column} = ? RETURNING id"
        moved[f"{table}.{column}"] = [id for (id,) in await rows(db, sql, keep, gone)]
    return moved


async def split(db: Db, keep: int, gone: int, moved: Mapping[str, list[int]]) -> None:
    for table, column in _COLUMNS:
        whole = {"player": moved["played"], "recorder": []}.get(column, moved["alone"])
        await db.execute(
            f"""UPDATE {table} SET {column} = ?
                WHERE {column} = ? AND (id IN ({_IDS}) OR book IN ({_IDS}))""",
            (gone, keep, json.dumps(moved[f"{table}.{column}"]), json.dumps(whole)),
        )


async def in_use(db: Db, players: Collection[int]) -> set[int]:
    named = " UNION ".join(f"SELECT {column} FROM {table}" for table, column in _COLUMNS)
    sql = f"{_IDS} INTERSECT SELECT * FROM ({named})"
    return {player for (player,) in await rows(db, sql, json.dumps(list(players)))}


async def still_settling(db: Db, player: int) -> list[int]:
    """Return the books with a settlement that a change to this player may have made untrue."""
    sql = f"""SELECT id FROM books WHERE editions
              AND id IN (SELECT coalesce(joined, id) FROM books WHERE id IN ({_IN_BOOKS}))"""
    return [id for (id,) in await rows(db, sql, player)]


async def open_posts(db: Db) -> list[Subject]:
    """Return the posted settlements that have a line left to pay."""
    sql = """SELECT id FROM books WHERE posted AND id IN (
                 SELECT book FROM settlement_lines
                 WHERE NOT EXISTS (SELECT 1 FROM payments WHERE line = settlement_lines.id))"""
    return [subject(id) for (id,) in await rows(db, sql)]
