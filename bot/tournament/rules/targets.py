"""The night's target, who is worth extra league points to whoever busts them first."""

from collections import defaultdict
from collections.abc import Sequence

from bot.refusal import Refusal
from bot.reports.tags import tag
from bot.tournament.rules.action import Action
from bot.tournament.rules.tournament import Entry, Tournament
from bot.words import listed, listed_first, points

MOST_NAMED = 5


def targets(t: Tournament) -> list[int]:
    """List the targets. There are several only if they tied for it, and they divide its points."""
    return [entry.player for entry in t.entries.values() if entry.target]


def standing(t: Tournament) -> list[int]:
    """List the targets whose points are still to be won."""
    return [entry.player for entry in t.left if entry.target and not entry.knocked_out_by]


def shares(t: Tournament) -> dict[int, float]:
    """Return each player's part of the target's points."""
    found: dict[int, float] = defaultdict(float)
    marked = targets(t)
    for target in marked:
        takers = _takers(t, t.entries[target])
        for player in takers:
            found[player] += 1 / len(marked) / len(takers)
    return {player: round(share, 9) for player, share in found.items()}


def _takers(t: Tournament, target: Entry) -> list[int]:
    if t.status == "finished" and target.out is None and target.entries == 1:
        return [target.player]
    return target.knocked_out_by[0] if target.knocked_out_by else []


def mark(action: Action, due: Sequence[int], why: str) -> None:
    """Make targets of those whom the season names, if they are playing, and say so."""
    t = action.tournament
    if playing := [player for player in due if player in t.entries]:
        for player in playing:
            t.entries[player].target = True
        action.say(f"{_named(playing)} {why}. {announcement(action)}", "target")
    elif due:
        action.say(f"No target yet: {_named(due)} {why}, but has not entered.", "target")
    else:
        action.say("No target yet. A director can name one.", "target")


def announcement(action: Action) -> str:
    marked, worth = targets(action.tournament), points(action.night.target_worth)
    if len(marked) > 1:
        return f"The targets are {_named(marked)}, worth {worth} between them."
    return f"The target is {_named(marked)}, worth {worth}."


def require_naming(action: Action) -> None:
    action.require("name the target", "signup", "running", "finished")
    if not action.night.target_worth:
        raise Refusal(
            "Only a night that counts, in a season with a target, has one.",
            "/league edit target: last-winner target_points: 5",
        )


def name(action: Action, player: int) -> None:
    """Make this player the target, in place of any other."""
    require_naming(action)
    t, chosen = action.tournament, action.night.entry(player)
    if targets(t) == [player]:
        raise Refusal(f"{action.name(chosen)} is already the target.")
    for entry in t.entries.values():
        entry.target = entry is chosen
    action.say(announcement(action))


def tell(action: Action, before: Tournament) -> list[str]:
    """Say who has just won the target's points, and return any change to what was said before."""
    t, worth = action.tournament, action.night.target_worth
    was, now = shares(before), shares(t)
    for player in standing(before) if worth else ():
        if (entry := t.entries.get(player)) and entry.target and entry.knocked_out_by == [[]]:
            action.asides.append(
                f"Nobody has the points for busting {action.name(entry)}, the target. "
                "/tourney fix gives them, with by."
            )
    if not worth or was == now:
        return []
    gains = [
        f"{tag(player)} takes {points(share * worth)} for the target."
        for player, share in now.items()
        if share != was.get(player)
    ]
    if not was:
        action.lines += gains
        return []
    lost = [tag(player) for player in was if player not in now]
    return [f"The target's points no longer go to {listed(lost)}.", *gains] if lost else gains


def _named(players: Sequence[int]) -> str:
    return listed_first([tag(player) for player in players], MOST_NAMED)
