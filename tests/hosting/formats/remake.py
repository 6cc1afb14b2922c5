"""Writes the dump of the format that is not yet released, by upgrading the one before it.

Run `.venv/bin/python -m tests.hosting.formats.remake` after each change to its migration.
"""

import asyncio
from pathlib import Path

import aiosqlite

from bot.store import schema

NEWEST = len(schema.MIGRATIONS)
FOLDER = Path(__file__).parent


async def upgraded_dump():
    async with aiosqlite.connect(":memory:", isolation_level=None) as db:
        await db.executescript((FOLDER / f"{NEWEST - 1}.sql").read_text("utf-8"))
        await schema.upgrade(db, None)
        lines = [line async for line in db.iterdump()]
    heading = f"-- Format {NEWEST}: the night of format {NEWEST - 1}, upgraded by remake.py."
    return "\n".join([heading, *lines, f"PRAGMA user_version = {NEWEST};", ""])


if __name__ == "__main__":
    (FOLDER / f"{NEWEST}.sql").write_text(asyncio.run(upgraded_dump()), "utf-8")
