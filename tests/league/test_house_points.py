"""Published leagues' rules, set up from /poker alone and checked against sums done apart.

Where a league's rules give no buy-in or no points, the test picks some.
"""

from itertools import zip_longest

import pytest

from bot.demo.server import buttons_of, text_of
from bot.ledger.service import balances
from bot.players.store import players
from tests.helpers import NAMES, fill, last, panel, pick, rows_of, saved
from tests.home.test_first_week import dana  # noqa: F401
from tests.league.test_formulas import MULTIPLIED

DAY = 24 * 60 * 60
FIELD = [*NAMES, "Uma"]


@pytest.fixture(autouse=True)
async def set_up(server, dana):  # noqa: F811
    """`dana` fails the test on any command but /poker."""
    await fill(server, await door(server, "Set up"), currency="$", timezone="Chicago")


async def door(server, label):
    return await server.tap(label, await server.run("poker"))


async def league(server, entry, /, **typed):
    """Choose from the League menu, and send the form if there is something to type."""
    shown = await pick(server, await door(server, "League"), entry)
    return await saved(server, await fill(server, shown, **typed)) if typed else shown


async def season(server, name="Spring", **typed):
    await fill(server, await door(server, "Start a season"), name=name, **typed)


async def new_night(server, when="now", **typed):
    home = await server.run("poker")
    label = "First night" if "First night" in buttons_of(home) else "New night"
    await fill(server, await server.tap(label, home), name="Poker", when=when, **typed)


async def settings(server, group, **typed):
    await fill(server, await server.tap(group, await server.tap("Settings")), **typed)


async def add(server, names):
    await saved(server, await fill(server, await server.tap("Add"), players=", ".join(names)))


async def knock_out(server, player, by="Don't know"):
    shown = await server.tap(player, await server.tap("Bust"))
    if "Out" in buttons_of(shown):
        shown = await server.tap("Out", shown)
    if "Who knocked out" in text_of(shown):
        await server.tap(by, shown)
    while "who is due the big blind" in last(server):
        await server.tap(next(b for b in buttons_of(server.posts()[-1]) if b in FIELD))
        if seats := [b for b in buttons_of(server.posts()[-1]) if b.startswith("Seat ")]:
            await server.tap(seats[-1])


async def play(server, order, **busted_by):
    """Play a night that ends in this order, winner first."""
    await add(server, order)
    await server.tap("Start")
    for player in reversed(order[1:]):
        await knock_out(server, player, busted_by.get(player, "Don't know"))


async def table(server, column):
    """Return a column of the season's standings, without its zeros."""
    rows = await rows_of(await league(server, "Export"), "standings.csv")
    return {row["player"]: float(row[column]) for row in rows if float(row[column] or 0)}


async def test_payouts_by_the_field_and_an_optional_bounty(server):
    """thepokerclubscv.com/rules.html"""
    await season(server, points="10 7 5 3 1")
    await new_night(server, buy_in="20")
    sizes = "60 40; 11+: 50 30 20; 16+: 40 30 20 10; 21+: 40 30 15 10 5"
    await settings(server, "Payouts", percentages=sizes)
    await settings(server, "Money", bounty="5")
    await settings(server, "Rebuys", rebuy="20")
    await settings(server, "Extras", optional_bounty="yes", one_bounty="yes")
    await settings(server, "Tables", seats="10")

    await add(server, NAMES[:10])
    shown = await server.tap("Bounty", panel(server))
    for buyer in ("Al", "Bea", "Cy", "Di"):
        shown = await server.tap(buyer, shown)
    await server.tap("Start")
    await server.tap("Bea", await server.tap("Cy", await server.tap("Rebuy", panel(server))))
    for player in reversed(NAMES[1:10]):
        await knock_out(server, player, by="Al")
    # Ten buy-ins and a rebuy make 220, and ten players are paid 60/40: 132 and 88.
    # Bea took Cy's first stack, and with it the bounty, so Al gets none for the second.
    # Al has Bea's, Di's and Al's own, 15. The other six carried none.
    net = dict.fromkeys(NAMES[4:10], -20)
    net |= {"Al": 132 + 15 - 25, "Bea": 88 + 5 - 25, "Cy": -25 - 20, "Di": -25}
    assert await table(server, "net") == net

    for size, prizes in [  # the settings carry over, and nobody buys a bounty
        (11, [110, 66, 44]),  # 50/30/20 of 220
        (16, [128, 96, 64, 32]),  # 40/30/20/10 of 320
        (21, [168, 126, 63, 42, 21]),  # 40/30/15/10/5 of 420
    ]:
        await new_night(server)
        await play(server, order := FIELD[:size])
        for player, prize in zip_longest(order, prizes, fillvalue=0):
            net[player] = net.get(player, 0) + prize - 20
        assert await table(server, "net") == net
    # The same five led on all four nights.
    assert await table(server, "points") == {"Al": 40, "Bea": 28, "Cy": 20, "Di": 12, "Eli": 4}


