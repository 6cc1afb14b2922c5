import csv
import io
import re
import zipfile
from contextlib import suppress
from unittest.mock import Mock

import openpyxl
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from openpyxl.reader import excel

from bot.calculators.stack_files import read_stack_file
from bot.league.readers.results import read_results
from bot.messaging.uploads import upload_cost
from bot.parsing.grids import MAX_CELLS, cell_text, text_grids
from bot.parsing.questions import Unanswered
from bot.parsing.workbooks import MAX_ROWS
from bot.refusal import Refusal
from bot.reports.sheets import csv_file
from bot.tournament.readers.roster import read_roster
from bot.workers import HEAVY, HEAVY_FILE
from tests.helpers import attached, enter, refused


def workbook(padding=b"", players=2):
    """Save names and stacks with no header, and `padding` as further XML below them."""
    book, plain, padded = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for n in range(players):
        book.active.append([f"Player{n}x", 5000 + n])
    book.save(plain)
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(padded, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", padding + b"</sheetData>"))
    return padded.getvalue()


@pytest.fixture
def loads(monkeypatch):
    loads = Mock(wraps=excel.ExcelReader)
    monkeypatch.setattr(excel, "ExcelReader", loads)
    return loads


@pytest.mark.parametrize(
    ("padding", "cause"),
    [
        (b"<row/>" * 900_000, "more than 50,000 rows"),
        (b"<row>" + b"<c/>" * 900_000 + b"</row>", "more than 16,384 cells"),
    ],
    ids=["rows", "cells"],
)
async def test_a_workbook_past_a_limit_is_refused_unopened(server, loads, padding, cause):
    file = ("stacks.xlsx", workbook(padding))
    await refused(server, server.run("icmfile", file=file, prizes="70 30"), cause)
    assert loads.call_count == 0


def test_a_workbook_at_both_limits_is_read():
    padding = b"<row>" + b"<c/>" * MAX_CELLS + b"</row>" + b"<row/>" * (MAX_ROWS - 3)
    stacks, _ = read_stack_file("stacks.xlsx", workbook(padding))
    assert [stack.chips for stack in stacks] == [5000, 5001]


def test_a_small_file_that_unpacks_far_takes_the_slow_lane():
    padded = workbook(b"<row/>" * 40_000)
    assert len(padded) < HEAVY_FILE
    assert upload_cost(workbook(players=10)) < HEAVY <= upload_cost(padded)


def test_a_workbook_that_understates_its_size_is_refused():
    out = io.BytesIO(workbook())
    with zipfile.ZipFile(out, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", b" " * 100_000)
        part = archive.getinfo("xl/padding.xml")
        part.file_size, part.CRC = 1, zipfile.crc32(b" ")
    with pytest.raises(Refusal, match="damaged"):
        read_stack_file("stacks.xlsx", out.getvalue())


@pytest.mark.parametrize(
    "read", [read_stack_file, read_roster, lambda *file: read_results(*file, order=None)]
)
def test_a_workbook_with_no_header_is_opened_once(loads, read):
    with suppress(Refusal, Unanswered):
        read("sheet.xlsx", workbook())
    assert loads.call_count == 1


def test_a_fault_is_met_by_every_attempt_at_a_file():
    grid = text_grids('Al,5\n"Bea,3\nCy,2\n')[-1]
    for _ in range(2):
        with pytest.raises(csv.Error):
            list(grid.lines)


@given(st.text("a;=+-@'\" \t,", max_size=8))
@example("a;=1+1;")
@example('a;"=1')
@example("a;'=1")
def test_no_part_of_a_name_is_a_formula_and_it_reads_back(typed):
    name = f"a{typed}z"
    text = csv_file("names.csv", ["name"], [[name]]).content.decode()
    assert not any(re.match(r'[" ]*[=+\-@]', part) for part in re.split("[;\t]", text))
    [_, [cell]] = csv.reader(io.StringIO(text))
    assert cell_text(cell) == " ".join(name.split())


async def test_an_export_with_a_guarded_name_is_taken_as_the_same_roster(server):
    await server.run("tourney create", name="Friday")
    await enter(server, "tourney roster", file=("a.csv", b"player,table\na;=1+1;,1\nBea,1"))
    exported = await attached(await server.run("tourney export"))
    assert b"a;'=1+1;" in exported
    await enter(server, "tourney roster", file=("b.csv", exported))
    assert await attached(await server.run("tourney export")) == exported
