"""Who owes a season's dues, and whose are waived. What they paid is on the ledger."""

import json
from collections.abc import Collection, Iterable
from datetime import date

from bot.ledger.rules.book import DUES
from bot.store.files import Db, rows
from bot.store.subjects import Subject

_IDS = "SELECT value FROM json_each(?)"


def subject(season: int) -> Subject:
    """Return what a season's dues are to the ledger."""
    return Subject(DUES, season)


async def played(db: Db, season: int) -> set[int]:
    """Return the players of a season's counting nights."""
    sql = "SELECT DISTINCT player FROM games JOIN results ON game = id WHERE season = ? AND counts"
    return {player for (player,) in await rows(db, sql, season)}


async def first_night(db: Db, season: int) -> date | None:
    sql = "SELECT min(date) FROM games WHERE season = ? AND counts"
    [(day,)] = await rows(db, sql, season)
    return date.fromisoformat(day) if day else None


async def terms(db: Db, season: int) -> dict[int, bool]:
    """Return each player of whom a director has spoken, and whether their dues are waived."""
    sql = "SELECT player, max(waived) FROM dues_terms WHERE season = ? GROUP BY player"
    return {player: bool(waived) for player, waived in await rows(db, sql, season)}


async def clear_terms(db: Db, season: int, players: Collection[int]) -> None:
    sql = f"DELETE FROM dues_terms WHERE season = ? AND player IN ({_IDS})"
    await db.execute(sql, (season, json.dumps(list(players))))


async def add_terms(
    db: Db, season: int, players: Iterable[int], *, waived: bool, batch: int | None = None
) -> None:
    sql = "INSERT INTO dues_terms (season, player, waived, import) VALUES (?, ?, ?, ?)"
    await db.executemany(sql, [(season, player, waived, batch) for player in players])


async def merge(db: Db, keep: int, gone: int) -> list[int]:
    """Give one player's terms to another, and return their ids."""
    sql = "UPDATE dues_terms SET player = ? WHERE player = ? RETURNING id"
    return [id for (id,) in await rows(db, sql, keep, gone)]


async def split(db: Db, keep: int, gone: int, moved: Collection[int]) -> None:
    sql = f"UPDATE dues_terms SET player = ? WHERE player = ? AND id IN ({_IDS})"
    await db.execute(sql, (gone, keep, json.dumps(list(moved))))


async def players_with_terms(db: Db) -> set[int]:
    return {player for (player,) in await rows(db, "SELECT player FROM dues_terms")}
