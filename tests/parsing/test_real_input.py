"""Inputs shaped like real pastes and files, through the commands that take them."""

import io
import re
from decimal import Decimal

import openpyxl
import pytest

from bot.demo.server import buttons_of, text_of
from tests.cases import REAL_INPUT
from tests.helpers import details, dump, export, rows_of, start


def upload(file):
    if "text" in file:
        return file["name"], file["text"].encode()
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in file["sheets"].items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return file["name"], out.getvalue()


def table_rows(text, heading):
    [table] = [part for part in text.split("```")[1::2] if heading in part.splitlines()[1]][:1]
    return table.strip().splitlines()[1:]


async def check_icm(server, case, text):
    if "prizes" in case:
        prizes = " / ".join(rf"\$?{prize:,}" for prize in case["prizes"])
        assert re.search(rf"Prizes: {prizes} \(", text)
        return
    wanted = case.get("stacks") or {f"Player {n}": c for n, c in enumerate(case["chips"], 1)}
    assert f"ICM for {len(wanted)} players" in text
    assert f"Chips in play: {sum(wanted.values()):,}." in text
    shown = " ".join(" ".join(table_rows(text, "Chips")).split())
    for name, chips in wanted.items():
        assert name in text
        assert re.search(rf"{re.escape(name.split()[0])}\D*\d* {chips:,} ", shown)


async def check_entered(server, case, text):
    rows = await export(server)
    assert {name: row["status"] for name, row in rows.items()} == dict.fromkeys(
        case["entered"], "in"
    )


async def check_levels(server, case, text):
    rows = [row.lower().replace("break", "- break") for row in table_rows(text, "Blinds")]
    rows = [row.split()[1:3] for row in rows if ":" in row]
    assert len(rows) == len(case["levels"])
    for (blinds, minutes), wanted in zip(rows, map(str.split, case["levels"]), strict=True):
        assert blinds.split("/")[:2] == wanted[0].split("/")
        assert wanted[1:] in ([], [minutes])


async def check_results(server, case, text):
    rows = await rows_of(await server.run("league export"), "results.csv")
    found = {(row["date"], row["player"]): row for row in rows}
    assert set(found) == {(each["date"], each["player"]) for each in case["results"]}
    for each in case["results"]:
        for figure in each.keys() - {"date", "player"}:
            assert Decimal(found[each["date"], each["player"]][figure]) == each[figure]


CHECKS = {
    "stacks": check_icm,
    "chips": check_icm,
    "prizes": check_icm,
    "entered": check_entered,
    "levels": check_levels,
    "results": check_results,
}


def pastes():
    """A slash option may arrive with its line ends turned into spaces."""
    for number, case in enumerate(REAL_INPUT):
        yield pytest.param(case, "\n", id=f"{number} {case['command']}")
        if any("\n" in text for text in case.get("options", {}).values()):
            yield pytest.param(case, " ", id=f"{number} {case['command']}, on one line")


@pytest.mark.parametrize(("case", "line_end"), list(pastes()))
async def test_it_is_read_rightly(server, case, line_end):
    command = case["command"]
    if command.startswith("league"):
        await server.env.advance_time(300 * 24 * 3600)  # so that the nights are in the past
        await server.run("league start", name="Spring")
    elif command.startswith("tourney"):
        await server.run("tourney create", name="Friday")
    elif command.startswith("clock"):
        await start(server, 2)
    options = {name: text.replace("\n", line_end) for name, text in case.get("options", {}).items()}
    if "file" in case:
        options["file"] = upload(case["file"])
    before = dump(server)
    answer = await details(server, await server.run(command, **options))
    text = text_of(answer)
    if "Save" in buttons_of(answer):  # read at once, with no question
        await server.tap("Save", answer)
    assert "reference" not in text
    was_refused = dump(server) == before and "ICM for" not in text
    if case.get("refused") or (was_refused and case.get("may_refuse")):
        assert was_refused
        assert "“" in text or case.get("refused")
        return
    assert not was_refused, text
    [check] = [check for key, check in CHECKS.items() if key in case]
    await check(server, case, text)
    for word in case.get("says", []):
        assert word in text
