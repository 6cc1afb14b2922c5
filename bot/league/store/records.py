"""The league's results, when players are merged or dropped."""

import json
from collections.abc import Collection

from bot.league.store import league
from bot.store.files import Db, rows
from bot.store.records import Records


class LeagueRecords(Records):
    """The league's results, as a change to players reaches them."""

    name = "league"

    async def night_together(self, db: Db, one: int, other: int) -> str | None:
        sql = """SELECT trim(name || ' ' || date) FROM games WHERE id IN (
                     SELECT game FROM results WHERE player = ?
                     INTERSECT SELECT game FROM results WHERE player = ?)"""
        found = await rows(db, sql, one, other)
        return found[0][0] if found else None

    async def merge_player(self, db: Db, keep: int, gone: int) -> str:
        """Move a player's results. The receipt is the ids of their nights."""
        sql = "UPDATE results SET player = ? WHERE player = ? RETURNING game"
        return json.dumps([game for (game,) in await rows(db, sql, keep, gone)])

    async def split_player(self, db: Db, keep: int, gone: int, receipt: str) -> None:
        sql = """UPDATE results SET player = ?
                 WHERE player = ? AND game IN (SELECT value FROM json_each(?))"""
        await db.execute(sql, (gone, keep, receipt))

    async def players_in_use(self, db: Db, players: Collection[int]) -> set[int]:
        return (await league.players_with_results(db)).intersection(players)
