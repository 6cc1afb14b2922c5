"""Two leagues' published money rules, set up from /poker alone and checked against sums by hand."""

import re

from bot.demo.server import text_of
from tests.helpers import fill, last, pick, refused, rows_of, saved

SIX = "Al, Bea, Cy, Di, Eli, Fay"


async def door(server, label):
    return await server.tap(label, await server.run("poker"))


async def league(server, entry, **typed):
    return await fill(server, await pick(server, await door(server, "League"), entry), **typed)


async def setting(server, group, **typed):
    return await fill(server, await server.tap(group, await server.tap("Settings")), **typed)


async def add(server, players):
    await saved(server, await fill(server, await server.tap("Add"), players=players))


async def play(server, order, by=None):
    """Play to this order, winner first. The winner busts all but those in `by`."""
    await server.tap("Start")
    winner, *rest = order.split()
    for player in reversed(rest):
        shown = await server.tap(player, await server.tap("Bust"))
        if f"{player} is out" not in text_of(shown) + last(server):
            await server.tap((by or {}).get(player, winner), shown)


async def points(server):
    sheets = await pick(server, await door(server, "League"), "Export")
    return {row["player"]: float(row["points"]) for row in await rows_of(sheets, "standings.csv")}


async def last_night(server, column):
    rows = await rows_of(await server.run("tourney export"))
    return {row["player"]: float(row[column] or 0) for row in rows}


def amounts(shown):
    rows = re.findall(r"^(\w+) +\$([\d.]+)$", text_of(shown), re.MULTILINE)
    return {name: float(amount) for name, amount in rows}


def each(*numbers):
    return dict(zip(SIX.split(", "), numbers, strict=True))


async def start_season(server, **typed):
    await fill(server, await door(server, "Set up"), currency="$", timezone="Chicago")
    await fill(server, await door(server, "Start a season"), name="Spring", **typed)


async def test_an_optional_bounty_and_a_pot_paid_in_halves(server):
    # Source: quadcitypoker.com/2025-league-rules.html. $10 a night is $5 of each of two games.
    await start_season(server, points="players - place + 1 + bounties", hold_back="5")
    await fill(server, await door(server, "First night"), name="Early", when="now", buy_in="30")
    await setting(server, "Money", bounty="5")
    await setting(server, "Payouts", percentages="50/30/20")
    await setting(server, "Extras", optional_bounty="yes")

    async def game(buyers, order, by=None):
        await add(server, SIX)
        for buyer in buyers.split():
            await server.tap(buyer, await server.tap("Bounty"))
        await play(server, order, by)
        return await last_night(server, "net")

    # 6 x 25 = 150 pays 75, 45 and 30. Al wins Bea's and Fay's bounties. Cy bought none, so Eli
    # keeps his. Al 75 + 10 - 30, Bea 45 - 35, Cy 30 - 30.
    nets = await game("Al Bea Eli Fay", "Al Bea Cy Di Eli Fay", by={"Eli": "Cy"})
    assert nets == each(55, 10, 0, -30, -30, -35)
    # Bea wins Al's bounty: 75 + 5 - 30. Cy 45 - 30, Di 30 - 30.
    await fill(server, await door(server, "New night"), name="Late", when="now")
    assert await game("Al Bea", "Bea Cy Di Al Eli Fay") == each(-35, 50, 15, 0, -30, -30)
    # Al (6 + 2) + 3, Bea 5 + (6 + 1), Cy 4 + 5, Di 3 + 4, Eli 2 + 2, Fay 1 + 1.
    assert await points(server) == each(11, 12, 9, 7, 4, 2)

    # The pot is 6 x 10 = 60. The host types $50 for 50%, hands it over, and takes it back.
    asked = await league(server, "Pay the standings", amount="50", prizes="50/30/20")
    wrong = await server.tap("Yes, pay it", asked)
    await server.tap("All settled", await server.tap("Settle", wrong))
    assert "$50 had been handed over" in text_of(await server.tap("Undo", wrong))
    asked = await league(server, "Pay the standings", amount="half", prizes="50/30/20")
    assert amounts(await server.tap("Yes, pay it", asked)) == {"Bea": 15, "Al": 9, "Cy": 6}

    # The other 30 is the final's pool.
    await league(server, "Open the final", top="6")
    await play(server, "Fay Eli Di Cy Bea Al")
    assert await last_night(server, "net") == each(0, 0, 0, 6, 9, 15)
    assert "$0 left" in text_of(await door(server, "Standings"))


