"""Lists and levels as a host says them in passing."""

import pytest

from bot.parsing.chip_case import read_chip_case
from bot.parsing.left_out import LeftOut
from bot.parsing.levels import read_levels
from bot.parsing.lists import read_stacks
from bot.parsing.units import read_hours
from bot.refusal import Refusal


def test_bigs_are_big_blinds():
    stacks = read_stacks("Al 30 bigs, Bea 8 bigs")
    assert [(s.name, s.chips, s.in_big_blinds) for s in stacks] == [
        ("Al", 30, True),
        ("Bea", 8, True),
    ]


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


@pytest.mark.parametrize(
    "text",
    [
        "Asiento 1: Al (4500 en fichas)\nAsiento 2: Bea (3200 en fichas)",
        "Platz 1: Al (4.500 in Chips) Platz 2: Bea (3.200 in Chips)",
        "Siège 3 : Al (4500)\nSiège 5 : Bea (3200)",
        "Posto 1: Al 4500\nPosto 2: Bea 3200",
    ],
)
def test_a_seats_number_is_no_stack_in_any_language(text):
    assert [(s.name, s.chips) for s in read_stacks(text)] == [("Al", 4500), ("Bea", 3200)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Al 45k, Bea 32k, Cy 18k, 1st gets 200", "“200” in stacks has no name"),
        ("Al 45k5, Bea 32k, Cy 18k2", "“45k5” in stacks"),
    ],
)
def test_what_is_no_player_is_named_in_the_refusal(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_stacks(text)


@pytest.mark.parametrize(
    "text", ["Al 5k\nBea 3k\nBlinds 500/1000", "Blinds 500/1000, Al 5k Bea 3k"]
)
def test_the_blinds_beside_the_counts_are_left_out(text):
    left_out = LeftOut()
    assert [stack.chips for stack in read_stacks(text, left_out=left_out)] == [5000, 3000]
    assert "Blinds 500/1000" in left_out.lines()[0]


def test_a_colon_parts_a_chip_from_its_count():
    assert read_chip_case("25: 150, 100: 150, 500: 100") == {25: 150, 100: 150, 500: 100}


def test_a_chip_of_unusual_worth_may_be_a_count():
    left_out = LeftOut()
    read_chip_case("25 150 100 500", left_out)
    assert left_out.lines() == ["Check “150” in denominations: I took it for a chip's worth."]


@pytest.mark.parametrize("text", ["about 3.5 hours", "3 1/2 hours", "~3½h"])
def test_rough_hours(text):
    assert read_hours(text) == 3.5


@pytest.mark.parametrize("rule", ["break every 4 levels", "10 min break after every 3 rounds"])
def test_how_often_to_break_is_not_how_long(rule):
    with pytest.raises(Refusal, match="put each break where it falls"):
        read_levels(f"25/50, 50/100, 100/200, {rule}", 20)


@pytest.mark.parametrize(
    ("text", "levels"),
    [
        (
            "Level 1 25/50 19:00-19:15\nBreak 19:15 - 19:20\nLevel 2 50/100 7:20pm to 7:50pm",
            [(15, 25, 50, 0), (5, 0, 0, 0), (30, 50, 100, 0)],
        ),
        (
            "Round,Time,SB,BB\n1,0:00,25,50\n2,0:15,50,100\n3,0:30,100,200",
            [(15, 25, 50, 0), (15, 50, 100, 0), (20, 100, 200, 0)],
        ),
        (
            "Level Ante Blinds\n1 - 100-100\n2 200 100-200",
            [(20, 100, 100, 0), (20, 100, 200, 200)],
        ),
        ("25/50\n50/100\nLate reg closes after level 2", [(20, 25, 50, 0), (20, 50, 100, 0)]),
    ],
)
def test_sheets_with_times_dashes_and_notes(text, levels):
    read = read_levels(text, 20)
    assert [(level.minutes, level.small, level.big, level.ante) for level in read] == levels


def test_a_word_for_seat_may_be_a_name():
    assert [s.name for s in read_stacks("Al 3000, Siege 5000, Posto 20")] == [
        "Al",
        "Siege",
        "Posto",
    ]


def test_a_span_in_minutes_and_seconds_is_not_taken_for_hours():
    with pytest.raises(Refusal, match="how long “00:00-20:00” is"):
        read_levels("1 25/50 00:00-20:00\n2 50/100 20:00-40:00", 20)


def test_a_break_after_a_level_keeps_its_minutes():
    assert read_levels("25/50, break after 15 min, 50/100", 20)[1].minutes == 15
