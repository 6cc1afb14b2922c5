"""The main pot and the side pots of a hand in which some are all-in."""

from collections.abc import Sequence
from dataclasses import dataclass

from tourney_math.checks import check_amount
from tourney_math.errors import InvalidInput


@dataclass(frozen=True)
class Pot:
    """One pot, and who can win it, as indexes into the bets."""

    amount: float
    players: tuple[int, ...]


@dataclass(frozen=True)
class SidePots:
    """The pots, the main one first. What nobody matched is `returned` to the biggest bet."""

    pots: list[Pot]
    returned: float


def side_pots(bets: Sequence[float], folded: Sequence[float] = ()) -> SidePots:
    """Divide the chips of those still in, and of those who folded, into pots.

    >>> side_pots([300, 800, 1200], folded=[50])
    SidePots(pots=[Pot(amount=950, players=(0, 1, 2)), Pot(amount=1000, players=(1, 2))], \
returned=400)
    """
    if not bets:
        raise InvalidInput("Give what each player who is still in has put in, such as 300 800.")
    for bet in bets:
        check_amount(bet, "The bet of a player who is still in", positive=True)
    for bet in folded:
        check_amount(bet, "What a folded player put in")
    if max(folded, default=0) > max(bets):
        raise InvalidInput(
            "A player who folded put in more than anyone who is still in. "
            "Give each folded player's chips apart, such as 200, 200."
        )
    everyone = sorted([*bets, *folded])
    matched = everyone[-2] if len(everyone) > 1 else 0
    pots: list[Pot] = []
    below: float = 0
    for level in sorted({min(bet, matched) for bet in bets} - {0}):
        amount = sum(min(bet, level) - min(bet, below) for bet in everyone)
        pots.append(Pot(amount, tuple(at for at, bet in enumerate(bets) if bet >= level)))
        below = level
    return SidePots(pots, everyone[-1] - matched)
