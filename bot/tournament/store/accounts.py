"""A night's book in the ledger."""

from datetime import datetime

from bot.ledger.rules.book import Book
from bot.ledger.service import accounts
from bot.players.store import house
from bot.store.files import Db
from bot.store.subjects import Subject
from bot.tournament.rules.accounts import accounts_of
from bot.tournament.rules.night import Night
from bot.tournament.store import history, nights


async def rewrite(db: Db, night: Night, now: datetime) -> list[Subject]:
    """Store the night's accounts, and return the posted settlements that this has queued."""
    page = accounts_of(night.tournament, night.house, now)
    return await accounts.rewrite(db, nights.subject(night.id), page)


async def refresh(db: Db, tournament: int) -> None:
    """Store the accounts of a night whose money has changed by no action of its own."""
    night = await nights.by_id(db, tournament, await house.load(db))
    if night and (last := await history.time_of(db, tournament, night.step)):
        await rewrite(db, night, last)


async def book_of(db: Db, night: Night) -> Book:
    book = await accounts.read(db, nights.subject(night.id))
    assert book  # every night gets one when it is created
    return book
