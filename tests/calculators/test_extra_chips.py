import pytest

from bot.demo.server import text_of
from tests.helpers import details, refused, start
from tourney_math.blinds import blind_structure


@pytest.mark.parametrize("players", [6, 22, 90])
@pytest.mark.parametrize("times", [0, 0.5, 1, 3])
@pytest.mark.parametrize("hours", [3, 5])
def test_the_big_blind_at_the_end_is_5_to_10_percent_of_all_chips(players, times, hours):
    extra = int(players * 10_000 * times)
    elapsed, big = 0, 0
    for level in blind_structure(players, 10_000, hours, extra_chips=extra).levels:
        if elapsed <= hours * 60:
            big = level.big or big
        elapsed += level.minutes
    assert 0.05 <= big / (players * 10_000 + extra) <= 0.10


async def test_the_reply_says_what_it_assumed_and_the_clock_gets_those_levels(server):
    await start(server, 9)
    asked = {"players": 9, "chips": "10k", "hours": "3"}
    assert "90,000 chips in all, with no rebuys" in text_of(
        await details(server, await server.run("blinds", **asked))
    )
    shown = await details(server, await server.run("blinds", extra_chips="270k", **asked))
    assert "360,000 chips in all: 90,000 at the start, and 270,000 from" in text_of(shown)
    await server.tap("Use for this tournament", shown)
    clock = text_of(await server.run("clock show"))
    top = blind_structure(9, 10_000, 3, extra_chips=270_000).levels[-1].big
    assert top > blind_structure(9, 10_000, 3).levels[-1].big
    for text in (text_of(shown), clock):
        assert f"{top:,}" in text or f"/{top // 1000}k" in text
    await refused(server, server.run("blinds", extra_chips="lots", **asked), "extra_chips")
