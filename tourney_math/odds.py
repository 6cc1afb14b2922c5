"""Pot odds, outs and bluffs. `pot` is always the pot before the bet; shares run from 0 to 1."""

from dataclasses import dataclass
from math import comb
from typing import Literal

from tourney_math.checks import check_amount, check_count, check_share
from tourney_math.errors import InvalidInput

Street = Literal["flop", "turn", "flop-all-in"]

STREETS: tuple[Street, ...] = ("flop", "turn", "flop-all-in")
MAX_OUTS = 46
MAX_CALLERS = 8


@dataclass(frozen=True)
class Draw:
    """The chance to hit with `outs` clean outs, and the shortcuts for one card and for two."""

    outs: int
    flop: float
    turn: float
    flop_all_in: float
    rule_of_2: float
    rule_of_4: float

    def equity(self, street: Street) -> float:
        if street not in STREETS:
            raise InvalidInput("The street must be flop, turn or flop-all-in.")
        return {"flop": self.flop, "turn": self.turn, "flop-all-in": self.flop_all_in}[street]

    def shortcut(self, street: Street) -> float:
        return self.rule_of_4 if street == "flop-all-in" else self.rule_of_2


@dataclass(frozen=True)
class PotOdds:
    """The price of a call: `to_win` is the pot after the bet and its callers, at `odds` to 1.

    The adjusted figures count implied and reverse implied odds. `adjusted_required_equity` is
    None when no equity is enough. `equity` and both EVs are None without outs or an equity.
    """

    to_win: float
    odds: float
    bet_size: float
    fair_share: float
    required_equity: float
    adjusted_required_equity: float | None
    equity: float | None
    ev: float | None
    adjusted_ev: float | None


@dataclass(frozen=True)
class Bluff:
    """How often a bet must work, how often to defend against it, and how much of it may be air."""

    bet_size: float
    fold_needed: float
    mdf: float
    bluff_share: float


def draw_odds(outs: int, dirty_outs: int = 0, *, unseen: int = 47) -> Draw:
    """Work out the chance that a draw comes in. Dirty outs are among `outs`, and do not count.

    `unseen` is how many cards could come on the turn: 45 where an opponent's are known.

    >>> round(draw_odds(9).flop_all_in, 3)
    0.35
    """
    check_count(outs, "Outs", 0, MAX_OUTS)
    check_count(dirty_outs, "Dirty outs, which are among your outs,", 0, outs)
    check_count(unseen, "Unseen cards", max(outs, 2), 47)
    clean = outs - dirty_outs
    return Draw(
        outs=clean,
        flop=clean / unseen,
        turn=clean / (unseen - 1),
        flop_all_in=1 - comb(unseen - clean, 2) / comb(unseen, 2),
        rule_of_2=clean / 50,
        rule_of_4=min(1.0, clean / 25),
    )


def pot_odds(
    pot: float,
    bet: float,
    *,
    outs: int | None = None,
    street: Street | None = None,
    equity: float | None = None,
    dirty_outs: int = 0,
    callers: int = 0,
    implied: float = 0,
    reverse_chance: float = 0,
    reverse_loss: float = 0,
) -> PotOdds:
    """Price a call of `bet`, and value it if there is an `equity`, or `outs` and a `street`.

    Hitting wins `implied` more, except that with `reverse_chance` the made hand is second best
    and loses `reverse_loss` more. All-in there is no later betting, so neither amount counts,
    though the hand can still be second best.

    >>> pot_odds(100, 50).required_equity
    0.25
    """
    check_amount(bet, "The bet", positive=True)
    check_amount(pot, "The pot before the bet", positive=True)
    check_count(callers, "Callers", 0, MAX_CALLERS)
    check_amount(implied, "The implied winnings")
    check_share(reverse_chance, "The chance of being second best")
    check_amount(reverse_loss, "The loss when second best")
    equity = _equity(outs, dirty_outs, street, equity)
    if street == "flop-all-in":
        implied = reverse_loss = 0

    to_win = pot + bet * (1 + callers)
    # What hitting is worth over missing, which loses the call.
    swing = (1 - reverse_chance) * (to_win + implied + bet) - reverse_chance * reverse_loss
    return PotOdds(
        to_win=to_win,
        odds=to_win / bet,
        bet_size=bet / pot,
        fair_share=1 / (2 + callers),
        required_equity=bet / (to_win + bet),
        adjusted_required_equity=bet / swing if swing >= bet else None,
        equity=equity,
        ev=None if equity is None else _call_ev(equity * (to_win + bet), bet),
        adjusted_ev=None if equity is None else _call_ev(equity * swing, bet),
    )


def bluff_odds(pot: float, bet: float, equity: float = 0) -> Bluff:
    """Work out how often a bluff must succeed. `equity` is its chance to win when called.

    >>> bluff_odds(100, 100).mdf
    0.5
    """
    check_amount(pot, "The pot before the bet", positive=True)
    check_amount(bet, "The bet", positive=True)
    check_share(equity, "Equity")
    loss_when_called = max(0.0, -_call_ev(equity * (pot + 2 * bet), bet))
    return Bluff(
        bet_size=bet / pot,
        fold_needed=loss_when_called / (pot + loss_when_called),
        mdf=pot / (pot + bet),
        bluff_share=bet / (pot + 2 * bet),
    )


def _call_ev(returns: float, bet: float) -> float:
    """Return a call's value: exactly zero at break-even, so that float noise never decides."""
    return 0.0 if abs(returns - bet) < 1e-12 * bet else returns - bet


def _equity(
    outs: int | None, dirty_outs: int, street: Street | None, equity: float | None
) -> float | None:
    if outs is None:
        if dirty_outs:
            raise InvalidInput("Dirty outs need outs too, such as 9 outs with 2 dirty.")
        if equity is not None:
            check_share(equity, "Equity")
        return equity
    if equity is not None:
        raise InvalidInput("Give outs or equity, not both.")
    if street is None:
        raise InvalidInput("Outs need a street: flop, turn or flop-all-in.")
    return draw_odds(outs, dirty_outs).equity(street)
