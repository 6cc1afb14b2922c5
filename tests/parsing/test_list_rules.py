"""Places, titles, totals and columns in a typed list, each with the inputs that need its rule."""

import re

import pytest

from bot.parsing.left_out import LeftOut
from bot.parsing.levels import read_levels
from bot.parsing.lists import read_prizes, read_stacks
from bot.refusal import Refusal

line_ends = pytest.mark.parametrize("line_end", ["\n", " "])


def chips(text):
    return [stack.chips for stack in read_stacks(text)]


def prizes(text):
    return [cents / 100 for cents in read_prizes(text).cents]


@pytest.mark.parametrize("read", [chips, prizes])
@pytest.mark.parametrize(
    "text", ["1st 780,2nd 330", "1st Al 780,2ND Bea 330", "1. Al 780,2. Bea 330", "1) 780,2) 330"]
)
def test_a_comma_before_a_place_is_no_decimal_mark(read, text):
    assert read(text) == [780, 330]


@pytest.mark.parametrize(
    ("read", "text", "values"),
    [
        (prizes, "Place Prize\n1 850\n2 530", [850, 530]),
        (chips, "Seat Chips\n8 420\n9 300", [420, 300]),
    ],
)
def test_a_headed_place_is_not_the_thousands_of_its_value(read, text, values):
    assert read(text) == values


@pytest.mark.parametrize("header", ["", "Rank Player Chips\n"])
def test_a_stack_after_a_place_and_a_name_may_have_spaced_thousands(header):
    assert chips(f"{header}1 Al 12 500\n2 Bea 8 300") == [12_500, 8300]


@line_ends
@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("3 Al 5000\n7 Bea 3000", [5000, 3000]),
        ("2 Al 3000\n1 Bea 5000", [3000, 5000]),
        ("1. Seat 4 Al 5000\n2. Seat 2 Bea 3000", [5000, 3000]),
        ("1 Al (5,000)\n2 Bea (3,000)", [5000, 3000]),
        ("Player 2 has 88\nAl has 82", [88, 82]),
        ("Hero 5000, 3000, 2000", [5000, 3000, 2000]),
    ],
)
def test_the_stacks_are_found_among_other_numbers(text, values, line_end):
    assert chips(text.replace("\n", line_end)) == values


@pytest.mark.parametrize(
    "text",
    [
        "500 for 1st, 250 for 2nd, 250 for 3rd",
        "1st 500, 2nd & 3rd 250",
        "🥇 1st 500 🥈 2nd 250 🥉 3rd 250",
        "1st 500 2nd-3rd 250 Total 1000",
    ],
)
def test_each_place_gets_its_prize(text):
    assert prizes(text) == [500, 250, 250]


@line_ends
@pytest.mark.parametrize("title", ["Friday game", "Day 2", "6 players left"])
@pytest.mark.parametrize("body", ["Al 5000\nBea 3000", "1. Al 5000\n2. Bea 3000"])
def test_a_title_before_a_colon_is_left_out(title, body, line_end):
    left_out = LeftOut()
    stacks = read_stacks(f"{title}:\n{body}".replace("\n", line_end), left_out=left_out)
    assert [stack.name for stack in stacks] == ["Al", "Bea"]
    assert left_out.lines() == [f"Words left out: “{title}”."]


@pytest.mark.parametrize(
    ("read", "text", "piece"),
    [
        (chips, "Al 5k, 3k, Bea 2k, 1k, 500", "“3k” in stacks has no name"),
        (prizes, "$500, $300, bounty $20", "“bounty”"),
    ],
)
def test_a_list_of_two_shapes_or_two_readings_is_refused(read, text, piece):
    with pytest.raises(Refusal, match=re.escape(piece)):
        read(text)


def test_the_first_level_keeps_its_time_before_a_break_with_its_own():
    levels = read_levels("L1 100/200 12:00 break 5 L2 300/600 12:00", 20)
    assert [level.minutes for level in levels] == [12, 5, 12]


def test_the_next_small_blind_is_not_taken_for_an_ante():
    levels = read_levels("300/600 BB ante 1.5k/3k BB ante", 20)
    assert [(level.small, level.ante) for level in levels] == [(300, 600), (1500, 3000)]


def test_a_level_with_a_time_leaves_the_next_minutes_to_the_break():
    levels = read_levels("25/50 15:00 50/100 15:00 5 min break 100/200 15:00", 20)
    assert [level.minutes for level in levels] == [15, 15, 5, 15]


def test_a_seat_keeps_a_spaced_stack_before_its_big_blinds():
    assert chips("Seat 1: Al 360 000 (72)\nSeat 2: Bea 325 000 (65)") == [360_000, 325_000]
    assert chips("Seat 1: ace99 500 (50)\nSeat 2: quim_7 300 (30)") == [500, 300]
