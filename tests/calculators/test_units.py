import itertools
from random import Random

import pytest

from bot.demo.server import text_of
from bot.parsing.left_out import LeftOut
from bot.parsing.units import in_chips, read_hours
from bot.refusal import Refusal
from tests.helpers import details, last, refused, start
from tests.tournament.test_money import propose, three_handed
from tourney_math import InvalidInput, starting_stack

MIXED = [
    ("potodds", {"pot": "3200", "bet": "8bb"}, "Pot 3,200 + bet 1,600"),
    ("mdf", {"pot": "16 bb", "bet": "1600"}, "Pot 3,200 + bet 1,600"),
    ("riskpremium", {"you": "8bb", "villain": "5k", "prizes": "70 30"}, "You 1,600"),
    ("riskpremium", {"you": "3k", "villain": "5k", "others": "8bb", "prizes": "9"}, "others 1,600"),
    ("icm", {"stacks": "Al 5k, Bea 8bb", "prizes": "70 30"}, "Chips in play: 6,600"),
]


async def clock_at_100_200(server):
    await server.run("clock set", levels="100/200")
    await server.run("clock start")


@pytest.mark.parametrize(("command", "options", "read_as"), MIXED)
async def test_big_blinds_beside_chips_need_the_blinds(server, command, options, read_as):
    await refused(server, server.run(command, **options), "big blinds")
    await start(server, 2)
    await clock_at_100_200(server)
    answer = text_of(await details(server, await server.run(command, **options)))
    assert read_as in answer
    assert "A big blind is 200 chips" in answer


async def test_big_blinds_alone_need_no_blinds_and_pressure_counts_them(server):
    assert "You need 25.0%" in text_of(await server.run("potodds", pot="10bb", bet="5bb"))
    answer = text_of(await server.run("pressure", chips="8bb", blinds="100/200"))
    assert "with 8 big blinds" in answer


async def test_a_deal_takes_big_blinds(server):
    await three_handed(server)
    await clock_at_100_200(server)
    await propose(server, {"Al": "75bb", "Bea": "9k", "Cy": "30 bb"})
    assert "Stacks: Al 15,000, Bea 9,000 and Cy 6,000." in last(server)


async def test_mentions_in_stacks_show_as_names(server):
    stacks = f"{server.member('Agent 47').mention} 5k, {server.member('Bea').mention} 3k"
    answer = text_of(await server.run("icm", stacks=stacks, prizes="70 30"))
    assert "Agent 47 gets 55 and Bea gets 45" in answer
    assert "<@" not in answer


@pytest.mark.parametrize(
    "text", ["3.5", "3,5", "3.5h", "3:30", "3h30", "3 hours 30 minutes", "210 min", "3½ hours"]
)
def test_a_length_of_time(text):
    assert read_hours(text) == 3.5


@pytest.mark.parametrize("text", ["3:75", "soon", "3-4", "7pm", ""])
def test_what_is_no_length_is_refused(text):
    with pytest.raises(Refusal, match="not a length"):
        read_hours(text)


@pytest.mark.parametrize(
    "case",
    [
        "150x25 150x100 100x500",
        "150 25s, 150 100s, 100 500s",
    ],
)
async def test_counted_chips_give_a_starting_stack(server, case):
    answer = await details(
        server, await server.run("blinds", players=9, chips="5k", hours="3h", denominations=case)
    )
    assert "Chips: 25, 100 and 500." in text_of(answer)
    table = text_of(answer).split("A starting stack")[1].split("```")[1]
    assert table.split()[4:] == ["25", "8", "78", "100", "8", "78", "500", "8", "28"]
    answer = await server.run("blinds", players=9, chips="10k", hours="3", denominations=case)
    assert "7,500 each at most" in text_of(answer)


def test_a_starting_stack_is_found_whenever_trying_every_way_finds_one():
    rng = Random(1)
    for _ in range(300):
        case = {value: rng.randint(0, 20) for value in rng.sample([5, 20, 25, 100, 500], 3)}
        players, chips = rng.randint(2, 4), 5 * rng.randint(1, 200)
        ways = itertools.product(*(range(many // players + 1) for many in case.values()))
        if any(sum(map(int.__mul__, way, case)) == chips for way in ways):
            stack = starting_stack(chips, players, case)
            assert sum(value * many for value, many in stack.items()) == chips
            assert all(many * players <= case[value] for value, many in stack.items())
        else:
            with pytest.raises(InvalidInput):
                starting_stack(chips, players, case)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("10bb,20bb,5000", "2000,4000,5000"),
        ("Al .5bb", "Al 100"),
        ("15000 (about 75bb)", "15000 (about 75bb)"),
    ],
)
def test_big_blinds_become_chips_outside_brackets(typed, read):
    assert in_chips(typed, 200, LeftOut()) == read


async def test_a_letter_for_a_zero_is_no_chip(server):
    asked = server.run("blinds", players=9, chips="5k", hours="3", denominations="150x25 150x1OO")
    await refused(server, asked, "1OO")


@pytest.mark.parametrize(
    "text", ["name,chips\nAl,6000\nBea,10bb", "Al,6000\nBea,10 BB", "Al 6000\nBea 10bb"]
)
async def test_a_files_big_blinds_beside_chips_are_converted_at_the_clock(server, text):
    options = {"file": ("stacks.csv", text.encode()), "prizes": "100"}
    await refused(server, server.run("icmfile", **options), "different units")
    await start(server, 3)
    await server.run("clock set", levels="100/200")
    answer = text_of(await server.run("icmfile", **options))
    assert "Al gets 75 and Bea gets 25" in answer
    assert "A big blind is 200 chips" in answer
