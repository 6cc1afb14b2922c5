"""The rows of review.json for /league record and /league adjust."""

import json
from pathlib import Path

import pytest

from tests.helpers import pick, rows_of

CASES = [
    case
    for case in json.loads((Path(__file__).parents[1] / "cases/review.json").read_text())["cases"]
    if case["command"] in ("league record", "league adjust")
]


def choosing(words):
    return lambda server, shown, order: pick(server, shown, words)


def editing(old, new):
    async def edit(server, shown, order):
        form = await server.tap("Edit", shown)
        return await server.host.submit_modal(form, {"order": order.replace(old, new)})

    return edit


def tapping(label):
    return lambda server, shown, order: server.tap(label, shown)


async def without_brackets(server, shown, order):
    form = await server.tap("Try again", shown)
    return await server.host.submit_modal(form, {"order": order.replace("(", "").replace(")", "")})


CONTROLS = {
    "a winner given by a title is left out": editing("Overall Champion", "1"),
    "places inside brackets after a title": without_brackets,
    "a points table whose name column has a header in another language": tapping("Spieler (Odile)"),
    "chat after the names": choosing("nice one lads"),
}


@pytest.mark.parametrize(
    ("case", "line_end"),
    [(case, end) for case in CASES for end in ["\n", " "][: 2 if case.get("at_once") else 1]],
    ids=lambda value: value["kind"] if isinstance(value, dict) else repr(value),
)
async def test_a_case_reaches_its_result(server, case, line_end):
    await server.run("league start", name="Spring")
    options = {name: text.replace("\n", line_end) for name, text in case["options"].items()}
    shown = await server.run(case["command"], **options)
    if not case.get("at_once"):
        shown = await CONTROLS[case["kind"]](server, shown, options.get("order"))
    await server.tap("Save", shown)
    rows = await rows_of(await server.run("league export"), "results.csv")
    columns = list(case["results"][0])
    assert sorted([row[column] for column in columns] for row in rows) == sorted(
        [str(result[column]) for column in columns] for result in case["results"]
    )
