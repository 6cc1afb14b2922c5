"""Each player's share of the pot, for hands and ranges on any board.

Every deal that the ranges allow together is as likely as the product of its hands' weights. The
methods here all count showdowns by who wins them, in an array with a bit of its index for each.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tourney_math.cards import heads_up, omaha
from tourney_math.cards.dealing import (
    Group,
    distinct_deals,
    draw_boards,
    draw_deals,
    draw_run_outs,
    grouped,
)
from tourney_math.cards.deck import CLASS_OF_HAND, CLASSES, HAND_MASKS, Ints, card_names, mask_of
from tourney_math.cards.named import count_boards
from tourney_math.cards.notation import read_board, read_cards
from tourney_math.cards.ranges import Range, read_game
from tourney_math.cards.strength import Boards, run_outs, strengths, winners
from tourney_math.errors import InvalidInput

MAX_PLAYERS = 9
MAX_OMAHA_PLAYERS = 6
STANDARD_ERROR = 0.0005

# Up to these, an exact answer takes about as long as a sampled one. Two players wait longer for it.
_FEW_DEALS = 150
_FEW_DEALS_HEADS_UP = 2_500
_FEW_SHOWDOWNS = 40_000_000
_BATCH = 32_768
_MOST_TRIES = 60_000_000
_FEWEST_SAMPLES = 2_500  # which gives a standard error of 1% at worst

Counts = NDArray[np.float64]


@dataclass(frozen=True)
class Equities:
    """Each player's share of the pot, and how often they win it alone and share it.

    `ranges` are as they were read, less the hands that the board and the dead cards rule out.
    """

    equities: list[float]
    wins: list[float]
    ties: list[float]
    exact: bool
    std_error: float
    ranges: list[Range]


def hand_equities(hands: Sequence[str], board: str = "", dead: str = "", seed: int = 0) -> Equities:
    """Return the equities of 2 to 9 hands or ranges. `seed` matters only if they are sampled.

    Omaha takes 2 to 6 players, each with four cards or `random`.

    >>> [round(equity, 4) for equity in hand_equities(["AhKh", "QsQd"], "Qh7h2c").equities]
    [0.2556, 0.7444]
    """
    if isinstance(hands, str) or not 2 <= len(hands) <= MAX_PLAYERS:
        raise InvalidInput(f"Give 2 to {MAX_PLAYERS} hands or ranges, such as AhKh and QQ.")
    ranges, shown, hidden = read_spot(hands, board, dead)
    count = _count_omaha if ranges[0].is_omaha else _count_holdem
    counts, exact = count(ranges, shown, hidden, seed)
    shares, chances = _shares(len(ranges)), counts / counts.sum()
    return Equities(
        equities=(shares * chances).sum(axis=1).tolist(),
        wins=((shares == 1) * chances).sum(axis=1).tolist(),
        ties=(((shares > 0) & (shares < 1)) * chances).sum(axis=1).tolist(),
        exact=exact,
        std_error=0.0 if exact else _standard_error(counts, shares),
        ranges=ranges,
    )


def class_chances(against: str, board: str = "") -> dict[str, tuple[float, float]]:
    """Return how often each class of hands beats a range, and ties with it.

    A class that cannot be dealt beside the range and the board is left out.
    """
    (theirs, ours), shown, _ = read_spot([against, "random"], board, "")
    if theirs.is_omaha:
        raise InvalidInput(f"{theirs.text} is Omaha, and this takes hold'em, such as AhKh or QQ+.")
    hands = np.array(ours.hands)
    results = _showdowns(ours, theirs, run_outs(shown, 0) if shown else None)
    won, lost, played = (np.bincount(CLASS_OF_HAND[hands], r, len(CLASSES)) for r in results)
    return {
        name: (float(won[at] / played[at]), float((played - won - lost)[at] / played[at]))
        for at, name in enumerate(CLASSES)
        if played[at]
    }


def read_spot(hands: Sequence[str], board: str, dead: str) -> tuple[list[Range], list[int], int]:
    """Read the ranges, the board's cards and the mask of dead ones, refusing a card used twice."""
    ranges = read_game(hands)
    is_omaha = any(each.is_omaha for each in ranges)
    if is_omaha and len(ranges) > MAX_OMAHA_PLAYERS:
        raise InvalidInput(f"Omaha takes 2 to {MAX_OMAHA_PLAYERS} players, not {len(ranges)}.")
    shown, hidden = read_board(board), read_cards(dead, "the dead cards")
    named = [card for each in ranges for card in each.cards]
    seen = [*named, *shown, *hidden]
    if twice := [card for at, card in enumerate(seen) if card in seen[:at]]:
        raise InvalidInput(f"{card_names(twice[:1])} is used twice, and the deck has only one.")
    if (4 if is_omaha else 2) * len(ranges) + len(hidden) + 5 > 52:
        raise InvalidInput(f"{len(hidden)} dead cards leave too few for the hands and the board.")
    ranges = [each.without(mask_of(shown + hidden)) for each in ranges]
    if empty := [each for each in ranges if not each.hands]:
        raise InvalidInput(f"The board and the dead cards leave no way to hold {empty[0].text}.")
    return ranges, shown, mask_of(hidden)


