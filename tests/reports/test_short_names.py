import pytest

from bot.reports.report import TextTable
from bot.reports.text import table_lines, width


def shown(names, limit=28):
    lines = table_lines(TextTable([], [[name, "1,000,000", "12.5%"] for name in names]), limit)
    assert len(lines) == len(names)
    assert limit is None or max(map(width, lines)) <= limit
    return [line.split("1,000,000")[0].strip() for line in lines]


def test_a_long_name_is_cut_with_an_ellipsis_only_where_room_is_short():
    names = ["Bartholomew Featherstone", "Al"]
    assert shown(names) == ["Bartholomew…", "Al"]
    assert shown(names, None) == names


def test_names_that_start_alike_keep_the_word_that_differs():
    assert shown(["Christopher Johnson", "Christopher Jones"]) == ["Chri…Johnson", "Christ…Jones"]


@pytest.mark.parametrize(
    "names",
    [
        ["Alexandria Smith (guest)", "Alexandria Smith (member)", "Alexandria…"],
        [f"The very long name {n} of the club" for n in range(200)],
        ["山田太郎山田太郎一", "山田太郎山田太郎二"],
        ["a" * n for n in range(10, 32)],
    ],
)
def test_different_names_stay_different(names):
    assert len(set(shown(names))) == len(names)
