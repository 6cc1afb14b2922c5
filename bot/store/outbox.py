"""Posts yet to be sent. They are saved with the action that caused them."""

import json
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.store.files import Db, rows

Kind = Literal["post", "clock", "panel"]


@dataclass(frozen=True)
class Queued:
    """`pings` is players. A panel has no report: it is drawn from the state when it is sent."""

    id: int
    kind: Kind
    nonce: str
    report: str
    pings: list[int]


async def queue(
    db: Db, tournament: int, kind: Kind, report: str = "", pings: Sequence[int] = ()
) -> None:
    """Of the clock and the panel, only the latest is worth sending."""
    if kind != "post":
        await db.execute("DELETE FROM outbox WHERE tournament = ? AND kind = ?", (tournament, kind))
    await db.execute(
        "INSERT INTO outbox (tournament, kind, nonce, report, pings) VALUES (?, ?, ?, ?, ?)",
        (tournament, kind, secrets.token_hex(12), report, json.dumps(pings)),
    )


async def pending(db: Db, tournament: int) -> list[Queued]:
    sql = "SELECT id, kind, nonce, report, pings FROM outbox WHERE tournament = ? ORDER BY id"
    return [
        Queued(id, kind, nonce, report, json.loads(pings))
        for id, kind, nonce, report, pings in await rows(db, sql, tournament)
    ]


async def remove(db: Db, ids: Iterable[int]) -> None:
    await db.executemany("DELETE FROM outbox WHERE id = ?", [(id,) for id in ids])
