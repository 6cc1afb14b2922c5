"""A cash game, played here or elsewhere, and its entries."""

import datetime as dt
from dataclasses import dataclass, field
from typing import Literal

from bot.refusal import Refusal

MAX_PLAYERS = 60  # so that every cash-out fits in one form
MAX_ENTRIES = 2000

Kind = Literal["in", "out"]
Status = Literal["live", "ended", "cancelled"]
# Who bears it when the cash-outs differ from the buy-ins.
Remedy = Literal["winners", "everyone", "box"]


@dataclass
class Entry:
    """One buy-in or cash-out. `recorder` is the player who entered it."""

    player: int
    kind: Kind
    cents: int
    recorder: int | None
    at: dt.datetime
    turn: int = 0  # its place in the game, which a correction of it inherits
    step: int = 0  # the step that added it
    struck: int | None = None  # the step that removed or corrected it
    id: int = 0  # 0 until it is stored


@dataclass(frozen=True)
class Step:
    """A change that Undo can take back, with the status and remedy from before it."""

    number: int
    recorder: int
    at: dt.datetime
    status: Status
    remedy: Remedy | None


@dataclass
class Game:
    """A cash game. One that was played elsewhere has no steps, and may have no channel."""

    name: str
    date: dt.date
    status: Status = "live"
    entries: list[Entry] = field(default_factory=list)
    remedy: Remedy | None = None
    channel: int | None = None
    buy_in: int | None = None
    stakes: str = ""
    import_id: int | None = None
    steps: list[Step] = field(default_factory=list)
    step: int = 0  # never goes back, so a button that carries it can tell that it is stale
    id: int = 0  # 0 until it is stored

    @property
    def title(self) -> str:
        return self.name or "Cash game"

    @property
    def standing(self) -> list[Entry]:
        """Return the entries that count, in the order of play."""
        return sorted((e for e in self.entries if e.struck is None), key=lambda e: e.turn)

    @property
    def players(self) -> list[int]:
        """Return everyone with an entry, in the order that they came."""
        return list(dict.fromkeys(entry.player for entry in self.standing))

    @property
    def playing(self) -> list[int]:
        """Return the players whose last entry in a live game is a buy-in."""
        last = {entry.player: entry.kind for entry in self.standing}
        return [player for player, kind in last.items() if kind == "in" and self.status == "live"]

    def total(self, kind: Kind) -> int:
        return sum(e.cents for e in self.entries if e.kind == kind and e.struck is None)

    @property
    def difference(self) -> int:
        """Return the cash-outs less the buy-ins."""
        return self.total("out") - self.total("in")

    @property
    def finished(self) -> bool:
        """Say whether it has results: it has ended, and adds up or has a remedy."""
        return self.status == "ended" and (not self.difference or self.remedy is not None)

    @property
    def played_here(self) -> bool:
        return self.status == "live" or any(step.status == "live" for step in self.steps)

    def of(self, player: int, kind: Kind) -> list[Entry]:
        """Return a player's buy-ins, or their cash-outs."""
        return [e for e in self.standing if e.player == player and e.kind == kind]

    def require_within_limits(self) -> None:
        if len(self.players) > MAX_PLAYERS:
            raise Refusal(f"A cash game takes at most {MAX_PLAYERS} players.")
        if len(self.standing) > MAX_ENTRIES:
            raise Refusal(f"A cash game takes at most {MAX_ENTRIES:,} buy-ins and cash-outs.")
