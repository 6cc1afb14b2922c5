from random import Random

import pytest

from bot.demo.server import buttons_of, text_of
from bot.tournament.rules import books, busts, corrections, deals
from tests.helpers import bust, column, last, refused, start, taps
from tests.tournament.random_nights import random_rule
from tests.tournament.test_random_nights import after, started

FOUR = ["Al", "Bea", "Cy", "Di"]


async def twenty_each(server, **rules):
    await start(server, FOUR, buy_in="20", bounty="5", **rules)
    await server.run("deal", amounts="Al 20, Bea 20, Cy 20, Di 20")
    await server.tap("Record: Agreed")


async def give_places(server, typed):
    form = await server.tap("Stacks or order", await server.tap("Finish now"))
    return await server.host.submit_modal(form, {"stacks": typed})


async def test_agreed_amounts_end_the_night_and_no_correction_moves_a_bounty(server):
    await twenty_each(server)
    await taps(server, "Finish now", "Yes, finish")
    assert await column(server, "place") == dict.fromkeys(FOUR, "1")
    for player, place in (("Al", 4), ("Di", 1), ("Al", 1)):
        await server.run("tourney fix", player=player, place=place)
        assert (await column(server, "place"))[player] == str(place)
        assert await column(server, "prize") == dict.fromkeys(FOUR, "20")
        assert await column(server, "bounties") == dict.fromkeys(FOUR, "5")


async def test_those_who_share_first_place_are_listed_as_in_a_sentence(server):
    await twenty_each(server)
    await taps(server, "Finish now", "Yes, finish")
    assert any("Al, Bea, Cy and Di share" in text_of(post) for post in server.posts())


async def test_a_bust_after_the_deal_still_offers_to_finish(server):
    await twenty_each(server)
    await server.run("bust", player="Di", by="Cy")
    assert "Finish now" in buttons_of(server.posts()[-1])
    await taps(server, "Finish now", "Yes, finish")
    assert await column(server, "bounties") == {"Al": "5", "Bea": "5", "Cy": "10", "Di": ""}


@pytest.mark.parametrize(
    "typed",
    [
        "Cy, Al, Di, Bea",
        "Cy: \nAl: \nDi: \nBea: ",
        "1. Cy\n2. Al\n3. Di\n4. Bea",
        "Al: 12k\nBea: 1k\nCy: 20k\nDi: 7k",
    ],
)
async def test_league_points_need_stacks_or_an_order(server, typed):
    await server.run("league start", name="Spring")
    await twenty_each(server)
    await refused(server, server.tap("Finish now"), "league points")
    await server.tap("Yes, finish", await give_places(server, typed))
    assert await column(server, "place") == {"Cy": "1", "Al": "2", "Di": "3", "Bea": "4"}
    assert await column(server, "bounties") == dict.fromkeys(FOUR, "5")


async def test_a_night_that_scores_no_points_needs_no_order(server):
    await server.run("league start", name="Spring")
    await twenty_each(server, counts=False)
    assert "Yes, finish" in buttons_of(await server.tap("Finish now"))


async def test_money_left_to_play_for_needs_a_whole_order(server):
    await start(server, FOUR, buy_in="20")
    await server.run("deal", amounts="Al 15, Bea 15, Cy 15, Di 15", play_for="20")
    await server.tap("Record: Agreed")
    await bust(server, "Di")
    await refused(server, give_places(server, "Cy, Al"), "Bea is missing")
    await refused(server, give_places(server, "Cy, Al, Bea, Di"), "Di is already out")
    asked = await give_places(server, "Cy, Al, Bea")
    assert "Chips" not in text_of(asked)
    await server.tap("Yes, finish", asked)
    assert await column(server, "prize") == {"Cy": "35", "Al": "15", "Bea": "15", "Di": "15"}


async def test_a_new_winner_gets_the_old_ones_bounty_only_when_named(server):
    await start(server, 3, bounty="5")
    await bust(server, "Cy", "Bea")
    await server.run("tourney fix", player="Bea", place=1)
    assert await column(server, "bounties") == {"Bea": "", "Al": "15", "Cy": ""}
    await server.run("tourney fix", player="Al", by="Bea")
    assert "Bea knocked out Al" in last(server)
    assert await column(server, "bounties") == {"Bea": "15", "Al": "", "Cy": ""}


def bounties(night):
    return {p: (r.knockouts, r.bounties) for p, r in books.results(night.tournament).items()}


def test_no_corrected_place_makes_a_knockout_or_moves_a_bounty():
    rng, new_winners = Random(1), 0

    def play_on(action):
        if action.tournament.dealt and rng.random() < 0.5:
            return deals.finish_level(action)
        return busts.bust(action, [action.tournament.left[0].player])

    def fix_a_place(action):
        entries = action.tournament.entries
        facts = corrections.Fix(place=rng.randint(1, len(entries)), tied=rng.random() < 0.2)
        corrections.fix(action, action.night.names()[rng.choice([*entries])], facts)

    for _ in range(12):
        night = started(rng, bounty=333)
        for _ in range(50):
            night = after(night, rng.choice([play_on, random_rule(rng)]))
            fixed = after(night, fix_a_place)
            assert bounties(fixed) == bounties(night)
            t = night.tournament
            new_winners += not t.live and fixed.tournament.left != t.left
            night = fixed
    assert new_winners > 20
