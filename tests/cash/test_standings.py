"""The cash standings and export. Simulated time starts on 1 January 2026."""

import io
import zipfile
from datetime import UTC, date, datetime

from PIL import Image

from bot.cash.rules.game import Entry, Game
from bot.cash.rules.standings import History, Score, running_totals
from bot.cash.service.saving import save
from bot.cash.views.export import export_report
from bot.demo.server import buttons_of, message_of, text_of
from bot.players.store import players
from tests.helpers import attached, enter, rows_of

AT = datetime(2026, 1, 1, tzinfo=UTC)


async def store_games(server, *games):
    """Each game is its own fields, and each player's buy-in and cash-out in cents."""
    ids = {}
    async with server.env.bot.store.write(server.guild.id) as db:
        for fields, figures in games:
            game = Game(**{"name": "Friday", "status": "ended"} | fields)
            for name, (bought, left) in figures.items():
                ids[name] = ids.get(name) or (await players.add(db, name)).id
                game.entries += [
                    Entry(ids[name], "in", bought, None, AT),
                    Entry(ids[name], "out", left, None, AT),
                ]
            await save(db, game)


async def three_games(server):
    await server.env.advance_time(40 * 86400)
    await store_games(
        server,
        ({"date": date(2026, 2, 1)}, {"Al": (2000, 0), "Cy": (2000, 4000)}),
        ({"date": date(2025, 12, 31)}, {"Al": (2000, 5550), "Bea": (4000, 450)}),
        ({"date": date(2026, 1, 31)}, {"Al": (2000, 3000), "Bea": (2000, 1000)}),
        ({"date": date(2026, 2, 2), "status": "live"}, {"Bea": (100, 9000)}),
        ({"date": date(2026, 2, 3), "status": "cancelled"}, {"Bea": (100, 9000)}),
        ({"date": date(2026, 2, 4)}, {"Bea": (100, 9000)}),  # its count is still off
    )


def table(shown):
    return [line.split() for line in text_of(shown).split("```")[1].strip().splitlines()[1:]]


async def test_each_period_counts_its_own_finished_games(server):
    await three_games(server)
    whole = await server.run("cash standings", "Sam")
    assert "Al leads with +25.50 after 3 games" in text_of(whole)
    assert table(whole) == [
        ["Al", "+25.50", "3", "35.50"],
        ["Cy", "+20", "1", "20"],
        ["Bea", "-45.50", "2"],
    ]
    year = await server.tap("This year", whole, "Sam")
    assert table(year) == [["Cy", "+20", "1", "20"], ["Al", "-10", "2", "10"], ["Bea", "-10", "1"]]
    month = await server.run("cash standings", period="month")
    assert table(month) == [["Cy", "+20", "1", "20"], ["Al", "-20", "1"]]


async def test_a_button_goes_between_the_table_and_the_chart(server):
    await three_games(server)
    shown = await server.run("cash standings", period="year")
    assert not message_of(shown).attachments
    chart = await server.tap("Chart", shown)
    assert "```" not in text_of(chart)
    assert Image.open(io.BytesIO(await attached(chart))).width == 900
    assert table(await server.tap("Table", chart))[0] == ["Cy", "+20", "1", "20"]


def test_a_total_stays_level_through_a_missed_game():
    nets = [(1, 7, 5), (1, 8, -5), (2, 8, 3), (2, 9, -3), (3, 7, -1), (3, 8, 1)]
    scores = [Score(AT.date(), game, "", player, 0, net) for game, player, net in nets]
    assert running_totals(scores, [7, 8]) == {7: [0, 5, 5, 4], 8: [0, -5, -2, -1]}


async def test_with_no_games_there_is_no_chart_and_no_file(server):
    for command in ("cash standings", "cash export"):
        shown = await server.run(command)
        assert "No cash game" in text_of(shown)
        assert not buttons_of(shown)
        assert not message_of(shown).attachments


async def awkward_games(server):
    day = {"date": date(2025, 12, 5), "name": "=1+1"}
    await store_games(
        server,
        (day, {"=Al": (2000, 3050), 'Bea, "B"': (2000, 950)}),
        (day | {"remedy": "everyone"}, {"=Al": (2000, 0), "Zoë": (2000, 4200)}),
    )


async def test_the_export_keeps_text_as_text_and_games_apart(server):
    await awkward_games(server)
    rows = await rows_of(await server.run("cash export"), "cash.csv")
    assert list(rows[0]) == ["date", "game", "player", "buy_in", "cash_out", "net"]
    assert [list(row.values()) for row in rows] == [
        ["2025-12-05", "'=1+1", "'=Al", "20", "30.50", "10.50"],
        ["2025-12-05", "'=1+1", 'Bea, "B"', "20", "9.50", "-10.50"],
        ["2025-12-05", "'=1+1 (2)", "Zoë", "20", "41", "21"],
        ["2025-12-05", "'=1+1 (2)", "'=Al", "21", "0", "-21"],
    ]


async def test_the_export_imports_again_here_and_after_a_move(server):
    await awkward_games(server)
    before = table(await server.run("cash standings"))
    file = ("cash.csv", await attached(await server.run("cash export")))
    await enter(server, "cash record", file=file)
    assert table(await server.run("cash standings")) == before
    async with server.env.bot.store.write(server.guild.id) as db:
        await db.execute("UPDATE cash_games SET status = 'cancelled'")
    await enter(server, "cash record", file=file)
    assert await attached(await server.run("cash export")) == file[1]


def test_an_export_past_the_limit_of_a_file_is_divided_between_games():
    scores = [
        Score(AT.date(), game, f"G{game}", player, 500, net)
        for game in range(1001)
        for player, net in ((1, 100), (2, -100))
    ]
    [file] = export_report(History("all", AT.date(), scores, {1: "Al", 2: "Bea"}, "")).files
    with zipfile.ZipFile(io.BytesIO(file.content)) as archive:
        assert [len(archive.read(name).splitlines()) for name in archive.namelist()] == [2001, 3]
