"""The answers that a server remembers, such as what a sheet's columns mean."""

from collections.abc import Mapping

from bot.store.files import Db, rows

MOST_REMEMBERED = 1000


async def remembered(db: Db) -> dict[str, str]:
    return dict(await rows(db, "SELECT question, answer FROM remembered_answers"))


async def remember(db: Db, answers: Mapping[str, str]) -> None:
    """Store answers by their questions' keys. The oldest make room."""
    sql = "INSERT OR REPLACE INTO remembered_answers (question, answer) VALUES (?, ?)"
    await db.executemany(sql, answers.items())
    sql = "DELETE FROM remembered_answers WHERE id <= (SELECT max(id) FROM remembered_answers) - ?"
    await db.execute(sql, (MOST_REMEMBERED,))
