"""Rebuilding a file, as deleting rows neither shrinks it nor clears every trace of them."""

import sqlite3
from contextlib import suppress

from bot.store.files import Db, rows


async def commit_and_shrink(db: Db) -> None:
    """Commit, and give the file's free space back to the disk if it is over a third."""
    [(free,)] = await rows(db, "PRAGMA freelist_count")
    [(pages,)] = await rows(db, "PRAGMA page_count")
    if 3 * free > pages:
        await commit_and_rebuild(db)
    else:
        await db.commit()


async def commit_and_rebuild(db: Db) -> None:
    """Commit, and write the file afresh.

    Even with `secure_delete`, a page can keep stale copies of rows that have moved off it.
    """
    await db.commit()
    with suppress(sqlite3.OperationalError):  # the change is stored, even if the disk is full
        await db.execute("VACUUM")
