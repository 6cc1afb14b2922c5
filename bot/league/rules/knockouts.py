"""Knockouts, of which a shared one is a fraction. Three thirds must make exactly one."""

from collections.abc import Iterable
from fractions import Fraction

DECIMALS = 9  # as a night stores them
_FINEST = 2_520  # any sum of shares among up to ten players is a whole number of these


def exact(knockouts: float) -> float:
    """Return the fraction that a stored count was rounded from, to a float's full precision."""
    if not knockouts % 1:
        return knockouts
    fraction = float(Fraction(knockouts).limit_denominator(_FINEST))
    return fraction if abs(fraction - knockouts) < 10**-DECIMALS else knockouts


def total(counts: Iterable[float]) -> float:
    """Add up counts of knockouts, rounded as they are stored."""
    return round(sum(map(exact, counts)), DECIMALS)
