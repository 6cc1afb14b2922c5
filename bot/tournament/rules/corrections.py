"""Putting an older mistake right without touching what came after."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.players.rules.house import require_director
from bot.players.rules.names import Player
from bot.refusal import Refusal
from bot.reports.tags import tag
from bot.tournament.rules import books, bounties, busts, entries, floor, tables
from bot.tournament.rules.action import Action
from bot.tournament.rules.settings import MAX_PURCHASES
from bot.tournament.rules.tournament import Entry, Tournament
from bot.words import count, listed, ordinal


@dataclass(frozen=True)
class Fix:
    """The true facts about one player, as a director gives them.

    `instead` is who really went out when this player was marked out.
    """

    instead: str | None = None
    back_in: bool = False
    place: int | None = None
    tied: bool = False
    by: str | None = None
    rebuys: int | None = None
    addons: int | None = None
    reentries: int | None = None


def fix(action: Action, who: str | Player, facts: Fix) -> None:
    """Correct one player's result or purchases.

    `who` is an entrant's name, or a `Player` who played and was never entered.
    """
    require_director(action.director, "correct a result")
    if action.tournament.status == "signup":
        raise Refusal(
            "This tournament has not started. Pick an earlier one with its tournament option."
        )
    action.require_stage("running", "finished")
    t = action.tournament
    before = t.model_copy(deep=True)
    entry = action.night.entry(who) if isinstance(who, str) else _enter_last(action, who)
    if not isinstance(who, str) and t.live and facts.place is None:
        facts = replace(facts, back_in=True)
    given = [facts.instead is not None, facts.back_in, facts.place is not None]
    if given.count(True) > 1:
        raise Refusal("Give only one of instead, back_in and place at a time.")
    _set_purchases(action, entry, facts)
    if facts.instead is not None:
        _swap(action, entry, action.night.entry(facts.instead))
    if facts.back_in:
        _require_out(action, entry)
        entry.out, t.status = None, "running"
        _match_busts_to_places(t)
        action.say(f"Fixed: {tag(entry.player)} is still in.")
        action.told.add(entry.player)
    if facts.place is not None:
        _set_place(action, entry, facts.place, facts.tied)
    if facts.by is not None:
        _set_by(
            action, entry, [action.night.entry(by) for by in action.night.typed_players(facts.by)]
        )
    if t == before:
        raise Refusal(
            "That changes nothing.", f"/tourney fix player: {action.name(entry)} place: 3"
        )
    _require_deal_on_top(t)
    if facts.instead is not None:
        _drop_impossible_knockouts(action)
        _credit_last_hand(t)
    if books.pool(t) != books.pool(before):
        shared = ", and the deal's shares follow it" if t.dealt else ""
        action.say(f"The pool is {action.night.money(books.pool(t))}{shared}.")
    was_in = {entry.player for entry in before.left}
    reseat(action, [entry for entry in t.left if entry.player not in was_in])


def _enter_last(action: Action, player: Player) -> Entry:
    t = action.tournament
    if player.id in t.entries:
        raise Refusal(f"{player.name} is already entered.")
    entries.require_field_size(len(t.entries) + 1)
    for other in t.entries.values():
        if other.out:
            other.out += 1
    action.night.players[player.id] = player
    t.entries[player.id] = Entry(player=player.id, out=1, knocked_out_by=[[]])
    action.say(f"Fixed: {tag(player.id)} played too, which makes {len(t.entries)} players.")
    action.summary = f"{tag(player.id)} played too."
    return t.entries[player.id]


def _set_purchases(action: Action, entry: Entry, facts: Fix) -> None:
    rules, name = action.tournament.rules, tag(entry.player)
    if not all(
        0 <= (n or 0) <= MAX_PURCHASES for n in (facts.rebuys, facts.addons, facts.reentries)
    ):
        raise Refusal(f"Give how many they bought in all, from 0 to {MAX_PURCHASES}.", "rebuys: 1")
    for taken, price, option in (
        (facts.rebuys, rules.rebuy, "rebuy"),
        (facts.addons, rules.addon, "addon"),
    ):
        if taken and price is None:
            raise Refusal(f"This tournament has no {option} price.", f"/tourney edit {option}: 20")
    if facts.rebuys is not None:
        action.say(f"Fixed: {name} has {count(facts.rebuys, 'rebuy')}, not {entry.rebuys}.")
        entry.set_rebuys(facts.rebuys)
    if facts.addons is not None:
        action.say(f"Fixed: {name} has {count(facts.addons, 'add-on')}, not {entry.addons}.")
        entry.addons = facts.addons
    if facts.reentries is not None:
        action.say(f"Fixed: {name} has {count(facts.reentries, 're-entry', 're-entries')}.")
        more = facts.reentries + 1 - entry.entries
        if more > 0:
            unknown: list[list[int]] = [[] for _ in range(more)]
            entry.knocked_out_by = unknown + entry.knocked_out_by
        else:
            fewer = -more
            entry.knocked_out_by = entry.knocked_out_by[fewer:]
        entry.set_entries(entry.entries + more)


def _swap(action: Action, wrong: Entry, right: Entry) -> None:
    _require_out(action, wrong)
    if wrong is right:
        raise Refusal("Name who really went out.", "/tourney fix player: Al instead: Bea")
    # Whoever won the hand, and the bounty, stays with the bust.
    wrong_by, right_by = _take_last_bust(wrong), _take_last_bust(right)
    wrong.knocked_out_by += right_by
    right.knocked_out_by += wrong_by
    wrong.out, right.out, right.choosing = right.out, wrong.out, False
    _hand_over_knockouts(action.tournament, wrong, right)
    _hand_over_knockouts(action.tournament, right, wrong)
    result = books.results(action.tournament)[right.player]
    place = result.place or 0
    if result.sharing == 1:
        action.placed[right.player] = place
    action.say(f"Fixed: {tag(right.player)} went out in {ordinal(place)}, not {tag(wrong.player)}.")


def _hand_over_knockouts(t: Tournament, gone: Entry, to: Entry) -> None:
    """Credit `to` with the knockouts that `gone` cannot have made, being out by then."""
    for entry in t.entries.values():
        too_late = entry is gone or _out_before(gone, entry)
        winners = entry.knocked_out_by[-1] if _was_knocked_out(entry) else []
        if too_late and gone.player in winners:
            winners.remove(gone.player)
            if entry is not to and to.player not in winners:
                winners.append(to.player)


def _drop_impossible_knockouts(action: Action) -> None:
    """Unclaim each knockout whose winner now went out before the player that they beat."""
    t = action.tournament
    for entry in t.entries.values():
        winners = entry.knocked_out_by[-1] if _was_knocked_out(entry) else []
        for winner in [each for each in winners if _out_before(t.entries[each], entry)]:
            winners.remove(winner)
            action.say(f"{tag(winner)} was out by then, so did not knock out {tag(entry.player)}.")
            if not winners and entry.player in bounties.unclaimed(t):
                action.asides.append("That bounty is unclaimed. /tourney fix with by assigns it.")


def _was_knocked_out(entry: Entry) -> bool:
    """Return whether a bust ended their night, as it did not for one placed by chips."""
    return len(entry.knocked_out_by) == entry.entries


def _out_before(one: Entry, other: Entry) -> bool:
    return one.out is not None and other.out is not None and one.out < other.out


def _credit_last_hand(t: Tournament) -> None:
    """Credit the winner with knocking out the runner-up, if nobody was named for it."""
    if len(t.left) == 1:
        second = books.finishing_order(t)[1][0]
        if _was_knocked_out(second) and not second.knocked_out_by[-1]:
            second.knocked_out_by[-1] = [t.left[0].player]


def _set_place(action: Action, entry: Entry, place: int, tied: bool) -> None:
    """Take the player out of the order and put them back in; those in between shift by one.

    Knockouts and bounties stay as they were played, even where the winner changes.
    """
    t = action.tournament
    others = [[e for e in tie if e is not entry] for tie in books.finishing_order(t)]
    order = [tie for tie in others if tie]
    if t.status == "finished":
        best = 1
    elif entry.out is None:
        best = len(t.left)
    else:
        best = len(t.left) + 1
    if not best <= place <= len(t.entries) or (best == 2 and entry.out is None):
        hint = " For the last bust, use /bust." if entry.out is None and t.live else ""
        raise Refusal(f"The places decided so far are {best} to {len(t.entries)}.{hint}")
    ahead, index = 0, 0
    while index < len(order) and ahead + len(order[index]) < place:
        ahead += len(order[index])
        index += 1
    if tied and index < len(order) and (index > 0 or not t.live):
        order[index].append(entry)
    elif ahead + 1 == place and not tied:
        order.insert(index, [entry])
    elif tied:
        raise Refusal(f"Nobody else who is out holds {ordinal(place)}, so it cannot be a tie.")
    else:
        raise Refusal(
            f"{ordinal(place)} is inside a tie for {ordinal(ahead + 1)}. Add tied: True to join it."
        )
    missed_bust = t.live and entry.out is None
    if missed_bust:
        busts.knock_out(t, [entry])
    for out, tie in enumerate(reversed(order[1:]), start=1):
        for other in tie:
            other.out = out
    for other in order[0]:
        other.out = None
    real = action.placed[entry.player] = books.results(t)[entry.player].place or 0
    action.say(f"Fixed: {tag(entry.player)} {'tied for' if tied else 'finished'} {ordinal(real)}.")
    if missed_bust:
        with floor.moving(action):
            floor.settle(action)


def _set_by(action: Action, entry: Entry, winners: Sequence[Entry]) -> None:
    """Name the winners of the player's last unclaimed stack, or else of the last one lost."""
    if entry in winners:
        raise Refusal("Players do not knock themselves out.")
    if entry.out and entry.dealt is None and not _was_knocked_out(entry):
        _match_busts_to_places(action.tournament)
    rules = action.tournament.rules
    rebuys = entry.rebuys_lost_to if rules.rebuy_bounty else []
    if rules.one_bounty and not entry.reentered_first:
        rebuys = entry.rebuys_lost_to[:1]
    if not (stacks := [*rebuys, *entry.knocked_out_by]):
        raise Refusal(f"{action.name(entry)} has not been knocked out.")
    stack = next((each for each in reversed(stacks) if not each), stacks[-1])
    for winner in winners:
        if stack is stacks[-1] and _was_knocked_out(entry) and _out_before(winner, entry):
            raise Refusal(
                f"{action.name(winner)} went out before {action.name(entry)}, so cannot have won "
                "that hand. Correct the places first."
            )
    stack[:] = dict.fromkeys(winner.player for winner in winners)
    before_a_rebuy = ", before a rebuy" if any(stack is each for each in rebuys) else ""
    action.say(f"Fixed: {listed(map(tag, stack))} knocked out {tag(entry.player)}{before_a_rebuy}.")


