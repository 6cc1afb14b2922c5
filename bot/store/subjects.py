"""What the bot posts about: each subject's channel, its panel, and its next deadline."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from bot.store.files import Db, rows

_ONE = "kind = ? AND id = ?"


class Subject(NamedTuple):
    """One thing that has posts, such as `Subject("tournament", 3)`."""

    kind: str
    id: int


@dataclass(frozen=True)
class Whereabouts:
    """Where a subject's posts go. `panel` is the message to edit, once there is one."""

    channel: int
    panel: int | None
    # The latest passing post, which the next one replaces.
    passing: int | None
    # The role that the first panel pings, and goes on mentioning.
    role: int | None


@dataclass(frozen=True)
class Unfinished:
    """A subject that needs waking, or has posts to send, after a restart."""

    subject: Subject
    deadline: datetime | None
    has_posts: bool


async def save(db: Db, subject: Subject, channel: int, deadline: datetime | None) -> None:
    """Store a subject's channel and deadline. In a new channel it gets a new panel."""
    await db.execute(
        """INSERT INTO subjects (kind, id, channel, deadline) VALUES (?1, ?2, ?3, ?4)
           ON CONFLICT (kind, id)
           DO UPDATE SET panel = iif(channel = ?3, panel, NULL),
                         role = iif(channel = ?3 OR panel IS NULL, role, NULL),
                         passing = iif(channel = ?3, passing, NULL), channel = ?3, deadline = ?4""",
        (*subject, channel, deadline.isoformat() if deadline else None),
    )


async def whereabouts(db: Db, subject: Subject) -> Whereabouts:
    """Return the subject's channel and panel."""
    sql = f"SELECT channel, panel, passing, role FROM subjects WHERE {_ONE}"
    [row] = await rows(db, sql, *subject)
    return Whereabouts(*row)


async def deadline(db: Db, subject: Subject) -> datetime | None:
    [(text,)] = await rows(db, f"SELECT deadline FROM subjects WHERE {_ONE}", *subject)
    return _moment(text)


async def clear_deadline(db: Db, subject: Subject) -> None:
    await db.execute(f"UPDATE subjects SET deadline = NULL WHERE {_ONE}", subject)


async def set_panel(db: Db, subject: Subject, channel: int, message: int | None) -> None:
    """Store the panel's message, unless the subject has since left that channel."""
    sql = f"UPDATE subjects SET panel = ?, role = iif(?, role, NULL) WHERE {_ONE} AND channel = ?"
    await db.execute(sql, (message, message is not None, *subject, channel))


async def set_role(db: Db, subject: Subject, role: int | None) -> None:
    """Have the subject's first panel ping a role. A panel that is posted again pings nobody."""
    await db.execute(f"UPDATE subjects SET role = ? WHERE {_ONE}", (role, *subject))


async def set_passing(db: Db, subject: Subject, channel: int, message: int) -> None:
    """Store the latest passing post's message, unless the subject has since left that channel."""
    sql = f"UPDATE subjects SET passing = ? WHERE {_ONE} AND channel = ?"
    await db.execute(sql, (message, *subject, channel))


async def unfinished(db: Db) -> list[Unfinished]:
    """Return the subjects that have a deadline or unsent posts."""
    sql = """SELECT kind, id, deadline,
                    (kind, id) IN (SELECT subject_kind, subject_id FROM outbox) AS has_posts
             FROM subjects WHERE deadline IS NOT NULL OR has_posts"""
    return [
        Unfinished(Subject(kind, id), _moment(text), bool(has_posts))
        for kind, id, text, has_posts in await rows(db, sql)
    ]


def _moment(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None
