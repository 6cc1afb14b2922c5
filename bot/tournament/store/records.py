"""Tournaments' rows, when the players or the league change something that they hold too."""

import json
from collections.abc import Collection

from bot.reports.tags import tag
from bot.store.files import Db, rows
from bot.store.records import Records
from bot.store.subjects import Subject
from bot.tournament.store import history, nights


class TournamentRecords(Records):
    """The tournaments' part in changes to players and to the league."""

    async def night_together(self, db: Db, one: int, other: int) -> str | None:
        """Name a tournament, not cancelled, that both players entered."""
        sql = """SELECT json_extract(rules, '$.name') FROM tournaments
                 WHERE status <> 'cancelled' AND id IN (
                     SELECT tournament FROM entries WHERE player = ?
                     INTERSECT SELECT tournament FROM entries WHERE player = ?)"""
        found = await rows(db, sql, one, other)
        return found[0][0] if found else None

    async def merge_player(self, db: Db, keep: int, gone: int) -> None:
        """Replace `gone` with `keep` in entries, knockouts, logs and snapshots."""
        await db.execute(  # any deal that they are part of comes off the table
            """UPDATE tournaments SET proposal = NULL
               WHERE ? IN (SELECT value FROM json_each(proposal, '$.players'))""",
            (gone,),
        )
        await history.absorb(db, keep, gone)
        await db.execute(  # both can be entered only in a cancelled tournament
            """DELETE FROM entries WHERE player = ?
               AND tournament IN (SELECT tournament FROM entries WHERE player = ?)""",
            (gone, keep),
        )
        for table, column in (("entries", "player"), ("knockouts", "winner"), ("log", "actor")):
            await db.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", (keep, gone))
        for table, text in (("log", "text"), ("snapshots", "what")):
            sql = f"UPDATE {table} SET {text} = replace({text}, ?1, ?2) WHERE instr({text}, ?1)"
            await db.execute(sql, (tag(gone), tag(keep)))

    async def players_in_use(self, db: Db, players: Collection[int]) -> set[int]:
        """Return those of the players whom an entry, a log or a snapshot names."""
        # char(57344) and char(57345) are the marks that `tag` puts around a player's id.
        sql = """SELECT asked.value FROM json_each(?) AS asked
                 WHERE asked.value IN (SELECT player FROM entries)
                    OR EXISTS (SELECT 1 FROM log
                               WHERE instr(text, char(57344) || asked.value || char(57345)))
                    OR asked.value IN (SELECT CAST(key AS INTEGER)
                                       FROM snapshots, json_each(state, '$.entries'))"""
        return {player for (player,) in await rows(db, sql, json.dumps(list(players)))}

    async def showing_names(self, db: Db) -> list[Subject]:
        """List the live tournaments, whose panels show players' names."""
        return [nights.subject(night.id) for night in await nights.listings(db) if night.live]

    async def set_counts(self, db: Db, tournament: int, counts: bool) -> None:
        """Set whether a tournament counts for league points.

        The snapshots change too, or the next undo would change it back.
        """
        flag = json.dumps(counts)
        sql = "UPDATE tournaments SET rules = json_set(rules, '$.counts', json(?)) WHERE id = ?"
        await db.execute(sql, (flag, tournament))
        sql = """UPDATE snapshots SET state = json_set(state, '$.rules.counts', json(?))
                 WHERE tournament = ?"""
        await db.execute(sql, (flag, tournament))
