"""A director reaches every setting and tool from the panel."""

import pytest

from bot.demo.server import buttons_of, text_of
from bot.tournament.rules.settings import GROUPS, SETTINGS, Rules, as_typed, read_rules
from tests.helpers import bust, column, fill, last, panel, refused, saved, start, taps


def test_every_setting_is_in_one_form_and_reads_back_as_it_is_shown():
    assert sorted(name for names in GROUPS.values() for name in names) == sorted(SETTINGS)
    assert max(map(len, GROUPS.values())) <= 5
    rules = Rules(name="A", buy_in=123405, rebuy=0, addon=50, percentages=[62.5, 37.5], tables=3)
    assert Rules(**read_rules(as_typed(rules))) == rules


async def test_a_free_night_leads_to_its_buy_in(server):
    await server.run("tourney create", name="Friday")
    await refused(server, server.tap("Set a buy-in", panel(server), "Al"), "Only a director")
    await refused(server, server.tap("Settings", panel(server), "Al"), "Only a director")
    await fill(server, await server.tap("Set a buy-in"), buy_in="20", added="50")
    assert "Changed: buy_in 20 and added 50." in last(server)
    assert "Set a buy-in" not in buttons_of(panel(server))


async def test_a_cleared_box_clears_only_its_setting(server):
    await start(server, 3, buy_in="20", rebuy="10", max_rebuys=2)
    await fill(server, await taps(server, "Settings", "Rebuys"), max_rebuys="")
    assert last(server) == "Changed: max_rebuys no limit."


async def test_start_clock_asks_how_long_and_when_rebuys_close(server):
    await start(server, 9, rebuy="free")
    await fill(server, await server.tap("Start clock"), hours="2", close_after="3")
    assert "The clock starts" in last(server) and "level 3" in last(server)


async def test_start_clock_keeps_the_hosts_own_levels_which_fill_their_form(server):
    await start(server, 3, rebuy="free")
    await server.run("clock set", levels="25/50, break 10, 100/200/200 30 min", minutes=15)
    form = await taps(server, "Settings", "Clock", "Levels")
    await refused(server, fill(server, form), "already has those levels")
    await fill(server, await server.tap("Start clock", panel(server)), close_after="1")
    assert "Level 1: 25/50" in last(server) and "10-minute break" in last(server)


@pytest.mark.parametrize(
    ("way", "typed", "said"),
    [
        (
            "Corrections/Wrong player out",
            {"player": ["Al"], "instead": ["Cy"]},
            "Cy went out in 12th",
        ),
        ("Corrections/Still in", {"player": ["Al"]}, "Al is still in"),
        ("Corrections/Place", {"player": ["Al"], "place": "11"}, "Al finished 11th"),
        ("Corrections/Knockout", {"player": ["Al"], "by": ["Cy"]}, "Cy knocked out Al"),
        ("Corrections/Rebuys", {"player": ["Cy"], "rebuys": "2"}, "Cy has 2 rebuys"),
        ("Corrections/Missed player", {"player": "Zed"}, "Zed played too"),
        ("Corrections/Remove", {"player": ["Cy"]}, "Cy is removed"),
        ("Seating/Move a player", {"player": ["Cy"], "table": "2", "seat": "9"}, "table 2 seat 9"),
        ("Seating/Change a table", {"table": "1", "seats": "10"}, "10 seats"),
    ],
)
async def test_corrections_and_seating_need_no_command(server, way, typed, said):
    await start(server, 12, rebuy="free")
    await bust(server, "Al", "Bea")
    form = await taps(server, "Settings", "More", *way.split("/"))
    await saved(server, await fill(server, form, **typed))
    assert said in last(server)


async def test_the_tools_stay_with_their_own_night(server):
    await start(server, 2)
    more, second, third = [
        await server.tap("More", await server.tap("Settings", panel(server))) for _ in range(3)
    ]
    await server.tap("Yes, cancel it", await server.tap("Cancel night", more))
    await server.run("tourney create", name="Next")
    assert "Friday is cancelled" in text_of(await server.tap("Log", second))
    await refused(server, server.tap("Cancel night", third), "was cancelled")


async def test_a_corrected_place_is_said_once(server):
    await start(server, 5)
    await bust(server, "Al", "Bea")
    await server.run("tourney fix", player="Al", place=4)
    assert last(server).count("4th") == 1 and "Bea is now 5th" in last(server)
    assert (await column(server, "place"))["Al"] == "4"
