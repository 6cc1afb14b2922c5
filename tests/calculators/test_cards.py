"""/equity and /sidepots, in Discord and in the terminal."""

import json
import random
import subprocess
import sys

import pytest

from bot.calculators.equity import equity
from bot.calculators.side_pots import sidepots
from bot.cli import main
from bot.demo.server import buttons_of, text_of
from bot.workers import HEAVY
from tests.cases import CARDS
from tests.helpers import details, refused

CAUSES = {
    "Ah twice": "Ah is used twice",
    "Kh twice": "Kh is used twice",
    "no deal is possible": "AA vs AA vs AA cannot be dealt together",
    "a board has 3, 4 or 5 cards": "A board has 3, 4 or 5 cards, not 2",
    "a pair cannot be suited": "A pair cannot be suited",
}


def flags(case, *names):
    return [part for name in names if name in case for part in (f"--{name}", case[name])]


def seen(shown):
    return text_of(shown).replace("\ufe0e", "")


@pytest.mark.parametrize("case", CARDS["equity"])
def test_reference_equities_in_the_terminal(case, capsys):
    hands = " vs ".join(case["hands"])
    assert main(["equity", "--json", "--hands", hands, *flags(case, "board", "dead")]) == 0
    found = json.loads(capsys.readouterr().out)
    assert [player["hand"] for player in found["players"]] == case["hands"]
    assert (found["exact"], found["std_error"]) == (True, 0)
    assert [p["equity"] for p in found["players"]] == pytest.approx(case["equities"], abs=1e-8)
    assert all(p["win"] <= p["equity"] <= p["win"] + p["tie"] / 2 + 1e-12 for p in found["players"])


@pytest.mark.parametrize("case", CARDS["refused"])
async def test_reference_refusals(server, case, capsys):
    options = {name: case[name] for name in ("hands", "board") if name in case}
    answer = await refused(server, server.run("equity", **options), CAUSES[case["why"]])
    assert "Try again" in buttons_of(answer)
    assert main(["equity", *flags(case, "hands", "board")]) == 2
    assert CAUSES[case["why"]] in capsys.readouterr().err


async def test_an_answer_on_a_board_is_private_and_can_be_shared(server):
    hands = f"{server.member('AJ').mention} AhKh vs Bea QsQd"
    answer = await server.run("equity", hands=hands, board="Q♥ 7♥ 2♣ 3♠")
    assert answer.ephemeral
    [picture] = answer.response.attachments
    assert picture.description == "Equity on Qh7h2c3s: AJ AhKh 15.9%; Bea QsQd 84.1%."
    assert (await picture.read()).startswith(b"\x89PNG")
    assert "AJ has 7 outs: J♥, T♥, 9♥, 8♥, 6♥, 5♥, 4♥." in seen(answer)
    answer = await details(server, answer)
    whole = seen(answer)
    await server.tap("Share", answer)
    for text in whole, seen(server.posts()[-1]):
        assert "AJ has 15.9% equity, against 84.1% for Bea." in text
        assert (
            "**AJ: A♥K♥**\nAce high. Behind now, with 7 outs: J♥, T♥, 9♥, 8♥, 6♥, 5♥, 4♥." in text
        )
        assert "**Bea: Q♠Q♦**\nA set of queens. Ahead now." in text
        assert "Exact" in text


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"hands": "AA vs random"}, "AA has 85.2% equity"),
        ({"hands": "AA vs random"}, "random is read as any two: 1,326 combinations"),
        ({"hands": "AhKh vs QQ+, AK"}, "21 combinations left beside the known cards, out of 34"),
        ({"hands": "AK vs 1%"}, "1% is read as KK+: 12 combinations"),
        ({"hands": "AhKh vs QQ", "dead": "Qs"}, "QQ: 3 combinations"),
        ({"hands": "AK 20% random"}, "Sampled, with a standard error of 0.05%."),
        ({"hands": "Al 2c2d Bo 3c3d", "board": "AsKsQsJsTs"}, "Al and Bo split the pot."),
        ({"hands": "Al 2c2d Bo 3c3d", "board": "AsKs2s8h9d"}, "Al wins."),
        ({"hands": "Ah5d AsKc", "board": "Ad9c9h2s"}, "3 cards tie: A♣, 9♠♦."),
        ({"hands": "QQ vs 22+, A2s+, KTs+"}, "**Range 2**\n22+, A2s+, KTs+: 138 combinations"),
    ],
)
async def test_what_an_answer_says(server, options, said):
    assert said in seen(await details(server, await server.run("equity", **options)))


