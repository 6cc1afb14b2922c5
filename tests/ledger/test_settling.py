import random
from collections import Counter

import pytest

from bot.demo.server import buttons_of, text_of
from tests.helpers import last, menus_of, pick, press, refused, rows_of
from tests.ledger.helpers import book, box, game, record, settle

# With Al and Fay paid in, the box holds $50.
NIGHT = {"Al": (25, 0), "Fay": (25, 30), "Gus": (25, 20), "Di": (25, 50), "Eli": (0, 0)}
PAIR = {"Al": (20, 40), "Bea": (20, 0)}


def lines(shown):
    return sorted(line for line in text_of(shown).splitlines() if " pays " in line)


async def on_credit(server, table, **more):
    await game(server, table, **more)
    return await server.tap("Nobody has paid yet", await settle(server, id=more.get("id", 1)))


async def test_a_tick_leaves_the_other_lines_and_the_box_as_they_were(server):
    await game(server, NIGHT)
    await record(server, "Al, Fay")
    shown = await settle(server)
    before = lines(shown)
    [gus] = [line for line in before if line.startswith("Gus")]
    after = await pick(server, shown, "Gus pays")
    assert lines(after) == [line for line in before if line != gus]
    assert "The box holds $50." in text_of(after)
    assert "replaces" not in text_of(after)
    assert len(await rows_of(after)) == len(before) - 1
    assert lines(await server.tap("Undo", after)) == before


async def test_the_payee_ticks_and_the_payer_cannot(server):
    await on_credit(server, PAIR | {"Cy": (20, 0), "Di": (20, 40)})
    own = await settle(server, "Al")
    [line] = lines(own)
    payer, value = line.split()[0], menus_of(own)[0].options[0].value
    assert not menus_of(await settle(server, payer))
    ticking = "tick-lines:test:1:0"
    await refused(server, press(server, ticking, payer, choose=[value]), "Only a director")
    await refused(server, settle(server, "Zed"), "not in Friday")
    ticked = await pick(server, own, "pays Al", who="Al")
    assert "You are even." in text_of(ticked)
    await refused(server, press(server, ticking, choose=[value]), "already ticked")
    await refused(server, press(server, "unpay:test:1:settle:1:1", payer), "Only a director")
    assert "You get $20." in text_of(await server.tap("Undo", ticked, "Al"))


async def test_a_correction_remakes_it_and_says_so(server):
    old = await on_credit(server, PAIR)
    await game(server, {"Al": (20, 0), "Bea": (20, 40)})
    await refused(server, pick(server, old, "Bea pays"), "has changed")
    await refused(server, server.tap("All settled", old), "has changed")
    shown = await settle(server)
    assert lines(shown) == ["Al pays Bea $20."]
    assert "replaces the earlier list" in text_of(shown)


async def test_what_was_assumed_holds_once_people_have_paid_by_it(server):
    await game(server, PAIR)
    shown = await settle(server)
    assert lines(shown) == ["Cash box pays Al $40."]
    await server.tap("All settled", shown)
    await game(server, {"Al": (20, 60), "Bea": (40, 0)})
    assert lines(await settle(server)) == ["Bea pays Al $20."]


async def test_undoing_the_only_payment_in_does_not_bring_the_assumption_back(server):
    await game(server, PAIR | {"Cy": (20, 20)})
    paid = await record(server, "Cy 5")
    await server.tap("All settled", await settle(server))
    await server.tap("Undo", paid)
    assert lines(await settle(server)) == ["Cy pays Cash box $5."]


async def test_the_post_shows_guests_their_lines_and_follows_ticks(server):
    shown = await server.tap("Post", await on_credit(server, PAIR, guests=["Bea"]))
    assert "Bea pays Al $20." in last(server)
    await refused(server, press(server, "post-settlement:test:1", "Al"), "Only a director")
    await pick(server, await server.tap("Settle", who="Al"), "Bea", who="Al")
    assert len(server.posts()) == 1
    assert "All settled." in last(server)
    assert "Posted" in text_of(shown)


async def test_a_group_that_records_nothing_has_no_balance(server):
    await game(server, PAIR)
    await settle(server)
    assert "You are even." in text_of(await server.run("balance", "Al"))
    await server.tap("Post", await settle(server))
    assert "You are owed $40." in text_of(await server.run("balance", "Al"))
    await server.tap("All settled", await settle(server))
    assert not menus_of(await server.run("balance"))


async def two_games(server):
    await on_credit(server, PAIR)
    await on_credit(server, {"Al": (15, 0), "Cy": (15, 30)}, id=2, name="Sunday")
    return await pick(server, await server.run("balance"), "Friday", "Sunday")


