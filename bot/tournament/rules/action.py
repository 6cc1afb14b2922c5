"""One action in the making. An operation takes an action, changes it, and says so."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from random import Random
from typing import Literal

from bot.players.rules.house import require_director
from bot.players.rules.names import Namesakes
from bot.refusal import NeedsDirector, Refusal
from bot.reports.report import Report
from bot.tournament.rules.announced import Announced
from bot.tournament.rules.night import Night
from bot.tournament.rules.tournament import Entry, Status, Tournament

# What an action touched, which decides what its post shows below the operation's own lines.
Topic = Literal[
    "seating",
    "room",
    "redraw",
    "seat-choice",
    "answer",
    "clock",
    "splits",
    "vote",
    "target",
    "undone",
    "redone",
    "merged",
    "quiet",  # the panel shows it, and there is no post
    "moment",
    "alert",
]


@dataclass(frozen=True)
class AskFirst:
    """What the actor must be shown, and agree to, before the action is saved."""

    effect: Report
    yes: str


@dataclass
class Action:
    """One change to a tournament in the making: who makes it, when, and what is said of it.

    `night` is this action's own copy: after a refusal it is dropped, so nothing has changed.
    """

    night: Night
    now: datetime
    actor: int | None = None
    director: bool = False
    lines: list[str] = field(default_factory=list)
    topics: set[Topic] = field(default_factory=set)
    getting_up: list[int] = field(default_factory=list)
    # The moves, busts and buttons that it says, for the room's screen.
    announced: Announced = field(default_factory=Announced)
    # For the actor's eyes only.
    asides: list[str] = field(default_factory=list)
    # What Undo calls this action, where its first line has figures that undoing makes untrue.
    summary: str = ""
    # What the panel calls it, where the summary would read as a second announcement.
    brief: str = ""
    # Players whose new place, bounty or share the lines already give.
    told: set[int] = field(default_factory=set)
    # The places that the lines give, by player, with no word of a prize.
    placed: dict[int, int] = field(default_factory=dict)
    # What the action changes of all that was announced before it.
    changes: list[str] = field(default_factory=list)
    # What it does to the season pot, which is known once the league's results are saved.
    of_the_pot: str = ""
    # Other subjects with a post queued: a final whose pool it changes, or a posted settlement.
    also_sends: list[tuple[str, int]] = field(default_factory=list)
    # Members that it enters who have a guest's name.
    namesakes: list[Namesakes] = field(default_factory=list)
    ask_first: AskFirst | None = None
    # The public post, once the action is saved.
    post: Report | None = None

    @property
    def tournament(self) -> Tournament:
        return self.night.tournament

    @property
    def entries_open(self) -> bool:
        return self.night.entries_open(self.now)

    @cached_property
    def rng(self) -> Random:
        """Return this action's source of random draws.

        Undo restores the counter, so trying again draws the same seats.
        """
        self.tournament.draws += 1
        return Random(f"{self.night.seed}:{self.tournament.draws}")

    def say(self, line: str, *topics: Topic) -> None:
        """Add a line to the action's post and log, and note the topics that it touches."""
        self.lines.append(line)
        self.topics.update(topics)

    def name(self, entry: Entry) -> str:
        """Return a player's name for a refusal. What is said is stored, and so uses `tag`."""
        return self.night.names()[entry.player]

    def require(self, to: str, *statuses: Status) -> None:
        """Refuse unless the actor is a director and the tournament is at one of those stages."""
        require_director(self.director, to)
        self.require_stage(*statuses)

    def require_stage(self, *statuses: Status) -> None:
        if self.tournament.status not in statuses:
            raise _wrong_time(self.tournament.status)

    def require_open(self) -> None:
        """Refuse if entries, rebuys and add-ons are closed."""
        if not self.entries_open:
            advice = "For a missed one, see /tourney fix."
            if self.tournament.live and not self.tournament.dealt:
                advice = f"/tourney reopen opens them again. {advice}"
            raise NeedsDirector("Entries, rebuys and add-ons are closed.", advice=advice)

    def own_entry(self) -> Entry:
        """Return the actor's entry, or refuse if they have not joined."""
        if self.actor not in self.tournament.entries:
            raise Refusal("You have not joined this tournament.", "/tourney join")
        return self.tournament.entries[self.actor]

    def playing(self, who: str | int, stacks_bought: int | None = None) -> Entry:
        """Return the entry of a player who is still in.

        Refuses if they are out, or have bought anything since a button was made.
        """
        entry = self.night.entry(who)
        if entry.out is not None:
            raise NeedsDirector(
                f"{self.name(entry)} is already out.",
                f"/tourney fix player: {self.name(entry)} back_in: True",
                advice="If that is a mistake, tap Undo under the bust, or use:",
            )
        self.require_unchanged(entry, stacks_bought)
        return entry

    def require_unchanged(self, entry: Entry, stacks_bought: int | None) -> None:
        """Refuse a button that was made before the player's buy-ins changed."""
        if stacks_bought not in (None, entry.stacks_bought):
            raise Refusal(
                f"That button is out of date: {self.name(entry)}'s buy-ins have changed since."
            )


Operation = Callable[[Action], None]


def _wrong_time(status: Status) -> Refusal:
    create = "/tourney create name: Friday"
    if status == "signup":
        return NeedsDirector("The tournament has not started.", "/tourney start")
    if status == "running":
        return Refusal("The tournament has already started.", "/tourney status")
    if status == "finished":
        advice = "/undo and /tourney fix still work."
        return NeedsDirector("The tournament is over.", create, advice=advice)
    return NeedsDirector("The tournament was cancelled.", create)
