import io
import json
from contextlib import suppress
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.league.readers.results import read_results
from bot.parsing.left_out import LeftOut
from bot.parsing.questions import Answers, Unanswered
from bot.refusal import Refusal

REAL = json.loads((Path(__file__).parents[1] / "cases/real-input.json").read_text())["cases"]
NIGHT = "Place,Name\n1,Al\n2,Bea"
ONE = {"2026-03-14": "Al 1, Bea 2"}
TWO = {**ONE, "2026-03-21": "Bea 1, Al 2"}
SEASON = "Date,Player,Place\n2026-03-14,Al,1\n2026-03-14,Bea,2\n2026-03-21,Bea,1\n2026-03-21,Al,2"
STARS = """PokerStars Tournament #5550001, No Limit Hold'em
Buy-In: $7.00/$2.00/$1.00 USD
3 players
Target Tournament #5550002 Buy-In: $100.00 USD
Tournament started 2026/03/08 2:00:00 CET [2026/03/07 20:00:00 ET]
  1: orla_v [2] (Ireland), $1,024.00 (66.666%)
  2: Piet (M), 2 (Korea, Republic of), Sunday ticket
  3: quim-77 (Spain),
  4: orla_v (Ireland),
"""


def packed(file):
    """Return a text's bytes, or a workbook's if it is sheets by name."""
    if isinstance(file, str):
        return file.encode()
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in file.items():
        sheet = book.create_sheet(title)
        for row in (
            [line.split(",") for line in rows.split("\n")] if isinstance(rows, str) else rows
        ):
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def read(file, name="sheet.csv", answers=None, **options):
    left_out = LeftOut()
    options = {"today": date(2026, 12, 31), **options}
    results = read_results(name, packed(file), answers, left_out=left_out, **options)
    return results, " ".join([*left_out.lines(), *results.gaps])


def first_question(file, name="sheet.csv"):
    answers = Answers()
    with pytest.raises(Unanswered):
        read(file, name, answers)
    assert answers.sample
    return answers.open[0].text


def places(results):
    return {
        game.label: ", ".join(
            f"{results.people[f.player].name} {f.place}"
            for f in sorted(game.finishes, key=lambda f: f.place)
        )
        for game in results.games
    }


@pytest.mark.parametrize("case", [case for case in REAL if case["command"] == "league import"])
def test_real_input(case):
    file, typed = case["file"], case.get("options", {}).get("date")
    content = file.get("text") or file["sheets"]
    if case.get("refused"):
        assert "/league adjust" in first_question(content, file["name"])
        return
    results, notes = read(content, file["name"], night_date=typed)
    found = {
        (str(game.date), results.people[f.player].name): {
            "place": f.place,
            "prize": f.prize / 100,
            "spent": f.spent / 100,
            "knockouts": f.knockouts,
        }
        for game in results.games
        for f in game.finishes
    }
    assert len(found) == len(case["results"])
    for wanted in map(dict, case["results"]):
        assert wanted.items() - found[wanted["date"], wanted["player"]].items() == {
            ("date", wanted["date"]),
            ("player", wanted["player"]),
        }
    assert all(word in notes for word in case.get("says", []))


