"""Cash games, with their entries and steps."""

import json
from collections.abc import Iterable
from datetime import date, datetime
from typing import Any

from bot.cash.rules.game import Entry, Game, Step
from bot.store.files import Db, rows
from bot.store.subjects import Subject
from bot.store.threads import off_loop

SUBJECT_KIND = "cash"
_IDS = "SELECT value FROM json_each(?)"


def subject(game: int) -> Subject:
    """Return what a game is to the outbox and to the ledger."""
    return Subject(SUBJECT_KIND, game)


async def by_id(db: Db, id: int) -> Game | None:
    return next(iter(await load(db, [id])), None)


async def in_channel(db: Db, channel: int) -> Game | None:
    """Return the channel's live game, or else the latest that was started or posted there."""
    sql = "SELECT id FROM cash_games WHERE channel = ? ORDER BY status <> 'live', id DESC LIMIT 1"
    found = await rows(db, sql, channel)
    return await by_id(db, found[0][0]) if found else None


async def last_ended(db: Db, channel: int) -> Game | None:
    sql = "SELECT max(id) FROM cash_games WHERE channel = ? AND status = 'ended'"
    [(id,)] = await rows(db, sql, channel)
    return await by_id(db, id) if id else None


async def finished(db: Db, since: date = date.min) -> list[Game]:
    """Return the games that have results, oldest first."""
    sql = "SELECT id FROM cash_games WHERE status = 'ended' AND date >= ?"
    ended = await load(db, [id for (id,) in await rows(db, sql, since.isoformat())])
    return await off_loop(lambda: [game for game in ended if game.finished])


async def load(db: Db, ids: Iterable[int]) -> list[Game]:
    """Return these games, oldest first."""
    wanted = json.dumps(list(ids))
    games = await rows(
        db, f"SELECT * FROM cash_games WHERE id IN ({_IDS}) ORDER BY date, id", wanted
    )
    sql = f"""SELECT game, player, kind, cents, recorder, at, turn, step, struck, id
              FROM cash_entries WHERE game IN ({_IDS}) ORDER BY id"""
    entries = await rows(db, sql, wanted)
    sql = f"""SELECT game, number, recorder, at, status, remedy
              FROM cash_steps WHERE game IN ({_IDS}) ORDER BY number"""
    steps = await rows(db, sql, wanted)

    def build() -> list[Game]:
        built = {row["id"]: _game(row) for row in games}
        for game, player, kind, cents, recorder, at, *rest in entries:
            entry = Entry(player, kind, cents, recorder, datetime.fromisoformat(at), *rest)
            built[game].entries.append(entry)
        for game, number, recorder, at, *before in steps:
            built[game].steps.append(Step(number, recorder, datetime.fromisoformat(at), *before))
        return list(built.values())

    return await off_loop(build)


def _game(row: Any) -> Game:
    plain = ("name", "status", "remedy", "channel", "buy_in", "stakes", "step", "id")
    day = date.fromisoformat(row["date"])
    return Game(date=day, import_id=row["import"], **{key: row[key] for key in plain})


async def save(db: Db, game: Game) -> None:
    """Store a game as it now is, and give it its id. New entries have theirs when next loaded."""
    [(game.id,)] = await rows(
        db,
        """INSERT INTO cash_games (id, name, date, status, remedy, channel, buy_in, stakes,
                                   import, step)
           VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)
           ON CONFLICT (id) DO UPDATE SET name = ?2, date = ?3, status = ?4, remedy = ?5,
               channel = ?6, buy_in = ?7, stakes = ?8, import = ?9, step = ?10
           RETURNING id""",
        *(game.id, game.name, game.date.isoformat(), game.status, game.remedy, game.channel),
        *(game.buy_in, game.stakes, game.import_id, game.step),
    )
    await db.execute("DELETE FROM cash_entries WHERE game = ?", (game.id,))
    await db.executemany(
        """INSERT INTO cash_entries (id, game, player, kind, cents, recorder, at, turn, step,
                                     struck)
           VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        [
            (
                e.id,
                game.id,
                e.player,
                e.kind,
                e.cents,
                e.recorder,
                e.at.isoformat(),
                e.turn,
                e.step,
                e.struck,
            )
            for e in game.entries
        ],
    )
    await db.execute("DELETE FROM cash_steps WHERE game = ?", (game.id,))
    await db.executemany(
        """INSERT INTO cash_steps (game, number, recorder, at, status, remedy)
           VALUES (?, ?, ?, ?, ?, ?)""",
        [(game.id, s.number, s.recorder, s.at.isoformat(), s.status, s.remedy) for s in game.steps],
    )


async def played_before(db: Db, game: Game) -> int | None:
    """Return the last game before this one that was played to its end in the same channel."""
    sql = """SELECT max(id) FROM cash_games WHERE channel = ? AND id < ? AND status = 'ended'
             AND id IN (SELECT game FROM cash_steps WHERE status = 'live')"""
    [(id,)] = await rows(db, sql, game.channel, game.id)
    return int(id) if id else None
