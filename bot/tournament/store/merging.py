"""Moving one player's part in tournaments to another, and moving it back."""

import json
import re
from typing import Any

from pydantic import BaseModel

from bot.league.store import league
from bot.reports.tags import tag, tagged
from bot.store.files import Db, rows
from bot.tournament.rules.tournament import Tournament
from bot.tournament.store.history import SNAPSHOTS_KEPT

Row = dict[str, Any]

# The columns whose text has tags, and what picks out one of their rows within a tournament.
SENTENCES = (("log", "text", "id"), ("snapshots", "what", "step"), ("snapshots", "brief", "step"))
# JSON is listed apart, since erasing a name such as "moves" from it would break it.
TEXTS = (*SENTENCES, ("log", "announced", "id"))
_ENTERED = """json_type(state, '$.entries."' || ? || '"') IS NOT NULL"""
_SET_DROP_OUT = """UPDATE tournaments
    SET final = json_replace(final, '$.dropped_out[' || ?3 || ']', ?1) WHERE id = ?2"""


class Wording(BaseModel):
    """A line that named the player who is gone, and which of the two each name in it was."""

    table: str
    column: str
    tournament: int
    key: int
    players: list[int]


class Receipt(BaseModel):
    """What a merge changed in the tournaments. It names players only by id."""

    # The step of each tournament whose entry moved. All that the entry does later goes back too.
    entered: dict[int, int] = {}
    # The same where the entry had been removed, so that only an undo could bring it back.
    removed: dict[int, int] = {}
    # Each is a row's key: tournament, player, rebuy, number and share.
    knockouts: list[tuple[int, ...]] = []
    acted: list[int] = []
    # Each is a final, and the index in its list of those who dropped out.
    dropped_out: list[tuple[int, int]] = []
    wordings: list[Wording] = []
    snapshots: list[tuple[int, int]] = []
    dropped_snapshots: list[Row] = []
    dropped_entries: list[Row] = []
    dropped_knockouts: list[Row] = []


async def merge(db: Db, keep: int, gone: int) -> Receipt:
    """Replace `gone` with `keep` in entries, knockouts, logs and snapshots."""
    receipt = Receipt()
    await _drop_doubles(db, keep, gone, receipt)
    sql = "SELECT id, step FROM tournaments JOIN entries ON tournament = id WHERE player = ?"
    receipt.entered = dict(await rows(db, sql, gone))
    for tournament in receipt.entered:
        await _move_entry(db, tournament, gone, keep)
    receipt.dropped_out = await _move_drop_outs(db, gone, keep)
    sql = """UPDATE knockouts SET winner = ? WHERE winner = ?
             RETURNING tournament, player, rebuy, number, share"""
    receipt.knockouts = [tuple(row) for row in await rows(db, sql, keep, gone)]
    sql = "UPDATE log SET actor = ? WHERE actor = ? RETURNING id"
    receipt.acted = [line for (line,) in await rows(db, sql, keep, gone)]
    sql = f"SELECT tournament, step FROM snapshots WHERE {_ENTERED}"
    receipt.snapshots = [tuple(row) for row in await rows(db, sql, gone)]
    for tournament, step in receipt.snapshots:
        await _move_in_snapshot(db, tournament, step, gone, keep)
    sql = """SELECT id, step FROM tournaments
             WHERE id NOT IN (SELECT tournament FROM entries WHERE player = ?)"""
    without = dict(await rows(db, sql, keep))
    receipt.removed = {t: without[t] for t, _ in receipt.snapshots if t in without}
    either = re.compile(f"{tag(keep)}|{tag(gone)}")
    for table, column, key in TEXTS:
        sql = f"SELECT tournament, {key}, {column} FROM {table} WHERE instr({column}, ?)"
        for tournament, line, text in await rows(db, sql, tag(gone)):
            named = [keep if found == tag(keep) else gone for found in either.findall(text)]
            wording = Wording(
                table=table, column=column, tournament=tournament, key=line, players=named
            )
            receipt.wordings.append(wording)
        sql = f"UPDATE {table} SET {column} = replace({column}, ?1, ?2) WHERE instr({column}, ?1)"
        await db.execute(sql, (tag(gone), tag(keep)))
    return receipt


