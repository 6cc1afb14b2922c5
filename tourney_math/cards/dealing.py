"""The deals that several ranges allow together: listed if they are few, or else drawn at random."""

from __future__ import annotations  # so that NumPy loads its random module only when asked

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from tourney_math.cards.deck import HAND_MASKS, Ints, cards_in, suit_swaps
from tourney_math.cards.ranges import WHOLE, Range
from tourney_math.cards.strength import Boards, hand_ranks, index_of, joined, multisets

_MOST_PAIRINGS = 300_000  # tried in adding one range to a group
_TRIES_AT_ONCE = 32_768
_FULL_BATCH = 8_192


@dataclass(frozen=True)
class Group:
    """Every way to deal to some of the players. `hands` is indexed [player, deal]."""

    players: list[int]
    hands: Ints
    masks: Ints
    weights: NDArray[np.float64]

    @cached_property
    def _up_to(self) -> NDArray[np.float64] | None:
        return np.cumsum(self.weights) if np.ptp(self.weights) else None

    def pick(self, count: int, chance: np.random.Generator) -> Ints:
        """Draw this many deals, each as often as its weight says."""
        if self._up_to is None:
            return chance.integers(len(self.masks), size=count)
        picks: Ints = self._up_to.searchsorted(chance.random(count) * self._up_to[-1])
        return picks


def grouped(ranges: Sequence[Range]) -> list[Group]:
    """List the deals for as few groups of players as will do, starting with the narrowest.

    Narrow ranges collide the most, and inside a group they never do. A group may have no deals.
    """
    groups: list[Group] = []
    for player in sorted(range(len(ranges)), key=lambda player: len(ranges[player].hands)):
        hands = np.array(ranges[player].hands)
        masks, weights = HAND_MASKS[hands], ranges[player].weighed() / WHOLE
        if not groups or len(groups[-1].masks) * len(hands) > _MOST_PAIRINGS:
            groups.append(Group([player], hands[None], masks, weights))
            continue
        last = groups.pop()
        old, new = np.nonzero(last.masks[:, None] & masks == 0)
        dealt = np.vstack([last.hands[:, old], hands[new]])
        masks, weights = last.masks[old] | masks[new], last.weights[old] * weights[new]
        groups.append(Group([*last.players, player], dealt, masks, weights))
        if not len(old):
            break
    return groups


def distinct_deals(deals: Ints, dead: int) -> tuple[Ints, Ints]:
    """Keep one of the deals that differ only in the names of suits, and say which each became."""
    cards, hands = suit_swaps()
    keep_the_dead = (1 << cards[:, cards_in(dead)]).sum(axis=1) == dead
    renamed = hands[keep_the_dead][:, deals]  # [renaming, player, deal]
    # Of a deal's renamings, the one that sorts first stands for them all.
    lowest = np.lexsort(renamed.transpose(1, 2, 0))[:, 0]
    usual = renamed[lowest, :, np.arange(deals.shape[1])]
    return np.unique(usual, axis=0, return_inverse=True)


def draw_deals(
    groups: list[Group], tries: int, chance: np.random.Generator
) -> Iterator[tuple[Ints, Ints]]:
    """Yield batches of deals until the tries run out: the hands, as [player, deal], and the cards.

    Where most tries collide, the rest are saved up, as a few boards take as long to draw as many.
    """
    hands: list[Ints] = []
    masks: list[Ints] = []
    for left in range(tries, 0, -_TRIES_AT_ONCE):
        dealt, held = _try_deals(groups, _TRIES_AT_ONCE, chance)
        hands.append(dealt)
        masks.append(held)
        if sum(map(len, masks)) >= _FULL_BATCH or left <= _TRIES_AT_ONCE:
            yield np.hstack(hands), np.hstack(masks)
            hands, masks = [], []


def _try_deals(groups: list[Group], tries: int, chance: np.random.Generator) -> tuple[Ints, Ints]:
    """Return the hands, as [player, deal], and the cards of those tries that did not collide.

    A try that collides is dropped whole, since redrawing one player would favour some deals.
    """
    masks = np.zeros(tries, dtype=np.int64)
    picks: list[Ints] = []
    for group in groups:
        pick = group.pick(len(masks), chance)
        drawn = group.masks.take(pick)
        fit = np.flatnonzero(masks & drawn == 0)
        masks, picks = (masks | drawn).take(fit), [each.take(fit) for each in (*picks, pick)]
    hands = np.empty((sum(len(group.players) for group in groups), len(masks)), dtype=np.int64)
    for group, pick in zip(groups, picks, strict=True):
        hands[group.players] = group.hands.take(pick, axis=1)
    return hands, masks


def draw_run_outs(held: Ints, run_outs: Boards, chance: np.random.Generator) -> Boards:
    """Draw one of the run-outs for each mask of cards that the players hold."""
    picks = _draw_clear(run_outs.masks, held, chance)
    return Boards(run_outs.masks.take(picks), run_outs.ranks.take(picks))


def draw_boards(held: Ints, dead: int, chance: np.random.Generator) -> Boards:
    """Draw five cards, as a flop and two more, for each mask of cards that the players hold."""
    flop_masks, flop_ranks, with_two_more = _flops()
    two_masks, two_ranks = HAND_MASKS, hand_ranks()
    if dead:  # left in, they could spoil nearly every draw
        live_flops, live_twos = flop_masks & dead == 0, two_masks & dead == 0
        flop_masks, flop_ranks = flop_masks[live_flops], flop_ranks[live_flops]
        two_masks, two_ranks = two_masks[live_twos], two_ranks[live_twos]
    flops = _draw_clear(flop_masks, held, chance)
    masks = flop_masks.take(flops)
    twos = _draw_clear(two_masks, held | masks, chance)
    ranks = flop_ranks.take(flops) * with_two_more.shape[1] + two_ranks.take(twos)
    return Boards(masks | two_masks.take(twos), with_two_more.take(ranks))


def _draw_clear(masks: Ints, gone: Ints, chance: np.random.Generator) -> Ints:
    """Pick one of the masks for each deal, again and again until it has no card that is gone."""
    picks = chance.integers(len(masks), size=len(gone))
    clashing = np.flatnonzero(masks.take(picks) & gone)
    while len(clashing):
        picks[clashing] = again = chance.integers(len(masks), size=len(clashing))
        clashing = clashing.compress(masks.take(again) & gone.take(clashing) != 0)
    return picks


@cache
def _flops() -> tuple[Ints, Ints, Ints]:
    """Return each flop's mask and ranks, and a board's ranks by [flop's ranks, two more ranks]."""
    cards = np.array(list(combinations(range(52), 3)))
    return (1 << cards).sum(axis=1), index_of(cards % 13), joined(multisets(3))
