import pytest

from bot.reports.text import PHONE_WIDTH, table_lines, width
from bot.tournament.views.levels import colour_ups, level_table
from tourney_math.blinds import Level, blind_structure


def test_a_break_takes_time_but_no_number():
    levels = [
        Level(30, 25, 50),
        Level(40, 50, 100),
        Level(10, colour_up=(25,)),
        Level(20, 100, 200),
    ]
    assert level_table(levels, current=3).rows == [
        ["1", "25/50", "30", "0:00"],
        ["2", "50/100", "40", "0:30"],
        ["", "Break", "10", "1:10"],
        [">3", "100/200", "20", "1:20"],
    ]
    assert colour_ups(levels) == ["Colour up the 25s after level 2."]


@pytest.mark.parametrize(
    ("level", "shown"),
    [
        (Level(20, 1500, 3000, 3000), "1.5k/3k/3k"),
        (Level(20, 12_500, 25_000), "12.5k/25k"),
        (Level(20, 10_025, 1_250_000), "10025/1.25M"),
        (Level(20, 1_000_100, 2_000_000), "1000.1k/2M"),
    ],
)
def test_blinds_are_shortened_only_where_nothing_is_lost(level, shown):
    assert level_table([level]).rows[0][1] == shown


def test_a_long_night_with_antes_keeps_each_level_on_one_phone_line():
    levels = blind_structure(60, 20_000, 6, ante=True).levels
    playing = [level for level in levels if not level.is_break]
    lines = table_lines(level_table(playing, current=len(playing) - 1), PHONE_WIDTH)
    assert len(lines) == len(playing) + 1
    assert max(map(width, lines)) <= PHONE_WIDTH
    assert "…" not in "".join(lines)
