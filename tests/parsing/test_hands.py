import pytest

from bot.parsing.hands import read_players
from bot.refusal import Refusal
from tests.cases import CARDS
from tourney_math import InvalidInput
from tourney_math.cards.ranges import read_range


def read(text):
    return " | ".join(
        f"{p.name or ''}={read_range(p.hand).text}".lstrip("=") for p in read_players(text)
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("AK v QQ VS. JJ against 99; 88\n77", "AKs, AKo | QQ | JJ | 99 | 88 | 77"),
        ("AKs\nvs\nQQ\n", "AKs | QQ"),
        ("AKs QQ", "AKs | QQ"),
        ("AKs QQ vs 22", "QQ, AKs | 22"),
        ("JJ AKs vs 22", "JJ, AKs | 22"),
        ("AK suited any two", "AKs | any two"),
        ("Ah Kh Qs Qd", "AhKh | QsQd"),
        ("AhKh, QsQd", "AhKh | QsQd"),
        ("AhKh, Qs Qd, Jc Jd", "AhKh | QsQd | JdJc"),
        ("AhKhQsQd", "AhKh | QsQd"),
        ("A ♥ K ♥ Q ♠ Q ♦", "AhKh | QsQd"),
        ("A:hearts:K:hearts: vs Al: Q:spades:Q:clubs:", "AhKh | Al=QsQc"),
        ("Al AhKh, Bea QQ+, AKs", "Al=AhKh | Bea=QQ+, AKs"),
        ("Al - AKs vs Mary Jo has 99 - 66", "Al=AKs | Mary Jo=99-66"),
        (
            "Jo AKs v Ace QQ v Kat 22 v Ada 33 v jack 44",
            "Jo=AKs | Ace=QQ | Kat=22 | Ada=33 | jack=44",
        ),
        ("AJ AhKh vs TJ QQ vs Tao 22", "AJ=AhKh | TJ=QQ | Tao=22"),
        ('AJ: KK vs "KQ" QQ vs "Us vs Them" 22', "AJ=KK | KQ=QQ | Us vs Them=22"),
        ("Player 1 AKs; Player 2 QQ", "Player 1=AKs | Player 2=QQ"),
    ],
)
def test_players_are_told_apart(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize("spelling", CARDS["spellings_of_AhTh"])
@pytest.mark.parametrize("form", ["{} QQ", "{} vs QQ"])
def test_every_spelling_is_one_player(spelling, form):
    assert read(form.format(spelling)) == "AhTh | QQ"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AhKh", "“AhKh” is one"),
        ("QQ+, AK", "where each player starts"),
        ("AhKh QsQd Bea JJ", "where each player starts"),
        ("AJ AhKh TJ QsQd", "where each player starts"),
        ("Al AK vs AJ QQ", "whether “AJ”"),
        ("AK vs", "each side"),
        ("AAs KK vs QQ", "“AAs”"),
        ("AhK QQ vs 22", "“AhK”"),
        ("QQ++ AK vs 22", r"“QQ\+\+”"),
        ("not AA vs KK", "“not”"),
        ("bottom 15% vs KK", "“bottom”"),
        ("AK vs QQ on Qh7h2c", "“Qh 7h 2c” in hands looks like the board"),
        ("AhKh QsQd Jh 7h 2c 3d", "“Jh 7h 2c 3d” in hands looks like the board"),
        ("[Ah Kh] [Qs Qd] [Jc 7d 2c]", "“Jc 7d 2c” in hands looks like the board"),
        ("AhKh vs 10-20%", "“10-20%”"),
        ("Al AK vs Bea", "“Bea”"),
        ("22 33 44 55 66 77 88 99 TT JJ", "10 players"),
        ("AK " * 2001, "too long"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_unclear_is_refused_by_name(text, cause):
    with pytest.raises((Refusal, InvalidInput), match=cause):
        read_players(text)
