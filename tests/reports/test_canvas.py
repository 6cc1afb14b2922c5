import pytest

from bot.reports.canvas import blend, drawable


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoë 🎲", "Zoë"),
        ("Дмитрий Nguyễn", "Дмитрий Nguyễn"),
        ("𝓐𝓵", "Al"),
        ("Al\nLee", "Al Lee"),
        ("李雷", "stand-in"),
        ("李雷 2", "stand-in"),
        ("🎲", "stand-in"),
    ],
)
def test_a_name_never_turns_into_boxes(name, shown):
    assert drawable(name, "stand-in") == shown


def test_blend_stops_at_both_ends():
    shades = [blend("#000000", "#204060", part) for part in (-1, 0.5, 2)]
    assert shades == ["#000000", "#102030", "#204060"]
