"""A finished tournament as the league sees it."""

from bot.league.rules.season import Finish, Game, Season
from bot.tournament.rules import books
from bot.tournament.rules.night import Night


def game_of(night: Night, season: Season | None) -> Game:
    """Turn a finished tournament into a league game.

    It is dated by its start, so that one past midnight keeps its day.
    """
    t = night.tournament
    assert t.started_at
    finishes = [
        Finish(
            player,
            r.place or 0,
            r.knockouts,
            r.prize,
            r.bounties,
            r.paid,
            rebuys=t.entries[player].rebuys + t.entries[player].entries - 1,
        )
        for player, r in books.results(t).items()
    ]
    return Game(
        date=night.house.local(t.started_at).date(),
        name=t.rules.name,
        players=len(finishes),
        buy_in=t.rules.buy_in,
        finishes=finishes,
        counts=t.rules.counts,
        season=season.id if season else None,
        tournament=night.id,
    )
