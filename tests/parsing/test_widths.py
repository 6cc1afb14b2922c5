import pytest

from bot.reports.text import width


@pytest.mark.parametrize(
    ("name", "columns"),
    [
        ("Al", 2),
        ("👍🏽", 2),
        ("❤️", 2),
        ("👩‍💻", 2),
        ("山田", 4),
        ("Zoe\u0308", 3),
    ],
)
def test_a_name_is_as_wide_as_it_is_drawn(name, columns):
    assert width(name) == columns
