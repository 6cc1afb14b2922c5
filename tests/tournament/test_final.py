import pytest

from bot.demo.server import buttons_of, text_of
from bot.tournament.rules.pot_terms import Stacks
from tests.helpers import (
    attached,
    bust,
    column,
    enter,
    export,
    last,
    panel,
    pinged,
    refused,
    rows_of,
    saved,
    start,
)
from tests.league.helpers import review


async def season(server, *, members=False):
    """The pot is 25, and the points are Al 10, Bea 7, Cy 5, Di 3 and Eli 1."""
    await server.run("league start", name="Spring", points="10 7 5 3 1", hold_back="5")
    await start(server, 5, members=members, buy_in="20", bounty="5", rebuy="20", places=1)
    await bust(server, "Eli", "Di", "Cy", "Bea")


async def final(server, **options):
    return await server.run(
        "league final", **{"top": 3, "base": "5k", "per_point": "110"} | options
    )


def opening(server):
    return [text for text in map(text_of, server.posts()) if "A stack is" in text][-1]


async def cancel(server):
    await server.tap("Yes, cancel it", await server.run("tourney cancel"))


async def test_the_top_players_play_for_the_pot_with_stacks_from_their_points(server):
    await season(server)
    standings = await rows_of(await server.run("league export"), "standings.csv")
    await final(server)
    assert "the top 3 of Spring play for the season pot of 25" in opening(server)
    assert "Al (6,100), Bea (5,775) and Cy (5,550)" in text_of(panel(server))
    await server.restart()
    await server.run("tourney start")
    assert "5,775" in last(server)
    assert "Average stack 5,808" in text_of(panel(server))
    await bust(server, "Al", "Bea")
    assert "Paid in 0 + 25 from the season pot = 25 prizes." in last(server)
    paid = await rows_of(await server.run("settle"))
    assert paid == [{"from": "Cash box", "to": "Cy", "amount": "25"}]
    after = await rows_of(await server.run("league export"), "standings.csv")
    assert [row["points"] for row in after] == [row["points"] for row in standings]
    await refused(server, server.run("tourney edit", counts=True), "does not count")


async def test_the_pot_is_paid_once_and_comes_back_from_a_cancelled_or_undone_final(server):
    await season(server)
    await final(server)
    await refused(server, final(server), "holds the pot")
    await server.run("undo")
    assert "The 25 goes back to the season pot" in last(server)
    await final(server, name="Second")
    await cancel(server)
    assert "The 25 goes back to the season pot" in last(server)
    old = server.posts()[-1]
    await final(server, name="Third")
    assert "season pot of 25" in opening(server)
    await server.run("tourney start")
    await bust(server, "Al", "Bea")
    await refused(server, final(server), "has only one")
    await refused(server, server.tap("Undo", old), "the pot has gone to Third")
    await server.run("undo")
    await cancel(server)
    await final(server, name="Fourth")
    assert "season pot of 25" in opening(server)


async def test_a_fix_changes_the_finals_pool_only_until_it_starts(server):
    await season(server)
    await final(server)
    await server.run("tourney fix", tournament="Friday", player="Di", reentries=1)
    assert "now 30, and Spring final plays for that" in last(server)
    await server.run("tourney start")
    await server.run("tourney fix", tournament="Friday", player="Di", reentries=0)
    assert "stay as they are, so the season pot is 5 short" in last(server)
    await bust(server, "Cy", "Bea")
    assert (await column(server, "prize"))["Al"] == "30"


async def test_a_tie_at_the_cut_is_explained(server):
    await season(server)
    await enter(server, "league adjust", points="Di 2")
    await final(server)
    assert "Cy is level with Di on 5 points, and has the place on 3rd places" in opening(server)
    await cancel(server)
    await enter(server, "league adjust", points="Fay 6, Gus 6")
    await final(server)
    assert "Fay and Gus are level on 6 points and on every finish" in opening(server)
    assert set(await export(server)) == {"Al", "Bea", "Fay", "Gus"}
    await server.run("league replace", player="Gus")
    assert set(await export(server)) == {"Al", "Bea", "Fay"}


