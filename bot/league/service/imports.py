"""Bringing a league's past nights in, once each, and taking an import back."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from bot.league.readers.results import PastResults, Person
from bot.league.readers.spellings import with_one_spelling
from bot.league.rules.cautions import far_dates, missing_figures
from bot.league.rules.season import Game, Imported, Season, SeasonPot
from bot.league.rules.twins import days_around, is_forgotten, new_adjustments, sift
from bot.league.service import pots
from bot.league.service.seasons import current, named
from bot.league.store import adjustments, league, pot
from bot.league.views.imports import import_report
from bot.messaging.request import Request
from bot.parsing.text import name_key
from bot.players.rules.names import Player
from bot.players.service.setup import directing
from bot.players.store import namesakes, players
from bot.refusal import Refusal
from bot.review.draft import Draft
from bot.store.files import Db
from bot.store.threads import off_loop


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
    typed_season: str | None,
    left_out: Sequence[str],
) -> Imported:
    """Add the sheet's new nights, adjustments and players to a season, by default the current."""
    async with pots.changing(request) as db:
        today = (await directing(db, request, "import results")).local(request.now).date()
        season = await (named(db, typed_season) if typed_season else current(db))
        codes = await players.codes(db)
        known = await players.everyone(db)
        sheet, respelled = await off_loop(lambda: _respelled(sheet, known, codes))
        played, imported = await league.players_with_results(db), await league.players_imported(db)
        ids = await off_loop(lambda: _recognise(sheet.people, known, codes, played, imported))
        fresh, doubts = await _sift(db, sheet, known, ids)
        nights_here = len(sheet.games) - len(fresh.games)
        fresh, spare_finals = await _with_one_final(db, fresh, season)
        doubts += spare_finals
        span = await league.span(db, season.id)
        doubts += await off_loop(
            lambda: (
                missing_figures(season, fresh.games) + far_dates(season, span, fresh.games, today)
            )
        )
        new, new_codes = await off_loop(lambda: _unknown(fresh, ids, codes))
        added = await players.add_guests(db, ((one.name, one.code) for one in new.values()))
        await players.add_codes(db, new_codes)
        ids.update(zip(new, added, strict=True))
        games = await off_loop(
            lambda: [_with_ids(replace(game, season=season.id), ids) for game in fresh.games]
        )
        made = await off_loop(lambda: [replace(a, player=ids[a.player]) for a in fresh.adjustments])
        batch, before = None, await pots.every(db)
        if games or made:
            batch = await league.add_import(db, games)
            await adjustments.add(db, season.id, batch, made)
        if new:
            await namesakes.ask_about(db, known.values())
        done = Imported(
            batch,
            season,
            games,
            adjustments=len(made),
            players=await players.everyone(db),
            new_players=await off_loop(lambda: [person.name for person in new.values()]),
            nights_here=nights_here,
            adjustments_here=len(sheet.adjustments) - len(made),
            doubts=[*respelled, *doubts],
            pots=await pots.changed_since(db, before),
        )
        report = await off_loop(
            lambda: import_report(done, [*sheet.gaps, *left_out], sheet.columns)
        )
        await draft.require_saved(db, report, about=season.id)
        return done


async def take_back(request: Request, batch: int, what: str) -> tuple[int, int, list[SeasonPot]]:
    """Undo an import or an entry. Return how many nights and adjustments went, and changed pots."""
    async with pots.changing(request) as db:
        await directing(db, request, f"undo an {what}")
        before = await pots.every(db)
        nights, adjusted, played = await league.remove_import(db, batch)
        if not nights and not adjusted:
            raise Refusal(f"That {what} has already been taken back.")
        await players.drop_unused(db, played, request.records)
        return nights, adjusted, await pots.changed_since(db, before)


def _respelled(
    sheet: PastResults, known: Mapping[int, Player], codes: Mapping[str, int]
) -> tuple[PastResults, list[str]]:
    keys = {player.key for player in known.values()}

    def is_known(name: str) -> bool:
        return name_key(name) in keys or players.former_name(name) in codes

    return with_one_spelling(sheet, (player.name for player in known.values()), is_known)


async def _sift(
    db: Db, sheet: PastResults, known: Mapping[int, Player], ids: dict[int, int]
) -> tuple[PastResults, list[str]]:
    """Return the sheet without what is already here, and what the organizer should check."""
    days = await off_loop(lambda: {day for game in sheet.games for day in days_around(game.date)})
    stored = await league.games_on(db, days)
    games, doubts = await off_loop(
        lambda: sift(sheet.games, _as_the_sheet_has_them(stored, known, ids), ids)
    )
    earlier = await adjustments.of_every_season(db)
    erased = await adjustments.of_forgotten_players(db)
    forgotten = await off_loop(
        lambda: {index for index, person in enumerate(sheet.people) if is_forgotten(person.name)}
    )
    made = await off_loop(
        lambda: new_adjustments(sheet.adjustments, earlier, erased, ids, forgotten)
    )
    return replace(sheet, games=games, adjustments=made), doubts


