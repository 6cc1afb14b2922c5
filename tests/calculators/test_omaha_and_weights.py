"""Four-card hands and weighted ranges, through /equity, /outs and /potodds."""

import io
import json

import pytest
from phevaluator import evaluate_omaha_cards
from PIL import Image, ImageColor

from bot.calculators.equity import equity
from bot.calculators.odds import outs, potodds
from bot.calculators.pictures.equity import CARD_WIDTH, GAP, MARGIN
from bot.cli import main
from bot.demo.server import text_of
from bot.reports.canvas import INK, SCALE
from bot.workers import HEAVY
from tests.cases import NEXT
from tests.helpers import attached, details, menus_of, refused

BET = {"pot": "100", "bet": "50"}
DRAW = {"hand": "AhKhQs2c", "board": "9h6h2d"}
WRAP = {"hand": "JcTd7s6c", "board": "9h8d2s"}


def cards_of(text):
    return [text[at : at + 2] for at in range(0, len(text), 2)]


@pytest.mark.parametrize("case", NEXT["omaha"])
async def test_reference_omaha_equities(server, case, capsys):
    options = {"hands": " vs ".join(case["hands"])}
    options |= {"board": case["board"]} if case["board"] else {}
    assert main(["equity", "--json", *(f"--{name}={text}" for name, text in options.items())]) == 0
    players = json.loads(capsys.readouterr().out)["players"]
    assert [player["equity"] for player in players] == pytest.approx(case["equities"], abs=1e-9)
    assert {player["combinations"] for player in players} == {1}
    shown = await server.run("equity", **options)
    assert "Omaha" in text_of(shown)
    assert len(text_of(shown).split()) <= 60
    image = Image.open(io.BytesIO(await attached(shown)))
    for at in range(4):  # the last player's cards are all there, and no bar is over them
        x, y = MARGIN + at * (CARD_WIDTH + GAP) + 3, image.height / SCALE - 13
        assert image.getpixel((x * SCALE, y * SCALE)) == ImageColor.getrgb(INK)
    table = text_of(await details(server, shown)).split("```")[1]
    assert "…" not in table
    assert all(f"{share:.1%}" in table for share in case["equities"])


async def test_omaha_outs_and_their_price(server):
    against, case = "9s9d5c4c", NEXT["omaha"][2]
    board, ours, theirs = map(cards_of, (DRAW["board"], DRAW["hand"], against))
    deck = {rank + suit for rank in "23456789TJQKA" for suit in "cdhs"} - {*board, *ours, *theirs}
    # phevaluator needs five on the board, so the river is where it can name the outs.
    winning = {
        river
        for river in deck - {"Js"}
        if evaluate_omaha_cards(*board, "Js", river, *ours)
        < evaluate_omaha_cards(*board, "Js", river, *theirs)
    }
    turn = {"hand": DRAW["hand"], "board": DRAW["board"] + "Js", "against": against}
    assert set(outs.answer(**turn).figures["cards"]) == winning
    assert f"has {len(winning)} outs" in text_of(await server.run("outs", **turn))
    shown = await server.run("potodds", **BET, **turn)
    assert f"has {len(winning) / 40:.1%} against" in text_of(shown)
    for command, more in ("outs", {}), ("potodds", BET):
        text = text_of(await server.run(command, **more, **DRAW, against=against))
        assert f"{case['equities'][0]:.1%}" in text
        assert len(text.split()) <= 60


async def test_a_wrap_has_twenty_outs_in_45_cards(server):
    # Four queens and four fives, and three each of jacks, tens, sevens and sixes.
    assert outs.answer(**WRAP).figures["flop"] == pytest.approx(20 / 45)
    streets = potodds.answer(**BET, **WRAP).figures["streets"]
    assert streets["flop_all_in"]["equity"] == pytest.approx(1 - 25 / 45 * 24 / 44)
    for shown in await server.run("outs", **WRAP), await server.run("potodds", **BET, **WRAP):
        assert "44.4%" in text_of(shown)
        assert not menus_of(shown)


async def test_omaha_against_a_random_hand_is_sampled(server):
    for command, options in [
        ("equity", {"hands": "AhKhQs2c vs random", "board": DRAW["board"]}),
        ("outs", DRAW | {"against": "random"}),
        ("potodds", BET | DRAW | {"against": "random"}),
    ]:
        shown = await server.run(command, **options)
        assert "Sampled" in text_of(shown)
        assert "148,995 combinations" in text_of(await details(server, shown))  # 4 of 45 cards
    assert equity.read(hands="AhKhQs2c vs random").cost >= HEAVY


async def test_what_omaha_does_not_take_is_refused(server):
    spot = {"you": "3k", "villain": "5k", "others": "2k", "prizes": "500 300 200"}
    for command, options in [
        ("equity", {"hands": "AhAsKhKs vs QdQc"}),
        ("equity", {"hands": "AhAsKhKs2c vs JcTc9d8d7d"}),
        ("equity", {"hands": "AhAsKhKs vs AAxx"}),
        ("outs", DRAW | {"against": "20%"}),
        ("potodds", BET | {"hand": "AdKd", "against": "JcTc9d8d"}),
        ("riskpremium", spot | {"hand": "AhAsKhKs", "against": "random"}),
        ("shove", {"stacks": "8bb", "behind": 2, "hand": "AhAsKhKs"}),
    ]:
        await refused(server, server.run(command, **options), "Omaha")
    no_opponent = server.run("potodds", **BET, hand="AhAsKhKs")
    assert not menus_of(await refused(server, no_opponent, "against: random"))


@pytest.mark.parametrize("weight", ["0.25", "25%"])
async def test_reference_weights(server, weight):
    [case] = NEXT["weighted"]
    hand, against = case["hands"][0], case["hands"][1].replace("0.25", weight)
    hands = f"{hand} vs {against}"
    found = equity.answer(hands=hands).figures["players"][0]["equity"]
    assert found == pytest.approx(case["equity"], abs=1e-9)
    for command, options in [
        ("equity", {"hands": hands}),
        ("potodds", BET | {"hand": hand, "against": against}),
    ]:
        shown = await server.run(command, **options)
        assert f"has {case['equity']:.1%}" in text_of(shown)
        assert "12 combinations (7.5 by weight)" in text_of(shown)
        whole = text_of(await details(server, shown))
        assert "0.6% of all hands" in whole  # 7.5 of 1,326
        assert "best hands" not in whole


@pytest.mark.parametrize(
    ("against", "standing"), [("JJ, AA:0.5", "ahead"), ("JJ:0.5, AA", "behind")]
)
def test_weights_decide_who_is_ahead(against, standing):
    assert outs.answer(hand="KhKd", board="8c5d2s", against=against).figures["standing"] == standing


async def test_a_shoves_average_gain_follows_the_weights(server):
    async def gain(hand):
        shown = await server.run("shove", stacks="10bb 10bb", seat="SB", hand=hand)
        return float(text_of(shown).split("it gains ")[1].split()[0])

    aces, fives = await gain("AA"), await gain("55")
    assert await gain("AA, 55:25%") == pytest.approx((4 * aces + fives) / 5, abs=0.011)
