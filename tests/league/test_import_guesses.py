"""What looks like a date, a remark or a second table must not change a sheet's results."""

import pytest

from bot.refusal import Refusal
from tests.league.test_import_years import TODAY, grid, nights
from tests.league.test_shapes import NIGHT, places, read

NOTES = "Place,Player,Notes\n1,Mike,\n2,Sarah,\n{}\n3,Dave,\n4,Jo,"
FOUR = {"2025-11-06": "Mike 1, Sarah 2, Dave 3, Jo 4"}


def imported(file, name="sheet.csv", **options):
    return places(read(file, name, today=TODAY, **options)[0])


@pytest.mark.parametrize("note", [",Tom,away till Dec 4", "Paid Dec 3", ",,Dec 4"])
def test_a_note_does_not_split_a_night(note):
    sheet = NOTES.format(note)
    assert imported(f"Poker night 6 Nov 2025\n{sheet}") == FOUR
    assert imported(f"Nov 6\n{sheet}") == FOUR
    assert imported(sheet, night_date="2025-11-06") == FOUR
    assert imported(sheet, "2025-11-06.csv") == FOUR
    both = imported(f"Nov 6\n{sheet}\nNov 13\n2,Al,\n1,Bea,")
    assert both == {**FOUR, "2025-11-13": "Bea 1, Al 2"}


@pytest.mark.parametrize(
    "file",
    [
        f"Qualifier for the Dec 18 final\n{NIGHT}",
        f"Poker Nov 25\n{NIGHT}",
        f"November 9-max\n{NIGHT}",
        f"Host Jan 9 players\n{NIGHT}",
        f"Poker Nov 25\nHost Jan 9 players\n{NIGHT}",
        f"Main event\n{NIGHT}\nQualifier for the Dec 18 final\n{NIGHT}",
        {"Nov 25": NIGHT},
        "Tournament,Place,Player\nNovember 2,1,Al\nNovember 2,2,Bea",
        "Place,Player,Birthday\n1,Al,May 4\n2,Bea,June 9",
        "Place,Player,Paid Dec 3\n1,Al,yes\n2,Bea,no",
    ],
)
def test_a_whole_date_beats_a_day_and_month(file):
    kind = "csv" if isinstance(file, str) else "xlsx"
    for name, typed in (("2025-11-06", None), ("a", "2025-11-06")):
        labels = imported(file, f"{name}.{kind}", night_date=typed)
        assert {label[:10] for label in labels} == {"2025-11-06"}


TABLE = "Rank,Player,Points\n1,Bea,5\n2,Al,4"
OTHER = "Place,Name\n1,Cy\n2,Al"
SEASON = "Date,Player,Place\n2025-11-06,Al,1\n,Bea,2\n2025-11-13,Cy,1\n,Al,2"
BOTH = {"2025-11-06": "Al 1, Bea 2", "2025-11-13": "Cy 1, Al 2"}


@pytest.mark.parametrize(
    "file",
    [
        {"Standings": f"Through Nov 13\n{TABLE}", "Results": SEASON},
        {"Results": SEASON, "Table": f"After Nov 20\n{TABLE}"},
        {"Results": SEASON, "Leaderboard": f"Final is Dec 18\n{TABLE}"},
        {"Results": SEASON, "Table": f"Points through Nov 20\n{TABLE}"},
        {"Results": SEASON, "Points Dec 1": TABLE},
        {"Nov 13": TABLE, "Results": SEASON},
        {"Nov 6": NIGHT, "Nov 13": OTHER, "Totals Nov 20": TABLE},
        {"Nov 6": f"Total pot $80\n{NIGHT}", "Nov 13": f"13 Nov, double points\n{OTHER}"},
        {"Nov 6": f"Season opened Sep 4\n{NIGHT}", "Nov 13": f"Season opened Sep 4\n{OTHER}"},
        f"Nov 6 2025\n{NIGHT}\nGame 2 - Nov 13\n{OTHER}",
        f"2025-11-06\n{NIGHT}\nNov 13 rematch\n{OTHER}",
        f"Nov 6\n{NIGHT}\nNov 13 (late start)\n{OTHER}",
        f"Nov 6 (start 7pm)\n{NIGHT}\nNov 13 - season end\n{OTHER}",
        f"Oct 30\nCancelled\nNov 6\n{NIGHT}\nNov 13\n{OTHER}",
        f"2025-11-06\n{NIGHT}\n2025-11-13\n{OTHER}\nSeason points\n{NIGHT}",
        f"2025-11-06\n{NIGHT}\nPayouts\n{NIGHT}\n2025-11-13\n{OTHER}",
    ],
)
def test_each_night_has_its_own_date_and_standings_have_none(file):
    assert imported(file) == BOTH


