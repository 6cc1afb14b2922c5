"""Tags, which stand for players' names in stored text."""

import re
from collections.abc import Callable

# Gives a player's name by id: the name itself, or `tag` for text that is to be stored.
Namer = Callable[[int], str]
_TAG = re.compile("\ue000(\\d+)\ue001")


def tag(player: int) -> str:
    """Return what stands for a name in stored text, so that renaming or forgetting reaches it."""
    return f"\ue000{player}\ue001"


def tagged(text: str) -> set[int]:
    """Return the ids of the players who are tagged in the text."""
    return {int(player) for player in _TAG.findall(text)}


def untag(text: str, name: Namer) -> str:
    """Replace each tag with its player's name."""
    return _TAG.sub(lambda match: name(int(match[1])), text)
