"""Taking back the last action."""

from bot.reports.tags import tag
from bot.tournament.rules.action import Action
from bot.tournament.rules.tournament import Tournament


def go_back(action: Action, earlier: Tournament, what: str) -> None:
    """Restore an earlier state, and say who is back in and who must move back."""
    t = action.tournament
    action.night.tournament, action.night.proposal = earlier, None
    action.say(f"Undone: {what}", "room", "undone")
    if earlier.status != "running":
        return
    now, then = t.seated, earlier.seated
    for player in sorted(then, key=then.__getitem__):
        if player not in now:
            action.say(f"{tag(player)} is back in, at {then[player]}.")
        elif now[player] != then[player]:
            action.say(f"{tag(player)} goes back: {now[player]} → {then[player]}")
            action.getting_up.append(player)
