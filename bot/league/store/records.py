"""The league's results and adjustments, when players are merged or dropped."""

import json
from collections.abc import Collection

from bot.league.store import league
from bot.parsing.text import MAX_TITLE, name_key
from bot.store.erasing import Erase, rewrite
from bot.store.files import Db, rows
from bot.store.records import Person, Records, SharedNight

_TOGETHER = """SELECT game FROM results WHERE player = ?
               INTERSECT SELECT game FROM results WHERE player = ?"""


class LeagueRecords(Records):
    """The league's results and adjustments, as a change to players reaches them."""

    name = "league"

    async def night_together(self, db: Db, one: int, other: int) -> SharedNight | None:
        sql = f"""SELECT trim(name || ' ' || date) FROM games
                  WHERE id IN ({_TOGETHER} EXCEPT SELECT game FROM removed_games)"""
        found = await rows(db, sql, one, other)
        return SharedNight(found[0][0]) if found else None

    async def merge_player(self, db: Db, keep: int, gone: int) -> str:
        """Move a player's rows. The receipt is the ids of their nights and adjustments."""
        # Only a removed night can have both, and it can no longer come back.
        await db.execute(f"DELETE FROM games WHERE id IN ({_TOGETHER})", (keep, gone))
        sql = "UPDATE results SET player = ? WHERE player = ? RETURNING game"
        games = [game for (game,) in await rows(db, sql, keep, gone)]
        sql = "UPDATE adjustments SET player = ? WHERE player = ? RETURNING id"
        adjustments = [id for (id,) in await rows(db, sql, keep, gone)]
        return json.dumps({"games": games, "adjustments": adjustments})

    async def split_player(self, db: Db, keep: int, gone: int, receipt: str) -> None:
        moved = json.loads(receipt)
        if isinstance(moved, list):  # a receipt may be a bare list of nights
            moved = {"games": moved, "adjustments": []}
        sql = """UPDATE results SET player = ?
                 WHERE player = ? AND game IN (SELECT value FROM json_each(?))"""
        await db.execute(sql, (gone, keep, json.dumps(moved["games"])))
        sql = """UPDATE adjustments SET player = ?
                 WHERE player = ? AND id IN (SELECT value FROM json_each(?))"""
        await db.execute(sql, (gone, keep, json.dumps(moved["adjustments"])))

    async def forget_player(self, db: Db, player: Person) -> None:
        """Erase the reasons for their adjustments, which may say who they are."""
        await db.execute("UPDATE adjustments SET reason = NULL WHERE player = ?", (player.id,))

    async def erase_names(self, db: Db, erase: Erase) -> None:
        await rewrite(db, "games", "name", erase)
        await rewrite(db, "adjustments", "reason", erase)
        taken = {name_key(name) for (name,) in await rows(db, "SELECT name FROM seasons")}

        def in_season(old: str) -> str:
            """Erase in a season's name, which must stay unlike any other's to be found."""
            name = erased = erase(old)
            number = 1
            while name != old and name_key(name) in taken:
                number += 1
                name = f"{erased[: MAX_TITLE - 1 - len(str(number))]} {number}"
            taken.add(name_key(name))
            return name

        await rewrite(db, "seasons", "name", in_season)

    async def players_in_use(self, db: Db, players: Collection[int]) -> set[int]:
        return (await league.players_with_results(db)).intersection(players)
