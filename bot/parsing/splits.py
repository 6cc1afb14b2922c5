"""A prize pool's split, which may go by the size of the field: `60 40; 11+: 50 30 20`."""

import re
from collections.abc import Callable

from bot.parsing.left_out import LeftOut
from bot.parsing.lists import read_percentages
from bot.refusal import Refusal
from tourney_math.errors import InvalidInput
from tourney_math.payouts import payout_amounts

# One list of percentages for any field, or one for each number of entries from which it holds.
Splits = list[float] | dict[int, list[float]]

MOST_SIZES = 20
EXAMPLE = "60 40; 11+: 50 30 20"

_FROM = re.compile(r"(?<![0-9.])([0-9]{1,6}) ?\+ ?(?:players|entries|entrants)? ?:", re.IGNORECASE)
_BETWEEN = " ;,\n"
_ANY_POOL = 100_000_000_00


def read_splits(text: str, left_out: LeftOut | None = None) -> Splits:
    """Read percentages, and any further lists that each follow a size such as `11+:`."""
    first, *rest = _FROM.split(text)
    if not rest:
        return read_percentages(text, left_out=left_out)
    if len(rest) > 2 * MOST_SIZES:
        raise Refusal(f"The percentages can have {MOST_SIZES} sizes of field at most.", EXAMPLE)
    sizes = [(int(size), typed) for size, typed in zip(rest[::2], rest[1::2], strict=True)]
    if first.strip(_BETWEEN):
        sizes.insert(0, (0, first))
    splits: dict[int, list[float]] = {}
    for size, typed in sizes:
        which = f"{size}+" if size else "the smallest fields"
        if size in splits:
            raise Refusal(f"The percentages for {which} are given twice.", EXAMPLE)
        if not typed.strip(_BETWEEN):
            raise Refusal(f"There are no percentages for {which}.", EXAMPLE)
        try:
            splits[size] = read_percentages(typed.strip(_BETWEEN), left_out=left_out)
            payout_amounts(_ANY_POOL, percentages=splits[size])
        except (Refusal, InvalidInput) as fault:
            raise Refusal(f"For {which}: {fault}", EXAMPLE) from fault
    return dict(sorted(splits.items()))


def split_for(splits: Splits | None, entries: int) -> list[float] | None:
    """Return the percentages for that many entries. A field below every size takes the first."""
    if not isinstance(splits, dict):
        return splits
    return splits[max((size for size in splits if size <= entries), default=min(splits))]


def written(splits: Splits, one: Callable[[list[float]], str]) -> str:
    """Write the splits as they are typed, given how to write one."""
    if not isinstance(splits, dict):
        return one(splits)
    return "; ".join(f"{n}+: {one(split)}" if n else one(split) for n, split in splits.items())