def _take_last_bust(entry: Entry) -> list[list[int]]:
    """Remove the bust that put a player out, and return its winners as the one item of a list.

    The list is empty for one who is in, or who was placed by chips.
    """
    return [entry.knocked_out_by.pop()] if _was_knocked_out(entry) else []


def _match_busts_to_places(t: Tournament) -> None:
    """Take the bust from anyone who is in, and give one to anyone who is out but not by a deal."""
    for entry in t.entries.values():
        if entry.out is None:
            _take_last_bust(entry)
        elif entry.dealt is None and not _was_knocked_out(entry):
            entry.knocked_out_by.append([])


def reseat(action: Action, back_in: Sequence[Entry]) -> None:
    """Seat players who are back in: each in their own seat, if it is still there and free."""
    t = action.tournament
    own_seats = {entry.player: entry.seat for entry in back_in}
    for entry in back_in:
        entry.seat = None
    for entry in back_in:
        seat = own_seats[entry.player]
        if seat and not t.online and t.tables[seat.table].open and seat not in t.seated.values():
            entry.seat = seat
            if t.live and seat.seat in t.table(seat.table).usable:
                action.say(f"{tag(entry.player)} stays at {seat}.")
    if t.live and back_in:
        tables.refit(action)


def _require_out(action: Action, entry: Entry) -> None:
    if entry.out is None:
        raise Refusal(
            f"{action.name(entry)} is not marked out. Name the player who is, by mistake."
        )


def _require_deal_on_top(t: Tournament) -> None:
    dealt = [[entry.dealt is not None for entry in tie] for tie in books.finishing_order(t)]
    flat = [shared for tie in dealt for shared in tie]
    if any(len(set(tie)) > 1 for tie in dealt) or flat != sorted(flat, reverse=True):
        raise Refusal(
            "Those who made the deal must finish above those who were out by then. For anyone "
            "else, give the place in which they went out, or undo back to before the deal.",
            f"place: {len(t.entries)}",
        )
