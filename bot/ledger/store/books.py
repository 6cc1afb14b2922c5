"""Books, with their accounts, payments and lines."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import Any, Literal

from bot.ledger.rules.book import (
    SEVERAL,
    Account,
    Accounts,
    Book,
    Line,
    Payment,
    Purpose,
    together,
)
from bot.store.files import Db, rows
from bot.store.subjects import Subject
from bot.words import count
from tourney_math.settling import Transfer

SUBJECT_KIND = "settlement"
_PAGES = "SELECT id FROM books WHERE id = ?1 OR joined = ?1"
_IDS = "SELECT value FROM json_each(?)"


def subject(book: int) -> Subject:
    """Return what a book's posted settlement is to the outbox."""
    return Subject(SUBJECT_KIND, book)


async def save_accounts(db: Db, game: Subject, accounts: Accounts) -> int | None:
    """Store a game's accounts. Return the book whose settlement they bear on, if one was made."""
    [(book, joined, editions, stored)] = await rows(
        db,
        """INSERT INTO books
           (kind, game, name, date, over, fees, added, to_funds, from_funds, begun)
           VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)
           ON CONFLICT (kind, game) DO UPDATE SET name = ?3, date = ?4, over = ?5, fees = ?6,
               added = ?7, to_funds = ?8, from_funds = ?9, begun = ?10, archived = archived AND ?5
           RETURNING id, joined, editions, (
               SELECT json_group_array(json_array(player, cost, won))
               FROM accounts WHERE book = books.id)""",
        *game,
        accounts.name,
        accounts.date.isoformat(),
        accounts.over,
        accounts.fees,
        accounts.added,
        *(
            json.dumps({fund: cents for fund, cents in funds.items() if cents})
            for funds in (accounts.to_funds, accounts.from_funds)
        ),
        accounts.begun,
    )
    current = [[player, *account] for player, account in accounts.players.items()]
    if sorted(current) != sorted(json.loads(stored)):  # most actions move no money
        await db.execute("DELETE FROM accounts WHERE book = ?", (book,))
        await db.executemany(
            "INSERT INTO accounts (book, player, cost, won) VALUES (?, ?, ?, ?)",
            [(book, *row) for row in current],
        )
    return joined or (book if editions else None)


async def find(db: Db, game: Subject, *, alone: bool = False) -> int | None:
    """Return a game's book, or unless `alone` the one under which it is settled with others."""
    found = await rows(db, "SELECT id, joined FROM books WHERE kind = ? AND game = ?", *game)
    return next((id if alone else joined or id for id, joined in found), None)


async def load(db: Db, id: int) -> Book:
    """Return a book, added up with any that are joined under it."""
    pages = await rows(db, f"SELECT * FROM books WHERE id IN ({_PAGES}) ORDER BY date, id", id)
    own = next(page for page in pages if page["id"] == id)
    players: dict[int, dict[int, Account]] = defaultdict(dict)
    sql = f"""SELECT book, player, sum(cost), sum(won) FROM accounts WHERE book IN ({_PAGES})
              GROUP BY book, player"""
    for book, player, cost, won in await rows(db, sql, id):
        players[book][player] = Account(cost, won)
    games = [_accounts(page, players[page["id"]]) for page in pages if page["kind"] != SEVERAL]
    several = own["kind"] == SEVERAL and bool(games)
    sql = f"""SELECT id, payer, payee, cents, purpose, recorder, at, line FROM payments
              WHERE book IN ({_PAGES}) ORDER BY id"""
    payments = [
        Payment(number, payer, payee, cents, purpose, recorder, datetime.fromisoformat(at), line)
        for number, payer, payee, cents, purpose, recorder, at, line in await rows(db, sql, id)
    ]
    sql = "SELECT id, payer, payee, cents FROM settlement_lines WHERE book = ? ORDER BY id"
    return Book(
        id,
        own["kind"],
        own["game"],
        together(count(len(games), "game"), games) if several else _accounts(own, players[id]),
        payments,
        [Line(*row) for row in await rows(db, sql, id)],
        bool(own["on_credit"]),
        own["editions"],
        bool(own["posted"]),
        [game.name for game in games] if several else [],
    )


async def still_open(db: Db, book: Book) -> dict[int, int]:
    """Return each player's balance. One who is even over games settled together is even in each."""
    root = await find(db, Subject(book.kind, book.game))
    whole = await load(db, root) if root and root != book.id else book
    return {
        player: book.balances[player] if whole.balances[player] else 0 for player in book.parties
    }


def _accounts(page: Any, players: dict[int, Account]) -> Accounts:
    return Accounts(
        page["name"],
        date.fromisoformat(page["date"]),
        bool(page["over"]),
        players,
        page["fees"],
        page["added"],
        json.loads(page["to_funds"]),
        json.loads(page["from_funds"]),
        bool(page["begun"]),
    )


async def in_fund(db: Db, fund: str, game: Subject | None = None) -> int:
    """Return what all games, or this one, have put in a fund, less what they took from it."""
    sql = """SELECT sum(coalesce(json_extract(to_funds, ?1), 0)
                        - coalesce(json_extract(from_funds, ?1), 0))
             FROM books WHERE begun"""
    if game:
        sql += " AND kind = ?2 AND game = ?3"
    [(cents,)] = await rows(db, sql, f'$."{fund}"', *(game or ()))
    return int(cents or 0)


