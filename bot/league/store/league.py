"""Seasons, and the nights that count toward them."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import astuple, fields
from datetime import date
from typing import Any

from bot.league.rules.pot import HoldBack
from bot.league.rules.season import Finish, Game, Heading, Season
from bot.store.files import Db, rows
from bot.store.threads import off_loop

_SETTINGS = [each.name for each in fields(Season) if each.name != "hold_back"]
_SEASON = ", ".join(["hold_back_cents", "hold_back_percent", *_SETTINGS])
_FINISH = ", ".join(Finish._fields)
_ADD_RESULT = f"INSERT INTO results (game, {_FINISH}) VALUES (?{', ?' * len(Finish._fields)})"
_NOT_REMOVED = "id NOT IN (SELECT game FROM removed_games)"


async def seasons(db: Db) -> list[Season]:
    """Return every season: the current one first, then the latest."""
    sql = f"SELECT {_SEASON} FROM seasons ORDER BY current DESC, id DESC"
    return [
        Season(hold_back=HoldBack(cents, percent), **dict(zip(_SETTINGS, row, strict=True)))
        for cents, percent, *row in await rows(db, sql)
    ]


async def current_season(db: Db) -> Season | None:
    return next((season for season in await seasons(db) if season.current), None)


async def save_season(db: Db, season: Season) -> None:
    settings = vars(season) | {"id": season.id or None}
    values = [*astuple(season.hold_back), *(settings[name] for name in _SETTINGS)]
    marks = ", ".join(f"?{n}" for n in range(1, len(values) + 1))
    await db.execute(
        f"""INSERT INTO seasons ({_SEASON}) VALUES ({marks})
            ON CONFLICT (id) DO UPDATE SET ({_SEASON}) = ({marks})""",
        values,
    )


async def games(db: Db, season: int) -> list[Game]:
    """Return a season's nights, oldest first."""
    return await _games(db, "season = ?", season)


async def games_on(db: Db, days: Collection[date]) -> list[Game]:
    """Return the nights of these dates, in any season, oldest first."""
    listing = await off_loop(lambda: json.dumps([day.isoformat() for day in days]))
    condition = f"date IN (SELECT value FROM json_each(?)) AND {_NOT_REMOVED}"
    return await _games(db, condition, listing)


async def game_by_id(db: Db, id: int) -> Game:
    [found] = await _games(db, "id = ?", id)
    return found


async def headings(db: Db) -> list[Heading]:
    """List every night without its results, the latest first."""
    sql = f"""SELECT id, date, name FROM games
              WHERE EXISTS (SELECT 1 FROM results WHERE game = id) AND {_NOT_REMOVED}
              ORDER BY date DESC, id DESC"""
    found = await rows(db, sql)
    return await off_loop(lambda: [Heading(*row) for row in found])


async def _games(db: Db, condition: str, value: object) -> list[Game]:
    sql = f"""SELECT game, {_FINISH}
              FROM games JOIN results ON game = id WHERE {condition} ORDER BY game, player"""
    results = await rows(db, sql, value)
    sql = f"""SELECT id, date, name, players, buy_in,
                     counts, season, tournament, id, held_back, from_pot, final
              FROM games WHERE {condition} ORDER BY date, id"""
    nights = await rows(db, sql, value)
    return await off_loop(lambda: _with_results(nights, results))


def _with_results(nights: Sequence[Any], results: Sequence[Any]) -> list[Game]:
    finishes = defaultdict(list)
    for night, *finish in results:
        finishes[night].append(Finish(*finish))
    return [
        Game(date.fromisoformat(day), name, players, buy_in, finishes[id], *rest)
        for id, day, name, players, buy_in, *rest in nights
        if id in finishes
    ]


async def save_game(db: Db, game: Game) -> int | None:
    """Store a night with its results, and return its season.

    A tournament's night stays in the season in which it first ended.
    """
    [(id, season)] = await rows(
        db,
        """INSERT INTO games
           (season, tournament, date, name, players, buy_in, counts, held_back, from_pot, final)
           VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT (tournament)
           DO UPDATE SET (name, players, buy_in, counts, held_back, from_pot, final)
           = (?4, ?5, ?6, ?7, ?8, ?9, ?10) RETURNING id, season""",
        game.season,
        game.tournament,
        game.date.isoformat(),
        game.name,
        game.players,
        game.buy_in,
        game.counts,
        game.held_back,
        game.from_pot,
        game.final,
    )
    await db.execute("DELETE FROM results WHERE game = ?", (id,))
    await db.executemany(
        _ADD_RESULT,
        [(id, *finish) for finish in game.finishes],
    )
    return int(season) if season else None


