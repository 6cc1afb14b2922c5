"""`KILLS=200 scripts/test tests/hosting/test_crashes.py` is the long trial."""

import asyncio
import json
import os
import sqlite3
import sys
from contextlib import closing
from random import Random

from bot.demo.server import simulated_server
from tests.helpers import data_file
from tests.hosting import busy_nights

KILLS = int(os.environ.get("KILLS", "4"))
TABLES = "players tables entries knockouts snapshots log seasons games results".split()


def state(path):
    """All that actions write, apart from the outbox and what is random."""
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert not db.execute("PRAGMA foreign_key_check").fetchall()
        queries = [f"SELECT * FROM {table}" for table in TABLES]
        queries.append("SELECT status, closed, draws, rules, step, clock FROM tournaments")
        return [db.execute(query).fetchall() for query in queries]


def plain_posts(server):
    return [post.content for post in server.posts() if post.content]


async def play_until_killed(data_dir, actions, seconds):
    child = await asyncio.create_subprocess_exec(
        sys.executable, busy_nights.__file__, data_dir, stdout=asyncio.subprocess.PIPE
    )
    told = []
    try:
        while ["done", actions] not in told:
            told.append(json.loads(await child.stdout.readline()))
        await asyncio.sleep(seconds)
    finally:
        child.kill()
    rest, _ = await child.communicate()
    told += map(json.loads, rest.splitlines())
    return max(n for kind, n in told if kind == "done"), [
        p for kind, p in told if kind == "post" and p
    ]


async def test_a_kill_at_any_moment_loses_nothing_that_was_acknowledged(tmp_path, seeded_draws):
    states, posts = [None], [[]]
    async with simulated_server(tmp_path / "whole") as server:
        for command, options in busy_nights.commands():
            await server.run(command, **options)
            states.append(state(data_file(server)))
            posts.append(plain_posts(server))

    rng, saved_unanswered, resent = Random(1), 0, 0
    for trial in range(KILLS):
        moment = rng.randrange(1, len(states) - 10), rng.uniform(0, 0.04)
        done, posted = await play_until_killed(tmp_path / str(trial), *moment)
        async with simulated_server(tmp_path / str(trial)) as server:
            await server.restart()
            found = state(data_file(server))
            assert found in states[done : done + 2]
            saved = states.index(found, done)
            late = plain_posts(server)
            # A post may come twice, but then straight after itself.
            assert posts[saved] in (
                posted + late,
                posted[:-1] + late * bool(posted[-1:] == late[:1]),
            )
        saved_unanswered += saved > done
        resent += bool(late)
    print(
        f"{KILLS} kills: {saved_unanswered} between commit and reply, {resent} with a post to send"
    )
