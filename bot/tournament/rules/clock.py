"""The blind clock. It stores a reading and when it was taken, so it cannot drift."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from pydantic import BaseModel

from tourney_math.blinds import Level


@dataclass(frozen=True)
class Reading:
    """A position on the clock: a level, and the time left in it.

    `index` counts breaks too. Past the last level it is the number of levels, with no time.
    """

    index: int
    seconds_left: float


class Alerts(BaseModel):
    """Whether a new level pings those still in, and how many minutes before it a warning comes."""

    ping: bool = False
    warn: int = 0


class Clock(BaseModel):
    """A tournament's blind levels, and how far through them it is."""

    levels: list[Level] = []
    generated: bool = False
    close_after: int | None = None
    # "stopped" is a pause made by the tournament's end, which undo lifts.
    state: Literal["unstarted", "running", "paused", "stopped"] = "unstarted"
    reading: Reading = Reading(0, 0)
    taken_at: datetime | None = None
    announced: int = -1
    alerts: Alerts = Alerts()
    # Whether the level in play needs no warning of its end any more.
    warned: bool = False

    def read(self, now: datetime) -> Reading:
        """Work out the level in play at `now`, and the time left in it."""
        index, left = self.reading.index, self.reading.seconds_left
        if self.state == "running" and self.taken_at:
            left -= max(0, (now - self.taken_at).total_seconds())
        # Timers may fire a hair early; without the margin that would look like the old level.
        while left < 0.001 and self.state != "unstarted":
            index += 1
            if index >= len(self.levels):
                return Reading(len(self.levels), 0)
            left += self.levels[index].minutes * 60
        return Reading(index, left)

    def set(self, reading: Reading, now: datetime) -> None:
        self.reading, self.taken_at = reading, now

    def due(self, now: datetime) -> datetime | None:
        """Return when there is next a level to announce or to warn of, if there is one."""
        reading = self.read(now)
        if self.state != "running":
            return None
        if reading.index != self.announced:
            return now
        if not reading.seconds_left:
            return None
        early = 0 if self.warned else self.alerts.warn * 60
        wait = reading.seconds_left - early
        return now + timedelta(seconds=wait) if wait > 0.001 else now

    def number(self, index: int) -> int:
        """Return the level's number as players count: a break goes with the level before it."""
        return len([level for level in self.levels[: index + 1] if not level.is_break])

    def number_reached(self, index: int) -> int:
        """Return the level's number, or one more than the last once the levels have run out."""
        if index >= len(self.levels):
            return self.number(index) + 1
        return self.number(index)

    def blinds(self, now: datetime) -> Level | None:
        """Return the blinds of the next hand to be dealt."""
        index = self.read(now).index
        nearest = [*self.levels[index:], *reversed(self.levels)]
        return next((level for level in nearest if not level.is_break), None)

    def closes_entries(self, index: int) -> bool:
        """Return whether the clock has closed entries by the level at `index`."""
        if self.close_after is None or self.state == "unstarted":
            return False
        return self.number_reached(index) > self.close_after

    def closing_time(self, now: datetime) -> str:
        """Say when entries close, such as `after level 6`."""
        index = self.read(now).index
        in_break = index < len(self.levels) and self.levels[index].is_break
        if in_break and not self.closes_entries(index) and self.closes_entries(index + 1):
            return "at the end of this break"
        return f"after level {self.close_after}"

    def follow(self, live: bool, now: datetime) -> None:
        """Stop with the tournament, and go on if its end is taken back."""
        if live and self.state == "stopped":
            self.set(self.read(now), now)
            self.state = "running"
        elif not live and self.state == "running":
            self.set(self.read(now), now)
            self.state = "stopped"


class LevelChange(BaseModel):
    """The clock just before its levels were replaced, and just after."""

    before: Clock
    after: Clock
