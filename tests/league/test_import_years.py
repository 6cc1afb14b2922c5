from datetime import date

import pytest

from bot.demo.server import text_of
from bot.parsing.dates import day_in
from bot.refusal import Refusal
from tests.league.helpers import upload
from tests.league.test_shapes import NIGHT, places, read

TODAY = date(2026, 1, 20)


def grid(*days, title=""):
    return f"{title}\nPlayer,{','.join(days)}\nAl{',1' * len(days)}\nBea{',2' * len(days)}"


def nights(file, name="sheet.csv", **options):
    results, notes = read(file, name, today=TODAY, **options)
    return " ".join(places(results)), notes


@pytest.mark.parametrize(
    "file",
    [
        grid("Nov 6", "Nov 13"),
        grid("Thu 6th Nov", "Week 2 (13 Nov)"),
        grid("11/6", "11/13"),
        "Date,Player,Place\nNov 6,Al,1\n,Bea,2\n13-Nov,Al,1\n,Bea,2",
        "Date,Player,Place\n6/11,Al,1\n13/11,Al,1",
        "Date,1st,2nd\nNov 6,Al,Bea\nNov 13,Bea,Al\nDec 30,TBD,TBD\nJan 27,TBD,",
        "Date,Al,May 2\nNov 6,1,2\nNov 13,2,1",
        f"Game 1 - Nov 6\n{NIGHT}\n\nGame 2 - Nov 13\n{NIGHT}\nNext game Nov 20",
        "Nov 6,,Nov 13\nPlace,Player,Place,Player\n1,Al,1,Cy\n2,Bea,2,Di",
        {"Standings": "Rank,Name,Played\n1,Al,2", "6 Nov": NIGHT, "13 Nov": NIGHT},
    ],
)
def test_every_shape_takes_dates_with_no_year(file):
    found, notes = nights(file)
    assert found == "2025-11-06 2025-11-13"
    assert "I assumed 2025, the latest" in notes


@pytest.mark.parametrize(
    ("file", "name", "expected"),
    [
        (grid("Dec 18", "Jan 8"), "a.csv", "2025-12-18 2026-01-08"),
        (grid("Jan 8", "Dec 18", "Dec 4"), "a.csv", "2026-01-08 2025-12-18 2025-12-04"),
        (grid("Dec 18", "Jan 8", "Feb 5"), "a.csv", "2024-12-18 2025-01-08 2025-02-05"),
        (grid("Jan 9", "Jun 5", "Dec 4"), "a.csv", "2025-01-09 2025-06-05 2025-12-04"),
        (grid("Nov 6", "Nov 20", "Nov 13"), "a.csv", "2025-11-06 2025-11-20 2025-11-13"),
        (grid("Feb 29", "Mar 7"), "a.csv", "2024-02-29 2024-03-07"),
        (grid("Feb 6", "Oct 9"), "League 2023.csv", "2023-02-06 2023-10-09"),
        (grid("Nov 6", "Nov 9", title="League 2022"), "2023.csv", "2022-11-06 2022-11-09"),
        (grid("Nov 6", "Jan 9", title="Season 2022/23"), "a.csv", "2022-11-06 2023-01-09"),
        (grid("Feb 6", "Mar 9", title="2022-2023"), "a.csv", "2023-02-06 2023-03-09"),
        (grid("Nov 6", "Nov 9", title="Pot $2020"), "a.csv", "2025-11-06 2025-11-09"),
        (grid("Nov 6", "Nov 9"), "saved 2024-01-05.csv", "2023-11-06 2023-11-09"),
        (
            grid("Mar 6", "Jun 5", title="Season starts 4 Sep 2023"),
            "a.csv",
            "2024-03-06 2024-06-05",
        ),
        (grid("Dec 18 2022", "Jan 8"), "a.csv", "2022-12-18 2023-01-08"),
        (f"Season starts Sep 4\n{NIGHT}", "2025-11-06.csv", "2025-11-06"),
        (NIGHT, "Poker Dec 11.csv", "2025-12-11"),
        (f"6 Nov 2023\nRoom booked to Dec 1\n{NIGHT}", "a.csv", "2023-11-06"),
        ("Nov 6\nName,Place,Fee\nAl,1,20\nJan,,20\nBea,2,20", "a.csv", "2025-11-06"),
        (
            {"2023": grid("Nov 6", "Nov 9"), "2024": grid("Nov 6", "Nov 9")},
            "a.xlsx",
            "2023-11-06 2023-11-09 2024-11-06 2024-11-09",
        ),
    ],
)
def test_the_year_is_the_files_or_else_the_latest_that_keeps_the_order(file, name, expected):
    assert nights(file, name)[0] == expected


@pytest.mark.parametrize(
    "file",
    [
        grid("Wed Nov 6", "Wed Nov 13"),
        grid("Mar 7", "Sep 5", "Jan 9", "Mar 6", "Sep 4"),
        grid("Nov 6", "Nov 9", title="2019 to 2023"),
    ],
)
def test_an_unclear_year_is_all_that_is_blamed(file):
    with pytest.raises(Refusal, match="Only the year is missing"):
        nights(file)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("poker_dec_11.csv", "dec_11"),
        ("Game 5 March 14", "March 14"),
        ("Week 3 March", ""),
        ("Nov 2025", ""),
        ("Nov 6 to Dec 4", ""),
        ("Marc 2", ""),
        ("1/2 NL", ""),
    ],
)
def test_a_day_is_found_in_a_title(text, found):
    assert day_in(text) == found


async def test_the_date_option_needs_no_year_and_today_is_the_servers(server):
    await server.run("setup", timezone="America/Los_Angeles")
    await server.run("league start", name="Spring")
    answer = text_of(await upload(server, NIGHT, date="1 Jan"))
    assert "2025-01-01: Al" in answer
    assert "I assumed 2025" in answer
