"""Entering a night that was played elsewhere, and correcting one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.league.readers.order import Order
from bot.league.rules.cautions import far_dates, missing_figures
from bot.league.rules.corrections import corrected
from bot.league.rules.season import Game, League
from bot.league.rules.takings import held_back
from bot.league.service import nights, pots, publishing, seasons, twins
from bot.league.service.typed_players import each_once, totals
from bot.league.store import league
from bot.league.views.recording import night_review, pot_effect
from bot.messaging.request import Request
from bot.parsing.dates import read_day
from bot.parsing.questions import Unanswered
from bot.players.service.setup import directing
from bot.players.store import players
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.review.draft import Draft
from bot.review.names import Nicknames, Register
from bot.store.threads import off_loop
from bot.words import ordinal, quoted


@dataclass(frozen=True)
class Corrected:
    """A night before and after a correction. `league` has the players of both."""

    before: Game
    league: League


async def record(
    request: Request,
    draft: Draft,
    order: Order,
    nicknames: Nicknames,
    typed_date: str | None,
    name: str,
    left_out: Sequence[str],
) -> tuple[Game, int]:
    """Add a night to the current season, once reviewed. Return it, and the batch for Undo."""
    async with pots.changing(request) as db:
        today = (await directing(db, request, "record a night")).local(request.now).date()
        season, day = await seasons.current(db), read_day(typed_date, today)
        found = await each_once(db, request, draft, order.names, nicknames)
        finishes = [f._replace(player=found.players[f.player].id) for f in order.finishes]
        game = Game(day, name, order.players, order.buy_in, finishes, season=season.id)
        hold_back = await pots.hold_back_now(db, request, season)
        game = replace(game, held_back=held_back(hold_back, game))
        settled = await twins.settle_nights(db, draft, season, [game])
        if settled.skipped:
            raise Refusal(" ".join(settled.remarks))
        if settled.taken:
            batch = await twins.store_nights(db, season, settled, request.now)
            await publishing.follow_night(db, game)
            await players.drop_unused(db, found.new, request.records)
            await draft.require_saved(db, Report(lead=settled.remarks[0]), about=game)
            return settled.taken[0], batch
        settled.added = [game]  # while that question is open, it is shown as another game
        before = await seasons.whole(db, season)
        doubts = [*settled.remarks, *missing_figures(season, [game])]
        doubts += far_dates(season, await league.span(db, season.id), [game], today)
        batch = await twins.store_nights(db, season, settled, request.now)
        await publishing.publish(db, request, draft, batch, single=True)
        after, night = await seasons.whole(db, season), await nights.league_of(db, game)
        remarks = [*pot_effect(night, await pots.of(db, season), hold_back), *left_out, *doubts]

        def review() -> Report:
            was, now = totals(before, night.players), totals(after, night.players)
            return night_review(night, was, now, found.new, remarks)

        await draft.require_saved(db, await off_loop(review), about=(game, settled.replaced))
        return game, batch


async def correct(
    request: Request,
    draft: Draft,
    night: str,
    player: str,
    nicknames: Nicknames,
    place: int,
    *,
    tied: bool,
) -> Corrected:
    """Give a player another place in a recorded or imported night, asking if in doubt who."""
    async with request.store.write(request.server) as db:
        await directing(db, request, "correct a night")
        game = await nights.find_game(db, night, request.now)
        if game.tournament:
            raise Refusal("That night was run here, so it is corrected with:", "/tourney fix")
        entrants = await players.by_id(db, (finish.player for finish in game.finishes))
        known, codes = await players.everyone(db), await players.codes(db)
        meant = await off_loop(lambda: Register(known, codes, entrants).spelled_out(player))
        found = await each_once(db, request, draft, [meant], nicknames)
        if draft.open:
            raise Unanswered
        [who] = found.players
        after = await off_loop(lambda: corrected(game, who.id, place, tied=tied))
        if after == game:
            raise Refusal(f"{who.name} already has that place.")
        if draft.shown:
            name = f"{who.name}, a new guest," if found.new else who.name
            does = f"Puts {name} {ordinal(place)} in" if place else f"Takes {name} out of"
            await draft.require_saved(db, Report(lead=f"{does} {game.label}."), about=game)
        elif found.new:
            lead = f"Nobody here is called {quoted(who.name)}. Add a new guest to {game.label}?"
            request.require_agreement(Report(lead=lead), "Yes, add", about=game)
        await league.replace_results(db, after)
        await publishing.follow_night(db, after)
        read = await nights.league_of(db, after)
        await players.drop_unused(db, [who.id], request.records)
    return Corrected(game, replace(read, players={**entrants, **read.players}))
