import pytest

from bot.parsing.left_out import LeftOut
from bot.refusal import Refusal
from tests.parsing.test_player_files import entered, stacks, workbook

PLAYERS = [("Al", 12500), ("Bea", 8000), ("Cy", 4500), ("Di", 3000)]


@pytest.mark.parametrize("header", ["", "name,chips\n"])
@pytest.mark.parametrize(
    ("above", "between", "below"),
    [
        ("", "\n", ""),
        ("", ",\n,\n", ",28000"),
        ("", "\nTable 2,\n", "\nTotal,28000"),
        ("", "Subtotal,20500\n\n", "Total,28000"),
        ("", "-,-\n", "\nUpdated at the break"),
        ("Game 12\n\n", "\n", "\nBlinds,400"),
        ("Final table 14 March 2026\n", "\n", "\nItem,Cost\nPizza,30"),
    ],
)
def test_titles_gaps_and_totals_read_like_a_clean_file(header, above, between, below):
    text = f"{above}{header}Al,12500\nBea,8000\n{between}Cy,4500\nDi,3000\n{below}"
    for separator in ",;\t":
        assert stacks(text.replace(",", separator).encode()) == PLAYERS
    assert stacks(workbook({"Now": [row.split(",") for row in text.splitlines()]})) == PLAYERS


@pytest.mark.parametrize("title", ["Game 12", "Final table 14 March 2026"])
@pytest.mark.parametrize("separator", [" ", ","])
def test_a_title_with_a_number_is_noted_and_is_no_player(title, separator):
    left_out = LeftOut()
    text = "\n".join([title, "", *(f"{name}{separator}{chips}" for name, chips in PLAYERS)])
    assert stacks(text.encode(), left_out) == PLAYERS
    assert left_out.lines() == [f"Rows left out: 1 (“{title}”)."]


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (stacks, "Al,n/a\nBea,8000\nCy,4500", "“n/a” in row 1"),
        (stacks, "name,chips\nAl,5\nBea,8\n\nCy,\nDi,3", "“Cy” in row 5 has no stack"),
        (stacks, "Al,5\nBea,8\n\nCy,3\n,99", "adds up to 16"),
        (stacks, "name,chips\nAl,5\nBea,8\n\nCy,out\nDi,3", "“out” in row 5"),
        (entered, "name,chips\n", "no names"),
    ],
)
def test_a_file_that_lacks_something_is_refused(read, text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text.encode())
