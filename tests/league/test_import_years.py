from datetime import date

import pytest

from tests.league.test_shapes import NIGHT, places, read


def grid(*days):
    return f"Player,{','.join(days)}\nAl{',1' * len(days)}\nBea{',2' * len(days)}"


@pytest.mark.parametrize(
    "file",
    [
        grid("Nov 6", "Nov 13"),
        grid("Thu 6th Nov", "Week 2 (13 Nov)"),
        grid("11/6", "11/13"),
        "Date,Player,Place\nNov 6,Al,1\n,Bea,2\n13-Nov,Al,1\n,Bea,2",
        "Date,Player,Place\n6/11,Al,1\n13/11,Al,1",
        "Date,1st,2nd\nNov 6,Al,Bea\nNov 13,Bea,Al",
        f"Game 1 - Nov 6\n{NIGHT}\n\nGame 2 - Nov 13\n{NIGHT}\nNext game Nov 20",
        "Nov 6,,Nov 13\nPlace,Player,Place,Player\n1,Al,1,Cy\n2,Bea,2,Di",
        {"Standings": "Rank,Name,Played\n1,Al,2", "6 Nov": NIGHT, "13 Nov": NIGHT},
    ],
)
def test_every_shape_takes_dates_with_no_year(file):
    results, _ = read(file, "League 2025.csv", today=date(2026, 1, 20))
    assert list(places(results)) == ["2025-11-06", "2025-11-13"]
