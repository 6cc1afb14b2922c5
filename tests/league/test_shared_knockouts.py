import pytest

from bot.demo.server import text_of
from tests.helpers import attached, bust, enter, refused, rows_of, start
from tests.league.helpers import table, upload


def thirds(third):
    """Al and Bea tie for first three times. Al has a third each night, and Bea one whole."""
    rows = ["date,player,place,knockouts"]
    for day, whole in ((1, 1), (8, 0), (15, 0)):
        rows += [f"2024-03-{day:02},Al,1,{third}", f"2024-03-{day:02},Bea,1,{whole}"]
    return "\n".join(rows)


async def knockouts(server, name):
    rows = await rows_of(await server.run("league export"), name)
    return [(row["player"], row["knockouts"]) for row in rows]


@pytest.mark.parametrize("third", ["0.333333333", "0.33", "0.333", "1/3", "⅓"])
@pytest.mark.parametrize(
    "rules", [{"points": "0", "knockout_points": "9000"}, {"points": "9000 * knockouts"}]
)
async def test_three_thirds_tie_with_one_whole(server, third, rules):
    await server.run("league start", name="Spring", **rules)
    await upload(server, thirds(third))
    assert await table(server) == [(1, "Al", 9000), (1, "Bea", 9000)]
    assert await knockouts(server, "standings.csv") == [("Al", "1"), ("Bea", "1")]


async def test_a_shared_knockout_is_shown_and_survives_a_round_trip(server):
    await server.run("league start", name="Spring", knockout_points="3")
    await start(server, 4)
    await server.run("bust", player="Di", by="Al, Bea, Cy")
    await server.run("bust", player="Cy", by="Al")
    await bust(server, "Bea")
    assert "1 for 0.33 knockouts" in text_of(await server.run("league player", player="Cy"))
    before = await table(server), await knockouts(server, "results.csv")
    assert before[1][2:] == [("Cy", "0.333333333"), ("Di", "0")]
    sheet = await attached(await server.run("league export"), "results.csv")
    await server.run("league start", name="Copy", knockout_points="3")
    await upload(server, sheet)
    assert (await table(server), await knockouts(server, "results.csv")) == before


async def test_a_recorded_night_takes_a_share(server):
    await server.run("league start", name="Spring")
    await enter(server, "league record", order="Al (1.5 KOs), Bea (2 KOs), Cy")
    assert await knockouts(server, "results.csv") == [("Al", "1.5"), ("Bea", "2"), ("Cy", "0")]


@pytest.mark.parametrize("cell", ["-0.5", "1/0", "50%", "$2.50"])
async def test_what_is_no_share_is_refused(server, cell):
    await server.run("league start", name="Spring")
    await refused(server, upload(server, thirds(cell)), "knockouts")
