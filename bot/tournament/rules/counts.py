"""Chip counts, as players and directors report them. Undo leaves them alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta

from bot.players.rules.house import require_director
from bot.refusal import Refusal
from bot.tournament.rules import books
from bot.tournament.rules.action import Action
from bot.tournament.rules.night import ChipCount

FRESH_FOR = timedelta(minutes=15)


@dataclass(frozen=True)
class Counted:
    """A count as it stands. It is stale once it is old, or its player bought or won a stack."""

    chips: int
    minutes_old: int
    stale: bool

    @property
    def age(self) -> str:
        return f"{self.minutes_old} min" if self.minutes_old else "now"


def report(action: Action, stacks: Mapping[int, float]) -> None:
    """Store these players' stacks."""
    action.require_stage("running")
    if list(stacks) != [action.actor]:
        require_director(action.director, "report another player's chips")
    won = action.tournament.stacks_won()
    in_play = books.chips_in_play(action.tournament)
    for player, chips in stacks.items():
        entry = action.playing(player)
        name = action.name(entry)
        if not chips:
            raise Refusal(f"With no chips, {name} is out or rebuys. Tap Bust.")
        if chips > in_play:
            raise Refusal(f"{name} cannot have {chips:,.0f}: only {in_play:,} chips are in play.")
        action.night.counts[player] = ChipCount(
            round(chips), action.now, entry.stacks_bought, won[player]
        )


def counted(action: Action) -> dict[int, Counted]:
    """Return the counts of those still in who have one, biggest first."""
    found, won = {}, action.tournament.stacks_won()
    for entry in action.tournament.left:
        if count := action.night.counts.get(entry.player):
            age = action.now - count.at
            then, now = (
                (count.stacks_bought, count.stacks_won),
                (entry.stacks_bought, won[entry.player]),
            )
            stale = age > FRESH_FOR or then != now
            found[entry.player] = Counted(count.chips, age // timedelta(minutes=1), stale)
    return dict(sorted(found.items(), key=lambda each: -each[1].chips))
