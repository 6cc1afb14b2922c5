"""No player is lost to a label, a shared place or a slip in their name."""

import pytest

from bot.parsing.entries import cut
from bot.parsing.left_out import LeftOut
from tests.helpers import buttons_of, text_of
from tests.league.test_record import enter, results


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Al: 5 points, Bea 3", [("Al", 5), ("Bea", 3)]),
        ("Al: 5 points", [("Al", 5)]),
        ("Al: 5000 Bea 3000 Cy 2000", [("Al", 5000), ("Bea", 3000), ("Cy", 2000)]),
        ("Results: 1: Al, 2: Bea, 3: Cy", [("Al", 1), ("Bea", 2), ("Cy", 3)]),
        ("Stacks: 5000 Al, 3000 Bea", [("Al", 5000), ("Bea", 3000)]),
    ],
)
def test_a_label_is_told_from_a_player(text, expected):
    assert [(e.name, e.place or e.amount.value) for e in cut(text, LeftOut())] == expected


async def test_a_range_of_places_holds_as_many_names(server):
    await server.run("league start", name="Spring")
    await enter(server, "league record", order="1. Al, 2. Bea, 3rd-4th Cy, Di, nice one")
    assert await results(server) == [("Al", 1, 0), ("Bea", 2, 0), ("Cy", 3, 0), ("Di", 3, 0)]


async def test_a_dash_that_is_no_minus_is_plain_in_the_review(server):
    await server.run("league start", name="Spring")
    shown = await server.run("league adjust", points="Bea - 2")
    assert "Adds points" in text_of(shown)
    assert "Take away instead" in buttons_of(shown)


async def test_a_correction_asks_about_a_near_name(server):
    await server.run("league start", name="Spring")
    await enter(server, "league record", order="Al, Bea", name="Pub")
    asked = await server.run("league night", night="Pub", player="Bae", place=1)
    await server.tap("Save", await server.tap("Yes, Bea", asked))
    assert await results(server) == [("Bea", 1, 0), ("Al", 2, 0)]