async def uneven(db: Db) -> list[int]:
    """Return the books that people keep, oldest first, less those whose payments leave all even."""
    sql = """WITH moves (book, party, cents) AS (
                 SELECT book, player, won - cost FROM accounts
                 UNION ALL SELECT book, payer, cents FROM payments
                 UNION ALL SELECT book, payee, -cents FROM payments),
             owing AS (
                 SELECT coalesce(joined, id) AS root FROM moves JOIN books ON id = book
                 WHERE party <> 0 GROUP BY root, party HAVING sum(cents) <> 0)
             SELECT id FROM books
             WHERE joined IS NULL AND NOT archived
               AND (posted OR on_credit OR id IN (SELECT book FROM payments))
               AND (id IN owing OR id NOT IN (SELECT book FROM payments))
             ORDER BY date, id"""
    return [id for (id,) in await rows(db, sql)]


async def mark(db: Db, book: int, flag: Literal["on_credit", "posted"], value: bool = True) -> None:
    await db.execute(f"UPDATE books SET {flag} = ?, archived = 0 WHERE id = ?", (value, book))


async def add_payments(
    db: Db,
    book: int,
    paid: Iterable[Transfer[int] | Line],
    purpose: Purpose,
    recorder: int | None,
    at: datetime,
) -> list[int]:
    """Store payments, and return their ids, which run on without a gap."""
    new = [(p.payer, p.payee, p.cents, p.id if isinstance(p, Line) else None) for p in paid]
    sql = """INSERT INTO payments (book, purpose, recorder, at, payer, payee, cents, line)
             SELECT ?, ?, ?, ?, json_extract(value, '$[0]'), json_extract(value, '$[1]'),
                    json_extract(value, '$[2]'), json_extract(value, '$[3]')
             FROM json_each(?) RETURNING id"""
    added = await rows(db, sql, book, purpose, recorder, at.isoformat(), json.dumps(new))
    if added:
        await db.execute("UPDATE books SET archived = 0 WHERE id = ?", (book,))
    return sorted(id for (id,) in added)


async def remove_payments(db: Db, payments: Iterable[Payment]) -> None:
    ids = json.dumps([each.id for each in payments])
    sql = f"""UPDATE books SET archived = 0
              WHERE id IN (SELECT book FROM payments WHERE id IN ({_IDS}))"""
    await db.execute(sql, (ids,))
    await db.execute(f"DELETE FROM payments WHERE id IN ({_IDS})", (ids,))


async def replace_lines(db: Db, book: int, transfers: Iterable[Transfer[int]]) -> None:
    """Store a new edition of a settlement. Lines that were ticked stay."""
    await db.execute(
        f"""DELETE FROM settlement_lines WHERE book IN ({_PAGES})
            AND NOT EXISTS (SELECT 1 FROM payments WHERE line = settlement_lines.id)""",
        (book,),
    )
    await db.executemany(
        "INSERT INTO settlement_lines (book, payer, payee, cents) VALUES (?, ?, ?, ?)",
        [(book, each.payer, each.payee, each.cents) for each in transfers],
    )
    await db.execute("UPDATE books SET editions = editions + 1 WHERE id = ?", (book,))


async def join(db: Db, ids: Sequence[int], today: date) -> int:
    """Put books, and any that are under them, under a new one."""
    sql = """INSERT INTO books (kind, game, name, date, over, on_credit)
             SELECT ?, coalesce(max(id), 0) + 1, 'those games', ?, 1, 1 FROM books RETURNING id"""
    [(book,)] = await rows(db, sql, SEVERAL, today.isoformat())
    sql = f"UPDATE books SET joined = ? WHERE coalesce(joined, id) IN ({_IDS})"
    await db.execute(sql, (book, json.dumps(list(ids))))
    return int(book)


async def has_joint_payments(db: Db, book: int) -> bool:
    """Say whether a payment under this book is for several games at once."""
    sql = f"""SELECT 1 FROM payments JOIN books ON books.id = book
              WHERE book IN ({_PAGES}) AND kind = ?2"""
    return bool(await rows(db, sql, book, SEVERAL))


async def part(db: Db, book: int) -> list[int]:
    """Free the books that are joined under this one, and return them."""
    sql = "UPDATE books SET joined = NULL WHERE joined = ? RETURNING id"
    return [id for (id,) in await rows(db, sql, book)]


async def is_joined(db: Db, book: int) -> bool:
    return bool(await rows(db, "SELECT 1 FROM books WHERE id = ? AND joined NOT NULL", book))


async def posted(db: Db, book: int) -> list[Subject]:
    """Return the posts of a book and of those under it."""
    sql = f"SELECT id FROM books WHERE id IN ({_PAGES}) AND posted"
    return [subject(id) for (id,) in await rows(db, sql, book)]


async def latest(db: Db, kind: str, channel: int) -> int | None:
    """Return the newest book of a kind that has winnings, unless its game is in another channel."""
    sql = """SELECT max(id) FROM books
             WHERE kind = ?1 AND EXISTS (SELECT 1 FROM accounts WHERE book = books.id AND won > 0)
               AND game NOT IN (SELECT id FROM subjects WHERE kind = ?1 AND channel <> ?2)"""
    [(id,)] = await rows(db, sql, kind, channel)
    return int(id) if id else None
