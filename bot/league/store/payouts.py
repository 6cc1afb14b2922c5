"""What has been paid from the funds, or carried into the next season."""

from datetime import date

from bot.league.rules.funds import PAYOUT, Payout
from bot.ledger.store import books
from bot.store.files import Db, rows
from bot.store.subjects import Subject


async def add(db: Db, payout: Payout) -> int:
    """Store a payout, which the box then owes to its players, and return its id."""
    sql = """INSERT INTO payouts (fund, season, date, cents, carried)
             VALUES (?, ?, ?, ?, ?) RETURNING id"""
    values = payout.fund, payout.season, payout.date.isoformat(), payout.cents, not payout.shares
    [(id,)] = await rows(db, sql, *values)
    if payout.shares:
        await books.save_accounts(db, Subject(PAYOUT, id), payout.accounts)
        book = await books.find(db, Subject(PAYOUT, id))
        assert book
        await books.mark(db, book, "on_credit")
    return int(id)


async def every(db: Db) -> list[Payout]:
    """Return the payouts of all seasons, oldest first."""
    found = []
    sql = "SELECT id, fund, season, date, cents FROM payouts ORDER BY id"
    for id, fund, season, day, cents in await rows(db, sql):
        book = await books.find(db, Subject(PAYOUT, id), alone=True)
        players = (await books.load(db, book)).accounts.players if book else {}
        shares = {player: account.won for player, account in players.items()}
        found.append(Payout(fund, season, date.fromisoformat(day), cents, shares, id))
    return found


async def remove(db: Db, id: int) -> None:
    await db.execute("DELETE FROM payouts WHERE id = ?", (id,))


async def keep_in(db: Db, season: int) -> None:
    """Take back what a season carried over, unless a later one has it."""
    sql = """DELETE FROM payouts
             WHERE carried AND season = ?1 AND ?1 = (SELECT max(id) FROM seasons)"""
    await db.execute(sql, (season,))
