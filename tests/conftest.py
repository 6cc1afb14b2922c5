import logging
import zoneinfo
from types import SimpleNamespace

import pytest
from hypothesis import settings

from bot.demo.server import simulated_server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
zoneinfo.reset_tzpath([])  # as the entry points do


@pytest.fixture(autouse=True)
def no_errors_logged(caplog):
    """A test that means to log an error asserts on it, then calls `caplog.clear()`."""
    yield
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, caplog.handler.format(errors[0])


@pytest.fixture
def seeded_draws(monkeypatch):
    monkeypatch.setattr(
        "bot.tournament.store.nights.secrets", SimpleNamespace(token_hex=lambda _: "seed")
    )


@pytest.fixture
async def server(tmp_path, seeded_draws):
    """The real bot on a simulated server, with real SQLite files."""
    async with simulated_server(tmp_path / "data") as running:
        yield running
