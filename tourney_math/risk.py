"""What ICM adds to the price of calling an all-in."""

from collections.abc import Sequence
from dataclasses import dataclass

from tourney_math.checks import check_amount, check_share
from tourney_math.errors import InvalidInput, TooManyPlayers
from tourney_math.icm import icm_equities

MAX_GRID_PLAYERS = 10

_NOISE = 1e-11  # equities closer than this, relatively, are the same


@dataclass(frozen=True)
class AllIn:
    """Your prize equity and your stack after each outcome, and the equity a call needs.

    Where the call changes nothing, `icm_break_even` and `risk_premium` are None. Where winning
    gains nothing, `bubble_factor` is None.
    """

    fold: float
    win: float
    lose: float
    fold_stack: float
    win_stack: float
    lose_stack: float
    chip_break_even: float
    icm_break_even: float | None
    risk_premium: float | None
    bubble_factor: float | None

    def call_ev(self, equity: float) -> float:
        """Return the prize equity that calling gains over folding, with that chance to win."""
        check_share(equity, "Equity")
        return _gain(self.fold, equity * self.win + (1 - equity) * self.lose)


def all_in(
    you: float,
    villain: float,
    prizes: Sequence[float],
    *,
    others: Sequence[float] = (),
    dead_money: float = 0,
) -> AllIn:
    """Weigh a call. Stacks are counted after the blinds and antes, which are the `dead_money`.

    >>> round(all_in(3000, 5000, [500, 300, 200], others=[2000]).bubble_factor, 2)
    1.55
    """
    check_amount(you, "Your stack", positive=True)
    check_amount(villain, "The villain's stack", positive=True)
    check_amount(dead_money, "The dead money")
    for number, stack in enumerate(others, 1):
        check_amount(stack, f"Other stack {number}")
    # Whoever is already out finishes below a player who busts on this hand.
    rest = [stack for stack in others if stack]
    risked = min(you, villain)
    outcomes = [
        (you, villain + dead_money),
        (you + risked + dead_money, villain - risked),
        (you - risked, villain + risked + dead_money),
    ]
    fold, win, lose = (icm_equities([*pair, *rest], prizes)[0] for pair in outcomes)
    fold_stack, win_stack, lose_stack = (stack for stack, _ in outcomes)

    loss, gain = _gain(lose, fold), _gain(fold, win)
    chip_break_even = risked / (2 * risked + dead_money)
    icm_break_even = loss / (loss + gain) if loss + gain else None
    return AllIn(
        fold=fold,
        win=win,
        lose=lose,
        fold_stack=fold_stack,
        win_stack=win_stack,
        lose_stack=lose_stack,
        chip_break_even=chip_break_even,
        icm_break_even=icm_break_even,
        risk_premium=None if icm_break_even is None else _gain(chip_break_even, icm_break_even),
        bubble_factor=loss / gain if gain else None,
    )


def bubble_grid(stacks: Sequence[float], prizes: Sequence[float]) -> list[list[AllIn | None]]:
    """Weigh every pair's all-in as `grid[you][villain]`: no dead money, None against oneself."""
    if len(stacks) > MAX_GRID_PLAYERS:
        raise TooManyPlayers(
            f"That is {len(stacks):,} players; the bubble grid takes up to {MAX_GRID_PLAYERS}."
        )
    if len(stacks) < 2:
        raise InvalidInput("An all-in takes two players. Give stacks such as 5000 3000 2000.")
    for number, stack in enumerate(stacks, 1):
        check_amount(stack, f"Stack {number}", positive=True)

    def clash(you: int, villain: int) -> AllIn:
        others = [stack for player, stack in enumerate(stacks) if player not in (you, villain)]
        return all_in(stacks[you], stacks[villain], prizes, others=others)

    players = range(len(stacks))
    return [[clash(you, them) if you != them else None for them in players] for you in players]


def _gain(before: float, after: float) -> float:
    return 0.0 if abs(after - before) <= _NOISE * max(before, after) else after - before
