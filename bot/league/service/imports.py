"""Bringing a league's past nights in, once each, and taking an import back."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from bot.league.readers.results import PastResults, Person
from bot.league.rules.season import Game, distinct_names
from bot.league.service.seasons import current
from bot.league.store import league
from bot.messaging.request import Request
from bot.parsing.text import name_key
from bot.players.rules.names import Player
from bot.players.service.setup import directing
from bot.players.store import namesakes, players
from bot.refusal import Refusal
from bot.store.files import Db


@dataclass(frozen=True)
class Imported:
    """What an import added and skipped. `batch` is its id, if it added anything."""

    batch: int | None
    games: Sequence[Game]
    new_players: Sequence[str]
    already_here: int
    doubts: Sequence[str]


async def take(request: Request, sheet: PastResults) -> Imported:
    """Add the sheet's new nights, and their new players, to the current season."""
    async with request.store.write(request.server) as db:
        await directing(db, request, "import results")
        season = await current(db)
        codes = await players.codes(db)
        known = await players.everyone(db)
        ids = await _recognise(db, sheet.people, known, codes)
        stored = _as_the_sheet_has_them(await league.games(db), known, ids)
        fresh, doubts = _sift(sheet.games, stored, ids)
        added = []
        # Only players of new nights are added, so an old sheet cannot bring back an erased name.
        for index in sorted({finish.player for game in fresh for finish in game.finishes}):
            person = sheet.people[index]
            if index not in ids:
                ids[index] = (await players.add(db, person.name, code=person.code)).id
                added.append(person.name)
            elif person.code and person.code not in codes:
                await players.add_code(db, ids[index], person.code)
        games = [_with_ids(replace(game, season=season.id), ids) for game in fresh]
        batch = await league.add_import(db, games) if games else None
        if added:
            await namesakes.ask_about(db, known.values())
    return Imported(batch, games, added, len(sheet.games) - len(games), doubts)


async def take_back(request: Request, batch: int) -> int:
    """Undo an import, and return how many nights it removed."""
    async with request.store.write(request.server) as db:
        await directing(db, request, "undo an import")
        nights, played = await league.remove_import(db, batch)
        if not nights:
            raise Refusal("That import has already been taken back.")
        await players.drop_unused(db, played, request.records)
    return nights


async def _recognise(
    db: Db, people: Sequence[Person], known: Mapping[int, Player], codes: dict[str, int]
) -> dict[int, int]:
    """Match the sheet's people to known players.

    Player ids by index in `people`: by code, or else by a name that fits one on each side.
    Among namesakes, a name means the one whom sheets have meant before.
    """
    named = defaultdict(list)
    ids = {index: codes[person.code] for index, person in enumerate(people) if person.code in codes}
    played, claimed = await league.players_with_results(db), set(ids.values())
    imported = await league.players_imported(db)
    for player in known.values():
        if player.id not in claimed:
            named[name_key(player.name)].append(player.id)
    uses = Counter(name_key(p.name) for index, p in enumerate(people) if index not in ids)
    for index, person in enumerate(people):
        key = name_key(person.name)
        found = (
            [player for player in named[key] if player in imported]
            or [player for player in named[key] if player in played]
            or named[key]
        )
        renamed = codes.get(players.former_name(person.name))
        # Anyone can take a nickname, so that alone does not win a renamed player's nights.
        newcomers = all(known[player].account and player not in imported for player in found)
        if renamed and (not found or (newcomers and renamed in imported)):
            found = [renamed]
        if index in ids or uses[key] > 1 or not found:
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
        absent = {old: new for old, new in stand_ins.items() if new not in present}
        finishes = [f._replace(player=absent.get(f.player, f.player)) for f in game.finishes]
        games.append(replace(game, finishes=finishes))
    return games


def _sift(
    offered: Sequence[Game], stored: Sequence[Game], ids: dict[int, int]
) -> tuple[list[Game], list[str]]:
    """Return the new nights, and what the organizer should check."""
    names = distinct_names(stored)
    unmatched: dict[date, dict[str, Game]] = defaultdict(dict)
    for game in stored:
        unmatched[game.date][name_key(names[game.id])] = game
    twins: list[Game | None] = [None] * len(offered)
    # The surest sign first, so that a weaker one cannot take another night's twin.
    signs: list[Callable[[Game, str, Game], bool]] = [
        lambda new, name, old: name_key(new.name) == name,
        lambda new, name, old: _same_places(new, old, ids),
        lambda new, name, old: not (new.name and name),
    ]
    for sign in signs:
        for index, game in enumerate(offered):
            that_day = unmatched[game.date]
            for name in list(that_day):
                if twins[index] is None and sign(game, name, that_day[name]):
                    twins[index] = that_day.pop(name)
    fresh = [game for game, twin in zip(offered, twins, strict=True) if twin is None]
    doubts = [
        f"{game.label} differs from what is here, so I left it. To replace it, remove it with "
        "/league night. If it is another game, name it in a tournament column."
        for game, twin in zip(offered, twins, strict=True)
        if twin and not (_same_places(game, twin, ids) and _adds_nothing(game, twin, ids))
    ]
    doubts += [
        f"{game.label} is on the same date as {other.name}. If they are one night, undo this."
        for game in fresh
        for other in list(unmatched[game.date].values())[:1]
    ]
    return fresh, doubts


def _same_places(offered: Game, stored: Game, ids: dict[int, int]) -> bool:
    """Say whether two nights have the same players in the same places.

    A name that is no longer known may stand for anyone.
    """
    places = {finish.player: finish.place for finish in stored.finishes}
    known = [(ids[f.player], f.place) for f in offered.finishes if f.player in ids]
    return len(offered.finishes) == len(places) <= 2 * len(known) and all(
        places.get(player) == place for player, place in known
    )


def _adds_nothing(offered: Game, stored: Game, ids: dict[int, int]) -> bool:
    kept = {finish.player: finish for finish in stored.finishes}
    return all(
        new in (0, old)
        for f in offered.finishes
        if f.player in ids
        for new, old in zip(f[1:], kept[ids[f.player]][1:], strict=True)
    )


def _with_ids(game: Game, ids: dict[int, int]) -> Game:
    finishes = [finish._replace(player=ids[finish.player]) for finish in game.finishes]
    if len({finish.player for finish in finishes}) < len(finishes):
        raise Refusal(f"{game.label} lists two players who are one player here.")
    return replace(game, finishes=finishes)
