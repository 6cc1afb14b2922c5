import json

import pytest

from bot.demo.night import GUESTS, MEMBERS, play_until_a_break
from bot.demo.server import text_of
from bot.demo.show import WHAT_TO_TRY
from tests.helpers import last, panel

STILL_IN = [name for name in MEMBERS + GUESTS if name not in ("Rex", "Sam")]


@pytest.mark.parametrize("player", STILL_IN)
async def test_any_first_bust_does_what_the_demo_promises(server, player):
    assert "pick a player, and watch three tables become two. Then tap Undo" in WHAT_TO_TRY
    await play_until_a_break(server)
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


@pytest.mark.parametrize(
    ("command", "options", "answer"),
    [
        ("icm", {"stacks": "Al 5k, Bea 3k, Cy 2k", "prizes": "500 300 200"}, "Al gets"),
        ("equity", {"hands": "AhKh vs QQ+, AK"}, "equity, against"),
        ("shove", {"stacks": "8bb", "behind": 3}, "with 8 big blinds and 3 players behind"),
        ("schedule add", {"name": "Next week", "when": "tomorrow 8pm"}, "Next week is scheduled"),
    ],
)
async def test_a_suggested_command_is_answered_during_the_night(server, command, options, answer):
    typed = " and ".join(f"{name} {json.dumps(value)}" for name, value in options.items())
    assert f"/{command} with {typed}" in WHAT_TO_TRY
    await play_until_a_break(server)
    assert answer in text_of(await server.run(command, **options))
