"""A night's side of the season pot: its terms before the start, and a season's one final."""

from typing import NamedTuple

from bot.league.store import league, pot
from bot.store.files import Db, rows
from bot.tournament.rules.tournament import Tournament


class StandingFinal(NamedTuple):
    """A final that holds its season's pot, or has paid it."""

    tournament: int | None
    name: str
    status: str


async def follow_season(db: Db, t: Tournament) -> None:
    """Bring a night in sign-up up to date with the season's hold-back, or a final with the pot."""
    if t.status != "signup":
        return
    if t.final:
        t.final.from_pot = max((await pot.of_season(db, t.final.season)).unspent, 0)
        return
    season = await league.current_season(db)
    if season and season.hold_back and await has_played_final(db, season.id):
        season = None  # the final's prizes are fixed, so it could not win what was held back now
    t.pot.follow(season)
    t.pot.waived = not t.rules.counts


async def has_played_final(db: Db, season: int) -> bool:
    """Say whether the season's final has started, after which its prizes are fixed."""
    final = await final_of(db, season)
    return final is not None and final.status != "signup"


async def final_of(db: Db, season: int) -> StandingFinal | None:
    """Return the season's final, live or played out. A cancelled one is none."""
    sql = """SELECT id, json_extract(rules, '$.name'), status
             FROM live_finals JOIN tournaments ON id = tournament WHERE season = ?1
             UNION ALL
             SELECT tournament, name, 'finished' FROM games
             WHERE season = ?1 AND final AND EXISTS (SELECT 1 FROM results WHERE game = games.id)"""
    found = await rows(db, sql, season)
    return StandingFinal(*found[0]) if found else None


async def forget_ending(db: Db, tournament: int) -> None:
    """Free a night whose end was taken back from the season in which it had ended."""
    for (game,) in await rows(db, "SELECT id FROM games WHERE tournament = ?", tournament):
        await league.remove_game(db, game)


async def season_fed(db: Db, tournament: int) -> int | None:
    """Return the season that a night has ended in, if it has ever ended in one."""
    found = await rows(db, "SELECT season FROM games WHERE tournament = ?", tournament)
    return found[0][0] if found else None