async def test_a_place_that_is_given_up_goes_to_the_next_and_never_back(server):
    await season(server, members=True)
    await final(server)
    assert not {"Join", "Next in line"} & set(buttons_of(panel(server)))
    await refused(server, server.run("tourney join", "Eli"), "those who qualified")
    await server.run("tourney leave", "Bea")
    assert "Bea leaves" in last(server)
    await server.tap("Next in line", panel(server))
    assert pinged(server) == {"Di"}
    assert "4th with 3 points, and starts with 5,325 chips" in last(server)
    await server.run("tourney start")
    await server.run("league replace", player="Al")
    assert pinged(server) == {"Eli"}
    assert set(await export(server)) == {"Cy", "Di", "Eli"}
    assert "5,100" in text_of(await server.run("seats"))
    await refused(server, server.run("league replace", player="Cy"), "Nobody in the standings")
    await server.run("undo")
    assert set(await export(server)) == {"Al", "Cy", "Di"}
    await enter(server, "tourney add", players="Bea")
    assert "5,775" in text_of(await server.run("seats"))


async def test_a_merge_keeps_a_stack_and_a_drop_out(server):
    await season(server)
    await enter(server, "league adjust", points="Alan 0.5, Beatrice 0.5")
    await final(server)
    await server.run("league replace", player="Bea")
    await server.run("player merge", player="Al", into="Alan")
    await server.run("player merge", player="Bea", into="Beatrice")
    await server.run("league replace", player="Cy")
    assert "Alan (6,100), Di (5,325) and Eli (5,100)" in text_of(panel(server))


async def test_by_default_the_leader_has_up_to_twice_the_usual_stack(server):
    await season(server)
    await server.run("league final", top=2)
    assert "Al (20,000) and Bea (17,000)" in text_of(panel(server))


async def test_a_final_that_cannot_be_is_refused(server):
    await refused(server, final(server), "no season")
    await season(server)
    for options, cause in (
        ({"top": 1}, "two players"),
        ({"top": 6}, "5 players"),
        ({"base": "lots"}, "base"),
        ({"per_point": "900m"}, "limit"),
        ({"base": "0", "per_point": "0"}, "nobody any chips"),
        ({"season": "Fall"}, "Pick Spring"),
    ):
        await refused(server, final(server, **options), cause)
    await server.run("tourney create", name="Next")
    await refused(server, final(server), "still live")
    await refused(server, server.run("league replace", player="Al"), "not a season's final")


@pytest.mark.parametrize(("points", "chips"), [(0, 1000), (-9, 1000), (1.2, 1000), (1.25, 1025)])
def test_a_stack_is_rounded_to_the_nearest_chip(points, chips):
    assert Stacks(base=1000, per_point=10, smallest_chip=25).of(points) == chips


async def test_a_fix_shows_on_the_waiting_finals_panel_at_once(server):
    await season(server)
    await final(server)
    waiting = panel(server).id
    await server.run("tourney fix", tournament="Friday", player="Di", reentries=1)
    [redrawn] = [post for post in server.posts() if post.id == waiting]
    assert "Pool 30, with 30 from the season pot" in text_of(redrawn)


async def test_a_final_gets_the_tables_that_it_needs_and_says_so(server):
    await server.run("league start", name="Spring")
    await start(server, 2, seats=2, tables=1)
    await bust(server, "Bea")
    await enter(server, "league adjust", points="Cy 1, Di 2, Eli 3")
    opened = await final(server, top=5)
    assert "5 players do not fit at the usual 1 table, so this night has 3" in text_of(opened)
    await server.run("tourney start")
    assert "5 players at 3 tables" in last(server)


async def test_nothing_is_held_back_for_a_final_that_has_been_played(server):
    await season(server)
    await final(server)
    await server.run("tourney start")
    await bust(server, "Al", "Bea")
    created = await server.run("tourney create", name="After")
    assert "Spring has had its final, so nothing is held back" in text_of(created)
    await enter(server, "tourney add", players="Al, Bea")
    await server.run("tourney start")
    await bust(server, "Bea")
    assert (await column(server, "prize"))["Al"] == "40"


async def read_and_save(server, shown):
    read = text_of(shown)
    await saved(server, shown)
    return read


