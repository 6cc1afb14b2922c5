"""Taking back the last action."""

from bot.reports.tags import tag
from bot.tournament.rules.tournament import Tournament
from bot.tournament.rules.turn import Turn


def go_back(turn: Turn, earlier: Tournament, what: str) -> None:
    t = turn.tournament
    turn.night.tournament, turn.night.proposal = earlier, None
    turn.say(f"Undone: {what}", "room", "undone")
    if earlier.status != "running":
        return
    now, then = t.seated, earlier.seated
    for player in sorted(then, key=then.__getitem__):
        if player not in now:
            turn.say(f"{tag(player)} is back in, at {then[player]}.")
        elif now[player] != then[player]:
            turn.say(f"{tag(player)} goes back: {now[player]} → {then[player]}")
            turn.getting_up.append(player)
