"""A scheduled night. Its seats and waitlist are derived from the order of the answers."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from bot.cash.rules.game import MAX_PLAYERS as MAX_CASH_PLAYERS
from bot.refusal import Refusal
from bot.schedule.rules.repeats import Repeat
from bot.tournament.rules.settings import MAX_PLAYERS, Rules

MAX_ANSWERS = 2 * MAX_PLAYERS
REMINDER_LEAD = timedelta(hours=24)
# Games start late, so a night stays the channel's next one for this long after its time.
GRACE = timedelta(hours=12)
# For this long after its time, a night that was not opened may be the one that a director means.
RECENT = timedelta(days=3)

Choice = Literal["in", "maybe", "out"]
Status = Literal["upcoming", "opened", "cancelled", "missed"]


class Answer(NamedTuple):
    """What a player said. A lower `turn` said it earlier."""

    choice: Choice
    turn: int


@dataclass
class ScheduledNight:
    """A night that is announced ahead, with each player's answer.

    It opens with `rules` under its own name, and with the tables and blinds of `like`. `turns`
    counts the answers ever given. Only the latest of a series has `repeat`, so none is announced
    twice; it `follows` the one before, and is counted from `first_start`.
    """

    id: int
    channel: int
    name: str
    starts: datetime
    status: Status = "upcoming"
    cap: int | None = None
    note: str = ""
    like: int | None = None
    remind_at: datetime | None = None
    turns: int = 0
    rules: Rules = field(default_factory=lambda: Rules(name=""))
    repeat: Repeat = "none"
    first_start: datetime | None = None
    follows: int | None = None
    cash: bool = False  # of its rules, a cash game has only the buy-in
    answers: dict[int, Answer] = field(default_factory=dict)

    @property
    def seats(self) -> int:
        most = MAX_CASH_PLAYERS if self.cash else MAX_PLAYERS
        return min(self.cap or most, most)

    @property
    def seated(self) -> list[int]:
        return self.who_said("in")[: self.seats]

    @property
    def waitlist(self) -> list[int]:
        return self.who_said("in")[self.seats :]

    @property
    def interested(self) -> list[int]:
        """Return those who hear of a change: the seated, the waiting and the maybes."""
        return self.who_said("in") + self.who_said("maybe")

    def who_said(self, choice: Choice) -> list[int]:
        """Return the players who gave that answer, earliest first."""
        players = [player for player, answer in self.answers.items() if answer.choice == choice]
        return sorted(players, key=lambda player: self.answers[player].turn)

    def answer(self, player: int, choice: Choice) -> None:
        """Take a player's answer. Giving the same one again keeps their place."""
        earlier = self.answers.get(player)
        if earlier and earlier.choice == choice:
            return
        if not earlier and len(self.answers) >= MAX_ANSWERS:
            raise Refusal(f"A night takes {MAX_ANSWERS:,} answers at most.")
        self.turns += 1
        self.answers[player] = Answer(choice, self.turns)

    def set_start(self, starts: datetime, now: datetime) -> None:
        """Set the time. With under a day to go, the post that gives it is reminder enough."""
        self.starts, self.status, self.first_start = starts, "upcoming", None
        self.remind_at = starts - REMINDER_LEAD if starts - REMINDER_LEAD > now else None

    def long_past(self, now: datetime) -> bool:
        """Return whether it went unopened so long ago that nobody is waiting for it."""
        return self.status == "missed" and now - self.starts > RECENT

    def deadline(self, now: datetime) -> datetime | None:
        """Return when it next needs waking: for the reminder, the start, or the end of grace."""
        if self.status != "upcoming":
            return None
        return self.remind_at or (self.starts if now < self.starts else self.starts + GRACE)

    def require_upcoming(self) -> None:
        if self.status == "opened" and self.cash:
            raise Refusal(f"{self.name} is already open as a cash game.", "/poker")
        if self.status == "opened":
            raise Refusal(f"{self.name} is already open as a tournament.", "/tourney status")
        if self.status == "cancelled":
            raise Refusal(f"{self.name} was cancelled.", "/schedule list")
        if self.status == "missed":
            raise Refusal(f"The time of {self.name} has passed.", "/schedule list")


def keenest(answers: list[Answer]) -> Answer:
    """Return the answer that stands for one person who gave several, so that no seat is lost."""
    order = ["in", "maybe", "out"]
    return min(answers, key=lambda answer: (order.index(answer.choice), answer.turn))
