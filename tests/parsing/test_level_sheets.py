"""Blind structures written from random values read back as those values, or are refused."""

import random

import pytest

from bot.parsing.left_out import LeftOut
from bot.parsing.levels import read_levels
from bot.refusal import Refusal
from tourney_math import Level

USUAL = 99
SMALLS = [5, 10, 15, 25, 50, 75, 100, 150, 200, 300, 500, 1000, 1500, 2000, 5000, 10_000]
NOTES = ["", "", "colour up 25s", "Last rebuy", "take a break soon"]


def structure(chance):
    smalls = sorted(chance.sample(SMALLS, chance.randint(2, 6)))
    minutes, first_ante = chance.choice([12, 20, USUAL]), chance.choice([0, 2, 9])
    levels = [Level(minutes, s, 2 * s, 2 * s * (n >= first_ante)) for n, s in enumerate(smalls)]
    if chance.random() < 0.5:
        length = 10 if minutes == USUAL else chance.choice([5, 10, 15])
        levels.insert(chance.randrange(1, len(levels)), Level(length))
    return levels


def typed(levels, chance):
    label = chance.choice(["", "{}. ", "{} ", "Level {}: ", "L{} "])
    blinds = chance.choice(["{}/{}", "{:,}-{:,}", "{} / {}"])
    ante = chance.choice([" ante {}", " {} ante", " (ante {})"])
    length = chance.choice([" {} min", " ({} min)", " {}m", " {}:00", ", {} min"])
    rows, number = [], 0
    for level in levels:
        if level.is_break:
            forms = ["break {}", "{} min break", "Break ({} min)"]
            rows.append(
                chance.choice(forms + ["break"] * (level.minutes == 10)).format(level.minutes)
            )
            continue
        number += 1
        rows.append(label.format(number) + blinds.format(level.small, level.big))
        rows[-1] += ante.format(level.ante) if level.ante else ""
        rows[-1] += length.format(level.minutes) if level.minutes != USUAL else ""
    return chance.choice([", ", "\n", " ", "; "]).join(rows)


def pasted(levels, chance):
    mark = chance.choice(["\t", ",", ";", " ", " | "])
    header = ["Level", *chance.choice([["SB", "BB"], ["Blinds"]]), "Ante"]
    if levels[0].minutes != USUAL:
        header.append(chance.choice(["Minutes", "Time"]))
    if chance.random() < 0.3:
        header.append("Notes")
    no_ante = chance.choice(["0", "-"] if mark == " " else ["0", "-", ""])
    length = chance.choice(["{}", "{} min"])
    rows, number = [header], 0
    for level in levels:
        cells = dict.fromkeys(("Minutes", "Time"), length.format(level.minutes))
        if level.is_break:
            cells["Level"] = "Break"
        else:
            number += 1
            cells |= {"Level": number, "SB": level.small, "BB": level.big}
            cells |= {"Blinds": f"{level.small}/{level.big}", "Ante": level.ante or no_ante}
            cells["Notes"] = chance.choice(NOTES)
        rows.append([str(cells.get(column, "")) for column in header])
    return chance.choice(["\n", " "]).join(mark.join(row) for row in rows)


@pytest.mark.parametrize("write", [typed, pasted])
def test_a_structure_is_never_read_as_another(write):
    chance = random.Random(write.__name__)
    refused = 0
    for _ in range(600):
        levels = structure(chance)
        text = write(levels, chance)
        try:
            assert read_levels(text, USUAL) == levels, text
        except Refusal:
            refused += 1
    assert refused < 15


def test_levels_may_be_called_periods():
    text = "| Blind Period | Blinds | Time |\n| 1 | 5/10 | 7:30pm |\n| 2 | 10/20 | 7:45pm |"
    assert read_levels(text, USUAL) == [Level(15, 5, 10), Level(USUAL, 10, 20)]


def test_a_last_row_with_the_finishing_time_is_left_out():
    left_out = LeftOut()
    levels = read_levels(
        "Level,SB,BB,Min,Start\n1,5,10,15,19:00\nFinish,,,,19:15", 9, left_out=left_out
    )
    assert levels == [Level(15, 5, 10)]
    assert "Finish" in left_out.lines()[0]
