"""Merging two players' own rows, and keeping what it takes to part them again."""

from dataclasses import replace

from pydantic import BaseModel

from bot.players.rules.names import Player
from bot.players.store import players
from bot.store.files import Db, rows
from bot.store.threads import off_loop


class Before(BaseModel):
    """A player's row as it was before a merge."""

    id: int
    name: str
    account: int | None
    name_chosen: bool


class Merge(BaseModel):
    """One merge or link. `name` is what it called the kept player."""

    kept: Before
    gone: Before
    name: str
    moved_codes: list[str]
    # The code that finds the name which was dropped, and whom it found until then.
    former_name: str
    former_holder: int | None
    # What each feature moved, by the name of its `Records`.
    receipts: dict[str, str]


async def join(db: Db, kept: Player, gone: Player, name: str, receipts: dict[str, str]) -> int:
    """Delete a player whose rows now all point at `kept`, and return the stored merge's id."""
    moved = await rows(db, "SELECT code FROM player_codes WHERE player = ? ORDER BY id", gone.id)
    former_name = players.former_name(gone.name if name == kept.name else kept.name)
    merge = Merge(
        kept=await _before(db, kept.id),
        gone=await _before(db, gone.id),
        name=name,
        moved_codes=[code for (code,) in moved],
        former_name=former_name,
        former_holder=await players.with_code(db, former_name),
        receipts=receipts,
    )
    await db.execute("UPDATE player_codes SET player = ? WHERE player = ?", (kept.id, gone.id))
    await db.execute("DELETE FROM players WHERE id = ?", (gone.id,))
    await players.add_code(db, kept.id, former_name)
    if kept.account:
        await players.save(db, replace(kept, name=name))
    sql = "INSERT INTO merges (kept, gone, details) VALUES (?, ?, ?) RETURNING id"
    [(id,)] = await rows(db, sql, kept.id, gone.id, merge.model_dump_json())
    return int(id)


async def part(db: Db, merge: Merge) -> None:
    """Bring back the player who was deleted, and give both their names and codes again.

    An account that has a new record by now stays with that one.
    """
    kept, gone = merge.kept, merge.gone
    taken = gone.account and await players.by_account(db, gone.account)
    await db.execute(
        "INSERT INTO players (id, name, account, name_chosen) VALUES (?, ?, ?, ?)",
        (gone.id, gone.name, None if taken else gone.account, gone.name_chosen),
    )
    # A rename since then stays, unless it was of the name that came from the other record.
    now = await _before(db, kept.id)
    if now.name == kept.name or merge.name != kept.name:
        sql = "UPDATE players SET name = ?, name_chosen = ? WHERE id = ?"
        await db.execute(sql, (kept.name, kept.name_chosen, kept.id))
    await db.executemany(
        "UPDATE player_codes SET player = ? WHERE code = ? AND player = ?",
        [(gone.id, code, kept.id) for code in merge.moved_codes],
    )
    sql = "DELETE FROM player_codes WHERE code = ? AND player = ?"
    await db.execute(sql, (merge.former_name, kept.id))
    await db.execute(
        "INSERT OR IGNORE INTO player_codes (code, player) SELECT ?, id FROM players WHERE id = ?",
        (merge.former_name, merge.former_holder),
    )
    await db.execute("DELETE FROM merges WHERE gone = ?", (gone.id,))


async def by_id(db: Db, id: int) -> Merge | None:
    found = await rows(db, "SELECT details FROM merges WHERE id = ?", id)
    return Merge.model_validate_json(found[0][0]) if found else None


async def latest(db: Db, player: int) -> Merge | None:
    """Return the last merge that a player was part of, on either side."""
    sql = "SELECT details FROM merges WHERE ? IN (kept, gone) ORDER BY id DESC LIMIT 1"
    found = await rows(db, sql, player)
    return Merge.model_validate_json(found[0][0]) if found else None


async def every(db: Db) -> list[Merge]:
    """Return all merges, oldest first."""
    found = await rows(db, "SELECT details FROM merges ORDER BY id")
    return await off_loop(lambda: [Merge.model_validate_json(details) for (details,) in found])


async def _before(db: Db, player: int) -> Before:
    [row] = await rows(db, "SELECT * FROM players WHERE id = ?", player)
    return Before.model_validate(dict(row))
