"""`model` on the ICM calculators. Values are the exact Weitzman ones for 5,000 / 3,000 / 2,000."""

import csv
import json
import re

import pytest

from bot.calculators.icm import icm
from bot.cli import main
from bot.demo.server import message_of, text_of
from bot.reports.text import width
from bot.workers import HEAVY
from tests.calculators.test_tonight import night
from tests.cases import CARDS
from tests.helpers import details, refused, rows_of
from tourney_math import TooManyPlayers

TABLE = {"stacks": "Al 5k, Bea 3k, Cy 2k", "prizes": "500 300 200"}
FILE = ("stacks.csv", b"name,chips,prize\nAl,5000,500\nBea,3000,300\nCy,2000,200")


def field(players):
    return {"stacks": ", ".join(f"{n + 1}k" for n in range(players)), "prizes": "500 300 200"}


@pytest.fixture
def terminal(capsys):
    def run(*flags, **options):
        assert main(["icm", *flags, *(f"--{name}={text}" for name, text in options.items())]) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(("command", "options"), [("icm", TABLE), ("icmfile", {"file": FILE})])
async def test_the_whole_reply_follows_the_model_and_names_it(server, command, options):
    answer = await details(server, await server.run(command, **options, model="weitzman"))
    text = text_of(answer)
    assert "By the Weitzman model Al gets 380.65, Bea gets 327.74 and Cy gets 291.61." in text
    assert re.search(r"Weitzman +Chop\nAl +380.65 +400.00", text)
    assert re.search(r"Al +5,000 +50.0% +38.1%", text)
    assert re.search(r"Al +50.0 +30.6 +19.4", text)  # last with chance 6/31
    assert "The Weitzman model ignores skill" in text
    [picture] = message_of(answer).attachments
    assert re.search("Weitzman against chip chop.* Al 380.65", picture.description)
    assert "ICM" not in text + picture.description


async def test_unnamed_players_are_not_cut_short(server):
    answer = await server.run("icm", **field(3), model="weitzman")
    assert "…" not in text_of(answer)


async def test_the_biggest_field_fits_a_phone_and_attaches_everyone(server):
    answer = await server.run("icm", **field(18) | {"prizes": "8m 4m 1m"}, model="weitzman")
    assert "By the Weitzman model the chip leader" in text_of(answer)
    for table in text_of(answer).split("```")[1::2]:
        assert max(map(width, table.splitlines())) <= 26, table
    sheet = await rows_of(answer, "icm.csv")
    assert [row["model"] for row in sheet] == ["weitzman"] * 18
    assert sum(round(100 * float(row["icm"])) for row in sheet) == 13_000_000_00


async def test_a_field_past_the_limit_is_refused_before_any_work(server):
    await refused(server, server.run("icm", **field(19), model="weitzman"), "19 players", "is 18")
    with pytest.raises(TooManyPlayers):
        icm.read(**field(19), model="weitzman")


def test_a_final_table_is_light_work_and_two_tables_are_heavy():
    assert icm.read(**field(10), model="weitzman").cost < HEAVY
    assert icm.read(**field(18)).cost < HEAVY < icm.read(**field(18), model="weitzman").cost


@pytest.mark.parametrize("case", CARDS["weitzman"])
def test_json_keeps_the_value_under_icm(terminal, case):
    typed = {name: " / ".join(map(str, case[name])) for name in ("stacks", "prizes")}
    found = json.loads(terminal("--json", **typed, model="weitzman"))
    assert found["model"] == "weitzman"
    assert [p["icm"] for p in found["players"]] == pytest.approx(case["values"], abs=0.01)
    assert [p["equity"] for p in found["players"]] == pytest.approx(case["values"], abs=1e-6)


def test_the_csv_of_a_file_follows_the_model(terminal, tmp_path):
    (path := tmp_path / FILE[0]).write_bytes(FILE[1])
    leader, *_ = csv.DictReader(terminal("--csv", file=path, model="weitzman").splitlines())
    assert (float(leader["icm"]), leader["model"]) == (380.65, "weitzman")
    assert float(leader["chance_3rd"]) == pytest.approx(6 / 31)


def test_rounding_and_the_amount_to_play_for_follow_the_model(terminal):
    # Keeping 100 back takes off 50, 30 and 20. Malmuth-Harville would round to 334, 298 and 268.
    text = terminal("--round-to=2", "--play-for=100", **TABLE, model="weitzman")
    assert "Al gets 330, Bea gets 298 and Cy gets 272." in text


def test_harville_is_the_default_and_is_named(terminal):
    text = terminal(**TABLE)
    assert text == terminal(**TABLE, model="harville")
    assert "Al gets 383.93" in text
    assert "Malmuth-Harville" in text
    assert json.loads(terminal("--json", **TABLE))["model"] == "harville"


async def test_a_running_night_gives_the_stacks_and_prizes(server):
    await night(server)
    text = text_of(await server.run("icm", model="weitzman"))
    assert "By the Weitzman model Al gets 132.58" in text  # 210 / 2 + 90 * 19 / 62
    assert "Taken from Friday" in text
