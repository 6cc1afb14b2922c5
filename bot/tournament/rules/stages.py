"""A tournament from stage to stage: its rules, the start, the close of entries, and its end."""

from collections.abc import Mapping
from typing import Any

from bot.refusal import Refusal
from bot.reports.report import Report
from bot.tournament.rules import books, floor, tables
from bot.tournament.rules.action import Action, AskFirst
from bot.tournament.rules.settings import SETTINGS, Rules, shown
from bot.tournament.rules.tournament import Tournament
from bot.words import count, listed
from tourney_math import seating

Changes = Mapping[str, Any]


def create(action: Action, changes: Changes) -> None:
    """Apply the host's settings to a new tournament, and open sign-up."""
    action.require("create a tournament", "signup")
    apply_changes(action.tournament, changes)
    tables.refit(action)
    action.say(f"Sign-up for {action.tournament.rules.name} is open.")
    _warn_if_all_is_held_back(action)


def edit(action: Action, changes: Changes) -> None:
    """Change a tournament's settings.

    A new price is a correction, so it applies to what was already bought.
    """
    action.require("change the tournament", "signup", "running", "finished")
    t = action.tournament
    was, pool, held, terms = t.rules, books.pool(t), books.held_back(t), t.pot.in_force
    apply_changes(t, changes)
    changed = [key for key, value in t.rules if value != getattr(was, key)]
    if t.pot.in_force != terms and "counts" not in changed:
        changed.append("counts")  # the league had changed the points, and now the money follows
    if not changed:
        raise Refusal("That leaves every setting as it is.", "/tourney edit buy_in: 40")
    if t.dealt and (fixed := [name for name in changed if SETTINGS[name].shapes_payouts]):
        raise Refusal(
            f"The deal has fixed the payouts, so {listed(fixed)} cannot change "
            "unless you undo back to before the deal."
        )
    currency = action.night.house.currency
    action.say(f"Changed: {listed(shown(t.rules, name, currency) for name in changed)}.")
    if books.pool(t) != pool:
        applies = (
            "The"
            if set(changed) <= {"added", "from_pot", "counts"}
            else "That applies to everyone entered: the"
        )
        action.say(f"{applies} pool is {action.night.money(books.pool(t))}.")
    if books.held_back(t) != held:
        _say_held_back(action, held, ask=t.pot.in_force != terms and t.prize_told)
    if {"buy_in", "counts"} & set(changed):
        _warn_if_all_is_held_back(action)
    if "chips" in changed and any(entry.chips for entry in t.entries.values()):
        action.asides.append("Players who have their own starting stack keep it.")
    rebuys = sum(entry.rebuys for entry in t.entries.values())
    if "rebuy_bounty" in changed and t.rules.bounty and rebuys:
        price = action.night.money(books.rebuy_price(t.rules))
        action.say(f"That applies to the {count(rebuys, 'rebuy')} so far too, now at {price}.")
    about_bounties = {"rebuy_bounty", "optional_bounty", "one_bounty"}.intersection(changed)
    if not t.rules.bounty and any(getattr(t.rules, name) for name in about_bounties):
        action.asides.append("It has no effect until /tourney edit sets a bounty.")
    elif "optional_bounty" in changed and t.rules.optional_bounty:
        action.say("Tap Bounty on the panel to buy one." if t.live else "Only buyers carry one.")
    if t.live and any(SETTINGS[name].reseats for name in changed):
        tables.refit(action)


def _warn_if_all_is_held_back(action: Action) -> None:
    t, money = action.tournament, action.night.money
    if 0 < t.rules.buy_in <= t.pot.in_force.cents:
        action.asides.append(
            f"Careful: the season holds back {money(t.pot.in_force.cents)} of each buy-in, so "
            f"none of the {money(t.rules.buy_in)} goes to prizes. Before the start, /league edit "
            "changes the hold-back."
        )


def _say_held_back(action: Action, was: int, *, ask: bool) -> None:
    money = action.night.money
    line = f"{money(books.held_back(action.tournament))} is held back for the season pot"
    action.say(f"{line}, not {money(was)}.")
    if ask:
        lead = f"Prizes have been won. Change them, so that {line} instead of {money(was)}?"
        other_way = "To change only a past night's points, use /league night."
        action.ask_first = AskFirst(Report(lead=lead, blocks=[other_way]), "Yes, change them")


def start(action: Action) -> None:
    """Draw the seats and start play."""
    action.require("start the tournament", "signup")
    t = action.tournament
    if len(t.left) < 2:
        raise Refusal("It takes two players to start.", "/tourney add players: Al, Bea")
    t.status, t.started_at = "running", action.now
    action.summary = f"{t.rules.name} starts."
    starts = f"{t.rules.name} starts: {count(len(t.left), 'player')}"
    if t.online:
        action.say(f"{starts}.", "alert")
    else:
        _draw_seats(action)
        action.say(f"{starts} at {count(len(t.room().usable), 'table')}.", "seating", "room")
        floor.name_buttons(action, t.room().usable)
    if held := books.held_back(t):
        action.say(f"{action.night.money(held)} is held back for the season pot so far.")
    _warn_if_all_is_held_back(action)
    if t.final and (pot := books.from_pot(t)):
        action.say(f"They play for the season pot of {action.night.money(pot)}.")


