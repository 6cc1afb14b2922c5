"""One player in every kind of record, who is then forgotten, or merged and split."""

import pytest

from bot.demo.server import message_of, text_of
from bot.ledger.store import books
from tests.cash.test_recording import HEADER, stored
from tests.helpers import enter, fill, saved
from tests.league.helpers import play, review, upload
from tests.players.test_forgetting import account_on_disk, on_disk
from tests.schedule.helpers import say, schedule

TIMES = "2025-11-20T20:00:00.000Z,2025-11-20T23:00:00.000Z"
LEDGER = f"{HEADER}Zebedee,zq-77x,{TIMES},2000,3000,0,1000\nBea,b-2,{TIMES},2000,1000,0,-1000\n"
SHEET = "date,tournament,player,place\n2025-11-05,{0},Zebedee,{1}\n2025-11-05,{0},Bea,{2}"
GRID = "date,Zebedee,Bea,Zebedee notes\n2025-10-01,1,2,\n2025-10-08,2,1,"
FILLED = [
    *("remembered_answers", "displaced", "removed_games", "settlement_lines", "payments"),
    *("cash_steps", "cash_recordings", "payouts", "dues_terms", "answers"),
    "scheduled_nights WHERE repeat = 'weekly'",
    "entries WHERE target",
    "player_codes WHERE code LIKE '%zq-77x'",
    "cash_games WHERE stakes LIKE '%Zebedee%'",
]


@pytest.fixture
async def everywhere(server):
    mention = server.member("Zebedee").mention
    await server.run(
        "league start", name="Zebedee Cup", dues="15", target="last-winner", target_points="5"
    )
    for _ in range(2):
        await play(server, "Zebedee Bea", members=True, name="At Zebedee's", buy_in="20")
    await server.run("settle")
    await enter(server, "league record", order="Yolanda, Bea", date="2025-09-01", buy_in="10")
    await upload(server, SHEET.format("Zebedee early", 1, 2))
    again = await review(server, SHEET.format("Zebedee late", 2, 1))
    await saved(server, await server.tap("Replace it", again))
    await upload(server, GRID)
    await server.run("league dues", paid="Zebedee 5")
    await server.run("league dues", waive="Zebedee")
    await server.tap("Yes, pay it", await server.run("league pay", amount="7", player="Zebedee"))
    shown = await server.run("cash record", file=("l.csv", LEDGER.encode()), name="Zebedee online")
    await saved(server, await server.tap("Cents: 20", shown))
    await server.run("cash start", name="Zebedee ring", stakes=f"Zebedee {mention}", buy_in="20")
    for who in ("Zebedee", "Bea"):
        await server.tap("Buy in 20", who=who)
    await fill(server, await server.run("cash end"), cash_outs="Zebedee: 33\nBea: 7")
    await server.run("settle")
    await schedule(server, "Zebedee weekly", repeat="weekly", note=f"Ask {mention}")
    await say(server, "In", "Zebedee", night="Zebedee weekly")
    assert [rows for rows in FILLED if not stored(server, f"SELECT 1 FROM {rows}")] == []


async def exports(server):
    shown = [await server.run(f"{kind} export") for kind in ("league", "cash", "tourney")]
    return [await file.read() for each in shown for file in message_of(each).attachments]


async def balances(server):
    ids = [id for (id,) in stored(server, "SELECT id FROM books")]
    async with server.env.bot.store.read(server.guild.id) as db:
        return {id: dict((await books.load(db, id)).balances) for id in ids}


@pytest.mark.parametrize("who", ["Dana", "Zebedee"])
@pytest.mark.parametrize("merged", [False, True])
async def test_a_forgotten_player_is_nowhere_and_the_money_stays(server, everywhere, who, merged):
    if merged:
        await server.run("player merge", player="Yolanda", into="Zebedee")
    before = await balances(server)
    await server.run("player forget", who, player="Zebedee")
    assert not on_disk(server, "Zebedee", "zq-77x")
    assert not account_on_disk(server, "Zebedee")
    exported = b"".join(await exports(server)).lower()
    assert b"former player" in exported
    for trace in ("zebedee", "zq-77x", str(server.member("Zebedee").id)):
        assert trace.encode() not in exported
    assert await balances(server) == before
    assert any(any(book.values()) for book in before.values())
    assert {sum(book.values()) for book in before.values()} == {0}


@pytest.mark.parametrize("into", ["guest", "member"])
async def test_a_split_leaves_exports_and_balances_as_before_the_merge(server, everywhere, into):
    if into == "member":
        await server.run("player link", player="Yolanda", member=server.member("Yolanda"))
    before = await exports(server), await balances(server)
    await server.run("player merge", player="Zebedee", into="Yolanda")
    assert await balances(server) != before[1]
    kept = server.member("Yolanda" if into == "member" else "Zebedee").mention
    assert "Yolanda" in text_of(await server.run("player split", player=kept))
    assert (await exports(server), await balances(server)) == before
