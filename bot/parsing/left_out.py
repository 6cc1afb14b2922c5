"""What a reader did not use, so that the reply can say so."""

from collections import defaultdict
from typing import Literal

from bot.words import listed_first, quoted

Kind = Literal["words", "rows", "columns", "sheets"]

MOST_NAMED = 12  # of each kind; the rest are counted


class LeftOut:
    """A reader adds to it, and whoever called the reader puts its `lines` in the reply."""

    def __init__(self) -> None:
        self._pieces: dict[Kind, dict[str, None]] = defaultdict(dict)
        self._doubts: dict[str, None] = {}

    def add(self, kind: Kind, text: str, row: int | None = None) -> None:
        """Note a piece that was not used, as the user wrote it."""
        piece = quoted(text) if row is None else f"{row} ({quoted(text)})"
        self._pieces[kind][piece] = None

    def take_back(self, kind: Kind, text: str) -> None:
        """Forget a piece that has been used after all."""
        self._pieces[kind].pop(quoted(text), None)

    def doubt(self, sentence: str) -> None:
        """Note something that was used, but that the user should check."""
        self._doubts[sentence] = None

    @property
    def doubts(self) -> list[str]:
        return list(self._doubts)

    def lines(self) -> list[str]:
        lines = [
            f"{kind.capitalize()} left out: {listed_first(list(found), MOST_NAMED)}."
            for kind, found in self._pieces.items()
            if found
        ]
        return lines + self.doubts
