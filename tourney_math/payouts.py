"""Who gets what from a prize pool. Amounts are integer cents."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Literal

from tourney_math.checks import check_count
from tourney_math.errors import InvalidInput
from tourney_math.money import apportion, check_cents, written

Curve = Literal["standard", "top-heavy", "flat", "large-field"]

USUAL_PLACES = 3
MAX_PLACES = 5_000
_PERCENT_PAID = 15
MAX_ENTRANTS = MAX_PLACES * 100 // _PERCENT_PAID

_SHARE_OF_PLACE_ABOVE: dict[Curve, float] = {"standard": 0.65, "top-heavy": 0.45, "flat": 1.0}
_LARGE_FIELD_POWER = 0.8
_MOST_ENTRANTS_BY_PLACES = (4, 7, 13, 19, 29, 40)


def default_places(entrants: int) -> int:
    """Return how many places a field usually pays.

    >>> [default_places(entrants) for entrants in (4, 9, 40, 100)]
    [1, 3, 6, 15]
    """
    check_count(entrants, "The number of entrants", 1, MAX_ENTRANTS)
    for places, most in enumerate(_MOST_ENTRANTS_BY_PLACES, 1):
        if entrants <= most:
            return places
    return math.ceil(entrants * _PERCENT_PAID / 100)


def usual_unit(pool: int) -> int:
    """Return what prizes are rounded to by default: whole money, or cents if the pool has some."""
    return 1 if pool % 100 else 100


def payout_amounts(
    pool: int,
    places: int | None = None,
    *,
    curve: Curve = "standard",
    percentages: Sequence[float] | None = None,
    unit: int | None = None,
    min_cash: int | None = None,
) -> list[int]:
    """Return the prize for each place, best first, adding up to `pool`.

    Three places are paid unless `places` or `percentages` (0-100) says otherwise. `unit` defaults
    to whole money, or to cents if the pool has some, and `min_cash` to one unit. The `large-field`
    curve ends on `min_cash`, or without one on the buy-in of a field that pays this many places.

    >>> payout_amounts(1000_00)
    [48200, 31400, 20400]
    """
    check_cents(pool, "The prize pool", positive=True)
    if unit is None:
        unit = usual_unit(pool)
    check_cents(unit, "The amount to round to", positive=True)
    least = unit if min_cash is None else min_cash
    check_cents(least, "The minimum cash")
    if percentages is None:
        weights = _curve_weights(curve, USUAL_PLACES if places is None else places)
    else:
        weights = _own_weights(percentages, places)
    if (needed := least * len(weights)) > pool:
        if len(weights) == 1:
            need = f"1 place of {written(least)} needs"
        else:
            need = f"{len(weights):,} places of {written(least)} need"
        remedy = "round to a smaller amount" if min_cash is None else "lower the minimum cash"
        raise InvalidInput(
            f"{need} {written(needed)}, but the pool is {written(pool)}. "
            f"Pay fewer places or {remedy}."
        )

    if curve == "large-field" and percentages is None:
        likely_buy_in = pool * _PERCENT_PAID // (100 * len(weights))
        last = min_cash or max(least, likely_buy_in - likely_buy_in % unit)
        return _down_to(last, pool, weights, unit)

    # Raising one place to the minimum takes from those above, which may then need raising too.
    scaled, rest = len(weights), pool
    totals = list(accumulate(weights))
    while scaled > 1 and rest * weights[scaled - 1] < least * totals[scaled - 1]:
        scaled, rest = scaled - 1, rest - least
    return apportion(rest, weights[:scaled], unit, least=least) + [least] * (len(weights) - scaled)


def _down_to(last: int, pool: int, weights: Sequence[float], unit: int) -> list[int]:
    """Give every place `last`, and share the rest by how far each weight is above the lowest."""
    if len(weights) == 1:
        return [pool]
    above = [weight - weights[-1] for weight in weights[:-1]]
    per_weight = (pool - last * len(weights)) / math.fsum(above)
    exact = [last + per_weight * weight for weight in above]
    return [*apportion(pool - last, exact, unit, least=last), last]


def _curve_weights(curve: Curve, places: int) -> list[float]:
    check_count(places, "The number of places", 1, MAX_PLACES)
    if curve == "large-field":
        return [place**-_LARGE_FIELD_POWER for place in range(1, places + 1)]
    if curve not in _SHARE_OF_PLACE_ABOVE:
        raise InvalidInput("The curve must be standard, top-heavy, flat or large-field.")
    return [_SHARE_OF_PLACE_ABOVE[curve] ** place for place in range(places)]


def _own_weights(percentages: Sequence[float], places: int | None) -> list[float]:
    check_count(len(percentages), "The number of percentages", 1, MAX_PLACES)
    if places not in (None, len(percentages)):
        raise InvalidInput(
            f"The percentages are for {len(percentages):,} places, not {places:,}. "
            "Give one for each place, or leave the places out."
        )
    if not all(0 < percentage <= 100 for percentage in percentages):
        raise InvalidInput("Each percentage must be above 0 and at most 100, as in 50 30 20.")
    if abs((total := math.fsum(percentages)) - 100) > 1e-6:
        raise InvalidInput(f"The percentages add up to {total:.9g}, not 100 as 50 30 20 do.")
    if any(better < worse for better, worse in pairwise(percentages)):
        raise InvalidInput("List the percentages from first place down, as in 50 30 20.")
    return list(percentages)
