"""Recording what went into the cash box and out of it, and taking a payment back."""

from collections.abc import Sequence

from bot.ledger.rules import paying
from bot.ledger.rules.desk import Desk
from bot.ledger.rules.paying import Way
from bot.ledger.service.desks import Change, conclude, open_desk, pay
from bot.ledger.store import books
from bot.messaging.request import Request
from bot.parsing.left_out import LeftOut
from bot.players.rules.house import require_director
from bot.refusal import Refusal
from bot.store.files import Db
from bot.store.subjects import Subject
from bot.store.threads import off_loop


async def look(request: Request, game: Subject) -> Desk:
    async with request.store.read(request.server) as db:
        return await open_desk(db, request, game)


async def record_typed(
    request: Request, game: Subject, paid: str | None, unpaid: str | None, paid_out: str | None
) -> Change:
    """Record typed lists of who paid in and who was paid out, and clear those who are unpaid."""
    async with request.store.write(request.server) as db:
        desk, left_out = await _keeper(db, request, game), LeftOut()
        book = desk.book
        have, have_not, got = await off_loop(
            lambda: [
                paying.read(desk, text, request.account, left_out)
                for text in (paid, unpaid, paid_out)
            ]
        )
        have, cleared = paying.apart(desk, have, have_not)
        coming = paying.meant(desk, "in", have, left_out)
        going = paying.meant(desk, "out", got, left_out)
        starts_box = have_not != [] and not book.kept and bool(book.assumed)
        if not (coming or going or cleared or starts_box):
            if not book.payments and not any(map(any, book.accounts.players.values())):
                raise Refusal("Nobody has anything to pay yet.")
            raise Refusal(" ".join(["The cash box already shows that.", *left_out.doubts]))
        if have_not != []:
            await books.mark(db, book.id, "on_credit")
            await books.remove_payments(db, cleared)
        added = await pay(db, request, book, coming, "in")
        added += await pay(db, request, book, going, "out")
        return await conclude(db, request, desk, added, cleared, left_out.lines())


async def record_ticked(
    request: Request, game: Subject, way: Way, choices: Sequence[int]
) -> Change:
    """Record the amounts that stood beside the ticked names."""
    async with request.store.write(request.server) as db:
        desk = await _keeper(db, request, game)
        book = desk.book
        added = await pay(db, request, book, paying.ticked(book, way, choices), way)
        return await conclude(db, request, desk, added)


async def record_everyone(request: Request, game: Subject, seal: str) -> Change:
    """Record all that is owed, if the same people owe the same amounts as the screen showed."""
    async with request.store.write(request.server) as db:
        desk = await _keeper(db, request, game)
        book = desk.book
        if seal != paying.everyone_seal(book):
            raise paying.stale()
        owed = [paying.transfer("in", *each) for each in paying.due(book, "in").items()]
        return await conclude(db, request, desk, await pay(db, request, book, owed, "in"))


async def take_back(request: Request, game: Subject, ids: Sequence[int]) -> Change:
    """Undo these payments. A player may undo only a tick of their own."""
    async with request.store.write(request.server) as db:
        desk = await open_desk(db, request, game)
        found = [each for each in desk.book.payments if each.id in ids]
        own = found and all(each.line and each.recorder == each.payee == desk.me for each in found)
        if not own:
            require_director(desk.director, "take back a payment")
        if not found:
            raise Refusal("That has already been taken back.")
        await books.remove_payments(db, found)
        return await conclude(db, request, desk, removed=found)


async def put_back(
    request: Request, game: Subject, seal: str, paid: Sequence[tuple[int, int]]
) -> Change:
    """Record again what `unpaid` took back, unless one of those players has paid since."""
    async with request.store.write(request.server) as db:
        desk = await _keeper(db, request, game)
        book, players = desk.book, [player for player, _ in paid]
        if seal != paying.paid_seal(book, players) or not book.parties >= set(players):
            raise paying.stale()
        again = [paying.transfer("in", *each) for each in paid]
        return await conclude(db, request, desk, await pay(db, request, book, again, "in"))


async def _keeper(db: Db, request: Request, game: Subject) -> Desk:
    desk = await open_desk(db, request, game)
    require_director(desk.director, "keep the cash box")
    return desk
