"""The pot and the jackpot: paying from them, drawing on them and carrying them over."""

import random

import pytest

from bot.demo.server import buttons_of, text_of
from bot.league.rules.funds import POT
from bot.league.store import league, payouts, pot
from bot.ledger.store import books
from bot.players.store import players
from bot.store.files import rows
from tests.helpers import bust, column, enter, fill, pick, press, refused, start
from tests.league.helpers import play


async def spring(server):
    """The pot has $80. Al leads on 8 points, Bea and Cy tie on 5, and Di has 2."""
    await server.run("setup", currency="$")
    await server.run("league start", name="Spring", hold_back="$10")
    await play(server, "Al Bea Cy Di", buy_in="$30")
    await play(server, "Al Cy Bea Di", buy_in="$30")


async def pay(server, **options):
    return await server.tap("Yes, pay it", await server.run("league pay", **options))


def reading(server):
    return server.env.bot.store.read(server.guild.id)


async def in_pot(server, season=1):
    async with reading(server) as db:
        return (await pot.of_season(db, season)).balance / 100


async def in_jackpot(server):
    async with reading(server) as db:
        return await pot.jackpot(db) / 100


async def won(server):
    async with reading(server) as db:
        known, latest = await players.everyone(db), (await payouts.every(db))[-1]
    return {known[player].name: cents / 100 for player, cents in latest.shares.items()}


async def test_part_of_the_pot_goes_to_the_standings_and_a_tie_shares(server):
    await spring(server)
    asking = server.run("league pay", amount="50%", prizes="50/30/20")
    asked = await refused(server, asking, "Pay $40 from the pot of Spring?", "$20", "leaves $40")
    await server.tap("Yes, pay it", asked)
    assert await won(server) == {"Al": 20, "Bea": 10, "Cy": 10}
    assert await in_pot(server) == 40
    assert "Bea is owed $10" in text_of(await server.run("balance", player="Bea"))


@pytest.mark.parametrize(
    ("options", "shares"),
    [
        ({"amount": "$10.01", "prizes": "70% 30%"}, {"Al": 7.01, "Bea": 1.5, "Cy": 1.5}),
        ({"amount": "50", "prizes": "$30, $20"}, {"Al": 30, "Bea": 10, "Cy": 10}),
        ({"amount": "1/3"}, {"Al": 26.66}),
        ({"amount": "all", "player": "di"}, {"Di": 80}),
    ],
)
async def test_amounts_and_prizes_as_people_give_them(server, options, shares):
    await spring(server)
    await pay(server, **options)
    assert await won(server) == shares


async def test_what_cannot_be_paid_is_refused(server):
    await spring(server)
    for options, cause in [
        ({"amount": "80.01"}, "There is $80 in the season pot"),
        ({"amount": "0"}, "more than zero"),
        ({"amount": "101%"}, "more than 100%"),
        ({"amount": "lots"}, "not a number"),
        ({"amount": "40", "prizes": "50 30"}, "add up to 80"),
        ({"amount": "40", "prizes": "20 20 20 20 20"}, "too few for 5 prizes"),
        ({"amount": "40", "prizes": "100", "player": "Al"}, "not both"),
        ({"amount": "40", "player": "Zed"}, "Zed"),
        ({"amount": "all", "player": "Al", "fund": "jackpot"}, "nothing in the jackpot"),
    ]:
        await refused(server, server.run("league pay", **options), cause)


async def test_a_payout_is_taken_back_once_and_what_was_handed_over_is_owed(server):
    await spring(server)
    paid = await pay(server, amount="30", player="Di")
    await server.tap("All settled", await server.tap("Settle", paid))
    assert "Di is even" in text_of(await server.run("balance", player="Di"))
    assert "$30 had been handed over" in text_of(await server.tap("Undo", paid))
    assert await in_pot(server) == 80
    assert "Di owes $30" in text_of(await server.run("balance", player="Di"))
    await refused(server, press(server, "unpay-fund:1"), "already")


