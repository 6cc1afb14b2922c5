"""What a night that was played elsewhere took in, and its part of the season pot."""

from collections.abc import Sequence
from dataclasses import replace

from bot.league.rules.pot import HoldBack
from bot.league.rules.season import Finish, Game


def takings(finishes: Sequence[Finish], players: int, buy_in: int) -> int:
    """Return all that was spent. Each player who is not listed paid one buy-in."""
    return sum(finish.spent for finish in finishes) + buy_in * (players - len(finishes))


def due(hold_back: HoldBack, finishes: Sequence[Finish], players: int, buy_in: int) -> int:
    """Return what the season's rule asks of a night, in which each player bought in once."""
    terms = replace(hold_back, cents=min(hold_back.cents, buy_in))
    return terms.of(takings(finishes, players, buy_in), players)


def held_back(hold_back: HoldBack, game: Game) -> int:
    """Return what a recorded night keeps: what is due, as far as its prizes left that much."""
    won = sum(finish.prize + finish.bounties for finish in game.finishes)
    left = takings(game.finishes, game.players, game.buy_in) - won
    return max(0, min(left, due(hold_back, game.finishes, game.players, game.buy_in)))
