"""Seasons, and the nights that count toward them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import astuple
from datetime import date

from bot.league.rules.season import Finish, Game, Season
from bot.store.files import Db, rows

_SEASON = "name, points, best_of, knockout_points, attendance_points, current, id"


async def seasons(db: Db) -> list[Season]:
    """Return every season: the current one first, then the latest."""
    sql = f"SELECT {_SEASON} FROM seasons ORDER BY current DESC, id DESC"
    return [Season(*row) for row in await rows(db, sql)]


async def current_season(db: Db) -> Season | None:
    return next((season for season in await seasons(db) if season.current), None)


async def save_season(db: Db, season: Season) -> None:
    await db.execute(
        f"""INSERT INTO seasons ({_SEASON}) VALUES (?1, ?2, ?3, ?4, ?5, ?6, nullif(?7, 0))
            ON CONFLICT (id) DO UPDATE SET ({_SEASON}) = (?1, ?2, ?3, ?4, ?5, ?6, ?7)""",
        astuple(season),
    )


async def games(db: Db, season: int | None = None) -> list[Game]:
    """Return a season's nights, or else all of them, oldest first."""
    finishes = defaultdict(list)
    sql = """SELECT game, player, place, knockouts, prize, bounties, spent, rebuys
             FROM games JOIN results ON game = id WHERE ?1 IS NULL OR season = ?1"""
    for game, *finish in await rows(db, sql, season):
        finishes[game].append(Finish(*finish))
    sql = """SELECT date, name, players, buy_in, counts, season, tournament, id FROM games
             WHERE ?1 IS NULL OR season = ?1 ORDER BY date, id"""
    return [
        Game(date.fromisoformat(day), name, players, buy_in, finishes[rest[-1]], *rest)
        for day, name, players, buy_in, *rest in await rows(db, sql, season)
        if rest[-1] in finishes
    ]


async def save_game(db: Db, game: Game, batch: int | None = None) -> int | None:
    """Store a night with its results, and return its season.

    A tournament's night stays in the season in which it first ended.
    """
    [(id, season)] = await rows(
        db,
        """INSERT INTO games (season, tournament, import, date, name, players, buy_in, counts)
           VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (tournament)
           DO UPDATE SET (name, players, buy_in, counts) = (?5, ?6, ?7, ?8) RETURNING id, season""",
        game.season,
        game.tournament,
        batch,
        game.date.isoformat(),
        game.name,
        game.players,
        game.buy_in,
        game.counts,
    )
    await db.execute("DELETE FROM results WHERE game = ?", (id,))
    await db.executemany(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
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


async def players_with_results(db: Db) -> set[int]:
    return {row[0] for row in await rows(db, "SELECT DISTINCT player FROM results")}


async def players_imported(db: Db) -> set[int]:
    """Return the players who have a result that came from a sheet."""
    sql = "SELECT DISTINCT player FROM games JOIN results ON game = id WHERE import IS NOT NULL"
    return {row[0] for row in await rows(db, sql)}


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
    for game in imported:
        await save_game(db, game, batch)
    return batch


async def remove_import(db: Db, batch: int) -> tuple[int, set[int]]:
    """Delete an import. Return how many nights it still had, and who played them."""
    sql = "SELECT game, player FROM games JOIN results ON game = id WHERE import = ?"
    found = await rows(db, sql, batch)
    await db.execute("DELETE FROM imports WHERE id = ?", (batch,))
    return len({game for game, _ in found}), {player for _, player in found}
