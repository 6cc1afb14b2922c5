"""Which night a new one starts from, and what it takes from it."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from bot.tournament.rules.night import Night
from bot.tournament.rules.settings import carried_over
from bot.tournament.rules.tournament import Tournament

# Hosts mend a night by cancelling it and creating it again, perhaps across midnight.
SAME_SITTING = timedelta(hours=12)


class CalledOff(NamedTuple):
    """A night that was cancelled before it started, and when."""

    night: Night
    at: datetime


def usual_night(
    latest: Sequence[Night], called_off: CalledOff | None, now: datetime
) -> tuple[Night | None, list[str]]:
    """Pick what a new night starts from, and say why any later night was passed over.

    `latest` is the channel's ordinary nights, the latest first. `called_off` came after them.
    """
    reasons = []
    if called_off:
        if not latest or now - called_off.at <= SAME_SITTING:
            return called_off.night, []
        name = called_off.night.tournament.rules.name
        reasons.append(f"I passed over {name}, which was cancelled before it started.")
    for night, earlier in pairwise(latest):
        if not (kind := _one_off(night.tournament, earlier.tournament)):
            return night, reasons
        reasons.append(f"I took {night.tournament.rules.name} for a one-off {kind}.")
    return latest[-1] if latest else None, reasons


def _one_off(t: Tournament, earlier: Tournament) -> str:
    """Name what sets a night apart from the one before it, if anything. Twice is a habit."""
    if earlier.rules.buy_in and not t.rules.buy_in:
        return "freeroll"
    # The league can stop a past night from counting, but only the night's own setting waives.
    if t.pot.waived and earlier.rules.counts:
        return "that did not count"
    return ""


def follow_on(night: Night, last: Night) -> None:
    """Start a new night from the last one's settings, tables and the host's own blinds."""
    t = night.tournament
    t.rules = t.rules.model_copy(update=carried_over(last.tournament.rules))
    t.tables = {n: s.model_copy(update={"open": False}) for n, s in last.tournament.tables.items()}
    night.clock.close_after, night.clock.alerts = last.clock.close_after, last.clock.alerts
    if not last.clock.generated:
        night.clock.levels = last.clock.levels
