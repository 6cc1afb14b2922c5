"""What ICM adds to the price of calling an all-in."""

from collections.abc import Mapping, Sequence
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


@dataclass(frozen=True)
class Payoffs:
    """What you have after each end to an all-in, in prize equity or in chips."""

    fold: float
    win: float
    tie: float
    lose: float

    def call_ev(self, win: float, tie: float) -> float:
        """Return what calling gains over folding, with those chances to win alone and to tie."""
        return _gain(self.fold, win * self.win + tie * self.tie + (1 - win - tie) * self.lose)

    def call_evs(self, chances: Mapping[str, tuple[float, float]]) -> dict[str, float]:
        """Return what calling gains with each hand, given its chances as `class_chances` does."""
        return {hand: self.call_ev(win, tie) for hand, (win, tie) in chances.items()}


@dataclass(frozen=True)
class Showdown:
    """An all-in in which the pot may be split: its `spot`, and its payoffs in both measures."""

    spot: AllIn
    prizes: Payoffs
    chips: Payoffs


def all_in(
    you: float,
    villain: float,
    prizes: Sequence[float],
    *,
    others: Sequence[float] = (),
    dead_money: float = 0,
    bounty: float = 0,
) -> AllIn:
    """Weigh a call. Stacks are counted after the blinds and antes, which are the `dead_money`.

    The villain's `bounty` is in the prizes' unit, and is won only if you cover their stack.

    >>> round(all_in(3000, 5000, [500, 300, 200], others=[2000]).bubble_factor, 2)
    1.55
    """
    check_amount(you, "Your stack", positive=True)
    check_amount(villain, "The villain's stack", positive=True)
    check_amount(dead_money, "The dead money")
    check_amount(bounty, "The bounty")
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
    if you >= villain:
        win += bounty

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


def all_in_showdown(
    you: float,
    villain: float,
    prizes: Sequence[float],
    *,
    others: Sequence[float] = (),
    dead_money: float = 0,
    bounty: float = 0,
) -> Showdown:
    """Weigh a call as `all_in` does, and also a tie, which shares out the dead money.

    >>> all_in_showdown(3000, 5000, [100], dead_money=300).chips.tie
    3150.0
    """
    spot = all_in(you, villain, prizes, others=others, dead_money=dead_money, bounty=bounty)
    split = [you + dead_money / 2, villain + dead_money / 2]
    tie = icm_equities([*split, *(stack for stack in others if stack)], prizes)[0]
    return Showdown(
        spot,
        prizes=Payoffs(spot.fold, spot.win, tie, spot.lose),
        chips=Payoffs(spot.fold_stack, spot.win_stack, split[0], spot.lose_stack),
    )


def calling_range(call_evs: Mapping[str, float]) -> list[str]:
    """List the hands that gain by calling."""
    return [hand for hand, ev in call_evs.items() if ev > 0]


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
