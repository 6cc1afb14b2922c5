"""A night by a league's own rules: payouts by the field, optional bounties, and the jackpot."""

import pytest

from bot.demo.server import buttons_of, text_of
from bot.parsing.splits import read_splits, split_for
from bot.refusal import Refusal
from bot.tournament.rules import books
from bot.tournament.rules.settings import Rules
from bot.tournament.rules.tournament import Entry, Tournament
from bot.tournament.views.presses import ShowDesk
from tests.helpers import (
    NAMES,
    boxes_of,
    bust,
    column,
    enter,
    fill,
    last,
    panel,
    press,
    refused,
    start,
    taps,
)

TABLE = "60 40; 11+: 50 30 20; 16+: 40 30 20 10; 21+: 40 30 15 10 5"


@pytest.mark.parametrize(
    ("entries", "first"), [(2, 60), (10, 60), (11, 50), (15, 50), (16, 40), (500, 40)]
)
def test_a_size_holds_from_its_number_up(entries, first):
    assert split_for(read_splits(TABLE), entries)[0] == first


def test_sizes_may_be_written_in_other_ways():
    typed = "11+ players: 50/30/20,\n4+: 60%, 40%"
    assert read_splits(typed) == {4: [60, 40], 11: [50, 30, 20]}
    assert split_for(read_splits(typed), 3) == [60, 40]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("60 40; 11+: 50 30", r"For 11\+"),
        ("60 40; 11+:", r"no percentages for 11\+"),
        ("100; 5+: 60 40; 5+: 70 30", "twice"),
        ("".join(f"{n}+: 100;" for n in range(1, 30)), "20 sizes"),
    ],
)
def test_a_faulty_table_names_its_fault(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_splits(typed)


async def test_the_panel_follows_the_table_as_entries_come_in(server):
    await start(server, 10, buy_in="20", reentry=True)
    await fill(server, await taps(server, "Settings", "Payouts"), percentages=TABLE)
    assert "120" in text_of(panel(server)) and "3rd" not in text_of(panel(server))
    await bust(server, "Al")
    await server.run("reenter", player="Al")
    await server.run("tourney close")
    assert "pays 110 / 66 / 44." in last(server)
    assert "3rd" in text_of(panel(server))
    form = await server.tap("Payouts", await server.tap("Settings", panel(server)))
    assert boxes_of(form)["percentages"] == TABLE


async def test_the_calculator_takes_a_table_with_the_entrants(server):
    shown = await server.run("payouts", pool="400", percentages=TABLE, entrants=20)
    assert "160, 120, 80 and 40" in text_of(shown)
    assert "give the entrants" in text_of(
        await server.run("payouts", pool="400", percentages=TABLE)
    )


async def with_buyers(server, players, buyers, **rules):
    await server.run("tourney create", name="Friday", buy_in="20", bounty="5", **rules)
    await fill(server, await taps(server, "Settings", "Extras"), optional_bounty="yes")
    await enter(server, "tourney add", players="\n".join(NAMES[:players]))
    shown = await server.tap("Bounty", panel(server))
    for name in buyers.split():
        shown = await server.tap(name, shown)
    await server.run("tourney start")


async def cash(server, name):
    return {player: float(cell) for player, cell in (await column(server, name)).items() if cell}


async def test_only_buyers_carry_a_bounty_or_win_one(server):
    await with_buyers(server, 6, "Al Bea Cy Di")
    assert "Bounties on Al, Bea, Cy and Di." in text_of(panel(server))
    await server.run("bust", player="Fay", by="Al")
    assert "bounty" not in last(server)
    await server.run("bust", player="Di", by="Eli")
    assert "Di's 5 bounty goes back" in last(server)
    await server.run("bust", player="Cy", by="Eli, Al")
    assert "Al collects 5" in last(server)
    await bust(server, "Bea", "Eli")
    assert await cash(server, "bounties") == {"Al": 10, "Bea": 5, "Di": 5}
    assert await cash(server, "paid") == dict.fromkeys(NAMES[:4], 25) | {"Eli": 20, "Fay": 20}
    shown = await server.tap("Bounty", await press(server, ShowDesk(1, "corrections").id))
    await server.tap("Eli", shown)
    assert await cash(server, "bounties") == {"Al": 12.5, "Bea": 5, "Eli": 7.5}


async def test_a_bounty_is_lost_with_the_first_stack(server):
    await with_buyers(server, 4, "Al Bea Cy", rebuy="20", reentry=True)
    await server.run("tourney extras", one_bounty=True)
    asked = await server.tap("Al", await server.tap("Rebuy", panel(server)))
    await server.tap("Bea", asked)
    assert "Al rebuys for 20." in last(server) and "Bea collects 5" in last(server)
    await server.run("bust", player="Cy", by="Al")
    await server.run("reenter", player="Cy")
    assert "re-enters for 20." in last(server)
    await server.run("rebuy", player="Cy", by="Bea")
    for name in ("Cy", "Al", "Di"):
        await server.run("bust", player=name, by="Bea")
    assert await cash(server, "bounties") == {"Bea": 10, "Al": 5}
    assert await cash(server, "paid") == {"Al": 45, "Bea": 25, "Cy": 65, "Di": 20}


async def test_a_player_chooses_until_play_could_decide_it(server):
    await server.run("tourney create", name="Friday", bounty="5")
    await server.run("tourney extras", optional_bounty=True)
    offers = {name: await server.tap("Join", panel(server), name) for name in NAMES[:4]}
    bought = await server.tap("Buy a bounty", offers["Al"], "Al")
    await server.run("tourney start")
    await refused(server, server.tap("Take it back", bought, "Al"), "Only a director")
    await server.run("bust", player="Al", by="Bea")
    await refused(server, server.tap("Buy a bounty", offers["Bea"], "Bea"), "Only a director")
    await server.tap("Buy a bounty", offers["Cy"], "Cy")
    assert await cash(server, "paid") == {"Al": 5, "Bea": 0, "Cy": 5, "Di": 0}


def test_the_count_of_bounties_won_leaves_out_ones_own():
    lost = {1: [], 2: [[1, 3, 4]], 3: [[4]], 4: [[1]], 5: [[]]}
    entries = {
        p: Entry(player=p, knocked_out_by=by, out=p if by else None, bought_bounty=p != 4)
        for p, by in lost.items()
    }
    rules = Rules(name="A", bounty=501, optional_bounty=True)
    results = books.results(Tournament(rules=rules, status="finished", entries=entries))
    assert {p: (r.bounties, r.bounties_won) for p, r in results.items()} == {
        1: (501 + 251, 0.5),
        2: (0, 0),
        3: (501 + 250, 0.5),
        4: (0, 0),
        5: (501, 0),
    }


async def test_a_night_without_the_choice_has_no_bounty_button(server):
    await start(server, 3, bounty="5")
    assert "Bounty" not in buttons_of(panel(server))


async def test_the_jackpot_is_paid_on_top_of_each_entry(server):
    await start(server, 2, buy_in="20")
    await server.run("tourney extras", jackpot="2")
    assert "20 buy-in + 2 jackpot" in text_of(panel(server))
    await bust(server, "Al")
    assert "Paid in 44 = 40 prizes + 4 jackpot." in last(server)


async def test_a_percentage_is_held_back_in_the_nights_notes(server):
    await enter(server, "league start", name="Spring", hold_back="10%")
    await start(server, 19, buy_in="40", round_to="5", percentages="50 30 20")
    await server.run("tourney close")
    assert "The pool of 685 pays 345 / 205 / 135. Another 75 is held back" in last(server)
