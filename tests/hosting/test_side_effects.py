"""Only the entry points change what the whole process shares."""

import io
import subprocess
import sys
import warnings
import zipfile
from pathlib import Path

import openpyxl
import pytest

from bot.parsing.workbooks import workbook_grids
from tourney_math import Showing, points_system

ROOT = Path(__file__).parents[2]
CREATE_A_BOT = """
import gc, sys
from bot.chat.client import create_bot
from bot.settings import Settings
before = sys.getswitchinterval(), gc.get_freeze_count()
create_bot(Settings(data_dir=sys.argv[1]))
print(before == (sys.getswitchinterval(), gc.get_freeze_count()))
"""
RUN_WITHOUT_CONNECTING = """
import gc, sys
from bot.chat import connection
from bot.settings import Settings
interval, frozen = sys.getswitchinterval(), gc.get_freeze_count()
async def serve(settings, token):
    print(sys.getswitchinterval() < interval, gc.get_freeze_count() > frozen)
connection._serve = serve
connection.run(Settings(data_dir=sys.argv[1]), "token")
"""
TERMINAL = "import sys, bot.cli; sys.exit(bot.cli.main())"


def python(program, *arguments):
    """Run a program in a new interpreter, which no other test has changed."""
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)


def workbook_that_openpyxl_warns_of():
    """Build a workbook that warns as it opens (no styles) and as it is read (an extension)."""
    book, plain, odd = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for row in (["name", "stack"], ["Al", 5000], ["Bea", 3000]):
        book.active.append(row)
    book.save(plain)
    extension = b'<extLst><ext uri="unknown"/></extLst></worksheet>'
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(odd, "w") as target:
        for name in source.namelist():
            part = source.read(name).replace(b"</worksheet>", extension)
            target.writestr(name, b"<styleSheet/>" if name == "xl/styles.xml" else part)
    return odd.getvalue()


def test_creating_a_bot_leaves_the_interpreter_as_it_was(tmp_path):
    assert python(CREATE_A_BOT, tmp_path).stdout == "True\n"


def test_running_the_bot_tunes_the_interpreter(tmp_path):
    assert python(RUN_WITHOUT_CONNECTING, tmp_path).stdout == "True True\n"


def test_opening_a_workbook_leaves_warnings_to_the_program():
    with pytest.warns(UserWarning, match="no stylesheet"):
        workbook_grids("stacks.xlsx", workbook_that_openpyxl_warns_of())


def test_the_terminal_shows_none_of_openpyxls_warnings(tmp_path):
    sheet = tmp_path / "stacks.xlsx"
    sheet.write_bytes(workbook_that_openpyxl_warns_of())
    finished = python(TERMINAL, "icm", "--file", sheet, "--prizes", "70 30")
    assert "Bea" in finished.stdout
    assert finished.stderr == ""


def test_a_points_formula_never_swaps_the_warning_filters(monkeypatch):
    with monkeypatch.context() as patched:
        patched.delattr(warnings, "catch_warnings")
        assert points_system("players - place")(Showing(9, 2)) == 7
