"""Reading every season at once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.league.rules.season import League, Season
from bot.league.service import ledger_export, seasons
from bot.league.store import league
from bot.messaging.request import Request
from bot.parsing.text import name_key
from bot.players.rules.names import Player
from bot.players.store import house
from bot.refusal import Refusal
from bot.store.files import Db

EVERY_SEASON = "all seasons"


@dataclass(frozen=True)
class History:
    """Every season, oldest first. `chosen` is the one asked for, or None for all of them."""

    leagues: Sequence[League]
    chosen: League | None


async def read_chosen(request: Request, typed: str | None) -> League | list[League]:
    """Return the season that was typed, or for `all` a list of every one, oldest first."""
    async with request.store.read(request.server) as db:
        season = await chosen_season(db, typed)
        return await (seasons.whole(db, season) if season else _every(db))


async def read_for_export(request: Request, typed: str | None) -> League | list[League]:
    """Return what `read_chosen` does, with each season's rows of the ledger."""
    async with request.store.read(request.server) as db:
        season = await chosen_season(db, typed)
        today = (await house.load(db)).local(request.now).date()
        leagues = [
            replace(each, ledger=await ledger_export.of_season(db, each.season, each.games, today))
            for each in ([await seasons.whole(db, season)] if season else await _every(db))
        ]
    return leagues[0] if season else leagues


async def read_by_id(request: Request, season_id: int) -> League | list[League]:
    """Return the season that a button names, or for 0 a list of every one, oldest first."""
    async with request.store.read(request.server) as db:
        if not season_id:
            return await _every(db)
        for season in await league.seasons(db):
            if season.id == season_id:
                return await seasons.whole(db, season)
    raise Refusal("That season is no longer here.")


async def read_all(request: Request, typed: str | None = None) -> History:
    """Return every season, whichever was typed."""
    async with request.store.read(request.server) as db:
        season, leagues = await chosen_season(db, typed), await _every(db)
    return History(leagues, next((each for each in leagues if each.season == season), None))


async def knocked_out_by(request: Request, player: Player) -> dict[int, float]:
    """Count how often each other player has knocked this one out, in the nights run here."""
    async with request.store.read(request.server) as db:
        for feature in request.records:
            if times := await feature.knocked_out_by(db, player.id):
                return times
    return {}


async def chosen_season(db: Db, typed: str | None) -> Season | None:
    """Return the season that was typed, or None for `all`."""
    key, names = name_key(typed or ""), {name_key(s.name) for s in await league.seasons(db)}
    if names and key in ("all", EVERY_SEASON) and key not in names:
        return None
    return await seasons.named(db, typed)


async def _every(db: Db) -> list[League]:
    return await seasons.wholes(db, sorted(await league.seasons(db), key=lambda season: season.id))
