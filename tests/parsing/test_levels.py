import pytest

from bot.parsing.levels import read_blinds, read_levels
from bot.refusal import Refusal
from tourney_math import Level

NIGHT = [Level(20, 25, 50), Level(20, 50, 100), Level(10), Level(20, 500, 1000, 1000)]


@pytest.mark.parametrize(
    "text",
    [
        "25/50, 50/100, break 10, 500/1000/1000",
        "25/50 50/100 break 10 500/1k bba",
        "25/50,50/100,break,500/1,000/1,000",
        "25-50; 50-100; 10 min break; 500-1000 ante 1000",
        "25/50 50/100 10 minute break 500/1000 (BB ante)",
        "1. 25/50\n2. 50/100\nBreak (10 min) - colour up 25s\n3. 500/1000, ante 1000",
        "Level 1: 25 / 50 (20 min) Level 2: 50 / 100 (20 min) "
        "Break 10 min Level 3: 500 / 1,000 / 1,000",
        "Level 1 - 25/50\nLevel 2 - 50/100\nBreak 10\nLevel 3 - 500/1000/1000",
        "Level #1 25/50 → Level #2 50/100 → break 10 → Level #3 500/1000/1000",
        "L1 – 25/50, L2 – 50/100, break 10, L3 – 500/1000/1000",
        "7:00 - 25/50\n7:20 - 50/100\n7:40 - Break\n7:50 - 500/1000/1000",
        "25/50\n50/100\nBreak 1 (10 min)\n500/1000/1000",
        "1 25/50\n2 50/100\nbreak 10\n3 500/1000/1000",
        "Level\tSB\tBB\tAnte\tMinutes\n1\t25\t50\t\t20\n2\t50\t100\t-\t20\nBreak\t\t\t\t10\n3\t500\t1,000\t1,000\t20",
        "Level SB BB Ante Minutes 1 25 50 0 20 2 50 100 0 20 Break 10 3 500 1000 1000 20",
        "small,big,ante\n25,50,\n50,100,\nbreak,10,\n500,1000,1000",
        "| Level | Blinds | Ante |\n|---|---|---|\n| 1 | 25/50 | - |\n"
        "| 2 | 50/100 | - |\n| Break | 10 min | |\n| 3 | 500/1000 | 1000 |",
    ],
)
def test_levels_as_typed_or_pasted(text):
    assert read_levels(text, 20) == NIGHT


def test_a_level_may_have_its_own_length():
    levels = read_levels("25/50 15 min, 50/100 1h, 100/200 12:00, break 5m, 200/400", 20)
    assert [level.minutes for level in levels] == [15, 60, 12, 5, 20]


@pytest.mark.parametrize("line_end", ["\n", " ", ", "])
@pytest.mark.parametrize(
    ("first", "second", "minutes"),
    [
        ("Break 1", "Break 2", [10, 10]),
        ("Break #1 - 15 min", "Break #2 - 5 min", [15, 5]),
        ("Break 2 - 15 min", "Break 3 (5 min)", [15, 5]),
        ("break 1", "break 1", [1, 1]),
        ("break 1 min", "break 2 min", [1, 2]),
        ("break 5", "break 2", [5, 2]),
    ],
)
def test_breaks_that_count_up_are_numbered_not_timed(first, second, minutes, line_end):
    levels = read_levels(line_end.join(["25/50", first, "50/100", second, "100/200"]), 20)
    assert [level.minutes for level in levels] == [20, minutes[0], 20, minutes[1], 20]


@pytest.mark.parametrize("ending", ["(15 min each)", "15 minutes each"])
def test_one_length_for_all_may_come_last(ending):
    assert read_levels(f"25/50, 50/100 {ending}", 20) == [Level(15, 25, 50), Level(15, 50, 100)]


def test_one_k_serves_both_blinds():
    levels = read_levels("500/1k, 1/2k, 1.5/3k/3k, 2k/4k", 20)
    assert [level.small for level in levels] == [500, 1000, 1500, 2000]


def test_one_level_of_blinds():
    assert read_blinds("100/200/25") == Level(10, 100, 200, 25)


@pytest.mark.parametrize(
    ("text", "piece"),
    [
        ("25/50, 100/50", "100/50"),
        ("25/50, 100", "100"),
        ("25/50, 100, 100/200", "100"),
        ("25/50 15", "25/50 15"),
        ("25/50, soon", "soon"),
        ("0/0", "0/0"),
        ("200/400, 30/600", "30/600"),
        ("100/200, 50/100", "fall at “50/100”"),
        ("25/50/5/5", "25/50/5/5"),
        ("25/50 ante", "25/50 ante"),
        ("25/50, break 0", "break 0"),
        ("break 10", "at least one level"),
    ],
)
def test_what_cannot_be_read_is_named(text, piece):
    with pytest.raises(Refusal, match=piece):
        read_levels(text, 20)
