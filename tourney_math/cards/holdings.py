"""What a hand holds on a board, what it is drawing to, and the cards that put it ahead.

Cards are numbers, as in `deck`, and `dead` is a mask. `equity.read_spot` gives them from text.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

import numpy as np

from tourney_math.cards import omaha
from tourney_math.cards.deck import HAND_MASKS, cards_in, mask_of
from tourney_math.cards.ranges import Range
from tourney_math.cards.values import CATEGORIES, hand_values, parts_of
from tourney_math.errors import InvalidInput

Standing = Literal["ahead", "tied", "behind"]

_NAMES = "two three four five six seven eight nine ten jack queen king ace".split()
_OF_A_KIND = ("pair", "two pair", "three of a kind", "four of a kind")
_DECK = (1 << 52) - 1
_ACE = 12


@dataclass(frozen=True)
class NamedDraw:
    """A draw, such as "a flush draw", and the cards that make it. Draws may share a card."""

    name: str
    cards: tuple[int, ...]


@dataclass(frozen=True)
class Outs:
    """Where a hand stands now, and the next cards after which it is ahead, or tied.

    `unseen` is how many cards can come.
    """

    now: Standing
    ahead: tuple[int, ...]
    tied: tuple[int, ...]
    unseen: int


def best_play(hand: Sequence[int], board: Sequence[int]) -> tuple[int, Sequence[int]]:
    """Return the value of a hand of either game on a board, and the two cards that can play."""
    return omaha.best_play(hand, board) if len(hand) == 4 else (_value([*hand, *board]), hand)


def holding(hand: Sequence[int], board: Sequence[int]) -> str:
    """Say what a hand makes on a flop, turn or river, such as "top pair, kings"."""
    value, playing = best_play(hand, board)
    category, made, kickers = parts_of(value)
    words = _in_words(category, made, kickers)
    if len(hand) == 2 and len(board) == 5 and value == _value(board):
        return f"{words}, playing the board"
    held, shown = [card % 13 for card in playing], [card % 13 for card in board]
    if category in _OF_A_KIND and not set(made) & set(held):
        plays = max(held) in kickers
        return f"{words} on the board" + (f", {_NAMES[max(held)]} kicker" if plays else "")
    if held[0] == held[1]:
        if category == "three of a kind":
            return f"a set of {_many(made[0])}"
        if category == "pair" and made[0] > max(shown):
            return f"an overpair, {_many(made[0])}"
    elif category == "pair":
        kicker = sum(held) - made[0]
        pair = f"top pair, {_many(made[0])}" if made[0] == max(shown) else words
        return f"{pair}, {_NAMES[kicker]} kicker" if kicker in kickers else pair
    return words


def draws(hand: Sequence[int], board: Sequence[int], dead: int = 0) -> list[NamedDraw]:
    """Name a hand's draws on a flop or turn, the best first, with no opponent in mind.

    A card that improves only the board is no out.
    """
    _check_cards_to_come(board)
    if len(hand) == 4:
        return _omaha_draws(hand, board, dead)
    cards = [*hand, *board]
    held, shown = [card % 13 for card in hand], [card % 13 for card in board]
    now, made, _ = parts_of(_value(cards))
    unseen = cards_in(_DECK & ~mask_of(cards) & ~dead)
    after = {card: parts_of(_value([*cards, card]))[0] for card in unseen}
    found: dict[str, list[int]] = {}
    if now in ("straight", "flush"):
        found["a straight flush draw"] = [
            card
            for card in unseen
            if after[card] == "straight flush"
            and (len(board) == 3 or _value([*cards, card]) > _value([*board, card]))
        ]
    if _is_below(now, "flush"):
        suits = [card // 13 for card in cards]
        drawn = {suit for suit in suits[:2] if suits.count(suit) == 4}
        found["a flush draw"] = [card for card in unseen if card // 13 in drawn]
    if _is_below(now, "straight"):
        name, ranks = _straight_draw(held, shown)
        # A fifth card of the board's suit gives everyone a flush, and the straight does not play.
        live = [card for card in unseen if [c // 13 for c in board].count(card // 13) < 4]
        found[name] = [card for card in live if card % 13 in ranks]
    pairing = [card for card in unseen if card % 13 in held]
    if not set(made) & set(held) or now == "high card":
        if now == "three of a kind":
            found["a draw to a full house"] = pairing
        elif now in ("high card", "pair", "two pair") and (
            over := {r for r in held if r > max(shown)}
        ):
            name = "two overcards" if len(over) == 2 else "an overcard"
            found[name] = [card for card in pairing if card % 13 in over]
    elif now == "pair":
        name = "a draw to a set" if held[0] == held[1] else "a draw to two pair or trips"
        found[name] = pairing
    elif now in ("two pair", "three of a kind"):
        name = "a draw to a full house" + ("" if now == "two pair" else " or quads")
        found[name] = [card for card in unseen if not _is_below(after[card], "full house")]
    return [NamedDraw(name, tuple(outs)) for name, outs in found.items() if outs]


def _omaha_draws(hand: Sequence[int], board: Sequence[int], dead: int) -> list[NamedDraw]:
    """Name an Omaha hand's draws. Overcards are none, as one pair seldom wins."""
    held, shown = [card % 13 for card in hand], [card % 13 for card in board]
    now, made, _ = parts_of(best_play(hand, board)[0])
    unseen = cards_in(_DECK & ~mask_of([*hand, *board]) & ~dead)
    after = {card: parts_of(best_play(hand, [*board, card])[0])[0] for card in unseen}
    better = [card for card in unseen if _is_below(now, after[card])]
    found: dict[str, list[int]] = {}
    if not _is_below(now, "straight"):
        found["a straight flush draw"] = [c for c in better if after[c] == "straight flush"]
    full = [card for card in better if after[card] in ("full house", "four of a kind")]
    kinds = sorted({"a full house" if after[card] == "full house" else "quads" for card in full})
    found[f"a draw to {' or '.join(kinds)}"] = full
    if _is_below(now, "flush"):
        ours, theirs = ([card // 13 for card in cards] for cards in (hand, board))
        drawn = {suit for suit in ours if ours.count(suit) >= 2 and theirs.count(suit) == 2}
        name = "two flush draws" if len(drawn) == 2 else "a flush draw"
        found[name] = [card for card in unseen if card // 13 in drawn]
    if _is_below(now, "straight"):
        fours = [{*two, *more} for two in combinations(held, 2) for more in combinations(shown, 2)]
        ranks = [r for r in range(13) if any(_straight_top({*four, r}) for four in fours)]
        name = "a wrap" if len(ranks) > 2 else _straight_draw_name(fours, ranks)
        found[name] = [card for card in unseen if card % 13 in ranks]
    if now == "pair" and made[0] in held:
        pairing = [c for c in better if c % 13 in held and after[c] in _OF_A_KIND]
        is_set = all(held.count(card % 13) > 1 and card % 13 not in shown for card in pairing)
        found["a draw to a set" if is_set else "a draw to two pair or trips"] = pairing
    return [NamedDraw(name, tuple(outs)) for name, outs in found.items() if outs]


def outs_against(
    hand: Sequence[int], against: Sequence[Range], board: Sequence[int], dead: int = 0
) -> Outs:
    """Return the next cards that leave a hand ahead of every opponent, and those that tie it.

    Ahead means the best hand on the cards then showing, whatever may follow. Against a range it
    means beating more of its combinations, by weight, than it loses to; tied means as many.
    """
    _check_cards_to_come(board)
    known = mask_of([*hand, *board]) | dead
    named = mask_of({card for each in against for card in each.cards})
    live = [each.without(known if each.cards else known | named) for each in against]
    theirs = [HAND_MASKS[list(each.hands)] for each in live]
    if not theirs or not all(map(len, theirs)):
        raise InvalidInput("Outs need an opponent whose hand can be dealt beside yours.")

    def standing(showing: Sequence[int]) -> Standing:
        ours = best_play(hand, showing)[0]
        results = (_results(ours, each, showing, known | named) for each in live)
        margin = min(won - lost for won, lost in results)
        if margin == 0:
            return "tied"
        return "ahead" if margin > 0 else "behind"

    gone = known | named
    for masks in theirs:
        gone |= int(np.bitwise_and.reduce(masks))  # the cards that they are sure to hold
    after = {card: standing([*board, card]) for card in cards_in(_DECK & ~gone)}
    return Outs(
        now=standing(board),
        ahead=tuple(card for card in after if after[card] == "ahead"),
        tied=tuple(card for card in after if after[card] == "tied"),
        unseen=len(after),
    )


def _results(value: int, against: Range, board: Sequence[int], gone: int) -> tuple[int, int]:
    """Return how much of a range a value beats on a board, and how much it loses to."""
    shown = mask_of(board)
    if against.cards:
        theirs = best_play(against.cards, board)[0]
        return value > theirs, value < theirs
    if against.is_omaha:
        return omaha.against_any_four(value, board, gone | shown)[:2]
    masks = HAND_MASKS[list(against.hands)]
    values, weights = hand_values(masks | shown), against.weighed() * (masks & shown == 0)
    return int(weights @ (value > values)), int(weights @ (value < values))


def _straight_draw(held: list[int], shown: list[int]) -> tuple[str, list[int]]:
    """Name a straight draw, and list the ranks that make a better straight than the board's."""
    ours = {*held, *shown}
    ranks = [r for r in range(13) if _straight_top({*ours, r}) > _straight_top({*shown, r})]
    return _straight_draw_name([ours], ranks), ranks


def _straight_draw_name(playable: Sequence[set[int]], ranks: list[int]) -> str:
    """Name the draw to these ranks, given the sets of ranks that can play together."""
    if len(ranks) < 2:
        return "a gutshot"
    is_open = any(
        ours.issuperset(range(low, low + 4)) and {(low - 1) % 13, low + 4} <= set(ranks)
        for ours in playable
        for low in range(9)
    )
    return "an open-ended straight draw" if is_open else "a double gutshot"


def _straight_top(ranks: set[int]) -> int:
    """Return the top rank of the best straight, or 0. Below the deuce comes the ace."""
    tops = (top for top in range(3, 13) if all((top - down) % 13 in ranks for down in range(5)))
    return max(tops, default=0)


def _in_words(category: str, made: list[int], kickers: list[int]) -> str:
    top = made[0]
    match category:
        case "high card":
            return f"{_NAMES[top]} high"
        case "pair":
            return f"a pair of {_many(top)}"
        case "two pair":
            return f"two pair, {_many(top)} and {_many(made[1])}"
        case "three of a kind":
            return f"three {_many(top)}"
        case "full house":
            return f"a full house, {_many(top)} full of {_many(kickers[0])}"
        case "four of a kind":
            return f"four {_many(top)}"
        case "straight flush" if top == _ACE:
            return "a royal flush"
    article = "an" if _NAMES[top][0] in "ae" else "a"
    return f"{article} {_NAMES[top]}-high {category}"


def _many(rank: int) -> str:
    return "sixes" if _NAMES[rank] == "six" else f"{_NAMES[rank]}s"


def _value(cards: Sequence[int]) -> int:
    return int(hand_values(np.array([mask_of(cards)]))[0])


def _is_below(category: str, other: str) -> bool:
    return CATEGORIES.index(category) < CATEGORIES.index(other)


def _check_cards_to_come(board: Sequence[int]) -> None:
    if len(board) not in (3, 4):
        raise InvalidInput(f"Outs need a flop or a turn: 3 or 4 cards, not {len(board)}.")
