"""Going out."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.players.rules.house import require_director
from bot.refusal import Refusal
from bot.reports.tags import tag
from bot.tournament.rules import bounties, floor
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

    `players` runs from the fewest starting chips to the most. `by` has each table's winners.
    """
    t, entries = action.tournament, going_out(action, players, stacks_bought)
    if tied and len(entries) == 1:
        raise Refusal("A tie needs a second player.", "/bust player: Al also: Bea tied: True")
    beaten_by = winners_of(action, entries, by)
    ties = [entries] if tied else [[entry] for entry in entries]
    for tie in ties:
        place_next(t, tie)
    for entry in entries:
        entry.knocked_out_by.append(beaten_by[entry.player])
    now = awards(t)
    for player, winners in beaten_by.items():
        action.say(out_line(player, now[player], action.night.money, winners))
        action.announced.out.append(player)
        action.told.add(player)
    action.brief = f"the bust of {listed(map(tag, beaten_by))}."
    if len(entries) > 1:
        action.summary = f"{listed(map(tag, beaten_by))} are out."
    say_bounties(action, beaten_by)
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
        entry.knocked_out_by.append([])


def place_next(t: Tournament, tie: Sequence[Entry]) -> None:
    """Give these players, jointly, the best place of those who are out."""
    out = 1 + max(entry.out or 0 for entry in t.entries.values())
    for entry in tie:
        entry.out, entry.choosing = out, False


def table_to_ask(action: Action, going: Sequence[Entry], by: Sequence[int]) -> int | None:
    """Return the next table whose winner is not yet known. A 0 in `by` is "don't know"."""
    t = action.tournament
    at = t.tables_by_player
    tables = list(dict.fromkeys(at[entry.player] for entry in going))
    answered = {at[winner] for winner in by if winner in at}
    sat_elsewhere = any(by) and answered.isdisjoint(tables)
    if len(t.left) - len(going) < 2 or len(by) >= MOST_WINNERS or sat_elsewhere:
        return None
    staying = {at[entry.player] for entry in t.left if entry not in going}
    waiting = [table for table in tables if table in staying and table not in answered]
    return next(iter(waiting[by.count(0) :]), None)


def winners_of(
    action: Action, losers: Sequence[Entry], by: Sequence[str | int]
) -> dict[int, list[int]]:
    """Return who took each player's stack: those of `by` who sit at the same table."""
    t = action.tournament
    winners = list(dict.fromkeys(action.playing(who).player for who in by))
    for entry in losers:
        if entry.player in winners:
            raise Refusal(f"{action.name(entry)} cannot both go out and win the hand.")
    if len(losers) == len(t.left) - 1:  # nobody else can have won it
        winners = [entry.player for entry in t.left if entry not in losers]
        return {entry.player: list(winners) for entry in losers}
    table = t.tables_by_player
    if len({table[entry.player] for entry in losers}) > 1:
        found = {e.player: [w for w in winners if table[w] == table[e.player]] for e in losers}
        if any(found.values()):
            return found
    # People do not always sit where they were sent.
    return {entry.player: list(winners) for entry in losers}


def say_bounties(action: Action, beaten_by: Mapping[int, list[int]]) -> None:
    """Say who collects the bounties on the stacks just lost, given the winners of each."""
    t, money = action.tournament, action.night.money
    won: Counter[int] = Counter()
    unclaimed = 0
    for owner, winners in beaten_by.items():
        if not any(winners is stack for stack in bounties.lost(t.rules, t.entries[owner])):
            continue
        shares = bounties.shares(t, owner, winners)
        if owner in shares:
            action.say(
                f"No buyer won it, so {tag(owner)}'s {money(shares[owner])} bounty goes back."
            )
            action.told.add(owner)
        else:
            won.update(shares)
        unclaimed += 0 if winners else t.rules.bounty
    for winner, cents in won.items():
        action.say(f"{tag(winner)} collects {money(cents)} in bounty.")
        action.told.add(winner)
    if unclaimed:
        action.say(f"{money(unclaimed)} in bounty is unclaimed.")
