"""One way of naming a player and a night serves every command."""

import pytest

from bot.demo.server import text_of
from tests.helpers import column, enter, refused, start

# A command, the option that names Dana, its other options, and what shows that she was meant.
NAMING_A_PLAYER = [
    ("bust", "player", {}, "Dana is out"),
    ("bust", "by", {"player": "Al"}, "Dana"),
    ("rebuy", "player", {}, "Dana rebuys"),
    ("addon", "player", {}, "Dana"),
    ("chips", "player", {"amount": "1234"}, "Dana"),
    ("cashbox", "paid", {}, "Dana"),
    ("seats", "player", {}, "Dana"),
    ("table move", "player", {"table": 1, "seat": 8}, "Dana"),
    ("player rename", "player", {"name": "Dee"}, "Dana is now called Dee"),
    ("league player", "player", {}, "Dana"),
    ("riskpremium", "you", {"villain": "Al", "others": "2k"}, "2,800 to win 3,300"),
]


async def a_night(server):
    await server.run("league start", name="Spring")
    rules = {"buy_in": "20", "rebuy": "20", "addon": "10"}
    await start(server, ["Dana", "Al", "Cy"], members=True, **rules)


@pytest.mark.parametrize(("command", "option", "others", "said"), NAMING_A_PLAYER)
@pytest.mark.parametrize("typed", ["me", "@Dana"])
async def test_me_and_a_plain_at_name_a_player(server, typed, command, option, others, said):
    await a_night(server)
    if command == "riskpremium":
        for name in ("Dana", "Al"):
            await server.run("chips", name, amount="3000")
        await server.run("clock set", levels="100/200 20min")
    answer = text_of(await server.run(command, **{option: typed}, **others))
    assert said in answer
    assert "Nobody" not in answer


async def test_me_is_never_the_start_of_a_name_but_may_be_a_whole_one(server):
    await start(server, ["Al", "Mel", "Cy"])
    await refused(server, server.run("bust", player="me"), "You are not in this tournament")
    await server.run("player rename", player="Cy", name="Me")
    await server.run("bust", player="me")
    assert (await column(server, "place"))["Me"] == "3"


async def test_erasing_takes_a_whole_name(server):
    await a_night(server)
    await refused(server, server.run("player forget", player="me"), "player: Dana")
    await server.run("player forget", player="@Al")
    assert "Al" not in await column(server, "place")


async def test_a_league_night_is_named_by_its_day(server):
    await server.run("league start", name="Spring")  # on Thursday 1 January 2026
    nights = {"2024-11-07": "Ann", "2025-11-07": "Bea", "2025-12-26": "Cy", "2025-12-31": "Di"}
    for day, winner in nights.items():
        await enter(server, "league record", order=f"{winner}, Otto", date=day)
    for typed, day in [
        ("Nov 7", "2025-11-07"),
        ("7 Nov 2024", "2024-11-07"),
        ("friday", "2025-12-26"),
        ("Yesterday", "2025-12-31"),
    ]:
        assert nights[day] in text_of(await server.run("league night", night=typed))
    await refused(server, server.run("league night", night="Nov 8"), "No night fits")


async def test_a_scheduled_night_is_named_by_its_day_and_a_time_alone_keeps_it(server):
    await server.run("setup", timezone="America/Los_Angeles")
    for when in ("9 Jan 7pm", "16 Jan 7pm", "17 Jan 7pm"):
        await server.run("schedule add", name="Poker", when=when)
    for typed, day in [("friday", "Friday 9"), ("Jan 16", "Friday 16"), ("sat", "Saturday 17")]:
        answer = text_of(await server.run("schedule edit", night=typed, when="8pm"))
        assert f"{day} January 2026, 20:00" in answer


async def test_a_tournament_is_named_by_its_day(server):
    await start(server, ["Al", "Bea"], name="Early", buy_in="20")
    await server.run("bust", player="Al")
    await server.restart(downtime=24 * 3600)
    await start(server, ["Cy", "Di"], name="Late", buy_in="20")
    for typed, player in [("yesterday", "Bea"), ("Jan 1", "Bea"), ("today", "Cy")]:
        assert player in text_of(await server.run("cashbox", tournament=typed))
