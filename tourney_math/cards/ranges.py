"""Ranges of hands, read from the usual notation and written in it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations, groupby
from math import comb

import numpy as np

from tourney_math.cards.deck import (
    CLASS_OF_HAND,
    CLASS_SIZES,
    CLASSES,
    HAND_MASKS,
    HANDS,
    RANKS,
    Ints,
    card_names,
    cards_in,
    class_name,
    hand_of,
    mask_of,
)
from tourney_math.cards.heads_up import before_the_flop
from tourney_math.cards.notation import CARD, as_typed, card_of, plain_cards, read_cards
from tourney_math.errors import InvalidInput

WHOLE = 10_000  # the weight of a hand that is always played
OMAHA_HANDS = "Omaha takes four named cards, such as AhAsKhKs, or random"

_CLASS = "[2-9tjqka]{2}[so]?"
_PIECE = re.compile(
    rf"""(?: (?P<all>random|any[ ]?(?:two|2)(?:[ ]cards)?|atc|xx)
           | (?P<pairs>any[ ]pair|pairs)
           | (?:top[ ]?)?(?P<top>[0-9]{{1,3}}(?:\.[0-9]{{1,3}})?)[ ]?%
           | (?P<one>{CARD})[ ,]{{0,3}}(?P<other>{CARD})
           | (?P<with>[2-9tjqka])x(?P<kind>[so]?)
           | (?P<first>{_CLASS})(?:[ ]?(?P<plus>\+)|[ ]?-[ ]?(?P<last>{_CLASS}))?
         )(?:[ ]?:[ ]?(?P<weight>[0-9]{{0,3}}\.?[0-9]{{1,9}})(?P<percent>[ ]?%)?)?
         (?![^\s,]) | (?P<unknown>[^\s,]++)""",
    re.VERBOSE,
)
_KINDS = re.compile(r"(?<=[2-9tjqkax]{2}) (?:(s)uited|(o)ff(?:[ -]?suit)?)\b")
# Cards all joined or all apart are one hand. In twos, as in `AhAs KhKs`, they are a hold'em range.
_MANY_CARDS = re.compile(rf"(?:{CARD}){{4,6}}|{CARD}(?:[ ,-]+{CARD}){{3,5}}")
_OMAHA_RANGE = re.compile(r"(?:[2-9tjqkax*][cdhs]?){4}(?:ds|ss|r)?\+?(?::.*)?")
_ACE = 12


@dataclass(frozen=True)
class Range:
    """Some hands, and how likely each is. `text` is how they are written in notation.

    In Omaha it is one named hand or any four cards, and `hands` are the pairs that could play.
    """

    text: str
    hands: tuple[int, ...]
    cards: tuple[int, ...] = ()  # the cards, if it was given as one named hand
    weights: tuple[int, ...] = ()  # each hand's, out of WHOLE, if any is less
    is_omaha: bool = False

    @property
    def combinations(self) -> int:
        """How many different hands it holds, whatever their weights."""
        if not self.is_omaha:
            return len(self.hands)
        return comb(len(np.unique(HANDS[list(self.hands)])), 4)

    @property
    def share(self) -> float:
        """The share of all hold'em hands that it holds, by weight."""
        return int(self.weighed().sum()) / WHOLE / len(HANDS)

    def weighed(self) -> Ints:
        """Return each hand's weight, out of WHOLE."""
        return np.array(self.weights) if self.weights else np.full(len(self.hands), WHOLE)

    def without(self, gone: int) -> "Range":
        """Return the range less the hands that hold a card in the mask."""
        if not gone:
            return self
        hands = np.array(self.hands, dtype=np.int64)
        kept = HAND_MASKS[hands] & gone == 0
        weights = self.weighed()[kept].tolist() if self.weights else ()
        return replace(self, hands=tuple(hands[kept].tolist()), weights=tuple(weights))


def beside_named(ranges: Sequence[Range]) -> list[Range]:
    """Return the ranges less the hands that another player's named cards rule out."""
    named = mask_of({card for each in ranges for card in each.cards})
    return [each if each.cards else each.without(named) for each in ranges]


def read_game(texts: Sequence[str]) -> list[Range]:
    """Read each player's hand or range. One hand of four cards makes the game Omaha."""
    ranges = [read_either(text) for text in texts]
    if not any(each.is_omaha for each in ranges):
        return ranges
    for each in ranges:
        if not each.is_omaha and (len(each.hands) < len(HANDS) or each.weights):
            raise InvalidInput(
                f"{each.text[:40]} is hold'em, and cannot play against four cards. {OMAHA_HANDS}."
            )
    return [
        each if each.is_omaha else replace(each, text="any four", is_omaha=True) for each in ranges
    ]


