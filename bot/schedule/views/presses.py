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


@dataclass(frozen=True)
class NightSettings(Press):
    """Show a director what can be changed about the night."""

    verb = "night-settings"
    night: int


@dataclass(frozen=True)
class Skip(Press):
    """Call off this night of a series, and announce the next."""

    verb = "skip-night"
    night: int


@dataclass(frozen=True)
class StopRepeating(Press):
    """Keep this night, and announce no more."""

    verb = "stop-repeating"
    night: int


@dataclass(frozen=True)
class CancelNight(Press):
    """Call the night off."""

    verb = "cancel-night"
    night: int
