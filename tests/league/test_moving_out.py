import pytest

from bot.demo.server import buttons_of, simulated_server, text_of
from bot.league.store import pot
from tests.helpers import attached, bust, enter, rows_of, start
from tests.league.helpers import play, review, table, upload

RULES = {
    "points": "players - place + 1 + bounties",
    "hold_back": "2",
    "target": "last-winner",
    "target_points": "5",
}


async def agree(server, command, **options):
    asked = await server.run(command, **options)
    assert "Yes, pay it" in buttons_of(asked), text_of(asked)
    return await server.tap("Yes, pay it", asked)


async def money(server, season):
    async with server.env.bot.store.read(server.guild.id) as db:
        funds = await pot.of_season(db, season), await pot.jackpot(db)
    leads = [await server.run("balance", player=name) for name in ("Al", "Bea", "Cy")]
    return *funds, [text_of(lead).splitlines()[0].strip("*") for lead in leads]


async def a_season(server):
    await server.run("league start", name="Spring", dues="15", **RULES)
    for winner, loser, from_pot in (("Al", "Bea", "0"), ("Bea", "Al", "5")):
        await server.run("tourney create", name=winner, buy_in="20", bounty="5", percentages="100")
        await server.run("tourney extras", jackpot="1", from_pot=from_pot)
        await enter(server, "tourney add", players="Al, Bea, Cy")
        await server.run("tourney start")
        await server.run("bust", player="Cy", by=winner)
        await server.run("bust", player=loser, by=winner)
    await server.run("cashbox", paid="Al, Bea, Cy 20", paid_out="Bea")
    await server.run("league dues", paid="Al 10.50, Bea")
    await server.run("league dues", waive="Cy")
    await agree(server, "league pay", amount="10.01", player="Bea")
    await agree(server, "league pay", amount="4", player="Al", fund="jackpot")
    await server.run("league final", top=2)
    await server.run("tourney start")
    await bust(server, "Al")


async def test_a_season_reaches_an_empty_server_to_the_cent(tmp_path):
    async with simulated_server(tmp_path / "first") as server:
        await a_season(server)
        before = await money(server, 1)
        # 2 x 3 x 2 held back + 2 x 15 in dues - 5 to a night - 10.01 paid = 26.99 for the final.
        assert (before[0].paid, before[0].balance, before[1]) == (2699, 0, 200)
        assert before[2] == ["Al owes 0.50.", "Bea is owed 10.01.", "Cy owes 6."]
        standings = await table(server)
        assert standings == [(1, "Bea", 12), (2, "Al", 7), (3, "Cy", 2)]
        results = await attached(await server.run("league export"), "results.csv")
        assert "Nothing new to import" in text_of(await upload(server, results))
    async with simulated_server(tmp_path / "other") as other:
        await other.run("league start", name="Spring", **RULES)
        imported = await upload(other, results)
        assert (await money(other, 1), await table(other)) == (before, standings)
        assert "Nothing new to import" in text_of(await upload(other, results))
        again = await attached(await other.run("league export"), "results.csv")
        await other.tap("Undo", imported)
        await play(other, "Al Bea Cy", counts=False)
        emptied, jackpot, balances = await money(other, 1)
        assert (emptied.balance, jackpot) == (0, 0)
        assert balances == ["Al is even.", "Bea is even.", "Cy is even."]
    async with simulated_server(tmp_path / "third") as third:
        await third.run("league start", name="Spring", dues="15", **RULES)
        await upload(third, again)
        assert (await money(third, 1), await table(third)) == (before, standings)


async def test_a_carried_pot_arrives_once_with_or_without_the_season_before(tmp_path):
    async with simulated_server(tmp_path / "first") as server:
        await server.run("league start", name="Spring", hold_back="2")
        await play(server, "Al Bea Cy", buy_in="20")
        ended = await server.run("league end")
        await server.tap(next(b for b in buttons_of(ended) if b.startswith("Carry")), ended)
        await server.run("league start", name="Summer")
        await server.env.advance_time(7 * 86400)
        await play(server, "Cy Al Bea")
        shown = await server.run("league export", season="all")
        spring, summer = [await attached(shown, f"season-{n}-results.csv") for n in (1, 2)]
    async with simulated_server(tmp_path / "other") as other:
        await other.run("league start", name="Spring")
        await other.run("league end")
        await other.run("league start", name="Summer")
        await upload(other, summer)
        assert (await money(other, 2))[0].balance == 600
        await upload(other, spring, season="Spring")
        assert [(await money(other, n))[0].balance for n in (1, 2)] == [0, 600]


async def test_a_plain_season_exports_no_more_columns(server):
    await server.run("league start", name="Spring")
    await start(server, ["Al", "Bea"], buy_in="20")
    await bust(server, "Bea")
    rows = await rows_of(await server.run("league export"), "results.csv")
    assert (len(rows), list(rows[0])[-1]) == (2, "season_final")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Al,,dues paid,5", "the season has no dues"),
        ("Al,,pot prize collected,5", "no such prize"),
        ("Al,,a gift,5", "is no ledger_entry"),
        ("Al,,dues paid,", "no ledger_amount"),
    ],
)
async def test_a_ledger_entry_that_cannot_be_kept_says_why(server, row, cause):
    await server.run("league start", name="Spring")
    sheet = "date,player,place,ledger_entry,ledger_amount\n2025-11-06,Al,1,,\n2025-11-06,Bea,2,,\n"
    assert cause in text_of(await review(server, f"{sheet}2025-11-06,{row}\n"))
