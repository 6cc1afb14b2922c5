"""What one more card is worth: a call on the flop buys the turn, and not the river."""

from collections.abc import Sequence

import numpy as np

from tourney_math.cards import omaha
from tourney_math.cards.deck import HAND_MASKS, cards_in, mask_of
from tourney_math.cards.equity import read_spot
from tourney_math.cards.holdings import best_play, draws
from tourney_math.cards.ranges import Range
from tourney_math.cards.values import hand_values, parts_of
from tourney_math.errors import InvalidInput


def is_drawing(hand: Sequence[int], board: Sequence[int]) -> bool:
    """Return whether a hand's worth lies in its outs.

    It does with a draw and nothing made, or with a pair and a draw to a straight or a flush.
    Where the board has two pair or trips, high cards alone are often ahead.
    """
    on_the_board = int(hand_values(np.array([mask_of(board)]))[0])
    ours, shared = parts_of(best_play(hand, board)[0])[0], parts_of(on_the_board)[0]
    found = draws(hand, board)
    if len(hand) == 4 and ours == "pair" and shared == "two pair":
        return bool(found)  # only one of the board's pairs can play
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
    if ranges[0].is_omaha:
        return _omaha_equity(ranges[0], ranges[1], shown)
    weights = np.outer(ranges[0].weighed(), ranges[1].weighed())
    ours, theirs = (HAND_MASKS[list(each.hands)] for each in ranges)
    can_meet = ours[:, None] & theirs == 0
    margins, deals = np.zeros((2, *can_meet.shape), dtype=np.int8)
    for card in set(range(52)) - set(shown):
        showing = mask_of([*shown, card])
        dealt = can_meet & (ours & showing == 0)[:, None] & (theirs & showing == 0)
        our_values, their_values = hand_values(ours | showing), hand_values(theirs | showing)
        margins += dealt & (our_values[:, None] > their_values)
        margins -= dealt & (our_values[:, None] < their_values)
        deals += dealt
    margin, played = int((weights * margins).sum()), int((weights * deals).sum())
    if not played:
        names = " vs ".join(each.text for each in ranges)
        raise InvalidInput(f"{names} cannot be dealt together: they need the same cards.")
    return (played + margin) / (2 * played)


def _omaha_equity(ours: Range, theirs: Range, board: list[int]) -> float:
    if not ours.cards:
        return 1 - _omaha_equity(theirs, ours, board) if theirs.cards else 0.5
    gone = mask_of([*ours.cards, *theirs.cards, *board])
    margins = []
    for card in cards_in(~gone):
        showing = [*board, card]
        value = best_play(ours.cards, showing)[0]
        if theirs.cards:
            margins.append(np.sign(value - best_play(theirs.cards, showing)[0]))
        else:
            won, lost, played = omaha.against_any_four(value, showing, gone | 1 << card)
            margins.append((won - lost) / played)
    return float(1 + np.mean(margins)) / 2
