"""A night's target, who is worth extra points to whoever busts them."""

import pytest

from bot.demo.server import buttons_of, text_of
from tests.helpers import bust, enter, last, panel, refused, rows_of, start, taps


async def season(server, target="last-winner", name="Spring"):
    await server.run("league start", name=name, points="10 6 3 1", target=target, target_points="5")


async def record(server, order, date="1 March 2020"):
    await enter(server, "league record", order=order, date=date)


async def second_night(server, players=4, **rules):
    """Al is the target, and the points so far are Al 10, Bea 6, Cy 3 and Di 1."""
    await season(server)
    await record(server, "Al, Bea, Cy, Di")
    await start(server, players, **rules)


async def points(server):
    rows = await rows_of(await server.run("league export"), "standings.csv")
    return {row["player"]: float(row["points"]) for row in rows}


async def test_whoever_busts_the_last_winner_takes_the_points_and_a_fix_moves_them(server):
    await second_night(server)
    assert "Al won last time. The target is Al, worth 5 points." in last(server)
    await server.restart()
    await server.run("bust", player="Al", by="Di")
    assert "Di takes 5 points for the target." in last(server)
    await server.run("undo")
    assert "no longer go to Di" in last(server)
    assert "Target: Al." in text_of(panel(server))
    await server.run("bust", player="Al", by="Cy")
    await bust(server, "Di", "Cy")
    assert await points(server) == {"Al": 11, "Bea": 16, "Cy": 14, "Di": 4}
    assert "5 for the target = 11" in text_of(await server.run("league player", player="Cy"))
    await enter(server, "tourney fix", player="Al", by="Bea, Di")
    assert "no longer go to Cy" in last(server)
    assert await points(server) == {"Al": 11, "Bea": 18.5, "Cy": 9, "Di": 6.5}
    await server.run("league edit", target="none")
    assert await points(server) == {"Al": 11, "Bea": 16, "Cy": 9, "Di": 4}


async def test_a_bust_with_nobody_named_says_that_the_points_are_waiting(server):
    await second_night(server)
    assert "Nobody has the points" in text_of(await server.run("bust", player="Al"))


async def test_a_target_who_wins_takes_the_points(server):
    await second_night(server)
    await bust(server, "Di", "Cy", "Bea")
    assert "Al takes 5 points for the target." in last(server)
    assert (await points(server))["Al"] == 25


async def test_only_the_targets_bust_asks_who_won_the_hand(server):
    await second_night(server)
    assert "Di is out" in text_of(await taps(server, "Bust", "Di"))
    asked = await taps(server, "Bust", "Al")
    assert "Who knocked out Al?" in text_of(asked)
    await server.tap("Cy", asked)
    assert "Cy takes 5 points" in last(server)


async def test_a_target_who_comes_back_is_worth_the_points_once(server):
    await second_night(server, reentry=True)
    await server.run("bust", player="Al", by="Di")
    await taps(server, "Re-enter", "Al")
    await bust(server, "Di", "Cy", "Bea")
    assert await points(server) == {"Al": 20, "Bea": 12, "Cy": 6, "Di": 7}


@pytest.mark.parametrize(("target", "who"), [("leader", "Al"), ("last-winner", "Di")])
async def test_the_leader_need_not_be_the_last_winner(server, target, who):
    await season(server, target)
    await record(server, "Al, Bea, Cy, Di")
    await record(server, "Di, Al, Bea, Cy", "2 March 2020")
    await start(server, 4)
    assert f"The target is {who}," in last(server)


@pytest.mark.parametrize(("final", "champion"), [(False, "Al"), (True, "Bea")])
async def test_week_ones_target_is_last_seasons_champion(server, final, champion):
    await season(server, name="Winter")
    await record(server, "Al, Bea, Cy, Di")
    if final:
        await server.run("league final", top=2)
        await server.run("tourney start")
        assert "target" not in last(server)
        await bust(server, "Al")
    await server.run("league end")
    await season(server)
    await start(server, 4)
    assert f"{champion} won Winter. The target is {champion}," in last(server)


async def test_a_target_who_comes_late_is_marked_on_entering(server):
    await second_night(server, ["Bea", "Cy", "Di"])
    assert "No target yet: Al won last time, but has not entered." in last(server)
    await enter(server, "tourney add", players="Al")
    assert "The target is Al," in last(server)


async def test_a_director_names_another_by_a_tap_and_can_undo_it(server):
    await second_night(server)
    await refused(server, server.tap("Target", who="Zed"), "director")
    await taps(server, "Target", "Cy")
    assert "Target: Cy." in text_of(panel(server))
    await server.run("undo")
    assert "Target: Al." in text_of(panel(server))
    await server.run("bust", player="Di", by="Cy")
    await bust(server, "Cy", "Bea")
    await taps(server, "Target", "Di")
    assert await points(server) == {"Al": 20, "Bea": 12, "Cy": 11, "Di": 2}


async def test_a_night_that_does_not_count_has_no_target(server):
    await second_night(server, counts=False)
    assert "target" not in last(server)
    assert "Target" not in buttons_of(server.posts()[-1])


@pytest.mark.parametrize("half", [{"target": "leader"}, {"target_points": "5"}])
async def test_half_a_target_is_refused(server, half):
    await server.run("league start", name="Spring")
    await refused(server, server.run("league edit", **half), "needs both")


async def test_the_points_follow_a_fix_of_who_went_out(server):
    await second_night(server)
    await server.run("bust", player="Al", by="Di")
    await enter(server, "tourney fix", player="Al", back_in=True)
    assert "no longer go to Di" in last(server)
    await server.run("bust", player="Al", by="Cy")
    await bust(server, "Di", "Cy")
    assert await points(server) == {"Al": 11, "Bea": 16, "Cy": 14, "Di": 4}


async def test_a_guest_who_is_linked_to_a_member_stays_the_target(server):
    await second_night(server)
    await enter(server, "player link", player="Al", member=server.member("Dana"))
    await bust(server, "Di", "Cy", "Bea")
    assert max((await points(server)).values()) == 25


@pytest.mark.parametrize("named", [0, 1])
async def test_a_target_who_was_entered_twice_stays_the_target(server, named):
    await season(server)
    await start(server, 4)
    await server.tap("Join", panel(server), "Al")
    picker = await taps(server, "Target")
    await server.tap([label for label in buttons_of(picker) if "Al" in label][named], picker)
    await server.run("bust", player="Di", by="Cy")
    await server.tap("Yes, one entry", await refused(server, server.tap("Same person"), "twice"))
    assert "Target: Al." in text_of(panel(server))
    past_the_merge = await refused(server, server.run("undo"), "Di")
    await server.tap(buttons_of(past_the_merge)[0], past_the_merge)
    assert "Target: Al." in text_of(panel(server))
