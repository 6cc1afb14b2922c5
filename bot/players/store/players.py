"""Players, who outlast any one tournament."""

import json
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from bot.parsing.text import name_key
from bot.players.rules.names import Player
from bot.players.store import own_names
from bot.store import outbox
from bot.store.files import Db, rows
from bot.store.records import Records
from bot.store.threads import off_loop

_FEW = 100  # players, who are built sooner than a thread is started
_SELECT = "SELECT id, name, account, nights FROM players_with_nights"


async def everyone(db: Db) -> dict[int, Player]:
    return await _players(await rows(db, _SELECT))


async def by_id(db: Db, ids: Iterable[int]) -> dict[int, Player]:
    sql = f"{_SELECT} WHERE id IN (SELECT value FROM json_each(?))"
    return await _players(await rows(db, sql, json.dumps(list(ids))))


async def _players(found: Sequence[Any]) -> dict[int, Player]:
    def build() -> dict[int, Player]:
        return {row["id"]: Player(*row) for row in found}

    return build() if len(found) <= _FEW else await off_loop(build)


async def by_account(db: Db, account: int) -> Player | None:
    found = await rows(db, f"{_SELECT} WHERE account = ?", account)
    return Player(*found[0]) if found else None


async def member(db: Db, account: int, nickname: str) -> Player:
    """Return that account's player, made if need be.

    A name that nobody chose follows the nickname.
    """
    known = await by_account(db, account)
    if not known:
        return await add(db, nickname, account)
    if known.name == nickname:
        return known
    sql = "UPDATE players SET name = ? WHERE id = ? AND NOT name_chosen"
    if not (await db.execute(sql, (nickname, known.id))).rowcount:
        return known
    await own_names.note(db, known.id)
    return replace(known, name=nickname)


async def add(db: Db, name: str, account: int | None = None, code: str = "") -> Player:
    added = await db.execute("INSERT INTO players (name, account) VALUES (?, ?)", (name, account))
    assert added.lastrowid
    await add_code(db, added.lastrowid, code)
    return Player(added.lastrowid, name, account)


async def add_guests(db: Db, guests: Iterable[tuple[str, str]]) -> list[int]:
    """Add guests, each a name and a code as for `add_code`. Return their ids in that order."""
    new = await off_loop(lambda: list(guests))
    [(last,)] = await rows(db, "SELECT coalesce(max(id), 0) FROM players")
    await db.executemany("INSERT INTO players (name) VALUES (?)", ((name,) for name, _ in new))
    found = await rows(db, "SELECT id FROM players WHERE id > ? ORDER BY id", last)
    ids = await off_loop(lambda: [id for (id,) in found])
    await add_codes(db, ((id, code) for id, (_, code) in zip(ids, new, strict=True)))
    return ids


async def add_code(db: Db, player: int, code: str = "") -> None:
    """Give a player a player_id for sheets: `code`, or else a random one."""
    await add_codes(db, [(player, code)])


async def add_codes(db: Db, given: Iterable[tuple[int, str]]) -> None:
    """Do as `add_code` does, for each player and code."""
    await db.executemany(
        "INSERT OR REPLACE INTO player_codes (code, player) VALUES (?, ?)",
        ((code or random_code(), player) for player, code in given),
    )


def random_code() -> str:
    # The letter keeps a spreadsheet from taking the code for a number.
    return f"p{secrets.token_hex(6)}"


def former_name(name: str) -> str:
    """Return the code under which a sheet's old spelling still finds its player."""
    return f"was {name_key(name)}"


async def reset_code(db: Db, player: int) -> None:
    """Replace a player's codes with a random one, as an organizer's may say who they are."""
    await db.execute("DELETE FROM player_codes WHERE player = ?", (player,))
    await add_code(db, player)


async def codes(db: Db) -> dict[str, int]:
    """Return the player that each code stands for, oldest code first."""
    found = await rows(db, "SELECT code, player FROM player_codes ORDER BY id")
    return await off_loop(lambda: dict(found))


async def first_codes(db: Db) -> dict[int, str]:
    """Return each player's oldest code, which is the one exported."""
    found = await rows(db, "SELECT player, code FROM player_codes ORDER BY id DESC")
    return await off_loop(lambda: dict(found))


async def with_code(db: Db, code: str) -> int | None:
    """Return the player that a code stands for."""
    found = await rows(db, "SELECT player FROM player_codes WHERE code = ?", code)
    return found[0][0] if found else None


async def save(db: Db, player: Player) -> None:
    """Store a player's name and account. From now on the name stays, whatever the nickname."""
    await db.execute(
        "UPDATE players SET name = ?, account = ?, name_chosen = 1 WHERE id = ?",
        (player.name, player.account, player.id),
    )


async def erase_merges(db: Db, player: int) -> None:
    """Delete what is kept of the records that were merged into a player, or into one of those."""
    await db.execute(
        """WITH RECURSIVE absorbed (id) AS (
               SELECT ? UNION SELECT gone FROM merges JOIN absorbed ON kept = absorbed.id)
           DELETE FROM merges WHERE kept IN absorbed""",
        (player,),
    )


async def drop_unused(db: Db, ids: Iterable[int], records: Sequence[Records]) -> None:
    """Delete those of these guests that nothing refers to."""
    unused = set(ids) - await outbox.players_named(db)
    for feature in records:
        unused -= await feature.players_in_use(db, unused)
    sql = """DELETE FROM players WHERE id IN (SELECT value FROM json_each(?))
             AND account IS NULL AND NOT name_chosen RETURNING id"""
    for (player,) in await rows(db, sql, json.dumps(list(unused))):
        await erase_merges(db, player)
