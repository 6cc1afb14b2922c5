"""Settings, read once at start and then passed along."""

import difflib
import io
import json
import os
import re
import tempfile
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from dotenv.parser import parse_stream
from platformdirs import user_config_path, user_data_path
from pydantic import (
    AliasChoices,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import (
    BaseSettings,
    InitSettingsSource,
    NoDecode,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from bot.decoding import decoded

PREFIX = "TOURNEYBOT_"
TOKEN_VARIABLE = "DISCORD_TOKEN"
FILE_NAME = "tourneybot.toml"


class BadSettings(Exception):
    """Says which setting is wrong, and never repeats its value, which may be the token."""


class Settings(BaseSettings):
    """Holds the settings. Made directly, it reads its arguments and the environment, no files."""

    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_ignore_empty=True,
        populate_by_name=True,
        loc_by_alias=False,
        frozen=True,
        hide_input_in_errors=True,
    )

    token: SecretStr | None = Field(
        default=None, validation_alias=AliasChoices(f"{PREFIX}TOKEN", TOKEN_VARIABLE)
    )
    data_dir: Path = Field(default_factory=lambda: user_data_path("tourneybot", appauthor=False))
    shard_count: int = Field(default=1, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    screen: str | None = None
    screen_url: str | None = None

    def __init__(self, **values: Any) -> None:
        super().__init__(**_without_empty(values))

    @field_validator("token", mode="before")
    @classmethod
    def _as_pasted(cls, token: object) -> object:
        if isinstance(token, str):
            return as_pasted(token) or None
        return token

    @field_validator("data_dir")
    @classmethod
    def _from_home(cls, path: Path) -> Path:
        return path.expanduser()

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, ids: object) -> object:
        if isinstance(ids, str):
            return ids.strip("[] ").replace(",", " ").split() or None
        return ids

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: object) -> object:
        return str(level).lower()

    @field_validator("screen", mode="before")
    @classmethod
    def _host_and_port(cls, address: object) -> object:
        if address is not None:
            host_and_port(str(address))
        return address

    @field_validator("screen_url")
    @classmethod
    def _web_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w.~%/-]*)?", url):
            raise ValueError("it must be an address such as https://poker.example.org")
        return url.rstrip("/")

    def runs_server(self, server: int) -> bool:
        """Return whether that Discord server is on one of this process's shards."""
        return self.shard_ids is None or (server >> 22) % self.shard_count in self.shard_ids

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        ids = self.shard_ids
        if ids is None:
            return self
        in_range = all(0 <= shard < self.shard_count for shard in ids)
        if not ids or not in_range or len(set(ids)) < len(ids):
            raise ValueError(
                f"shard_ids must be different numbers from 0 to {self.shard_count - 1}"
            )
        return self


def as_pasted(token: str) -> str:
    """Drop the spaces, quotes and prefix that get copied with a token."""
    return token.strip().strip("\"'“”‘’").removeprefix("Bot ").strip()


def could_be_token(text: str) -> bool:
    return re.fullmatch(r"[!-~]+", text) is not None


def host_and_port(address: str) -> tuple[str, int]:
    """Split `host:port`. An IPv6 host stands in square brackets."""
    found = re.fullmatch(r"([A-Za-z0-9.-]+|\[[0-9A-Fa-f:.]+\]):([0-9]{1,5})", address)
    if not found or not 1 <= int(found[2]) <= 65535:
        raise ValueError("it must be a host and a port, such as 192.168.1.20:8080")
    return found[1].strip("[]"), int(found[2])


def load_settings(config: Path | None = None, **flags: Any) -> Settings:
    """Read the settings from flags, then the environment, then `.env`, then the TOML file.

    The first source that has a setting wins, and the first run's answers come last. An empty value
    counts as unset.
    """

    class LoadedSettings(Settings):
        @classmethod
        def settings_customise_sources(
            cls,
            settings_cls: type[BaseSettings],
            init_settings: PydanticBaseSettingsSource,
            env_settings: PydanticBaseSettingsSource,
            dotenv_settings: PydanticBaseSettingsSource,
            file_secret_settings: PydanticBaseSettingsSource,
        ) -> tuple[PydanticBaseSettingsSource, ...]:
            # The library's own file sources need to be told the encoding, and pass over mistakes.
            toml = InitSettingsSource(cls, read_saved() | _read_toml(config or _usual_file()))
            return init_settings, env_settings, InitSettingsSource(cls, _read_dotenv()), toml

    _check_names(os.environ, "the environment")
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return LoadedSettings(**given)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        where = f"The setting {error['loc'][0]}" if error["loc"] else "A setting"
        why = error["msg"].removeprefix("Value error, ")
        raise BadSettings(f"{where} is wrong: {why[0].lower()}{why[1:]}.") from None


