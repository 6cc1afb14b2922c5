"""Money that changed hands stays on record, whatever then happens to the night."""

import sqlite3
from collections import Counter
from contextlib import closing
from decimal import Decimal
from random import Random

import pytest

from bot.demo.server import buttons_of, text_of
from tests.helpers import (
    NAMES,
    bust,
    column,
    data_file,
    enter,
    last,
    menus_of,
    pick,
    refused,
    start,
)
from tests.tournament.test_cashbox import owes, payments

BOX = "Cash box"


def stored(server):
    """Each payment by its id, as (payer, payee, cents)."""
    sql = """SELECT payments.id, coalesce(a.name, ?1), coalesce(b.name, ?1), cents FROM payments
             LEFT JOIN players AS a ON a.id = payer LEFT JOIN players AS b ON b.id = payee"""
    with closing(sqlite3.connect(data_file(server))) as db:
        return {id: tuple(rest) for id, *rest in db.execute(sql, [BOX])}


def cash(server):
    """The cents that each party has received, less what they have handed over."""
    has = Counter()
    for payer, payee, cents in stored(server).values():
        has[payer] -= cents
        has[payee] += cents
    return {party: cents for party, cents in has.items() if cents}


async def agreed(server, command, **options):
    shown = await enter(server, command, **options)
    yes = [label for label in buttons_of(shown) if label.startswith("Yes")]
    return await server.tap(yes[0], shown) if yes else shown


async def settle_all(server, **options):
    await server.tap("All settled", await server.run("settle", **options))


async def test_ticking_off_a_line_leaves_the_others_and_the_box_as_they_were(server):
    await start(server, 4, buy_in="20", places=1)
    await server.run("cashbox", paid="Al, Bea")
    await bust(server, "Di", "Cy", "Bea")
    shown = await server.run("settle")
    rest = {(BOX, "Al"): "40", ("Di", "Al"): "20"}
    assert await payments(shown) == rest | {("Cy", "Al"): "20"}
    await pick(server, shown, "Cy pays Al")
    shown = await server.run("settle")
    assert await payments(shown) == rest
    assert "The box holds 40." in text_of(shown)


async def test_a_rebuy_on_credit_and_a_wrong_mark_leave_the_buy_in_alone(server):
    await start(server, 2, buy_in="20", fee="2", bounty="5", rebuy="20")
    await server.run("rebuy", player="Al")
    assert owes(await server.run("cashbox", paid="Al 27, Bea")) == {"Al": "20"}
    await server.tap("Undo", await server.run("cashbox", paid="Al"))
    assert await column(server, "collected") == {"Al": "27", "Bea": "27"}


async def test_undoing_a_bust_keeps_a_later_payment(server):
    await start(server, 3, buy_in="20")
    await bust(server, "Cy")
    await server.run("cashbox", paid="Al")
    await server.run("undo")
    assert "Cy is back in" in last(server)
    assert await column(server, "collected") == {"Al": "20", "Bea": "0", "Cy": "0"}


async def test_a_bounty_handed_over_at_the_table_is_not_paid_again(server):
    await start(server, 3, buy_in="20", bounty="5", places=1)
    await server.run("cashbox", paid="everyone")
    await server.run("bust", player="Cy", by="Bea")
    assert "Bea got 5" in text_of(await server.run("cashbox", paid_out="Bea"))
    await server.run("bust", player="Bea", by="Al")
    assert await payments(await server.run("settle")) == {(BOX, "Al"): "70"}


async def test_everyone_does_not_mark_someone_who_joined_in_anothers_place(server):
    await server.run("tourney create", name="Friday", buy_in="20")
    await enter(server, "tourney add", players="Al, Bea, Cy")
    box = await server.run("cashbox")
    await server.run("tourney remove", player="Cy")
    await enter(server, "tourney add", players="Di")
    await refused(server, server.tap("Everyone", box), "has changed")


async def test_only_a_post_shows_others_who_owes_and_it_follows_a_correction(server):
    await start(server, 3, members=True, buy_in="20", places=1)
    await server.run("cashbox", paid="Al, Bea")
    await bust(server, "Cy", "Bea")
    await refused(server, server.run("settle", "Sam"), "not in Friday")
    assert "Cy" not in text_of(await server.run("settle", "Bea"))
    await server.tap("Post", await server.run("settle"))
    assert "Cy pays Al 20." in last(server)
    await agreed(server, "tourney fix", player="Bea", place=1)
    [post] = [text for text in map(text_of, server.posts()) if "settling up" in text]
    assert "Cy pays Bea 20." in post


async def test_a_removed_player_is_paid_back_by_settle(server):
    await start(server, 3, buy_in="20", places=1)
    await server.run("cashbox", paid="everyone")
    await server.run("tourney remove", player="Cy")
    await bust(server, "Bea")
    await settle_all(server)
    assert cash(server) == {"Al": 2000, "Bea": -2000}


async def test_a_cancelled_night_is_settled_by_refunds(server):
    await start(server, 3, buy_in="20", fee="2")
    await server.run("cashbox", paid="Al, Bea 5")
    await agreed(server, "tourney cancel")
    assert await payments(await server.run("settle")) == {(BOX, "Al"): "22", (BOX, "Bea"): "5"}


