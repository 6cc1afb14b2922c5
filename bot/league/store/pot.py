"""The funds' balances, which are derived from what fed them and what drew on them."""

from bot.league.rules.funds import JACKPOT, POT
from bot.league.rules.pot import Pot
from bot.ledger.rules.book import DUES
from bot.ledger.store import books
from bot.store.files import Db, rows
from bot.store.subjects import Subject


async def of_season(db: Db, season: int) -> Pot:
    """Return a season's pot. A night whose end was taken back has no part in it."""
    sql = """WITH played AS (
                 SELECT * FROM games
                 WHERE season = ?1 AND EXISTS (SELECT 1 FROM results WHERE game = games.id)),
             live AS (SELECT * FROM pot_holds WHERE season = ?1),
             drawn AS (SELECT * FROM payouts WHERE fund = 'pot' AND season = ?1)
             SELECT (SELECT sum(held_back) FROM played) AS held_back,
                    (SELECT sum(from_pot) FROM played WHERE final) AS paid,
                    (SELECT sum(from_pot) FROM live WHERE final) AS in_play,
                    coalesce((SELECT sum(cents) FROM payouts WHERE carried
                              AND season = (SELECT max(id) FROM seasons WHERE id < ?1)),
                             (SELECT sum(carried_in) FROM imports WHERE season = ?1)) AS carried_in,
                    (SELECT sum(from_pot) FROM (
                         SELECT from_pot FROM played WHERE NOT final AND tournament IS NULL
                         UNION ALL
                         SELECT from_pot FROM live WHERE NOT final AND NOT EXISTS (
                             SELECT 1 FROM removed_games JOIN games ON id = game
                             WHERE tournament = live.tournament))) AS to_nights,
                    (SELECT sum(cents) FROM drawn WHERE NOT carried) AS to_players,
                    (SELECT sum(cents) FROM drawn WHERE carried) AS carried_on,
                    EXISTS (SELECT 1 FROM live WHERE final AND started) AS started"""
    [row] = await rows(db, sql, season)
    amounts = {name: cents or 0 for name, cents in dict(row).items()}
    started, dues = amounts.pop("started"), await books.in_fund(db, POT, Subject(DUES, season))
    owed = await _dues_owed(db, season) if dues else 0
    return Pot(being_played=bool(started), dues=dues, dues_owed=owed, **amounts)


async def _dues_owed(db: Db, season: int) -> int:
    id = await books.find(db, Subject(DUES, season), alone=True)
    assert id
    left = await books.still_open(db, await books.load(db, id))
    return -sum(cents for cents in left.values() if cents < 0)


async def jackpot(db: Db) -> int:
    """Return the jackpot, which belongs to no season. A night feeds it from its start."""
    return await books.in_fund(db, JACKPOT)


async def has_final(db: Db, season: int) -> bool:
    """Say whether a season has a final, live or played out."""
    sql = """SELECT 1 FROM live_finals WHERE season = ?1
             UNION ALL
             SELECT 1 FROM games
             WHERE season = ?1 AND final AND EXISTS (SELECT 1 FROM results WHERE game = games.id)"""
    return bool(await rows(db, sql, season))


async def hold(
    db: Db, tournament: int, season: int, cents: int, *, final: bool, started: bool = False
) -> None:
    """Note that a night has this much of the pot. A final's is `started` once it is fixed."""
    sql = "INSERT OR REPLACE INTO pot_holds VALUES (?, ?, ?, ?, ?)"
    await db.execute(sql, (tournament, season, cents, started, final))


async def held_from(db: Db, tournament: int) -> int | None:
    """Return the season of whose pot a night has a part."""
    found = await rows(db, "SELECT season FROM pot_holds WHERE tournament = ?", tournament)
    return found[0][0] if found else None


async def seasons_with_live_finals(db: Db) -> list[int]:
    return [season for (season,) in await rows(db, "SELECT season FROM live_finals")]


async def follow_final(db: Db, season: int) -> int:
    """Give a season's live final the rest of the pot, unless its pool is fixed. Return its part."""
    rest = max((await of_season(db, season)).unspent, 0)
    sql = """UPDATE pot_holds SET from_pot = iif(started, from_pot, ?)
             WHERE season = ? AND final RETURNING from_pot"""
    return sum(cents for (cents,) in await rows(db, sql, rest, season))


async def release(db: Db, tournament: int) -> None:
    """Note that a night holds nothing. If it was a final, its game has what it paid."""
    await db.execute("DELETE FROM pot_holds WHERE tournament = ?", (tournament,))


async def seasons_with_two_finals(db: Db) -> set[int]:
    sql = """SELECT season FROM (
                 SELECT season FROM live_finals
                 UNION ALL
                 SELECT season FROM games
                 WHERE final AND EXISTS (SELECT 1 FROM results WHERE game = games.id))
             WHERE season IS NOT NULL GROUP BY season HAVING count(*) > 1"""
    return {season for (season,) in await rows(db, sql)}
