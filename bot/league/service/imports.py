"""Bringing a league's past nights in, and taking an import back."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from bot.league.readers.nights import PastResults
from bot.league.rules.cautions import far_dates, missing_figures
from bot.league.rules.ledger_rows import LedgerRow
from bot.league.rules.season import (
    Adjustment,
    Finish,
    Game,
    Imported,
    League,
    Season,
    Settled,
    Undone,
)
from bot.league.rules.twins import is_forgotten
from bot.league.service import dues_books, ledger_import, pots, publishing, twins
from bot.league.service.people import Recognised, recognise
from bot.league.service.seasons import current, named
from bot.league.store import adjustments, displaced, league, pot, recorded
from bot.league.views.imports import import_report
from bot.messaging.request import Request
from bot.players.service.setup import directing
from bot.players.store import namesakes, players
from bot.refusal import Refusal
from bot.review.draft import Draft
from bot.store.files import Db
from bot.store.threads import off_loop
from bot.words import listed_first


async def today_for_director(request: Request, typed_season: str | None) -> date:
    """Return the server's date, and check the director and the season before the slow reading."""
    async with request.store.read(request.server) as db:
        house = await directing(db, request, "import results")
        await (named(db, typed_season) if typed_season else current(db))
        return house.local(request.now).date()


async def take(
    request: Request,
    draft: Draft,
    sheet: PastResults,
    typed_season: str | None = None,
    left_out: Sequence[str] = (),
) -> Imported:
    """Add a sheet's nights, adjustments and players to a season, once that has been reviewed."""
    async with pots.changing(request) as db:
        house = await directing(db, request, "import results")
        season = await (named(db, typed_season) if typed_season else current(db))
        known, codes = await players.everyone(db), await players.codes(db)
        imported = await league.players_imported(db)
        who = await off_loop(lambda: recognise(sheet, known, codes, imported, draft))
        games, made = await off_loop(
            lambda: _renumbered(sheet.games, sheet.adjustments, dict(enumerate(who.ids)), season)
        )
        # A name that is new here may be one that was erased.
        nameless = await off_loop(
            lambda: {id for id in (*known, *who.ids) if id < 0 or is_forgotten(known[id].name)}
        )
        nights = await twins.settle_nights(db, draft, season, games, nameless)
        points = await twins.settle_adjustments(db, draft, season, made, nameless)
        await _keep_one_final(db, nights, season)
        span, today = await league.span(db, season.id), house.local(request.now).date()
        remarks = [*nights.remarks, *points.remarks, *sheet.gaps, *left_out]
        remarks += await off_loop(
            lambda: (
                missing_figures(season, nights.added) + far_dates(season, span, nights.added, today)
            )
        )
        offered = _with_ids(sheet.ledger, dict(enumerate(who.ids)))
        ledger = await ledger_import.new_rows(db, season, offered, nights, today)
        before = await pots.every(db)
        batch, new = await _store(db, request, season, sheet, who, nights, points, ledger)
        if batch and (ledger := _with_ids(ledger, new)):
            await ledger_import.store(db, season, batch, ledger, house.local(request.now))
        await dues_books.follow(db)
        if batch:
            single = len(sheet.games) == len(nights.added) == 1 and not ledger
            await publishing.publish(db, request, draft, batch, single=single)
        if new:
            await namesakes.ask_about(db, known.values())
        everyone = await players.everyone(db)
        gained = League(season, nights.kept, everyone, {}, [], house.currency, 0, points.kept)
        gained, newcomers = replace(gained, ledger=ledger), set(new.values())
        done = Imported(batch, gained, newcomers, remarks, await pots.changed_since(db, before))
        report = await off_loop(lambda: import_report(done, sheet.columns, bool(draft.open)))
        await draft.require_saved(db, report, about=(season.id, who.ids))
        return done


