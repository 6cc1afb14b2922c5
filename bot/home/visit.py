"""Who has come to /poker, and what a feature has to tell them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.players.rules.house import House
from bot.players.rules.names import Player
from bot.reports.report import Block, Button
from bot.tournament.rules.night import Night


@dataclass(frozen=True)
class Visit:
    """Who has come to the door. `night` is the channel's live tournament, or else its last."""

    channel: int
    now: datetime
    house: House
    me: Player | None
    director: bool
    manages_server: bool
    night: Night | None
    # Nothing has been played or scheduled in this channel.
    first: bool

    @property
    def live(self) -> Night | None:
        return self.night if self.night and self.night.tournament.live else None

    @property
    def must_set_up(self) -> bool:
        return self.first and self.manages_server and not self.house.zone_chosen


@dataclass(frozen=True)
class Section:
    """One feature's part of /poker. All share a phone's screen, so three buttons is plenty."""

    lines: Sequence[Block] = ()
    buttons: Sequence[Button] = ()
