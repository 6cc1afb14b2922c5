"""Connections, kept for a while: opening one costs a thread and a reading of the whole schema."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiosqlite

MOST_KEPT = 16  # each costs a thread and a descriptor
KEPT_FOR = 3600  # seconds at most

# EXTRA also syncs the journal's removal, without which a power cut could take back a commit.
# On macOS only `fullfsync` makes the drive itself store what was synced.
_PRAGMAS = """PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
              PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;"""


class Connections:
    """Lends connections. Between loans the latest few stay open, holding no lock."""

    def __init__(self) -> None:
        self._kept: dict[object, aiosqlite.Connection] = {}  # by `_state`, the oldest first
        self._closing: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def lend(self, file: Path | None) -> AsyncIterator[aiosqlite.Connection]:
        """Yield a connection to the file, or with None to an empty database.

        The block must end its transaction. If it raises, that is rolled back.
        """
        kept = self._kept.pop(_state(file), None)
        db = kept or await aiosqlite.connect(file or ":memory:", isolation_level=None)
        try:
            if not kept:
                db.row_factory = sqlite3.Row
                await db.executescript(_PRAGMAS)
            yield db
        except BaseException:
            try:
                # Closing would not: a cursor held by the traceback keeps the file locked.
                with suppress(sqlite3.Error):
                    await db.rollback()
            finally:
                await db.close()
            raise
        await self._keep(db, file)

    async def close(self) -> None:
        """Close every connection that is not on loan."""
        if self._closing:
            self._closing.cancel()
            await asyncio.wait([self._closing])
        await self._close_down_to(0)

    async def _keep(self, db: aiosqlite.Connection, file: Path | None) -> None:
        if not (state := _state(file)):
            await db.close()
            return
        self._kept[state] = db
        if not self._closing or self._closing.done():
            self._closing = asyncio.create_task(self._close_later())
        await self._close_down_to(MOST_KEPT)

    async def _close_later(self) -> None:
        try:
            while self._kept:
                await asyncio.sleep(KEPT_FOR)
                await self._close_down_to(0)
        finally:  # their threads would keep the process from ending
            await self._close_down_to(0)

    async def _close_down_to(self, most: int) -> None:
        while len(self._kept) > most:
            await self._kept.pop(next(iter(self._kept))).close()


def _state(file: Path | None) -> object:
    """Return what differs once anything else has replaced or changed the file, if there is one."""
    if not (file and file.exists()):
        return None
    found = file.stat()
    return file, found.st_ino, found.st_ctime_ns
