"""The questions of whether a member is the guest who has their name."""

from collections.abc import Iterable

from bot.players.rules.names import Namesakes, Player
from bot.store.files import Db, rows


async def ask_about(db: Db, members: Iterable[Player]) -> list[Namesakes]:
    """Store a question for each guest who has one of these members' names.

    Return these members' open questions. Players with no account are passed over.
    """
    asked = {player.id: player.key for player in members if player.account}
    if not asked:
        return []
    guests: dict[str, list[int]] = {}
    for row in await rows(db, "SELECT id, name FROM players WHERE account IS NULL"):
        guest = Player(*row)
        guests.setdefault(guest.key, []).append(guest.id)
    await db.executemany(
        "INSERT OR IGNORE INTO namesakes (member, guest) VALUES (?, ?)",
        [(member, guest) for member, key in asked.items() for guest in guests.get(key, [])],
    )
    return [pair for pair in await open_questions(db) if pair.member.id in asked]


async def open_questions(db: Db) -> list[Namesakes]:
    """Return the unanswered pairs that still share a name and have never shared a night."""
    sql = """SELECT m.id, m.name, m.account, m.nights, g.id, g.name, g.account, g.nights
             FROM namesakes
             JOIN players_with_nights AS m ON m.id = member
             JOIN players_with_nights AS g ON g.id = guest
             WHERE NOT different AND m.account IS NOT NULL AND g.account IS NULL
               AND NOT EXISTS (SELECT game FROM results WHERE player = member
                               INTERSECT SELECT game FROM results WHERE player = guest)
             ORDER BY member, guest"""
    pairs = [Namesakes(Player(*row[:4]), Player(*row[4:])) for row in await rows(db, sql)]
    # SQLite can ignore the case only of English letters.
    return [pair for pair in pairs if pair.member.key == pair.guest.key]


async def set_different(db: Db, pair: Namesakes) -> None:
    """Close a question for good."""
    sql = "UPDATE namesakes SET different = 1 WHERE member = ? AND guest = ?"
    await db.execute(sql, (pair.member.id, pair.guest.id))