async def test_a_night_draws_on_the_pot_and_never_more_than_there_is(server):
    await spring(server)
    await start(server, 2, buy_in="30", places=1)
    await refused(server, server.run("tourney extras", from_pot="81"), "has $80")
    await server.run("tourney extras", from_pot="50")
    await refused(server, server.run("league pay", amount="31"), "There is $30")
    await server.run("tourney extras", from_pot="80")
    await server.run("undo")
    undone = server.posts()[-1]
    assert await in_pot(server) == 30
    await pay(server, amount="10")
    await refused(server, server.tap("Redo", undone), "has $70")
    await bust(server, "Bea")
    assert float((await column(server, "prize"))["Al"]) == 60 - 20 + 50
    assert await in_pot(server) == 80 - 50 - 10 + 20


async def test_a_cancelled_night_gives_its_part_back(server):
    await spring(server)
    await start(server, 2)
    await server.run("tourney extras", from_pot="50")
    await server.tap("Yes, cancel it", await server.run("tourney cancel"))
    assert await in_pot(server) == 80


async def test_with_no_season_there_is_no_pot_to_draw_on(server):
    await start(server, 2)
    await refused(server, server.run("tourney extras", from_pot="5"), "no season")


@pytest.mark.parametrize(("given", "prize"), [(None, 60), ("25", 25)])
async def test_a_final_plays_for_what_it_is_given_or_else_the_rest(server, given, prize):
    await spring(server)
    await server.run("league final", top=3)
    await server.run("tourney edit", places=1)
    if given:
        await refused(server, server.run("tourney extras", from_pot="81"), "has $80")
        await server.run("tourney extras", from_pot=given)
    await pay(server, amount="20")
    await server.run("tourney start")
    await refused(server, server.run("league pay", amount="36"), "in the season pot to pay")
    await bust(server, "Cy", "Bea")
    assert float((await column(server, "prize"))["Al"]) == prize
    assert await in_pot(server) == 60 - prize


async def test_the_end_of_a_season_offers_to_pay_the_rest_even_once_another_runs(server):
    await spring(server)
    ended = await server.run("league end")
    assert "What becomes of the $80?" in text_of(ended)
    await server.run("league start", name="Summer")
    asked = await fill(server, await server.tap("Pay the standings", ended), amount="all")
    paid = await server.tap("Yes, pay it", asked)
    assert (await won(server), await in_pot(server)) == ({"Al": 80}, 0)
    assert "Carry it over" not in buttons_of(paid)


async def test_the_rest_is_carried_into_the_next_season(server):
    await spring(server)
    carried = await server.tap("Carry it over", await server.run("league end"))
    await refused(server, press(server, "carry-pot:1"), "nothing left")
    await server.run("league start", name="Summer")
    assert (await in_pot(server), await in_pot(server, 2)) == (0, 80)
    paid = await pay(server, amount="1", player="Al")
    await refused(server, server.tap("Undo", carried), "Summer has spent")
    await server.tap("Undo", paid)
    await server.tap("Undo", carried)
    assert (await in_pot(server), await in_pot(server, 2)) == (80, 0)


async def test_a_reopened_season_has_its_pot_again(server):
    await spring(server)
    ended = await server.run("league end")
    await server.tap("Carry it over", ended)
    await server.tap("Reopen", ended)
    assert await in_pot(server) == 80


async def test_what_comes_in_after_the_final_has_started_can_be_paid(server):
    await spring(server)
    await start(server, ["Eli", "Fay"], buy_in="30")
    here, server.channel = server.channel, server.guild.create_text_channel("final")
    await server.tap("Yes, open the final", await server.run("league final", top=2))
    await server.run("tourney start")
    server.channel = here
    await bust(server, "Fay")
    assert any("/league pay" in text_of(post) for post in server.posts())
    await pay(server, amount="all", player="Eli")
    assert (await won(server), await in_pot(server)) == ({"Eli": 20}, 0)


async def test_the_jackpot_carries_over_nights_and_seasons(server):
    await server.run("setup", currency="$")
    await server.run("league start", name="Spring")
    await server.run("tourney create", name="Friday", buy_in="$20")
    await server.run("tourney extras", jackpot="2")
    await enter(server, "tourney add", players="Al, Bea, Cy")
    assert await in_jackpot(server) == 0
    await server.run("tourney start")
    await bust(server, "Cy", "Bea")
    await server.run("league end")
    await server.run("league start", name="Summer")
    await start(server, 2)
    assert "Jackpot: $10." in text_of(await server.run("league standings"))
    form = await pick(server, await press(server, "league-menu"), "Pay one player")
    asked = await fill(server, form, player="Bea", amount="all", fund="jackpot")
    await server.tap("Yes, pay it", asked)
    assert (await won(server), await in_jackpot(server)) == ({"Bea": 10}, 0)


