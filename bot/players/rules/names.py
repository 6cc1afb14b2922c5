"""Players' names: cleaning them, telling namesakes apart, and finding the one that was typed."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from bot.parsing.text import MENTION, name_key
from bot.refusal import Refusal
from bot.words import listed, quoted


@dataclass(frozen=True)
class Player:
    """A member or a guest. `account` is a Discord user's id; a guest has none."""

    id: int
    name: str
    account: int | None = None

    @property
    def numbered(self) -> str:
        """Return how they are shown, and can be typed, beside a namesake."""
        return f"{self.name} #{self.id}"


def labels(players: Collection[Player]) -> dict[int, str]:
    """Return each player's name, with their id after it where another has the same."""
    uses = Counter(player.name.casefold() for player in players)
    return {p.id: p.name if uses[p.name.casefold()] == 1 else p.numbered for p in players}


def find_player(typed: str, players: Collection[Player], among: str) -> Player:
    """Find a player by mention, whole name, or a beginning that fits only one.

    `among` words the refusal.
    """
    if mention := MENTION.fullmatch(typed.strip()):
        for player in players:
            if player.account == int(mention[1]):
                return player
        raise Refusal(f"That member is not {among}.")
    key = name_key(typed)
    found = (
        [p for p in players if p.name.casefold() == key]
        or [p for p in players if p.numbered.casefold() == key]
        or [
            p for p in players if key and p.name.casefold().startswith(key.removeprefix("@") or key)
        ]
    )
    if not found:
        raise Refusal(f"Nobody called {quoted(typed)} is {among}. Pick a name from the list.")
    if len(found) > 1:
        names = labels(players)
        choices = [names[p.id] for p in found[:5]]
        if len(found) > 5:
            choices.append("others")
        raise Refusal(f"{quoted(typed)} could be {listed(choices, 'or')}. Say which one.")
    return found[0]
