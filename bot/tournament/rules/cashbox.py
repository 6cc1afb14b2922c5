"""The cash box: who has handed their money over, and who pays whom at the end."""

from collections.abc import Mapping
from typing import Any

from bot.refusal import Refusal
from bot.tournament.rules import books
from bot.tournament.rules.action import Action
from bot.tournament.rules.tournament import Entry, Tournament
from bot.words import count
from tourney_math.settling import Transfer, settle_up

BOX = 0  # the cash box as a party to a transfer; no player has this id


def require_keeper(action: Action) -> None:
    action.require("keep the cash box", "signup", "running", "finished", "cancelled")


def due(t: Tournament, entry: Entry) -> int:
    """Return what the night costs the player, which is nothing once it is cancelled."""
    return 0 if t.status == "cancelled" else books.paid(t, entry)


def owing(t: Tournament) -> dict[int, int]:
    """Return what each player still owes, if anything. Below zero, they have paid too much."""
    owed = {player: due(t, entry) - entry.collected for player, entry in t.entries.items()}
    return {player: cents for player, cents in owed.items() if cents}


def in_the_box(t: Tournament) -> int:
    return books.put_up(t) + sum(entry.collected for entry in t.entries.values())


def mark(action: Action, collected: Mapping[int, int]) -> None:
    """Record what each of these players has now paid in all."""
    require_keeper(action)
    t = action.tournament
    entries = [action.night.entry(player) for player in collected]
    changed = [entry for entry in entries if entry.collected != collected[entry.player]]
    if not changed and t.cashbox_used:
        raise Refusal("The cash box already shows that.", "/cashbox")
    if any(0 < collected[e.player] < min(e.collected, due(t, e)) for e in changed):
        raise Refusal("More has been paid since that list was shown.", "/cashbox")
    t.cashbox_used = True
    for entry in changed:
        entry.collected = collected[entry.player]
    # Anyone can read the log and the panel, so they name nobody.
    action.say(f"The cash box is marked for {count(len(changed), 'player')}.", "quiet")
    action.summary = action.brief = "a change to the cash box."


def same_but_for_the_box(one: Tournament, other: Tournament) -> bool:
    """Return whether the two differ in nothing but who has paid."""
    box: dict[str, Any] = {"cashbox_used": True, "entries": {"__all__": {"collected"}}}
    return one.model_dump(exclude=box) == other.model_dump(exclude=box)


def mark_typed(action: Action, paid: str | None, unpaid: str | None) -> None:
    """Mark players by name. `everyone` is all who are not named in the other list."""
    require_keeper(action)
    t = action.tournament
    if not any(books.paid(t, entry) or entry.collected for entry in t.entries.values()):
        raise Refusal("Nobody has anything to pay yet.")
    have, have_not = _named(action, paid), _named(action, unpaid)
    if have is None and have_not is None:
        raise Refusal("Everyone cannot be both paid and unpaid.", "/cashbox paid: everyone")
    if both := set(have or ()) & set(have_not or ()):
        raise Refusal(f"{action.name(t.entries[both.pop()])} is in both lists.")
    if have is None:
        have = [player for player in t.entries if player not in (have_not or ())]
    if have_not is None:
        have_not = [player for player in t.entries if player not in have]
    in_full = {player: due(t, t.entries[player]) for player in have}
    mark(action, in_full | dict.fromkeys(have_not, 0))


def mark_everyone(action: Action, owed: int) -> None:
    """Mark all as paid, if what they owe still comes to the sum that the director saw."""
    require_keeper(action)
    t = action.tournament
    debts = owing(t)
    if not debts or sum(debts.values()) != owed:
        raise Refusal("What is owed has changed since that was shown.", "/cashbox")
    mark(action, {player: due(t, t.entries[player]) for player in debts})


def transfers(t: Tournament, debts: Mapping[int, int]) -> list[Transfer[int]]:
    """Net each player's winnings against their debt. The box pays the rest.

    It is left with the fees and what is held back.
    """
    balances = {
        player: result.prize + result.bounties - debts.get(player, 0)
        for player, result in books.results(t).items()
    }
    return settle_up(balances | {BOX: -sum(balances.values())})


def _named(action: Action, typed: str | None) -> list[int] | None:
    """Return the players in a typed list, or None for everyone."""
    if typed is None:
        return []
    if action.night.means_everyone(typed):
        return None
    return [action.night.entry(name).player for name in action.night.typed_players(typed)]
