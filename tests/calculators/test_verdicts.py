"""Call or fold: what /potodds, /outs and /riskpremium tell a player, with and without cards."""

import io
import json
from fractions import Fraction
from itertools import combinations

import pytest
from phevaluator import evaluate_cards
from PIL import Image, ImageColor

from bot.calculators.catalogue import CALCULATORS
from bot.calculators.pictures.grid import BLUE, CELL, EDGE, Layer, grid_picture
from bot.cli import main
from bot.demo.server import message_of, text_of
from bot.reports.canvas import GOLD, INK, PANEL, SCALE
from bot.reports.text import as_text
from tests.helpers import details, refused, start
from tourney_math.cards.ranges import read_range
from tourney_math.next_card import next_card_equity
from tourney_math.odds import pot_odds

BET = {"pot": "100", "bet": "50"}
FLOP = {"hand": "AhKh", "board": "Qh7h2c"}
# By hand, ICM gives 327.50 for a fold, 410 for a win and 200 for a loss.
BUBBLE = {"you": "3k", "villain": "5k", "others": "2k", "prizes": "500 300 200"}


def ask(name, **options):
    answer = CALCULATORS[name].answer(**options)
    return as_text(answer.report).replace("\ufe0e", ""), answer.figures


def test_all_in_there_are_no_implied_odds():
    text, figures = ask("potodds", pot="100", bet="150", outs=9, implied="400")
    assert "Fold all-in on the flop (35.0%): you need 37.5%." in text
    streets = figures["streets"]
    assert streets["flop_all_in"]["adjusted_ev"] == pytest.approx(400 * 378 / 1081 - 150)
    assert streets["turn"]["adjusted_ev"] == pytest.approx(800 * 9 / 46 - 150)


def test_all_in_a_beaten_hit_loses_only_the_call():
    odds = pot_odds(100, 50, equity=0.5, street="flop-all-in", reverse_chance=0.2, reverse_loss=900)
    assert odds.adjusted_ev == pytest.approx(0.4 * 200 - 50)


def test_a_typed_equity_is_all_in_too():
    text, _ = ask("potodds", **BET, equity="20%", street="flop-all-in", implied="900")
    assert "Fold: you need 25.0% and have 20.0%." in text


def test_a_close_call_says_so_and_keeps_the_currency():
    text, _ = ask("potodds", pot="$100", bet="32.25", outs=9, street="turn")
    assert "Fold, but it is close: you need 19.60% and have 19.57%." in text
    assert "Pot $100 + bet $32.25" in text
    assert ["EV,", "$", "-0.07"] in [line.split() for line in text.splitlines()]


async def test_three_streets_with_a_currency_fit_a_phone(server):
    shown = await server.run("potodds", pot="$120", bet="$65.50", outs=9, implied="$100")
    brief = text_of(shown).split("```")[1]
    for table in brief, text_of(await details(server, shown)).split("```")[3]:
        assert max(map(len, table.splitlines())) <= 28
        assert "…" not in table
        assert "+22.27" in table
    assert "-17.44" in table


def test_a_call_on_the_flop_buys_one_card_unless_it_is_all_in():
    text, figures = ask("potodds", **BET, **FLOP, against="QsQd")
    assert "Fold, but call if it is all-in: " in text
    assert "has 17.8% against" in text
    assert "with one card, or 25.6% with both" in text
    # Nine hearts are left, and the deuce fills them up.
    assert figures["streets"]["flop"]["equity"] == pytest.approx(8 / 45)
    assert figures["streets"]["flop_all_in"]["equity"] == pytest.approx(253 / 990)


@pytest.mark.parametrize(
    ("cards", "lead"),
    [
        ({"against": "QsQd"}, "Call: A♥K♥ has 46.2% against Q♠Q♦, and you need 25.0%."),
        ({"against": "QsQd", "board": "Qh7h2c3s"}, "Fold: A♥K♥ has 15.9%"),  # 7 of 44
        ({"against": "AsKd", "board": "Qh7h2c3s9d"}, "Call: A♥K♥ has 50.0%"),
        ({"against": "QQ, JTs", "board": "Qh7h2c3s9d"}, "Call: A♥K♥ has 57.1%"),  # 4 of 7
        ({"board": "Qh7h2c3s"}, "Call: A♥K♥ has 32.6% from 15 outs"),
    ],
)
def test_every_street_leads_with_the_verdict(cards, lead):
    assert lead in ask("potodds", **BET, hand="AhKh", **cards)[0]


def test_one_card_against_a_range_weighs_each_hand_alike():
    hands = ["QsQd", "QsQc", "QdQc", "AsKd", "8h6h"]
    each = [next_card_equity("AhKh", hand, "Qh7h2c") for hand in hands]
    assert each[3] == pytest.approx((9 + 36 / 2) / 45)
    assert next_card_equity("AhKh", "QQ, AsKd, 8h6h", "Qh7h2c") == pytest.approx(sum(each) / 5)


