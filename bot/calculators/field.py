"""Stacks and prizes, as every ICM calculator takes them and says them back."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Annotated

from bot.parsing.lists import Prizes, Stack
from bot.refusal import Refusal
from bot.words import count, money, quoted

StacksText = Annotated[
    str | None, "Chip counts, with names if you like: Al 5k, Bea 3k; a running night's if left out"
]
PrizesText = Annotated[
    str | None, "Prizes left, as amounts or percentages: 500 300 200; a running night's if left out"
]

MODEL_NOTE = "ICM ignores skill, position and blinds."
LISTED = 10
_HEAD_COUNT = re.compile(
    r"(?P<heads>[0-9]{1,4})(?: (?:more|others?|players?|people|left|remain(?:ing)?|still|in))+",
    re.IGNORECASE,
)


def given(text: str | None, what: str, example: str) -> str:
    """Return an option that only a running night could have stood in for, or refuse."""
    if text is None:
        raise Refusal(f"Give {what}: there is no running night here to ask.", example)
    return text


def given_stacks(text: str | None) -> str:
    return given(text, "the stacks", "stacks: Al 5k, Bea 3k, Cy 2k")


def given_prizes(text: str | None) -> str:
    return given(text, "the prizes", "prizes: 500 300 200")


def refuse_a_head_count(others: str | None) -> None:
    """Refuse `4 players` where their stacks belong, since it would read as one stack of 4."""
    if others and (found := _HEAD_COUNT.fullmatch(others.strip())):
        raise Refusal(
            f"{quoted(others)} in others counts the players, and I need their stacks. "
            "Their average will do for each.",
            f"others: {found['heads']} x 5k",
        )


def player_names(stacks: Sequence[Stack]) -> list[str]:
    """Return each stack's name. A stack with no name goes by its position in the list."""
    return [stack.name or f"Player {position}" for position, stack in enumerate(stacks, 1)]


def biggest_first(stacks: Sequence[Stack]) -> list[int]:
    """Return the indexes of the stacks, from the most chips to the fewest."""
    return sorted(range(len(stacks)), key=lambda player: -stacks[player].chips)


def prize_amount(cents: float, prizes: Prizes) -> str:
    """Write cents as money, or as a percentage if the prizes were given that way."""
    if prizes.percent:
        return f"{money(round(cents))}%"
    return money(round(cents), prizes.currency)


def prize_lines(prizes: Prizes, players: int) -> list[str]:
    """Return lines that say how the prizes were read, and what was done to them."""
    in_play = prizes.cents[:players]
    total = f"{count(len(in_play), 'place')}, {prize_amount(sum(in_play), prizes)} in all"
    return [f"Prizes: {_ladder(prizes, players)} ({total}).", *_prize_doubts(prizes, players)]


def brief_prize_lines(prizes: Prizes, players: int) -> list[str]:
    """Return `prize_lines` without the total."""
    return [f"Prizes: {_ladder(prizes, players)}.", *_prize_doubts(prizes, players)]


def _ladder(prizes: Prizes, players: int) -> str:
    runs = []
    for cents, same in groupby(prizes.cents[:players]):
        text, times = prize_amount(cents, prizes), len(list(same))
        runs += [f"{times} × {text}"] if times > 3 else [text] * times
    return some_of(runs)


def _prize_doubts(prizes: Prizes, players: int) -> list[str]:
    """Return lines that say what was done to the prizes."""
    lines = []
    if prizes.reordered:
        lines.append("I sorted the prizes, biggest first.")
    if extra := len(prizes.cents[players:]):
        lines.append(
            f"Left out as already paid: the lowest {count(extra, 'prize')}, "
            f"since only {players:,} players remain."
        )
    return lines


def some_of(items: Sequence[str]) -> str:
    """Join the items with slashes, leaving out the middle of a long list."""
    shown = items if len(items) <= LISTED else [*items[: LISTED - 2], "…", items[-1]]
    return " / ".join(shown)
