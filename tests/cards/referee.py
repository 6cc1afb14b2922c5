"""A referee for push/fold ranges that deals real cards. It shares no code with the solver.

It chooses each seat's best reply on half of the deals and scores it on the other half, so that
luck in the choosing does not count as a gain.
"""

from functools import cache
from itertools import permutations

import numpy as np
from phevaluator import evaluate_7cards

RANKS = "23456789TJQKA"


def class_of(one, other):
    """Cards are numbered as phevaluator numbers them: 4 * rank + suit."""
    high, low = sorted((one // 4, other // 4), reverse=True)
    kind = "" if high == low else "s" if one % 4 == other % 4 else "o"
    return RANKS[high] + RANKS[low] + kind


NAMES = sorted({class_of(one, other) for one, other in permutations(range(52), 2)})


@cache
def deals(count):
    """Return five seats' classes and their ranks at showdown, where lower is better."""
    cards = np.random.default_rng(17).random((count, 52)).argsort(axis=1)[:, :15]
    index = [[NAMES.index(class_of(a, b)) for a in range(52)] for b in range(52)]
    classes = np.array(index)[cards[:, 0:10:2], cards[:, 1:10:2]]
    ranks = [
        [evaluate_7cards(row[at], row[at + 1], *row[10:]) for at in range(0, 10, 2)]
        for row in cards.tolist()
    ]
    return classes, np.array(ranks)


def harville(stacks, prizes):
    values = [0.0] * len(stacks)
    for winner, chips in enumerate(stacks):
        if chips and prizes:
            rest = [0 if seat == winner else other for seat, other in enumerate(stacks)]
            later = harville(rest, prizes[1:])
            later[winner] += prizes[0]
            values = [v + chips / sum(stacks) * x for v, x in zip(values, later, strict=True)]
    return values


def post(stacks, blinds):
    """Return the big-blind ante, the stacks without it, and what each seat owes besides."""
    small, big, ante = blinds
    owed = [0] * (len(stacks) - 2) + [small, big]
    if ante != big:
        return 0, list(stacks), [blind + ante for blind in owed]
    dead = min(ante, max(stacks[-1] - big, 0))  # the blind comes first
    return dead, [*stacks[:-1], stacks[-1] - dead], owed


def payoffs(stacks, blinds, prizes, ranks):
    """Play one hand out, a chip at a time. `ranks` has those who are in the pot."""
    dead, after, posted = post(stacks, blinds)
    bets = [chips if s in ranks else min(posted[s], chips) for s, chips in enumerate(after)]
    for chip in range(max(bets)):
        paying = [seat for seat, bet in enumerate(bets) if bet > chip]
        best = min((ranks[seat] for seat in paying if seat in ranks), default=None)
        winners = [seat for seat in paying if ranks.get(seat) == best]
        for seat in paying:
            after[seat] -= 1
        for seat in winners:
            after[seat] += (len(paying) + (dead if chip == 0 else 0)) / len(winners)
    if not prizes:
        return after
    values = harville([max(round(chips, 9), 0) for chips in after], prizes)
    order = sorted(range(len(stacks)), key=lambda seat: (after[seat] < 1e-9, -stacks[seat]))
    won = dict(zip(order, prizes, strict=False))
    busted = [seat for seat in order if after[seat] < 1e-9]
    for seat in busted:
        values[seat] = np.mean([won.get(x, 0) for x in busted if stacks[x] == stacks[seat]])
    return values


class Referee:
    """`ranges` maps (seat, facing) to how often each class goes all-in."""

    def __init__(self, stacks, blinds, prizes, ranges, count=240_000):
        self.table, self.seats = (stacks, blinds, prizes), len(stacks)
        classes, ranks = deals(count)
        self.classes, self.ranks = classes[:, : self.seats], ranks[:, : self.seats]
        self.luck = np.random.default_rng(4).random(self.classes.shape)
        self.often = np.zeros((self.seats, 1 << self.seats, len(NAMES)))
        self.often[-1, 0] = 1  # a walk
        _, chips, owed = post(stacks, blinds)
        forced = [seat for seat in range(self.seats) if chips[seat] <= owed[seat]]
        self.often[forced] = 1
        self.forced = sum(1 << seat for seat in forced)
        for (seat, facing), hands in ranges.items():
            self.often[seat, sum(1 << x for x in facing)] = [hands[name] for name in NAMES]

    def play(self, hero=None, shoves=None):
        """Return everyone's payoff in each deal, and the spot that the hero was in."""
        in_pot, spot = np.zeros(len(self.classes), dtype=int), None
        for seat in range(self.seats):
            goes = self.luck[:, seat] < self.often[seat, in_pot, self.classes[:, seat]]
            if seat == hero:
                spot = in_pot.copy()
                is_walk = (seat == self.seats - 1) & (spot == 0)
                is_full = np.bitwise_count(spot | self.forced) == 3
                is_forced = bool(self.forced >> seat & 1)
                goes = np.where(is_walk | is_full | is_forced, goes, shoves)
            in_pot += goes << seat
        live = in_pot[:, None] >> np.arange(self.seats) & 1 == 1
        ranks = np.where(live, self.ranks, 9999)
        places = np.where(live, 1 + (ranks[:, None] < ranks[:, :, None]).sum(axis=2), 0)
        codes = places @ 4 ** np.arange(self.seats)
        _, firsts, which = np.unique(codes, return_index=True, return_inverse=True)
        showdowns = [{s: place for s, place in enumerate(places[at]) if place} for at in firsts]
        return np.array([payoffs(*self.table, each) for each in showdowns])[which], spot

    def gain(self, hero):
        """Return what the seat wins per hand by its best reply to the others."""
        (shoved, spot), (folded, _) = self.play(hero, True), self.play(hero, False)
        edge = (shoved - folded)[:, hero]
        cell = spot * len(NAMES) + self.classes[:, hero]
        usual, half = self.often[hero].ravel()[cell], np.arange(len(cell)) % 2
        gains = np.zeros(len(cell))
        for chosen_on in (0, 1):
            seen, size = half == chosen_on, self.often[hero].size
            total = np.bincount(cell[seen], edge[seen], size)[cell]
            spread = np.sqrt(np.bincount(cell[seen], edge[seen] ** 2, size))[cell]
            # It changes a choice only on evidence, or its own slips would hide the solver's.
            reply = np.where(np.abs(total) > 1.5 * spread, total > 0, usual)
            gains[~seen] = ((reply - usual) * edge)[~seen]
        return gains.mean()
