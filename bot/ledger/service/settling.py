"""Showing a settlement, ticking it off, posting it, and settling several games at once."""

from collections.abc import Collection, Sequence
from datetime import datetime

from bot.ledger.rules import paying
from bot.ledger.rules.book import SEVERAL, Book, Line
from bot.ledger.rules.desk import Desk
from bot.ledger.service import accounts
from bot.ledger.service.desks import Change, conclude, desk_for, open_desk, pay
from bot.ledger.store import books
from bot.ledger.views import settlement
from bot.messaging.posting import Present, SubjectKind
from bot.messaging.request import Request
from bot.players.rules.house import require_director
from bot.players.store import house
from bot.refusal import Refusal
from bot.store import subjects
from bot.store.files import Db
from bot.store.subjects import Subject

_CHANGED = "The settlement has changed since that was shown."


async def show(request: Request, game: Subject) -> Desk:
    """Return a book with its settlement, which is stored from now on."""
    async with request.store.write(request.server) as db:
        desk = await _open(db, request, game)
        if not desk.director:
            desk.own()
        await accounts.draw_up(db, desk.book)
        return await desk_for(db, await books.load(db, desk.book.id), request)


async def tick(request: Request, game: Subject, ids: Collection[int]) -> Change:
    """Record that these lines were paid. Only the payee or a director can say so."""
    async with request.store.write(request.server) as db:
        desk = await _open(db, request, game)
        lines = [line for line in desk.book.lines if line.id in ids]
        if desk.me not in desk.book.parties or any(line.payee != desk.me for line in lines):
            require_director(desk.director, "tick off a payment to someone else")
        if len(lines) < len(set(ids)):
            raise Refusal(_CHANGED, "/settle")
        if not (lines := [line for line in lines if line.id not in desk.book.ticked]):
            raise Refusal("That is already ticked off.")
        return await _pay_lines(db, request, desk, lines)


async def close(request: Request, game: Subject, seal: str) -> Change:
    """Tick off every open line, if they are those that were shown."""
    async with request.store.write(request.server) as db:
        desk = await _directed(db, request, game, "close a game")
        book = desk.book
        if seal != paying.seal(book.open_lines):
            raise Refusal(_CHANGED, "/settle")
        return await _pay_lines(db, request, desk, book.open_lines)


async def assume(request: Request, game: Subject, *, paid_in: bool) -> Change:
    """Say whether players paid in, where no box was kept."""
    async with request.store.write(request.server) as db:
        desk = await _directed(db, request, game, "say who has paid")
        book = desk.book
        if book.kind == SEVERAL or any(p.purpose in ("in", "settling") for p in book.payments):
            raise Refusal("Payments have been recorded since that was shown.", "/settle")
        assumed = [] if paid_in else [p for p in book.payments if p.purpose == "assumed"]
        await books.remove_payments(db, assumed)
        await books.mark(db, book.id, "on_credit", not paid_in)
        return await conclude(db, request, desk)


async def post(request: Request, game: Subject) -> Change:
    """Post the settlement in this channel, where it is kept up to date."""
    async with request.store.write(request.server) as db:
        desk = await _directed(db, request, game, "post a settlement")
        book = desk.book
        await accounts.draw_up(db, book)
        await subjects.save(db, books.subject(book.id), request.channel, None)
        await books.mark(db, book.id, "posted")
        return await conclude(db, request, desk)


async def together(request: Request, ids: Sequence[int]) -> Change:
    """Settle these open games as one."""
    async with request.store.write(request.server) as db:
        settings = await house.load(db)
        require_director(request.directs(settings.director_role), "settle several games")
        if not set(ids) <= set(await books.uneven(db)):
            raise Refusal("The open games have changed since that was shown.", "/balance")
        chosen = [await books.load(db, id) for id in sorted(set(ids))]
        for book in chosen:
            _require_over(book)
        book = chosen[0]
        if len(chosen) > 1:
            for each in chosen:
                await pay(db, request, each, each.assumed, "assumed")
            joined = await books.join(db, ids, settings.local(request.now).date())
            book = await books.load(db, joined)
        await accounts.draw_up(db, book)
        return await conclude(db, request, await desk_for(db, book, request))


async def separate(request: Request, game: Subject) -> list[Subject]:
    """Take back `together`, and return the posts to send."""
    async with request.store.write(request.server) as db:
        desk = await open_desk(db, request, game)
        require_director(desk.director, "settle several games")
        if await books.has_joint_payments(db, desk.book.id):
            raise Refusal("A payment covers these games together. Take it back first.")
        freed = await books.part(db, desk.book.id)
        return [post for id in [desk.book.id, *freed] for post in await accounts.follow(db, id)]


async def _pay_lines(db: Db, request: Request, desk: Desk, lines: Sequence[Line]) -> Change:
    book = desk.book
    # People are now acting on what was assumed, so a later correction must not move it.
    await pay(db, request, book, book.assumed, "assumed")
    return await conclude(db, request, desk, await pay(db, request, book, lines, "settling"))


async def _open(db: Db, request: Request, game: Subject) -> Desk:
    desk = await open_desk(db, request, game)
    _require_over(desk.book)
    return desk


async def _directed(db: Db, request: Request, game: Subject, to: str) -> Desk:
    desk = await open_desk(db, request, game)
    require_director(desk.director, to)
    _require_over(desk.book)
    return desk


def _require_over(book: Book) -> None:
    if not book.accounts.over:
        what = "every game" if book.games else book.accounts.name
        raise Refusal(f"There is nothing to settle until {what} is over.")


async def _present(db: Db, id: int, _named: set[int], _now: datetime) -> Present:
    desk = await desk_for(db, await books.load(db, id))
    joined = await books.is_joined(db, id)
    return Present(desk.names, {}, lambda: settlement.post(desk, joined=joined))


async def _never_due(_db: Db, _id: int, _now: datetime) -> None:
    """Do nothing, as a settlement has no deadline."""


SETTLEMENTS = SubjectKind(books.SUBJECT_KIND, _present, _never_due)
