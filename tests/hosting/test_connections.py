"""Connections that stay open between transactions."""

import asyncio
import shutil
import sqlite3
import threading
from contextlib import closing
from unittest.mock import patch

import pytest

from bot.store import connections
from bot.store.files import Store, rows


@pytest.fixture
async def store(tmp_path):
    store = Store(tmp_path)
    yield store
    await store.close()


async def set_currency(store, server, currency):
    async with store.write(server) as db:
        await db.execute("UPDATE settings SET currency = ?", (currency,))
    return db


async def currency(store, server):
    async with store.read(server) as db:
        return (await rows(db, "SELECT currency FROM settings"))[0][0]


async def is_open(db):
    try:
        return bool(await rows(db, "SELECT 1"))
    except ValueError:
        return False


async def test_a_kept_connection_syncs_every_commit_to_the_drive(store):
    first = await set_currency(store, 1, "$")
    async with store.write(1) as db:
        assert db is first
        assert (await rows(db, "PRAGMA fullfsync"))[0][0] == 1
        assert (await rows(db, "PRAGMA synchronous"))[0][0] == 3  # EXTRA


async def test_a_kept_connection_holds_no_lock(store):
    await set_currency(store, 1, "$")
    assert await currency(store, 1) == "$"
    with closing(sqlite3.connect(store.path(1), timeout=0)) as other, other:
        other.execute("UPDATE settings SET currency = '£'")
    assert await currency(store, 1) == "£"


async def test_a_file_that_is_replaced_or_deleted_is_not_read_again(store, tmp_path):
    await set_currency(store, 1, "$")
    await set_currency(store, 2, "£")
    shutil.copy(store.path(2), tmp_path / "copy").replace(store.path(1))
    assert await currency(store, 1) == "£"
    store.path(1).unlink()
    assert await currency(store, 1) == ""


async def test_only_the_latest_are_kept_and_none_after_closing(store):
    with patch.object(connections, "MOST_KEPT", 2):
        used = [await set_currency(store, server, "$") for server in range(3)]
    assert [await is_open(db) for db in used] == [False, True, True]
    await store.close()
    assert not any([await is_open(db) for db in used])


def test_no_thread_outlives_the_event_loop(tmp_path):
    before, store = set(threading.enumerate()), Store(tmp_path)
    asyncio.run(set_currency(store, 1, "$"))
    for thread in set(threading.enumerate()) - before:
        thread.join(5)
        assert not thread.is_alive()