def test_outs_are_named():
    text, figures = ask("outs", **FLOP, against="QsQd")
    assert "A♥K♥ is behind Q♠Q♦, and has 8 outs, with 25.6% equity by the river." in text
    assert figures["cards"] == [f"{rank}h" for rank in "JT986543"]
    text, figures = ask("outs", hand="QsQd", board="Qh7h2c", against="AhKh")
    assert "is ahead of A♥K♥, and needs no outs" in text
    assert figures["outs"] == 0


def test_the_chance_of_an_out_leaves_out_the_opponents_cards():
    text, figures = ask("outs", **FLOP, against="QsQd")
    assert "17.8%" in text
    assert figures["flop"] == pytest.approx(8 / 45)
    text, figures = ask("outs", hand="AhKh", board="Qh7h2c3s", against="QsQd")
    assert "15.9%" in text
    assert figures["turn"] == pytest.approx(7 / 44)


def test_a_card_in_two_draws_counts_once():
    text, figures = ask("outs", hand="9h8h", board="Th7h2c")
    assert "a flush draw and an open-ended straight draw: 15 outs" in text
    assert figures["flop_all_in"] == pytest.approx(1 - 496 / 1081)


def test_the_calling_range_is_the_hands_that_gain(capsys):
    arguments = [word for key, value in BUBBLE.items() for word in (f"--{key}", value)]
    assert main(["riskpremium", *arguments, "--against", "QQ", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert figures["calling_range"] == figures["chip_calling_range"] == ["AA", "KK"]
    assert len(figures["call_evs"]) == 169
    assert figures["call_evs"]["AKs"] == pytest.approx(0.4605 * 210 - 127.5, abs=0.2)


def test_the_written_range_reads_back_and_is_tighter_than_for_chips():
    text, figures = ask("riskpremium", **BUBBLE, against="30%", hand="ATo")
    assert "Fold: ATo has " in text
    assert "against that range, and you need 60.7%." in text
    lines = text.splitlines()
    written = next(lines[at + 1] for at, line in enumerate(lines) if line.startswith("Can call"))
    assert read_range(written) == read_range(",".join(figures["calling_range"]))
    assert {*figures["calling_range"], "ATo"} < set(figures["chip_calling_range"])


def test_a_tie_is_its_own_outcome():
    def worth(you, villain, other=2000):
        total = Fraction(you + villain + other)
        second = sum(stack / total * you / (total - stack) for stack in (villain, other))
        return 200 + 300 * you / total + 100 * second

    cards = {"hand": "AsKd", "against": "AhKc", "board": "Qh7h2c3s9d"}
    text, figures = ask("riskpremium", **BUBBLE, dead_money="600", **cards)
    assert figures["ev"] == pytest.approx(float(worth(3300, 5300) - worth(3000, 5600)))
    assert figures["equity"] < figures["icm_break_even"]
    assert "Call: A♠K♦ has 50.0%" in text
    assert "100.0% of pots are split" in text


@pytest.mark.parametrize(("you", "won"), [("4999", 0), ("5000", 50), ("6000", 50)])
def test_a_bounty_is_won_only_by_covering(you, won):
    _, plain = ask("riskpremium", **BUBBLE | {"you": you})
    text, figures = ask("riskpremium", **BUBBLE | {"you": you}, bounty="$50")
    assert figures["win"] - plain["win"] == pytest.approx(won)
    assert (figures["fold"], figures["lose"]) == (plain["fold"], plain["lose"])
    assert ("bounty of $50.00 does not count" in text) == (not won)


def test_dropped_prizes_are_in_the_lead():
    report = CALCULATORS["riskpremium"].answer(you="3k", villain="5k", prizes="500 300 200").report
    assert report.lead.endswith("That counts only 2 of your 3 prizes.")
    assert "give their stacks in others" in report.blocks[0]


async def test_options_that_do_not_fit_together_are_refused(server):
    for name, options, cause in [
        ("potodds", BET | FLOP | {"outs": 9}, "outs or cards, not both"),
        ("potodds", BET | {"equity": "30%", "against": "QQ"}, "equity or cards, not both"),
        ("potodds", BET | FLOP | {"street": "turn"}, "does not fit a board of 3"),
        ("potodds", BET | FLOP | {"against": "QQ", "dirty_outs": 1}, "dirty_outs or against"),
        ("potodds", BET | FLOP | {"against": "Qh Qd"}, "Qh is used twice"),
        ("potodds", BET | FLOP | {"hand": "QsQd"}, "a set of queens"),
        ("potodds", BET | FLOP | {"hand": "AsQd"}, "top pair"),
        ("potodds", BET | {"hand": "AK"}, "Say what you are against"),
        ("potodds", BET | {"against": "AK"}, "Give your hand"),
        ("outs", FLOP | {"outs": 9}, "outs or cards, not both"),
        ("outs", FLOP | {"hand": "AKs"}, "with their suits"),
        ("outs", FLOP | {"board": "Qh7h2c3s9d"}, "On the river"),
        ("outs", {"hand": "AhAd", "board": "As7h2c", "against": "AA"}, "no way to hold AA"),
        ("riskpremium", BUBBLE | {"equity": "55%", "against": "QQ"}, "equity or against"),
        ("potodds", BET | {"hand": "AhKd", "board": "7h7c2d2s"}, "outs cannot price"),
        ("potodds", BET | {"hand": "AhKd", "board": "7h7c7d"}, "outs cannot price"),
        ("riskpremium", BUBBLE | {"others": "4 players left"}, "others: 4 x 5k"),
        ("potodds", BET | {"hand": "AK", "against": "QsQd Jh 7h 2c 3d"}, "looks like the board"),
        ("riskpremium", BUBBLE | {"hand": "AQo"}, "what they go all-in with"),
        ("riskpremium", BUBBLE | {"prizes": "50% 30% 20%", "bounty": "$5"}, "both as money"),
    ]:
        await refused(server, server.run(name, **options), cause)


async def test_a_night_gives_its_bounty_and_currency_and_share_keeps_the_grid(server):
    await server.run("setup", currency="€")
    await start(server, ["Al", "Bea", "Cy"], buy_in="100", bounty="20", chips="10000")
    for name, chips in {"Al": "15000", "Bea": "9000", "Cy": "6000"}.items():
        await server.run("chips", amount=chips, player=name)
    question = {"you": "Al", "villain": "Bea", "against": "20%", "blinds": "100/200"}
    shown = await server.run("riskpremium", **question)
    assert "the prizes left and the bounty." in text_of(shown)
    shared = await server.tap("Share", shown)
    for reply in (shown, shared):
        assert "and a €20.00 bounty." in text_of(reply)
        assert [file.filename for file in message_of(reply).attachments] == ["picture.png"]
    assert "bounty" not in text_of(await server.run("riskpremium", **question, bounty="0"))
    with_typed_prizes = await server.run("riskpremium", **question, prizes="70 30")
    assert "The night's bounty is not counted" in text_of(with_typed_prizes)


def test_a_lead_that_the_river_can_take_is_priced_at_showdown():
    cards = {"hand": "2s2d", "board": "flop: Th9h3c", "against": "QhJh"}
    text, figures = ask("potodds", pot="100", bet="100", **cards)
    assert "Fold: 2♠2♦ has 27.7% against Q♥J♥, and you need 33.3%." in text
    deck = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    unseen = [card for card in deck if card not in "2s 2d Th 9h 3c Qh Jh"]
    margins = [
        evaluate_cards("Qh", "Jh", "Th", "9h", "3c", *run)
        - evaluate_cards("2s", "2d", "Th", "9h", "3c", *run)
        for run in combinations(unseen, 2)
    ]  # the lower value is the better hand
    share = sum(1 if margin > 0 else 0 if margin else 0.5 for margin in margins) / len(margins)
    assert figures["streets"]["flop"]["ev"] == pytest.approx(300 * share - 100)


def test_a_ranges_share_of_all_hands_does_not_depend_on_the_cards_showing():
    text, _ = ask("potodds", **BET | FLOP, against="any two")
    assert "1,081 combinations left beside the known cards, out of 1,326 (100.0% of all" in text


def test_the_grid_draws_each_hand_in_its_own_cell():
    first = Layer("Call", {"AA": 1, "AKs": 1, "22": 0.5})
    picture = grid_picture(first, Layer("Chips", {"AA": 1, "AKo": 1}), mark="77")
    assert "Call: 1.0% of hands. Chips: 1.4% of hands. 77 is marked." in picture.alt  # 13 and 18
    image = Image.open(io.BytesIO(picture.draw()))
    top = image.height / SCALE - EDGE - 13 * CELL

    def is_at(colour, row, column, across, down):
        x, y = EDGE + (column + across) * CELL, top + (row + down) * CELL
        return image.getpixel((int(x * SCALE), int(y * SCALE))) == ImageColor.getrgb(colour)

    cells = {
        (0, 0): (GOLD, BLUE),
        (0, 1): (GOLD, GOLD),
        (1, 0): (BLUE, BLUE),
        (1, 1): (PANEL, PANEL),
    }
    for cell, (above, below) in cells.items():
        assert is_at(above, *cell, 0.5, 0.1), cell
        assert is_at(below, *cell, 0.5, 0.9), cell
    assert is_at(GOLD, 12, 12, 0.4, 0.1)
    assert not is_at(GOLD, 12, 12, 0.6, 0.1)
    assert is_at(INK, 7, 7, 0.5, -0.07)
