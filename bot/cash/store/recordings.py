"""What each import did to cash games, and whom it learned to know."""

from collections.abc import Iterable, Mapping

from bot.store.files import Db, rows


async def begin(db: Db, codes: Mapping[str, int]) -> int:
    """Start an import that says whom these codes mean until it is undone, and return its id."""
    [(batch,)] = await rows(db, "INSERT INTO imports DEFAULT VALUES RETURNING id")
    sql = """INSERT INTO player_codes (import, code, player) VALUES (?, ?, ?)
             ON CONFLICT (code) DO UPDATE SET player = excluded.player"""
    await db.executemany(sql, [(batch, *each) for each in codes.items()])
    return int(batch)


async def add(db: Db, batch: int, done: Iterable[tuple[int, int, str]]) -> None:
    """Note each game of an import, with the step that replaced it, if any, and its source."""
    sql = "INSERT INTO cash_recordings (import, game, step, source) VALUES (?, ?, ?, ?)"
    await db.executemany(sql, [(batch, *each) for each in done])


async def sources(db: Db) -> dict[int, str]:
    """Return the source of each recorded game, which is empty unless it came from a ledger."""
    return dict(await rows(db, "SELECT game, max(source) FROM cash_recordings GROUP BY game"))


async def steps(db: Db, batch: int) -> dict[int, int]:
    """Return an import's games, each with the step that replaced it, or 0 if it was added."""
    return dict(await rows(db, "SELECT game, step FROM cash_recordings WHERE import = ?", batch))


async def remove(db: Db, batch: int) -> None:
    await db.execute("DELETE FROM imports WHERE id = ?", (batch,))
