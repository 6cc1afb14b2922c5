import io
import zipfile
from contextlib import suppress
from datetime import date, datetime

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.calculators.stack_files import read_stack_file
from bot.league.readers.results import read_results
from bot.parsing.lists import Stack
from bot.parsing.questions import Unanswered
from bot.refusal import Refusal
from bot.tournament.readers.roster import read_roster

STACKS = [Stack("Zoë", 5000), Stack("Lee, Ann", 3000), Stack("Cy", 2000)]
CLEAN = 'name,chips\nZoë,5000\n"Lee, Ann",3000\nCy,2000\n'


def workbook(*rows):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(out)
    return out.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        CLEAN.replace("\n", "\r").encode(),
        "Final\n\nCHIPS;Player\n5.000;Zoë\n;\n3.000;Lee, Ann\n2.000;Cy\n10.000;Total\n".encode(),
        "sep=|\nStack|Name|Notes\n5k|Zoë|\n3k|Lee, Ann|late\n2k|Cy|".encode(),
        "Zoë\t5,000\nLee, Ann\t3,000\nCy\t2,000".encode(),
        workbook(
            ["Friday"],
            [],
            [None, "Player", "Chip count"],
            *([None, s.name, s.chips] for s in STACKS),
            [None, "Total", 10_000],
        ),
    ],
    ids=range(9),
)
def test_a_file_as_saved_reads_like_a_clean_one(data):
    assert read_stack_file("stacks", data) == (STACKS, None)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.4", "not a file I can read"),
        (b"PK\x03\x04junk", "damaged"),
        (b"name,chips\nAl,5,000\nBea,300", "cut in two"),
        (b"name,chips\nAl,500\nBea,\nCy,300", "“Bea” in row 3 has no stack"),
        (b'name,chips\n"Al,500\nBea,300\nCy,200\n', "never closed"),
    ],
)
def test_a_bad_file_names_its_fault(data, cause):
    with pytest.raises(Refusal, match=cause):
        read_stack_file("stacks.csv", data)


def test_a_workbook_that_unpacks_too_far_is_refused():
    out = io.BytesIO(workbook(["name", "chips"]))
    with zipfile.ZipFile(out, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", b" " * 21 * 2**20)
    with pytest.raises(Refusal, match="unpacks"):
        read_stack_file("stacks.xlsx", out.getvalue())


def test_results_from_a_workbook_with_excel_dates():
    night = datetime(2026, 4, 3, 19, 30)
    data = workbook(
        ["Date", "Name", "Pos", "KOs", "Winnings", "Buy-in"],
        [night, "Al", 1, 2, 33.333, 20],
        [night, "Bea", "T2", None, None, 20],
    )
    [game] = read_results("league.xlsx", data).games
    assert (game.date, game.players, game.buy_in) == (date(2026, 4, 3), 2, 2000)
    assert [tuple(f) for f in game.finishes] == [
        (0, 1, 2, 3333, 0, 2000, 0, 0, 0),
        (1, 2, 0, 0, 0, 2000, 0, 0, 0),
    ]


CELLS = ["", "Al", "1", "2", "5,000", "out", "Total", "2026-03-14", '"', "name", "-1", "1e99"]


@settings(max_examples=300)
@given(
    st.binary(max_size=60)
    | st.builds(
        lambda mark, rows: "\n".join(
            map(mark.join, [["date", "name", "place", "chips"], *rows])
        ).encode(),
        st.sampled_from(",;\t"),
        st.lists(st.lists(st.sampled_from(CELLS), max_size=5), max_size=5),
    )
)
def test_any_file_gives_a_value_or_a_refusal(data):
    for read in (read_stack_file, read_roster, read_results):
        with suppress(Refusal, Unanswered):
            assert read("file.csv", data)
