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
        ("tourneybot.toml", 'token = ["secret"]', "The setting token is wrong"),
        (".env", "my token secret", "Line 1 of .env is not NAME=value"),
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
    assert link.endswith("permissions=274879073280\n")


@pytest.mark.parametrize("name", Settings.model_fields)
@pytest.mark.parametrize("source", ["flag", "environment", ".env", "file"])
def test_an_empty_setting_is_unset(name, source):
    default, flags = getattr(load_settings(), name), {}
    if source == "flag":
        flags[name] = ""
    elif source == "environment":
        os.environ[f"TOURNEYBOT_{name.upper()}"] = ""
    elif source == ".env":
        Path(".env").write_text(f"TOURNEYBOT_{name.upper()}=")
    else:
        Path("tourneybot.toml").write_text(f'{name} = ""')
    assert getattr(load_settings(**flags), name) == default


def test_an_empty_setting_lets_the_next_source_through():
    Path("tourneybot.toml").write_text('data_dir = "kept"\ntoken = "kept"')
    Path(".env").write_text("TOURNEYBOT_DATA_DIR=\nDISCORD_TOKEN=")
    os.environ.update(TOURNEYBOT_DATA_DIR="", DISCORD_TOKEN="")
    settings = load_settings(data_dir="", token="")
    assert (settings.data_dir, settings.token.get_secret_value()) == (Path("kept"), "kept")


def test_empty_flags_are_unset(capsys):
    Path("tourneybot.toml").write_text('data_dir = "kept"')
    assert main(["backup", "--config", "", "--data-dir", ""]) == 2
    assert "no server files in kept." in capsys.readouterr().err


@pytest.mark.parametrize("in_dotenv", ["DISCORD_TOKEN", "TOURNEYBOT_TOKEN"])
@pytest.mark.parametrize("in_environment", ["DISCORD_TOKEN", "TOURNEYBOT_TOKEN"])
def test_the_tokens_names_do_not_change_which_source_wins(in_dotenv, in_environment):
    Path("tourneybot.toml").write_text('token = "file"')
    assert load_settings().token.get_secret_value() == "file"
    Path(".env").write_text(f"{in_dotenv}=dotenv")
    assert load_settings().token.get_secret_value() == "dotenv"
    os.environ[in_environment] = "environment"
    assert load_settings().token.get_secret_value() == "environment"
    assert load_settings(token="flag").token.get_secret_value() == "flag"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_are_read_as_written_in_any_windows_encoding(encoding):
    Path("tourneybot.toml").write_text("shard_count = 2", encoding)
    Path(".env").write_text("TOURNEYBOT_DATA_DIR=${HOME}/é\nTOKEN=another\nLOG_LEVEL=x", encoding)
    settings = load_settings()
    assert (settings.shard_count, settings.data_dir) == (2, Path("${HOME}/é"))
    assert settings.token is None


def test_settings_made_in_code_read_no_files():
    Path("tourneybot.toml").write_text("shard_count = 2")
    Path(".env").write_text("DISCORD_TOKEN=b")
    os.environ["TOURNEYBOT_LOG_LEVEL"] = ""
    settings = Settings(data_dir="here")
    assert (settings.shard_count, settings.token, settings.log_level) == (1, None, "info")
    assert Settings(data_dir="").data_dir == Settings().data_dir


def test_a_chosen_file_must_exist():
    with pytest.raises(BadSettings, match=r"Cannot read missing\.toml"):
        load_settings(Path("missing.toml"))


def test_a_mistyped_variable_is_named():
    os.environ["TOURNEYBOT_LOGLEVEL"] = "debug"
    with pytest.raises(BadSettings, match=r"in the environment .* mean TOURNEYBOT_LOG_LEVEL"):
        load_settings()


def test_a_file_saved_in_the_old_windows_encoding_is_read():
    Path("tourneybot.toml").write_text('data_dir = "C:/Users/José/poker"', "cp1252")
    assert load_settings().data_dir == Path("C:/Users/José/poker")


def test_a_token_pasted_in_curly_quotes_is_read():
    assert Settings(token="“abc.def”").token.get_secret_value() == "abc.def"
