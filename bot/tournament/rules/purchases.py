"""Buying more chips: rebuys, add-ons and re-entries. And the optional bounty."""

from collections.abc import Sequence

from bot.players.rules.house import require_director
from bot.refusal import NeedsDirector, Refusal
from bot.reports.tags import tag
from bot.tournament.rules import books, bounties, busts, corrections
from bot.tournament.rules.action import Action
from bot.tournament.rules.entries import guard_prizes, prize_won, seat_late
from bot.tournament.rules.tournament import Entry, Tournament
from bot.words import listed

# Each player by name or id, with the stacks they had bought when a button was made, if one was.
Buyers = Sequence[tuple[str | int, int | None]]

JUST_OUT = 3  # how many of the latest busts are still offered a rebuy


def rebuy(action: Action, buyers: Buyers, by: Sequence[str | int] = ()) -> None:
    """Record a rebuy for each of these players. One who was marked out comes back in.

    `by` is who won their stacks, which matters where a bounty is paid at each rebuy.
    """
    t = action.tournament
    _require_offer(action, "rebuys", t.rules.rebuy is not None, "rebuy: 20")
    buying = _buying(action, buyers, "rebuy")
    if not action.director and buying[0].out is not None:
        if by:
            require_director(action.director, "change who won a stack")
        if buying[0] not in just_out(t):
            require_director(action.director, "bring back a player who went out earlier")
    for entry in buying:
        _require_under(action, entry, entry.rebuys, t.rules.max_rebuys, "rebuy")
    back_in = [entry for entry in buying if entry.out is not None]
    if back_in:
        guard_prizes(action, f"Put {listed(tag(entry.player) for entry in back_in)} back in?")
    losers = [entry for entry in buying if entry.out is None]
    # Several who rebuy may have lost separate hands, so only heads-up is a winner taken as known.
    known = losers and (by or len(t.left) == 2)
    winners = busts.winners_of(action, losers, by) if known else {e.player: [] for e in losers}
    for entry in buying:
        if entry.out is None:
            entry.rebuys_lost_to.append(winners[entry.player])
        else:
            entry.rebuys_lost_to.append(entry.knocked_out_by.pop())
            if by:
                entry.rebuys_lost_to[-1] = list(dict.fromkeys(action.playing(w).player for w in by))
        entry.rebuys += 1
    for entry in back_in:
        entry.out = None
        action.told.add(entry.player)
    prices = {books.rebuy_price(t.rules, entry) for entry in buying}
    _say_bought(action, buying, ("rebuys", "rebuy"), min(prices))
    if len(prices) > 1:
        action.say(f"Those with a bounty pay {action.night.money(t.rules.bounty)} for a new one.")
    busts.say_bounties(action, winners)
    corrections.reseat(action, back_in)


def addon(action: Action, buyers: Buyers) -> None:
    """Record an add-on for each of these players."""
    rules = action.tournament.rules
    _require_offer(action, "add-ons", rules.addon is not None, "addon: 20")
    buying = _buying(action, buyers, "add-on")
    for entry in buying:
        action.playing(entry.player)
        _require_under(action, entry, entry.addons, rules.max_addons, "add-on")
        entry.addons += 1
    _say_bought(action, buying, ("takes an add-on", "take an add-on"), rules.addon or 0)


def just_out(t: Tournament) -> list[Entry]:
    """List those who took the last few places to be decided."""
    latest = sorted({entry.out for entry in t.entries.values() if entry.out})[-JUST_OUT:]
    return [entry for entry in t.entries.values() if entry.out in latest]


def able_to_rebuy(t: Tournament) -> list[Entry]:
    return [e for e in [*t.left, *just_out(t)] if under_cap(e.rebuys, t.rules.max_rebuys)]


def require_buyer(action: Action, players: Sequence[int], what: str) -> None:
    """Let a director buy for anyone, and a player for themselves until a prize has been won."""
    if action.director:
        return
    if list(players) != [action.actor]:
        require_director(action.director, f"record another player's {what}")
    if prize_won(action.tournament):
        require_director(action.director, f"record your {what} now that a prize has been won")


def able_to_add_on(t: Tournament) -> list[Entry]:
    return [entry for entry in t.left if under_cap(entry.addons, t.rules.max_addons)]


def addon_for_all(action: Action, stacks_bought: int) -> None:
    """Record an add-on for all who may take one, if between them they have bought as many."""
    able = able_to_add_on(action.tournament)
    action.require("record add-ons", "running")
    if not able or sum(entry.stacks_bought for entry in able) != stacks_bought:
        raise Refusal("That button is out of date. Tap Add-on again.")
    addon(action, [(entry.player, None) for entry in able])


