"""Sheets that are read by answering the review, through the real command."""

import pytest

from bot.demo.server import buttons_of, text_of
from tests.cases import REVIEW
from tests.helpers import pick, rows_of, saved
from tests.league.test_shapes import NIGHT, packed

DANISH = "Dato,Navn,Plads,Gevinst\n2025-10-03,Odile,1,60\n2025-10-03,Pavo,2,0\n"
IN_DANISH = ["A row for each", "Navn (Odile)", "Plads (1)", "Prize column", "Gevinst"]
STEPS = {
    "a Date: or Player: label": [],
    "dates are on another sheet": ["=2 May 2025"],
    "one night a year": ["Date column", "Year", "=1 June 2021", "=1 June 2023"],
    "a column whose header is unknown": IN_DANISH,
}


@pytest.fixture(autouse=True)
async def season(server):
    await server.run("league start", name="Spring")


async def answered(server, file, *steps, name="sheet.csv"):
    """Import a file and take each step: a button, a menu's entry, or `=text` for what is asked."""
    shown = await server.run("league import", file=(name, packed(file)))
    for step in steps:
        if step.startswith("="):
            if not shown.modal:
                shown = await server.tap(buttons_of(shown)[0], shown)
            shown = await server.host.submit_modal(shown, {"text": step[1:]})
        elif step in buttons_of(shown):
            shown = await server.tap(step, shown)
        else:
            shown = await pick(server, shown, step)
    return shown


async def stored(server, shown, columns="date player place"):
    assert "Save" in buttons_of(shown), text_of(shown)
    await saved(server, shown)
    rows = await rows_of(await server.run("league export"), "results.csv")
    return [" ".join(row[column] for column in columns.split()) for row in rows]


@pytest.mark.parametrize("case", [case for case in REVIEW if case["command"] == "league import"])
async def test_each_case_reaches_its_result(server, case):
    [steps] = [steps for kind, steps in STEPS.items() if case["kind"].startswith(kind)]
    file = case["file"]
    shown = await answered(server, file.get("text") or file["sheets"], *steps, name=file["name"])
    rows = await stored(server, shown, "date player place prize")
    for row, wanted in zip(map(str.split, rows), case["results"], strict=True):
        found = {"date": row[0], "player": row[1], "place": int(row[2]), "prize": float(row[3])}
        assert wanted.items() <= found.items()


async def test_an_unknown_sheet_shows_its_rows_and_next_months_needs_no_answer(server):
    assert "Dato, Navn, Plads" in text_of(await answered(server, DANISH))
    await stored(server, await answered(server, DANISH, *IN_DANISH))
    longer = await answered(server, f"{DANISH}2025-11-07,Pavo,1,45\n2025-11-07,Odile,2,0")
    assert (await stored(server, longer, "player prize"))[2].startswith("Pavo 45")


async def test_an_unused_column_is_named_and_can_be_the_prize(server):
    sheet = "Date,Player,Place,CashOut\n2025-10-03,Al,1,60\n2025-10-03,Bea,2,0"
    assert "CashOut" in text_of(await answered(server, sheet))
    shown = await answered(server, sheet, "Prize column", "CashOut (60)")
    assert (await stored(server, shown, "player prize"))[0].startswith("Al 60")


async def test_numbered_weeks_need_one_date_and_follow_a_moved_one(server):
    sheet = "Name,Week 1,Week 2,Week 3,Total\nAl,1,,,9\nBea,,1,1,7"
    steps = "=3 Oct 2025", "A week", "Date of Week 2", "=17 Oct 2025"
    assert await stored(server, await answered(server, sheet, *steps)) == [
        "2025-10-03 Al 1",
        "2025-10-17 Bea 1",
        "2025-10-24 Bea 1",
    ]


async def test_a_table_that_is_no_night_is_skipped(server):
    sheet = "3 Oct 2025,,Overall\nPos,Name,Pos,Name\n1,Al,1,Cy"
    assert await stored(server, await answered(server, sheet, "=skip")) == ["2025-10-03 Al 1"]


