"""What one more card is worth: a call on the flop buys the turn, and not the river."""

from collections.abc import Sequence

import numpy as np

from tourney_math.cards.deck import HAND_MASKS, mask_of
from tourney_math.cards.equity import read_spot
from tourney_math.cards.holdings import draws
from tourney_math.cards.values import hand_values, parts_of
from tourney_math.errors import InvalidInput


def is_drawing(hand: Sequence[int], board: Sequence[int]) -> bool:
    """Return whether a hand's worth lies in its outs.

    It does with a draw and nothing made, or with a pair and a draw to a straight or a flush.
    Where the board has two pair or trips, high cards alone are often ahead.
    """
    values = hand_values(np.array([mask_of([*hand, *board]), mask_of(board)]))
    ours, shared = (parts_of(int(value))[0] for value in values)
    found = draws(hand, board)
    if ours == shared and ours in ("two pair", "three of a kind"):
        held = {card % 13 for card in hand}
        return any(card % 13 not in held for draw in found for card in draw.cards)
    if ours == shared:
        return bool(found)
    return ours == "pair" and len(found) > 1  # one of a pair's draws is to improve itself


def next_card_equity(hand: str, against: str, board: str) -> float:
    """Return a hand's share of the pot if the best hand after one more card took it.

    A tie counts as half. Both `hand` and `against` may be ranges.

    >>> round(45 * next_card_equity("AhKh", "QsQd", "Qh7h2c"))
    8
    """
    ranges, shown, _ = read_spot([hand, against], board, "")
    if len(shown) not in (3, 4):
        raise InvalidInput(f"One more card needs a flop or a turn, not {len(shown)} cards.")
    ours, theirs = (HAND_MASKS[list(each.hands)] for each in ranges)
    can_meet = ours[:, None] & theirs == 0
    won = lost = played = 0
    for card in set(range(52)) - set(shown):
        showing = mask_of([*shown, card])
        dealt = can_meet & (ours & showing == 0)[:, None] & (theirs & showing == 0)
        our_values, their_values = hand_values(ours | showing), hand_values(theirs | showing)
        won += int(np.count_nonzero(dealt & (our_values[:, None] > their_values)))
        lost += int(np.count_nonzero(dealt & (our_values[:, None] < their_values)))
        played += int(np.count_nonzero(dealt))
    if not played:
        names = " vs ".join(each.text for each in ranges)
        raise InvalidInput(f"{names} cannot be dealt together: they need the same cards.")
    return (played + won - lost) / (2 * played)
