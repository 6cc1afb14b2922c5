"""A table for each rule of the list and level readers, and properties over the known shapes."""

import random
import re

import pytest

from bot.parsing.chip_case import read_chip_case
from bot.parsing.left_out import LeftOut
from bot.parsing.levels import read_levels
from bot.parsing.lists import read_named, read_prizes, read_stacks
from bot.parsing.names import read_names
from bot.refusal import MixedUnits, Refusal
from tests.cases import REAL_INPUT

line_ends = pytest.mark.parametrize("line_end", ["\n", " "])


def stacks(text, left_out=None):
    return {stack.name: stack.chips for stack in read_stacks(text, left_out=left_out)}


def prizes(text, left_out=None):
    return [cents / 100 for cents in read_prizes(text, left_out=left_out).cents]


def levels(text, left_out=None):
    return [
        f"{'break' if level.is_break else f'{level.small}/{level.big}'} {level.minutes}"
        for level in read_levels(text, 99, left_out=left_out)
    ]


@line_ends
@pytest.mark.parametrize("case", [c for c in REAL_INPUT if c["command"] in ("icm", "clock set")])
def test_real_pastes(case, line_end):
    typed = {option: text.replace("\n", line_end) for option, text in case["options"].items()}
    try:
        if "levels" in case:
            for level, right in zip(levels(typed["levels"]), case["levels"], strict=True):
                assert right in (level, level.split()[0])
        elif "prizes" in case:
            assert prizes(typed["prizes"]) == case["prizes"]
        elif "chips" in case:
            assert [stack.chips for stack in read_stacks(typed["stacks"])] == case["chips"]
        else:
            assert stacks(typed["stacks"]) == case["stacks"]
    except Refusal:
        if not case.get("may_refuse"):
            raise


@line_ends
@pytest.mark.parametrize(
    ("text", "unused"),
    [
        ("Final 2:\nAl 5000\nBea 3000", "Final 2"),
        ("Rank Player Chips\n1 Al 5000\n2 Bea 3000", "Rank Player Chips"),
        ("Al 5000 (short)\nBea 3000", "(short)"),
        ("Al 5000\nBea 3000\nAvg 4k", "Avg 4k"),
        ("Al 5000 25bb\nBea 3000 15bb", "15bb"),
        ("Seat 1: Al (5000, 9€ bounty)\nSeat 2: Bea (3000.00).", "9€ bounty"),
        ("Seat 1: Al ( 5.000 $ ) - The button\nSeat 2: Bea ( 3.000 $ )", "The button"),
        ("Seat 1: Al (5000)\nSeat 2: Bea (3000)\nAl: posts ante (10)", "posts ante"),
        ("Seat 1: Al 5000 (25)\nSeat 2: Bea 3000 (15)", "(25)"),
    ],
)
def test_what_is_not_a_name_or_a_stack_is_listed(text, unused, line_end):
    left_out = LeftOut()
    assert stacks(text.replace("\n", line_end), left_out) == {"Al": 5000, "Bea": 3000}
    assert unused in left_out.lines()[0]


@pytest.mark.parametrize("name", ["Agent 47", "A, b", "Total", "1st (x)", "47", "Winner"])
@pytest.mark.parametrize("shape", ['"{}" 500, Al 300', 'Seat 1: "{}" (500) Seat 2: Al (300)'])
def test_a_quoted_name_may_hold_anything(name, shape):
    left_out = LeftOut()
    assert stacks(shape.format(name), left_out) == {name: 500, "Al": 300}
    assert left_out.lines() == []


@pytest.mark.parametrize(
    ("read", "text", "piece"),
    [
        (stacks, "Al 5k, Bea 3k + 500, Cy 2k", "“500” in stacks has no name"),
        (stacks, "Al 5000, Bea\nCy 2000", "“Bea” has no stack"),
        (stacks, "Al 5000 700\nBea 3000 2000", "“700” in stacks has no name"),
        (stacks, "Seat 1: Al 84 (400) Seat 2: Bo 77 (300)", "which number in “Al 84"),
        (stacks, "Seat 1: Al (400 in chips) Seat 2: Bo", "“Bo”"),
        (prizes, "top 3 get 100", "“top”"),
        (prizes, "1st 500 2nd", "“2nd” has no amount"),
        (levels, "19:00 25/50\n20:00 50/100", "start times or lengths"),
        (levels, "25/50 7:30", "whole minutes"),
        (levels, "5/10 9 min 10/20 15/30 10 min break", "“10 min” is for a level or the break"),
        (levels, "Blinds Ante Min\n25/50 20\n50/100 10 20", "ante from the minutes in “25/50 20”"),
        (read_chip_case, "100x25, 50x100", "“100 25s, 50 100s” or “25 100s, 100 50s”"),
        (read_chip_case, "150x25, 500", "“500” is a count or a value"),
        (read_chip_case, "10 25s, 20 25s", "twice"),
        (read_chip_case, "0.5 25", "“0.5”"),
        (read_names, "Orla Piet Quim", "could be “Orla, Piet, Quim” or"),
    ],
)
def test_what_does_not_fit_is_named(read, text, piece):
    with pytest.raises(Refusal, match=re.escape(piece)):
        read(text)


