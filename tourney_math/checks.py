"""Input checks shared by the calculators. `what` names the value in the refusal."""

from numbers import Integral

from tourney_math.errors import InvalidInput

# Chips and pots stay where sums and ratios of them neither overflow nor vanish.
SMALLEST = 1e-18
LARGEST = 1e18


def check_amount(value: float, what: str, *, positive: bool = False) -> None:
    enough = value > 0 if positive else value >= 0  # false for nan
    if not enough:
        least = "above zero" if positive else "of zero or more"
        raise InvalidInput(f"{what} must be a number {least}, such as 500.")
    if value > LARGEST:
        raise InvalidInput(f"{what} is too large: the limit is {LARGEST:.0e}.")
    if 0 < value < SMALLEST:
        raise InvalidInput(f"{what} is too small: the limit is {SMALLEST:.0e}.")


def check_count(value: int, what: str, least: int, most: int) -> None:
    if not (isinstance(value, Integral) and least <= value <= most):
        raise InvalidInput(f"{what} must be a whole number from {least:,} to {most:,}.")


def check_share(value: float, what: str) -> None:
    if not 0 <= value <= 1:
        raise InvalidInput(f"{what} must be from 0% to 100%, such as 35%.")
