"""The chance of each place, by multiplying polynomials up and down a tree of the players.

A player is the polynomial q + p z, where p is the chance that their clock has rung. In the
product over everyone else, the coefficient of z^r is the chance that r of the others have rung.
Nothing is ever subtracted, so even the smallest chance keeps its relative accuracy.

Arrays of polynomials are indexed [power, group of players, node].
"""

import numpy as np

from tourney_math.icm.nodes import Floats, race_nodes

_BATCH = 200_000  # numbers per array: few NumPy calls for a small field, little memory for a big


def place_chances(shares: Floats, places: int) -> Floats:
    """Return the chance of each finish, indexed [player, place]."""
    times, weights = race_nodes(shares, places)
    batch = max(1, _BATCH // (len(shares) * places))
    chances = np.zeros((len(shares), places))
    for start in range(0, len(times), batch):
        nodes = slice(start, start + batch)
        exponents = -shares[:, None] * times[nodes]
        waiting = np.exp(exponents)
        others = _all_but_each(np.array([waiting, -np.expm1(exponents)]), places)
        chances += np.einsum("rin,in->ir", others, waiting * weights[nodes])
    return chances * shares[:, None]


def _all_but_each(groups: Floats, terms: int) -> Floats:
    """Return for each group the product of all the other groups, up to `terms` coefficients."""
    powers, count, nodes = groups.shape
    if count == 1:
        return np.ones((1, 1, nodes))
    if count % 2:
        nobody = np.zeros((powers, 1, nodes))
        nobody[0] = 1
        groups = np.concatenate([groups, nobody], axis=1)
    halves = groups.reshape(powers, 2, -1, nodes)
    if count == 2:
        return groups[:terms, ::-1]
    outside = _all_but_each(_multiply(halves[:, 0], halves[:, 1], terms), terms)
    others = _multiply(halves[:, ::-1], outside[:, None], terms)
    return others.reshape(len(others), -1, nodes)[:, :count]


def _multiply(left: Floats, right: Floats, terms: int) -> Floats:
    terms = min(terms, len(left) + len(right) - 1)
    product = np.zeros((terms, *left.shape[1:]))
    for power, coefficient in enumerate(left[:terms]):
        reach = right[: terms - power]
        product[power : power + len(reach)] += coefficient * reach
    return product
