"""Bringing a league's past nights in, once each, and taking an import back."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from bot.game.players import name_key
from bot.game.season import Game, distinct_names
from bot.parsing.results import PastResults, Person
from bot.refusal import Refusal
from bot.services.league import current
from bot.services.setup import directing
from bot.services.turns import Caller
from bot.store import league, players
from bot.store.files import Db


@dataclass(frozen=True)
class Imported:
    """`differing` is the nights already here whose results are not the sheet's."""

    batch: int | None
    games: Sequence[Game]
    new_players: Sequence[str]
    already_here: int
    differing: Sequence[Game]


async def take(caller: Caller, sheet: PastResults) -> Imported:
    async with caller.store.write(caller.server) as db:
        await directing(db, caller, "import results")
        season = await current(db)
        ids = await _recognise(db, sheet.people)
        fresh, differing = _sift(sheet.games, await league.games(db), ids)
        added, codes = [], await players.codes(db)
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
    return Imported(batch, games, added, len(sheet.games) - len(games), differing)


async def take_back(caller: Caller, batch: int) -> int:
    """Returns how many nights went."""
    async with caller.store.write(caller.server) as db:
        await directing(db, caller, "undo an import")
        nights, played = await league.remove_import(db, batch)
        if not nights:
            raise Refusal("That import has already been taken back.")
        await players.drop_unused(db, played)
    return nights


async def _recognise(db: Db, people: Sequence[Person]) -> dict[int, int]:
    """Player ids by index in `people`: by code, or else by a name that fits one on each side."""
    codes, named = await players.codes(db), defaultdict(list)
    ids = {index: codes[person.code] for index, person in enumerate(people) if person.code in codes}
    played, claimed = await league.players_with_results(db), set(ids.values())
    for player in (await players.everyone(db)).values():
        if player.id not in claimed:
            named[name_key(player.name)].append(player.id)
    uses = Counter(name_key(p.name) for index, p in enumerate(people) if index not in ids)
    for index, person in enumerate(people):
        key = name_key(person.name)
        found = [player for player in named[key] if player in played] or named[key]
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


def _sift(
    offered: Sequence[Game], stored: Sequence[Game], ids: dict[int, int]
) -> tuple[list[Game], list[Game]]:
    """New nights, and differing ones. A night is known by its date with its name or its results."""
    names = distinct_names(stored)
    unmatched: dict[date, dict[str, Game]] = defaultdict(dict)
    for game in stored:
        unmatched[game.date][name_key(names[game.id])] = game
    twins = [unmatched[game.date].pop(name_key(game.name), None) for game in offered]
    fresh, differing = [], []
    for game, twin in zip(offered, twins, strict=True):
        that_day = unmatched[game.date]
        alike = (key for key, other in that_day.items() if _same_results(game, other, ids))
        if twin is None and (key := next(alike, None)) is not None:
            del that_day[key]
        elif twin is None:
            fresh.append(game)
        elif not _same_results(game, twin, ids):
            differing.append(game)
    return fresh, differing


def _same_results(offered: Game, stored: Game, ids: dict[int, int]) -> bool:
    """A name that is no longer known, after a rename, may stand for anyone."""
    places = {finish.player: finish.place for finish in stored.finishes}
    known = [(ids[f.player], f.place) for f in offered.finishes if f.player in ids]
    return len(offered.finishes) == len(places) <= 2 * len(known) and all(
        places.get(player) == place for player, place in known
    )


def _with_ids(game: Game, ids: dict[int, int]) -> Game:
    finishes = [finish._replace(player=ids[finish.player]) for finish in game.finishes]
    if len({finish.player for finish in finishes}) < len(finishes):
        raise Refusal(f"{game.label} lists two player_ids that were merged into one player.")
    return replace(game, finishes=finishes)
