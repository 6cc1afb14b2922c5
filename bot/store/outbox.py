"""Posts yet to be sent. They are saved with the action that caused them."""

import json
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.reports.report import MOST_PINGS, Report
from bot.reports.stored import encode
from bot.reports.tags import tag, tagged
from bot.store.files import Db, rows
from bot.store.subjects import Subject

# A passing post, such as a new level's, replaces the last one: in the outbox and in the channel.
Kind = Literal["post", "clock", "panel"]
POST: Kind = "post"
PASSING: Kind = "clock"
PANEL: Kind = "panel"

_ABOUT = "subject_kind = ? AND subject_id = ?"


@dataclass(frozen=True)
class Queued:
    """A stored post. `pings` is players. A panel has no report: it is drawn when it is sent."""

    id: int
    kind: Kind
    nonce: str
    report: str
    pings: list[int]
    notifies: bool


async def queue(
    db: Db,
    subject: Subject,
    report: Report,
    pings: Sequence[int] = (),
    kind: Kind = POST,
    *,
    notifies: bool = False,
) -> None:
    """Queue a post. It arrives silently unless it `notifies` or pings someone."""
    await _add(db, subject, kind, encode(report), pings[:MOST_PINGS], notifies or bool(pings))
    if kind == PASSING:  # further posts would outstay the one that they belong to
        return
    for start in range(MOST_PINGS, len(pings), MOST_PINGS):
        more = encode(Report(lead="That is also for:", notes=report.notes))
        await _add(db, subject, POST, more, pings[start : start + MOST_PINGS], True)


async def queue_panel(db: Db, subject: Subject, *, notifies: bool = False) -> None:
    """Have the subject's panel brought up to date, or posted if it has none."""
    await _add(db, subject, PANEL, "", [], notifies)


async def pending(db: Db, subject: Subject) -> list[Queued]:
    """Return the subject's unsent posts, oldest first."""
    sql = f"SELECT id, kind, nonce, report, pings, notifies FROM outbox WHERE {_ABOUT} ORDER BY id"
    return [
        Queued(id, kind, nonce, report, json.loads(pings), bool(notifies))
        for id, kind, nonce, report, pings, notifies in await rows(db, sql, *subject)
    ]


async def remove(db: Db, ids: Iterable[int]) -> None:
    await db.executemany("DELETE FROM outbox WHERE id = ?", [(id,) for id in ids])


async def drop_posts(db: Db, subject: Subject) -> None:
    """Give up the subject's unsent posts, which have been overtaken. Its panel stays queued."""
    await db.execute(f"DELETE FROM outbox WHERE {_ABOUT} AND kind <> ?", (*subject, PANEL))


async def merge_player(db: Db, keep: int, gone: int) -> None:
    """Make unsent posts name the player who is kept."""
    sql = "UPDATE outbox SET report = replace(report, ?1, ?2) WHERE instr(report, ?1)"
    await db.execute(sql, (tag(gone), tag(keep)))


async def _add(
    db: Db, subject: Subject, kind: Kind, report: str, pings: Sequence[int], notifies: bool
) -> None:
    if kind != POST:
        await db.execute(f"DELETE FROM outbox WHERE {_ABOUT} AND kind = ?", (*subject, kind))
    await db.execute(
        """INSERT INTO outbox (subject_kind, subject_id, kind, nonce, report, pings, notifies)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (*subject, kind, secrets.token_hex(12), report, json.dumps(pings), notifies),
    )


async def players_named(db: Db) -> set[int]:
    """Return the players whom any unsent post names."""
    return {p for (report,) in await rows(db, "SELECT report FROM outbox") for p in tagged(report)}
