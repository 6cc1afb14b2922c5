"""The season pot, which is derived from the nights that fed it and the finals that drew on it."""

from bot.league.rules.pot import Pot
from bot.store.files import Db, rows


async def of_season(db: Db, season: int) -> Pot:
    """Return a season's pot. A night whose end was taken back has no part in it."""
    sql = """SELECT sum(held_back), sum(from_pot),
                    (SELECT sum(from_pot) FROM live_finals WHERE season = ?1),
                    EXISTS (SELECT 1 FROM live_finals WHERE season = ?1 AND started)
             FROM games
             WHERE season = ?1 AND EXISTS (SELECT 1 FROM results WHERE game = games.id)"""
    [(held_back, paid, in_play, started)] = await rows(db, sql, season)
    return Pot(held_back or 0, paid or 0, in_play or 0, bool(started))


async def has_final(db: Db, season: int) -> bool:
    """Say whether a season has a final, live or played out."""
    sql = """SELECT 1 FROM live_finals WHERE season = ?1
             UNION ALL
             SELECT 1 FROM games
             WHERE season = ?1 AND final AND EXISTS (SELECT 1 FROM results WHERE game = games.id)"""
    return bool(await rows(db, sql, season))


async def hold_for_final(
    db: Db, tournament: int, season: int, cents: int, *, started: bool = False
) -> None:
    """Note that a live final holds this much of the pot."""
    sql = "INSERT OR REPLACE INTO live_finals VALUES (?, ?, ?, ?)"
    await db.execute(sql, (tournament, season, cents, started))


async def release_final(db: Db, tournament: int) -> None:
    """Note that a final is no longer live. If it was played out, its game has what it paid."""
    await db.execute("DELETE FROM live_finals WHERE tournament = ?", (tournament,))


async def seasons_with_two_finals(db: Db) -> set[int]:
    sql = """SELECT season FROM (
                 SELECT season FROM live_finals
                 UNION ALL
                 SELECT season FROM games
                 WHERE final AND EXISTS (SELECT 1 FROM results WHERE game = games.id))
             WHERE season IS NOT NULL GROUP BY season HAVING count(*) > 1"""
    return {season for (season,) in await rows(db, sql)}