async def test_several_games_settle_as_one(server):
    shown = await two_games(server)
    assert lines(shown) == ["Bea pays Al $5.", "Bea pays Cy $15."]
    assert lines(await settle(server, "Al", id=2)) == ["Bea pays Al $5."]
    assert "Al is owed $5." in text_of(await server.run("balance", player="Al"))
    await refused(server, server.run("balance", "Bea", player="Al"), "Only a director")
    await server.tap("All settled", shown)
    assert "You are even." in text_of(await server.run("balance", "Bea"))
    await refused(server, press(server, "separate:test:1"), "covers these games")
    await game(server, {"Al": (20, 35), "Bea": (20, 5)})
    assert lines(await settle(server)) == ["Al pays Bea $5."]


async def test_games_can_be_parted_again(server):
    await server.tap("Settle separately", await two_games(server))
    assert lines(await settle(server)) == ["Bea pays Al $20."]
    shown = await server.run("balance", "Al")
    assert "You are owed $5." in text_of(shown)
    assert buttons_of(shown) == ["1 Mar: Friday", "2 Mar: Sunday"]
    await refused(server, press(server, "together", "Al", choose=["1", "2"]), "Only a director")


async def test_merge_split_and_forget_keep_the_money(server):
    await on_credit(server, {"Al": (20, 40), "Bee": (20, 0)}, guests=["Bee"])
    await game(server, {"Bea": (0, 0)}, id=2)
    await server.run("player merge", player="Bee", into="Bea")
    assert "You owe $20." in text_of(await server.run("balance", "Bea"))
    await record(server, "Be 5")
    await server.run("player split", player="Be")
    assert "You are even." in text_of(await server.run("balance", "Bea"))
    assert "Bee owes $15." in text_of(await server.run("balance", player="Bee"))
    await game(server, {"Al": (20, 40), "Bee": (20, 0)}, name="Bee's place")
    await server.run("player forget", player="Bee")
    shown = text_of(await settle(server))
    assert "Bee" not in shown
    assert "pays Al $15." in shown


async def test_two_records_of_one_person_owe_each_other_nothing(server):
    await on_credit(server, PAIR, guests=["Bea"])
    await server.run("player merge", player="Bea", into="Al")
    assert not lines(await settle(server))
    await server.run("player split", player="Bea")
    assert lines(await settle(server)) == ["Bea pays Al $20."]


@pytest.mark.parametrize("seed", range(4))
async def test_once_all_is_ticked_each_has_their_net_and_the_box_its_own(server, seed):
    rng, names = random.Random(seed), ["Al", "Bea", "Cy", "Di", "Eli"]
    await game(server, dict.fromkeys(names, (20, 0)), over=False)
    await record(server, ", ".join(f"{name} {rng.randint(1, 30)}" for name in names))
    for _ in range(3):
        before = (await book(server)).payments
        costs = {name: rng.choice([20, 40]) for name in rng.sample(names, 4)}
        first, second = rng.sample(sorted(costs), 2)
        won = {first: sum(costs.values()) - 22, second: 15}
        table = {name: (cost, won.get(name, 0)) for name, cost in costs.items()}
        await game(server, table, fees=400, added=200, to_funds={"the pot": 500})
        assert (await book(server)).payments == before
        await record(server, paid_out=f"{first} {rng.randint(1, 9)}")
        shown = await settle(server)
        await pick(server, shown, rng.choice(menus_of(shown)[0].options).label)
    if "All settled" in buttons_of(shown := await settle(server)):
        await server.tap("All settled", shown)
    final, cash = await book(server), Counter()
    for payment in final.payments:
        cash[payment.payer] -= payment.cents
        cash[payment.payee] += payment.cents
    assert cash.pop(0) + 200 == 400 + 500
    nets = [100 * (w - c) for c, w in table.values()] + [0]
    assert sorted(cash.values()) == sorted(nets)
    assert "should hold $9." in text_of(await box(server))


async def test_the_largest_field_fits_every_screen(server):
    table = {f"Player {n} of a rather long name": (20, 40 * (n % 2)) for n in range(500)}
    await game(server, table, guests=table)
    assert len(menus_of(await box(server))) == 4
    shown = await server.tap("Post", await server.tap("Nobody has paid yet", await settle(server)))
    assert len(await rows_of(shown, "settle.csv")) == 250
    assert "250 payments" in last(server)
    await server.tap("All settled", shown)
    assert "All settled." in last(server)