async def test_an_import_cannot_pay_the_pot_a_second_time(server):
    await season(server)
    await final(server)
    await server.run("tourney start")
    await bust(server, "Al", "Bea")
    results = await attached(await server.run("league export"), "results.csv")
    assert "left out" not in await read_and_save(server, await review(server, results))
    await server.run("undo")
    during = await read_and_save(server, await review(server, results))
    assert "Spring already has a final" in during
    assert "here already: 2026-01-01 Friday" in during
    await bust(server, "Cy")
    other = "date,tournament,player,place,prize,from_pot\n2025-12-30,Other,Bea,1,25,25"
    assert "Spring already has a final" in await read_and_save(server, await review(server, other))
    assert "0 left. 25 was held back and 25 was paid" in text_of(
        await server.run("league standings")
    )


async def test_a_recorded_night_holds_back_only_until_the_final_starts(server):
    async def record(order, date):
        night = {"order": order, "date": date, "buy_in": "20", "prizes": "100%"}
        return await read_and_save(server, await server.run("league record", **night))

    await season(server)
    await final(server)
    assert "10 held back" in await record("Al, Bea", "2025-12-01")
    await server.tap("Yes, start it", await server.run("tourney start"))
    assert "nothing is held back" in await record("Bea, Al", "2025-12-08")
    await bust(server, "Al", "Bea")
    assert "nothing is held back" in await record("Di, Al", "2025-12-15")
    rows = await rows_of(await server.run("league export"), "results.csv")
    assert [row["prize"] for row in rows[:6:2]] == ["30", "40", "40"]
    assert "0 left. 35 was held back" in text_of(await server.run("league standings"))


@pytest.mark.parametrize(
    ("base", "per_point", "stacks"),
    [
        ("100", "33", "Al (430), Bea (330) and Cy (265)"),
        ("0", "333", "Al (3,325), Bea (2,325) and Cy (1,675)"),
        ("30k", "10", "Al (30,100), Bea (30,075) and Cy (30,050)"),
    ],
)
async def test_stacks_can_be_counted_out_and_told_apart(server, base, per_point, stacks):
    await season(server)
    await final(server, base=base, per_point=per_point)
    assert stacks in text_of(panel(server))


async def test_points_below_zero_count_as_none_and_still_get_a_stack_to_play(server):
    await season(server)
    await enter(server, "league adjust", points="Di -4, Eli -9")
    await final(server, top=4, base="0", per_point="500")
    assert "below zero count as none" in opening(server)
    assert "fewer than 500" in opening(server)
    await server.run("league replace", player="Al")
    assert "starts with 500 chips" in last(server)
    assert "below zero count as none" in last(server)


async def test_a_final_is_for_one_season_and_free_to_play(server):
    await season(server)
    await refused(server, final(server, season="all"), "for one season")
    await final(server)
    await server.run("tourney start")
    await bust(server, "Al", "Bea")
    settled = text_of(await server.run("settle"))
    assert "Cash box pays Cy 25." in settled
    assert "paid into it" not in settled


async def test_start_asks_first_if_the_qualifiers_have_changed(server):
    await season(server)
    await final(server)
    await enter(server, "league adjust", points="Di 3")
    asked = await refused(
        server,
        server.tap("Start", panel(server)),
        "Di is 3rd with 6 points, and has no place",
        "Cy is 4th with 5 points, and has a place",
        "/league final top: 3 base: 5000 per_point: 110 season: Spring",
    )
    assert "starts" in text_of(await server.tap("Yes, start it", asked))
    assert set(await export(server)) == {"Al", "Bea", "Cy"}


async def test_start_asks_first_if_a_fix_has_changed_the_stacks(server):
    await season(server)
    await final(server)
    await server.run("tourney fix", tournament="Friday", player="Cy", place=2)
    asked = await refused(
        server, server.run("tourney start"), "Cy has 5,550 chips, but 7 points would give 5,775"
    )
    assert "no place" not in text_of(asked)


@pytest.mark.parametrize(
    "changes",
    [
        [("league replace", {"player": "Bea"})],
        [("league replace", {"player": "Bea"}), ("league adjust", {"points": "Bea -9"})],
        [("tourney remove", {"player": "Bea"})],
        [("tourney remove", {"player": "Bea"}), ("tourney add", {"players": "Eli"})],
        [("tourney add", {"players": "Eli, Stranger"})],
        [("league adjust", {"points": "Eli 3"})],
    ],
)
async def test_start_does_not_ask_about_what_the_director_chose(server, changes):
    await season(server)
    await final(server)
    for command, options in changes:
        await enter(server, command, **options)
    assert "starts: " in text_of(await server.run("tourney start"))


