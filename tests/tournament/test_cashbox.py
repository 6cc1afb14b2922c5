from collections import Counter
from decimal import Decimal

from bot.demo.server import buttons_of, message_of, text_of
from tests.helpers import bust, column, enter, last, panel, refused, rows_of, start, taps, tick
from tests.tournament.test_money import propose


def owes(answer):
    text = text_of(answer)
    rows = text.split("```")[1].strip().splitlines() if "```" in text else []
    return dict(row.split() for row in rows)


async def payments(answer):
    return {(r["from"], r["to"]): r["amount"] for r in await rows_of(answer, "settle.csv")}


async def test_ticks_and_everyone_fill_the_box_and_a_later_rebuy_is_owed(server):
    await start(server, 4, buy_in="20", fee="2", rebuy="10")
    posts = len(server.posts())
    box = await server.tap("Cash box")
    assert "should hold 0, with 88 to come" in text_of(box)
    box = await tick(server, box, "Al 22", "Cy 22")
    assert owes(box) == {"Bea": "22", "Di": "22"}
    box = await server.tap("Everyone", box)
    assert "The box should hold 88." in text_of(box)
    assert len(server.posts()) == posts
    await server.run("rebuy", player="Al")
    await server.restart()
    assert owes(await server.run("cashbox")) == {"Al": "10"}
    assert await column(server, "collected") == dict.fromkeys(["Al", "Bea", "Cy", "Di"], "22")


async def test_a_rebuy_made_while_the_box_was_open_is_not_marked_with_it(server):
    await start(server, 3, buy_in="20", rebuy="10")
    first, second = await server.run("cashbox"), await server.run("cashbox")
    await server.run("rebuy", player="Al")
    await refused(server, server.tap("Everyone", first), "has changed")
    assert owes(await tick(server, second, "Al 20"))["Al"] == "10"


async def test_a_mark_is_undone_without_telling_the_channel_who_owes(server):
    await start(server, 3, buy_in="20")
    await server.run("cashbox", paid="Al")
    posts = len(server.posts())
    await server.tap("Undo", await server.run("cashbox", paid="Bea, Cy"))
    assert len(server.posts()) == posts
    assert "Undo takes back: Friday starts." in text_of(panel(server))
    assert owes(await server.run("cashbox")) == {"Bea": "20", "Cy": "20"}


async def test_a_player_sees_only_their_own_account(server):
    await start(server, 3, members=True, buy_in="20")
    assert "owe" not in text_of(await server.run("cashbox", "Al"))
    await server.run("cashbox", paid="everyone", unpaid="Al")
    answer = await server.run("cashbox", "Al")
    assert text_of(answer).strip("*") == "Your night costs 20. You still owe 20."
    assert message_of(answer).ephemeral
    await refused(server, server.run("cashbox", "Al", paid="Al"), "director")


async def test_a_no_show_gets_back_only_what_they_paid(server):
    await start(server, 5, buy_in="20")
    await server.run("cashbox", paid="Al")
    assert "gets back" not in text_of(await server.run("tourney remove", player="Bea"))
    assert "Al gets back 20" in text_of(await server.run("tourney remove", player="Al"))
    assert "back" not in last(server)
    assert "should hold 20, with 60 to come" in text_of(await server.run("cashbox"))
    assert "should hold 0, with 60" in text_of(await server.run("cashbox", paid_out="Al"))


async def test_settling_nets_winnings_against_debts(server):
    await start(server, 4, buy_in="20", fee="1", percentages="75 25")
    await refused(server, server.run("settle"), "until Friday is over")
    await server.run("tourney extras", added="20")
    await server.run("cashbox", paid="Al, Di")
    await bust(server, "Di", "Cy", "Bea")
    assert "Paid in 84 + 20 added = 100 prizes + 4 fees." in last(server)
    answer = await server.tap("Settle", server.posts()[-1])
    paid, gets = await payments(answer), Counter()
    for (payer, payee), amount in paid.items():
        gets[payer] -= Decimal(amount)
        gets[payee] += Decimal(amount)
    # The box holds 42 + 20, and keeps 4 in fees.
    assert gets == {"Al": 75, "Bea": 25 - 21, "Cy": -21, "Cash box": -58}
    assert len(paid) < len(gets)
    assert "The box keeps 4 in fees." in text_of(answer)


async def test_a_host_who_keeps_no_box_is_never_told_of_debts(server):
    await start(server, 3, buy_in="20", places=1)
    await bust(server, "Cy", "Bea")
    assert not any("owe" in text_of(post) for post in server.posts())
    answer = await server.run("settle")
    assert "everyone has paid into it in full" in text_of(answer)
    assert await payments(answer) == {("Cash box", "Al"): "60"}
    answer = await server.tap("Nobody has paid yet", answer)
    assert await payments(answer) == {("Bea", "Al"): "20", ("Cy", "Al"): "20"}


async def test_a_game_for_points_has_no_box(server):
    await start(server, 3)
    assert "Cash box" not in buttons_of(panel(server))