@line_ends
@pytest.mark.parametrize(
    "text",
    [
        "12:40 25/50\n1:00 break\n1:10 50/100 15 min",
        "1 25/50 20 min bba\nbreak\n2 50/100 15 min bba",
        "1 25/50 20 min\n2 break 10\n3 50/100 15 min",
        "Level | SB | BB | Min\n1 | 25 | 50 | 20\nBreak | | | 10\n2 | 50 | 100 | 15",
        "Level\tSB\tBB\tMinutes\n1\t25\t50\t20\nBreak\t10\n2\t50\t100\t15",
        "SB BB Time Total\n25 50 0:20 0:20\nBreak 0:10 0:30\n50 100 0:15 0:45",
        "#  Blinds/ante  Min  Start\n1  25/50  20  0:00\n"
        "   Break, colour up 5s, 10s and 25s  10  0:20\n>2  50/100/100  15  0:30",
    ],
)
def test_a_blind_sheet(text, line_end):
    assert levels(text.replace("\n", line_end)) == ["25/50 20", "break 10", "50/100 15"]


def test_the_next_label_is_not_taken_for_an_ante():
    assert [level.ante for level in read_levels("1 25/50 BB ante 2 50/100 bba", 20)] == [50, 100]


def test_big_blinds_are_marked_and_never_mixed_with_chips():
    assert [stack.in_big_blinds for stack in read_stacks("20 8bb")] == [True, True]
    assert [stack.in_big_blinds for stack in read_stacks("20 8")] == [False, False]
    with pytest.raises(MixedUnits):
        read_stacks("Al 5000, Bea 8bb")
    with pytest.raises(MixedUnits):
        read_named("Al 5000, Bea 8bb", ["Al", "Bea"], "stacks")


@pytest.mark.parametrize(
    ("text", "doubts"), [("82 61k 40k", ["tiny"]), ("5k 3k 9m", ["huge"]), ("500 61k 0", [])]
)
def test_a_stack_far_from_the_others_is_doubted(text, doubts):
    left_out = LeftOut()
    read_stacks(text, left_out=left_out)
    assert re.findall("tiny|huge", " ".join(left_out.lines())) == doubts


@pytest.mark.parametrize(
    ("text", "case"),
    [
        ("25 100 500", {25: None, 100: None, 500: None}),
        ("green 25, black 100", {25: None, 100: None}),
        ("25s 100s", {25: None, 100: None}),
        ("150x25", {25: 150}),
        ("25 x 150", {25: 150}),
        ("100x25 100x100 50x1,000", {25: 100, 100: 100, 1000: 50}),
        ("150 25s 100 100s", {25: 150, 100: 100}),
    ],
)
def test_a_chip_case(text, case):
    assert read_chip_case(text) == case


@pytest.mark.parametrize(
    ("text", "one_a_line", "names"),
    [
        ("Al, Bea Lee and Cy", False, ["Al", "Bea Lee", "Cy"]),
        ("1. Al 2. Bea", False, ["Al", "Bea"]),
        ("<@1><@2> Al", False, ["<@1>", "<@2>", "Al"]),
        ('"Smith, John", Al', False, ["Smith, John", "Al"]),
        ('"Mary Jo Lee"', False, ["Mary Jo Lee"]),
        ("Jan van Dijk", False, ["Jan van Dijk"]),
        ("Al (guest, 1 night), Cy", False, ["Al (guest, 1 night)", "Cy"]),
        ("Al, Bea, Cy", True, ["Al", "Bea", "Cy"]),
        ("Al, Bea and Cy", True, ["Al", "Bea", "Cy"]),
        ("Al / Bea / Cy", True, ["Al", "Bea", "Cy"]),
        ("Al & Bea & Cy", True, ["Al", "Bea", "Cy"]),
        ("Al, Bea, Cy.", False, ["Al", "Bea", "Cy"]),
        ("Al, Cy Jr.", False, ["Al", "Cy Jr."]),
        ("Al, Cy B.", False, ["Al", "Cy B."]),
        ("Players: Al, Bea", False, ["Al", "Bea"]),
        ("Players: Al, Bea", True, ["Al", "Bea"]),
        ("Al, john d.", False, ["Al", "john d."]),
        ("Jo (paid 20 / owes 5)", False, ["Jo"]),
        ("Ed (he / him), Flo", False, ["Ed", "Flo"]),
        ("Al 1 Bea\nCy 2 Di", True, ["Al 1 Bea", "Cy 2 Di"]),
        ("1 Al\n2 Bea", True, ["Al", "Bea"]),
        ("1 Al 2 Bea Lee 3 Cy", False, ["Al", "Bea Lee", "Cy"]),
        ("50 Cent\n2 Pair", True, ["50 Cent", "2 Pair"]),
    ],
)
def test_names(text, one_a_line, names):
    assert read_names(text, one_a_line=one_a_line) == names


