"""Who must change seats, worked out from the seating a short while ago and now."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.tournament.rules.night import Night
from bot.tournament.rules.tournament import Tournament
from tourney_math.seating import Seat

MOVES_STAY_UP = timedelta(minutes=2)


@dataclass(frozen=True)
class Earlier:
    """The tournament as it was before a step that is news `until` then: an action, or an undo."""

    night: int
    step: int
    undone: bool
    tournament: Tournament
    until: datetime


@dataclass(frozen=True)
class Scene:
    """All that a channel's screen is drawn from. There is no night before the channel's first."""

    channel: int
    night: Night | None
    earlier: list[Earlier]


@dataclass(frozen=True)
class Move:
    """A player's way to a seat. One who is `choosing` may take any free seat at that table."""

    player: int
    origin: Seat | None
    destination: Seat
    choosing: bool
    back: bool


def keeping_undos(scene: Scene, last: Scene | None, now: datetime) -> Scene:
    """Carry over the last scene's recent undos, whose snapshots the next action drops."""
    if not last or not scene.night:
        return scene
    steps = {earlier.step for earlier in scene.earlier}
    undos = [e for e in last.earlier if e.undone and e.night == scene.night.id]
    kept = [undo for undo in undos if undo.until > now and undo.step not in steps]
    return replace(scene, earlier=scene.earlier + kept)


def moves(recent: list[Earlier], now: Tournament) -> list[Move]:
    """List those still in who have a new seat, in the order of their seats."""
    if now.status != "running":
        return []
    latest: dict[int, Move] = {}
    for earlier in sorted(recent, key=lambda earlier: earlier.step):
        latest |= {move.player: move for move in _moves_since(earlier, now)}
    return sorted(latest.values(), key=lambda move: move.destination)


def _moves_since(earlier: Earlier, now: Tournament) -> list[Move]:
    found = []
    for player, seat in now.seated.items():
        was = earlier.tournament.entries.get(player)
        if was and was.seat == seat:
            continue
        if was and was.seat and was.choosing and was.seat.table == seat.table:
            continue  # they have only said which seat they took
        origin = was.seat if was and was.out is None else None
        found.append(Move(player, origin, seat, now.entries[player].choosing, earlier.undone))
    return found
