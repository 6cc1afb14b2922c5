"""Starting, changing and ending a season, and reading it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bot.league.rules.pot import HoldBack
from bot.league.rules.season import League, Season, SeasonPot
from bot.league.rules.standings import scorings
from bot.league.service import pots
from bot.league.store import adjustments, league, payouts, pot
from bot.messaging.request import Request
from bot.parsing.text import name_key
from bot.players.service.setup import directing
from bot.players.store import house, players
from bot.refusal import NeedsDirector, Refusal
from bot.reports.report import Report
from bot.store.files import Db
from bot.store.threads import off_loop
from bot.words import listed, quoted


async def start(
    request: Request, settings: Mapping[str, Any]
) -> tuple[Season, SeasonPot | None, list[str]]:
    """Start a season. Return it, the pot of the one before, and the counting nights in play."""
    async with pots.changing(request) as db:
        await directing(db, request, "start a season")
        if running := await league.current_season(db):
            raise Refusal(f"{running.name} is still running. End it first.", "/league end")
        earlier = await league.seasons(db)
        _check_target(Season(**settings), settings)
        season = await _save(db, Season(**settings))
        last_pot = await pots.of(db, earlier[0]) if earlier else None
        return season, last_pot, await nights_in_play(db, request)


async def edit(request: Request, changes: Mapping[str, Any]) -> Season:
    async with pots.changing(request) as db:
        await directing(db, request, "change a season")
        season = await current(db)
        if (changed := replace(season, **changes)) == season:
            raise Refusal("That leaves the season as it is.", "/league edit best_of: 8")
        _check_target(changed, changes)
        return await _save(db, changed)


def _check_target(season: Season, typed: Mapping[str, Any]) -> None:
    """Refuse half of a target: who it is without its points, or the points alone."""
    wanted = season.target != "none" or typed.get("target_points")
    if wanted and not season.target_worth:
        raise Refusal(
            "A target needs both who it is and its points. target: none turns it off.",
            "target: last-winner target_points: 5",
        )


async def end(request: Request) -> tuple[League, list[str]]:
    """End the running season. Return it, and the counting nights that are still in play."""
    async with pots.changing(request) as db:
        await directing(db, request, "end a season")
        season = await current(db)
        if playing := await nights_in_play(db, request):
            lead = (
                f"Still in play and counting for points: {listed(playing)}. "
                f"The winners of {season.name} are not settled yet. End it now?"
            )
            request.require_agreement(Report(lead=lead), "Yes, end it", about=season)
        return await whole(db, await _save(db, replace(season, current=False))), playing


async def nights_in_play(db: Db, request: Request) -> list[str]:
    """Name the nights that have started, have not ended, and count for points."""
    return [name for each in request.records for name in await each.counting_nights_in_play(db)]


async def reopen(request: Request, id: int) -> Season:
    async with pots.changing(request) as db:
        await directing(db, request, "reopen a season")
        if running := await league.current_season(db):
            raise Refusal(f"{running.name} is running, and only one season can.")
        [season] = [season for season in await league.seasons(db) if season.id == id]
        await payouts.keep_in(db, season.id)
        return await _save(db, replace(season, current=True))


async def read(request: Request, typed: str | None = None) -> League:
    """Return the season of that name, or else the current or latest one."""
    async with request.store.read(request.server) as db:
        return await whole(db, await named(db, typed))


async def named(db: Db, typed: str | None) -> Season:
    """Find a season by its name or a beginning of it; with none, the current or latest."""
    seasons = await league.seasons(db)
    if not seasons:
        raise NeedsDirector("This server has no season yet.", "/league start name: Spring")
    key = name_key(typed or "")
    found = [s for s in seasons if key and name_key(s.name) == key]
    found = found or [s for s in seasons if name_key(s.name).startswith(key)]
    if not found or (key and len(found) > 1):
        names = listed((season.name for season in seasons[:10]), "or")
        raise Refusal(f"I can't tell which season {quoted(key)} is. Pick {names}.")
    return found[0]


async def seasons(request: Request) -> list[Season]:
    async with request.store.read(request.server) as db:
        return await league.seasons(db)


async def running(request: Request) -> Season:
    async with request.store.read(request.server) as db:
        return await current(db)


async def hold_back(request: Request) -> HoldBack:
    """Return what the running season holds back, or refuse if there is none."""
    async with request.store.read(request.server) as db:
        return await pots.hold_back_now(db, request, await current(db))


async def currency(request: Request) -> str:
    async with request.store.read(request.server) as db:
        return (await house.load(db)).currency


async def current(db: Db) -> Season:
    """Return the running season, or refuse if there is none."""
    if season := await league.current_season(db):
        return season
    raise Refusal("No season is running.", "/league start name: Spring")


async def _save(db: Db, season: Season) -> Season:
    for other in await league.seasons(db):
        if other.id != season.id and name_key(other.name) == name_key(season.name):
            raise Refusal(f"An earlier season is called {other.name}. Give this one its own name.")
    await league.save_season(db, season)
    return season


async def whole(db: Db, season: Season) -> League:
    """Load a season with all that its reports need."""
    [loaded] = await wholes(db, [season])
    return loaded


async def wholes(db: Db, wanted: Sequence[Season]) -> list[League]:
    """Load several seasons, which share one list of players."""
    known, codes = await players.everyone(db), await players.first_codes(db)
    every, currency = await league.seasons(db), (await house.load(db)).currency
    jackpot = await pot.jackpot(db)
    loaded = []
    for season in wanted:
        games = await league.games(db, season.id)
        work = await off_loop(partial(scorings, season, games))
        adjusted, kept = (
            await adjustments.of_season(db, season.id),
            await pot.of_season(db, season.id),
        )
        loaded.append(
            League(season, games, known, codes, every, currency, work, adjusted, kept, jackpot)
        )
    return loaded
