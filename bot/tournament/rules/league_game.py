"""A finished tournament as the league sees it."""

from bot.league.rules.season import Finish, Game, Season
from bot.tournament.rules import books, targets
from bot.tournament.rules.night import Night
from bot.tournament.rules.tournament import Tournament


def game_of(night: Night, season: Season | None) -> Game:
    """Turn a finished tournament into a league game.

    It is dated by its start, so that one past midnight keeps its day.
    """
    t = night.tournament
    assert t.started_at
    taken = targets.shares(t)
    finishes = [
        Finish(
            player,
            r.place or 0,
            r.knockouts,
            r.prize,
            r.bounties,
            r.paid,
            rebuys=t.entries[player].rebuys + t.entries[player].entries - 1,
            bounties_won=r.bounties_won,
            target=taken.get(player, 0),
        )
        for player, r in books.results(t).items()
    ]
    return Game(
        date=night.house.local(t.started_at).date(),
        name=t.rules.name,
        players=len(finishes),
        buy_in=t.rules.buy_in,
        finishes=finishes,
        counts=t.rules.counts and not t.final,
        season=_season_of(t, season),
        tournament=night.id,
        held_back=books.held_back(t),
        from_pot=books.from_pot(t),
        final=t.final is not None,
    )


def _season_of(t: Tournament, running: Season | None) -> int | None:
    """Return the season that the night's money is tied to, or else the one that is running."""
    if t.final:
        return t.final.season
    if books.held_back(t):
        return t.pot.season
    return running.id if running else None
