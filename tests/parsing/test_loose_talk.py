"""Lists and levels as a host says them in passing."""

import pytest

from bot.parsing.chip_case import read_chip_case
from bot.parsing.left_out import LeftOut
from bot.parsing.levels import read_levels
from bot.parsing.lists import read_stacks
from bot.refusal import Refusal


def test_bigs_are_big_blinds():
    stacks = read_stacks("Al 30 bigs, Bea 8 bigs")
    assert [(s.name, s.chips, s.in_big_blinds) for s in stacks] == [
        ("Al", 30, True),
        ("Bea", 8, True),
    ]


def test_a_rough_count_is_a_count():
    stacks = read_stacks("Al ~12k, Bea about 8k, Cy 3k ish")
    assert [(s.name, s.chips) for s in stacks] == [("Al", 12_000), ("Bea", 8000), ("Cy", 3000)]


def test_so_many_of_a_chip():
    assert read_chip_case("150 of 25, 100 of 100, 50 of 500") == {25: 150, 100: 100, 500: 50}


def test_colours_alone_are_asked_for_their_worth():
    with pytest.raises(Refusal, match="what each chip is worth"):
        read_chip_case("red white blue")


@pytest.mark.parametrize(
    "text",
    [
        "15 min levels: 25/50 50/100 break 100/200 30 min",
        "25/50 50/100 break 100/200 30 min, 15 mins each",
    ],
)
def test_minutes_said_once_serve_every_level(text):
    left_out = LeftOut()
    levels = read_levels(text, 20, left_out=left_out)
    assert [level.minutes for level in levels] == [15, 15, 10, 30]
    assert left_out.lines() == []
