from bot.demo.server import buttons_of, message_of, text_of
from tests.helpers import NAMES, bust, column, export, last, panel, refused, start, taps


def filled(form):
    fields = [part["component"] for part in form.modal["components"]]
    return {field["custom_id"]: field.get("value", "") for field in fields}


async def propose(server, stacks, who="Dana", **more):
    form = await server.tap("Deal", who=who)
    values = filled(form)
    lines = [f"{line}{stacks[line.rstrip(': ')]}" for line in values["stacks"].splitlines()]
    return await server.member(who).submit_modal(form, values | {"stacks": "\n".join(lines)} | more)


async def answer_questions(server):
    while "due the big blind" in last(server):
        await server.tap(buttons_of(server.posts()[-1])[0])


async def test_a_whole_night_by_buttons_and_forms(server):
    members, guests, late = NAMES[:16], ["Uma", "Vic"], "Wes"
    await server.run(
        "tourney create",
        name="Friday",
        **{"seats": 8, "buy_in": "40", "fee": "5", "chips": "10,000", "rebuy": "40"},
        **{"percentages": "45/25/15/10/5", "round_to": "5"},
    )
    for name in members:
        await server.tap("Join", who=name)
    shown = await server.host.submit_modal(await server.tap("Add"), {"players": "\n".join(guests)})
    await server.tap("Save", shown)
    await server.tap("Start")
    await server.tap("Join", panel(server), who=late)
    await taps(server, "Bust", "Di", "Rebuy")
    await server.run("tourney close")
    assert "The pool of 800 pays 360 / 200 / 120 / 80 / 40" in last(server)

    before = await export(server)
    await taps(server, "Bust", "Al")
    await server.tap("Undo")
    assert await export(server) == before

    final = {"Al": "82,000", "Bea": "61k", "Uma": "39500", "Vic": "17.5k"}
    tables, restarted = await column(server, "table"), False
    early = sorted(set(tables) - {*final, "Cy", "Di"}, key=tables.get)
    for name in early:
        await taps(server, "Bust", name)
        if "due the big blind" in last(server) and not restarted:
            await server.restart()
            restarted = True
        await answer_questions(server)
    assert restarted

    menu = message_of(await taps(server, "Bust", "Several on one hand"))
    options = menu.message.components[0].children[0].options
    hand = await server.host.select(menu, [o.value for o in options if o.label in ("Cy", "Di")])
    await server.tap("The same: a tie", hand)
    assert "Cy is out, tied for 5th, and wins 20" in last(server)

    await propose(server, final, who="Al", play_for="40")
    assert "Check the count" not in last(server)
    await taps(server, "ICM", "Vote: ICM", who="Bea")
    for name in ("Al", "Bea"):
        await server.tap("Accept", who=name)
    await taps(server, "For guests", "Accept", "Accept")
    assert "The ICM deal passed" in last(server)
    for share in ("Al 225", "Bea 200", "Uma 170", "Vic 125"):
        assert share in last(server)

    await bust(server, "Al", "Vic", "Bea")
    assert "Paid in 895 = 800 prizes + 95 fees" in last(server)
    prizes = {name: prize for name, prize in (await column(server, "prize")).items() if prize}
    assert prizes == {"Uma": "210", "Bea": "200", "Vic": "125", "Al": "225", "Cy": "20", "Di": "20"}
    assert (await column(server, "paid"))["Di"] == "85"


THREE = {"Al": "15k", "Bea": "9k", "Cy": "6k"}


async def three_handed(server):
    await start(server, 3, members=True, buy_in="100", percentages="50 30 20")


async def test_a_failed_vote_shows_nothing_of_who_said_no(server):
    await three_handed(server)
    await propose(server, THREE)
    await taps(server, "Chop", "Vote: Chop")
    posts = len(server.posts())
    await server.tap("Reject", who="Bea")
    await server.tap("Accept", who="Al")
    await refused(server, server.tap("Accept", who="Zed"), "still in")
    assert len(server.posts()) == posts
    await server.tap("Accept", who="Cy")
    assert "did not pass" in last(server)
    assert "tourneybot: The deal did not pass" in text_of(await server.run("tourney log"))
    await refused(server, server.tap("Accept", who="Bea"), "That vote is over")