async def test_stacked_tables_of_one_date_are_games_named_by_their_titles(server):
    sheet = f"Omaha\n{NIGHT}\nStud\nPlace,Name\n1,Cy"
    shown = await answered(server, sheet, "=3 Oct 2025", "=3 Oct 2025")
    found = await stored(server, shown, "tournament player")
    assert found == ["Omaha Al", "Omaha Bea", "Stud Cy"]


async def test_points_are_ranked_if_the_sender_says_so(server):
    sheet = "Name,2025-10-03\nAl,7.5\nBea,10\nCy,7.5\nDi,2"
    shown = await answered(server, sheet, "Points: the most won")
    assert sorted(await stored(server, shown, "place player")) == ["1 Bea", "2 Al", "2 Cy", "4 Di"]


async def test_an_unreadable_row_holds_back_save_until_it_is_left_out(server):
    sheet = "Date,Name,Place\n2025-10-03,Al,1\n2025-10-03,Bea,ill"
    assert "Save" not in buttons_of(await answered(server, sheet))
    shown = await answered(server, sheet, "Leave out 1 row")
    assert await stored(server, shown) == ["2025-10-03 Al 1"]


async def test_rows_of_a_long_sheet_are_dropped_by_number(server):
    sheet = "Date,Name,Place\n" + "\n".join(f"2025-10-03,P{n},{n}" for n in range(1, 121))
    shown = await answered(server, sheet, "Leave out rows", "=4 - 120, 121")
    assert await stored(server, shown, "player") == ["P1", "P2"]


async def test_the_header_and_the_last_row_can_be_moved(server):
    sheet = "Rank,Name,Won\n1,Cy,9\n2025-10-03\nPlace,Name\n1,Al\n2,Bea\n3,Kitty"
    steps = "Header row", "Row 4", "Last row", "Row 6"
    found = await stored(server, await answered(server, sheet, *steps))
    assert found == ["2025-10-03 Al 1", "2025-10-03 Bea 2"]


async def test_one_tap_settles_every_name_that_a_grids_row_repeats(server):
    grid = 'Date,1,2,3\n2025-10-03,Odile,Odile,Pavo\n2025-10-10,Pavo,"Rui, Odile",Rui\n'
    shown = await answered(server, grid)
    assert "Odile is twice on row 2" in text_of(shown) and "Save" not in buttons_of(shown)
    shown = await server.tap("Keep the better place", shown)
    assert sorted(await stored(server, shown, "player place")) == [
        *("Odile 1", "Odile 2", "Pavo 1", "Pavo 3", "Rui 2")
    ]


async def test_unreadable_cells_of_a_grid_are_not_called_rows_and_the_rest_stay(server):
    grid = "Name,2025-10-03,2025-10-10,2025-10-17\nOdile,1,1,1\nPavo,2,ill,ill\nRui,3,2,2\n"
    shown = await answered(server, grid)
    assert text_of(shown).count("“ill” is not a place") == 1
    shown = await server.tap("Leave out 2 cells", shown)
    assert "2025-10-03 Pavo 2" in await stored(server, shown)


async def test_the_rows_shown_start_at_the_header_that_was_chosen(server):
    sheet = "Klub,Aften,Sted\n" + "a,b,c\n" * 6 + DANISH
    shown = await answered(server, sheet, "Header row", "Row 8")
    assert "Row 9: 2025-10-03, Odile" in text_of(shown) and "Klub" not in text_of(shown)


@pytest.mark.parametrize(("heading", "hinted"), [("Prize", False), ("Gevinst", True)])
async def test_the_hint_about_a_prize_column_goes_once_prizes_are_read(server, heading, hinted):
    sheet = f"Date,Name,Place,{heading},Snack\n2025-10-03,Odile,1,60,a\n2025-10-03,Pavo,2,0,b\n"
    assert ("To use a column" in text_of(await answered(server, sheet))) == hinted
