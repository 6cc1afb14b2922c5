"""One past night: finding it, whether it counts, its season, and removing it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from bot.league.rules.season import Game, Heading, League, Season, SeasonPot
from bot.league.rules.standings import scorings
from bot.league.service import pots, publishing
from bot.league.service.seasons import current, named
from bot.league.store import league, pot, removed
from bot.messaging.request import Request
from bot.parsing.dates import days_named
from bot.parsing.text import name_key
from bot.players.service.setup import directing
from bot.players.store import house, players
from bot.refusal import Refusal
from bot.reports.report import Controls
from bot.store.files import Db
from bot.store.threads import off_loop
from bot.words import quoted


async def nights_fitting(request: Request, typed: str, most: int) -> list[Heading]:
    """Return the latest nights whose label begins with what is typed, then those that have it.

    Those of the day that it names come before them all.
    """
    key = typed.strip().casefold()

    def best(nights: Sequence[Heading]) -> list[Heading]:
        fitting = [night for night in nights if key in night.label.casefold()]
        fitting.sort(key=lambda night: not night.label.casefold().startswith(key))
        return list(dict.fromkeys([*_on_day(key, nights, today), *fitting]))[:most]

    async with request.store.read(request.server) as db:
        nights, today = await league.headings(db), await _today(db, request.now)
        return await off_loop(lambda: best(nights))


async def read_game(request: Request, typed: str) -> League:
    """Return the season of the night that was typed, with that night as its only game."""
    async with request.store.read(request.server) as db:
        return await league_of(db, await find_game(db, typed, request.now))


async def controls(request: Request, game: Game) -> list[Controls]:
    async with request.store.read(request.server) as db:
        return await publishing.controls(db, game)


async def count_game(request: Request, typed: str, counts: bool) -> League:
    """Set whether a night counts, and return it as `read_game` does.

    One played outside any season joins the current one.
    """
    async with request.store.write(request.server) as db:
        await directing(db, request, "say which nights count")
        game = await find_game(db, typed, request.now)
        if game.final and counts:
            raise Refusal(f"{game.label} is a final. It is played for the pot, not for points.")
        season = game.season or ((await current(db)).id if counts else None)
        await league.count_game(db, game, season, counts)
        await publishing.follow_night(db, game)
        if game.tournament:
            for feature in request.records:
                await feature.set_counts(db, game.tournament, counts)
        return await league_of(db, replace(game, season=season, counts=counts))


async def move_game(request: Request, typed: str, to: str) -> tuple[League, list[SeasonPot]]:
    """Put a night in another season. Return it as `read_game` does, and the pots that changed."""
    async with pots.changing(request) as db:
        await directing(db, request, "move a night")
        game, season = await find_game(db, typed, request.now), await named(db, to)
        if game.season == season.id:
            raise Refusal(f"{game.label} is already in {season.name}.")
        if game.final:
            raise Refusal(f"{game.label} is a final, so it stays with the season that it ended.")
        before = await pots.every(db)
        await league.count_game(db, game, season.id, game.counts)
        await publishing.follow_night(db, game)
        moved = await league_of(db, replace(game, season=season.id))
        return moved, await pots.changed_since(db, before)


async def remove_game(request: Request, typed: str) -> tuple[League, list[SeasonPot]]:
    """Remove a recorded or imported night. Return what `move_game` does."""
    async with pots.changing(request) as db:
        await directing(db, request, "remove a night")
        game = await find_game(db, typed, request.now)
        if game.tournament:
            raise Refusal(
                "Only a recorded or imported night can be removed. To take away its points:",
                f"/league night night: #{game.id} counts: False",
            )
        before = await pots.every(db)
        await removed.set_aside(db, game.id, request.now)
        await publishing.follow_night(db, game)
        return await league_of(db, game), await pots.changed_since(db, before)


async def restore_game(request: Request, id: int) -> tuple[Game, list[SeasonPot]]:
    """Bring back a removed night. Return it, and its season's pot if that changed."""
    async with pots.changing(request) as db:
        await directing(db, request, "bring back a night")
        if not (removal := await removed.removal_of(db, id)):
            raise Refusal("That night is back already, or is gone for good.", "/league history")
        game = await league.game_by_id(db, id)
        for other in await league.games_on(db, [game.date]):
            if _places(other) == _places(game):
                raise Refusal(
                    f"{other.label} has the same players and places, so the night would count "
                    "twice. Remove that one first.",
                    f"/league night night: #{other.id}",
                )
        if game.final and removal.season and await pot.has_final(db, removal.season):
            raise Refusal("That season has another final now, and a season has only one.")
        before = await pots.every(db)
        await removed.bring_back(db, id, removal)
        await publishing.follow_night(db, game)
        return game, await pots.changed_since(db, before)


def _places(game: Game) -> set[tuple[int, int | None]]:
    return {(finish.player, finish.place) for finish in game.finishes}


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


async def find_game(db: Db, typed: str, now: datetime) -> Game:
    """Find a night by its `#id`, name or label, or else by its day."""
    key, nights, today = name_key(typed), await league.headings(db), await _today(db, now)

    def fits(night: Heading) -> bool:
        label, number = name_key(night.label), f"#{night.id}"
        return key in (number, night.day, name_key(night.name), label, f"{label} {number}")

    found = await off_loop(lambda: list(filter(fits, nights)) or _on_day(key, nights, today))
    if len(found) != 1:
        problem = f"{len(found)} nights fit" if found else "No night fits"
        raise Refusal(f"{problem} {quoted(typed)}. Pick one from the list.", "/league history")
    return await league.game_by_id(db, found[0].id)


def _on_day(typed: str, nights: Sequence[Heading], today: date) -> list[Heading]:
    played = {date.fromisoformat(night.day) for night in nights}
    meant = set(map(str, days_named(typed, played, today)))
    return [night for night in nights if night.day in meant]


async def _today(db: Db, now: datetime) -> date:
    return (await house.load(db)).local(now).date()
