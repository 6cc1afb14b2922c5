import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.league.readers.seasons import read_season
from bot.parsing.chip_case import read_chip_case
from bot.parsing.levels import read_levels
from bot.parsing.lists import (
    read_named,
    read_numbers,
    read_percentages,
    read_prizes,
    read_stacks,
)
from bot.parsing.names import read_names
from bot.parsing.numbers import read_money, read_share
from bot.refusal import Refusal
from tests.cases import TYPED

# A word of each cause that the refusal must have.
CAUSES = {
    "a split needs two stacks": "two stacks",
    "a negative stack": "negative",
    "Bea has no stack": "“Bea” has no stack",
    "3OOO is not a number": "“3OOO”",
    "not a number": "not a number",
    "nobody has chips": "Nobody has chips",
    "second place is missing": "2nd place is missing",
    "amounts and percentages are mixed": "mix amounts and percentages",
}


def reading(read, case):
    """None where the case was rightly refused."""
    if "refused" in case:
        with pytest.raises(Refusal, match=CAUSES[case["refused"]]):
            read(case["text"])
        return None
    try:
        return read(case["text"])
    except Refusal as refusal:
        if not case.get("may_refuse"):
            raise
        message = str(refusal)
    assert "I can't tell" in message
    assert f"“{case['unclear']}”" in message
    return None


@pytest.mark.parametrize("line_end", ["\n", " "])
@pytest.mark.parametrize("case", TYPED["stacks"], ids=lambda case: case["text"][:30])
def test_stacks_as_typed(case, line_end):
    if stacks := reading(read_stacks, case | {"text": case["text"].replace("\n", line_end)}):
        assert [stack.chips for stack in stacks] == case["values"]
        assert [stack.name for stack in stacks] == case.get(
            "names", [stack.name for stack in stacks]
        )


@pytest.mark.parametrize("line_end", ["\n", " "])
@pytest.mark.parametrize("case", TYPED["prizes"], ids=lambda case: case["text"][:30])
def test_prizes_as_typed(case, line_end):
    if prizes := reading(read_prizes, case | {"text": case["text"].replace("\n", line_end)}):
        assert [cents / 100 for cents in prizes.cents] == case["values"]
        assert prizes.reordered == ("note" in case)


@given(
    st.lists(st.integers(1000, 10**8), min_size=2, max_size=9),
    st.sampled_from([",", ".", "'", ""]),
    st.sampled_from(
        ["{n}", "${n}", "{name} {n}", "{n} {name}", "{i}. {name} - {n}", "• {name}: {n} (12 bb)"]
    ),
    st.sampled_from([", ", "; ", "\n", " / ", " "]),
)
def test_any_mix_of_styles_reads_the_same(stacks, mark, style, separator):
    items = (
        style.format(i=i, name=f"Ann{'a' * i} Lee", n=f"{stack:,}".replace(",", mark))
        for i, stack in enumerate(stacks, 1)
    )
    assert [stack.chips for stack in read_stacks(separator.join(items))] == stacks


@pytest.mark.parametrize(
    ("text", "chips"),
    [
        ("5 000, 3 000, 2 000", [5000, 3000, 2000]),
        ("Al 5 000 Bea 12 500", [5000, 12_500]),
        ("12 500, 8 300", [12_500, 8300]),
        ("1 250 000; 900", [1_250_000, 900]),
        ("500 300 200", [500, 300, 200]),
    ],
)
def test_a_plain_space_may_mark_thousands(text, chips):
    assert [stack.chips for stack in read_stacks(text)] == chips


def test_a_plain_space_marks_thousands_in_one_amount():
    assert read_money("5 000", "pool") == 500_000
    assert read_prizes("5 000").cents == [500_000]


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (read_stacks, "Al 5000, Bea 3000, Total {}"),
        (read_stacks, "Player\tChips\nAl\t5000\nBea\t3000\nTotal\t{}"),
        (read_stacks, "Player\tChips\nAl\t5000\nBea\t3000\n\t{}"),
        (read_prizes, "1st 5000, 2nd 3000, Total {}"),
    ],
)
def test_a_stated_total_must_be_right(read, text):
    assert read(text.format(8000)) == read(text.rpartition("3000")[0] + "3000")
    for wrong in (7999, 8001):
        with pytest.raises(Refusal, match=f"“{wrong}”, but the rest adds up to 8,000"):
            read(text.format(wrong))


@pytest.mark.parametrize("text", ["35%", "35", "0.35", ",35", "35 %", "7/20"])
def test_a_share_in_any_form(text):
    assert read_share(text, "equity") == 0.35


def test_a_lone_run_is_one_number_where_one_will_do():
    assert [stack.chips for stack in read_stacks("125,500", fewest=1)] == [125_500]
    assert [stack.chips for stack in read_stacks("125,500")] == [125, 500]


def test_known_names_may_hold_digits_and_come_in_any_order():
    assert read_named("7: 5k\nal b 2,000\nAl: 300", ["Al", "Al B", "7"], "stacks") == [
        300,
        2000,
        5000,
    ]


PIECES = [
    *"0159,.,  \n\t;:-–/%$€()[]x#|kKmé李🥇'\"",
    "000",
    "1st",
    "bb",
    "Al",
    "Total",
    "break",
    "Seat ",
    "min",
    "ante",
    "e9",
    "and",
    "chips",
    "name",
]
READERS = [
    read_stacks,
    read_prizes,
    read_percentages,
    read_names,
    read_chip_case,
    lambda text: read_levels(f"Level,SB,BB,Time,Notes {text}", 20),
    lambda text: read_numbers(text, "chips"),
    lambda text: read_named(text, ["Al", "1"], "stacks"),
    lambda text: [read_money(text, "pool")],
    lambda text: [read_share(text, "equity")],
    lambda text: read_levels(text, 20),
    lambda text: read_levels(f"Level SB BB Ante Min\n{text}", 20),
    lambda text: read_season(points=text),
]


@settings(max_examples=1500)
@given(st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_a_value_or_a_refusal(text):
    for read in READERS:
        try:
            assert read(text)
        except Refusal as refusal:
            assert str(refusal).endswith(".")
