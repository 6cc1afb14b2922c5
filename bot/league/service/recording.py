"""Entering a night that was played elsewhere, and correcting one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.league.readers.order import Order
from bot.league.rules.cautions import far_dates, missing_figures
from bot.league.rules.corrections import corrected
from bot.league.rules.pot import HoldBack
from bot.league.rules.season import Game, League, SeasonPot
from bot.league.rules.takings import held_back
from bot.league.rules.twins import days_around
from bot.league.service import nights, pots, seasons
from bot.league.service.names import Nicknames, find_or_add
from bot.league.store import league
from bot.messaging.request import Request
from bot.parsing.dates import read_day
from bot.parsing.text import name_key
from bot.players.service.setup import directing
from bot.players.store import players
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.store.threads import off_loop


@dataclass(frozen=True)
class Recorded:
    """A night that was just entered. It is the only game of `league`."""

    batch: int
    league: League
    new_guests: Sequence[str]
    doubts: Sequence[str]
    pot: SeasonPot
    hold_back: HoldBack


@dataclass(frozen=True)
class Corrected:
    """A night before and after a correction. `league` has the players of both."""

    before: Game
    league: League
    new_guests: Sequence[str]


async def record(
    request: Request, order: Order, nicknames: Nicknames, typed_date: str | None, name: str
) -> Recorded:
    """Add a night to the current season, unless it is already here."""
    async with pots.changing(request) as db:
        today = (await directing(db, request, "record a night")).local(request.now).date()
        season, day = await seasons.current(db), read_day(typed_date, today)
        found = await find_or_add(db, order.names, nicknames)
        finishes = [f._replace(player=found.players[f.player].id) for f in order.finishes]
        game = Game(day, name, order.players, order.buy_in, finishes, season=season.id)
        hold_back = await pots.hold_back_now(db, request, season)
        game = replace(game, held_back=held_back(hold_back, game))
        nearby = await league.games_on(db, days_around(day))
        doubts = await off_loop(lambda: _check_is_new(request, game, nearby))
        doubts += missing_figures(season, [game])
        doubts += far_dates(season, await league.span(db, season.id), [game], today)
        batch = await league.add_import(db, [game])
        read, pot = await nights.league_of(db, game), await pots.of(db, season)
        return Recorded(batch, read, found.new_guests, doubts, pot, hold_back)


async def correct(
    request: Request, night: str, player: str, nicknames: Nicknames, place: int, *, tied: bool
) -> Corrected:
    """Give a player another place in a recorded or imported night."""
    async with request.store.write(request.server) as db:
        await directing(db, request, "correct a night")
        game = await nights.find_game(db, night, request.now)
        if game.tournament:
            raise Refusal("That night was run here, so it is corrected with:", "/tourney fix")
        entrants = await players.by_id(db, (finish.player for finish in game.finishes))
        # Of two namesakes, the one who played that night is meant.
        own = await off_loop(lambda: [p for p in entrants.values() if p.key == name_key(player)])
        found = await find_or_add(db, [own[0].numbered if len(own) == 1 else player], nicknames)
        [who] = found.players
        after = await off_loop(lambda: corrected(game, who.id, place, tied=tied))
        if after == game:
            raise Refusal(f"{who.name} already has that place.")
        await league.replace_results(db, after)
        read = await nights.league_of(db, after)
        await players.drop_unused(db, [who.id], request.records)
    return Corrected(game, replace(read, players={**entrants, **read.players}), found.new_guests)


def _check_is_new(request: Request, game: Game, nearby: Sequence[Game]) -> list[str]:
    """Refuse a night that is already here, ask if it may be, and return any lesser doubt."""
    places = {(finish.player, finish.place) for finish in game.finishes}
    same_day = [other for other in nearby if other.date == game.date]
    alike = [other for other in nearby if {(f.player, f.place) for f in other.finishes} == places]
    for other in same_day:
        if not game.name or name_key(other.name) == name_key(game.name):
            results = "these results" if other in alike else "other results"
            raise Refusal(
                f"{other.label} is already here, with {results}. /league night corrects or "
                "removes it. If this is another game, give it its own date or name.",
                "name: Second game",
            )
    if alike:
        lead = f"{alike[0].label} has the same players in the same places. Is this another game?"
        request.require_agreement(Report(lead=lead), "Yes, record it", about=(game, alike))
    elif same_day:
        return [f"{same_day[0].label} is on the same date. If they are one night, undo this."]
    return []
