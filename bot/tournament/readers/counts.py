"""Several players' stacks, typed as a list or in the Count all form."""

import re
from collections.abc import Iterable, Iterator

from bot.parsing.entries import cut
from bot.parsing.left_out import LeftOut
from bot.refusal import Refusal
from bot.words import quoted

MAX_TYPED = 2000  # over a hundred players; they are read inside the action, on the event loop


def named_stacks(text: str, known: Iterable[str], left_out: LeftOut) -> list[tuple[str, str]]:
    """Return each name and its stack as typed in `Al 5k, Bea 3k`, or none if nobody is named."""
    if len(text) > MAX_TYPED:
        raise Refusal(f"Give at most {MAX_TYPED:,} characters of stacks at a time.")
    entries = cut(text, left_out, known)
    if not any(entry.name and entry.amount for entry in entries):
        return []
    stacks = []
    for entry in entries:
        if not entry.name or not entry.amount or entry.times:
            raise Refusal(f"{quoted(entry.text)} is not a name and a stack.", "Al 5k, Bea 3k")
        stacks.append((entry.name, entry.amount.text))
    return stacks


def filled_lines(text: str) -> Iterator[tuple[str, str]]:
    """Yield each name and its stack as typed, passing over names with nothing after them."""
    for line in text.splitlines():
        if not line.strip() or line.rstrip().endswith(":"):
            continue
        if not (parts := re.fullmatch(r"(.+):(.+)|(.+?) ([0-9].*)", line.strip())):
            raise Refusal(f"{quoted(line)} is not a name and a stack.", "Al: 12,500")
        name, stack = (part for part in parts.groups() if part)
        yield name.strip(), stack
