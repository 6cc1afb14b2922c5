"""Places in words, as in `Al won, Bea second` or `Winner: Al`."""

import re
from collections.abc import Collection, Sequence

from bot.parsing.text import name_key
from bot.parsing.tokens import PLACES
from bot.refusal import Refusal
from bot.words import ordinal

_WORDS = {word: place for word, place in PLACES.items() if word[0].isalpha()} | {
    "won": 1,
    "wins": 1,
}
_NAMED = "|".join(word for word in _WORDS if word not in ("won", "wins"))
_IN_WORDS = re.compile(
    r"""["“][^"”]{0,100}["”]|\([^()]{0,100}\)"""  # matched only to be passed over
    r"|\b(?:(?:then|came|finished|took|was) )?(?:in |the )?"
    r"(?:(?:tied for|tied|joint|equal) )?"
    rf"(?P<word>{_NAMED}|(?:won|wins)(?= *(?:[,;\n]|$)))(?![\w'’-])(?: place)?(?: was| is)?\b"
    r"(?! (?:annual|game|night|round|week|event|prize|time)\b)",
    re.IGNORECASE,
)
_LAST = re.compile(r"\b(?P<word>last)(?: place)?(?= *(?:[,;:.\n]|$))", re.IGNORECASE)
_FULL_STOP = re.compile(r"(?<=[A-Za-z][a-z])(?<!\b[DJMS]r)(?<!\bMs)(?<!\bMrs)(?<!\bSt)\.(?=\s|$)")


def with_places_in_figures(text: str, known: Collection[str], figures: Sequence[int]) -> str:
    """Rewrite `second` as `2nd`, if the words and the places in `figures` make one ranking.

    Otherwise the words are part of a title or a name, and the text stays as it is.
    """
    marks = [mark for mark in _IN_WORDS.finditer(text) if mark["word"]]
    marks = [mark for mark in marks if not _in_known_name(mark, known)]
    words = [_WORDS[mark["word"].casefold()] for mark in marks]
    if set(words) <= set(figures):  # the words only remark on the results
        return text
    if len(words) + len(figures) > 1 and _has_last_as_a_place(text, known):
        raise Refusal(
            "I can't tell which place “last” is. Give its number.", "Al won, Bea second, Cy third"
        )
    if not _is_ranking(words, figures) or re.search(r"(?i)\blast\b(?! night)", text):
        return text
    for mark, place in reversed(list(zip(marks, words, strict=True))):
        text = text[: mark.start()] + ordinal(place) + text[mark.end() :]
    return _FULL_STOP.sub("", text)


def _has_last_as_a_place(text: str, known: Collection[str]) -> bool:
    return any(not _in_known_name(mark, known) for mark in _LAST.finditer(text))


def _in_known_name(mark: re.Match[str], known: Collection[str]) -> bool:
    """Say whether the word is in a player's name, as in Second Chance."""
    start, end = mark.span("word")
    before = re.split("[,;:\n]", mark.string[max(0, start - 40) : start])[-1].split()
    after = re.split("[,;:\n]", mark.string[end : end + 40])[0].split()
    return any(
        name_key(" ".join([*before[first:], mark["word"], *after[:last]])) in known
        for first in range(len(before) + 1)
        for last in range(len(after) + 1)
    )


def _is_ranking(words: Sequence[int], figures: Sequence[int]) -> bool:
    """Say whether the words run from the winner or to the winner, with any figures below them."""
    ranked = sorted(words)
    in_order = list(words) in (ranked, ranked[::-1])
    no_gaps = all(place == ranked.index(place) + 1 for place in ranked)
    if figures:
        return in_order and no_gaps and min(figures) == len(words) + 1
    return in_order and no_gaps and ranked[-1] > 1
