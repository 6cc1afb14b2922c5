"""Each rule of the cutter, and what the commands do with a list that has two readings."""

import pytest

from bot.cli import main
from bot.demo.server import buttons_of, text_of
from bot.parsing.chip_case import read_chip_case
from bot.parsing.entries import cut
from bot.parsing.left_out import LeftOut
from bot.parsing.levels import read_levels
from bot.parsing.lists import read_prizes, read_stacks
from bot.parsing.names import read_names
from bot.parsing.two_readings import TwoReadings
from tests.cases import REVIEW
from tests.helpers import details, refused, start
from tests.parsing.test_real_input import check_levels


def spelt(entry):
    parts = (entry.place, entry.tied and "=", entry.name, entry.amount and entry.amount.value)
    return "|".join(str(part) for part in parts if part)


@pytest.mark.parametrize(
    ("text", "entries", "unused"),
    [
        ("Attendance: Al, Bea and Cy.", ["Al", "Bea", "Cy"], "Attendance"),
        ("Al: 5k Bea: 3k", ["Al|5000", "Bea|3000"], ""),
        ("Al, Bea = Cy", ["Al", "Bea", "=|Cy"], ""),
        ("1st Al $50 T2 Bea T2 Cy", ["1|Al|50", "2|=|Bea", "2|=|Cy"], ""),
        ("3 - Al 2 - Bo ($35) 1 - Cy", ["3|Al", "2|Bo|35", "1|Cy"], ""),
        ("1: 500 2: 300", ["1|500", "2|300"], ""),
        ("3 - 2 - 1", ["3", "2", "1"], ""),
        ("50 Al 30 Bea", ["Al|50", "Bea|30"], ""),
        ("Al 42, Bea -3 Cy +2 Di - 4", ["Al|42", "Bea|-3", "Cy|2", "Di|4"], ""),
        ("Sven 84 300, Agent 47: 200", ["Sven 84|300", "Agent 47|200"], ""),
        ("Al (late), Bea", ["Al", "Bea"], "(late)"),
        ("Al 5k on a heater, Bea 3k", ["Al|5000", "Bea|3000"], "on a heater"),
    ],
)
def test_a_list_is_cut_by_the_rules(text, entries, unused):
    left_out = LeftOut()
    assert [spelt(entry) for entry in cut(text, left_out, known=["Sven 84"])] == entries
    assert left_out.lines() == ([f"Words left out: “{unused}”."] if unused else [])


def test_the_size_of_the_field_is_an_entry_of_its_own():
    entries = cut("1st Al 2nd Bea 14 players", LeftOut())
    assert [(each.name, each.field_size) for each in entries] == [
        ("Al", None),
        ("Bea", None),
        ("", 14),
    ]


def chips(text):
    return [stack.chips for stack in read_stacks(text)]


@pytest.mark.parametrize(
    ("read", "text", "meanings"),
    [
        (chips, "12 500 8 300", [[12_500, 8300], [12, 500, 8, 300]]),
        (chips, "1 500\n2 300", [[500, 300], [1500, 2300]]),
        (chips, "1 30 2 40", [[30, 40], [1, 30, 2, 40]]),
        (lambda t: read_prizes(t).cents, "1,200,700", [[120_070_000], [120_000, 70_000]]),
        (read_names, "Orla Piet Quim", [["Orla", "Piet", "Quim"], ["Orla Piet Quim"]]),
        (read_chip_case, "100x25, 50x100", [{25: 100, 100: 50}, {100: 25, 50: 100}]),
    ],
)
def test_each_of_two_readings_can_be_typed_and_means_one_thing(read, text, meanings):
    with pytest.raises(TwoReadings) as caught:
        read(text)
    doubt = caught.value
    assert [read(text.replace(doubt.piece, each)) for each in doubt.readings] == meanings


@pytest.mark.parametrize(
    ("label", "total"), [("12500, 8300", "20,800"), ("12, 500, 8, 300", "820")]
)
async def test_discord_offers_both_readings(server, label, total):
    asked = await server.run("icm", stacks="12 500 8 300", prizes="70 30")
    assert buttons_of(asked) == ["12500, 8300", "12, 500, 8, 300", "Try again"]
    answer = await details(server, await server.tap(label, asked))
    assert f"Chips in play: {total}." in text_of(answer)


async def test_a_reading_that_has_expired_says_so(server):
    asked = await server.run("icm", stacks="12 500 8 300", prizes="70 30")
    await server.env.advance_time(3600)
    await refused(server, server.tap("12500, 8300", asked), "no longer")


def test_the_terminal_names_both_readings(capsys):
    assert main(["icm", "--stacks", "12 500 8 300", "--prizes", "70 30"]) == 2
    assert "“12500, 8300” or “12, 500, 8, 300”" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("stacks", "prizes", "said"),
    [
        ("Cy 780, Agent 47 440", "70 30", "I read “47 440” as 47,440."),
        ("5k 3k", "500,300", "I read “500,300” as 2 numbers."),
        ("275,2,175", "70 30", "I read 2 and 175 in stacks as two numbers."),
    ],
)
async def test_a_calculator_says_how_it_read_what_was_doubtful(server, stacks, prizes, said):
    text = text_of(await server.run("icm", stacks=stacks, prizes=prizes))
    assert "ICM for" in text
    assert said in text


@pytest.mark.parametrize("line_end", ["\n", " "])
@pytest.mark.parametrize("case", [case for case in REVIEW if case["command"] == "clock set"])
async def test_levels_with_antes_in_brackets_or_remarks(server, case, line_end):
    await start(server, 2)
    levels = case["options"]["levels"].replace("\n", line_end)
    text = text_of(await server.run("clock set", levels=levels))
    await check_levels(server, case, text)
    assert all(word in text for word in case.get("says", []))


def test_an_ante_in_brackets_is_kept():
    assert [level.ante for level in read_levels("100/200, 200/400 (400)", 20)] == [0, 400]


@pytest.mark.parametrize("line_end", ["\n", " "])
@pytest.mark.parametrize("case", [case for case in REVIEW if case["command"] == "blinds"])
async def test_a_chip_case_with_sums(server, case, line_end):
    typed = case["options"]["denominations"].replace("\n", line_end)
    assert read_chip_case(typed) == {int(chip): count for chip, count in case["case"].items()}
    text = text_of(await server.run("blinds", **case["options"] | {"denominations": typed}))
    assert "Chips: 25, 100 and 500." in text


def test_the_labels_that_tell_namesakes_apart_stay_in_their_names():
    names = ["Al #3", "Al (2 nights)", "Al #4 (guest)"]
    assert read_names(", ".join(names)) == names


def test_the_big_blind_is_a_player_beside_other_positions():
    assert [(s.name, s.chips) for s in read_stacks("SB 300 BB 500")] == [("SB", 300), ("BB", 500)]