SHAPES = {
    stacks: [
        ("", "{name} {n}"),
        ("", "{n:,} {name},"),
        ("Final 6:\n", "{i}. {name} - {n:,} ({bb} bb)"),
        ("", "Seat {i}: {name} ({n} in chips, ${bb}.50 bounty) is sitting out"),
    ],
    prizes: [
        ("", "{n}"),
        ("", "{i}. {name} ${n:,}"),
        ("", "{i}) ${n} or {bb}%"),
        ("Place\tPayout\tPlayer\n", "{i}\t{n}\t{name}"),
    ],
    levels: [
        ("", "Level {i}: {n:,}/{big:,} ({bb} min)"),
        ("Level,SB,BB,Minutes,Host\n", "{i},{n},{big},{bb},{name}"),
        ("Level SB BB Ante Minutes\n", "{i} {n} {big} 0 {bb}"),
        ("| Blinds | Length | Host |\n", "| {n}/{big} | {bb} min | {name} |"),
    ],
}
NAMES = ["Orla", "Piet Maas", "Nick", "ace99", "Zoë", "Mary-Jane", "O'Neil", "李雷", "quim_7"]


@line_ends
@pytest.mark.parametrize(
    ("read", "header", "row"), [(read, *shape) for read in SHAPES for shape in SHAPES[read]]
)
def test_random_lists_read_back_with_every_word_accounted_for(read, header, row, line_end):
    chance = random.Random(row)
    refused = 0
    for _ in range(60):
        names = chance.sample(NAMES, chance.randint(2, 4))
        unit = chance.choice([10, 25, 100, 5000])
        blinds = sorted(chance.sample(range(5, 99), len(names)), reverse=read is not levels)
        values = [bb * unit for bb in blinds]
        rows = [
            row.format(i=i, name=name, n=n, big=2 * n, bb=bb)
            for i, (name, n, bb) in enumerate(zip(names, values, blinds, strict=True), 1)
        ]
        text, left_out = (header + "\n".join(rows)).replace("\n", line_end), LeftOut()
        try:
            found = read(text, left_out)
        except Refusal:
            refused += 1
            continue
        if read is levels:
            assert found == [f"{n}/{2 * n} {bb}" for n, bb in zip(values, blinds, strict=True)]
        else:
            assert found == (dict(zip(names, values, strict=True)) if read is stacks else values)
        told = f"{found} {left_out.lines()} Seat in chips Level min"
        for word in re.findall(r"[^\W0-9]+", " ".join(rows)):
            assert word in told or "more." in told, text
    assert refused < 15


@pytest.mark.parametrize("line_end", ["\n", " "])
def test_prose_in_a_notes_column_makes_no_ante_and_no_break(line_end):
    rows = [
        "Level Blinds Length Notes",
        "1 100/200 20 min for a 10,000 chip stack",
        "2 150/300 20 min Take the first break after this one",
        "3 200/400 20 min",
    ]
    levels = read_levels(line_end.join(rows), 15)
    assert [(level.big, level.ante) for level in levels] == [(200, 0), (300, 0), (400, 0)]


def test_a_title_that_starts_with_a_year_is_no_player():
    left_out = LeftOut()
    stacks = read_stacks("2018 Final Table\n1. Al 5000\n2. Bea 3000", left_out=left_out)
    assert [(stack.name, stack.chips) for stack in stacks] == [("Al", 5000), ("Bea", 3000)]
    assert "2018 Final Table" in left_out.lines()[0]


@pytest.mark.parametrize("label", ["Players out:", "Players not coming:", "Absent:"])
def test_a_list_of_those_who_do_not_play_is_refused(label):
    with pytest.raises(Refusal, match="those who don't play"):
        read_names(f"{label} Al, Bea")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("me 5k, left 3k", "left"),
        ("Seat 1: Bea (300 in chips) Seat 2: Al has the nuts (500 in chips)", "Al has the nuts"),
    ],
)
def test_names_that_are_like_a_remark(text, name):
    assert read_stacks(text)[1].name == name