@pytest.mark.parametrize("seed", range(4))
async def test_the_books_add_up_over_nights_dues_funds_and_the_final(server, seed):
    """All that players are charged is won by someone or is still in a fund, after every step."""
    draw, names = random.Random(seed), ["Al", "Bea", "Cy", "Di"]
    charged, owe_dues, dues = 0, set(), draw.randrange(100, 2000)

    def cents(most):
        return draw.randrange(1, most)

    async def agreeing(command, **options):
        answer = await server.run(command, **options)
        for label in buttons_of(answer):
            if label.startswith("Yes"):
                return await server.tap(label, answer)
        return answer

    async def night():
        nonlocal charged
        order, buy_in, extra = (
            draw.sample(names, draw.randint(2, 4)),
            1000 + cents(3000),
            cents(300),
        )
        await start(server, order, buy_in=f"{buy_in / 100:.2f}")
        await server.run("tourney extras", jackpot=f"{extra / 100:.2f}")
        await server.run("tourney extras", from_pot=f"{cents(2500) / 100:.2f}")
        await bust(server, *order[1:])
        charged += len(order) * (buy_in + extra) + dues * len(set(order) - owe_dues)
        owe_dues.update(order)

    async def payout():
        to = draw.choice([{"player": "Al"}, {"prizes": "66.67 33.33"}])
        amount, fund = f"{draw.randint(1, 100)}%", draw.choice(["pot", "jackpot"])
        await agreeing("league pay", amount=amount, fund=fund, **to)

    async def take_back():
        await press(server, f"unpay-fund:{draw.randint(1, 4)}")

    async def final():
        await agreeing("league final", top=2)
        await payout()
        await agreeing("tourney start")
        for player in list(await column(server, "prize"))[1:]:
            await bust(server, player)

    async def season():
        ended = await server.run("league end")
        if "Carry it over" in buttons_of(ended):
            await server.tap("Carry it over", ended)
        owe_dues.clear()
        await server.run("league start", name=f"S{charged}", hold_back=f"{cents(30)}%", dues=typed)

    typed = f"{dues / 100:.2f}"
    await server.run("league start", name="First", hold_back="3.33", dues=typed)
    steps = [night, payout, payout, take_back]
    first, second = draw.sample(steps, 4), draw.sample(steps, 4)
    for step in [night, *first, season, night, *second, final, take_back]:
        await step()
        async with reading(server) as db:
            every = [await books.load(db, id) for (id,) in await rows(db, "SELECT id FROM books")]
            pots = [(await pot.of_season(db, each.id)).balance for each in await league.seasons(db)]
            jackpot = await pot.jackpot(db)
            assert sum(pots) == await books.in_fund(db, POT)
        accounts = [each for book in every for each in book.accounts.players.values()]
        assert sum(each.cost for each in accounts) == charged
        assert sum(each.won for each in accounts) + sum(pots) + jackpot == charged
        assert min(*pots, jackpot) >= 0


async def test_a_final_in_sign_up_gains_the_dues_of_a_first_night(server):
    await server.run("league start", name="Spring", dues="$15")
    await play(server, "Al Bea")
    await server.run("league final", top=2)
    server.channel = server.guild.create_text_channel("side")
    await play(server, "Al Cy")
    async with reading(server) as db:
        assert (await pot.of_season(db, 1)).in_play == 4500


async def test_the_question_says_how_much_of_the_pot_is_only_promised(server):
    await server.run("league start", name="Spring", dues="15")
    await play(server, "Al Bea")
    await refused(server, server.run("league pay", amount="all"), "30 of dues not yet in hand")


async def test_a_merge_reaches_a_payout(server):
    await spring(server)
    await enter(server, "league adjust", points="Zed 1")
    await pay(server, amount="30", player="Zed")
    await server.run("player merge", player="Zed", into="Di")
    assert await won(server) == {"Di": 30}
