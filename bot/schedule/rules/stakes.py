"""The settings that a scheduled night will open with."""

from bot.tournament.rules import stages
from bot.tournament.rules.settings import Rules
from bot.tournament.rules.tournament import Tournament


def changed(rules: Rules, changes: stages.Changes) -> Rules:
    """Return the settings as /tourney edit would leave them."""
    to_come = Tournament(rules=rules)
    stages.apply_changes(to_come, changes)
    return to_come.rules
