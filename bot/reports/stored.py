"""A report as it waits in the outbox: JSON, with tags in place of names."""

import json
from collections.abc import Mapping

from pydantic import TypeAdapter

from bot.reports.report import Report
from bot.reports.tags import untag

_JSON = TypeAdapter(Report)


def encode(report: Report) -> str:
    """Return the report as JSON, with its tags kept."""
    return _JSON.dump_json(report, exclude_defaults=True).decode()


def decode(stored: str, names: Mapping[int, str]) -> Report:
    """Read a stored report, putting names in place of its tags."""
    return _JSON.validate_json(
        untag(stored, lambda player: json.dumps(names.get(player, f"Former player {player}"))[1:-1])
    )
