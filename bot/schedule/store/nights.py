"""Scheduled nights and their answers."""

from collections.abc import Mapping
from datetime import datetime

from bot.schedule.rules.night import Answer, ScheduledNight
from bot.store import subjects
from bot.store.files import Db, rows
from bot.store.subjects import Subject
from bot.tournament.rules.settings import Rules

SUBJECT_KIND = "schedule"
MOST_MISSED = 25  # that commands reach in a channel; an older one still has its Open button


def subject(night: int) -> Subject:
    """Return what a scheduled night's posts and timer are filed under."""
    return Subject(SUBJECT_KIND, night)


async def add(db: Db, channel: int, name: str, starts: datetime) -> ScheduledNight:
    sql = "INSERT INTO scheduled_nights (channel, name, starts) VALUES (?, ?, ?) RETURNING id"
    [(id,)] = await rows(db, sql, channel, name, starts.isoformat())
    return ScheduledNight(id, channel, name, starts)


async def by_id(db: Db, id: int) -> ScheduledNight | None:
    found = await _load(db, "id = ?", id)
    return found[0] if found else None


async def upcoming(db: Db, channel: int) -> list[ScheduledNight]:
    """Return a channel's upcoming nights, soonest first."""
    return await _load(db, "status = 'upcoming' AND channel = ?", channel)


async def missed(db: Db, channel: int) -> list[ScheduledNight]:
    """Return a channel's latest nights whose time passed unopened, earliest first."""
    latest = f"""SELECT id FROM scheduled_nights WHERE status = 'missed' AND channel = ?
                 ORDER BY starts DESC LIMIT {MOST_MISSED}"""
    return await _load(db, f"id IN ({latest})", channel)


async def answered_by(db: Db, player: int) -> list[ScheduledNight]:
    return await _load(db, "id IN (SELECT night FROM answers WHERE player = ?)", player)


async def upcoming_subjects(db: Db) -> list[Subject]:
    """Return the upcoming nights whose posts may have changed with who is who."""
    sql = "SELECT id FROM scheduled_nights WHERE status = 'upcoming' AND turns > 0"
    return [subject(id) for (id,) in await rows(db, sql)]


async def players_with_answers(db: Db) -> set[int]:
    return {player for (player,) in await rows(db, "SELECT DISTINCT player FROM answers")}


async def save(db: Db, night: ScheduledNight, now: datetime) -> None:
    """Store all of a night but its answers, and when it next needs waking."""
    await db.execute(
        """UPDATE scheduled_nights SET name = ?, starts = ?, status = ?, cap = ?, note = ?,
               like_tournament = ?, remind_at = ?, turns = ?, rules = ?, repeat = ?,
               first_start = ?, follows = ?, cash = ? WHERE id = ?""",
        (
            night.name,
            night.starts.isoformat(),
            night.status,
            night.cap,
            night.note,
            night.like,
            night.remind_at.isoformat() if night.remind_at else None,
            night.turns,
            night.rules.model_dump_json(),
            night.repeat,
            night.first_start.isoformat() if night.first_start else None,
            night.follows,
            night.cash,
            night.id,
        ),
    )
    await subjects.save(db, subject(night.id), night.channel, night.deadline(now))
    if night.status != "upcoming":  # a post that an outage held up has nobody left to invite
        await subjects.set_role(db, subject(night.id), None)


async def save_answers(db: Db, night: ScheduledNight, before: Mapping[int, Answer]) -> None:
    """Store the answers that differ from `before`."""
    await db.executemany(
        "DELETE FROM answers WHERE night = ? AND player = ?",
        [(night.id, player) for player in before if player not in night.answers],
    )
    await db.executemany(
        "INSERT OR REPLACE INTO answers (night, player, choice, turn) VALUES (?, ?, ?, ?)",
        [
            (night.id, player, *answer)
            for player, answer in night.answers.items()
            if answer != before.get(player)
        ],
    )


async def _load(db: Db, where: str, value: int) -> list[ScheduledNight]:
    found = []
    sql = f"SELECT * FROM scheduled_nights WHERE {where} ORDER BY starts, id"
    for row in await rows(db, sql, value):
        answers = await rows(
            db, "SELECT player, choice, turn FROM answers WHERE night = ?", row["id"]
        )
        night = ScheduledNight(
            id=row["id"],
            channel=row["channel"],
            name=row["name"],
            starts=datetime.fromisoformat(row["starts"]),
            status=row["status"],
            cap=row["cap"],
            note=row["note"],
            like=row["like_tournament"],
            remind_at=datetime.fromisoformat(row["remind_at"]) if row["remind_at"] else None,
            turns=row["turns"],
            rules=Rules.model_validate_json(row["rules"]),
            repeat=row["repeat"],
            first_start=datetime.fromisoformat(row["first_start"]) if row["first_start"] else None,
            follows=row["follows"],
            cash=bool(row["cash"]),
            answers={player: Answer(choice, turn) for player, choice, turn in answers},
        )
        found.append(night)
    return found
