"""Which seasons' pots a change has reached."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from bot.league.rules.pot import HoldBack
from bot.league.rules.season import Season, SeasonPot
from bot.league.service import dues_books
from bot.league.store import league, pot, removed
from bot.messaging.request import Request
from bot.players.store import house, players
from bot.store.files import Db


@asynccontextmanager
async def changing(request: Request) -> AsyncIterator[Db]:
    """Open a transaction that may change a hold-back or a pot, and then tell the other features."""
    async with request.store.write(request.server) as db:
        yield db
        await dues_books.follow(db)
        if played := await removed.expire(db, request.now):
            await players.drop_unused(db, played, request.records)
        for season in await pot.seasons_with_live_finals(db):
            await pot.follow_final(db, season)
        for feature in request.records:
            await feature.follow_seasons(db)


async def hold_back_now(db: Db, request: Request, season: Season) -> HoldBack:
    """Return what a new night holds back, which is nothing once the final has started."""
    for feature in request.records:
        if await feature.final_has_started(db, season.id):
            return HoldBack()
    return season.hold_back


async def of(db: Db, season: Season) -> SeasonPot:
    return SeasonPot(season, await pot.of_season(db, season.id), (await house.load(db)).currency)


async def every(db: Db) -> list[SeasonPot]:
    """Return each season's pot: the current season's first, then the latest."""
    return [await of(db, season) for season in await league.seasons(db)]


async def unplayed(db: Db, other_than: Season) -> list[SeasonPot]:
    """Return the other seasons' pots that hold money and have no final, the latest first."""
    return [
        each
        for each in await every(db)
        if each.season.id != other_than.id
        and each.pot.balance > 0
        and not await pot.has_final(db, each.season.id)
    ]


async def changed_since(db: Db, before: Sequence[SeasonPot]) -> list[SeasonPot]:
    """Return the pots that differ from what `every` gave earlier in this transaction."""
    return [now for now, was in zip(await every(db), before, strict=True) if now != was]
