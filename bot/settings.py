"""Settings, read once at start and then passed along."""

import difflib
import io
import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from dotenv.parser import parse_stream
from platformdirs import user_config_path, user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

PREFIX = "TOURNEYBOT_"
FILE_NAME = "tourneybot.toml"


class BadSettings(Exception):
    """The message names the setting and never repeats its value, which may be the token."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, frozen=True, hide_input_in_errors=True)

    token: SecretStr | None = None
    data_dir: Path = Field(default_factory=lambda: user_data_path("tourneybot", appauthor=False))
    shard_count: int = Field(default=1, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("token", mode="before")
    @classmethod
    def _as_pasted(cls, token: object) -> object:
        if isinstance(token, str):
            return token.strip().strip("\"'").removeprefix("Bot ").strip() or None
        return token

    @field_validator("data_dir")
    @classmethod
    def _from_home(cls, path: Path) -> Path:
        return path.expanduser()

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, ids: object) -> object:
        return ids.strip("[] ").replace(",", " ").split() or None if isinstance(ids, str) else ids

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: object) -> object:
        return str(level).lower()

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        ids = self.shard_ids
        if ids is not None and not (ids and len({*ids} & {*range(self.shard_count)}) == len(ids)):
            raise ValueError(
                f"shard_ids must be different numbers from 0 to {self.shard_count - 1}"
            )
        return self


def load_settings(config: Path | None = None, **flags: Any) -> Settings:
    """Flags win over the environment, that over `.env`, and that over the TOML file."""
    values = _from_file(config) | _from_variables(_dotenv(), ".env")
    values |= _from_variables(os.environ, "the environment")
    try:
        return Settings(**values | {k: v for k, v in flags.items() if v is not None})
    except ValidationError as invalid:
        error = invalid.errors()[0]
        where = f"The setting {error['loc'][0]}" if error["loc"] else "A setting"
        why = error["msg"].removeprefix("Value error, ")
        raise BadSettings(f"{where} is wrong: {why[0].lower()}{why[1:]}.") from None


def _from_file(chosen: Path | None) -> dict[str, Any]:
    usual = (Path(), Path("config"), user_config_path("tourneybot", appauthor=False))
    found = (path for folder in usual if (path := folder / FILE_NAME).is_file())
    if not (path_or_none := chosen or next(found, None)):
        return {}
    try:
        values = tomllib.loads(_text(path_or_none))
    except tomllib.TOMLDecodeError as error:
        raise BadSettings(f"{path_or_none} is not valid TOML: {error}.") from None
    for key in values.keys() - Settings.model_fields.keys():
        raise _unknown(key, list(Settings.model_fields), str(path_or_none))
    return values


def _dotenv() -> dict[str, str]:
    if not Path(".env").is_file():
        return {}
    values = {}
    for line in parse_stream(io.StringIO(_text(Path(".env")))):
        if line.error:
            raise BadSettings(f"Line {line.original.line} of .env is not NAME=value.")
        if line.key:
            values[line.key] = line.value or ""
    return values


def _from_variables(variables: Mapping[str, str], source: str) -> dict[str, Any]:
    known = {f"{PREFIX}{name.upper()}": name for name in Settings.model_fields}
    known["DISCORD_TOKEN"] = "token"
    for name in variables:
        near_token = source == ".env" and difflib.get_close_matches(name, ["DISCORD_TOKEN"], 1, 0.8)
        if name.upper() not in known and (name.upper().startswith(PREFIX) or near_token):
            raise _unknown(name, list(known), source)
    return {
        known[k.upper()]: value for k, value in variables.items() if k.upper() in known and value
    }


def _unknown(name: str, known: list[str], source: str) -> BadSettings:
    close = difflib.get_close_matches(name, known, 1, 0.5)
    advice = f"Did you mean {close[0]}?" if close else f"The settings are {', '.join(known)}."
    return BadSettings(f"{name[:30]} in {source} is not a setting. {advice}")


def _text(path: Path) -> str:
    """PowerShell saves UTF-16, and Notepad adds a byte-order mark."""
    try:
        data = path.read_bytes()
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except OSError as error:
        raise BadSettings(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise BadSettings(f"{path} is not UTF-8 text. Save it as that.") from None
    return "\n".join(text.splitlines())
