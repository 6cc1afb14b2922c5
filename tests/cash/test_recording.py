"""Cash games that were played elsewhere."""

import sqlite3
from contextlib import closing

import discord
import pytest

from bot.demo.server import buttons_of, text_of
from bot.reports.press import OpenForm
from tests.helpers import attached, data_file, fill, last, pick, press, refused, rows_of

HEADER = "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net\n"
BEA = '"Bea",b-2,2025-11-20T20:01:00.000Z,2025-11-20T21:00:00.000Z,2000,0,0,-2000\n'
EARLY = HEADER + BEA + '"Al",a-1,2025-11-20T20:00:00.000Z,,2000,,4000,2000\n'
LATE = (
    HEADER
    + '"Bea again",b-2,2025-11-20T21:05:00.000Z,2025-11-20T23:00:00.000Z,2000,450,0,-1550\n'
    + BEA
    + '"Al",a-1,2025-11-20T20:00:00.000Z,2025-11-20T23:00:00.000Z,2000,5550,0,3550\n'
)
SHEET = """Name,Date,Buyin,Cashout,P/L
Al,10/24/2025,20,50,30
Bea,10/24/2025,40,10,-30
Al,10/25/2025,20,0,-20
Cy,10/25/2025,20,40,20
"""


async def record(server, *labels, text=None, **options):
    if text:
        options["file"] = ("games.csv", text.encode())
    shown = await server.run("cash record", **options)
    for label in labels:
        shown = await server.tap(label, shown)
    return shown


async def nets(server):
    rows = await rows_of(await server.run("cash export"))
    return sorted((row["date"][5:], row["player"], float(row["net"])) for row in rows)


async def results(server):
    return {player: net for _, player, net in await nets(server)}


def stored(server, sql):
    with closing(sqlite3.connect(data_file(server))) as db:
        return db.execute(sql).fetchall()


async def test_typed_results_are_posted_and_settled_between_the_players(server):
    shown = await record(server, results="Al +35.50, Bea -40, Cy 4.50")
    assert not server.posts()
    await server.tap("Save", shown)
    assert await results(server) == {"Al": 35.5, "Bea": -40, "Cy": 4.5}
    assert "35.50" in last(server)
    settlement = text_of(await server.tap("Settle"))
    assert "Bea pays Al 35.50" in settlement and "Bea pays Cy 4.50" in settlement


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ("Spread over winners", {"Al": 27, "Bea": 9, "Cy": -36}),
        ("Spread over everyone", {"Al": 28.66, "Bea": 8.67, "Cy": -37.33}),
        ("Leave to the box", {"Al": 30, "Bea": 10, "Cy": -36}),
    ],
)
async def test_a_difference_holds_back_save_until_someone_bears_it(server, choice, expected):
    shown = await record(server, results="Al +30, Bea +10, Cy -36")
    assert "4 over" in text_of(shown) and "Save" not in buttons_of(shown)
    await server.tap("Save", await server.tap(choice, shown))
    assert await results(server) == expected


async def test_a_figure_is_corrected_in_the_review(server):
    form = await record(server, "Correct a figure", "Right result…", results="Al +30, Bea -36")
    await server.tap("Save", await fill(server, form, text="Bea -30"))
    assert await results(server) == {"Al": 30, "Bea": -30}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("Al +5, Bea", "Bea"), ("Al up 5, Bea down 5", "with +"), ("Al 5%, Bea -5", "not a number")],
)
async def test_results_that_cannot_be_read_are_refused(server, typed, cause):
    await refused(server, record(server, results=typed), cause)


async def test_cents_are_asked_once_and_ids_are_remembered(server):
    shown = await record(server, "Cents: 20", text=EARLY)
    assert "1 sitting still open" in text_of(shown)
    form = await pick(server, shown, "Al: Al")
    await server.tap("Save", await fill(server, form, text="Alice"))
    await record(server, "Save", text=LATE.replace("11-20", "11-27").replace('"Al"', '"shark"'))
    assert await nets(server) == [
        ("11-20", "Alice", 20),
        ("11-20", "Bea", -20),
        ("11-27", "Alice", 35.5),
        ("11-27", "Bea", -35.5),
    ]