async def test_a_deal_agreed_aloud_can_finish_the_night_by_chips(server):
    await three_handed(server)
    await propose(server, THREE, play_for="30")
    chosen = await server.tap("Even", who="Al")
    await refused(server, server.tap("Record: Even", chosen, "Al"), "Only a director")
    await taps(server, "Even", "Record: Even")
    await taps(server, "Finish now", "Yes, finish")
    rows = await export(server)
    assert [(r["place"], r["prize"]) for r in rows.values()] == [
        ("1", "120"),
        ("2", "90"),
        ("3", "90"),
    ]
    assert list(rows) == ["Al", "Bea", "Cy"]


async def test_a_wrong_chip_count_warns_and_a_bust_makes_the_deal_stale(server):
    await three_handed(server)
    await propose(server, THREE | {"Al": "16k"})
    assert "add up to 31,000, but 30,000 chips are in play" in last(server)
    chosen = await server.tap("ICM")
    await bust(server, "Cy")
    await refused(server, server.tap("ICM"), "have changed")
    await refused(server, server.tap("Record: ICM", chosen), "have changed")


async def test_a_refused_form_comes_back_with_what_was_typed(server):
    await three_handed(server)
    answer = await propose(server, THREE | {"Bea": "9OOO"})
    assert "“9OOO”" in text_of(answer)
    lines = filled(await server.tap("Try again", answer))["stacks"].splitlines()
    assert sorted(lines) == ["Al: 15k", "Bea: 9OOO", "Cy: 6k"]


async def test_agreed_amounts_must_have_the_right_total(server):
    await three_handed(server)
    wrong = server.run("deal", amounts="Al 120, Bea 100, Cy 70")
    await refused(server, wrong, "come to 290, but 300 is left")
    await propose(server, THREE)
    form = await server.tap("Other amounts")
    assert sorted(filled(form)["amounts"].splitlines()) == ["Al: ", "Bea: ", "Cy: "]
    await server.host.submit_modal(form, {"amounts": "Cy 70\nAl 120.50\nBea 109.50"})
    await server.tap("Record: Agreed")
    await taps(server, "Finish now", "Yes, finish")
    assert await column(server, "prize") == {"Al": "120.50", "Bea": "109.50", "Cy": "70"}


async def test_bounties_follow_the_knockouts_and_the_winner_takes_the_unclaimed(server):
    await start(server, 5, buy_in="20", bounty="5", fee="1", reentry=True)
    await server.run("bust", player="Eli", by="Bea")
    await server.run("reenter", player="Eli")
    await bust(server, "Di", "Eli")
    assert "Unclaimed bounties: Di and Eli" in text_of(panel(server))
    await server.run("tourney fix", player="Di", by="Cy")
    await server.run("bust", player="Cy", by="Bea")
    await bust(server, "Bea")
    assert await column(server, "bounties") == {
        "Al": "15",
        "Bea": "10",
        "Cy": "5",
        "Di": "",
        "Eli": "",
    }
    assert "Paid in 156 = 120 prizes + 30 bounties + 6 fees" in last(server)


async def test_a_free_game_has_no_money_in_it(server):
    await start(server, 2)
    assert "Deal" not in buttons_of(panel(server))
    await bust(server, "Al")
    assert "Bea wins Friday!" in last(server)
    assert "Paid" not in last(server)


async def test_fix_corrects_an_older_bust_without_undoing_the_later_ones(server):
    await start(server, 5)
    seat = (await export(server))["Al"]["seat"]
    await bust(server, "Al", "Bea")
    await server.run("tourney fix", player="Al", instead="Cy")
    rows = await export(server)
    assert [rows[name]["place"] for name in ("Al", "Bea", "Cy")] == ["", "4", "5"]
    assert rows["Al"]["seat"] == seat


async def test_fix_corrects_a_place_and_a_missed_rebuy_after_the_night(server):
    await start(server, 4, buy_in="10", rebuy="10", percentages="80 20")
    await bust(server, "Al", "Bea", "Cy")
    await server.run("tourney create", name="Next")
    await server.run("tourney fix", tournament="friday", player="Al", place=2, rebuys=1)
    assert ["2", "Al", "-10"] in [line.split() for line in last(server).splitlines()]
    assert "Prizes: Di 40 and Al 10." in last(server)
    assert "Paid in 50" in last(server)
    log = text_of(await server.run("tourney log", tournament="Friday"))
    assert "Dana: Fixed: Al has 1 rebuy, not 0" in log


