"""Nights that were played in format 1, in files that have since been in each released format.

Thursday was cancelled after two rebuys by Hana. Friday has three rebuys, a deal among four, and
two busts since. The expected figures are what version 1.0 shows after the same steps.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.players.rules.house import House
from bot.store import schema
from bot.tournament.store import nights
from tests.helpers import bust, data_file, export

FOLDER = Path(__file__).parent / "formats" / "old_nights"
PLAYED, MERGED = ((FOLDER / name).read_text("utf-8") for name in ("1.sql", "3.sql"))
THURSDAY, FRIDAY = 1, 2
FILES = {1: PLAYED, 2: f"{PLAYED}{schema.MIGRATIONS[1]} PRAGMA user_version = 2;", 3: MERGED}


async def open_file(server, script, night):
    """Put that night in the server's channel, and the other in one of its own."""
    channels = night, server.channel.id, server.guild.create_text_channel("other").id
    data_file(server).parent.mkdir()
    with closing(sqlite3.connect(data_file(server))) as db:
        db.executescript(script)
        for table, key in (("tournaments", "id"), ("subjects", "id"), ("arrivals", "tournament")):
            columns = {row[1] for row in db.execute(f"PRAGMA table_info({table})")}
            if "channel" in columns:
                db.execute(f"UPDATE {table} SET channel = iif({key} = ?, ?, ?)", channels)
            if "panel" in columns:
                db.execute(f"UPDATE {table} SET panel = NULL")
        # The simulator's ids shift with each new command, so a stored one could be anybody's.
        db.execute("UPDATE players SET account = id WHERE account IS NOT NULL")
        db.execute("UPDATE players SET account = ? WHERE name = 'Dana'", [server.host.id])
        db.commit()
    await server.restart()


async def finish(server, left):
    """Grow the pool, put a bounty on each rebuy, bust those left, and give prizes + bounties."""
    await server.run("tourney extras", added="100", rebuy_bounty=True)
    await bust(server, *left.split())
    return ", ".join(
        f"{name} {row['prize'] or 0}+{row['bounties'] or 0}"
        for name, row in sorted((await export(server)).items())
        if {row["prize"], row["bounties"]} - {"", "0"}
    )


async def undo(server, times):
    for _ in range(times):
        await server.run("undo")


@pytest.mark.parametrize("format", FILES)
@pytest.mark.parametrize(
    ("undone", "redone", "left", "expected"),
    [
        (0, 0, "Bea", "Al 114+40, Bea 79+5, Cy 63+0, Di 39+5"),
        (1, 0, "Cy Bea", "Al 114+40, Bea 79+5, Cy 63+0, Di 39+5"),
        (2, 0, "Di Cy Bea", "Al 114+45, Bea 79+0, Cy 63+0, Di 39+5"),
        (2, 1, "Cy Bea", "Al 114+40, Bea 79+5, Cy 63+0, Di 39+5"),
        (3, 0, "Di Cy Bea", "Al 140+45, Bea 95+0, Cy 60+0, Di 0+5"),
        (3, 1, "Di Cy Bea", "Al 114+45, Bea 79+0, Cy 63+0, Di 39+5"),
    ],
)
async def test_a_deal_and_rebuys_follow_later_changes(
    server, format, undone, redone, left, expected
):
    await open_file(server, FILES[format], FRIDAY)
    await undo(server, undone)
    for _ in range(redone):
        await server.tap("Redo")
    assert await finish(server, left) == expected


@pytest.mark.parametrize(
    ("undone", "left", "expected"),
    [(1, "Hana Kit", "Gus 103+35, Kit 67+0"), (2, "Jo Hana Kit", "Gus 103+35, Kit 67+0")],
)
async def test_what_a_merge_put_aside_comes_back_whole(server, undone, left, expected):
    await open_file(server, MERGED, THURSDAY)
    await server.run("player split", player="Kit")
    await undo(server, undone)
    assert await finish(server, left) == expected


async def test_an_entry_that_a_merge_put_aside_has_a_row_for_each_rebuy(server):
    await open_file(server, MERGED, THURSDAY)
    await server.run("player split", player="Kit")
    async with server.env.bot.store.read(server.guild.id) as db:
        night = await nights.by_id(db, THURSDAY, House())
    assert [e.rebuys_lost_to for e in night.tournament.entries.values() if e.rebuys] == [[[], []]]
