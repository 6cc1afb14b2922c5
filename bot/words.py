"""Numbers and lists as a person would write them."""

from collections.abc import Callable, Iterable, Sequence

from tourney_math.money import written


def money(cents: int, currency: str = "") -> str:
    """Write an amount of money.

    `$1,250` or `12.50 kr`: cents only where there are some, and a lettered currency after.
    """
    digits = written(abs(cents))
    amount = f"{digits} {currency}" if currency[-1:].isalpha() else currency + digits
    return f"-{amount}" if cents < 0 else amount


def plain_money(cents: int) -> str:
    """Write an amount for a spreadsheet cell or an option: no separators, no currency."""
    return money(cents).replace(",", "")


def rounding(unit: int, amounts: Iterable[int], write: Callable[[int], str]) -> str:
    """Say what the amounts were rounded to, and name any that could not be."""
    odd = [write(cents) for cents in sorted(set(amounts), reverse=True) if cents % unit]
    if not odd:
        return f"Rounded to {write(unit)}."
    if len(odd) > 4:
        odd[3:] = [f"{len(odd) - 3:,} more"]
    return f"Rounded to {write(unit)} where the money allows, which leaves {listed(odd)} uneven."


def number(value: float, decimals: int = 2) -> str:
    """Write a number with thousands separated, and no trailing zeros."""
    text = f"{value:z,.{decimals}f}"
    return text.rstrip("0").rstrip(".") if decimals else text


def percent(share: float) -> str:
    """Write a share as a percentage: `12.5%`."""
    return f"{share:z.1%}"


def ordinal(place: int) -> str:
    """Write a place: `1st`, `12th`, `23rd`."""
    if place % 100 in (11, 12, 13):
        return f"{place}th"
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{suffix}"


def count(n: int, one: str, many: str = "") -> str:
    """Write a number with its noun: `1 player`, `2 players`."""
    return f"{n:,} {one if n == 1 else many or one + 's'}"


def points(value: float) -> str:
    """Write league points with their noun: `1 point`, `2.5 points`."""
    figure = number(value)
    return f"{figure} {'point' if figure in ('1', '-1') else 'points'}"


def listed_first(items: Sequence[str], most: int) -> str:
    """List at most so many items, and count the rest: `Al, Bea and 3 more`."""
    if len(items) <= most:
        return listed(items)
    return listed([*items[:most], f"{len(items) - most:,} more"])


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """Join items as in a sentence: `Al, Bea and Cy`."""
    *first, last = [str(item) for item in items] or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def shortened(text: str, most: int) -> str:
    """Cut text to `most` characters, ending in an ellipsis if it was longer."""
    return text if len(text) <= most else text[: most - 1] + "…"


def quoted(text: str) -> str:
    """Quote a user's own words, cut short enough to repeat in a message."""
    return f"“{shortened(' '.join(text.split()), 50)}”"