def read_either(text: str) -> Range:
    """Read an Omaha hand, or a hold'em hand or range.

    >>> read_either("kh ah 10s as").text
    'AsAhKhTs'
    """
    plain = plain_cards(text).strip(" ,\t\r\n")
    if re.fullmatch("any ?(?:four|4)(?: cards)?|xxxx", plain):
        return Range("any four", tuple(range(len(HANDS))), is_omaha=True)
    if not _MANY_CARDS.fullmatch(plain):
        return read_range(text)
    cards = cards_in(mask_of(read_cards(text, "one hand")))
    if len(cards) > 4:
        raise InvalidInput(
            f"{card_names(cards)} is {len(cards)} cards. "
            "A hand is two for hold'em, or four for Omaha."
        )
    pairs = tuple(hand_of(*pair) for pair in combinations(cards, 2))
    return Range(card_names(cards), pairs, tuple(cards), is_omaha=True)


def read_range(text: str) -> Range:
    """Read a hold'em hand or range. Where a hand is given twice, its last weight counts.

    >>> found = read_range("kk, aa, a5s-a2s, Ah 10h")
    >>> found.text, len(found.hands)
    ('KK+, A5s-A2s, AhTh', 29)
    >>> read_range("JJ+, JJ:25%").text
    'QQ+, JJ:0.25'
    """
    plain = _KINDS.sub(r"\1\2", plain_cards(text))
    if _MANY_CARDS.fullmatch(plain.strip()):
        raise InvalidInput(
            f"{read_either(text).text} is an Omaha hand, and this takes hold'em, such as AhKh or "
            "QQ+. Omaha is for equities, outs and pot odds."
        )
    classes: dict[str, int] = {}
    named: set[int] = set()
    weights: dict[int, int] = {}
    for piece in _PIECE.finditer(plain):
        if piece["unknown"] and _OMAHA_RANGE.fullmatch(piece[0]):
            raise InvalidInput(
                f"“{as_typed(piece[0], text)}” is not a hand or a range. Hold'em takes one such "
                f"as AhKh or QQ+, AK. {OMAHA_HANDS}, and no ranges."
            )
        if piece["unknown"] or (piece["top"] and not 0 < float(piece["top"]) <= 100):
            raise InvalidInput(
                f"“{as_typed(piece[0], text)}” is not a hand or a range. "
                "Give one such as AhKh, AKs, QQ+, A5s-A2s or 15%."
            )
        weight = _weight(piece, text)
        if not piece["one"]:
            for name in _classes(piece, text):
                classes[name] = weight
                weights.update(dict.fromkeys(_hands_by_class()[name], weight))
        elif piece["one"] == piece["other"]:
            raise InvalidInput(f"{card_names([card_of(piece['one'])])} is in one hand twice.")
        else:
            named.add(hand := hand_of(card_of(piece["one"]), card_of(piece["other"])))
            weights[hand] = weight
    hands = tuple(sorted(hand for hand in weights if weights[hand]))
    if not hands:
        raise InvalidInput("A player has no hand. Give one such as AhKh, AKs or QQ+.")
    written = [
        _with_weight(run, weight)
        for weight in sorted(set(classes.values()) - {0}, reverse=True)
        for run in write_range([name for name in classes if classes[name] == weight]).split(", ")
    ]
    extra = {
        hand: cards_in(int(HAND_MASKS[hand]))
        for hand in sorted(named, reverse=True)
        if weights[hand] != classes.get(CLASSES[CLASS_OF_HAND[hand]], 0)
    }
    if len(extra) == 1 and not written:
        return Range(card_names(extra[hands[0]]), hands, tuple(extra[hands[0]]))
    written += [_with_weight(card_names(cards), weights[hand]) for hand, cards in extra.items()]
    kept = tuple(weights[hand] for hand in hands)
    return Range(", ".join(written), hands, weights=kept if min(kept) < WHOLE else ())


def _weight(piece: re.Match[str], text: str) -> int:
    share = float(piece["weight"] or 1) / (100 if piece["percent"] else 1)
    if share > 1:
        raise InvalidInput(
            f"The weight in “{as_typed(piece[0], text)}” is too high. "
            "Give one from 0 to 1, such as JJ:0.25, or a percentage, such as JJ:25%."
        )
    return max(round(share * WHOLE), 1) if share else 0


def _with_weight(hands: str, weight: int) -> str:
    return hands if weight == WHOLE else f"{hands}:{weight / WHOLE:g}"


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
    won, lost, _ = before_the_flop(firsts, np.arange(len(HANDS)), np.ones_like(HAND_MASKS))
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
