"""Ranges of hands, read from the usual notation and written in it."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby

import numpy as np

from tourney_math.cards.deck import (
    CLASS_OF_HAND,
    CLASS_SIZES,
    CLASSES,
    HAND_MASKS,
    HANDS,
    RANKS,
    card_names,
    cards_in,
    class_name,
    hand_of,
)
from tourney_math.cards.heads_up import before_the_flop
from tourney_math.cards.notation import CARD, as_typed, card_of, plain_cards
from tourney_math.errors import InvalidInput

_CLASS = "[2-9tjqka]{2}[so]?"
_PIECE = re.compile(
    rf"""(?: (?P<all>random|any[ ]?(?:two|2)(?:[ ]cards)?|atc|xx)
           | (?P<pairs>any[ ]pair|pairs)
           | (?:top[ ]?)?(?P<top>[0-9]{{1,3}}(?:\.[0-9]{{1,3}})?)[ ]?%
           | (?P<one>{CARD})[ ,]{{0,3}}(?P<other>{CARD})
           | (?P<with>[2-9tjqka])x(?P<kind>[so]?)
           | (?P<first>{_CLASS})(?:[ ]?(?P<plus>\+)|[ ]?-[ ]?(?P<last>{_CLASS}))?
         )(?![^\s,]) | (?P<unknown>[^\s,]++)""",
    re.VERBOSE,
)
_KINDS = re.compile(r"(?<=[2-9tjqkax]{2}) (?:(s)uited|(o)ff(?:[ -]?suit)?)\b")
_ACE = 12


@dataclass(frozen=True)
class Range:
    """Some hands, each as likely as another. `text` is how they are written in notation."""

    text: str
    hands: tuple[int, ...]
    cards: tuple[int, ...] = ()  # the two cards, if it was given as one named hand

    def without(self, gone: int) -> "Range":
        """Return the range less the hands that hold a card in the mask."""
        if not gone:
            return self
        hands = np.array(self.hands)
        return replace(self, hands=tuple(hands[HAND_MASKS[hands] & gone == 0].tolist()))


def read_range(text: str) -> Range:
    """Read a hand or a range.

    >>> found = read_range("kk, aa, a5s-a2s, Ah 10h")
    >>> found.text, len(found.hands)
    ('KK+, A5s-A2s, AhTh', 29)
    """
    classes: set[str] = set()
    named: set[int] = set()
    for piece in _PIECE.finditer(_KINDS.sub(r"\1\2", plain_cards(text))):
        if piece["unknown"] or (piece["top"] and not 0 < float(piece["top"]) <= 100):
            raise InvalidInput(
                f"“{as_typed(piece[0], text)}” is not a hand or a range. "
                "Give one such as AhKh, AKs, QQ+, A5s-A2s or 15%."
            )
        if not piece["one"]:
            classes.update(_classes(piece, text))
        elif piece["one"] == piece["other"]:
            raise InvalidInput(f"{card_names([card_of(piece['one'])])} is in one hand twice.")
        else:
            named.add(hand_of(card_of(piece["one"]), card_of(piece["other"])))
    if not classes and not named:
        raise InvalidInput("A player has no hand. Give one such as AhKh, AKs or QQ+.")
    hands = {hand for name in classes for hand in _hands_by_class()[name]}
    extra = [cards_in(int(HAND_MASKS[hand])) for hand in sorted(named - hands, reverse=True)]
    written = [write_range(classes)] if classes else []
    cards = tuple(extra[0]) if len(extra) == 1 and not classes else ()
    return Range(
        ", ".join([*written, *map(card_names, extra)]), tuple(sorted(hands | named)), cards
    )


def write_range(classes: Collection[str]) -> str:
    """Write classes of hands in notation, which `read_range` reads back.

    >>> write_range(["AA", "KK", "99", "88", "AKs", "AQs", "AKo", "KQs"])
    'KK+, 99-88, AQs+, KQs, AKo'
    """
    held = set(classes)
    if len(held) == len(CLASSES):
        return "any two"
    pieces = []
    for ladder in _ladders():
        for is_held, group in groupby(ladder, held.__contains__):
            run = list(group)
            if is_held and len(run) == 1:
                pieces.append(run[0])
            elif is_held:
                pieces.append(f"{run[-1]}+" if run[0] == ladder[0] else f"{run[0]}-{run[-1]}")
    return ", ".join(pieces)


def _classes(piece: re.Match[str], text: str) -> list[str]:
    if piece["all"]:
        return CLASSES
    if piece["pairs"]:
        return _ladders()[0]
    if piece["top"]:
        return _best(float(piece["top"]) / 100)
    if piece["with"]:
        rank = piece["with"].upper()
        return [name for name in CLASSES if rank in name and name.endswith(piece["kind"])]
    high, low = _ranks(piece["first"])
    kind = piece["first"][2:]
    if high == low and kind:
        raise InvalidInput(
            f"A pair cannot be suited or offsuit, so “{as_typed(piece[0], text)}” is no hand."
        )
    to_high, to_low = _ranks(piece["last"]) if piece["last"] else (high, low)
    if piece["plus"]:  # pairs and connectors raise both cards
        to_high, to_low = (_ACE, _ACE - high + low) if high - low < 2 else (high, high - 1)
    same_gap = to_high - to_low == high - low
    same_top = to_high == high and high not in (low, to_low)
    if not (same_gap or same_top) or (piece["last"] and piece["last"][2:] not in (kind, "")):
        raise InvalidInput(
            f"“{as_typed(piece[0], text)}” is not a run of hands. "
            "Give one such as 99-66, A5s-A2s or T9s-65s."
        )
    lows = range(min(low, to_low), max(low, to_low) + 1)
    suitings = {"s": [True], "o": [False], "": [True, False]}[kind]
    return [
        class_name(each + high - low if same_gap else high, each, suited)
        for each in lows
        for suited in suitings
    ]


def _ranks(name: str) -> list[int]:
    return sorted((RANKS.index(rank) for rank in name[:2].upper()), reverse=True)


def _best(share: float) -> list[str]:
    """Return the best classes, as many as come nearest to this share of all hands."""
    order = _by_equity()
    sizes = np.cumsum(CLASS_SIZES[order])
    last = int(np.abs(sizes - share * len(HANDS)).argmin())
    return [CLASSES[at] for at in order[: last + 1]]


@cache
def _by_equity() -> list[int]:
    """List the classes by their equity against a random hand, the best first."""
    _, firsts = np.unique(CLASS_OF_HAND, return_index=True)
    won, lost, _ = before_the_flop(firsts, np.arange(len(HANDS)))
    order: list[int] = np.argsort(lost - won).tolist()
    return order


@cache
def _ladders() -> list[list[str]]:
    """List the runs that notation can shorten: the pairs, and each top card with its kickers."""
    pairs = [class_name(rank, rank, suited=False) for rank in range(_ACE, -1, -1)]
    return [pairs] + [
        [class_name(high, low, suited) for low in reversed(range(high))]
        for suited in (True, False)
        for high in range(_ACE, 0, -1)
    ]


@cache
def _hands_by_class() -> dict[str, list[int]]:
    return {name: np.flatnonzero(at == CLASS_OF_HAND).tolist() for at, name in enumerate(CLASSES)}
