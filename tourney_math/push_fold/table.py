"""The table: who posts what, the ways in which the hand can go, and what each result is worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise
from typing import NamedTuple

from tourney_math.cards.pots import side_pots
from tourney_math.checks import check_amount
from tourney_math.errors import InvalidInput, TooManyPlayers
from tourney_math.icm import icm_equities

MAX_SEATS = 9
MAX_OTHERS = 200
MAX_STACK_RATIO = 1_000_000
MOST_ALL_IN = 3

Seats = tuple[int, ...]


class Spot(NamedTuple):
    """A seat's turn, with those who are all-in before it."""

    seat: int
    facing: Seats


@dataclass(frozen=True)
class Table:
    """Stacks in the order of action, before posting. With no `prizes`, the play is for chips.

    An ante equal to the big blind is a big-blind ante. `others` are the stacks at other tables.
    """

    stacks: Sequence[float]
    small: float
    big: float
    ante: float = 0
    prizes: Sequence[float] = ()
    others: Sequence[float] = ()

    def check(self) -> None:
        """Refuse a table that is impossible or too large."""
        if not 2 <= len(self.stacks) <= MAX_SEATS:
            raise InvalidInput(f"A table has 2 to {MAX_SEATS} seats, not {len(self.stacks):,}.")
        if len(self.others) > MAX_OTHERS:
            raise TooManyPlayers(f"The limit is {MAX_OTHERS} players at other tables.")
        for stack in (*self.stacks, *self.others):
            check_amount(stack, "Each stack", positive=True)
        check_amount(self.big, "The big blind", positive=True)
        check_amount(self.small, "The small blind", positive=True)
        check_amount(self.ante, "The ante")
        if self.small > self.big:
            raise InvalidInput("The small blind cannot be more than the big blind.")
        everyone = [*self.stacks, *self.others]
        if max(everyone) > MAX_STACK_RATIO * min(everyone):
            raise InvalidInput(
                f"The biggest stack is over {MAX_STACK_RATIO:,} times the smallest. "
                "Check for a mistyped stack."
            )
        if len(self.stacks) > MOST_ALL_IN:
            self._check_room_in_the_pot()
        if len(self.prizes):
            self._check_prizes(len(everyone))

    def _check_room_in_the_pot(self) -> None:
        """Refuse where the limit on a pot would decide the hand, and not just trim a rare case."""
        big_blind = len(self.stacks) - 1
        covered = sum(self._is_covered(seat, by=big_blind) for seat in range(big_blind))
        if len(self.forced) >= MOST_ALL_IN - 1:  # nobody could call a shove
            cause = f"The blinds and antes put {len(self.forced)} players all-in"
        elif covered >= MOST_ALL_IN:  # the big blind would have to fold with nothing to call
            cause = f"{covered} players have no more than the big blind posts"
        else:
            return
        raise InvalidInput(
            f"{cause}. I follow at most {MOST_ALL_IN} in a pot, which leaves no room for the rest. "
            "Are the stacks and the blinds in the same units?"
        )

    def _check_prizes(self, players: int) -> None:
        self.worth(self.stacks)  # ICM refuses what is no prize
        by_place = [*self._paid, *[0.0] * (players - len(self._paid))]
        if min(by_place) == max(by_place):
            raise InvalidInput(
                "Every place that is left pays the same, so nothing is at stake. "
                "Leave out the prizes to play for chips."
            )
        # ICM is far slower with rising prizes, and a hand needs hundreds of runs.
        if len(self.others) and any(lower > higher for higher, lower in pairwise(by_place)):
            raise InvalidInput("With other tables, list the prizes from the biggest down.")

    @cached_property
    def _paid(self) -> list[float]:
        return list(self.prizes[: len(self.stacks) + len(self.others)])

    @cached_property
    def _crumb(self) -> float:
        """Return an amount that can only be rounding, such as what 8.3 - 1 has over 7.3."""
        return 1e-12 * (sum(self.stacks) + sum(self.others))

    def _is_covered(self, seat: int, by: int) -> bool:
        """Tell whether what one seat posts matches all that a seat can bet."""
        return self.all_in_for[seat] <= self.posted[by] + self._crumb

    @cached_property
    def dead_ante(self) -> float:
        """Return the big-blind ante, which is paid from what is left after the blind."""
        return min(self.ante, max(self.stacks[-1] - self.big, 0)) if self.ante == self.big else 0

    @cached_property
    def posted(self) -> list[float]:
        """Return what each seat must put in, apart from a big-blind ante."""
        blinds = [0.0] * (len(self.stacks) - 2) + [self.small, self.big]
        ante = 0 if self.ante == self.big else self.ante
        return [min(stack, blind + ante) for stack, blind in zip(self.stacks, blinds, strict=True)]

    @cached_property
    def all_in_for(self) -> list[float]:
        return [*self.stacks[:-1], self.stacks[-1] - self.dead_ante]

    @cached_property
    def forced(self) -> set[int]:
        """Return the seats that posting puts all-in."""
        return {seat for seat in range(len(self.stacks)) if self._is_covered(seat, by=seat)}

    def has_choice(self, spot: Spot) -> bool:
        """Tell whether a seat decides: not in a walk, a full pot or an all-in by posting."""
        is_walk = spot.seat == len(self.stacks) - 1 and not spot.facing
        is_full = len({*spot.facing, *self.forced}) >= MOST_ALL_IN
        return not (is_walk or is_full or spot.seat in self.forced)

    def is_free(self, spot: Spot) -> bool:
        """Tell whether a seat has already posted all that anyone still in can bet."""
        still_in = [*spot.facing, *range(spot.seat + 1, len(self.stacks))]
        return all(self._is_covered(seat, by=spot.seat) for seat in still_in)

    def endings(self) -> list[Seats]:
        """List each set of seats that can be in the pot at the end, the smallest sets first."""
        seats = range(len(self.stacks))
        sets = (found for size in range(1, MOST_ALL_IN + 1) for found in combinations(seats, size))
        return [found for found in sets if self.forced <= {*found}]

    def stacks_after(self, ranking: Sequence[Seats]) -> list[float]:
        """Return the stacks after a showdown. `ranking` has the best hands first, ties together."""
        live = [seat for tied in ranking for seat in tied]
        most = max(self.all_in_for[seat] for seat in live)
        put_in = [
            self.all_in_for[seat] if seat in live else min(posted, most)
            for seat, posted in enumerate(self.posted)
        ]
        stacks = [chips - spent for chips, spent in zip(self.all_in_for, put_in, strict=True)]
        folded = [chips for seat, chips in enumerate(put_in) if seat not in live]
        divided = side_pots([put_in[seat] for seat in live], folded)
        stacks[max(live, key=put_in.__getitem__)] += divided.returned
        for seat in ranking[0]:
            stacks[seat] += self.dead_ante / len(ranking[0])
        for pot in divided.pots:
            claims = {live[at] for at in pot.players}
            winners = next(claims & {*tied} for tied in ranking if claims & {*tied})
            for seat in winners:
                stacks[seat] += pot.amount / len(winners)
        return [chips if chips > self._crumb else 0.0 for chips in stacks]

    def worth(self, stacks: Sequence[float]) -> list[float]:
        """Return each seat's worth. Of two who bust, the one who had more finishes higher."""
        if not self._paid:
            return list(stacks)
        values = icm_equities([*stacks, *self.others], self._paid)[: len(stacks)]
        busted = [seat for seat, chips in enumerate(stacks) if not chips]
        alive = len(stacks) + len(self.others) - len(busted)
        left = [*self._paid[alive:], *[0.0] * len(busted)]
        for seat in busted:
            above = sum(self.stacks[other] > self.stacks[seat] for other in busted)
            level = sum(self.stacks[other] == self.stacks[seat] for other in busted)
            values[seat] = sum(left[above : above + level]) / level
        return values
