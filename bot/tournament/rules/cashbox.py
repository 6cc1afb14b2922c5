"""The cash box: who has handed their money over, and who pays whom at the end."""

from collections.abc import Mapping

from bot.refusal import Refusal
from bot.reports.tags import tag
from bot.tournament.rules import books
from bot.tournament.rules.action import Action
from bot.tournament.rules.tournament import Tournament
from bot.words import listed
from tourney_math.settling import Transfer, settle_up

BOX = 0  # the cash box as a party to a transfer; no player has this id


def require_keeper(action: Action) -> None:
    action.require("keep the cash box", "signup", "running", "finished", "cancelled")


def owing(t: Tournament) -> dict[int, int]:
    """Return what each player still owes, if anything. Below zero, they have paid too much."""
    due = {p: books.paid(t, entry) - entry.collected for p, entry in t.entries.items()}
    return {player: cents for player, cents in due.items() if cents}


def in_the_box(t: Tournament) -> int:
    return t.rules.added + sum(entry.collected for entry in t.entries.values())


def mark(action: Action, collected: Mapping[int, int]) -> None:
    """Record what each of these players has now paid in all."""
    require_keeper(action)
    t = action.tournament
    entries = [action.night.entry(player) for player in collected]
    changed = [entry for entry in entries if entry.collected != collected[entry.player]]
    if not changed and t.cashbox_used:
        raise Refusal("The cash box already shows that.", "/cashbox")
    t.cashbox_used = True
    for entry in changed:
        entry.collected = collected[entry.player]
    # The log names them. Undo's post is public, so it does not.
    action.summary = "The cash box is marked."
    action.brief = "a change to the cash box."
    action.topics.add("quiet")
    if paid := [tag(entry.player) for entry in entries if entry.collected]:
        action.say(f"Marked as paid: {listed(paid)}.")
    if unpaid := [tag(entry.player) for entry in entries if not entry.collected]:
        action.say(f"Marked as not paid: {listed(unpaid)}.")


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
    in_full = {player: books.paid(t, t.entries[player]) for player in have}
    mark(action, in_full | dict.fromkeys(have_not, 0))


def mark_everyone(action: Action, owed: int) -> None:
    """Mark all as paid, if what they owe still comes to the sum that the director saw."""
    require_keeper(action)
    t = action.tournament
    if not owing(t) or sum(owing(t).values()) != owed:
        raise Refusal("What is owed has changed since that was shown.", "/cashbox")
    mark(action, {player: books.paid(t, t.entries[player]) for player in owing(t)})


def transfers(t: Tournament, debts: Mapping[int, int]) -> list[Transfer[int]]:
    """Net each player's winnings against their debt. The box pays the rest, and keeps the fees."""
    balances = {
        player: result.prize + result.bounties - debts.get(player, 0)
        for player, result in books.results(t).items()
    }
    return settle_up(balances | {BOX: -sum(balances.values())})


def _named(action: Action, typed: str | None) -> list[int] | None:
    """Return the players in a typed list, or None for everyone."""
    if typed is None:
        return []
    if typed.strip().casefold() in ("everyone", "@everyone", "everybody"):
        return None
    return [action.night.entry(name).player for name in action.night.typed_players(typed)]
