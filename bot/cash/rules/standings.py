"""Who is up and who is down over many cash games."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import Literal, NamedTuple

Period = Literal["month", "year", "all"]


class Score(NamedTuple):
    """One player's money in one finished game. `net` includes their share of any difference."""

    day: date
    game: int
    name: str
    player: int
    buy_in: int
    net: int


class Standing(NamedTuple):
    """A player's line. `best` is their biggest win, or 0 if they have had none."""

    rank: int
    player: int
    net: int
    games: int
    best: int


@dataclass(frozen=True)
class History:
    """The finished games of a period, as scores in the order played."""

    period: Period
    today: date
    scores: Sequence[Score]
    names: dict[int, str]
    currency: str

    @property
    def games(self) -> int:
        return len({score.game for score in self.scores})


def first_day(period: Period, today: date) -> date:
    return {"month": today.replace(day=1), "year": date(today.year, 1, 1), "all": date.min}[period]


def table_of(history: History) -> list[Standing]:
    """Rank the players by net. Those who are level share a rank."""
    nets = defaultdict(list)
    for score in history.scores:
        nets[score.player].append(score.net)
    table: list[Standing] = []
    for player in sorted(nets, key=lambda p: (-sum(nets[p]), history.names[p].casefold())):
        own = nets[player]
        rank = table[-1].rank if table and table[-1].net == sum(own) else len(table) + 1
        table.append(Standing(rank, player, sum(own), len(own), max(0, *own)))
    return table


def running_totals(scores: Sequence[Score], players: Sequence[int]) -> dict[int, list[int]]:
    """Return each of these players' totals: 0, and then one after each game."""
    totals = {player: [0] for player in players}
    for _, game in groupby(scores, key=lambda score: score.game):
        nets = {score.player: score.net for score in game}
        for player, own in totals.items():
            own.append(own[-1] + nets.get(player, 0))
    return totals