async def split(db: Db, keep: int, gone: int, receipt: Receipt) -> None:
    """Give `gone` back what a merge moved, with all that their entries have done since."""
    for tournament, step in (receipt.entered | await _brought_back(db, receipt)).items():
        await _return_entry(db, tournament, step, keep, gone)
    await db.executemany(
        """UPDATE knockouts SET winner = ?
           WHERE winner = ? AND (tournament, player, rebuy, number, share) = (?, ?, ?, ?, ?)""",
        [(gone, keep, *knockout) for knockout in receipt.knockouts],
    )
    sql = "UPDATE log SET actor = ? WHERE id = ?"
    await db.executemany(sql, [(gone, line) for line in receipt.acted])
    for tournament, step in receipt.snapshots:
        await _move_in_snapshot(db, tournament, step, keep, gone)
    for wording in receipt.wordings:
        await _reword(db, wording, keep)
    await db.executemany(_SET_DROP_OUT, [(gone, *each) for each in receipt.dropped_out])
    await _restore_doubles(db, receipt)


async def _move_drop_outs(db: Db, old: int, new: int) -> list[tuple[int, int]]:
    """Change who gave up a place in a final, so that they are not next in line for it."""
    sql = """SELECT tournaments.id, key FROM tournaments, json_each(final, '$.dropped_out')
             WHERE value = ?"""
    found = [(final, index) for final, index in await rows(db, sql, old)]
    await db.executemany(_SET_DROP_OUT, [(new, *each) for each in found])
    return found


async def _drop_doubles(db: Db, keep: int, gone: int, receipt: Receipt) -> None:
    """Take out what has both players entered: a cancelled night's entry, and undo that far back."""
    both = "player = ? AND tournament IN (SELECT tournament FROM entries WHERE player = ?)"
    sql = f"DELETE FROM knockouts WHERE {both} RETURNING *"
    receipt.dropped_knockouts = [dict(row) for row in await rows(db, sql, gone, keep)]
    sql = f"DELETE FROM entries WHERE {both} RETURNING *"
    receipt.dropped_entries = [dict(row) for row in await rows(db, sql, gone, keep)]
    sql = f"""SELECT tournament, max(step) FROM snapshots WHERE {_ENTERED} AND {_ENTERED}
              GROUP BY tournament"""
    for tournament, step in await rows(db, sql, gone, keep):
        sql = "DELETE FROM snapshots WHERE tournament = ? AND step <= ? RETURNING *"
        receipt.dropped_snapshots += [dict(row) for row in await rows(db, sql, tournament, step)]


async def _restore_doubles(db: Db, receipt: Receipt) -> None:
    known = {player for (player,) in await rows(db, "SELECT id FROM players")}
    for entry in receipt.dropped_entries:
        await _insert(db, "entries", entry)
    for knockout in receipt.dropped_knockouts:
        winner = knockout["winner"] if knockout["winner"] in known else None
        await _insert(db, "knockouts", knockout | {"winner": winner})
    steps = dict(await rows(db, "SELECT id, step FROM tournaments"))
    expired = dict(await rows(db, "SELECT id, expired_step FROM tournaments"))
    # Undo must not skip a step, so it stops short of one that is too old or names a lost player.
    stopped = set()
    for snapshot in sorted(receipt.dropped_snapshots, key=lambda row: row["step"], reverse=True):
        tournament = snapshot["tournament"]
        named = tagged(snapshot["what"]).union(
            Tournament.model_validate_json(snapshot["state"]).entries
        )
        trimmed = steps[tournament] - snapshot["step"] > SNAPSHOTS_KEPT
        if trimmed or snapshot["step"] <= expired[tournament] or not named <= known:
            stopped.add(tournament)
        if tournament not in stopped:
            await _insert(db, "snapshots", snapshot)


