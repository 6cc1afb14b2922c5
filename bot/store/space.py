"""Shrinking a file, which deleting rows alone never does."""

import sqlite3
from contextlib import suppress

from bot.store.files import Db, rows


async def commit_and_shrink(db: Db) -> None:
    """Commit, and give the file's free space back to the disk if it is over a third."""
    [(free,)] = await rows(db, "PRAGMA freelist_count")
    [(pages,)] = await rows(db, "PRAGMA page_count")
    await db.commit()
    if 3 * free > pages:
        with suppress(sqlite3.OperationalError):  # the change is stored, even if the disk is full
            await db.execute("VACUUM")
