"""The figures in docs/models.md, worked out again from the table that the page describes."""

import re
from pathlib import Path

import pytest

from tourney_math import solve_push_fold, split_prizes

PAGE = (Path(__file__).parents[2] / "docs" / "models.md").read_text("utf-8")


def numbers(text):
    return [int(digits.replace(",", "")) for digits in re.findall(r"\d[\d,]*", text)]


def stated(words):
    return numbers(re.search(rf"{words}\s([\d,/ ]+)", PAGE)[1])


def columns():
    heads, _rule, *rows = (line.split("|")[2:-1] for line in re.findall(r"(?m)^\|.*", PAGE))
    return {
        head.strip(): numbers(" ".join(cells)) for head, *cells in zip(heads, *rows, strict=True)
    }


def after_one_hand(stacks):
    return solve_push_fold(stacks, *stated("blinds are"), prizes=stated("prizes are")).worth


def test_the_table_is_what_the_code_gives():
    shown = columns()
    stacks, cents = shown.pop("Chips"), [100 * prize for prize in stated("prizes are")]
    deal = split_prizes(stacks, cents)
    found = {
        "Chip chop": deal.chip_chop,
        "Even split": deal.even,
        "Malmuth-Harville": deal.icm,
        "Weitzman": split_prizes(stacks, cents, model="weitzman").icm,
        "After one hand": [100 * worth for worth in after_one_hand(stacks)],
    }
    assert shown == {
        name: pytest.approx([value / 100 for value in values], abs=0.5)
        for name, values in found.items()
    }


def test_the_short_stack_is_worth_what_the_page_says_when_first_to_act():
    *others, short = columns()["Chips"]
    assert stated("she is worth") == [round(after_one_hand([short, *others])[0])]
