import io
import random
import re

import openpyxl
import pytest

from bot.calculators.stack_files import read_stack_file
from bot.parsing import left_out as notes
from bot.parsing.left_out import LeftOut
from bot.parsing.workbooks import MAX_ROWS
from bot.refusal import Refusal
from bot.tournament.readers.roster import read_roster
from tests.cases import REAL_INPUT

LEDGER = "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net\n"


def workbook(sheets, hidden=()):
    book, out = openpyxl.Workbook(write_only=True), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def entered(data, left_out=None):
    roster = read_roster("sheet.csv", data, left_out)
    assert not roster.unusable
    return [row.name for row in roster.rows if not row.out]


def stacks(data, left_out=None):
    return [(stack.name, stack.chips) for stack in read_stack_file("sheet.csv", data, left_out)[0]]


@pytest.mark.parametrize(
    "case", [case for case in REAL_INPUT if case["command"] in ("tourney roster", "icmfile")]
)
def test_files_in_the_shapes_that_people_have(case):
    data = case["file"]["text"].encode()
    if case.get("refused"):
        with pytest.raises(Refusal, match="not a list"):
            entered(data)
    elif "stacks" in case:
        assert stacks(data) == list(case["stacks"].items())
    else:
        assert entered(data) == case["entered"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Nick\nAl\nBea", "Nick Al Bea"),
        ("Al\n\nNick\n\nBea", "Al Nick Bea"),
        ('"Al","Bea"', "Al Bea"),
        ("<b>Al</b>\nBea", "<b>Al</b> Bea"),
        ("Timestamp,Your name\n1/2/2026,Al", "Al"),
        ("Name\nAl\nNick\nWho", "Al Nick Who"),
        ("Name,Status\nAl,active\nNick,active", "Al Nick"),
        ("Name,Notes\nNick,playing\nAl,late", "Nick Al"),
        ("Friday\nName\nAl\nBea", "Al Bea"),
        ("Player,1,2,3\nAl,4,1,2\nBea,1,2,4", "Al Bea"),
        ("Name,Cup\nDate,2026-01-17\n\nPlayer,Table,Seat\nAl,1,1", "Al"),
        ("Name,Paid\nAl,yes\nBea,no\n\nPizza,30\nBeer,20", "Al Bea"),
        ("Name,Points\nAl,3\nBea,2\n\nItem,Cost\nPizza,30", "Al Bea"),
        ("[ABC]Al\n{Bea}\n<@123>", "[ABC]Al {Bea} <@123>"),
        (
            LEDGER + "Al,a,1,2,5,0,0,-5\nBea,b,1,,5,,9,4\nAlf,a,3,,5,,6,1\nBea,c,0,1,5,5,0,0",
            "Bea Alf",
        ),
    ],
)
def test_a_roster_enters_the_players_and_nothing_else(text, names):
    assert entered(text.encode()) == names.split()


@pytest.mark.parametrize(
    "text",
    [
        "Nick,500\nAl,300",
        "Final table chip counts\n\nNick,500\nAl,300",
        "Name,Chips\nNick,500\nAl,300\n\n1st,70\n2nd,30",
        "Nick,500\nAl,300\n\nBlinds,50",
        LEDGER + "Nick,a,1,,5,,500,4\nCy,c,1,2,5,9,0,4\nAl,b,1,2,5,0,,-5\nAl,b,3,,5,,300,1",
    ],
)
def test_a_stack_file_gives_the_players_and_nothing_else(text):
    assert stacks(text.encode()) == [("Nick", 500), ("Al", 300)]


