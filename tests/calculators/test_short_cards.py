"""What /equity, /outs and /potodds show first, and the menu that gives them an opponent."""

import pytest

from bot.calculators.equity import equity
from bot.demo.server import message_of, text_of
from tests.helpers import details, menus_of, pick

BET = {"pot": "100", "bet": "50"}
FLOP = {"hand": "AhKh", "board": "Qh7h2c"}


def seen(shown):
    return text_of(shown).replace("\ufe0e", "")


@pytest.mark.parametrize(
    ("command", "options", "first", "in_details"),
    [
        ("equity", {"hands": "AhKh vs QsQd", "board": "Qh7h2c"}, "has 8 outs", "A set of queens"),
        ("equity", {"hands": "AK vs 20% vs QQ", "dead": "2c"}, "Dead: 2♣", "20% is read as"),
        ("equity", {"hands": "22+, A2s+, ATo+ vs 15%"}, "holds 22+, A2s+, ATo+: 174", "read as"),
        ("outs", {}, "Gutshot", "Chance to hit"),
        ("outs", {"outs": 9}, "35.0% by the river", "rule of thumb"),
        ("outs", FLOP, "may still lose", "A flush draw (9)"),
        ("outs", FLOP | {"against": "QsQd"}, "Outs (8): J♥", "a set of queens"),
        ("potodds", BET, "You need 25.0%", "150 to win"),
        ("potodds", BET | {"outs": 9}, "Fold on the flop and on the turn, but call", "2 and 4"),
        ("potodds", BET | {"outs": 9, "implied": "90", "dirty_outs": 1}, "8 clean outs", "Pot EV"),
        ("potodds", BET | FLOP, "from 15 outs", "Two overcards"),
        ("potodds", BET | FLOP | {"against": "QsQd"}, "Fold, but call if", "Outs (8)"),
        ("potodds", BET | FLOP | {"against": "QQ+, AK"}, "QQ+, AK: 18 combinations", "out of 34"),
        (
            "potodds",
            BET | {"hand": "AK", "against": "9%", "callers": 1},
            "not their cards",
            "read as",
        ),
    ],
)
async def test_an_answer_is_short_and_details_has_the_rest(
    server, command, options, first, in_details
):
    shown = await server.run(command, **options)
    brief = seen(shown)
    assert len(brief.split()) <= 60
    assert brief.count("```") / 2 + len(message_of(shown).attachments) <= 1
    assert first in brief
    assert in_details not in brief
    assert in_details in seen(await details(server, shown))


def test_named_hands_take_their_cards_out_of_a_range():
    # Beside AhKh and QsQd there are three each of AA and KK, one QQ, and nine AK.
    players = equity.answer(hands="AhKh vs QQ+, AK vs QsQd").figures["players"]
    assert [player["combinations"] for player in players] == [1, 16, 1]


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("potodds", BET | {"hand": "AhKh"}),
        ("potodds", BET | FLOP | {"hand": "AsQd"}),
        ("potodds", BET | FLOP),
        ("outs", FLOP),
    ],
)
async def test_a_menu_gives_the_opponent_a_range(server, command, options):
    picked = await pick(server, await server.run(command, **options), "Any two")
    left = "1,081" if "board" in options else "1,225"  # pairs of 47 cards, and of 50
    assert f"{left} combinations" in text_of(picked)


async def test_no_range_is_offered_that_would_be_refused(server):
    assert not menus_of(await server.run("potodds", **BET, **FLOP, dirty_outs=2))
