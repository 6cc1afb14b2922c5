"""The chance of each place, by multiplying polynomials up and down a tree of the players.

A player is the polynomial q + p z, where p is the chance that their clock has rung. In the
product over everyone else, the coefficient of z^r is the chance that r of the others have rung.
Nothing is ever subtracted, so even the smallest chance keeps its relative accuracy.

Arrays of polynomials are indexed [power, group of players, node].
"""

from collections.abc import Iterator

import numpy as np

from tourney_math.icm.nodes import Floats, race_nodes

_BATCH = 100_000  # numbers per array: few NumPy calls for a small field, little memory for a big

# Until glibc has seen one large block freed, it hands small ones back to the system after every
# run, and faulting them in again doubles a run's time. This block is never touched, so it is free.
np.empty(1_000_000)


def place_chances(shares: Floats, places: int) -> Floats:
    """Return the chance of each finish, indexed [player, place]."""
    chances = np.zeros((len(shares), places))
    for players, rates in _batches(shares, places):
        chances += np.einsum("rin,in->ir", _all_but_each(players, places), rates)
    return chances


def tree_equities(shares: Floats, prizes: Floats) -> Floats:
    """Return each player's expected prize."""
    equities = np.zeros(len(shares))
    for players, rates in _batches(shares, len(prizes)):
        equities += np.einsum("in,in->i", _next_prize(players, prizes)[0], rates)
    return equities


def _batches(shares: Floats, places: int) -> Iterator[tuple[Floats, Floats]]:
    """Yield the players' polynomials at some nodes, and the chance that each clock rings there."""
    times, weights = race_nodes(shares, places)
    batch = max(1, _BATCH // (len(shares) * places))
    for start in range(0, len(times), batch):
        nodes = slice(start, start + batch)
        exponents = -shares[:, None] * times[nodes]
        waiting = np.exp(exponents)
        yield np.array([waiting, -np.expm1(exponents)]), waiting * weights[nodes] * shares[:, None]


def _all_but_each(groups: Floats, terms: int) -> Floats:
    """Return for each group the product of all the other groups, up to `terms` coefficients."""
    _, count, nodes = groups.shape
    if count == 1:
        return np.ones((1, 1, nodes))
    halves = _in_halves(groups)
    if count == 2:
        return groups[:terms, ::-1]
    outside = _all_but_each(_multiply(halves[:, 0], halves[:, 1], terms), terms)
    others = _multiply(halves[:, ::-1], outside[:, None], terms)
    return others.reshape(len(others), -1, nodes)[:, :count]


def _next_prize(groups: Floats, prizes: Floats) -> Floats:
    """Return what a member of each group expects to win now, if so many of its own have rung.

    Passing prizes down the tree, and not products, keeps the small groups' arrays short.
    """
    powers, count, nodes = groups.shape
    if count == 1:
        return np.broadcast_to(prizes[:, None, None], (len(prizes), 1, nodes))
    halves = _in_halves(groups)
    together = _next_prize(_multiply(halves[:, 0], halves[:, 1], len(prizes)), prizes)
    ahead = _windows(together, 0, powers, powers)
    expected: Floats = np.einsum("rmgn,mhgn->rhgn", ahead, halves[:, ::-1])
    return expected.reshape(powers, -1, nodes)[:, :count]


def _in_halves(groups: Floats) -> Floats:
    """Pair off the groups, with an empty one if need be: [power, half, pair, node]."""
    powers, count, nodes = groups.shape
    if count % 2:
        nobody = np.zeros((powers, 1, nodes))
        nobody[0] = 1
        groups = np.concatenate([groups, nobody], axis=1)
    return groups.reshape(powers, 2, -1, nodes)


def _multiply(left: Floats, right: Floats, terms: int) -> Floats:
    terms = min(terms, len(left) + len(right) - 1)
    behind = _windows(right, len(left) - 1, terms, len(left))
    product: Floats = np.einsum("rm...,m...->r...", behind, left[::-1])
    return product


def _windows(rows: Floats, lead: int, count: int, length: int) -> Floats:
    """Return a view whose [r, m] is rows[r + m - lead], or zero where there is no such row."""
    padded = np.zeros((count + length - 1, *rows.shape[1:]))
    padded[lead : lead + len(rows)] = rows[: len(padded) - lead]
    shape, strides = (count, length, *rows.shape[1:]), (padded.strides[0], *padded.strides)
    return np.ndarray(shape, buffer=padded, strides=strides)
