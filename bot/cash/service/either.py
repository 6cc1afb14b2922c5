"""Which game is meant, in a channel that has had both a cash game and a tournament."""

from dataclasses import dataclass
from datetime import timedelta

from bot.cash.rules.sheet import Sheet
from bot.cash.service.sheets import sheet_for
from bot.cash.store import games
from bot.league.store import recorded
from bot.ledger.rules.book import Book
from bot.ledger.service import accounts
from bot.ledger.store import books
from bot.messaging.request import Request
from bot.players.store import house
from bot.tournament.rules.night import Night
from bot.tournament.store import history, nights

ONE_EVENING = timedelta(hours=12)


@dataclass(frozen=True)
class Either:
    """The channel's games. One that was last touched an evening before the other is left out."""

    cash: Sheet | None = None
    night: Night | None = None


async def in_channel(request: Request, *, to_settle: bool = False) -> Either:
    """Find the channel's games. `to_settle` looks past a cancelled one in which nobody paid."""
    async with request.store.read(request.server) as db:
        game = await games.in_channel(db, request.channel)
        if game and to_settle and game.status == "cancelled":
            book = await accounts.read(db, games.subject(game.id))
            game = game if book and book.payments else await games.last_ended(db, request.channel)
        if not game:
            return Either()
        sheet = await sheet_for(db, game, request)
        night = await nights.in_channel(db, request.channel, sheet.house)
        if not night or night.channel != request.channel:
            return Either(sheet)
        night_at = await history.time_of(db, night.id, night.step) or request.now
    moments = [each.at for each in game.steps] + [e.at for e in game.entries]
    cash_at = request.now if game.status == "live" and not moments else max(moments, default=None)
    if cash_at is None or night_at - cash_at > ONE_EVENING:
        return Either(night=night)
    return Either(sheet, None if cash_at - night_at > ONE_EVENING else night)


async def with_recorded_night(request: Request, found: Either) -> list[Book]:
    """Return the books that /settle may mean if a recorded night is one, with that one first."""
    async with request.store.read(request.server) as db:
        if not (id := await books.latest(db, recorded.KIND, request.channel)):
            return []
        own = await books.load(db, id)
        played = [games.subject(found.cash.game.id)] if found.cash else []
        night = await nights.in_channel(db, request.channel, await house.load(db))
        if night and night.channel == request.channel:
            played.append(nights.subject(night.id))
        others = [book for each in played if (book := await accounts.read(db, each))]
    over, day = [book for book in others if book.accounts.over], own.accounts.date
    if any(book.id > own.id and book.accounts.date > day for book in others):
        return []
    return [own, *(book for book in over if day - book.accounts.date <= timedelta(days=1))]