@pytest.mark.parametrize("kept", [True, False])
async def test_a_correction_after_payment_asks_only_for_the_difference(server, kept):
    await start(server, 3, buy_in="20", places=1)
    if kept:
        await server.run("cashbox", paid="everyone")
    await bust(server, "Cy", "Bea")
    await settle_all(server)
    await agreed(server, "tourney fix", player="Bea", place=1)
    assert await payments(await server.run("settle")) == {("Al", "Bea"): "60"}


async def test_a_merge_and_a_split_move_the_payments_with_the_player(server):
    for name, winner in (("Friday", "Al"), ("Sunday", "Otto")):
        await start(server, [winner, "Bea"], name=name, buy_in="20")
        await server.run("cashbox", paid=winner)
        await bust(server, "Bea")
    merged = await agreed(server, "player merge", player="Otto", into="Al")
    assert "Al is owed 80" in text_of(await server.run("balance", player="Al"))
    await server.tap("Undo", merged)
    for name in ("Al", "Otto"):
        assert f"{name} is owed 40" in text_of(await server.run("balance", player=name))


async def test_a_split_finds_an_entry_that_undo_brought_back_after_the_merge(server):
    await start(server, ["Al", "Bea"], name="Thursday")
    await bust(server, "Bea")
    await start(server, ["Otto", "Bea", "Cy"], buy_in="20")
    await server.run("cashbox", paid="Otto 15, Bea, Cy")
    await server.run("tourney remove", player="Otto")
    merged = await agreed(server, "player merge", player="Otto", into="Al")
    await agreed(server, "undo")
    assert owes(await server.run("cashbox")) == {"Al": "5"}
    await server.tap("Undo", merged)
    assert owes(await server.run("cashbox")) == {"Otto": "5"}


async def test_a_forgotten_players_debt_stays_without_their_name(server):
    await start(server, ["Al", "Otto"], buy_in="20")
    await server.run("cashbox", paid="Al, Otto 5")
    await bust(server, "Otto")
    await server.run("settle")
    await agreed(server, "player forget", player="Otto")
    shown = await server.run("settle")
    assert "Otto" not in text_of(shown)
    assert sorted((await payments(shown)).values()) == ["15", "25"]


async def test_a_night_in_sign_up_follows_the_seasons_hold_back(server):
    await server.run("tourney create", name="Friday", buy_in="20")
    await enter(server, "tourney add", players="Al, Bea")
    await agreed(server, "league start", name="Spring", hold_back="3")
    assert "6 is held back" in text_of(await server.run("cashbox"))


async def random_step(server, rng, names):
    """Do something that a host might, which the bot may refuse, and hold it to the payments."""
    one, other = rng.sample(names, 2)
    before = stored(server)
    roll = rng.random()
    if roll < 0.25:
        typed = rng.choice([one, f"{one} {rng.randint(1, 3000) / 100}"])
        await server.run("cashbox", **{rng.choice(["paid", "paid", "paid_out"]): typed})
        assert before.items() <= stored(server).items()
    elif roll < 0.32 and before:
        listed = await server.tap("Payments", await server.run("cashbox"))
        choice = rng.choice(menus_of(listed)[0].options)
        twin = next(o for o in menus_of(listed)[0].options if choice.label in o.label)
        await pick(server, listed, choice.label)
        del before[int(twin.value)]
        assert stored(server) == before
    else:
        command, options = rng.choice(
            [
                *[("bust", {"player": one, "by": other})] * 4,
                *[("undo", {})] * 2,
                ("rebuy", {"player": one}),
                ("tourney fix", {"player": one, "place": rng.randint(1, 5)}),
                ("tourney fix", {"player": one, "rebuys": rng.randint(0, 2)}),
                ("tourney fix", {"player": one, "by": other}),
                ("tourney edit", {"buy_in": rng.choice(["15", "20.50"])}),
                ("tourney remove", {"player": one}),
            ]
        )
        await agreed(server, command, **options)
        assert stored(server) == before


async def play_out(server):
    if not await column(server, "status"):  # Undo has gone back past the entries
        await enter(server, "tourney add", players="Al, Bea, Cy")
    await server.run("tourney start")
    for name in [name for name, s in (await column(server, "status")).items() if s == "in"][1:]:
        await agreed(server, "bust", player=name)
    assert list((await column(server, "place")).values()).count("1") == 1, last(server)


@pytest.mark.parametrize("seed", range(6))
async def test_whatever_happens_settle_leaves_each_their_net_and_the_box_its_own(server, seed):
    rng, names = Random(seed), NAMES[:5]
    await enter(server, "league start", name="Spring", hold_back="3")
    await start(server, names, buy_in="20", fee="2", bounty="5", rebuy="10")
    await server.run("cashbox", paid="Al", unpaid="Bea")
    for _ in range(20):
        await random_step(server, rng, names)
    await play_out(server)
    if menus := menus_of(shown := await server.run("settle")):
        await pick(server, shown, rng.choice(menus[0].options).label)
    for _ in range(5):
        await random_step(server, rng, names)
    await play_out(server)
    lines = await payments(await server.run("settle"))
    while lines:
        payer, payee = rng.choice(sorted(lines))
        await pick(server, await server.run("settle"), f"{payer} pays {payee} ")
        del lines[payer, payee]
        shown = await server.run("settle")
        if lines:
            assert await payments(shown) == lines
        else:
            assert "settled" in text_of(shown)
            assert not menus_of(shown)
    nets = {name: int(Decimal(net) * 100) for name, net in (await column(server, "net")).items()}
    assert cash(server) == {name: net for name, net in nets.items() if net} | {
        BOX: (200 + 300) * len(nets)
    }
