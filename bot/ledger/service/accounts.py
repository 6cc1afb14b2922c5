"""What a game's feature calls, inside its own transaction."""

from bot.ledger.rules.book import Accounts, Book
from bot.ledger.store import books
from bot.store import outbox
from bot.store.files import Db
from bot.store.subjects import Subject
from bot.store.threads import off_loop
from tourney_math.settling import settle_up


async def rewrite(db: Db, game: Subject, accounts: Accounts) -> list[Subject]:
    """Store what a game now costs and pays each player. No payment changes.

    Return the posted settlements that this has queued, to be sent after the commit.
    """
    settling = await books.save_accounts(db, game, accounts)
    return await follow(db, settling) if settling else []


async def read(db: Db, game: Subject) -> Book | None:
    """Return a game's own book, without what was paid for several games at once."""
    id = await books.find(db, game, alone=True)
    return await books.load(db, id) if id else None


async def follow(db: Db, id: int) -> list[Subject]:
    """Keep a book's settlement true, if it has one, and queue and return its posts."""
    book = await books.load(db, id)
    if book.editions:
        await draw_up(db, book)
    posts = await books.posted(db, id)
    for post in posts:
        await outbox.queue_panel(db, post)
    return posts


async def draw_up(db: Db, book: Book) -> None:
    """Make the settlement of a game that is over, unless the stored one still holds."""
    if book.accounts.over and not (book.editions and book.lines_hold):
        await books.replace_lines(db, book.id, await off_loop(lambda: settle_up(book.balances)))