def test_a_date_that_is_split_into_games_is_said_to_be():
    found, notes = nights(f"6 Nov 2025\n{NIGHT}\nNov 6 turbo\n{OTHER}")
    assert found == "2025-11-06 6 Nov 2025 2025-11-06 Nov 6 turbo"
    assert "“Nov 6 turbo” as games on one date" in notes


def test_games_named_like_days_are_dates_only_in_a_file_with_no_other():
    file = "Tournament,Place,Player\nNovember 1,1,Al\nNovember 2,1,Bea"
    assert [label[:10] for label in imported(file)] == ["2025-11-01", "2025-11-02"]
    with pytest.raises(Refusal, match="could be a date, or a game played on “2025-11-06”"):
        imported(file, "2025-11-06.csv")


def test_a_title_that_gave_the_date_is_not_said_to_be_left_out():
    found, notes = nights(f"Poker Nov 6\n{NIGHT}")
    assert found == "2025-11-06"
    assert "left out" not in notes


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        (
            "Date,1st,2nd\n2025-10-30,Jo,\n2025-11-06,Tom,\n2025-11-13,Ann,\n2025-11-20,Mike,Sarah",
            ["Jo 1", "Tom 1", "Ann 1", "Mike 1, Sarah 2"],
        ),
        ("Date,1st,2nd\n2025-11-06,Holiday,Al\n2025-11-13,X,Al", ["Holiday 1, Al 2", "X 1, Al 2"]),
        (
            "Date,1st,2nd\n2025-11-06,Al,Holiday\n2025-11-13,Holiday,Al",
            ["Al 1, Holiday 2", "Holiday 1, Al 2"],
        ),
        ("Date,1st,2nd\n2025-11-06,Al,X\n2025-11-13,X,Al", ["Al 1, X 2", "X 1, Al 2"]),
        ("Date,1st,2nd\n2025-11-06,Al,Christmas", ["Al 1, Christmas 2"]),
        ("Date,1st,2nd\n2025-11-06,50 Dollar Bill,Al", ["50 Dollar Bill 1, Al 2"]),
        ("Date,1st,2nd\n2025-11-06,Al 2,Al\n2025-11-13,Agent 47,", ["Al 2 1, Al 2", "Agent 47 1"]),
        ("Nov 20,Nov 13,Nov 6,Player\n1,2,1,Al\n2,1,,Bea", ["Al 1, Bea 2", "Bea 1, Al 2", "Al 1"]),
        ("Player,2025-11-06,2025-11-13,Overall\nAl,1,1,2\nBea,2,2,4", ["Al 1, Bea 2"] * 2),
        ("Date,Player,Place,,Rank,Name\n2025-11-06,Al,1,,1,Cy", ["Al 1"]),
    ],
)
def test_every_night_and_name_is_kept(file, expected):
    assert list(imported(file).values()) == expected


