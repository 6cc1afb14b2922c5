"""Rewriting stored text, to take a forgotten player's names out of it."""

import json
from collections.abc import Callable
from typing import Any

from bot.store.files import Db, rows
from bot.store.threads import off_loop

Erase = Callable[[str], str]

# The parts of a stored report that are for programs, and must stay exactly as they are.
_NOT_WORDS = ("press", "tone", "url", "at", "until", "content")


async def rewrite(db: Db, table: str, column: str, erase: Erase, where: str = "TRUE") -> None:
    """Pass a column's text through `erase`, oldest row first, and store what that changes."""
    sql = f"SELECT rowid, {column} FROM {table} WHERE {column} <> '' AND {where} ORDER BY rowid"
    found = await rows(db, sql)
    changed = await off_loop(lambda: [(new, id) for id, old in found if (new := erase(old)) != old])
    await db.executemany(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", changed)


def in_json(erase: Erase, *path: str) -> Erase:
    """Return what erases only in the text under these keys of a JSON object."""

    def erase_there(stored: str) -> str:
        whole = holder = json.loads(stored)
        for key in path[:-1]:
            holder = holder[key]
        old = holder[path[-1]]
        holder[path[-1]] = erase(old)
        return stored if holder[path[-1]] == old else json.dumps(whole, ensure_ascii=False)

    return erase_there


async def in_unsent_posts(db: Db, erase: Erase) -> None:
    def in_words(part: Any, key: str = "") -> Any:
        if key in _NOT_WORDS:
            return part
        if key == "choices":
            return [[erase(label), value] for label, value in part]
        if isinstance(part, dict):
            return {name: in_words(value, name) for name, value in part.items()}
        if isinstance(part, list):
            return [in_words(value) for value in part]
        return erase(part) if isinstance(part, str) else part

    def in_report(stored: str) -> str:
        # Unescaped, so that its tags can still be found.
        return json.dumps(in_words(json.loads(stored)), ensure_ascii=False)

    await rewrite(db, "outbox", "report", in_report)