async def reopen(db: Db, tournament: int) -> None:
    """Delete the results of a night whose end was taken back."""
    sql = "DELETE FROM results WHERE game = (SELECT id FROM games WHERE tournament = ?)"
    await db.execute(sql, (tournament,))


async def count_game(db: Db, game: Game, season: int | None, counts: bool) -> None:
    """Store a night's season, and whether it counts for points."""
    sql = "UPDATE games SET season = ?, counts = ? WHERE id = ?"
    await db.execute(sql, (season, counts, game.id))


async def replace_results(db: Db, game: Game) -> None:
    """Store a night's corrected results."""
    await db.execute("UPDATE games SET players = ? WHERE id = ?", (game.players, game.id))
    await db.execute("DELETE FROM results WHERE game = ?", (game.id,))
    await db.executemany(
        _ADD_RESULT,
        ((game.id, *finish) for finish in game.finishes),
    )


async def span(db: Db, season: int) -> list[date]:
    """Return the dates of a season's first and last nights, or nothing if it has none."""
    [days] = await rows(db, "SELECT min(date), max(date) FROM games WHERE season = ?", season)
    return [date.fromisoformat(day) for day in days if day]


async def players_with_results(db: Db) -> set[int]:
    """Return the players who have a result or an adjustment."""
    return await _ids(db, "SELECT player FROM results UNION SELECT player FROM adjustments")


async def players_imported(db: Db) -> set[int]:
    """Return the players who have an adjustment, or a result that was recorded or imported."""
    sql = """SELECT player FROM games JOIN results ON game = id WHERE import IS NOT NULL
             UNION SELECT player FROM adjustments"""
    return await _ids(db, sql)


async def move_tournament_result(db: Db, tournament: int, old: int, new: int) -> None:
    """Give one player's result in a tournament, if it has ended, to another."""
    sql = """UPDATE results SET player = ?
             WHERE player = ? AND game = (SELECT id FROM games WHERE tournament = ?)"""
    await db.execute(sql, (new, old, tournament))


async def remove_game(db: Db, game: int) -> None:
    await db.execute("DELETE FROM games WHERE id = ?", (game,))


async def add_import(db: Db, imported: Sequence[Game]) -> int:
    """Store these nights as one import, and return its id."""
    batch = (await db.execute("INSERT INTO imports DEFAULT VALUES")).lastrowid
    assert batch
    # The connection's own thread runs these generators.
    await db.executemany(
        """INSERT INTO games
           (import, season, date, name, players, buy_in, counts, held_back, from_pot, final)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        ((batch, *_game_row(game)) for game in imported),
    )
    ids = await rows(db, "SELECT id FROM games WHERE import = ? ORDER BY id", batch)
    await db.executemany(
        _ADD_RESULT,
        ((id, *f) for (id,), game in zip(ids, imported, strict=True) for f in game.finishes),
    )
    return batch


async def add_codes(db: Db, batch: int, given: Iterable[tuple[int, str]]) -> None:
    """Store whom an import's new codes mean, until it is undone."""
    sql = "INSERT OR IGNORE INTO player_codes (import, player, code) VALUES (?, ?, ?)"
    await db.executemany(sql, ((batch, *each) for each in given))


def _game_row(game: Game) -> tuple[object, ...]:
    night = (game.season, str(game.date), game.name, game.players, game.buy_in, game.counts)
    return (*night, game.held_back, game.from_pot, game.final)


async def remove_import(db: Db, batch: int) -> tuple[int, int, set[int]]:
    """Delete an import. Return how many nights and adjustments it still had, and their players."""
    sql = f"SELECT count(*) FROM games WHERE import = ? AND {_NOT_REMOVED}"
    [(nights,)] = await rows(db, sql, batch)
    [(adjustments,)] = await rows(db, "SELECT count(*) FROM adjustments WHERE import = ?", batch)
    sql = """SELECT player FROM games JOIN results ON game = id WHERE import = ?1
             UNION SELECT player FROM adjustments WHERE import = ?1"""
    played = await _ids(db, sql, batch)
    await db.execute("DELETE FROM imports WHERE id = ?", (batch,))
    return nights, adjustments, played


async def _ids(db: Db, sql: str, *values: object) -> set[int]:
    found = await rows(db, sql, *values)
    return await off_loop(lambda: {id for (id,) in found})