async def take_back(request: Request, batch: int, what: str) -> Undone:
    """Undo an import or an entry, and put back what it replaced or took from another season."""
    async with pots.changing(request) as db:
        await directing(db, request, f"undo an {what}")
        if await displaced.replaced_again(db, batch):
            raise Refusal(f"A night of that {what} has since been replaced. Undo that first.")
        before, finals = await pots.every(db), await pot.seasons_with_two_finals(db)
        books = await recorded.firsts_of_import(db, batch)
        had_ledger = await ledger_import.empty_books(db, batch)
        back = await displaced.put_back(db, batch)
        nights, adjusted, played = await league.remove_import(db, batch)
        if not any((nights, adjusted, had_ledger, *back)):
            raise Refusal(f"That {what} has already been taken back.")
        if await pot.seasons_with_two_finals(db) - finals:
            raise Refusal("That would bring back a final whose season has another one now.")
        await publishing.follow(db, books)
        await dues_books.follow(db)
        await players.drop_unused(db, played, request.records)
        return Undone((nights, adjusted), back, await pots.changed_since(db, before))


async def _store(
    db: Db,
    request: Request,
    season: Season,
    sheet: PastResults,
    who: Recognised,
    nights: Settled[Game],
    points: Settled[Adjustment],
    ledger: Sequence[LedgerRow],
) -> tuple[int | None, dict[int, int]]:
    """Write what was settled, giving new players their ids. Return the batch, and those ids.

    Only players of what is added are made, so an old sheet cannot bring back an erased name.
    """
    if not nights.kept and not points.kept and not ledger:
        return None, {}

    def newcomers() -> list[int]:
        needed = {finish.player for game in nights.added for finish in game.finishes}
        needed.update(adjustment.player for adjustment in points.added)
        needed.update(row.player for row in ledger if row.player)
        return sorted((id for id in needed if id < 0), reverse=True)

    new = await off_loop(newcomers)
    people = (sheet.people[~id] for id in new)
    added = await players.add_guests(db, ((person.name, person.code) for person in people))
    ids = dict(zip(new, added, strict=True))
    nights.added, points.added = await off_loop(
        lambda: _renumbered(nights.added, points.added, ids, season)
    )
    batch = await twins.store_nights(db, season, nights, request.now)
    await adjustments.add(db, season.id, batch, points.added)
    await displaced.take_adjustments(db, batch, points.taken, season.id)
    learned = ((ids.get(id, id), code) for id, code in who.codes if id > 0 or id in ids)
    await league.add_codes(db, batch, learned)
    return batch, ids


def _with_ids(rows: Sequence[LedgerRow], ids: Mapping[int, int]) -> list[LedgerRow]:
    return [
        row if row.player is None else row._replace(player=ids.get(row.player, row.player))
        for row in rows
    ]


def _renumbered(
    games: Sequence[Game], made: Sequence[Adjustment], ids: Mapping[int, int], season: Season
) -> tuple[list[Game], list[Adjustment]]:
    """Put nights in the season, and give them and the adjustments these ids for their players."""

    def night(game: Game) -> Game:
        finishes = [Finish(ids.get(f.player, f.player), *f[1:]) for f in game.finishes]
        return replace(game, finishes=finishes, season=season.id)

    return list(map(night, games)), [replace(a, player=ids.get(a.player, a.player)) for a in made]


async def _keep_one_final(db: Db, nights: Settled[Game], season: Season) -> None:
    """Leave out any final that would pay the pot again.

    The season's own final stands, unless it is replaced, or else the sheet's earliest.
    """
    finals = await off_loop(
        lambda: sorted((game for game in nights.added if game.final), key=lambda game: game.date)
    )
    if not finals:
        return
    replaced = any(game.final and game.season == season.id for game in nights.replaced)
    if await pot.has_final(db, season.id) and not replaced:
        kept = None
        why = (
            f"{season.name} already has a final, and a season has only one. "
            "To use the sheet's, cancel or remove the one that is here."
        )
    else:
        kept = finals[0]
        why = (
            f"{kept.label} is the final of {season.name}, and a season has only one. "
            "Import it into its own season, or clear its season_final and from_pot."
        )
    spare = [game for game in finals if game is not kept]
    if not {game.date for game in spare}.isdisjoint(game.date for game in nights.replaced):
        raise Refusal(f"A second final cannot replace a night. {why}")
    nights.added = [game for game in nights.added if not game.final or game is kept]
    if spare:
        nights.remarks.append(f"I left out {listed_first([g.label for g in spare], 3)}: {why}")
