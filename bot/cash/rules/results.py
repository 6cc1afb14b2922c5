"""What each player won or lost, with any difference in the count shared out."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from bot.cash.rules.game import Game, Remedy
from bot.ledger.rules.book import Account, Accounts


class Result(NamedTuple):
    """A player's totals in cents. `adjustment` is their part of a difference that was spread."""

    buy_in: int
    cash_out: int
    adjustment: int = 0

    @property
    def net(self) -> int:
        return self.cash_out + self.adjustment - self.buy_in


def results(game: Game) -> dict[int, Result]:
    """Return each player's result, best first. They add up to `left_to_the_box`."""
    totals = {"in": Counter[int](), "out": Counter[int]()}
    for entry in game.standing:
        totals[entry.kind][entry.player] += entry.cents
    counted = {p: Result(totals["in"][p], totals["out"][p]) for p in game.players}
    shares = _spread(-game.difference, _weights(counted, game.remedy))
    adjusted = {p: each._replace(adjustment=shares.get(p, 0)) for p, each in counted.items()}
    return dict(sorted(adjusted.items(), key=lambda item: -item[1].net))


def left_to_the_box(game: Game) -> int:
    """Return what the box pays beyond the buy-ins, or below zero keeps."""
    return sum(result.net for result in results(game).values())


def remedies(game: Game) -> list[Remedy]:
    """Return what can be done about a difference. A short count may have no winner."""
    won = any(each.cash_out > each.buy_in for each in results(game).values())
    return ["winners", "everyone", "box"] if won else ["everyone", "box"]


def accounts_of(game: Game) -> Accounts:
    """Return the game as the ledger sees it."""
    if game.status == "cancelled":
        return Accounts(game.title, game.date, True, {})
    players = {p: Account(r.buy_in, r.cash_out + r.adjustment) for p, r in results(game).items()}
    left = left_to_the_box(game) if game.finished else 0
    return Accounts(
        game.title,
        game.date,
        game.finished,
        players,
        to_funds={"the difference in the count": max(0, -left)},
        from_funds={"the box's own money": max(0, left)},
    )


def _weights(counted: Mapping[int, Result], remedy: Remedy | None) -> dict[int, int]:
    if remedy == "winners":
        return {player: each.net for player, each in counted.items() if each.net > 0}
    return dict.fromkeys(counted, 1) if remedy == "everyone" else {}


def _spread(cents: int, weights: Mapping[int, int]) -> dict[int, int]:
    """Share cents by weight. Odd cents go by largest remainder, then to whoever came first."""
    whole, sign = sum(weights.values()), -1 if cents < 0 else 1
    parts = {player: divmod(abs(cents) * weight, whole) for player, weight in weights.items()}
    odd = abs(cents) - sum(share for share, _ in parts.values())
    extra = sorted(parts, key=lambda player: -parts[player][1])[:odd]
    return {player: sign * (share + (player in extra)) for player, (share, _) in parts.items()}
