"""Lists that seem to have two readings: the rest of the list settles it, or they are refused."""

import re

import pytest

from bot.parsing.left_out import LeftOut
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
        (chips, "1 1850,2 2450", [1850, 2450]),
        (prizes, "1 - 340,2 - 120", [340, 120]),
        (chips, "1 2,2 3,5", [1, 2.2, 3.5]),
        (chips, "1 570, 2 60, 3 50", [570, 60, 50]),
        (prizes, "1 570, 2 60, 3 50", [570, 60, 50]),
        (prizes, "1 - 840, 2 - 640, 3 - 630, Total 2 110", [840, 640, 630]),
        (chips, "1 920, 2 50, Total 970", [920, 50]),
        (prizes, "1.600,475,125", [1600, 475, 125]),
        (prizes, "1 170 17%; 2 100 10%; 3 80 8%", [170, 100, 80]),
        (chips, "1 050 000 / 2 400 000", [1_050_000, 2_400_000]),
        (chips, "1st 25 500, 2nd 300", [25_500, 300]),
        (players, "Cy 780, Al 47 000", {"Cy": 780, "Al": 47_000}),
        (players, "Cy 780, Al: 47 440", {"Cy": 780, "Al": 47_440}),
        (players, "Cy has 780 Agent 47 has 440", {"Cy": 780, "Agent 47": 440}),
        (players, "1 Al 2450; 2 X 1250", {"Al": 2450, "X": 1250}),
        (players, "1 X 900 2 Al 300", {"X": 900, "Al": 300}),
        (prizes, "1st 500, then 2nd-3rd 2 X 100", [500, 100, 100]),
        (prizes, "1,000,000,000", [10**9]),
        (players, "Al 340 X 520", {"Al": 340, "X": 520}),
        (prizes, "1 2 175 000 2 875 000", [2_175_000, 875_000]),
        (prizes, "2.375k,925,800,275", [2375, 925, 800, 275]),
        (chips, "Seat Chips\n1 650\n4 1 325\n5 1 875", [650, 1325, 1875]),
        (chips, "1 260 000 52% 2 375 000 75%", [260_000, 375_000]),
        (chips, "1 5 100 500", [1, 5, 100, 500]),
        (prizes, "$500 300 200", [500, 300, 200]),
        (prizes, "8.800,600", [8800, 600]),
        (chips, "1 1 475, 2 1 050, 3 650", [1475, 1050, 650]),
        (prizes, "1 400 000 2 395 000 3 70 000", [400_000, 395_000, 70_000]),
        (chips, "1 1 450 000\n2 650 000", [1_450_000, 650_000]),
        (chips, "1 76 2 40 3 64", [76, 40, 64]),
        (chips, "1 4,500,2 2,700", [4500, 2700]),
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


def test_an_occasion_before_bare_stacks_is_no_player():
    left_out = LeftOut()
    stacks = read_stacks("Friday game: 760; 670; 520", left_out=left_out)
    assert [(stack.name, stack.chips) for stack in stacks] == [(None, n) for n in (760, 670, 520)]
    assert left_out.lines() == ["Words left out: “Friday game”."]


@pytest.mark.parametrize(
    ("read", "text", "piece"),
    [
        (chips, "Cy 780 / Agent 47 440", "Agent 47 440"),
        (chips, "Nick 700 Ruta-19 760", "Ruta-19 760"),
        (prizes, "1st Ruta-19 760; 2nd Al 540", "Ruta-19 760"),
        (chips, "Al,210 / Agent 47,150", "Agent 47,150"),
        (prizes, "600,000,250,000", "600,000,250,000"),
        (chips, "29 500,30 500", "29 500,30 500"),
        (chips, "1 875 1 350 300", "1 875"),
        (chips, "2,100,1,625,1,250,425,125", "2,100,1,625,1,250,425,125"),
        (chips, "275,2,175", "275,2,175"),
        (chips, "650,1,100,175,250", "650,1,100,175,250"),
        (prizes, "1,550,150", "1,550,150"),
        (chips, "725,1,200,525,1,350", "725,1,200,525,1,350"),
        (chips, "32,500,20,500", "32,500,20,500"),
        (minutes, "SB BB Ante 5 10 10 Break 200 400 400 1k 2k 2k", "Break 200"),
        (minutes, "SB BB Ante 5 10 10 Break 2k 4k 4k", "Break 2k"),
        (chips, "Zoë 2,050 Bea 475 Ruta-19 575", "Ruta-19 575"),
        (chips, "Al,22 Cy,53 Ruta-19,86", "Ruta-19,86"),
        (chips, "1 | Al | Peru | 900\n2 | Sum | Peru | 500", "2 | Sum | Peru | 500"),
    ],
)
def test_two_likely_readings_are_refused_by_name(read, text, piece):
    with pytest.raises(Refusal, match=f"I can't tell .*“{re.escape(piece)}”"):
        read(text)


def test_a_bare_break_does_not_take_the_next_small_blind_as_its_minutes():
    with pytest.raises(Refusal, match="minutes from blinds in “Break 150”"):
        read_levels("SB BB Ante 10 20 20 Break 150 300 300", 15)
    assert read_levels("SB BB Ante 10 20 20 Break 5 150 300 300", 15)[1].minutes == 5


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("First Mate 500, Bea 300", "“First”"),
        ("Al 500, Second Wind 300, Third Man 200", "“Second” and “Third”"),
        ("Table 2 Al 500 Bea 300", "“Table 2”"),
    ],
)
def test_a_stray_place_or_table_is_listed(text, words):
    left_out = LeftOut()
    read_stacks(text, left_out=left_out)
    assert left_out.lines() == [f"Words left out: {words}."]


def test_a_number_in_brackets_is_a_label_only_if_it_counts_the_levels():
    assert minutes("(1) 25/50 (2) 50/100") == [99, 99]
    with pytest.raises(Refusal, match=r"can't read .*25"):
        minutes("100/200 (25) 200/400")


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (prizes, "10 / Seat 1:\n🥇 3rd-4th 25/50", "Seat 1"),
        (minutes, "1," * 200_000, "can't read “1,1,1"),
        (chips, "1 " * 200_000, "too many values"),
    ],
    ids=["only places", "an endless number", "too many figures"],
)
def test_nonsense_is_refused(read, text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)
