"""One SQLite file per server, open to one transaction at a time."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

import aiosqlite

from bot.refusal import Refusal, Restarting
from bot.store import schema
from bot.store.connections import Connections

log = logging.getLogger(__name__)

Db: TypeAlias = aiosqlite.Connection

# Each costs a thread and up to three descriptors.
MAX_OPEN = 16

_DAMAGED = "This server's data file is damaged. Whoever hosts the bot must restore a backup."
_UNWRITABLE = "I cannot use this server's data file. Whoever hosts the bot must check its disk."
_FAULTS = {
    sqlite3.SQLITE_FULL: "The bot's disk is full. Whoever hosts the bot must free some space.",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_BUSY: "Another program is using this server's data file. Try again shortly.",
    sqlite3.SQLITE_IOERR: f"{_UNWRITABLE} It may be full.",
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
}


class Store:
    """The servers' data files, each open to one transaction at a time."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._slots = asyncio.Semaphore(MAX_OPEN)
        self._connections = Connections()
        self._closed = False
        self._under_way = 0  # transactions, open or waiting
        self._idle = asyncio.Event()
        self._watchers: list[Callable[[int], None]] = []

    def path(self, server: int) -> Path:
        return self._folder / f"{server}.sqlite3"

    def read(self, server: int) -> AbstractAsyncContextManager[Db]:
        """Open a transaction for reading. A server with no file reads as empty."""
        return self._transaction(server, write=False)

    def write(self, server: int) -> AbstractAsyncContextManager[Db]:
        """Open a transaction that commits at the end of the block, unless the block raises."""
        return self._transaction(server, write=True)

    @asynccontextmanager
    async def peek(self, server: int) -> AsyncIterator[Db]:
        """Open an existing file read-only, in whatever format it has. `read` would upgrade it."""
        path = self.path(server)
        async with self._turn(server):
            with _refusing_faults(path):
                async with aiosqlite.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True) as db:
                    yield db

    @contextmanager
    def watching(self, watcher: Callable[[int], None]) -> Iterator[None]:
        """Call `watcher` with the server after each commit. It must return at once."""
        self._watchers.append(watcher)
        try:
            yield
        finally:
            self._watchers.remove(watcher)

    async def try_writing(self, server: int) -> None:
        """Refuse if the server's file cannot be written. Its contents stay as they are."""
        async with self.write(server) as db:
            await db.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")

    async def until_idle(self) -> None:
        """Wait for a moment when no transaction is open or waiting."""
        if self._under_way:
            await self._idle.wait()

    async def close(self) -> None:
        """Let open transactions end, and refuse new ones."""
        if not self._closed:
            self._closed = True
            for _ in range(MAX_OPEN):
                await self._slots.acquire()
            await self._connections.close()
            for _ in range(MAX_OPEN):
                self._slots.release()

    @asynccontextmanager
    async def _turn(self, server: int) -> AsyncIterator[None]:
        """Wait for the server's lock and a free slot, and hold both."""
        self._under_way += 1
        self._idle.clear()
        try:
            async with self._locks.setdefault(server, asyncio.Lock()), self._slots:
                yield
        finally:
            self._under_way -= 1
            if not self._under_way:
                self._idle.set()

    @asynccontextmanager
    async def _transaction(self, server: int, *, write: bool) -> AsyncIterator[Db]:
        path = self.path(server)
        async with self._turn(server):
            if self._closed:
                raise Restarting
            with _refusing_faults(path), _file(path, create=write) as file:
                async with self._connections.lend(file) as db:
                    begin = "BEGIN IMMEDIATE" if write else "BEGIN"
                    await db.execute(begin)
                    if await schema.upgrade(db, file):
                        await db.execute(begin)
                    yield db
                    if write:
                        await db.commit()
                        for watcher in self._watchers:
                            watcher(server)
                    else:
                        await db.rollback()


async def rows(db: Db, sql: str, *values: object) -> list[Any]:
    """Run a statement with these values, and return all its rows."""
    return list(await db.execute_fetchall(sql, values))


@contextmanager
def _file(path: Path, *, create: bool) -> Iterator[Path | None]:
    """Yield the file to open, or None if there is none to read.

    A new file is private to its owner, and is kept only if its first write succeeds.
    """
    if path.exists():
        yield path
    elif not create:
        yield None
    else:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        try:
            yield path
        except Exception:
            path.unlink()
            raise


@contextmanager
def _refusing_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        if isinstance(error, OSError):
            code = sqlite3.SQLITE_IOERR
        else:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code not in _FAULTS:
            raise
        log.warning("%s: %s", path, error)
        raise Refusal(_FAULTS[code]) from error
