"""Lists that seem to have two readings: the rest of the list settles it, or they are refused."""

import re

import pytest

from bot.parsing.levels import read_levels
from bot.parsing.lists import read_prizes, read_stacks
from bot.refusal import Refusal


def chips(text):
    return [stack.chips for stack in read_stacks(text)]


def players(text):
    return {stack.name: stack.chips for stack in read_stacks(text)}


def prizes(text):
    return [cents / 100 for cents in read_prizes(text).cents]


def minutes(text):
    return [level.minutes for level in read_levels(text, 99)]


@pytest.mark.parametrize(
    ("read", "text", "found"),
    [
        (chips, "1 2,2 3,5", [1, 2.2, 3.5]),
        (prizes, "1 - 840, 2 - 640, 3 - 630, Total 2 110", [840, 640, 630]),
        (prizes, "1.600,475,125", [1600, 475, 125]),
        (chips, "1 050 000 / 2 400 000", [1_050_000, 2_400_000]),
        (chips, "1st 25 500, 2nd 300", [25_500, 300]),
        (players, "Cy 780, Al 47 000", {"Cy": 780, "Al": 47_000}),
        (players, "Cy 780, Al: 47 440", {"Cy": 780, "Al": 47_440}),
        (players, "1 Al 2450; 2 X 1250", {"Al": 2450, "X": 1250}),
        (players, "1 X 900 2 Al 300", {"X": 900, "Al": 300}),
        (prizes, "1,000,000,000", [10**9]),
        (players, "Al 340 X 520", {"Al": 340, "X": 520}),
        (chips, "1 5 100 500", [1, 5, 100, 500]),
        (prizes, "$500 300 200", [500, 300, 200]),
        (prizes, "1st $6 800; 2nd $2 400", [6800, 2400]),
        (minutes, "150/300 20 min break 500/1000 20 min", [20, 10, 20]),
        (minutes, "150/300 20 min break 500/1000", [99, 20, 99]),
        (minutes, "25/50 15 min, 50/100, 5 min break, 100/200 15 min", [15, 99, 5, 15]),
        (players, "Friday game: 230 Bea, 200 Al", {"Bea": 230, "Al": 200}),
        (players, "Friday: 230, Al: 200", {"Friday": 230, "Al": 200}),
        (players, "Seat 1: Cy 98 (98) Seat 2: Al 58 (58)", {"Cy": 98, "Al": 58}),
        (minutes, "L1 75/150 (12 min) break 10 L2 300/600 (12 min)", [12, 10, 12]),
        (minutes, "10/20, 15 min 20/40, 12 min", [15, 12]),
    ],
)
def test_the_rest_of_the_list_settles_it(read, text, found):
    assert read(text) == found


@pytest.mark.parametrize(
    ("read", "text", "piece"),
    [
        (minutes, "SB BB Ante 5 10 10 Break 200 400 400 1k 2k 2k", "Break 200"),
        (minutes, "SB BB Ante 5 10 10 Break 2k 4k 4k", "Break 2k"),
    ],
)
def test_two_likely_readings_are_refused_by_name(read, text, piece):
    with pytest.raises(Refusal, match=f"I can't tell .*“{re.escape(piece)}”"):
        read(text)


def test_a_bare_break_does_not_take_the_next_small_blind_as_its_minutes():
    with pytest.raises(Refusal, match="minutes from blinds in “Break 150”"):
        read_levels("SB BB Ante 10 20 20 Break 150 300 300", 15)
    assert read_levels("SB BB Ante 10 20 20 Break 5 150 300 300", 15)[1].minutes == 5


def test_a_number_in_brackets_is_a_label_only_if_it_counts_the_levels():
    assert minutes("(1) 25/50 (2) 50/100") == [99, 99]
    assert [level.ante for level in read_levels("100/200 (25) 200/400", 20)] == [25, 0]


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (prizes, "10 / Seat 1:\n🥇 3rd-4th 25/50", "Seat 1"),
        (minutes, "1," * 40_000, "can't read “1,1,1"),
        (chips, "1 " * 200_000, "more than 100,000"),
    ],
    ids=["only places", "an endless number", "too many figures"],
)
def test_nonsense_is_refused(read, text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)