async def test_a_shared_knockout_splits_its_bounty_to_the_cent(server):
    await start(server, 6, bounty="10")
    await server.run("bust", player="Fay", by="Al, Bea, Cy")
    for share in ("Al collects 3.34", "Bea collects 3.33", "Cy collects 3.33"):
        assert share in last(server)
    await tick(server, await taps(server, "Bust", "Eli"), "Al", "Di")
    await server.restart()
    bounties = await column(server, "bounties")
    assert (bounties["Al"], bounties["Di"]) == ("8.34", "5")
    assert (await column(server, "knockouts"))["Di"] == "0.5"


async def test_a_rebuy_bounty_is_won_and_bought_again(server):
    await start(server, 3, buy_in="20", bounty="5", rebuy="20", places=1)
    await server.run("tourney extras", rebuy_bounty=True)
    await taps(server, "Bust", "Cy", "Rebuy", "Bea")
    assert "Cy rebuys for 25. The pool is 80." in last(server)
    assert "Bea collects 5" in last(server)
    await server.run("bust", player="Cy", by="Al")
    await bust(server, "Bea")
    assert await column(server, "net") == {"Al": "70", "Bea": "-20", "Cy": "-50"}


async def test_a_rebuy_of_someone_just_out_puts_them_back_until_rebuys_close(server):
    await start(server, 6, buy_in="20", rebuy="20")
    seats = await column(server, "seat")
    await bust(server, "Cy")
    await server.run("rebuy", player="Cy")
    assert await column(server, "seat") == seats
    assert set((await column(server, "status")).values()) == {"in"}
    await bust(server, "Cy")
    await server.run("tourney close")
    await refused(server, server.run("rebuy", player="Cy"), "closed")


async def test_an_old_menu_does_not_erase_a_later_payment(server):
    await start(server, 3, buy_in="20", rebuy="10")
    old = await server.run("cashbox")
    await server.run("rebuy", player="Al")
    await server.run("cashbox", paid="Al")
    await refused(server, tick(server, old, "Al 20", "Bea 20"), "has changed")


async def test_a_cancelled_night_owes_everyone_their_money_back(server):
    await start(server, 3, buy_in="20")
    await server.run("cashbox", paid="Al")
    await server.tap("Yes, cancel it", await server.run("tourney cancel"))
    assert "The 20 paid into the cash box goes back" in last(server)
    box = await server.run("cashbox")
    assert "To pay out" in text_of(box)
    assert owes(box) == {"Al": "20"}
    assert "should hold 0." in text_of(await tick(server, box, "Al 20"))


async def test_last_nights_money_can_be_reached_once_the_next_is_open(server):
    await start(server, 2, buy_in="20")
    await server.run("cashbox", paid="Al")
    await bust(server, "Bea")
    await server.run("tourney create", name="Next")
    await server.run("cashbox", paid="Bea", tournament="Friday")
    answer = await server.run("settle", tournament="Friday")
    assert await payments(answer) == {("Cash box", "Al"): "40"}


async def test_the_log_and_a_players_export_name_no_debtor(server):
    await start(server, 3, members=True, buy_in="20")
    await server.run("cashbox", paid="everyone", unpaid="Bea")
    assert "paid" not in text_of(await server.run("tourney log", "Al"))
    rows = await rows_of(await server.run("tourney export", "Al"))
    assert {row["collected"] for row in rows} == {""}


async def test_one_person_entered_twice_keeps_what_either_paid(server):
    await server.run("tourney create", name="Friday", buy_in="20")
    await enter(server, "tourney add", players="Al, Bea")
    await server.run("tourney join", "Al")
    await server.run("cashbox", paid=server.member("Al").mention)
    await taps(server, "Same person", "Yes, one entry")
    assert owes(await server.run("cashbox")) == {"Bea": "20"}


async def test_undoing_a_mark_leaves_a_vote_open(server):
    await start(server, 3, members=True, buy_in="20")
    await propose(server, {"Al": "15k", "Bea": "9k", "Cy": "6k"})
    await taps(server, "ICM", "Vote: ICM")
    ballot = server.posts()[-1]
    await server.tap("Undo", await server.run("cashbox", paid="Al"))
    assert server.posts()[-1].id == ballot.id
    for name in ("Al", "Bea", "Cy"):
        await server.tap(buttons_of(ballot)[0], ballot, name)
    assert all((await column(server, "prize")).values())


async def test_a_rebuys_bounty_goes_to_who_is_named_and_is_never_guessed(server):
    await start(server, 3, bounty="5", rebuy="10")
    await server.run("tourney extras", rebuy_bounty=True)
    await server.run("rebuy", player="Al, Bea")
    assert "10 in bounty is unclaimed" in last(server)
    await server.run("bust", player="Cy", by="Al")
    await server.run("rebuy", player="Cy", by="Bea")
    assert await column(server, "bounties") == {"Al": "", "Bea": "5", "Cy": ""}
    await server.run("tourney extras", rebuy_bounty=False)
    assert "the 3 rebuys so far too, now at 10" in last(server)


async def test_a_long_settlement_still_says_what_it_assumed(server):
    names = [f"P{n}" for n in range(30)]
    await start(server, names, buy_in="20", places=1, seats=10)
    await server.run("cashbox", unpaid="everyone")
    for name in names[1:]:
        await server.run("bust", player=name)
    text = text_of(await server.run("settle"))
    assert "Nobody has paid anything yet." in text
    assert "P1 pays P0 20." in text