def _draw_seats(action: Action) -> None:
    t = action.tournament
    known = set(t.tables)
    for table in floor.table_numbers(t):
        if table <= max(known, default=0):
            floor.open_table(t, table)
    floor.open_enough(t)
    standing = sorted(entry.player for entry in t.left if not entry.seat)
    floor.carry_out(t, seating.draw_seats(t.room(), standing, action.rng))


def close(action: Action) -> None:
    """Close entries, announce the prizes, and break any table that was waiting for that."""
    action.require("close entries", "signup", "running")
    t = action.tournament
    if t.closed:
        raise Refusal("Entries are already closed.")
    t.closed, action.summary = True, "Entries are closed."
    action.say(f"Entries are closed with {count(len(t.entries), 'player')}.")
    after_the_close(action)


def reopen(action: Action) -> None:
    """Take entries, rebuys and add-ons again, whether a director or the clock closed them."""
    action.require("reopen entries", "signup", "running")
    t, clock = action.tournament, action.night.clock
    if action.entries_open:
        raise Refusal("Entries are already open.")
    if t.dealt:
        raise Refusal("A deal has shared out the pool, so entries stay closed.", "/undo")
    t.closed = False
    say_open_again(action)
    if not action.entries_open:
        clock.close_after = None
        action.say("The clock no longer closes entries.")


def say_open_again(action: Action) -> None:
    """Say that entries are open, once, though both a director and the clock may have cause to."""
    if (line := "Entries and rebuys are open again.") not in action.lines:
        action.say(line, "room")


def after_the_close(action: Action) -> None:
    """Post the payouts, and make any table break that was waiting for entries to close."""
    if books.pool(action.tournament):
        action.say(payouts_line(action))
    with floor.moving(action):
        floor.settle(action)


def payouts_line(action: Action) -> str:
    prizes, money = books.payouts(action.tournament), action.night.money
    if not prizes:
        return "There is no prize pool."
    line = f"The pool of {money(sum(prizes))} pays {' / '.join(map(money, prizes))}."
    if held := books.held_back(action.tournament):
        line += f" Another {money(held)} is held back for the season pot."
    return line


def cancel(action: Action) -> None:
    """Cancel the tournament, once the director has agreed."""
    action.require("cancel the tournament", "signup", "running")
    lead, loss = f"Cancel {action.tournament.rules.name}?", "It will have no results and no points."
    action.ask_first = AskFirst(Report(lead=lead, blocks=[loss]), "Yes, cancel it")
    pot = books.from_pot(action.tournament)
    action.tournament.status = "cancelled"
    action.say(f"{action.tournament.rules.name} is cancelled.")
    if pot:
        action.say(f"The {action.night.money(pot)} goes back to the season pot.")


def _places_split(rules: Rules) -> int:
    """Count the places that the host's own split pays, if that is the same for any field."""
    return len(rules.percentages) if isinstance(rules.percentages, list) else 0


def apply_changes(t: Tournament, changes: Changes) -> None:
    """Put typed settings into the rules, and drop those that they replace."""
    values = {**t.rules.model_dump(), **changes}
    shares = changes.get("percentages")
    if shares:
        if isinstance(shares, dict) and changes.get("places"):
            raise Refusal("Those percentages set the places by the field, so leave places out.")
        if changes.get("places") not in (None, len(shares)):
            raise Refusal(
                f"{changes['places']} places cannot be paid by {len(shares)} percentages."
            )
        values["places"] = None
    elif "curve" in changes or changes.get("places", 0) not in (0, _places_split(t.rules)):
        # The host's own split gives way to a curve, or to another number of places.
        values["percentages"] = None
    if changes.get("one_bounty") and changes.get("rebuy_bounty"):
        raise Refusal("A bounty is bought once or at each rebuy. Give one_bounty or rebuy_bounty.")
    for chosen, other in (("one_bounty", "rebuy_bounty"), ("rebuy_bounty", "one_bounty")):
        if changes.get(chosen):
            values[other] = False
    if "counts" in changes:
        if t.final and changes["counts"]:
            raise Refusal("A final does not count for points, since they decide who plays in it.")
        t.pot.waived = not changes["counts"]
    t.rules = Rules(**values)
    for price, field, what in (("rebuy", "rebuys", "Rebuys"), ("addon", "addons", "Add-ons")):
        if values[price] is None and any(getattr(entry, field) for entry in t.entries.values()):
            raise Refusal(
                f"{what} were bought, so their price must stay. To end them:", "/tourney close"
            )
