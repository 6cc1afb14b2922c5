"""Who must change seats, worked out from the seating a short while ago and now."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.tournament.rules.night import Night
from bot.tournament.rules.tournament import Tournament
from tourney_math.seating import Seat

MOVES_STAY_UP = timedelta(minutes=2)


@dataclass(frozen=True)
class Earlier:
    """The tournament as it was before the actions that are still news, and when the first ages."""

    tournament: Tournament
    until: datetime


@dataclass(frozen=True)
class Scene:
    """All that a channel's screen is drawn from. There is no night before the channel's first."""

    channel: int
    night: Night | None
    earlier: Earlier | None


@dataclass(frozen=True)
class Move:
    """A player's way to a seat. One who is `choosing` may take any free seat at that table."""

    player: int
    origin: Seat | None
    destination: Seat
    choosing: bool


def moves(before: Tournament, now: Tournament) -> list[Move]:
    """List those still in who have a new seat, in the order of their seats."""
    if now.status != "running":
        return []
    found = []
    for player, seat in sorted(now.seated.items(), key=lambda seated: seated[1]):
        was = before.entries.get(player)
        if was and was.seat == seat:
            continue
        if was and was.seat and was.choosing and was.seat.table == seat.table:
            continue  # they have only said which seat they took
        origin = was.seat if was and was.out is None else None
        found.append(Move(player, origin, seat, now.entries[player].choosing))
    return found