async def test_start_asks_first_if_the_next_in_line_has_changed(server):
    await season(server)
    await final(server)
    await server.run("league replace", player="Bea")
    await enter(server, "league adjust", points="Eli 3")
    await refused(server, server.run("tourney start"), "Eli is 4th with 4 points, and has no place")


async def test_a_forgotten_player_is_passed_over(server):
    await season(server)
    await server.run("player forget", player="Bea")
    await refused(server, final(server, top=5), "4 players in its standings, besides 1 forgotten")
    await final(server, top=2)
    assert set(await export(server)) == {"Al", "Cy"}
    assert "Passed over, as forgotten: Former player" in opening(server)
    await server.run("player forget", player="Di")
    await server.run("league replace", player="Cy")
    assert "Eli comes in from 5th with 1 point," in last(server)
    assert "Passed over, as forgotten" in last(server)
    assert "starts: " in text_of(await server.run("tourney start"))


async def test_start_asks_first_if_a_qualifier_has_been_forgotten(server):
    await season(server)
    await final(server)
    await server.run("player forget", player="Bea")
    await refused(server, server.run("tourney start"), "but has been forgotten", "Di is 4th")


@pytest.mark.parametrize("by_undo", [False, True])
async def test_a_final_that_is_called_off_tells_its_players(server, by_undo):
    await season(server, members=True)
    await final(server)
    await (server.run("undo") if by_undo else cancel(server))
    assert pinged(server) == {"Al", "Bea", "Cy"}


async def test_a_final_points_to_an_earlier_seasons_pot(server):
    hint = "Spring still has 25 in its pot. For that final, add season: Spring"
    await season(server)
    await server.run("league end")
    await server.run("league start", name="Summer")
    await refused(server, final(server), "Summer has 0 players", hint)
    await enter(server, "league adjust", points="Al 3, Bea 2, Cy 1")
    assert hint in text_of(await final(server))
    await cancel(server)
    assert "still has" not in text_of(await final(server, season="Summer"))
    await cancel(server)
    await final(server, season="Spring")
    await server.run("tourney start")
    await bust(server, "Al", "Bea")
    assert "still has" not in text_of(await final(server))


async def test_a_final_is_spoken_of_as_it_stands(server):
    await season(server)
    await enter(server, "league adjust", points="Zed 20")
    await final(server)
    merge = server.run("player merge", player="Zed", into="Al")
    await refused(server, merge, "are both entered in Spring final")
    await server.run("tourney start")
    await server.run("tourney fix", tournament="Friday", player="Di", reentries=1)
    standings = text_of(await server.run("league standings"))
    assert "5 left" in standings and "not started" not in standings
    recorded = await server.run("league record", order="Al, Bea", date="2025-12-01", buy_in="20")
    assert "Spring is playing its final" in text_of(recorded)
    created = await server.host.slash(
        server.guild.create_text_channel("other"), "tourney create", name="Side"
    )
    assert "Spring is playing its final" in text_of(created)


async def test_one_point_is_singular(server):
    await server.run("league start", name="Spring", points="1")
    await start(server, 2)
    await bust(server, "Bea")
    assert "with 1 point after" in text_of(await server.run("league standings"))
    assert "with 1 point." in text_of(await server.run("league player", player="Al"))
    await server.run("league end")
    assert "with 1 point." in text_of(await server.run("league records"))


async def test_the_final_asks_first_while_a_counting_night_is_in_play_elsewhere(server):
    await season(server)
    await start(server, 2, name="Last chance")
    server.channel = server.guild.create_text_channel("final")
    asked = await refused(server, final(server), "counting for points: Last chance")
    assert "is open" in text_of(await server.tap("Yes, open the final", asked))


async def test_the_next_seasons_night_does_not_hold_up_a_final(server):
    await season(server)
    await server.run("league end")
    await server.run("league start", name="Summer")
    await start(server, 2)
    server.channel = server.guild.create_text_channel("final")
    assert "is open" in text_of(await final(server, season="Spring"))