async def test_names_stay_text(server):
    answer = await server.run("equity", hands="**Al** AK vs @everyone QQ")
    text = answer.response.embeds[0].description
    assert r"\*\*Al\*\* has 43.9%" in text
    assert "56.1% for @\u200beveryone." in text


@pytest.mark.parametrize(
    ("options", "is_heavy"),
    [
        ({"hands": "AhKh QsQd 8c7c", "board": "2c3d4h", "dead": "9s"}, False),
        ({"hands": "20% vs random"}, False),
        ({"hands": "20% vs random", "board": "2c3d4h"}, True),
        ({"hands": "20% vs random", "dead": "2c"}, True),
        ({"hands": "AK vs 20% vs random"}, True),
    ],
)
def test_slow_questions_take_the_slow_lane(options, is_heavy):
    assert (equity.read(**options).cost >= HEAVY) == is_heavy


def test_no_table_is_built_until_cards_are_asked_about():
    script = """
import functools, gc, sys, bot.cli
assert "asyncio" not in sys.modules
caches = [
    each for each in gc.get_objects()
    if isinstance(each, type(functools.cache(len))) and ".cards" in each.__module__
]
assert caches and not any(each.cache_info().currsize for each in caches)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("case", CARDS["side_pots"])
async def test_reference_side_pots(server, case, capsys):
    assert main(["sidepots", "--json", *flags(case, "bets", "folded")]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["pots"], found["returned"]) == (case["pots"], case["returned"])
    text = text_of(
        await details(
            server, await server.run("sidepots", bets=case["bets"], folded=case["folded"])
        )
    )
    main_pot, side_pot = (pot["amount"] for pot in case["pots"])
    assert f"Main pot: {main_pot:,}**\nAl, Bea or Cy can win it." in text
    assert f"Side pot 1: {side_pot:,}**\nBea or Cy can win it." in text
    assert (f"Cy gets {case['returned']:,} back" in text) == bool(case["returned"])


async def test_side_pots_keep_the_currency_and_the_cents(server):
    text = text_of(
        await details(server, await server.run("sidepots", bets="Al €0.10, Bea €0.30, Cy €0.20"))
    )
    for part in ("Main pot: €0.30", "Side pot 1: €0.20", "Bea gets €0.10 back"):
        assert part in text


@pytest.mark.parametrize("bets", ["300, 200, 500", "Player 1 300, Player 2 200, Player 3 500"])
def test_a_folded_player_may_be_named(bets):
    found = sidepots.answer(bets=bets, folded="Player 2").figures
    assert found["pots"] == [{"amount": 800, "players": ["Player 1", "Player 3"]}]
    assert (found["returned"], found["returned_to"]) == (200, "Player 3")


def test_every_cent_is_in_a_pot_or_returned():
    chance = random.Random(1)
    for _ in range(100):
        bets = [chance.randint(100, 999) for _ in range(chance.randint(2, 9))]
        folded = [chance.randint(1, max(bets)) for _ in range(chance.randint(0, 4))]
        typed = ["; ".join(f"${cents / 100:.2f}" for cents in each) for each in (bets, folded)]
        found = sidepots.answer(bets=typed[0], folded=typed[1]).figures
        amounts = [found["returned"], *(pot["amount"] for pot in found["pots"])]
        assert sum(round(100 * amount) for amount in amounts) == sum(bets + folded)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bets": "Al 500"}, "two players"),
        ({"bets": "Al 500, Bea 300", "folded": "Al, Bea"}, "one who has not folded"),
        ({"bets": "Al 500, al 300"}, "“Al” is there twice"),
        ({"bets": "Al 500, Bea 300", "folded": "Bea 300"}, "“Bea” is there twice"),
        ({"bets": "Al 500, Bea 300", "folded": "Cy"}, "“Cy” in folded"),
        ({"bets": "Al 500, Bea 300", "folded": "blinds 10/20"}, "nobody's chips"),
        ({"bets": "Al 500, Bea 300", "folded": "900"}, "put in more"),
        ({"bets": "Al 20bb, Bea 300"}, "big blinds"),
        ({"bets": "Al $5, Bea €3"}, "one currency"),
        ({"bets": "Al 50%, Bea 30%"}, "percentage"),
        ({"bets": "Al 0.125, Bea 3"}, "fraction of a cent"),
        ({"bets": "30x500"}, "The limit is 23"),
    ],
)
async def test_side_pots_that_cannot_be_are_refused(server, options, cause):
    await refused(server, server.run("sidepots", **options), cause)
