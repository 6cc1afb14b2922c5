"""The blinds and antes of one hand, moved from the stacks to the pot before a call is weighed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.refusal import Refusal
from tourney_math.blinds import Level

Position = Literal["big-blind", "small-blind", "other"]

YOU, VILLAIN = 0, 1
FULL_TABLE = 9


@dataclass(frozen=True)
class Post:
    """What one player puts in. A blind counts towards a call, and an ante does not."""

    blind: int
    ante: int

    @property
    def total(self) -> int:
        return self.blind + self.ante


def posts(stacks: Sequence[float], level: Level, position: Position) -> list[Post]:
    """Return what you, the villain and each of the others post, in that order.

    A blind that is not yours comes from the biggest other stack, where it matters least, and
    from the villain only if nobody else is left to post it.
    """
    others = sorted(range(2, len(stacks)), key=lambda player: -stacks[player])
    posters = [*others, VILLAIN]
    if position != "other":
        posters.insert(0 if position == "big-blind" else 1, YOU)
    if len(posters) < 2:
        raise Refusal("Heads-up, you are in one of the blinds.", "position: small-blind")
    blinds = {posters[0]: level.big, posters[1]: level.small}
    anteing = posters[:1] if level.ante == level.big else [YOU, VILLAIN, *others][:FULL_TABLE]
    return [Post(blinds.get(p, 0), level.ante if p in anteing else 0) for p in range(len(stacks))]


def after_posting(
    stacks: Sequence[float], level: Level, position: Position
) -> tuple[list[float], float]:
    """Return the stacks behind and the pot, which has as much of the all-in as your blind meets."""
    due = posts(stacks, level, position)
    due[VILLAIN] = Post(due[YOU].blind, due[VILLAIN].ante)
    behind = [chips - post.total for chips, post in zip(stacks, due, strict=True)]
    if behind[YOU] <= 0:
        raise Refusal("There is nothing to call: posting puts you all-in already.")
    if behind[VILLAIN] <= 0:
        raise Refusal("There is nothing to call: what you posted covers their all-in.")
    if min(behind) <= 0:
        raise Refusal(
            "Posting puts a third player all-in, and I weigh a call against only one. "
            "To leave that aside, give the pot yourself.",
            f"dead_money: {level.small + level.big}",
        )
    return behind, sum(post.total for post in due)
