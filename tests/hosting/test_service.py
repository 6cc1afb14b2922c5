"""The systemd unit, and the closed folders that a service meets."""

import configparser
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.hosting.stand_in import TOKEN

UNIT = Path(__file__).parents[2] / "config" / "tourneybot.service"

# No folder is closed to root. The first run loads the code, which another user may not read.
INVITE_WITH_THE_FOLDER_CLOSED = """
import os, sys, bot.cli
bot.cli.main(["invite"])
os.chmod(sys.argv[1], 0)
if os.getuid() == 0:
    os.setuid(65534)
sys.exit(bot.cli.main(["invite"]))
"""


@pytest.mark.parametrize("closed", ["home", "current"])
def test_a_closed_folder_counts_as_having_no_settings(tmp_path, closed):
    home, current = tmp_path / "home", tmp_path / "current"
    home.mkdir()
    current.mkdir()
    done = subprocess.run(
        [sys.executable, "-c", INVITE_WITH_THE_FOLDER_CLOSED, tmp_path / closed],
        env={"DISCORD_TOKEN": TOKEN, "HOME": str(home / "tourneybot")},
        cwd=current,
        capture_output=True,
        text=True,
    )
    (tmp_path / closed).chmod(0o700)
    assert (done.returncode, done.stderr) == (0, "")


def test_restarts_never_slow_down_and_stay_under_discords_logins_a_day():
    unit = configparser.ConfigParser()
    unit.read(UNIT)
    assert "RestartSteps" not in unit["Service"]
    assert 24 * 60 * 60 / unit.getint("Service", "RestartSec") < 1000


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_accepts_every_line_of_the_unit(tmp_path):
    unit = tmp_path / UNIT.name
    unit.write_text(UNIT.read_text().replace("/opt/tourneybot/bin/tourneybot", sys.executable))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert done.returncode == 0
    assert UNIT.name not in done.stderr
