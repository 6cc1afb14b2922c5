"""What is still news to the room: who must move, who went out, and where the button starts."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bot.tournament.rules.announced import Sent, announced
from bot.tournament.rules.night import LogLine, Night

STAYS_UP = timedelta(minutes=2)
# A whole room takes longer to sit down than one player does.
BUTTON_STAYS_UP = timedelta(minutes=5)
LONGEST = max(STAYS_UP, BUTTON_STAYS_UP)


@dataclass(frozen=True)
class Scene:
    """All that a channel's screen is drawn from. There is no night before the channel's first."""

    channel: int
    night: Night | None
    said: list[LogLine]
    now: datetime

    @property
    def ages_at(self) -> datetime | None:
        """Return when something that was said next stops being news."""
        ends = (line.at + span for line in self.said for span in (STAYS_UP, BUTTON_STAYS_UP))
        return min((end for end in ends if end > self.now), default=None)


@dataclass(frozen=True)
class News:
    """Moves by player, in the order of their seats; the latest bust; and buttons by table."""

    moves: dict[int, Sent] = field(default_factory=dict)
    out: list[int] = field(default_factory=list)
    buttons: dict[int, int] = field(default_factory=dict)


def news(night: Night, said: list[LogLine], now: datetime) -> News:
    """Pick what was said lately, of players who are still in their seats, or still out."""
    t = night.tournament
    if t.status != "running" or not t.started_at:
        return News()
    # Anything earlier is of a start that was undone.
    told = announced(line for line in said if line.at >= t.started_at)
    seated, out = t.seated, {e.player for e in t.entries.values() if e.out is not None}
    moving = [p for p, sent in told.sent.items() if p in seated and now - sent.at < STAYS_UP]
    busts = [[p for p in bust if p in out] for at, bust in told.busts if now - at < STAYS_UP]
    return News(
        moves={player: told.sent[player] for player in sorted(moving, key=seated.__getitem__)},
        out=next(filter(None, reversed(busts)), []),
        buttons={n: seat for n, (at, seat) in told.buttons.items() if now - at < BUTTON_STAYS_UP},
    )
