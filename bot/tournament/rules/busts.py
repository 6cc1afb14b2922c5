"""Going out."""

from collections import Counter
from collections.abc import Sequence

from bot.players.rules.house import require_director
from bot.refusal import Refusal
from bot.reports.tags import tag
from bot.tournament.rules import floor
from bot.tournament.rules.action import Action
from bot.tournament.rules.awards import awards, out_line
from bot.tournament.rules.tournament import Entry, Tournament
from bot.words import listed

MOST_WINNERS = 4  # whose ids must all fit in a button's


def bust(
    action: Action,
    players: Sequence[str | int],
    by: Sequence[str | int] = (),
    tied: bool = False,
    stacks_bought: int | None = None,
) -> None:
    """Record everyone who went out on one hand.

    `players` runs from the fewest starting chips to the most. `by` has a winner for each table.
    """
    t, entries = action.tournament, going_out(action, players, stacks_bought)
    if tied and len(entries) == 1:
        raise Refusal("A tie needs a second player.", "/bust player: Al also: Bea tied: True")
    beaten_by = _eliminators(action, entries, [action.playing(who) for who in by])
    ties = [entries] if tied else [[entry] for entry in entries]
    for tie in ties:
        place_next(t, tie)
    for entry in entries:
        entry.knocked_out_by.append(beaten_by[entry.player])
    now = awards(t)
    for player, winner in beaten_by.items():
        action.say(out_line(player, now[player], action.night.money, winner))
        action.told.add(player)
    action.brief = f"the bust of {listed(map(tag, beaten_by))}."
    if len(entries) > 1:
        action.summary = f"{listed(map(tag, beaten_by))} are out."
    _say_bounties(action, Counter(beaten_by.values()))
    with floor.moving(action):
        floor.settle(action)


def going_out(
    action: Action, players: Sequence[str | int], stacks_bought: int | None = None
) -> list[Entry]:
    """Return the entries of these players, if the actor may bust them all on one hand."""
    action.require_stage("running")
    t = action.tournament
    entries = [action.playing(who, stacks_bought) for who in players]
    if [entry.player for entry in entries] != [action.actor]:
        require_director(action.director, "report another player's bust")
    if len({entry.player for entry in entries}) < len(entries):
        raise Refusal("A player is named twice in that bust.", "/bust player: Al also: Bea, Cy")
    if len(entries) == len(t.left):
        raise Refusal("That would leave nobody in. Leave out the winner of the hand.")
    return entries


def knock_out(t: Tournament, tie: Sequence[Entry]) -> None:
    """Mark these players out in one shared place, with nobody named as the hand's winner."""
    place_next(t, tie)
    for entry in tie:
        entry.knocked_out_by.append(None)


def place_next(t: Tournament, tie: Sequence[Entry]) -> None:
    """Give these players, jointly, the best place of those who are out."""
    out = 1 + max(entry.out or 0 for entry in t.entries.values())
    for entry in tie:
        entry.out, entry.choosing = out, False


def table_to_ask(action: Action, going: Sequence[Entry], by: Sequence[int]) -> int | None:
    """Return the next table whose winner is not yet known. A 0 in `by` is "don't know"."""
    t = action.tournament
    seated = t.seated
    tables = list(dict.fromkeys(seated[entry.player].table for entry in going))
    if len(t.left) - len(going) < 2 or len(by) >= min(len(tables), MOST_WINNERS):
        return None
    answered = {seated[winner].table for winner in by if winner in seated}
    staying = {seated[entry.player].table for entry in t.left if entry not in going}
    waiting = [table for table in tables if table in staying and table not in answered]
    return next(iter(waiting[by.count(0) :]), None)


def _eliminators(
    action: Action, going: Sequence[Entry], winners: Sequence[Entry]
) -> dict[int, int | None]:
    """Return who knocked out each player: the winner at their own table, where one is named."""
    t = action.tournament
    for winner in winners:
        if winner in going:
            raise Refusal(f"{action.name(winner)} cannot both go out and win the hand.")
    if len(going) == len(t.left) - 1:  # nobody else can have won it
        last = next(entry for entry in t.left if entry not in going)
        return {entry.player: last.player for entry in going}
    seated = t.seated
    at_table = {seated[winner.player].table: winner.player for winner in winners}
    found = {entry.player: at_table.get(seated[entry.player].table) for entry in going}
    if winners and not any(found.values()):  # people do not always sit where they were sent
        return {entry.player: winners[0].player for entry in going}
    return found


def _say_bounties(action: Action, knockouts: Counter[int | None]) -> None:
    if not (bounty := action.tournament.rules.bounty):
        return
    for winner, busts in knockouts.items():
        amount = action.night.money(bounty * busts)
        if winner:
            action.say(f"{tag(winner)} collects {amount} in bounty.")
            action.told.add(winner)
        else:
            action.say(f"{amount} in bounty is unclaimed.")