@pytest.mark.parametrize(
    ("file", "nights", "noted"),
    [
        (f"Friday game - 14 March 2026\n{NIGHT}\nThanks all", ONE, "Thanks all"),
        (f"Date,2026-03-14\n{NIGHT}", ONE, ""),
        (f"14/3/2026\n{NIGHT}\n\n21/3/2026\nPlace,Name\n1,Bea\n2,Al", TWO, ""),
        ("Date,Name,Place\n2026-03-14,,\n,Al,1\n,Bea,2\n,Cy,-", ONE, "5 (“Cy, -”)"),
        (
            "Date,Game,Name,Pos\n2026-03-14,Main,Al,1\n,,Bea,2\n,Turbo,Bea,1\n,,Al,2",
            {"2026-03-14 Main": "Al 1, Bea 2", "2026-03-14 Turbo": "Bea 1, Al 2"},
            "",
        ),
        ("14 Mar 2026\nRank,First Name,Last Name\n1,Al,Ng", {"2026-03-14": "Al Ng 1"}, ""),
        ({"14 Mar 2026": NIGHT, "21.03.2026": "Name,Pos\nBea,1\nAl,2", "Rules": "a"}, TWO, "Rules"),
        ({"Table": "Rank,Name,Played\n1,Al,2", "All": SEASON}, TWO, "Sheets left out: “Table”"),
        ({"All": SEASON, "Copy": SEASON}, TWO, "“Copy” repeats"),
        ({"All": SEASON, "Next": "Date,Player,Place"}, TWO, "“Next”"),
        ("Rank;Name;14/3/26;21/3/26\n1;Al;1st;2nd\n2;Bea;2nd;1st\n3;Cy;;", TWO, "Cy"),
        (
            "Name,Week 1 (14 Mar 2026),Week 2 (21 Mar 2026)\nAl,1,2\nBea,2,1\nTotal,3,3",
            TWO,
            "Total",
        ),
        (",2026-03-14,2026-03-21\nAl,1,2\nBea,2,1\nCy,0,0", TWO, "as places"),
        (
            "Date,1,2,3\n2026-03-14,Al,Bea\n2026-03-21,Al/Bea,Cy",
            {**ONE, "2026-03-21": "Al 1, Bea 1, Cy 2"},
            "tie",
        ),
        ({"All": SEASON, "Al": "Date,14/3/26,21/3/26,31/6/26\nFines,0,0,0"}, TWO, "“Al”"),
        ("Place,2026-03-14,2026-03-21\n1,Al,Bea\n2,Bea,Al", TWO, ""),
        ("Date,Winner,Runner-up,Pot\n2026-03-14,Al,Bea,40\n2026-03-21,Bea,Al,40", TWO, "Pot"),
        ("Date,1st,2nd,3rd\n2026-03-14,Al & Bea,,Cy", {"2026-03-14": "Al 1, Bea 1, Cy 3"}, ""),
        ("Date,Host,Nick,Al\n2026-03-14,Al,2,1", {"2026-03-14": "Al 1, Nick 2"}, "Host"),
        (
            ",14/3/26,,21/3/26,,Total\nName,Pos,Pts,Pos,Pts,Pts\nAl,1,5,2,3,8\nBea,2,3,1,5,8",
            TWO,
            "Pts",
        ),
    ],
)
def test_each_shape_gives_its_nights_and_names_the_rest(file, nights, noted):
    results, notes = read(file)
    assert places(results) == nights
    assert noted in notes if noted else not notes


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (f"{SEASON}\n2026-03-21,Cy,1\n2026-03-21,Al,3", "Row 7: Al is already on row 5"),
        (STARS.replace("(Spain),", "(Spain), still playing"), "Row 8: .*saved early"),
        ("player_nickname,player_id,buy_in,stack,net\nAl,x1,20,0,-20", "PokerNow.*no places"),
        ("Tournament #1, Daily, Hold'em No Limit\nBuy-in: $1\n9 Players", "GGPoker.*owner's"),
        ("Winamax Poker - Tournament summary : Freeroll(1)", "Winamax.*owner's"),
    ],
)
def test_a_refusal_names_its_cause(file, cause):
    with pytest.raises(Refusal, match=cause):
        read(file)


@pytest.mark.parametrize(
    ("file", "asked"),
    [
        (NIGHT, "When was this night?"),
        ({"One": NIGHT, "Two": NIGHT}, "When was “One”?"),
        ("Week,Name,Place\n1,Al,1\n2,Al,1", "When was “1”?"),
        ("Name,14/3/26,30/2/26\nAl,1,1\nBea,2,2", "When was “30/2/26”?"),
        ("Date,Name,Points\n2026-03-14,Al,9", "Which column has the place?"),
        ("Date,Name,Place\n,Al,1", "Row 2: It has no date"),
        ("Date,Name,Place,Prize\n2026-03-14,Al,,50", "Row 2: It has no place"),
        ("Date,Name,Place,Prize\n2026-03-14,,1,50", "Row 2: It has no player"),
        ("Date,Name,Place,Prize\n2026-03-14,Al,1,1,000", "“1,000” is cut in two"),
        ("Date,Name,Pos\n14/3/26,Al,1\n14/3/26,Bea,DNF", "Row 3: “DNF” is not a place"),
        ("date,player,place,adjustment\n2026-03-14,Al,,lots", "Row 2: “lots” in adjustment"),
        ("Name,14/3/26,21/3/26\nAl,10,7\nBea,7,10", "places or points"),
        ("Name,14/3/26,21/3/26,Total\nAl,2,2,4\nBea,1,1,2", "places or points"),
        ("Points\nName,14/3/26,21/3/26\nAl,2,2\nBea,1,1", "places or points"),
        ("Name,14/3/26,21/3/26\nAl,1,1\nBea,1,1", "places or points"),
        ({"A": "x,y\n1,2", "B": "z\n3"}, "Which sheets"),
    ],
)
def test_what_a_sheet_leaves_open_is_asked(file, asked):
    assert asked in first_question(file)


