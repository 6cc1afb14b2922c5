"""Which part of a name the page must keep when it has no room for all of it."""

from collections.abc import Iterable
from itertools import pairwise
from os.path import commonprefix

# The page always has room for about this many letters.
FEW_LETTERS = 5


def endings(names: Iterable[str]) -> dict[str, str]:
    """Return, for each name that starts like another, its end from where the two differ."""
    shared: dict[str, int] = {}
    for pair in pairwise(sorted(names)):
        same = len(commonprefix(pair))  # noqa: RUF071 (these are not paths)
        for name in pair:
            shared[name] = max(same, shared.get(name, 0))
    found = {}
    for name, same in shared.items():
        space = name.rfind(" ", 0, same + 1)
        cut = space if same - space <= FEW_LETTERS else same
        if FEW_LETTERS <= cut < len(name):
            found[name] = name[cut:]
    return found
