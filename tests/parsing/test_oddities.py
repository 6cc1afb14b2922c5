"""A list for each oddity, which is read otherwise without it."""

import pytest

from bot.parsing import oddities
from bot.parsing.lists import read_prizes, read_stacks
from bot.refusal import Refusal

ASKS = None


def chips(text):
    return [stack.chips for stack in read_stacks(text)]


def one_or_more(text):
    return [stack.chips for stack in read_stacks(text, fewest=1)]


def prizes(text):
    return [cents / 100 for cents in read_prizes(text).cents]


ODDITIES = {
    "values far apart": (chips, "1 1850,2 2450", [1850, 2450]),
    "prizes that rise": (prizes, "1 830, 2 480", [830, 480]),
    "one value for several": (chips, "37,90", [37, 90]),
    "several values for one": (one_or_more, "500,300", ASKS),
    "falling groups as one value": (prizes, "690,660", [690, 660]),
    "lakhs": (prizes, "50,30,200", ASKS),
    "one prize of millions to the last digit": (prizes, "1,550,150", ASKS),
    "billions to the last digit": (prizes, "600,000,250,000", ASKS),
    "places as values": (chips, "1 96 2 59", [96, 59]),
    "no places under a header": (
        chips,
        "Seat Chips\n3 650\n5 400\n6 300\n8 200",
        [650, 400, 300, 200],
    ),
    "values as small as places": (prizes, "1 1 2 3", [3, 2, 1, 1]),
    "places that nothing sets apart": (chips, "1,50,2,30", ASKS),
    "thousands marked in two ways": (chips, "5000 12 500", [5000, 12, 500]),
    "thousands cut at the comma": (chips, "1,150 | 2,475", [1150, 2475]),
    "a value cut short": (prizes, "1 €8 900\n2 €8 700", [8900, 8700]),
    "gaps of two kinds": (chips, "1 500; 2 300, 3 200", [500, 300, 200]),
    "a comma as gap and as mark": (chips, "1 640,2 550,3 550,4 890", [640, 550, 550, 890]),
    "one digit between hundreds": (chips, "275,2,175", ASKS),
    "a space as gap and as mark": (chips, "1 930 2 880", [930, 880]),
    "thousands cut at the space": (chips, "12 500 8 300", [12_500, 8300]),
    "millions between bare commas": (chips, "1,900,6,500,1,300,500", ASKS),
    "millions between spaces": (chips, "1 5 100 500", [1, 5, 100, 500]),
    "a decimal comma between spaced thousands": (chips, "29 500,30 500", ASKS),
    "hundreds joined at a space": (prizes, "500 300", [500, 300]),
}


def outcome(read, text):
    try:
        return read(text)
    except Refusal as refusal:
        return ASKS if "I can't tell" in str(refusal) else str(refusal)


@pytest.mark.parametrize("name", ODDITIES)
def test_each_oddity_decides_a_list(name, monkeypatch):
    read, text, found = ODDITIES[name]
    assert outcome(read, text) == found
    for group in ("_in_values", "_in_places", "_in_marks", "_in_gaps"):
        find = getattr(oddities, group)
        monkeypatch.setattr(oddities, group, lambda *args, find=find: find(*args) | {name: (0, 0)})
    assert outcome(read, text) != found
