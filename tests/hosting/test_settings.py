import base64
import logging
import os
import re
from pathlib import Path

import pytest

from bot.chat.connection import _WithoutToken
from bot.cli import main
from bot.settings import BadSettings, Settings, load_settings

EXAMPLE = Path(__file__).parents[2] / "config" / "tourneybot.example.toml"


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", {"HOME": str(tmp_path)})


def test_flags_beat_the_environment_which_beats_dotenv_which_beats_the_file():
    Path("tourneybot.toml").write_text('token = "a"\nshard_count = 2\nlog_level = "error"')
    Path(".env").write_text('DISCORD_TOKEN="b"\r\nTOURNEYBOT_SHARD_COUNT=3\r\nOTHER=1', "utf-16")
    os.environ.update(TOURNEYBOT_SHARD_COUNT="4", TOURNEYBOT_SHARD_IDS="0")
    settings = load_settings(shard_ids="1,3")
    assert (settings.log_level, settings.token.get_secret_value()) == ("error", "b")
    assert (settings.shard_count, settings.shard_ids) == (4, [1, 3])


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("tourneybot.toml", 'datadir = "x"', "datadir in tourneybot.toml .* Did you mean data_dir"),
        ("tourneybot.toml", 'shard_count = "secret"', "shard_count is wrong"),
        ("tourneybot.toml", "shard_ids = [1]", "from 0 to 0"),
        ("tourneybot.toml", "token = secret", "not valid TOML"),
        (".env", "DISCORD_TOKN=secret", "Did you mean DISCORD_TOKEN"),
        (".env", "TOURNEYBOT_DATADIR=secret", "Did you mean TOURNEYBOT_DATA_DIR"),
    ],
)
def test_a_mistyped_setting_is_named_and_its_value_is_not(file, text, message):
    Path(file).write_text(text)
    with pytest.raises(BadSettings, match=message) as refusal:
        load_settings()
    assert "secret" not in str(refusal.value)


def test_the_example_file_has_every_setting_and_loads_uncommented():
    text = re.sub(r"(?m)^# (\w+ = )", r"\1", EXAMPLE.read_text())
    Path("tourneybot.toml").write_text(text)
    assert load_settings().model_fields_set == set(Settings.model_fields)


def test_the_token_is_kept_out_of_a_traceback():
    fault = (ValueError, ValueError("Bot s3cret"), None)
    record = logging.makeLogRecord({"msg": "failed", "exc_info": fault})
    assert _WithoutToken("s3cret").format(record).endswith("ValueError: Bot <token>")


def test_invite_needs_only_the_token(capsys):
    os.environ["DISCORD_TOKEN"] = (
        base64.b64encode(b"1234567890123456789").decode().rstrip("=") + ".a.b"
    )
    assert main(["invite"]) == 0
    link = capsys.readouterr().out
    assert "client_id=1234567890123456789&scope=bot" in link
    assert link.endswith("permissions=274878024704\n")
