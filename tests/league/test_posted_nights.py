import re
import sqlite3
from contextlib import closing

import pytest

from bot.demo.server import buttons_of, text_of
from tests.helpers import data_file, enter, pick, saved
from tests.league.helpers import review, upload

NIGHT = {"order": "Al, Bea, Cy", "name": "Pub", "buy_in": "10", "prizes": "20 10"}


def nets(server):
    sql = """SELECT name, sum(won - cost) / 100 FROM accounts JOIN players ON players.id = player
             GROUP BY name"""
    with closing(sqlite3.connect(data_file(server))) as db:
        return dict(db.execute(sql))


def post(server):
    [found] = [each for each in server.posts() if "Pub" in text_of(each)]
    return found


@pytest.fixture(autouse=True)
async def season(server):
    await server.run("league start", name="Spring")


async def test_a_recorded_night_is_posted_and_its_book_follows_it(server):
    await enter(server, "league record", **NIGHT)
    assert nets(server) == {"Al": 10, "Bea": 0, "Cy": -10}
    assert "20" in text_of(await server.tap("Settle", post(server)))
    await server.run("league night", night="Pub", player="Cy", place=1)
    assert nets(server) == {"Cy": 10, "Al": 0, "Bea": -10}
    assert text_of(post(server)).index("Cy") < text_of(post(server)).index("Al")
    removed = await server.run("league night", night="Pub", remove=True)
    assert nets(server) == {}
    await server.tap("Undo", removed)
    assert nets(server) == {"Cy": 10, "Al": 0, "Bea": -10}


async def test_a_replacement_takes_over_the_book_and_the_post(server):
    first = await enter(server, "league record", **NIGHT)
    asked = await server.run("league record", **NIGHT | {"order": "Bea, Al, Cy"})
    [label] = [label for label in buttons_of(asked) if label.startswith("Replace")]
    second = await saved(server, await server.tap(label, asked))
    assert nets(server) == {"Bea": 10, "Al": 0, "Cy": -10}
    assert buttons_of(post(server)) == ["Settle"]
    await server.tap("Undo", second)
    assert nets(server) == {"Al": 10, "Bea": 0, "Cy": -10}
    await server.tap("Undo", first)
    assert nets(server) == {}


async def test_a_night_that_is_not_posted_can_be_settled_and_posted_later(server):
    before = len(server.posts())
    await saved(server, await server.tap("Don't post", await server.run("league record", **NIGHT)))
    assert len(server.posts()) == before
    night = await server.run("league night", night="Pub")
    assert buttons_of(night) == ["Settle", "Post"]
    await server.tap("Post", night)
    assert buttons_of(post(server)) == ["Settle"]


async def test_one_imported_night_is_posted_but_a_history_counts_as_settled(server):
    head, rows = "date,player,place,buy_in,prize\n", "{0},Al,1,10,20\n{0},Bea,2,10,0\n"
    before = len(server.posts())
    await upload(server, head + rows.format("2024-01-05") + rows.format("2024-01-12"))
    assert (len(server.posts()), nets(server)) == (before, {})
    await upload(server, head + rows.format("2024-01-19"))
    assert (len(server.posts()), nets(server)) == (before + 1, {"Al": 10, "Bea": -10})


async def test_cash_results_are_pointed_to_cash_record(server):
    ledger = (
        "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net\n"
        "Al,a1,2024-01-05T20:00:00Z,,1000,,1500,500\nBea,b2,2024-01-05T20:00:00Z,,1000,,500,-500\n"
    )
    for shown in (
        await review(server, ledger),
        await server.run("league record", order=ledger),
        await server.run("league record", order="Al +35.50, Bea -40"),
    ):
        assert "/cash record" in text_of(shown)
        assert "Save" not in buttons_of(shown)


async def test_a_pokerstars_summary_is_posted_and_settled(server):
    summary = """PokerStars Tournament #5550001, No Limit Hold'em
Buy-In: $9.00/$1.00 USD
3 players
Tournament started 2024/03/08 20:00:00 ET
  1: Al (Ireland), $18.00 (66.666%)
  2: Bea (Spain), $9.00 (33.333%)
  3: Cy (Spain),
"""
    await upload(server, summary)
    assert nets(server) == {"Al": 8, "Bea": -1, "Cy": -10}
    [posted] = [each for each in server.posts() if "5550001" in text_of(each)]
    settle = text_of(await server.tap("Settle", posted))
    assert re.findall(r"pays (\w+) \D?(\d+)", settle) == [("Al", "18"), ("Bea", "9")]


async def test_a_ticked_payment_outlives_a_move_a_replacement_and_its_undo(server):
    async def owed():
        shown = text_of(await server.tap("Settle", post(server)))
        return sorted(re.findall(r"pays (\w+) \D?(\d+)", shown))

    await server.run("league start", name="Summer")
    await enter(server, "league record", **NIGHT)
    await pick(server, await server.tap("Settle", post(server)), "pays Bea")
    assert await owed() == [("Al", "20")]
    assert "Spring" in text_of(await server.run("league night", night="Pub", season="Spring"))
    assert await owed() == [("Al", "20")]
    asked = await server.run("league record", **NIGHT | {"order": "Bea, Al, Cy"})
    [label] = [label for label in buttons_of(asked) if label.startswith("Replace")]
    second = await saved(server, await server.tap(label, asked))
    assert await owed() == [("Al", "10"), ("Bea", "10")]
    await server.tap("Undo", second)
    assert await owed() == [("Al", "20")]