async def _with_one_final(
    db: Db, sheet: PastResults, season: Season
) -> tuple[PastResults, list[str]]:
    """Return the sheet without any final that would pay the pot again, and a line for each.

    The season's own final stands, or else the sheet's earliest.
    """
    finals = sorted((game for game in sheet.games if game.final), key=lambda game: game.date)
    if not finals:
        return sheet, []
    if await pot.has_final(db, season.id):
        kept = None
        why = (
            f"{season.name} already has a final, and a pot is paid once. "
            "To use the sheet's, cancel or remove the one that is here."
        )
    else:
        kept = finals[0]
        why = (
            f"{kept.label} is the final of {season.name}, and a pot is paid once. "
            "Import it into its own season, or clear its season_final and from_pot."
        )
    games = [game for game in sheet.games if not game.final or game is kept]
    said = [f"I left out {game.label}: {why}" for game in finals if game is not kept]
    return replace(sheet, games=games), said


def _unknown(
    fresh: PastResults, ids: dict[int, int], codes: dict[str, int]
) -> tuple[dict[int, Person], list[tuple[int, str]]]:
    """Return the new people by index, and the new codes of known players.

    Only players of what is new are added, so an old sheet cannot bring back an erased name.
    """
    new, new_codes = {}, []
    needed = {finish.player for game in fresh.games for finish in game.finishes}
    needed.update(adjustment.player for adjustment in fresh.adjustments)
    for index in sorted(needed):
        person = fresh.people[index]
        if index not in ids:
            new[index] = person
        elif person.code and person.code not in codes:
            new_codes.append((ids[index], person.code))
    return new, new_codes


def _recognise(
    people: Sequence[Person],
    known: Mapping[int, Player],
    codes: dict[str, int],
    played: set[int],
    imported: set[int],
) -> dict[int, int]:
    """Match the sheet's people to known players.

    Player ids by index in `people`: by code, or else by a name that fits one on each side.
    Among namesakes, a name means the one whom sheets have meant before.
    """
    by_name = defaultdict(list)
    ids = {index: codes[person.code] for index, person in enumerate(people) if person.code in codes}
    claimed = set(ids.values())
    for player in known.values():
        if player.id not in claimed:
            by_name[name_key(player.name)].append(player.id)
    uses = Counter(name_key(p.name) for index, p in enumerate(people) if index not in ids)
    for index, person in enumerate(people):
        key = name_key(person.name)
        if index in ids or uses[key] > 1:
            continue
        found = (
            [player for player in by_name[key] if player in imported]
            or [player for player in by_name[key] if player in played]
            or by_name[key]
        )
        guests = [player for player in found if not known[player].account]
        if len(guests) == 1 and guests[0] in imported:  # the member's night was recorded by mention
            found = guests
        renamed = codes.get(players.former_name(person.name))
        # Anyone can take a nickname, so that alone does not win a renamed player's nights.
        newcomers = all(known[player].account and player not in imported for player in found)
        if renamed and (not found or (newcomers and renamed in imported)):
            found = [renamed]
        if not found:
            continue
        if len(found) == 1:
            ids[index] = found[0]
        elif not person.code:
            raise Refusal(
                f"{len(found)} players here are called {person.name}. Rename one, or give the "
                "sheet the player_id column of /league export.",
                "/player rename",
            )
    return ids


def _as_the_sheet_has_them(
    stored: Sequence[Game], known: Mapping[int, Player], ids: dict[int, int]
) -> list[Game]:
    """Return the stored nights with the sheet's players in place of members who have their names.

    A sheet has one Al, so this is how it lists a night that the bot ran with the member Al.
    """
    meant = set(ids.values())
    by_name = {known[player].key: player for player in meant}
    stand_ins = {
        player.id: by_name[player.key]
        for player in known.values()
        if player.account and player.id not in meant and player.key in by_name
    }
    games = []
    for game in stored:
        present = {finish.player for finish in game.finishes}
        absent = {
            old: stand_ins[old]
            for old in present
            if old in stand_ins and stand_ins[old] not in present
        }
        finishes = [f._replace(player=absent.get(f.player, f.player)) for f in game.finishes]
        games.append(replace(game, finishes=finishes))
    return games


def _with_ids(game: Game, ids: dict[int, int]) -> Game:
    finishes = [finish._replace(player=ids[finish.player]) for finish in game.finishes]
    if len({finish.player for finish in finishes}) < len(finishes):
        raise Refusal(f"{game.label} lists two players who are one player here.")
    return replace(game, finishes=finishes)
