"""The lines of the Count all form, in which any player may be skipped."""

import re
from collections.abc import Iterator

from bot.refusal import Refusal
from bot.words import quoted


def filled_lines(text: str) -> Iterator[tuple[str, str]]:
    """Yield each name and its stack as typed, passing over names with nothing after them."""
    for line in text.splitlines():
        if not line.strip() or line.rstrip().endswith(":"):
            continue
        if not (parts := re.fullmatch(r"(.+):(.+)|(.+?) ([0-9].*)", line.strip())):
            raise Refusal(f"{quoted(line)} is not a name and a stack.", "Al: 12,500")
        name, stack = (part for part in parts.groups() if part)
        yield name.strip(), stack