def _buying(action: Action, buyers: Buyers, what: str) -> list[Entry]:
    found: list[Entry] = []
    for who, stacks_bought in buyers:
        entry = action.night.entry(who)
        action.require_unchanged(entry, stacks_bought)
        if entry in found:
            raise Refusal(f"{action.name(entry)} is named twice. Record a second {what} by itself.")
        found.append(entry)
    require_buyer(action, [entry.player for entry in found], what)
    return found


def reenter(action: Action, who: str | int, stacks_bought: int | None = None) -> None:
    """Bring a busted player back in, with a new buy-in and a new seat."""
    rules = action.tournament.rules
    action.require("record re-entries", "running")
    _require_offer(action, "re-entries", rules.reentry, "reentry: True")
    entry = action.night.entry(who)
    if entry.out is None:
        raise Refusal(f"{action.name(entry)} is still in. A re-entry comes after a bust.")
    action.require_unchanged(entry, stacks_bought)
    _require_under(action, entry, entry.entries - 1, rules.max_reentries, "re-entry")
    guard_prizes(action, f"Re-enter {tag(entry.player)}?")
    entry.out, entry.seat = None, None
    entry.set_entries(entry.entries + 1)
    action.told.add(entry.player)
    _say_bought(action, [entry], ("re-enters", "re-enter"), books.reentry_price(rules, entry))
    seat_late(action, [entry])


def choose_bounty(action: Action, players: Sequence[int], buys: bool) -> None:
    """Record that these players buy the optional bounty, or do not after all.

    A director's word is a correction too, so it applies to the hands already played.
    """
    t = action.tournament
    require_bounty_on_offer(action)
    entries = [action.night.entry(player) for player in players]
    if not action.director:
        _require_own_bounty(action, entries, buys)
    if not (changing := [entry for entry in entries if entry.bought_bounty != buys]):
        raise Refusal("That is already recorded.")
    for entry in changing:
        entry.bought_bounty = buys
    names, several = listed(tag(entry.player) for entry in changing), len(changing) > 1
    if buys:
        price = action.night.money(t.rules.bounty)
        action.say(f"{names} {'each buy' if several else 'buys'} a {price} bounty.")
    else:
        action.say(f"{names} {'have' if several else 'has'} no bounty after all.")
    if t.status == "signup":
        action.topics.add("quiet")


def bounty_for_all(action: Action, entered: int) -> None:
    """Record the optional bounty for everyone, if as many are still entered."""
    require_director(action.director, "record another player's bounty")
    if len(action.tournament.entries) != entered:
        raise Refusal("That button is out of date. Tap Bounty again.")
    choose_bounty(action, list(action.tournament.entries), True)


def require_bounty_on_offer(action: Action) -> None:
    action.require_stage("signup", "running", "finished")
    if not bounties.are_optional(action.tournament.rules):
        raise NeedsDirector(
            "This tournament has no optional bounty.", "/tourney extras optional_bounty: True"
        )


def _require_own_bounty(action: Action, entries: Sequence[Entry], buys: bool) -> None:
    """Let a player choose for themselves, until the choice could profit from how play has gone."""
    t = action.tournament
    if [entry.player for entry in entries] != [action.actor]:
        require_director(action.director, "record another player's bounty")
    if t.status == "signup":
        return
    if not buys:
        require_director(action.director, "take a bounty back once play has started")
    if not action.entries_open or entries[0].stacks_lost or entries[0].player in t.stacks_won():
        require_director(action.director, "record your bounty this late")


def can_rebuy(action: Action, entry: Entry) -> bool:
    rules = action.tournament.rules
    return (
        rules.rebuy is not None
        and action.entries_open
        and under_cap(entry.rebuys, rules.max_rebuys)
    )


def under_cap(taken: int, cap: int | None) -> bool:
    """Return whether one more may be bought. A cap of None is no limit."""
    return cap is None or taken < cap


def _require_offer(action: Action, what: str, offered: bool, setting: str) -> None:
    action.require_stage("running")
    if not offered:
        raise NeedsDirector(f"This tournament has no {what}.", f"/tourney edit {setting}")
    action.require_open()


def _require_under(action: Action, entry: Entry, taken: int, cap: int | None, what: str) -> None:
    if not under_cap(taken, cap):
        raise Refusal(f"{action.name(entry)} has reached the {what} limit of {cap}.")


def _say_bought(
    action: Action, buying: Sequence[Entry], verbs: tuple[str, str], price: int
) -> None:
    """Say who bought what. `verbs` is for one player, then for several."""
    money, several = action.night.money, len(buying) > 1
    names = listed(tag(entry.player) for entry in buying)
    bought = f"{names} {verbs[1] if several else verbs[0]}"
    if price:
        action.summary = f"{bought} for {money(price)}{' each' if several else ''}."
        action.say(f"{action.summary} The pool is {money(books.pool(action.tournament))}.")
    else:
        action.say(f"{bought}.")