async def test_dues_in_parts_pay_for_the_nights_the_standings_and_the_final(server):
    # Source: poker.obscurestuff.com/league-overview. Points and percentages are this test's own.
    # 6 x 300 = 1,800. A third is 600, and a fifth of that is 120 a night.
    await start_season(server)
    await league(server, "Dues, target", dues="300")
    form = await door(server, "First night")
    await fill(server, form, name="Monday", when="now", buy_in="free")
    await add(server, SIX)
    await setting(server, "Payouts", percentages="75 25")

    async def dues(paid):
        form = await server.tap("Amounts", await server.tap("Dues", await door(server, "League")))
        return await saved(server, await fill(server, form, paid=paid))

    # The first night is paid from dues, which nobody owes until they are charged ahead.
    await refused(server, setting(server, "Extras", from_pot="120"), "has $0", "charge sooner")
    await league(server, "Waive or charge", charge=SIX)
    assert "$1,800 is promised, and $400 is in hand" in text_of(await dues("Al 100, Bea"))
    for night, order in enumerate(["Al Bea Cy Di Eli Fay"] * 3 + ["Bea Cy Al Di Eli Fay"] * 2):
        if night:
            await fill(server, await door(server, "New night"), name="Monday", when="now")
            await add(server, SIX)
        await setting(server, "Extras", from_pot="120")
        await play(server, order)
        won = each(90, 30, 0, 0, 0, 0) if night < 3 else each(0, 90, 30, 0, 0, 0)
        assert await last_night(server, "net") == won
    # Al 3 x 6 + 2 x 4, Bea 3 x 5 + 2 x 6, Cy 3 x 4 + 2 x 5, and then 5 x 3, 5 x 2 and 5 x 1.
    assert await points(server) == each(26, 27, 22, 15, 10, 5)

    # 1,200 is left. Too much is refused, and a third of it is not a third of the dues.
    five = {"prizes": "30 25 20 15 10"}
    await refused(server, league(server, "Pay the standings", amount="6000", **five), "$1,200")
    asked = await league(server, "Pay the standings", amount="1/3", **five)
    assert "$1,400 of dues not yet in hand" in text_of(asked)
    undone = await server.tap("Undo", await server.tap("Yes, pay it", asked))
    assert "$400 is back" in text_of(undone)
    await dues("Al 100")
    assert "$1,800 is in hand" in text_of(await dues("Al 100, Cy, Di, Eli, Fay"))
    asked = await league(server, "Pay the standings", amount="600", **five)
    assert "not yet in hand" not in text_of(asked)
    paid = await server.tap("Yes, pay it", asked)
    assert amounts(paid) == {"Bea": 180, "Al": 150, "Cy": 120, "Di": 90, "Eli": 60}

    # Fay is last, with 15,000, and each place above has 500 more. 600 pays 450 and 150.
    await league(server, "Open the final", top="6", stacks="15000 + 500 * (players - rank)")
    posted = "\n".join(map(text_of, server.posts()[-2:]))
    for player, chips in each(17000, 17500, 16500, 16000, 15500, 15000).items():
        assert re.search(rf"{player}\b.*{chips:,}", posted)
    await play(server, "Fay Eli Di Cy Bea Al")
    assert await last_night(server, "net") == each(0, 0, 0, 0, 150, 450)
    assert "$0 left" in text_of(await door(server, "Standings"))