def test_thousands_of_tables_side_by_side_are_refused():
    with pytest.raises(Refusal, match="too many tables"):
        read("Name,Place," * 2000 + "\nAl,1" * 100)


def test_the_date_option_comes_before_a_title_and_the_files_name():
    for file in (NIGHT, f"1 May 2026\n{NIGHT}"):
        assert places(read(file, "2026-06-01.csv", night_date="14/3/26")[0]) == ONE
    results, notes = read(SEASON, night_date="1 May 2026")
    assert places(results) == TWO
    assert "did not use the date option" in notes
    with pytest.raises(Refusal, match="“soon” is not a date"):
        read(NIGHT, night_date="soon")


def test_a_reentry_keeps_the_better_place_and_costs_a_buy_in():
    rows = ["Al,1,20", "Bea,2,20", "Al,3,20", "Cy,4,20"]
    results, notes = read("\n".join(["14 March 2026", "Name,Place,Buy-in", *rows]))
    assert places(results) == {"2026-03-14": "Al 1, Bea 2, Cy 4"}
    assert (results.games[0].finishes[0].spent, results.games[0].finishes[0].rebuys) == (4000, 1)
    assert not results.gaps
    assert "re-entry with the better place: Al" in notes


def test_columns_are_mapped_by_hand():
    sheet = "Date,Person,Name,Spot,Prize,Total Winnings,KOs\n2026-03-14,Al,x,1,5,70,?"
    mapping = "person = player, Spot=place, Total Winnings = prize, KOs = ignore"
    results, notes = read(sheet, columns=mapping)
    assert places(results) == {"2026-03-14": "Al 1"}
    assert results.games[0].finishes[0].prize == 7000
    assert all(header in notes for header in ("Name", "Prize", "KOs"))
    weeks = "Name,W1,W2\nAl,1,2\nBea,2,1"
    assert places(read(weeks, columns="W1 = 2026-03-14, W2 = 21 March 2026")[0]) == TWO


@pytest.mark.parametrize(
    ("mapping", "cause"),
    [
        ("Who", "not a header = a column"),
        ("Player = hero", "“hero” in columns is not a column"),
        ("Person = player", "no header “Person”"),
        ("Date = place, Player = place", "both place"),
    ],
)
def test_a_wrong_mapping_is_refused(mapping, cause):
    with pytest.raises(Refusal, match=cause):
        read(SEASON, columns=mapping)


def test_a_pokerstars_summary_is_a_night_even_if_it_is_there_twice():
    results, notes = read(STARS + STARS)
    assert places(results) == {
        "2026-03-08 PokerStars #5550001": "orla_v 1, Piet (M), 2 2, quim-77 3"
    }
    [game] = results.games
    assert (game.players, game.buy_in) == (3, 1000)
    assert (game.finishes[0].prize, game.finishes[0].spent) == (102400, 2000)
    assert "Sunday ticket" in notes


@pytest.mark.parametrize("nights", ["", "2026-03-14,Al,1,,\n2026-03-14,Bea,2,,\n"])
def test_a_row_with_an_adjustment_and_no_place_is_an_adjustment(nights):
    rows = "2026-03-15,Al,,-2.5,Late\n2026-03-15,Total,,1.125,Total"
    results, notes = read(f"date,player,place,adjustment,reason\n{nights}{rows}")
    assert places(results) == (ONE if nights else {})
    assert [(results.people[a.player].name, a.points, a.reason) for a in results.adjustments] == [
        ("Al", -2.5, "Late"),
        ("Total", 1.125, "Total"),
    ]
    assert results.adjustments[0].date == date(2026, 3, 15)
    assert not notes


