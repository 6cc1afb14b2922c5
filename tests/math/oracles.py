"""ICM in exact fractions, by the definition."""

from fractions import Fraction
from itertools import combinations


def exact_chances(stacks):
    """chances[player][place], by listing the sets of players who took the places above."""
    players = range(len(stacks))
    chances = [[Fraction(0)] * len(stacks) for _ in players]
    reach = {frozenset(): Fraction(1)}
    for place in players:
        for above in map(frozenset, combinations(players, place)):
            rest = [i for i in players if i not in above]
            chips = sum(stacks[i] for i in rest)
            for i in rest:
                step = Fraction(stacks[i], chips) if chips else Fraction(1, len(rest))
                chances[i][place] += reach[above] * step
                reach[above | {i}] = reach.get(above | {i}, 0) + reach[above] * step
    return chances


def exact_equities(stacks, prizes):
    return [sum(c * p for c, p in zip(row, prizes, strict=False)) for row in exact_chances(stacks)]