def read_saved() -> dict[str, Any]:
    """Return the answers that the first run saved."""
    return _read_toml(_saved_file()) if _can_see(_saved_file()) else {}


def save(**answers: str) -> Path:
    """Add to the saved answers, in a file that only this user can ever read, and return it."""
    path, values = _saved_file(), _without_empty(read_saved() | answers)
    lines = ["# Written by tourneybot run. Delete this file to be asked again."]
    lines += [f"{name} = {json.dumps(value)}" for name, value in values.items()]
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=path.parent)
        with os.fdopen(handle, "w") as file:
            print(*lines, sep="\n", file=file, flush=True)
            os.fsync(handle)
        Path(draft).replace(path)
    except OSError as error:
        raise BadSettings(f"Cannot write {path}: {error.strerror}.") from None
    return path


def _saved_file() -> Path:
    return user_config_path("tourneybot", appauthor=False) / "first-run.toml"


def _read_dotenv() -> dict[str, Any]:
    """Return the settings in `.env`, as they are written. A mistyped line is refused."""
    if not _can_see(path := Path(".env")) or path.is_dir():
        return {}
    variables = {}
    for line in parse_stream(io.StringIO(_text(path))):
        if line.error:
            raise BadSettings(f"Line {line.original.line} of .env is not NAME=value.")
        if line.key:
            variables[line.key] = line.value
    _check_names(variables, ".env")
    given = {name.upper(): value for name, value in variables.items() if value}
    given.setdefault(f"{PREFIX}TOKEN", given.get(TOKEN_VARIABLE, ""))
    return _without_empty(
        {name: given.get(PREFIX + name.upper(), "") for name in Settings.model_fields}
    )


def _read_toml(path: Path | None) -> dict[str, Any]:
    if path is None:
        return {}
    try:
        values = tomllib.loads(_text(path))
    except tomllib.TOMLDecodeError as error:
        raise BadSettings(f"{path} is not valid TOML: {error}.") from None
    for key in values:
        if key not in Settings.model_fields:
            raise _unknown(key, list(Settings.model_fields), str(path))
    return _without_empty(values)


def _usual_file() -> Path | None:
    for folder in (Path(), Path("config"), user_config_path("tourneybot", appauthor=False)):
        path = folder / FILE_NAME
        if _can_see(path) and path.is_file():
            return path
    return None


def _can_see(path: Path) -> bool:
    """Say whether the path exists in a folder that this user may enter.

    A service is often shut out of its home folder, as by systemd's ProtectHome.
    """
    try:
        return path.exists()
    except PermissionError:
        return False


def _without_empty(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value != ""}


def _check_names(variables: Iterable[str], source: str) -> None:
    """Refuse a variable that looks meant for the bot but is not a setting."""
    known = [f"{PREFIX}{name.upper()}" for name in Settings.model_fields] + [TOKEN_VARIABLE]
    for name in variables:
        near_token = source == ".env" and difflib.get_close_matches(name, [TOKEN_VARIABLE], 1, 0.8)
        if name.upper() not in known and (name.upper().startswith(PREFIX) or near_token):
            raise _unknown(name, known, source)


def _unknown(name: str, known: list[str], source: str) -> BadSettings:
    close = difflib.get_close_matches(name, known, 1, 0.5)
    advice = f"Did you mean {close[0]}?" if close else f"The settings are {', '.join(known)}."
    return BadSettings(f"{name[:30]} in {source} is not a setting. {advice}")


def _text(path: Path) -> str:
    try:
        return "\n".join(decoded(path.read_bytes()).splitlines())
    except OSError as error:
        raise BadSettings(f"Cannot read {path}: {error.strerror}.") from None
