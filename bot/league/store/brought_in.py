"""What imports brought in besides results: payments, payouts, balances and a carried pot."""

import json
from collections.abc import Collection
from typing import Literal

from bot.store.files import Db, rows

KIND = "imported"  # of the book that has an import's open balances and jackpot; its id is the same


async def note(db: Db, batch: int, season: int, carried_in: int) -> None:
    sql = "UPDATE imports SET season = ?, carried_in = ? WHERE id = ?"
    await db.execute(sql, (season, carried_in, batch))


async def tie(
    db: Db, batch: int, table: Literal["payments", "payouts"], ids: Collection[int]
) -> None:
    """Make these rows go when the import is undone."""
    sql = f"UPDATE {table} SET import = ? WHERE id IN (SELECT value FROM json_each(?))"
    await db.execute(sql, (batch, json.dumps(list(ids))))


async def batches(db: Db, season: int) -> list[int]:
    return [id for (id,) in await rows(db, "SELECT id FROM imports WHERE season = ?", season)]


async def has_rows(db: Db, batch: int) -> bool:
    return bool(await rows(db, "SELECT 1 FROM imports WHERE id = ? AND season NOT NULL", batch))


async def payouts_of(db: Db, batch: int) -> list[int]:
    return [id for (id,) in await rows(db, "SELECT id FROM payouts WHERE import = ?", batch)]
