"""The buttons of a scheduled night."""

from dataclasses import dataclass

from bot.reports.press import Press
from bot.schedule.rules.night import Choice


@dataclass(frozen=True)
class GiveAnswer(Press):
    """Say In, Maybe or Out for oneself."""

    verb = "answer"
    night: int
    choice: Choice


@dataclass(frozen=True)
class OpenNight(Press):
    """Make the tournament, with those who are in."""

    verb = "open-night"
    night: int