@pytest.mark.parametrize(
    ("text", "seat", "place"),
    [
        ("Name,Table,Position\nAl,1,4", 4, None),
        ("Name,Table,Pos,Rank\nAl,1,4,2", 4, 2),
        ("Name,Table,Seat,Position\nAl,1,4,2", 4, 2),
        ("Name,Position\nAl,2", None, 2),
    ],
)
def test_position_beside_a_table_is_a_seat(text, seat, place):
    [row] = read_roster("sheet.csv", text.encode()).rows
    assert (row.seat, row.place) == (seat, place)


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (entered, '["Al", "Bea"]', "not a list"),
        (stacks, '[\n {"name": "Al", "chips": 5}\n]', "not a list"),
        (entered, "<!DOCTYPE html>\n<p>Al", "web page"),
        (stacks, "<table>\n<tr><td>Al</td><td>5</td></tr></table>", "web page"),
        (stacks, "Name,Seat,Points\nAl,1,9\nBea,2,4", "no column called chips .*Seat, Points"),
        (stacks, "Name,Chips\nAl,#DIV/0!\nBea,4", "“#DIV/0!” in row 2"),
        (stacks, LEDGER + "Al,a,1,2,5,9,0,4\nBea,b,1,2,5,1,0,-4", "has ended"),
        (stacks, LEDGER + "Al,a,1,,5,,9,4\nAl,a,2,,5,,1,-4", "rows 2 and 3"),
    ],
)
def test_a_refusal_blames_the_right_thing(read, text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text.encode())


@pytest.mark.parametrize("hidden", [["Log"], []])
def test_the_row_limit_spares_a_sheet_that_is_not_read(hidden):
    sheets = {"Log": [[1]] * (MAX_ROWS + 1), "Stacks": [["Al", 5], ["Bea", 3]]}
    if not hidden:
        with pytest.raises(Refusal, match="more than 50,000 rows"):
            stacks(workbook(sheets))
        sheets = {"Stacks": [["Name", "Chips"], *sheets["Stacks"]], "Log": sheets["Log"]}
    left_out = LeftOut()
    assert stacks(workbook(sheets, hidden), left_out) == [("Al", 5), ("Bea", 3)]
    assert left_out.lines() == ["Sheets left out: “Log”."]


@pytest.mark.parametrize("seed", range(100))
def test_every_row_column_and_sheet_is_used_or_noted(seed, monkeypatch):
    monkeypatch.setattr(notes, "MOST_NAMED", 100)
    rng = random.Random(seed)
    read, needed = rng.choice([(entered, ["Name"]), (stacks, ["Name", "Chips"])])
    others = rng.sample(["Email", "Paid", "Town"], rng.randrange(4))
    header = needed + others
    rng.shuffle(header)
    names = rng.sample(["Al", "Bea", "Nick", "Kitty", "Who", "Chip", "User"], rng.randint(2, 7))

    def row(**cells):
        return [cells.get(column, "") for column in header]

    rows = [["Friday cup"], ["Saved 17 January"]][: rng.randrange(3)]
    unused = list(range(1, len(rows) + 1))
    rows.append(header)
    for name in names:
        rows.append(row(Name=name, Chips="500", Email="a@b.c", Paid="yes", Town="Cork"))
        if others and rng.random() < 0.2:
            rows.append(row(**{others[0]: "see above"}))
            unused.append(len(rows))
    if rng.random() < 0.5:
        rows += [[], row(Name=rng.choice(["Payouts", "Date", "1st"])), row(Name="Pizza", Chips="9")]
        unused += [len(rows) - 1, len(rows)]
    sheets = rng.sample(["Old", "Rules"], rng.randrange(3))
    if sheets:
        data = workbook({title: [["Be kind"]] for title in sheets} | {"Now": rows}, ["Old"])
    else:
        data = "\n".join(map(rng.choice(",;\t").join, rows)).encode()

    left_out = LeftOut()
    assert read(data, left_out) == (names if read is entered else [(n, 500) for n in names])
    said = dict(line.split(" left out: ") for line in left_out.lines())
    assert sorted(map(int, re.findall(r"([0-9]+) \(“", said.get("Rows", "")))) == unused
    assert sorted(re.findall("“(.*?)”", said.get("Columns", ""))) == sorted(others)
    assert sorted(re.findall("“(.*?)”", said.get("Sheets", ""))) == sorted(sheets)