async def test_swapping_a_bust_hands_over_the_knockouts_made_after_it(server):
    await start(server, 3, bounty="10")
    await server.run("bust", player="Al", by="Cy")
    await bust(server, "Bea")
    await server.run("tourney fix", player="Al", instead="Cy")
    assert await column(server, "knockouts") == {"Al": "2", "Bea": "0", "Cy": "0"}
    await server.run("tourney fix", player="Bea", instead="Al")
    assert await column(server, "bounties") == {"Bea": "20", "Al": "10", "Cy": ""}


async def test_a_missed_player_is_entered_after_the_close_or_after_the_night(server):
    await start(server, 3, buy_in="10")
    await server.run("tourney close")
    await bust(server, "Al")
    await server.run("tourney fix", player="Zed", missed=True)
    assert "Zed: table 1 seat" in last(server)
    await bust(server, "Zed", "Bea")
    await server.run("tourney fix", player="Yan", missed=True, place=3)
    assert await column(server, "place") == {
        "Cy": "1",
        "Bea": "2",
        "Yan": "3",
        "Zed": "4",
        "Al": "5",
    }
    assert "Paid in 50" in last(server)


async def test_a_second_deal_shares_what_was_left_and_can_finish_the_night(server):
    await three_handed(server)
    await propose(server, THREE, play_for="30")
    await taps(server, "Even", "Record: Even")
    await bust(server, "Cy")
    await refused(server, server.tap("Finish now"), "money left to play for")
    await propose(server, {"Al": "10k", "Bea": "20k"})
    await taps(server, "ICM", "Record: ICM")
    await taps(server, "Finish now", "Yes, finish")
    assert await column(server, "prize") == {"Bea": "110", "Al": "100", "Cy": "90"}


async def test_re_entries_stop_at_the_cap(server):
    await start(server, 4, buy_in="10", reentry=True, max_reentries=1)
    await bust(server, "Al")
    await server.run("reenter", player="Al")
    assert "Al re-enters" in last(server)
    await bust(server, "Al", "Bea")
    await refused(server, server.run("reenter", player="Al"), "re-entry limit of 1")
    assert buttons_of(await server.tap("Re-enter")) == ["Bea"]


async def test_a_fix_that_changes_the_pool_keeps_the_deal_whole(server):
    await start(server, 3, buy_in="100", rebuy="60", percentages="50/30/20")
    await server.run("deal", amounts="Al 150, Bea 90, Cy 30", play_for="30")
    await server.tap("Record: Agreed")
    await bust(server, "Cy", "Bea")
    await server.run("tourney fix", player="Cy", rebuys=3)
    # The 30 played for stays as it was, and the other 450 is shared 5 to 3 to 1.
    assert await column(server, "prize") == {"Al": "280", "Bea": "150", "Cy": "50"}


async def test_a_rebuy_after_a_bust_gives_an_unclaimed_bounty_to_the_winner_named(server):
    await start(server, 4, buy_in="10", bounty="5", rebuy="10")
    await server.run("tourney extras", rebuy_bounty=True)
    await bust(server, "Al")
    await server.run("rebuy", player="Al", by="Di")
    assert "Di's bounties now come to 5, not 0." in last(server)
    assert await column(server, "bounties") == {"Al": "", "Bea": "", "Cy": "", "Di": "5"}


async def test_a_chip_count_follows_its_player_through_a_merge_and_a_split(server):
    await start(server, ["Zed", "Yan"])
    await bust(server, "Zed")
    await start(server, 3)
    await server.run("chips", amount="5k", player="Al")
    await server.run("player merge", player="Al", into="Zed")
    assert "Zed leads with 5,000" in text_of(await server.run("chips"))
    await server.run("player split", player="Zed")
    assert "Al leads with 5,000" in text_of(await server.run("chips"))


async def test_a_player_who_is_out_cannot_propose_a_deal(server):
    await start(server, 4, members=True, buy_in="25")
    form = await server.tap("Deal", who="Di")
    await bust(server, "Di")
    stacks = filled(form) | {"stacks": "Al: 100\nBea: 200\nCy: 300"}
    await refused(server, server.member("Di").submit_modal(form, stacks), "still in")
    await refused(server, server.tap("Deal", who="Di"), "still in")
    shares = "Al 50, Bea 30, Cy 20"
    await refused(server, server.run("deal", "Di", amounts=shares), "still in")
    await server.run("deal", "Cy", amounts=shares)
    assert "A deal for the 100" in last(server)