def _count_holdem(
    ranges: list[Range], board: list[int], dead: int, seed: int
) -> tuple[Counts, bool]:
    """Count the showdowns by who wins them, and say whether that was all of them."""
    boards = run_outs(board, dead) if board else None
    if len(ranges) == 2 and (boards or not dead) and any(len(each.hands) > 1 for each in ranges):
        weights = ranges[0].weighed().astype(object)  # these sums outgrow 64 bits
        won, lost, played = (weights @ each for each in _showdowns(ranges[0], ranges[1], boards))
        if not played:
            raise _no_deal(ranges)
        return np.array([0, won, lost, played - won - lost], dtype=float), True
    groups = grouped(ranges)
    if not len(groups[-1].masks):
        raise _no_deal([ranges[player] for player in sorted(groups[-1].players)])
    if (counts := _count_all(groups, boards, dead)) is not None:
        return counts, True
    counts = _sample(_draw_showdowns(groups, boards, dead, seed), len(ranges))
    if counts.sum() < _FEWEST_SAMPLES:
        raise _no_deal(ranges, "can hardly ever, or never,")
    return counts, False


def _count_omaha(
    ranges: list[Range], board: list[int], dead: int, seed: int
) -> tuple[Counts, bool]:
    hands = [each.cards for each in ranges]
    if not all(hands):
        showdowns = omaha.draw_showdowns(hands, board, dead, np.random.default_rng(seed))
        return _sample(showdowns, len(hands)), False
    if board:
        return omaha.count_run_outs(hands, run_outs(board, dead)).astype(float), True
    return omaha.count_boards(hands, dead).astype(float), True


def _showdowns(ours: Range, theirs: Range, boards: Boards | None) -> heads_up.Showdowns:
    if not boards:
        return heads_up.before_the_flop(
            np.array(ours.hands), np.array(theirs.hands), theirs.weighed()
        )
    weights = np.zeros((2, len(HAND_MASKS)), dtype=np.int64)
    for row, side in zip(weights, (ours, theirs), strict=True):
        row[list(side.hands)] = side.weighed()
    return heads_up.on_boards(weights[0], weights[1], boards)


def _count_all(groups: list[Group], boards: Boards | None, dead: int) -> Counts | None:
    """Count every showdown of every deal, or return None if there are too many."""
    if len(groups) > 1:
        return None
    deals = groups[0].hands[np.argsort(groups[0].players)]
    players, count = deals.shape
    if boards:
        is_few = deals.size * len(boards.masks) <= _FEW_SHOWDOWNS
        return _count_run_outs(deals, groups[0].weights, boards) if is_few else None
    if count == 1:
        return count_boards(deals[:, 0], dead).astype(float)
    few = _FEW_DEALS_HEADS_UP if players == 2 else _FEW_DEALS
    if count > 24 * few:  # too many even if all 24 renamings of the suits apply
        return None
    distinct, kinds = distinct_deals(deals, dead)
    if len(distinct) > few:
        return None
    counted = np.array([count_boards(deal, dead) for deal in distinct])
    counts: Counts = np.bincount(kinds.ravel(), groups[0].weights) @ counted
    return counts


def _count_run_outs(deals: Ints, weights: Counts, boards: Boards) -> Counts:
    hands = np.unique(deals)
    strength = strengths(hands[:, None], boards)
    blocked = HAND_MASKS[hands, None] & boards.masks != 0
    counts = np.zeros(1 << len(deals))
    step = 1 + 8 * _BATCH // len(boards.masks)
    for start in range(0, deals.shape[1], step):
        rows = hands.searchsorted(deals[:, start : start + step])
        found = winners(strength[rows]) * ~blocked[rows].any(axis=0)
        each = np.repeat(weights[start : start + step], len(boards.masks))
        counts += np.bincount(found.ravel(), each, len(counts))
    counts[0] = 0  # the run-outs that a deal blocks
    return counts


def _draw_showdowns(
    groups: list[Group], boards: Boards | None, dead: int, seed: int
) -> Iterator[NDArray[np.uint16]]:
    """Yield the winners of batches of random deals, until the tries run out."""
    chance = np.random.default_rng(seed)
    for hands, held in draw_deals(groups, _MOST_TRIES, chance):
        drawn = draw_run_outs(held, boards, chance) if boards else draw_boards(held, dead, chance)
        yield winners(strengths(hands, drawn))


def _sample(showdowns: Iterable[NDArray[np.uint16]], players: int) -> Counts:
    """Count random showdowns until the standard error is small enough, or they run out."""
    shares, counts = _shares(players), np.zeros(1 << players)
    for found in showdowns:
        counts += np.bincount(found, minlength=len(counts))
        if counts.sum() >= _BATCH and _standard_error(counts, shares) <= STANDARD_ERROR:
            break
    return counts


def _shares(players: int) -> NDArray[np.float64]:
    """Return each player's share of the pot, indexed [player, set of winners]."""
    is_winner = np.arange(1 << players) >> np.arange(players)[:, None] & 1
    shares: NDArray[np.float64] = is_winner / np.maximum(is_winner.sum(axis=0), 1)
    return shares


def _standard_error(counts: Counts, shares: NDArray[np.float64]) -> float:
    """Return the largest of the players' standard errors."""
    chances = counts / counts.sum()
    variances = (shares**2 * chances).sum(axis=1) - (shares * chances).sum(axis=1) ** 2
    return float(np.sqrt(max(variances.max(), 0) / counts.sum()))


def _no_deal(ranges: Sequence[Range], how: str = "cannot") -> InvalidInput:
    names = " vs ".join(each.text for each in ranges)
    return InvalidInput(f"{names} {how} be dealt together: they need the same cards.")
