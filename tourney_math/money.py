"""Sharing out money so that it adds up. Amounts are integer cents."""

import math
from collections.abc import Sequence
from numbers import Integral

from tourney_math.errors import InvalidInput

MAX_CENTS = 10**15

_GRAIN = 10**6  # shares that agree to a millionth of a unit are a tie: the rest is float noise


def apportion(
    total: int, weights: Sequence[float], unit: int = 1, *, least: int = 0, most: int | None = None
) -> list[int]:
    """Split `total` by weight in whole units, by largest remainder.

    Ties go to the bigger weight, then the earlier one, and so does what is left below one unit.
    A share that would end up under `least` or over `most` gets exactly that amount instead.

    >>> apportion(100, [1, 1, 1])
    [34, 33, 33]
    >>> apportion(103, [1, 3], unit=5)
    [25, 78]
    """
    check_cents(total, "The amount to share")
    check_cents(unit, "The amount to round to", positive=True)
    if not all(0 <= weight < math.inf for weight in weights) or not any(weights):
        raise InvalidInput("Shares must be numbers of zero or more, and not all zero.")
    most = total if most is None else most
    if not least * len(weights) <= total <= most * len(weights):
        raise InvalidInput(
            f"{written(total)} cannot be split {len(weights):,} ways "
            f"in shares of {written(least)} to {written(most)}."
        )

    heaviest = max(weights)
    free = sorted(range(len(weights)), key=lambda i: -float(f"{weights[i] / heaviest:.12e}"))
    amounts = [0] * len(weights)
    while free:
        shares = _in_units(total, [weights[i] for i in free], unit, most)
        for i, share in zip(free, shares, strict=True):
            amounts[i] = min(max(share, least), most)
        excess = sum(amounts[i] for i in free) - total
        if not excess:
            break
        # Settle only the side that tipped the sum: the other may come right on the next pass.
        bound = least if excess > 0 else most
        unsettled = [i for i in free if amounts[i] != bound]
        total -= bound * (len(free) - len(unsettled))
        free = unsettled
    return amounts


def _in_units(total: int, weights: Sequence[float], unit: int, most: int) -> list[int]:
    """Split by largest remainder, in exact integers, for weights that come heaviest first."""
    units, odd = divmod(total, unit)
    heaviest = max(weights)
    parts = [int(math.ldexp(weight / heaviest, 100)) if heaviest else 1 for weight in weights]
    whole = sum(parts)
    quotas = [(2 * part * units * _GRAIN + whole) // (2 * whole) for part in parts]
    counts = [quota // _GRAIN for quota in quotas]
    by_remainder = sorted(range(len(quotas)), key=lambda i: -(quotas[i] % _GRAIN))
    for i in by_remainder[: units - sum(counts)]:
        counts[i] += 1
    shares = []
    for count in sorted(counts, reverse=True):
        extra = min(odd, max(0, most - count * unit))
        shares.append(count * unit + extra)
        odd -= extra
    return shares


def in_whole_units(cents: int, unit: int) -> int:
    """Round an amount up to whole units, and to one unit at least."""
    units = (cents + unit - 1) // unit
    return max(1, units) * unit


def check_cents(cents: int, what: str, *, positive: bool = False) -> None:
    if not isinstance(cents, Integral):
        raise InvalidInput(f"{what} must be a whole number of cents.")
    if cents < (1 if positive else 0):
        raise InvalidInput(
            f"{what} must be {'above zero' if positive else 'zero or more'}, such as 20."
        )
    if cents > MAX_CENTS:
        raise InvalidInput(f"{what} is too large: the limit is {written(MAX_CENTS)}.")


def written(cents: int) -> str:
    """Write an amount with no currency: `1,250` or `12.50`."""
    whole, part = divmod(cents, 100)
    return f"{whole:,}.{part:02}" if part else f"{whole:,}"
