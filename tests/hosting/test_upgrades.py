import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from bot.demo.server import text_of
from bot.store import schema
from tests.helpers import FORMAT_1, bust, column, data_file, dump, export, last, rows_of, start
from tests.hosting.formats.remake import upgraded_dump

RELEASED = sorted((Path(__file__).parent / "formats").glob("*.sql"))


@pytest.mark.parametrize("script", RELEASED, ids=lambda path: path.name)
async def test_a_released_file_opens_mid_night_undoes_and_plays_on(server, script):
    data_file(server).parent.mkdir()
    with closing(sqlite3.connect(data_file(server))) as db:
        db.executescript(script.read_text("utf-8"))
        for table in ("tournaments", "subjects", "arrivals"):
            columns = {row[1] for row in db.execute(f"PRAGMA table_info({table})")}
            if "channel" in columns:
                db.execute(f"UPDATE {table} SET channel = ?", [server.channel.id])
            if "panel" in columns:
                db.execute(f"UPDATE {table} SET panel = NULL")
        db.commit()
    await server.restart(downtime=30 * 60)
    posts = "\n".join(map(text_of, server.posts()))
    assert "Eli is out in 5th, by Al." in posts
    assert "Level 2: 50/100" in posts
    await server.run("undo")
    assert "Eli is back in" in last(server)
    await bust(server, "Al", "Bea", "Cy", "Di")
    assert "Paid in €176 = €140 prizes + €30 bounties + €6 fees" in last(server)
    standings = await rows_of(await server.run("league export"), "standings.csv")
    points = {row["player"]: int(row["points"]) for row in standings}
    assert points == {"Eli": 6, "Di": 5, "Cy": 5, "Bea": 5, "Al": 5, "Fay": 1}


async def test_a_migration_makes_a_backup_first_and_is_all_or_nothing(server, monkeypatch, caplog):
    await start(server, 3)
    before, released = dump(server), schema.MIGRATIONS
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, "CREATE TABLE a (x); BROKEN;"])
    assert "reference" in text_of(await server.run("seats"))
    assert dump(server) == before
    caplog.clear()
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, "CREATE TABLE a (x);"])
    await bust(server, "Al")
    assert "CREATE TABLE a (x);" in dump(server)
    with closing(sqlite3.connect(data_file(server).with_suffix(f".v{len(released)}.backup"))) as db:
        assert list(db.iterdump()) == before


async def test_a_backup_made_during_play_restores(server, tmp_path):
    await start(server, 12, mover="random")
    flags = ["--data-dir", str(server.settings.data_dir)]
    copying = asyncio.gather(
        *(asyncio.to_thread(main, ["backup", str(tmp_path / f"b{n}"), *flags]) for n in range(8))
    )
    states = [await export(server)]
    for name in ("Al", "Bea", "Cy"):
        await bust(server, name)
        states.append(await export(server))
    assert set(await copying) == {0}
    await bust(server, "Di")
    copy = tmp_path / "b7" / data_file(server).name
    assert copy.stat().st_mode & 0o077 == 0
    await server.env.bot.close()
    shutil.copy(copy, data_file(server))
    await server.restart()
    assert await export(server) in states
    await bust(server, "Di")
    assert (await column(server, "status"))["Di"] == "out"


async def test_a_backup_names_a_damaged_file_and_copies_the_rest(server, tmp_path, capsys):
    await start(server, 2)
    (server.settings.data_dir / "5.sqlite3").write_bytes(b"junk" * 500)
    assert main(["backup", str(tmp_path / "b"), "--data-dir", str(server.settings.data_dir)]) == 1
    assert "5.sqlite3" in capsys.readouterr().err
    assert [path.name for path in (tmp_path / "b").iterdir()] == [data_file(server).name]


async def test_an_upgraded_night_keeps_its_panel(server):
    old = await server.env.bot.get_partial_messageable(server.channel.id).send("The panel")
    data_file(server).parent.mkdir()
    with closing(sqlite3.connect(data_file(server))) as db:
        db.executescript(FORMAT_1.read_text("utf-8"))
        db.execute("UPDATE tournaments SET channel = ?, panel = ?", [server.channel.id, old.id])
        db.commit()
    await server.restart()
    assert [post.id for post in server.posts() if "4 of 6 players left" in text_of(post)] == [
        old.id
    ]


def test_every_format_has_a_dump():
    assert [path.stem for path in RELEASED] == [str(n + 1) for n in range(len(schema.MIGRATIONS))]


async def test_the_dump_of_the_unreleased_format_follows_its_migration():
    """If not, run `.venv/bin/python -m tests.hosting.formats.remake`."""
    assert RELEASED[-1].read_text("utf-8") == await upgraded_dump()
