"""What is still news to the room: who must move, who went out, and where the button starts."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bot.tournament.rules.announced import Announced, Sent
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
    log = [line for line in said if line.at >= t.started_at]
    lately = [line.announced for line in log if now - line.at < STAYS_UP]
    seated, out = t.seated, {e.player for e in t.entries.values() if e.out is not None}
    sent = _latest_moves(lately)
    busts = [[p for p in told.out if p in out] for told in lately if not told.undone]
    return News(
        moves={p: sent[p] for p in sorted(sent.keys() & seated, key=seated.__getitem__)},
        out=next(filter(None, reversed(busts)), []),
        buttons=_buttons([line.announced for line in log if now - line.at < BUTTON_STAYS_UP]),
    )


def _latest_moves(actions: list[Announced]) -> dict[int, Sent]:
    """Return each player's latest move, unless they have gone out since."""
    moves: dict[int, Sent] = {}
    for told in actions:
        for player in told.out:
            moves.pop(player, None)
        moves |= {sent.player: sent for sent in told.sent}
    return moves


def _buttons(actions: list[Announced]) -> dict[int, int]:
    """Return the button's seat at each table whose draw still stands."""
    buttons: dict[int, int] = {}
    before_undos = []
    for told in actions:
        if told.undone:
            before_undos.append(buttons)
            # A button was drawn for a table that no longer sits that way.
            changed = {sent.from_table for sent in told.sent if sent.way == "goes back"}
            buttons = {table: seat for table, seat in buttons.items() if table not in changed}
        elif told.redone and before_undos:
            buttons = before_undos.pop()
        buttons = buttons | told.buttons
    return buttons
