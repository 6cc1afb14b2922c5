import pytest

from bot.demo.night import GUESTS, MEMBERS, open_demo
from bot.demo.server import buttons_of, text_of
from bot.demo.show import WHAT_TO_TRY
from tests.helpers import last, panel, pick

STILL_IN = [name for name in MEMBERS + GUESTS if name not in ("Rex", "Sam")]


@pytest.mark.parametrize("player", STILL_IN)
async def test_any_first_bust_does_what_the_demo_promises(server, player):
    assert "pick a player, and watch three tables become two. Then tap Undo" in WHAT_TO_TRY
    await open_demo(server)
    assert "17 of 19 players left, at 3 tables" in last(server)
    seats = text_of(await server.run("seats"))

    picker = await server.tap("Bust", panel(server))
    await server.tap(player, picker)
    assert f"{player} is out in 17th" in last(server)
    assert "breaks" in last(server)
    assert "16 of 19 players left, at 2 tables" in text_of(panel(server))

    await server.tap("Undo")
    assert "17 of 19 players left, at 3 tables" in text_of(panel(server))
    assert text_of(await server.run("seats")) == seats


async def test_the_demo_opens_on_poker_and_its_suggestions_work(server):
    assert WHAT_TO_TRY.split("  - ")[1].startswith("/poker")
    await open_demo(server)
    door = server.channel.history(viewer=server.host)[-1]
    assert "Friday Night is on: 17 of 19 left." in text_of(door)
    assert "New night" in WHAT_TO_TRY and "New night" in buttons_of(door)
    assert (await server.tap("New night", door)).modal
    assert (await pick(server, await server.run("poker"), "Deal")).modal
