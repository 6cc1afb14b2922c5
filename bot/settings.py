"""Settings, read once at start and then passed along."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TOURNEYBOT_", frozen=True)

    token: SecretStr | None = None
    data_dir: Path = Field(default_factory=lambda: user_data_path("tourneybot", appauthor=False))
    shard_count: int = Field(default=1, ge=1)
    shard_ids: list[int] | None = None