async def test_ten_weeks_online_with_dues_and_a_price_on_the_last_winner(server):
    """mddonkfest.blogspot.com, season 5"""
    await season(server, "Season 4")
    await league(server, "Add a night played elsewhere", order="Cy, Al, Bea")
    await league(server, "End the season")
    form = await server.tap("Start a season", await door(server, "League"))
    await fill(server, form, name="Season 5", points="10 6 3", best_of="9")
    await league(server, "Dues, target", dues="15", target="last-winner", target_points="5")
    await new_night(server, "Tuesday 9pm", buy_in="10", repeat="weekly")
    await settings(server, "Tables", seats="0")
    await settings(server, "Payouts", percentages="100")

    weeks = [  # the order, and who busts the target       Al Bea Cy
        ("Al Bea Cy", {"Cy": "Bea"}),  # the champion      10  11  3
        ("Al Cy Bea", {}),  # Al wins again                15   3  6
        ("Bea Cy Al", {"Al": "Cy"}),  #                     3  10 11
        ("Cy Bea Al", {"Bea": "Cy"}),  #                    3   6 15
        ("Al Bea", {}),  # the target stays away           10   6  -
        ("Bea Al Cy", {"Al": "Bea"}),  #                    6  15  3
        ("Bea Cy Al", {}),  # Bea wins again                3  15  6
        ("Al Cy Bea", {"Bea": "Al"}),  #                   15   3  6
        ("Cy Al Bea", {"Al": "Cy"}),  #                     6   3 15
        ("Al Bea Cy", {"Cy": "Al"}),  #                    15   6  3
    ]
    for order, busted_by in weeks:
        for _ in range(7):
            await server.env.advance_time(DAY)
            if "Open" in buttons_of(home := await server.run("poker")):
                break
        await server.tap("Open", home)
        await play(server, order.split(), **busted_by)
    # The columns add up to 86, 78 and 68. Al and Bea drop a 3, and Cy the missed night.
    assert await table(server, "points") == {"Al": 83, "Bea": 75, "Cy": 68}
    # A win is 30, or 20 in week five. Al won five, Bea three and Cy two, at 10 a night.
    assert await table(server, "net") == {"Al": 140 - 100, "Bea": 90 - 100, "Cy": 60 - 90}
    dues = await server.tap("Dues", await door(server, "League"))
    assert "$45 is promised" in text_of(dues)  # 3 × 15
    asked = await league(server, "Pay the standings", amount="all", prizes="60 40")
    await server.tap("Yes, pay it", asked)
    assert await owed(server, "Al", "Bea", "Cy") == [27 - 15, 18 - 15, -15]


async def owed(server, *names):
    """Return what the ledger owes each of these players."""
    async with server.env.bot.store.read(server.guild.id) as db:
        known = {player.name: player for player in (await players.everyone(db)).values()}
        return [await balances.own_total(db, known[name]) / 100 for name in names]


async def test_multiplied_points_with_knockouts_the_leader_and_a_high_hand(server):
    """starvingcrazedweaselspoker.blogspot.com/2008/04"""
    await season(server, points=MULTIPLIED, knockout_points="10")
    await league(server, "Points", attendance_points="10")
    await league(server, "Dues, target", target="leader", target_points="10")
    await new_night(server, buy_in="20")
    await settings(server, "Payouts", percentages="60 40")

    # Al busts the rest of the final table of nine. Nobody noted the earlier knockouts.
    await play(server, NAMES[:16], **dict.fromkeys(NAMES[1:9], "Al"))
    await league(server, "Give or take", points="Eli 25", reason="High hand")
    # Before 10 for attending: 160 × 2, 150 × 1.5, 140 × 1.25, 130 × 1.1, then 120 down to 10.
    points = dict(zip(NAMES[5:16], range(120, 10, -10), strict=True))
    points |= {"Al": 330 + 80, "Bea": 235, "Cy": 185, "Di": 153, "Eli": 130 + 25}
    assert await table(server, "points") == points

    await new_night(server)
    await play(server, ["Bea", "Eli", "Cy", "Di", "Al"], Al="Di", Di="Cy", Cy="Bea", Eli="Bea")
    await league(server, "Give or take", points="Cy 25", reason="High hand")
    points["Bea"] += 100 + 10 + 20  # 50 × 2, attending, two knockouts
    points["Eli"] += 60 + 10  # 40 × 1.5
    points["Cy"] += 38 + 10 + 10 + 25  # 30 × 1.25 rounded up, a knockout, the high hand
    points["Di"] += 20 + 10 + 10 + 10  # not multiplied below 16 players; busted the leader
    points["Al"] += 10 + 10
    assert await table(server, "points") == points

    # Al still leads, so busting Bea, the last winner, is an ordinary knockout.
    await new_night(server)
    await play(server, ["Al", "Cy", "Bea"], Bea="Cy", Cy="Al")
    # These rules give a leader who wins nothing for it, so the host takes that back.
    await league(server, "Give or take", points="Al -10", reason="Nobody busted the leader")
    points["Al"] += 60 + 10 + 10  # 30 × 2
    points["Cy"] += 30 + 10 + 10  # 20 × 1.5
    points["Bea"] += 13 + 10  # 10 × 1.25 rounded up
    assert await table(server, "points") == points
    # 60/40 of 320, 100 and 60, less 20 a night. Eli's 40 just covers two nights.
    net = {"Al": 192 + 36 - 60, "Bea": 128 + 60 - 60, "Cy": 24 - 60, "Di": -40}
    assert await table(server, "net") == net | dict.fromkeys(NAMES[5:16], -20)


async def test_a_high_hand_jackpot_grows_until_it_is_won(server):
    await season(server)
    await new_night(server, buy_in="20")
    await settings(server, "Extras", jackpot="2")
    await play(server, NAMES[:3])
    await new_night(server)
    await play(server, NAMES[:4])
    assert "Jackpot: $14." in text_of(await door(server, "Standings"))  # seven entries at 2
    asked = await league(server, "Pay one player", player="Di", amount="all", fund="jackpot")
    await server.tap("Yes, pay it", asked)
    assert await owed(server, "Di") == [14]
    await new_night(server)
    await play(server, NAMES[:2])
    assert "Jackpot: $4." in text_of(await door(server, "Standings"))
