"""Which players a new name may mean: `Bae` for Bea, `mike_88` for Mike, `Sarah` for Sarah K."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from bot.players.rules.names import Player

MOST_ALIKE = 20  # under one spelling, so that a search takes the same time on any server


class _Spelling(NamedTuple):
    letters: str
    digits: str
    parts: set[str]  # each word, and each beginning
    slips: set[str]  # what is left when a letter after the first is missed


class NearNames:
    """Players by how their names may be mistyped or cut short."""

    def __init__(self, players: Iterable[Player]) -> None:
        self._index: dict[tuple[str, str], list[tuple[Player, str]]] = defaultdict(list)
        for player in players:
            name = _spelling(player.name)
            keys = [("whole", name.letters), *(("part", part) for part in name.parts)]
            for key in [*keys, *(("slip", slip) for slip in name.slips)]:
                if key[1] and len(self._index[key]) < MOST_ALIKE:
                    self._index[key].append((player, name.digits))

    def to(self, typed: str, *, slips: bool = True) -> list[Player]:
        """Return the players whose name holds this one or is held in it, then those a slip away.

        Names with different numbers, such as Player 1 and Player 2, are not near.
        """
        name = _spelling(typed)
        keys = [("whole", name.letters), ("part", name.letters)]
        keys += [
            ("whole", part) for part in sorted(name.parts, key=lambda part: (-len(part), part))
        ]
        keys += [("slip", slip) for slip in sorted(name.slips) if slips]
        found = (entry for key in keys for entry in self._index.get(key, ()))
        return list(
            dict.fromkeys(
                player
                for player, digits in found
                if digits == name.digits or not (digits and name.digits)
            )
        )


def _spelling(name: str) -> _Spelling:
    bare = "".join(
        c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c)
    )
    words = re.findall(r"[^\W\d_]+", bare)
    letters = "".join(words)
    parts = {word for word in words if len(word) > 1}
    parts.update(letters[:end] for end in range(3, len(letters)))
    slips = {letters}
    if len(letters) > 2:
        slips.update(letters[:at] + letters[at + 1 :] for at in range(1, len(letters)))
    return _Spelling(letters, "".join(filter(str.isdecimal, bare)), parts, slips)