@pytest.mark.parametrize(
    ("title", "year"),
    [
        ("# Exported: 2019-05-01", 2018),
        ("# Exported: 2019-10-30", 2018),
        ("# Exported: 2019-11-13", 2019),
        ("Friday Poker (est. 2015)", 2025),
    ],
)
def test_a_date_that_is_not_the_seasons_gives_the_latest_year_that_fits(title, year):
    assert nights(grid("Nov 6", "Nov 13", title=title))[0] == f"{year}-11-06 {year}-11-13"


def test_a_title_above_any_table_gives_the_year():
    file = ",,,League 2023\nNov 6,,,Nov 13,\nPlace,Player,,Place,Player\n1,Al,,1,Cy"
    assert nights(file)[0] == "2023-11-06 2023-11-13"


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (grid("Oct-24", "Nov-24", "Dec-24", "Jan-25", "Feb-25"), "days or whole months"),
        (grid("Jan-25", "Feb-25", "Mar-25"), "days or whole months"),
        (grid("Jan-20", "Dec-19", "Nov-19"), "days or whole months"),
        ("Date,Year,Player,Place\nNov 6,2023,Al,1\nNov 6,2024,Bea,1", "from “Year”"),
        ("Date,Year,1st,2nd\nNov 6,2023,Al,Bea\nNov 13,2024,Bea,Al", "from “Year”"),
        ({"Nov 6": f"Poker Sep 4\n{NIGHT}"}, "“Nov 6” also has the date “Sep 4”"),
        (f"6 Nov 2025\n{NIGHT}\nThe Nov 13 game\n{OTHER}", "whether “The Nov 13 game” was played"),
        (f"Main event\n{NIGHT}\nNov 13\n{OTHER}", "Row 3: there is no date"),
        ("Place,Player,Held\n1,Al,Nov 6\n1,Bea,Nov 13", "dates under “Held”"),
        ("6 Nov 2025,,,\nPlace,Player,Place,Player\n1,Al,3,Cy\n2,Bea,4,Di", "column 3 has no date"),
        (
            "Player,Place,,Date,Winnings,,Rank,Player\nAl,1,,2025-11-06,50,,1,Cy",
            "column 1 has no date",
        ),
        (
            "Date,Player,Place,,Winnings,,Rank,Player,Points\n2025-11-06,Al,1,,50,,1,Cy,40",
            "which columns belong",
        ),
        (
            "2025-11-06,,,2025-11-13,,\nPlace,Winnings,,Place,Player,Winnings\n1,50,,1,Cy,90",
            "not all of them have a column of players",
        ),
        (
            "2025-11-06,,,,2025-11-13,\nPlace,Player,Winnings,,Place,Winnings\n1,Al,50,,1,90",
            "not all of them have a column of players",
        ),
        (
            "2025-11-06,,,,2025-11-13,,\nPlace,Winnings,,Place,Player,Winnings\n1,50,,1,Cy,90",
            "not all of them have a column of players",
        ),
        ("Player,Nov 6,Nov 13,Nov 20\nAl,4,2,0\nBea,3,4,2\nCy,2,3,3\nDi,1,1,1", "points or places"),
        ("Date,Player,Place\n2025-11-06,Al,1\n,Bea,2\n,Cy,DNF", "“DNF” is not a place"),
        ("Date,Player,Place,Rebuys\n2025-11-06,Al,1,\n,Cy,x,2", "“x” is not a place"),
        ("Name,2025-11-06,2025-11-13\nAl,1,2\nBea,2,1\nCy,3,DNF", "“DNF” for “Cy”"),
        ("Date,1st,2nd\n2025-11-06,Al ($100),Bea\n2025-11-13,Al 100,Cy", "“Al 100” could be “Al”"),
        ("Date,1st,2nd\n2025-11-06,Al,Bea\n2025-11-13,Cy,Bea (50)", "could be “Bea” with a prize"),
    ],
)
def test_a_sheet_with_two_readings_is_refused(file, cause):
    with pytest.raises(Refusal, match=cause):
        imported(file)
