"""The reference cases, through the terminal command and so through the bot's own functions."""

import json
import subprocess
import sys

import pytest

from bot.calculators.catalogue import CALCULATORS
from bot.cli import main
from tests.cases import MATH


@pytest.fixture
def ask(capsys):
    def run(name, case, *given, **more):
        options = {key: case[key] for key in given if key in case} | more
        arguments = [name, "--json"]
        for key, value in options.items():
            text = " / ".join(map(str, value)) if isinstance(value, list) else str(value)
            arguments += [f"--{key.replace('_', '-')}", text]
        status = main(arguments)
        out, err = capsys.readouterr()
        assert (status, bool(out)) == ((2, False) if "refused" in case else (0, True)), err
        return json.loads(out) if out else err

    return run


def assert_matches(found, case, *keys):
    assert {key: found[key] for key in keys} == pytest.approx({k: case[k] for k in keys}, abs=1e-6)


@pytest.mark.parametrize("case", MATH["deals"])
def test_deals(ask, case):
    found = ask("icm", case, "stacks", "prizes", "play_for", "round_to")
    if "refused" in case:
        assert "At most 200 can be left to play for" in found
    for key in {"icm", "chip_chop"} & {*case}:
        assert [player[key] for player in found["players"]] == case[key]


@pytest.mark.parametrize("case", MATH["payouts"])
def test_payouts(ask, case):
    found = ask("payouts", case, "pool", "places", "curve", "percentages", "round_to", "min_cash")
    if "refused" in case:
        assert "6 places of 20 need 120" in found
    else:
        assert found["amounts"] == case.get("amounts", found["amounts"])
        assert sum(found["amounts"]) == case["pool"]
        assert min(found["amounts"]) >= 1


@pytest.mark.parametrize("case", MATH["all_in"])
def test_all_in(ask, case):
    given = ("you", "villain", "others", "prizes", "dead_money")
    assert_matches(ask("riskpremium", case, *given), case, *case.keys() - {*given})


@pytest.mark.parametrize("case", MATH["outs"])
def test_outs(ask, case):
    assert_matches(ask("outs", case, "outs"), case, *case)


@pytest.mark.parametrize("case", MATH["pot_odds"])
def test_pot_odds(ask, case):
    figures = ("required_equity", "adjusted_required_equity", "adjusted_ev")
    assert_matches(ask("potodds", case, *case.keys() - {*figures}), case, *figures)


@pytest.mark.parametrize("case", MATH["mdf"])
def test_mdf(ask, case):
    assert_matches(ask("mdf", case, "pot", "bet", "equity"), case, *case)


@pytest.mark.parametrize("case", MATH["pressure"])
def test_pressure(ask, case):
    ante = f"/{case['ante']}" if "ante" in case else " bba"
    blinds = f"{case['small_blind']}/{case['big_blind']}{ante}"
    assert_matches(ask("pressure", case, "chips", "players", blinds=blinds), case, *case)


def test_the_bubble_grid_is_in_input_order(ask):
    found = ask("bubble", {}, stacks="3000 5000 2000", prizes="500 300 200")
    assert found["bubble_factor"][0][1] == pytest.approx(17 / 11)


def test_icm_from_a_file_keeps_input_order(ask, tmp_path):
    (tmp_path / "s.csv").write_text("name,chips,prize\nAl,25,70\nBea,75,30")
    found = ask("icm", {}, file=tmp_path / "s.csv")
    assert [(p["name"], p["icm"]) for p in found["players"]] == [("Al", 40), ("Bea", 60)]


def test_replies_say_what_was_done_to_the_prizes_and_warn_of_a_big_chop(capsys):
    main(["icm", "--stacks", "8500 1000 500", "--prizes", "100 200 300 500"])
    out = capsys.readouterr().out
    for part in ("I sorted the prizes", "already paid", "540, more than first prize"):
        assert part in out


@pytest.mark.parametrize("name", CALCULATORS)
def test_help_has_an_example(name, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([name, "--help"])
    assert f"example:\n  tourneybot {name} --" in capsys.readouterr().out


def test_a_calculator_does_not_load_discord():
    code = "import sys, bot.cli; bot.cli.main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", code, "icm", "--stacks", "2 1", "--prizes", "9"]
    out = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "Player 1 gets 6" in out
    assert not {"discord", "PIL", "openpyxl"} & {*out.split()}
