"""Taking a forgotten player's names out of text that people typed."""

import re
import unicodedata
from collections.abc import Collection, Iterable

from bot.parsing.text import name_key

# One character, so that no text grows past its limit.
GAP = "…"
_LETTER = r"[^\W\d_]"


class Eraser:
    """Replaces whole names, except inside the longer name of someone else.

    A word in lower case, such as "will", stays unless it is one of the `spellings` or is the
    whole text. `others` are name keys.
    """

    def __init__(self, spellings: Collection[str], others: Iterable[str]) -> None:
        self._spellings = spellings
        self._names = names = set(map(name_key, spellings))
        longer = {other for other in others if any(name in other for name in names)}
        longest_first = sorted(longer.union(names), key=len, reverse=True)
        self._pattern = re.compile("|".join(map(_whole, longest_first)))

    def __call__(self, text: str) -> str:
        found = [m for m in self._pattern.finditer(text.casefold()) if m[0] in self._names]
        if not found:
            return text
        # Folding can lengthen a letter, as ß becomes ss.
        origin = [index for index, letter in enumerate(text) for _ in letter.casefold()]
        for match in reversed(found):
            start, end = origin[match.start()], origin[match.end() - 1] + 1
            word = text[start:end]
            if not word.islower() or word in self._spellings or word == text.strip():
                text = text[:start] + GAP + text[end:]
        return text


def _whole(name: str) -> str:
    """Return a pattern for a name that is not part of a word, a number or a tag."""
    before, after = _continuing(name[0]), _continuing(name[-1])
    return f"(?<!{before}){re.escape(name)}(?!{after}|['\u2019]t\\b)"  # Don is not in "don't"


def _continuing(edge: str) -> str:
    """Return a pattern for what, beside this end of a name, would make it something else."""
    if edge.isdigit():
        return "[\\w\ue000\ue001]"
    # Chinese and Japanese put no spaces around a name.
    if edge.isalpha() and unicodedata.east_asian_width(edge) != "W":
        return _LETTER
    return "(?!)"