async def _brought_back(db: Db, receipt: Receipt) -> dict[int, int]:
    """Return those of `receipt.removed` in which an undo has since restored the entry."""
    found = {}
    for tournament, since in receipt.removed.items():
        last = max(step for each, step in receipt.snapshots if each == tournament)
        # A snapshot that is missing, and too recent to have been trimmed, was used by an undo.
        sql = """SELECT 1 FROM tournaments WHERE id = ?1 AND step - ?2 < ?3 AND expired_step < ?2
                 AND NOT EXISTS (SELECT 1 FROM snapshots WHERE tournament = ?1 AND step = ?2)"""
        if await rows(db, sql, tournament, last, SNAPSHOTS_KEPT):
            found[tournament] = since
    return found


async def _return_entry(db: Db, tournament: int, since: int, keep: int, gone: int) -> None:
    """Move an entry back, with its result and what was stored about it after step `since`."""
    await _move_entry(db, tournament, keep, gone)
    await league.move_tournament_result(db, tournament, keep, gone)
    sql = "UPDATE knockouts SET winner = ? WHERE winner = ? AND tournament = ?"
    await db.execute(sql, (gone, keep, tournament))
    later = "tournament = ? AND step > ?"
    for (step,) in await rows(db, f"SELECT step FROM snapshots WHERE {later}", tournament, since):
        await _move_in_snapshot(db, tournament, step, keep, gone)
    for table, column, _ in TEXTS:
        sql = f"UPDATE {table} SET {column} = replace({column}, ?, ?) WHERE {later}"
        await db.execute(sql, (tag(keep), tag(gone), tournament, since))


async def _move_entry(db: Db, tournament: int, old: int, new: int) -> None:
    """Change whose an entry is. Any deal that it is part of comes off the table."""
    await db.execute(
        """UPDATE tournaments SET proposal = NULL
           WHERE id = ? AND ? IN (SELECT value FROM json_each(proposal, '$.players'))""",
        (tournament, old),
    )
    sql = "UPDATE entries SET player = ? WHERE player = ? AND tournament = ?"
    await db.execute(sql, (new, old, tournament))
    await _move_chip_count(db, tournament, old, new)


async def _move_chip_count(db: Db, tournament: int, old: int, new: int) -> None:
    [(stored,)] = await rows(db, "SELECT counts FROM tournaments WHERE id = ?", tournament)
    counts = json.loads(stored)
    if str(old) in counts:
        counts[str(new)] = counts.pop(str(old))
        sql = "UPDATE tournaments SET counts = ? WHERE id = ?"
        await db.execute(sql, (json.dumps(counts), tournament))


async def _move_in_snapshot(db: Db, tournament: int, step: int, old: int, new: int) -> None:
    one = "tournament = ? AND step = ?"
    sql = f"SELECT state FROM snapshots WHERE {one} AND {_ENTERED}"
    for (state,) in await rows(db, sql, tournament, step, old):
        t = Tournament.model_validate_json(state)
        _move_in_state(t, old, new)
        sql = f"UPDATE snapshots SET state = ? WHERE {one}"
        await db.execute(sql, (t.model_dump_json(), tournament, step))


def _move_in_state(t: Tournament, old: int, new: int) -> None:
    """Replace a player's id wherever a tournament's state holds it."""
    t.entries[old].player = new
    t.entries = {entry.player: entry for entry in t.entries.values()}
    for entry in t.entries.values():
        for winners in entry.stacks_lost:
            winners[:] = [new if winner == old else winner for winner in winners]


async def _reword(db: Db, wording: Wording, keep: int) -> None:
    """Put back a line's two names. The rest stays, as other players may have merged since."""
    [(table, column, key)] = [text for text in TEXTS if text[:2] == (wording.table, wording.column)]
    one = f"tournament = ? AND {key} = ?"
    sql = f"SELECT {column} FROM {table} WHERE {one}"
    for (merged,) in await rows(db, sql, wording.tournament, wording.key):
        text, *rest = merged.split(tag(keep))
        for index, after in enumerate(rest):
            player = wording.players[index] if index < len(wording.players) else keep
            text += tag(player) + after
        sql = f"UPDATE {table} SET {column} = ? WHERE {one}"
        await db.execute(sql, (text, wording.tournament, wording.key))


async def _insert(db: Db, table: str, row: Row) -> None:
    marks = ", ".join("?" for _ in row)
    await db.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})", [*row.values()])
