"""A game of a kind that no feature has, so that the ledger is tested by itself."""

from datetime import date

from bot.ledger.rules.book import Account, Accounts
from bot.ledger.service import accounts
from bot.players.store import players
from bot.store.subjects import Subject
from tests.helpers import press, submit


async def game(server, table, *, id=1, over=True, guests=(), name="Friday", **more):
    """`table` is each name's cost and winnings, in dollars."""
    async with server.env.bot.store.write(server.guild.id) as db:
        await db.execute("UPDATE settings SET currency = '$'")
        known = {player.name: player for player in (await players.everyone(db)).values()}
        for who in table.keys() - known.keys():
            known[who] = await players.add(
                db, who, None if who in guests else server.member(who).id
            )
        each = {known[who].id: Account(100 * c, 100 * w) for who, (c, w) in table.items()}
        await accounts.rewrite(
            db, Subject("test", id), Accounts(name, date(2026, 3, id), over, each, **more)
        )


async def book(server, id=1):
    async with server.env.bot.store.read(server.guild.id) as db:
        return await accounts.read(db, Subject("test", id))


def box(server, who="Dana", id=1):
    return press(server, f"box:test:{id}", who)


def settle(server, who="Dana", id=1):
    return press(server, f"settling:test:{id}", who)


def record(server, paid="", paid_out="", who="Dana", id=1):
    return submit(server, f"box-amounts:test:{id}", who, paid=paid, paid_out=paid_out)