async def test_a_ledger_does_not_double_and_a_later_copy_replaces_it_until_undone(server):
    first = await record(server, "Save", text=EARLY, cents=True)
    again = await record(
        server, text=EARLY.replace(".000Z", "+00:00"), cents=True, date="2025-11-22"
    )
    assert "already" in text_of(again) and "Save" not in buttons_of(again)
    second = await record(server, "Replace", "Save", text=LATE, cents=True)
    assert await nets(server) == [("11-20", "Al", 35.5), ("11-20", "Bea", -35.5)]
    assert len(server.posts()) == 1 and "35.50" in last(server)
    await refused(server, press(server, "cash-unrecord:1"), "changed since")
    await server.tap("Undo", second)
    assert await results(server) == {"Al": 20, "Bea": -20}
    await server.tap("Undo", first)
    assert not stored(server, "SELECT * FROM cash_entries")
    assert not stored(server, "SELECT * FROM player_codes WHERE code LIKE 'pokernow%'")
    await record(server, "Save", text=EARLY, cents=True)
    assert await results(server) == {"Al": 20, "Bea": -20}


async def test_a_history_counts_as_settled_and_only_its_new_games_are_added(server):
    await record(server, "Save", text=SHEET)
    more = "Al,10/26/2025,20,25,5\nCy,10/26/2025,20,15,-5\n"
    await record(server, "Save", text=SHEET + more)
    assert [net for _, player, net in await nets(server) if player == "Al"] == [30, -20, 5]
    assert not server.posts() and not stored(server, "SELECT * FROM accounts")


async def test_the_export_imports_at_once_with_two_games_on_a_date(server):
    first = await record(server, "Spread over winners", "Save", results="Al +30, Bea -26")
    second = await record(
        server, "Add as another game", "Leave to the box", "Save", results="Al -5, Bea +6"
    )
    export = (await attached(await server.run("cash export"))).decode()
    before = await nets(server)
    assert "already have all 2" in text_of(await record(server, text=export))
    await server.tap("Undo", second)
    await server.tap("Undo", first)
    await record(server, "Save", text=export)
    assert await nets(server) == before
    assert stored(server, "SELECT count(*) FROM cash_games WHERE status = 'ended'") == [(2,)]


async def test_a_messages_menu_records_the_ledger_in_it(server):
    files = [("poker_now_log.csv", b"entry,at,order\n"), ("ledger_x.csv", EARLY.encode())]
    posted = await server.member("Al").send(server.channel, "gg", attachments=files)

    def menu(who):
        return server.member(who).context_menu(server.channel, "Record cash game", posted)

    await refused(server, menu("Sam"), "director")
    await server.tap("Save", await server.tap("Not cents: 2,000", await menu("Dana")))
    assert await results(server) == {"Al": 2000, "Bea": -2000}
    posted = await server.member("Al").send(server.channel, "gg")
    await refused(server, menu("Dana"), "no file")


async def test_a_file_of_too_many_games_is_refused(server):
    rows = "".join(f"2025-11-20,Game {n},Al,0\n" for n in range(1001))
    assert "may have 1,000" in text_of(await record(server, text="date,game,player,net\n" + rows))


async def test_the_form_takes_an_upload(server):
    view = discord.ui.View(timeout=None)
    view.add_item(discord.ui.Button(label="Record", custom_id=OpenForm("cash-record").id))
    view.stop()
    await server.env.bot.get_channel(server.channel.id).send(view=view)
    form = await server.tap("Record")
    shown = await fill(server, form, file=[("games.csv", SHEET.encode())])
    await server.tap("Save", shown)
    assert len(await nets(server)) == 4
