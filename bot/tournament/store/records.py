"""Tournaments' rows, when the players or the league change something that they hold too."""

import json
from collections.abc import Collection

from bot.players.rules.names import Player
from bot.reports.tags import tagged
from bot.store import outbox
from bot.store.erasing import Erase, in_json, rewrite
from bot.store.files import Db, rows
from bot.store.records import Person, Records, SharedNight
from bot.store.subjects import Subject
from bot.store.threads import off_loop
from bot.tournament.store import accounts, merging, nights, pot


class TournamentRecords(Records):
    """The tournaments' part in changes to players and to the league."""

    name = "tournament"

    async def night_together(self, db: Db, one: int, other: int) -> SharedNight | None:
        """Name a tournament, not cancelled, that both players entered."""
        sql = """SELECT json_extract(rules, '$.name'), status <> 'signup' FROM tournaments
                 WHERE status <> 'cancelled' AND id IN (
                     SELECT tournament FROM entries WHERE player = ?
                     INTERSECT SELECT tournament FROM entries WHERE player = ?)
                 ORDER BY status = 'signup'"""
        found = await rows(db, sql, one, other)
        return SharedNight(*found[0]) if found else None

    async def merge_player(self, db: Db, keep: int, gone: int) -> str:
        """Replace `gone` with `keep` in entries, knockouts, logs and snapshots."""
        return (await merging.merge(db, keep, gone)).model_dump_json()

    async def split_player(self, db: Db, keep: int, gone: int, receipt: str) -> None:
        moved = merging.Receipt.model_validate_json(receipt)
        await merging.split(db, keep, gone, moved)
        # The ledger cannot know whose entry an Undo has brought back since the merge.
        for tournament in moved.removed:
            await accounts.refresh(db, tournament)

    async def forget_player(self, db: Db, player: Person) -> None:
        assert isinstance(player, Player)  # the store is below the players, and cannot say so
        await nights.remember_forgotten(db, player)

    async def erase_in_logs(self, db: Db, erase: Erase) -> None:
        """Erase in the lines of nights whose title has, or may have had, a name.

        Other nights' lines are all the bot's own words, which a player called Chips must not take.
        """
        sql = "SELECT id, json_extract(rules, '$.name'), renamed FROM tournaments"
        titles = await rows(db, sql)
        ids = await off_loop(
            lambda: [str(id) for id, title, renamed in titles if renamed or erase(title) != title]
        )
        theirs = f"tournament IN ({', '.join(ids)})"
        for table, column, _ in merging.SENTENCES:
            await rewrite(db, table, column, erase, theirs)
        await rewrite(db, "snapshots", "state", in_json(erase, "rules", "name"), theirs)

    async def erase_names(self, db: Db, erase: Erase) -> None:
        await rewrite(db, "tournaments", "rules", in_json(erase, "name"))

    def erase_in_receipt(self, receipt: str, erase: Erase) -> str:
        merged = merging.Receipt.model_validate_json(receipt)
        for snapshot in merged.dropped_snapshots:
            snapshot["what"], snapshot["brief"] = erase(snapshot["what"]), erase(snapshot["brief"])
            snapshot["state"] = in_json(erase, "rules", "name")(snapshot["state"])
        return merged.model_dump_json()

    async def players_in_use(self, db: Db, players: Collection[int]) -> set[int]:
        """Return those of the players whom an entry, a log or a snapshot names."""
        sql = """SELECT player FROM entries
                 UNION SELECT CAST(key AS INTEGER) FROM snapshots, json_each(state, '$.entries')"""
        entered = await rows(db, sql)
        lines = await rows(db, "SELECT text FROM log")

        def in_use() -> set[int]:
            named = {player for (text,) in lines for player in tagged(text)}
            return named.union(player for (player,) in entered).intersection(players)

        return await off_loop(in_use)

    async def showing_names(self, db: Db) -> list[Subject]:
        """List the live tournaments, and the latest finished one that has a panel."""
        sql = """SELECT id FROM tournaments WHERE status IN ('signup', 'running') OR id = (
                     SELECT max(id) FROM tournaments JOIN subjects USING (id)
                     WHERE kind = ? AND status = 'finished' AND panel IS NOT NULL)"""
        return [nights.subject(id) for (id,) in await rows(db, sql, nights.SUBJECT_KIND)]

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

    async def follow_seasons(self, db: Db) -> None:
        """Bring the nights in sign-up up to date. One that has started keeps its terms."""
        for (tournament,) in await rows(db, "SELECT id FROM tournaments WHERE status = 'signup'"):
            await accounts.refresh(db, tournament)
            await outbox.queue_panel(db, nights.subject(tournament))

    async def final_has_started(self, db: Db, season: int) -> bool:
        return await pot.has_played_final(db, season)

    async def counting_nights_in_play(self, db: Db) -> list[str]:
        sql = """SELECT json_extract(rules, '$.name') FROM tournaments
                 WHERE status = 'running' AND json_extract(rules, '$.counts') ORDER BY id"""
        return [name for (name,) in await rows(db, sql)]

    async def knocked_out_by(self, db: Db, player: int) -> dict[int, float]:
        sql = """SELECT winner, round(sum(part), 9) FROM (
                     SELECT winner,
                            1.0 / count(*) OVER (PARTITION BY tournament, rebuy, number) AS part
                     FROM knockouts JOIN tournaments ON id = tournament
                     WHERE player = ? AND status = 'finished')
                 WHERE winner IS NOT NULL GROUP BY winner"""
        found = await rows(db, sql, player)
        return await off_loop(lambda: {row[0]: row[1] for row in found})
