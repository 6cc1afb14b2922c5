"""The settings that a scheduled night will open with."""

from bot.refusal import Refusal
from bot.tournament.rules import stages
from bot.tournament.rules.settings import Rules
from bot.tournament.rules.tournament import Tournament


def changed(rules: Rules, changes: stages.Changes) -> Rules:
    """Return the settings as /tourney edit would leave them."""
    to_come = Tournament(rules=rules)
    stages.apply_changes(to_come, changes)
    return to_come.rules


def require_fit_for_cash(rules: Rules) -> None:
    """Refuse a cash game with no buy-in, or with a tournament's settings."""
    if not rules.buy_in:
        raise Refusal("A cash game needs its usual buy-in.", "buy_in: 20")
    if rules != Rules(name=rules.name, buy_in=rules.buy_in):
        raise Refusal("A cash game's only setting is its buy-in. Put the blinds in its note.")
