"""A tournament with all that undo leaves alone: its channel, clock, counters and names."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from typing import Literal

from pydantic import BaseModel

from bot.parsing.names import read_names
from bot.parsing.text import name_key
from bot.players.rules.house import House
from bot.players.rules.names import Namesakes, Player, find_player, labels, matching
from bot.refusal import Refusal
from bot.tournament.rules.announced import Announced
from bot.tournament.rules.clock import Clock
from bot.tournament.rules.tournament import Entry, Tournament
from bot.words import money

# What the outbox, the timers and the ledger file a night under.
KIND = "tournament"

Split = Literal["icm", "chop", "even", "agreed"]


class Proposal(BaseModel):
    """A deal on the table. Lists align with `players`, and `votes` is never shown or logged.

    Buttons carry `step` or, for the vote, `opened`: the step at which each was posted.
    """

    step: int
    players: list[int]
    prizes: list[int]
    play_for: int
    stacks: list[float] | None
    splits: dict[Split, list[int]]
    # The prizes that the splits were worked out from, which a director may have changed.
    split_from: list[int] | None = None
    round_to: int | None = None
    voting_on: Split | None = None
    opened: int = 0
    votes: dict[int, bool] = {}


@dataclass(frozen=True)
class LogLine:
    """One action as the log keeps it.

    `actor` is None for what the bot did by itself.
    """

    step: int
    at: datetime
    actor: int | None
    text: str
    announced: Announced


@dataclass(frozen=True)
class Undoable:
    """The action that Undo would take back. `after_undo` is set while a Redo is on offer."""

    step: int
    what: str
    after_undo: bool = False


@dataclass(frozen=True)
class ChipCount:
    """A stack as it was reported, and how many stacks its player had bought and won by then."""

    chips: int
    at: datetime
    stacks_bought: int
    stacks_won: int = 0


@dataclass
class Night:
    """A tournament, with the channel, clock, counters and names that undo leaves alone."""

    id: int
    channel: int
    seed: str
    tournament: Tournament
    # Every action takes the next step. `room_step` is the last that changed who must move.
    step: int = 0
    room_step: int = 0
    # Whether it was opened from the schedule, so that its entrants said days ago that they'd come.
    scheduled: bool = False
    clock: Clock = field(default_factory=Clock)
    proposal: Proposal | None = None
    counts: dict[int, ChipCount] = field(default_factory=dict)
    undoable: Undoable | None = None
    # Entrants who have been forgotten since they entered, by their account's fingerprint.
    forgotten: dict[str, int] = field(default_factory=dict)
    # The server's open questions of whether a member is the guest of the same name.
    namesakes: list[Namesakes] = field(default_factory=list)
    players: dict[int, Player] = field(default_factory=dict)
    house: House = field(default_factory=House)
    # What its season gives for busting a target.
    target_points: float = 0
    # The account that `me` stands for: that of whoever this copy was loaded for.
    asker: int | None = field(default=None, compare=False)

    @property
    def target_worth(self) -> float:
        """Return the points for busting tonight's target, or 0 if the night can have none."""
        return self.target_points if self.tournament.rules.counts else 0

    def entries_open(self, now: datetime) -> bool:
        """Return whether entries, rebuys and add-ons are still taken."""
        by_clock = self.clock.closes_entries(self.clock.read(now).index)
        return self.tournament.live and not self.tournament.closed and not by_clock

    def was_forgotten(self, account: int) -> bool:
        """Return whether that account has an entry under a record that has been forgotten."""
        return self.forgotten.get(fingerprint(self.seed, account)) in self.tournament.entries

    def names(self) -> dict[int, str]:
        """Return each player's name by id. Namesakes are told apart only among the entrants."""
        entrants = [self.players[player] for player in self.tournament.entries]
        return {player.id: player.name for player in self.players.values()} | labels(entrants)

    def money(self, cents: int) -> str:
        """Write an amount in the server's currency."""
        return money(cents, self.house.currency)

    def typed_players(self, text: str) -> list[str]:
        """Split a list of entrants' names. One name may itself hold a comma or many words."""
        entrants = [self.players[player] for player in self.tournament.entries]
        if matching(text, entrants) or not re.search(r"[,;\n]|> ?<@| (?:and|&) ", text):
            return [text]
        return read_names(text, known=[player.name for player in entrants])

    def means_everyone(self, text: str) -> bool:
        """Say whether text stands for all the players, and is no entrant's name."""
        key = name_key(text)
        names = (self.players[player].key for player in self.tournament.entries)
        return key in ("everyone", "@everyone", "everybody") and key not in names

    def entry(self, who: str | int) -> Entry:
        """Find the entry of a typed name, or of the player id that a button carries."""
        entries = self.tournament.entries
        if isinstance(who, str):
            entrants = [self.players[player] for player in entries]
            who = find_player(who, entrants, "in this tournament", self.asker).id
        if who not in entries:
            raise Refusal("That player is no longer in this tournament.")
        return entries[who]


def fingerprint(seed: str, account: int) -> str:
    """Return a mark by which one night knows an account again, without holding its id."""
    return sha256(f"{seed}:{account}".encode()).hexdigest()[:16]
