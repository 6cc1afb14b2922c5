"""Going out."""

from collections.abc import Sequence

from bot.players.rules.house import require_director
from bot.refusal import Refusal
from bot.reports.tags import tag
from bot.tournament.rules import books, floor
from bot.tournament.rules.action import Action
from bot.tournament.rules.tournament import Entry, Tournament
from bot.words import ordinal


def bust(
    action: Action,
    players: Sequence[str | int],
    by: str | int | None = None,
    tied: bool = False,
    stacks_bought: int | None = None,
) -> None:
    """Record everyone who went out on one hand.

    `players` runs from the fewest starting chips to the most.
    """
    action.require_stage("running")
    t = action.tournament
    entries = [action.playing(who, stacks_bought) for who in players]
    if [entry.player for entry in entries] != [action.actor]:
        require_director(action.director, "report another player's bust")
    if len({entry.player for entry in entries}) < len(entries):
        raise Refusal("A player is named twice in that bust.", "/bust player: Al also: Bea, Cy")
    if len(entries) == len(t.left):
        raise Refusal("That would leave nobody in. Leave out the winner of the hand.")
    if tied and len(entries) == 1:
        raise Refusal("A tie needs a second player.", "/bust player: Al also: Bea tied: True")
    winner = None if by is None else action.playing(by)
    if winner in entries:
        raise Refusal(f"{action.name(winner)} cannot both go out and win the hand.")
    if len(entries) == len(t.left) - 1:  # nobody else can have won it
        winner = next(entry for entry in t.left if entry not in entries)
    ties = [entries] if tied else [[entry] for entry in entries]
    for tie in ties:
        knock_out(t, tie, winner)
    results = books.results(t)
    for entry in entries:
        action.say(_bust_line(action, results[entry.player], winner))
    _say_bounty(action, len(entries), winner)
    with floor.moving(action):
        floor.settle(action)


def knock_out(t: Tournament, tie: Sequence[Entry], by: Entry | None = None) -> None:
    """Mark these players out in one shared place, and record who won the hand."""
    place_next(t, tie)
    for entry in tie:
        entry.knocked_out_by.append(by.player if by else None)


def place_next(t: Tournament, tie: Sequence[Entry]) -> None:
    """Give these players, jointly, the best place of those who are out."""
    out = 1 + max(entry.out or 0 for entry in t.entries.values())
    for entry in tie:
        entry.out, entry.choosing = out, False


def _bust_line(action: Action, result: books.Result, winner: Entry | None) -> str:
    place = ordinal(result.place or 0)
    if result.sharing > 1:
        line = f"{tag(result.player)} is out, tied for {place}"
    else:
        line = f"{tag(result.player)} is out in {place}"
    if winner:
        line += f", by {tag(winner.player)}"
    if result.prize:
        line += f", and wins {action.night.money(result.prize)}"
    return f"{line}."


def _say_bounty(action: Action, busts: int, winner: Entry | None) -> None:
    t = action.tournament
    amount = action.night.money(t.rules.bounty * busts)
    if t.rules.bounty and winner:
        action.say(f"{tag(winner.player)} collects {amount} in bounty.")
    elif t.rules.bounty:
        action.say(f"{amount} in bounty is unclaimed.")
