"""The ICM calculators answer for the hand and the field as they stand, and briefly."""

from itertools import permutations

import pytest

from bot.calculators.catalogue import CALCULATORS
from bot.demo.server import text_of
from bot.refusal import Refusal
from tests.helpers import details, pick, refused, saved, start

COUNTS = {"Bea": 30000, "Cy": 25000, "Di": 19000, "Al": 6000}
PRIZES = (75, 50, 35)
SPOT = {"you": "30k", "villain": "6k", "others": "25k 19k", "prizes": "75 50 35"}


def worth(stacks):
    """The first stack's ICM value, by listing every order of finish."""
    total = 0
    for order in permutations(range(len(stacks))):
        chance, left = 1, sum(stacks)
        for player in order:
            chance *= stacks[player] / left if left else 1
            left -= stacks[player]
        total += chance * (*PRIZES, 0)[order.index(0)]
    return total


async def night(server, levels="1000/2000/2000 20min"):
    rules = {"buy_in": "40", "chips": "20000", "percentages": "46.875 31.25 21.875"}
    await start(server, list(COUNTS), members=True, **rules)
    for name, chips in COUNTS.items():
        await server.run("chips", amount=str(chips), player=name)
    if levels:
        await server.run("clock set", levels=levels)


async def test_the_big_blind_calls_a_short_shove_with_any_two(server):
    await night(server)
    shown = await server.run("riskpremium", "Bea", villain="Al", hand="K7o", against="40%")
    text = text_of(shown)
    assert "Call: K7o" in text
    assert "you need 29.4%" in text
    assert "In the big blind, after posting: 4,000 to win 11,000." in text
    assert len(text.split()) <= 60
    assert "Can call: 100.0%" in text_of(await details(server, shown, "Bea"))


@pytest.mark.parametrize(
    "typed", [{"you": "26k"}, {"you": "13bb"}, {"others": "24k 19k"}, {"blinds": "1k/2k bba"}]
)
async def test_a_typed_stack_does_not_post_twice(server, typed):
    await night(server)
    shown = await details(
        server, await server.run("riskpremium", "Bea", villain="Al", **typed), "Bea"
    )
    assert "You 26,000, villain 4,000, others 24,000 / 19,000; dead money 7,000" in text_of(shown)


async def test_with_no_clock_the_blinds_are_asked_for(server):
    await night(server, levels=None)
    await refused(server, server.run("riskpremium", "Bea", villain="Al"), "give the blinds")
    shown = await server.run("riskpremium", "Bea", villain="Al", blinds="1k/2k bba")
    assert "29.4%" in text_of(shown)


@pytest.mark.parametrize(
    ("position", "blinds", "fold", "win", "lose"),
    [
        ("big-blind", "1k/2k bba", (26, 11, 24, 19), (37, 0, 24, 19), (22, 15, 24, 19)),
        ("small-blind", "1k/2k bba", (29, 11, 21, 19), (40, 0, 21, 19), (24, 16, 21, 19)),
        ("other", "1k/2k bba", (30, 11, 21, 18), (41, 0, 21, 18), (24, 17, 21, 18)),
        (
            "big-blind",
            "1k/2k/500",
            (27.5, 10.5, 23.5, 18.5),
            (38, 0, 23.5, 18.5),
            (24, 14, 23.5, 18.5),
        ),
    ],
)
def test_each_position_pays_its_own_price(position, blinds, fold, win, lose):
    figures = CALCULATORS["riskpremium"].answer(**SPOT, position=position, blinds=blinds).figures
    need = (worth(fold) - worth(lose)) / (worth(win) - worth(lose))
    assert figures["icm_break_even"] == pytest.approx(need)


