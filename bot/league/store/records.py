"""The league's results, when players are merged or dropped."""

from collections.abc import Collection

from bot.league.store import league
from bot.store.files import Db, rows
from bot.store.records import Records


class LeagueRecords(Records):
    """The league's results, as a change to players reaches them."""

    async def night_together(self, db: Db, one: int, other: int) -> str | None:
        sql = """SELECT trim(name || ' ' || date) FROM games WHERE id IN (
                     SELECT game FROM results WHERE player = ?
                     INTERSECT SELECT game FROM results WHERE player = ?)"""
        found = await rows(db, sql, one, other)
        return found[0][0] if found else None

    async def merge_player(self, db: Db, keep: int, gone: int) -> None:
        await db.execute("UPDATE results SET player = ? WHERE player = ?", (keep, gone))

    async def players_in_use(self, db: Db, players: Collection[int]) -> set[int]:
        return (await league.players_with_results(db)).intersection(players)
