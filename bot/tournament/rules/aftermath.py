"""What follows from any action, whichever it was."""

from dataclasses import dataclass

from bot.tournament.rules import awards, books, deals, moments, stages, targets
from bot.tournament.rules.action import Action
from bot.tournament.rules.clock import Clock, LevelChange
from bot.tournament.rules.night import Night
from bot.tournament.rules.tournament import Tournament
from bot.words import listed


@dataclass(frozen=True)
class Before:
    """A night as an action found it."""

    tournament: Tournament
    clock: Clock

    @classmethod
    def of(cls, night: Night) -> "Before":
        # Quicker than a deep copy.
        tournament = Tournament.model_validate_json(night.tournament.model_dump_json())
        return cls(tournament, night.clock.model_copy())


def follow_through(action: Action, before: Before) -> None:
    """Act on a close by the clock, and list what has changed of all that was announced."""
    t = action.tournament
    _follow_the_clock(action, before.clock)
    action.night.clock.follow(t.live, action.now)
    if t == before.tournament:
        return
    deals.end_stale_vote(action)
    _tell_those_expected(action, before.tournament)
    if "undone" not in action.topics:
        moments.mark(action, before.tournament)
    now = awards.awards(t)
    changes = _new_payouts(action, before.tournament)
    changes += awards.changes(action, awards.awards(before.tournament), now)
    changes += targets.tell(action, before.tournament)
    said = [*action.lines, action.summary] if "redone" in action.topics else action.lines
    action.changes = [line for line in changes if line not in said]
    if not action.topics & {"undone", "redone"} and any(award.prize for award in now.values()):
        t.prize_told = True


def level_change(action: Action, before: Before) -> LevelChange | None:
    """Return how the action replaced the clock's levels, if Undo can put the old ones back."""
    clock = action.night.clock
    made_at_the_start = not before.clock.levels and clock.state != "unstarted"
    if clock.levels == before.clock.levels or made_at_the_start:
        return None
    return LevelChange(before=before.clock, after=clock)


def _follow_the_clock(action: Action, before: Clock) -> None:
    clock, t = action.night.clock, action.tournament
    closed = clock.closes_entries(clock.announced)
    if closed == before.closes_entries(before.announced) or t.closed:
        return
    if closed:
        action.say("Entries and rebuys are closed.", "room")
        stages.after_the_close(action)
    else:
        stages.say_open_again(action)


def _tell_those_expected(action: Action, before: Tournament) -> None:
    """Ping the entrants of a night planned ahead when it is called off, or is on again."""
    night, t = action.night, action.tournament
    if {before.status, t.status} != {"signup", "cancelled"} or not (night.scheduled or t.final):
        return
    others = [player for player in t.entries if player != action.actor]
    action.getting_up += others
    names = night.names()
    if guests := [names[player] for player in others if not night.players[player].account]:
        action.asides.append(f"I can't ping guests, so tell {listed(guests)} yourself.")


def _new_payouts(action: Action, before: Tournament) -> list[str]:
    """Give the prizes yet to be won, if they have changed since entries closed."""
    t, money = action.tournament, action.night.money
    if not t.live or action.entries_open or books.payouts(t) == books.payouts(before):
        return []
    if not t.dealt:
        return [stages.payouts_line(action)]
    was, play_for = books.ladder(before)[0], books.ladder(t)[0]
    return [f"{money(play_for)} is now left to play for."] if play_for != was else []