@given(st.lists(st.permutations(["Al", "Nick", "Cy 2", "May"]), min_size=2, max_size=4))
def test_a_season_reads_the_same_in_every_shape(orders):
    nights = {f"2026-03-1{n}": order for n, order in enumerate(orders)}
    names = orders[0]
    long = [[day, name, n] for day, order in nights.items() for n, name in enumerate(order, 1)]
    by_name = [[day, *(order.index(name) + 1 for name in names)] for day, order in nights.items()]
    by_place = [[day, *order] for day, order in nights.items()]
    wide = [[["Date", *names], *by_name], [["Date", 1, 2, 3, 4], *by_place]]
    turned = [list(zip(*rows, strict=True)) for rows in wide]
    wanted = {
        day: ", ".join(f"{name} {n}" for n, name in enumerate(order, 1))
        for day, order in nights.items()
    }
    for rows in ([["Date", "Player", "Place"], *long], *wide, *turned):
        text = "\n".join(",".join(map(str, row)) for row in rows)
        assert places(read(text)[0]) == wanted


CELLS = ["", "Date", "Name", "Place", "Prize", "Total", "Al", "0", "1", "2", "14/3/26", '"', "W1"]


@settings(max_examples=500)
@given(st.lists(st.lists(st.sampled_from([*CELLS, "21/3/26"]), max_size=5), max_size=5))
def test_any_grid_gives_nights_a_question_or_a_refusal(rows):
    with suppress(Refusal, Unanswered):
        assert read("\n".join(map(",".join, rows)))[0].games


BESIDE = "2026-03-14,,2026-03-21,\nPlace,Player,Place,Player\n1,Al,1,Bea\n2,Bea,2,Al"
NAMES_GRID = "Date,1st,2nd,3rd\n2026-03-14,Al,Bea,\n"


def paid(results):
    return [
        f"{results.people[f.player].name} {f.prize / 100:g}"
        for game in results.games
        for f in game.finishes
    ]


@pytest.mark.parametrize(
    ("file", "nights", "noted"),
    [
        (BESIDE, TWO, ""),
        ({"Nights": BESIDE}, TWO, ""),
        (",14/3/26,,,21/3/26\nName,Pos,,Name,Pos\nAl,1,,Bea,1\nBea,2,,Al,2", TWO, ""),
        (f"{BESIDE}\n,,3,Cy", {**ONE, "2026-03-21": "Bea 1, Al 2, Cy 3"}, ""),
        (
            f"{BESIDE}\n\n2026-03-28,,2026-04-04\nPlace,Player,Place,Player\n1,Cy,1,Di",
            {**TWO, "2026-03-28": "Cy 1", "2026-04-04": "Di 1"},
            "",
        ),
        (f"{NAMES_GRID}2026-03-21,Bea,,", {**ONE, "2026-03-21": "Bea 1"}, ""),
        ("Name,2026-03-14,2026-03-21\nAl,1,2\nBea,2,1\nCy,x,X", TWO, "Cy, x, X"),
        ("Date,Name,Pos,Rebuys\n14/3/26,Al,1,\n,Bea,2,\n,Di,X,", ONE, "Di, X"),
        (
            "Name,14/3/26,21/3/26,Wins\nAl,1,,1\nBea,2,1,",
            {**ONE, "2026-03-21": "Bea 1"},
            "Wins",
        ),
        ("Name,14/3/26,21/3/26,Worst,Played\nAl,1,2,2,2\nBea,2,1,2,2", TWO, "Worst"),
    ],
)
def test_tables_side_by_side_and_cells_that_hold_no_result(file, nights, noted):
    results, notes = read(file)
    assert places(results) == nights
    assert noted in notes if noted else not notes


@pytest.mark.parametrize(
    "file",
    [
        "14/3/26,,,,21/3/26\nName,Pos,Prize,,Name,Pos,Prize\nAl,1,1000,,Cy,1,9\nBea,2,9,,Di,2,9",
        'Date,1st,2nd\n14/3/26,"Al ($1,000)",Bea - 9 €\n21/3/26,Cy $9 & Di $9,',
        "Place,14/3/26,21/3/26\n1,Al $1000,Cy $9 / Di $9\n2,Bea $9,",
    ],
)
def test_money_beside_a_name_is_its_prize(file):
    assert paid(read(file)[0]) == ["Al 1000", "Bea 9", "Cy 9", "Di 9"]


@pytest.mark.parametrize("loss", ["($20)", "-20", "$(20.00)"])
def test_winnings_with_a_loss_are_not_prizes(loss):
    results, notes = read(f"Date,Name,Place,Winnings\n14/3/26,Al,1,$20\n14/3/26,Bea,2,{loss}")
    assert paid(results) == ["Al 0", "Bea 0"]
    assert "net figures" in notes
