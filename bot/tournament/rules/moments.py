"""The moments that a room cares about: the bubble, the money and heads-up."""

from bot.reports.tags import tag
from bot.tournament.rules import books
from bot.tournament.rules.action import Action
from bot.tournament.rules.tournament import Tournament


def on_the_bubble(t: Tournament, paid: int) -> bool:
    """Return whether one more must go out for the rest to be paid, given the places paid."""
    return t.status == "running" and paid > 1 and len(t.left) == paid + 1 and not t.dealt


def mark(action: Action, before: Tournament) -> None:
    """Announce each moment that the action has brought the night to."""
    t, money = action.tournament, action.night.money
    if not t.status == before.status == "running":
        return
    left, was_left = len(t.left), len(before.left)
    prizes = books.payouts(t)
    paid = len(prizes)
    so_far = " as the pool stands" if action.entries_open else ""
    if not t.dealt and paid > 1 and left <= paid + 1:
        was_paid = len(books.payouts(before))
        if on_the_bubble(t, paid) and was_left != was_paid + 1:
            action.say(f"The bubble: one more out, and the rest are paid{so_far}.", "moment")
            if len(t.room().usable) > 1:
                action.say("Play hand for hand: no table deals until all have finished the last.")
        elif left <= paid and was_left > was_paid:
            least = money(prizes[left - 1])
            action.say(f"In the money! All who are left win at least {least}{so_far}.", "moment")
    if left == 2 and was_left > 2:
        one, other = (tag(entry.player) for entry in t.left)
        blinds = "" if t.online else " The button posts the small blind."
        action.say(f"Heads-up: {one} against {other}.{blinds}", "moment")
