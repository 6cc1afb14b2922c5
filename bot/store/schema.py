"""Bringing a file up to this release's format. A released migration never changes."""

import asyncio
from importlib.resources import files
from pathlib import Path

import aiosqlite

from bot.refusal import Refusal
from bot.store import format_1, format_3
from bot.store.backups import copy_file

MIGRATIONS = [
    script.read_text("utf-8")
    for script in sorted((files("bot.store") / "migrations").iterdir(), key=lambda s: s.name)
    if script.name.endswith(".sql")
]


async def upgrade(db: aiosqlite.Connection, path: Path | None) -> bool:
    """Run the migrations that a file lacks, after backing it up.

    Return whether any ran, in which case the open transaction has ended.
    """
    [(version,)] = await db.execute_fetchall("PRAGMA user_version")
    if version == len(MIGRATIONS):
        return False
    if version > len(MIGRATIONS):
        raise Refusal(
            "This server's data is from a newer version of the bot, so I have left it alone. "
            "Whoever hosts the bot must upgrade it."
        )
    if version < 1 and await db.execute_fetchall("SELECT 1 FROM sqlite_master"):
        raise Refusal("This server's data file is not one of mine, so I have left it alone.")
    await db.rollback()
    if version and path:
        await asyncio.to_thread(copy_file, path, path.with_suffix(f".v{version}.backup"))
    for name, function in (format_1.FUNCTIONS | format_3.FUNCTIONS).items():
        await db.create_function(name, -1, function)
    steps = "\n".join(MIGRATIONS[version:])
    await db.executescript(
        f"BEGIN IMMEDIATE;\n{steps}\nPRAGMA user_version = {len(MIGRATIONS)}; COMMIT;"
    )
    return True