def test_heads_up_the_villains_blind_is_part_of_the_shove():
    spot = {"you": "30k", "villain": "6k", "prizes": "100", "blinds": "1k/2k"}
    figures = CALCULATORS["riskpremium"].answer(**spot).figures
    assert figures["chip_break_even"] == pytest.approx(4 / 12)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ({"villain": "2k", "blinds": "1k/2k"}, "covers their all-in"),
        ({"you": "4k", "blinds": "1k/2k bba"}, "all-in already"),
        ({"others": "500", "blinds": "1k/2k"}, "third player"),
        ({"others": None, "blinds": "1k/2k", "position": "other"}, "Heads-up"),
        ({"blinds": "1k/2k", "dead_money": "3k"}, "not both"),
        ({"position": "other"}, "give the blinds"),
    ],
)
def test_a_call_that_cannot_be_priced_is_refused(typed, why):
    with pytest.raises(Refusal, match=why):
        CALCULATORS["riskpremium"].answer(**SPOT | typed)


async def test_the_nights_prizes_need_the_whole_field(server):
    await night(server)
    for command in ("icm", "bubble"):
        await refused(server, server.run(command, stacks="5k 3k 2k"), "the 4 still in", "3 stacks")
    part = {"you": "3k", "villain": "5k", "others": "2k"}
    await refused(server, server.run("riskpremium", **part), "the 4 still in")
    assert "gets 40" in text_of(await server.run("icm", stacks="5k 5k 5k 5k"))


async def test_a_typed_stack_keeps_the_size_of_the_table(server):
    await night(server, levels="1000/2000/250 20min")
    for who in ("Bea", "Dana"):  # the host has no seat, and there is one table
        text = text_of(await server.run("pressure", who, chips="30k"))
        assert "M of 7.5" in text
        assert "4 players" in text


@pytest.mark.parametrize(
    ("command", "typed"),
    [("icm", {}), ("bubble", {}), ("pressure", {}), ("riskpremium", {"villain": "Al"})],
)
async def test_an_ordinary_answer_is_short(server, command, typed):
    await night(server)
    text = text_of(await server.run(command, "Bea", **typed))
    assert len(text.split()) <= 60, text
    assert text.count("```") <= 2


def test_a_bubble_factor_with_dead_money_is_set_against_its_own_par():
    answer = CALCULATORS["riskpremium"].answer(**SPOT, blinds="1k/2k bba")
    assert round(answer.figures["bubble_factor"], 2) == 0.42
    assert "no pressure would be a factor of 0.36, not 1." in str(answer.report.blocks)  # 4 / 11
    assert "factor" not in str(answer.brief.blocks)


def test_equal_stacks_are_told_why_they_differ():
    ask = CALCULATORS["icm"].answer
    uneven = ask(stacks="5k 5k 5k", prizes="60 40 25", round_to="5")
    assert [player["icm"] for player in uneven.figures["players"]] == [45, 40, 40]
    assert "Equal stacks differ by 5" in str(uneven.brief.blocks)
    assert "differ" not in str(ask(stacks="5k 5k 5k", prizes="60 40 20", round_to="5").brief.blocks)


async def test_the_range_menu_keeps_the_nights_blinds_and_the_hand(server):
    await night(server)
    shown = await server.run("riskpremium", "Bea", villain="Al", hand="K7o")
    await pick(server, shown, "Loose", who="Bea")
    assert "Call: K7o" in text_of(shown)
    assert "you need 29.4%" in text_of(shown)
    await pick(server, shown, "Any two", who="Bea")
    assert "55.2%" in text_of(shown)  # the published equity of K7o against a random hand
    await server.tap("Share", shown, "Bea")
    assert "55.2%" in text_of(server.posts()[-1])


async def test_count_all_supplies_the_stacks_that_a_call_needs(server):
    rules = {"buy_in": "40", "chips": "20000", "percentages": "46.875 31.25 21.875"}
    await start(server, list(COUNTS), **rules)
    await server.run("clock set", levels="1000/2000/2000 20min")
    question = {"you": "Bea", "villain": "Al"}
    form = await server.tap("Count all", await server.run("riskpremium", **question))
    [box] = [part["component"] for part in form.modal["components"] if "component" in part]
    typed = "\n".join(f"{name} {chips}" for name, chips in COUNTS.items())
    await saved(server, await server.host.submit_modal(form, {box["custom_id"]: typed}))
    assert "29.4%" in text_of(await server.run("riskpremium", **question))
