"""Cards and bets as a player says them, or puts them in the wrong option."""

import pytest

from bot.demo.server import text_of
from bot.parsing.hands import read_players
from tests.helpers import details, refused

CALL = {"pot": "100", "bet": "50"}
SPOT = {"you": "3k", "villain": "5k", "prizes": "500 300 200", "others": "2k 1k"}


@pytest.mark.parametrize(
    ("typed", "players"),
    [
        ("Aces vs pocket kings.", [(None, "AA"), (None, "KK")]),
        ("aces kings vs 22", [(None, "AA KK"), (None, "22")]),
        ("ace king suited vs seven-deuce", [(None, "AK suited"), (None, "72")]),
        ("Jack king ace vs Ace queen 10 off", [("Jack", "AK"), ("Ace", "QT off")]),
        ("A-5o vs 10-9 suited", [(None, "A5o"), (None, "T9 suited")]),
        ("a pair of 5s vs pair of jacks", [(None, "55"), (None, "JJ")]),
        ("Jack 10 10 vs King 99-66", [("Jack", "TT"), ("King", "99-66")]),
        ("A K vs 10 10", [(None, "AK"), (None, "TT")]),
        ("Al k 10 suited, Bea 99’s", [("Al", "KT suited"), ("Bea", "99")]),
        ("Al: jacks+, AK vs deuces", [("Al", "JJ+, AK"), (None, "22")]),
        ('Kings AK vs "Aces, Inc" 22', [("Kings", "AK"), ("Aces, Inc", "22")]),
    ],
)
def test_spoken_hands(typed, players):
    assert [(player.name, player.hand) for player in read_players(typed)] == players


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("equity", {"hands": "AK vs QQ on Q♥️ 7♥️ 2♣️"}, "board: Qh 7h 2c"),
        ("equity", {"hands": "AhKh vs QsQd Qh7h2c"}, "board: Qh 7h 2c"),
        ("equity", {"hands": "AK vs QQ board: Qh7h2c3s"}, "board: Qh 7h 2c 3s"),
        ("equity", {"hands": "AsKsJdTd vs 9c9d8c8d board: Qh7h2c3s"}, "board: Qh 7h 2c 3s"),
        ("equity", {"hands": "Al AK vs al QQ"}, "“al” is there twice"),
        ("outs", {"hand": "Qh7h2c", "board": "AhKh"}, "in hand looks like the board"),
        ("potodds", CALL | {"hand": "AhKh vs QQ"}, "in hand is more than one player"),
        ("potodds", CALL | {"hand": "AK", "against": "KQ vs 77"}, "use /equity"),
        ("potodds", CALL | {"hand": "AK", "against": "tight 15%"}, "“tight”"),
        ("outs", {"hand": "AhKh Qh 7h 2c"}, "board: Qh 7h 2c"),
        ("sidepots", {"bets": "Al 3k, Bea 3k, Cy folded 500"}, "Give their chips in folded"),
        ("sidepots", {"bets": "Al 3k, Bea 3k, Cy 500 (folds)"}, "Give their chips in folded"),
        ("sidepots", {"bets": "Al, Bea 8k"}, "“Al” has no bet."),
        ("sidepots", {"bets": "Al 3k 2k, Bea 8k"}, "“2k” in bets has no name."),
        ("sidepots", {"bets": "Al bets 3k, Bea raises to 8k, Al calls 5k"}, "“Al” is there twice"),
    ],
)
async def test_a_slip_is_named(server, command, options, cause):
    await refused(server, server.run(command, **options), cause)


@pytest.mark.parametrize(
    ("command", "options", "said"),
    [
        ("sidepots", {"bets": "Al is all-in for 3k, Bea calls 3k"}, "6,000**\nAl or Bea can win"),
        ("riskpremium", SPOT | {"hand": "Aq", "against": "Bea: kings"}, "Fold: AQ has 29.1% "),
        ("riskpremium", SPOT | {"hand": "AQ", "against": "KK"}, "You have AQ, read as AQs, AQo"),
        ("riskpremium", SPOT | {"hand": "77+", "against": "30%"}, "That is 77+ on average."),
        ("riskpremium", SPOT | {"against": "AA"}, "against AA, even for chips alone."),
        ("equity", {"hands": "Ak vs qq"}, "AK has 43.9% equity"),
        ("equity", {"hands": "22+, A2s+, ATo+ vs 15%"}, "**15%**\n15% is read as"),
        (
            "potodds",
            CALL | {"hand": "AhKh", "board": "Qh7h2c", "against": "KQ"},
            "has 26.7% against KQ with one card, or 46.5% with both, and you need 25.0%.",
        ),
    ],
)
async def test_the_answer_reads_plainly(server, command, options, said):
    assert said in text_of(await details(server, await server.run(command, **options)))
