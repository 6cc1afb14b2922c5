"""Starting, changing and ending a season, and reading it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from bot.league.rules.season import Game, Heading, League, Season
from bot.league.rules.standings import scorings
from bot.league.store import adjustments, league
from bot.messaging.request import Request
from bot.parsing.text import name_key
from bot.players.service.setup import directing
from bot.players.store import house, players
from bot.refusal import NeedsDirector, Refusal
from bot.store.files import Db
from bot.store.threads import off_loop
from bot.words import listed, quoted


async def start(request: Request, settings: Mapping[str, Any]) -> Season:
    async with request.store.write(request.server) as db:
        await directing(db, request, "start a season")
        if running := await league.current_season(db):
            raise Refusal(f"{running.name} is still running. End it first.", "/league end")
        return await _save(db, Season(**settings))


async def edit(request: Request, changes: Mapping[str, Any]) -> Season:
    async with request.store.write(request.server) as db:
        await directing(db, request, "change a season")
        season = await current(db)
        if (changed := replace(season, **changes)) == season:
            raise Refusal("That leaves the season as it is.", "/league edit best_of: 8")
        return await _save(db, changed)


async def end(request: Request) -> League:
    async with request.store.write(request.server) as db:
        await directing(db, request, "end a season")
        return await whole(db, await _save(db, replace(await current(db), current=False)))


async def reopen(request: Request, id: int) -> Season:
    async with request.store.write(request.server) as db:
        await directing(db, request, "reopen a season")
        if running := await league.current_season(db):
            raise Refusal(f"{running.name} is running, and only one season can.")
        [season] = [season for season in await league.seasons(db) if season.id == id]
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


async def currency(request: Request) -> str:
    async with request.store.read(request.server) as db:
        return (await house.load(db)).currency


async def nights_fitting(request: Request, typed: str, most: int) -> list[Heading]:
    """Return the latest nights whose label begins with what is typed, then those that have it."""
    key = typed.strip().casefold()

    def best(nights: Sequence[Heading]) -> list[Heading]:
        fitting = [night for night in nights if key in night.label.casefold()]
        fitting.sort(key=lambda night: not night.label.casefold().startswith(key))
        return fitting[:most]

    async with request.store.read(request.server) as db:
        nights = await league.headings(db)
        return await off_loop(lambda: best(nights))


async def read_game(request: Request, typed: str) -> League:
    """Return the season of the night that was typed, with that night as its only game."""
    async with request.store.read(request.server) as db:
        return await league_of(db, await find_game(db, typed))


async def count_game(request: Request, typed: str, counts: bool) -> League:
    """Set whether a night counts, and return it as `read_game` does.

    One played outside any season joins the current one.
    """
    async with request.store.write(request.server) as db:
        await directing(db, request, "say which nights count")
        game = await find_game(db, typed)
        season = game.season or ((await current(db)).id if counts else None)
        await league.count_game(db, game, season, counts)
        if game.tournament:
            for feature in request.records:
                await feature.set_counts(db, game.tournament, counts)
        return await league_of(db, replace(game, season=season, counts=counts))


async def remove_game(request: Request, typed: str) -> Game:
    async with request.store.write(request.server) as db:
        await directing(db, request, "remove a night")
        game = await find_game(db, typed)
        if game.tournament:
            raise Refusal(
                "Only a recorded or imported night can be removed. For this one:", "counts: False"
            )
        await league.remove_game(db, game.id)
        await players.drop_unused(db, [finish.player for finish in game.finishes], request.records)
    return game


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
    games = await league.games(db, season.id)
    return League(
        season,
        games,
        await players.everyone(db),
        await players.first_codes(db),
        await league.seasons(db),
        (await house.load(db)).currency,
        await off_loop(lambda: scorings(season, games)),
        await adjustments.of_season(db, season.id),
    )


async def league_of(db: Db, game: Game) -> League:
    """Load a night's season, with that night as its only game."""
    every = await league.seasons(db)
    season = next((season for season in every if season.id == game.season), Season(""))
    return League(
        season,
        [game],
        await players.by_id(db, (finish.player for finish in game.finishes)),
        {},
        every,
        (await house.load(db)).currency,
        await off_loop(lambda: scorings(season, [game])),
    )


async def find_game(db: Db, typed: str) -> Game:
    key, nights = name_key(typed), await league.headings(db)

    def fits(night: Heading) -> bool:
        label, number = name_key(night.label), f"#{night.id}"
        return key in (number, night.day, name_key(night.name), label, f"{label} {number}")

    found = await off_loop(lambda: [night for night in nights if fits(night)])
    if len(found) != 1:
        problem = f"{len(found)} nights fit" if found else "No night fits"
        raise Refusal(f"{problem} {quoted(typed)}. Pick one from the list.", "/league history")
    return await league.game_by_id(db, found[0].id)
