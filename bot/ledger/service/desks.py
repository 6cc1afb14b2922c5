"""Opening a book for whoever asks, and what every change to one has in common."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.ledger.rules.book import SEVERAL, Book, Line, Payment, Purpose
from bot.ledger.rules.desk import Desk
from bot.ledger.service import accounts
from bot.ledger.store import books
from bot.messaging.request import Request
from bot.players.rules.names import nobody
from bot.players.store import house, players
from bot.refusal import Refusal
from bot.store.files import Db
from bot.store.subjects import Subject
from tourney_math.settling import Transfer


@dataclass(frozen=True)
class Change:
    """A book before and after a change, the payments that came and went, and the posts to send."""

    before: Desk
    desk: Desk
    added: Sequence[Payment] = ()
    removed: Sequence[Payment] = ()
    posts: Sequence[Subject] = ()
    remarks: Sequence[str] = ()


async def open_desk(db: Db, request: Request, game: Subject) -> Desk:
    """Open a game's book for the member who asks."""
    id = await books.find(db, game)
    book = await books.load(db, id) if id else None
    if not book or (book.kind == SEVERAL and not book.games):
        raise Refusal("I no longer have those accounts.", "/balance")
    return await desk_for(db, book, request)


async def desk_for(db: Db, book: Book, request: Request | None = None) -> Desk:
    """Add the names to a book. With no request, it is for a post."""
    ids = book.parties | {each.recorder for each in book.payments if each.recorder}
    known = {id: nobody(id) for id in ids} | await players.by_id(db, ids)
    settings = await house.load(db)
    if request is None:
        return Desk(book, known, settings)
    me = await players.by_account(db, request.account)
    director = request.directs(settings.director_role)
    return Desk(book, known, settings, director, me.id if me else None)


async def pay(
    db: Db, request: Request, book: Book, paid: Iterable[Transfer[int] | Line], purpose: Purpose
) -> list[int]:
    """Record payments in the asker's name, and return their ids."""
    recorder = await players.member(db, request.account, request.nickname)
    return await books.add_payments(db, book.id, paid, purpose, recorder.id, request.now)


async def conclude(
    db: Db,
    request: Request,
    before: Desk,
    added: Sequence[int] = (),
    removed: Sequence[Payment] = (),
    remarks: Sequence[str] = (),
) -> Change:
    """Bring the settlement and its posts up to date, and read the book again."""
    posts = await accounts.follow(db, before.book.id)
    desk = await desk_for(db, await books.load(db, before.book.id), request)
    ids = set(added)
    new = [each for each in desk.book.payments if each.id in ids]
    return Change(before, desk, new, removed, posts, remarks)
