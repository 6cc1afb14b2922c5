"""Taking back the last action, and making it again."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise

from bot.reports.report import Report
from bot.reports.tags import tag
from bot.tournament.rules import books, deals, floor, timekeeping
from bot.tournament.rules.action import Action, AskFirst
from bot.tournament.rules.announced import Sent, Way
from bot.tournament.rules.clock import LevelChange
from bot.tournament.rules.night import LogLine
from bot.tournament.rules.tournament import Entry, Tournament
from bot.words import count

LONG_AGO = timedelta(hours=6)
# A typed /undo, unlike a button, does not show what it is for.
JUST_NOW = timedelta(minutes=10)


@dataclass(frozen=True)
class Snapshot:
    """The state that Undo or Redo goes to, and `what` action lies between."""

    step: int
    what: str
    state: Tournament
    # The night's `room_step` after the action and its answers, if it changed the seating.
    room_step: int | None = None
    levels: LevelChange | None = None
    # What the panel calls the action, if not `what`.
    brief: str = ""


def answers(action: Action, last: Snapshot) -> bool:
    """Return whether the action answers what the last one asked, so that they undo as one."""
    if "answer" not in action.topics or last.room_step != action.night.room_step:
        return False
    entries = action.tournament.entries
    asked_earlier = [entry.player for entry in last.state.left if entry.choosing]
    return all(entries[player].choosing for player in asked_earlier if player in entries)


def ask_if_repeated(action: Action, snapshot: Snapshot) -> None:
    """Have the director agree first to a second undo in a row, which a double tap would make."""
    _ask(action, snapshot.brief or snapshot.what, "Undo again?")


def ask_if_reaching_past(
    action: Action, snapshot: Snapshot, undone: Snapshot | None, log: Sequence[LogLine]
) -> None:
    """Have the director agree first if the last thing done, such as a pause, has no Undo."""
    reached = max(snapshot.step, snapshot.room_step or 0, undone.step if undone else 0)
    deal = action.night.proposal
    no_undo = {action.night.room_step, *([deal.step, deal.opened] if deal else [])}
    by_hand = [
        (line, line.step == previous.step)
        for previous, line in pairwise(line for line in log if line.step >= reached)
        # Working the clock adds a line without taking a step.
        if line.actor and (line.step == previous.step or line.step in no_undo)
    ]
    if not by_hand:
        return
    effects = []
    if any(on_the_clock for _, on_the_clock in by_hand) and not snapshot.levels:
        paused = action.night.clock.state == "paused"
        effects.append("The clock stays paused." if paused else "The clock stays as it is.")
    if deal and deal.voting_on:
        stays = snapshot.state == action.tournament
        effects.append("The vote stays open." if stays else "It also ends the vote.")
    latest = by_hand[-1][0].text.partition("\n")[0]
    _ask(action, snapshot.what, "Undo an earlier action?", *(effects or [f"Since then: {latest}"]))


def _ask(action: Action, what: str, lead: str, *more: str) -> None:
    blocks = [f"That takes back: {what}", *more]
    action.ask_first = AskFirst(Report(lead=lead, blocks=blocks), "Yes, undo")


def ask_if_long_over(action: Action, snapshot: Snapshot, taken: datetime, *, typed: bool) -> None:
    """Have the director agree first to undo an old action of a night that is over.

    By then, they may well mean something that they have done since, outside any night.
    """
    t = action.tournament
    if t.live or action.now - taken <= (JUST_NOW if typed else LONG_AGO):
        return
    day = action.night.house.local(t.started_at or taken)
    ending = "is finished" if t.status == "finished" else "was cancelled"
    lead = f"{t.rules.name}, of {day:%A} {day.day} {day:%B %Y}, {ending}. Undo its last action?"
    _ask(
        action,
        snapshot.what,
        lead,
        "Undo reaches only a tournament. The schedule and the league are mended with their own "
        "commands, such as /schedule edit, /schedule cancel and /league edit.",
    )


def undo(action: Action, snapshot: Snapshot) -> None:
    action.say(f"Undone: {snapshot.what}", "undone")
    action.announced.undone = True
    _restore(action, snapshot, "goes back")


def redo(action: Action, snapshot: Snapshot) -> None:
    action.say(f"Redone: {snapshot.what}", "redone")
    action.announced.redone = True
    _restore(action, snapshot, "moves")


def _restore(action: Action, snapshot: Snapshot, verb: Way) -> None:
    """Go to the snapshot, and say who changes seats and how things then stand."""
    night, was = action.night, action.tournament
    action.summary, action.brief = snapshot.what, snapshot.brief
    if snapshot.state != was:
        deals.say_vote_ends(action, night.proposal)
        night.tournament, night.proposal = snapshot.state, None
        action.topics.add("room")
        _say_seats(action, was, verb)
        _say_standing(action, was)
    if snapshot.levels:
        timekeeping.restore_levels(action, snapshot.levels)


def _say_seats(action: Action, was: Tournament, verb: Way) -> None:
    t = action.tournament
    if t.status != "running":
        return
    seated, sat = t.seated, was.seated
    were_in = {entry.player for entry in was.left}
    if t.online:
        for player in sorted({entry.player for entry in t.left} - were_in):
            action.say(f"{tag(player)} is back in.")
            action.told.add(player)
    for player in sorted(seated, key=seated.__getitem__):
        entry = t.entries[player]
        if was.online and player in were_in:
            floor.say_move(action, player, None, _where(entry))
            action.getting_up.append(player)
        elif player not in sat:
            action.say(f"{tag(player)} is back in, at {_where(entry)}.")
            action.announced.sent.append(Sent(player=player, way="is back in"))
            action.told.add(player)
        elif (origin := _where(was.entries[player])) != _where(entry):
            if entry.choosing and sat[player].table == seated[player].table:
                action.say(f"{tag(player)} has yet to pick a seat at {_where(entry)}.")
            else:
                action.say(f"{tag(player)} {verb}: {origin} → {_where(entry)}")
                seat = None if was.entries[player].choosing else sat[player].seat
                action.announced.sent.append(
                    Sent(player=player, way=verb, from_table=sat[player].table, from_seat=seat)
                )
            action.getting_up.append(player)
            if entry.choosing:
                action.topics.add("seat-choice")


def _where(entry: Entry) -> str:
    """Name a player's seat, or only the table of one who has not said which seat they took."""
    assert entry.seat
    return f"table {entry.seat.table}" if entry.choosing else str(entry.seat)


def _say_standing(action: Action, was: Tournament) -> None:
    t = action.tournament
    if t.status == "signup":
        facts = [f"Sign-up has {count(len(t.entries), 'player')}."]
    elif t.status == "running":
        facts = [f"{len(t.left)} of {len(t.entries)} players are left."]
    else:
        if t.status == "cancelled" and (pot := books.from_pot(was)):
            action.say(f"The {action.night.money(pot)} goes back to the season pot.")
        return
    if pool := books.pool(t):
        facts.append(f"The pool is {action.night.money(pool)}.")
    if was.closed != t.closed:
        facts.append("Entries are open." if action.entries_open else "Entries are closed.")
    action.say(" ".join(facts))
