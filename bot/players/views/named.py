"""The review of a list of players: who is known, and who would be new."""

from collections.abc import Collection, Sequence

from bot.players.rules.names import Player, labels
from bot.reports.report import File, Report

MOST_SHOWN = 20


def known_and_new(lead: str, players: Sequence[Player], new: Collection[int]) -> Report:
    """List the players in two lines. A long list is cut short, and attached whole."""
    names = labels(dict.fromkeys(players))
    groups = {
        "Known": [names[p.id] for p in dict.fromkeys(players) if p.id not in new],
        "New": [names[p.id] for p in dict.fromkeys(players) if p.id in new],
    }
    blocks = [f"{kind}: {_first_of(group)}" for kind, group in groups.items() if group]
    if max(map(len, groups.values())) <= MOST_SHOWN:
        return Report(lead=lead, blocks=blocks)
    whole = "".join(f"{kind}: {name}\n" for kind, group in groups.items() for name in group)
    return Report(lead=lead, blocks=blocks, files=[File("players.txt", whole.encode())])


def _first_of(names: Sequence[str]) -> str:
    more = f" and {len(names) - MOST_SHOWN:,} more" if len(names) > MOST_SHOWN else ""
    return ", ".join(names[:MOST_SHOWN]) + more
