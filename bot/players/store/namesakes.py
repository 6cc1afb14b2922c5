"""The questions of whether a member is the guest who has their name."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from bot.players.rules.names import Namesakes, Player
from bot.store.files import Db, rows
from bot.store.threads import off_loop


async def ask_about(db: Db, members: Iterable[Player]) -> list[Namesakes]:
    """Store a question for each guest who has one of these members' names.

    Return these members' open questions. Players with no account are passed over.
    """
    asked = await off_loop(lambda: {player.id: player.key for player in members if player.account})
    if not asked:
        return []
    found = await rows(db, "SELECT id, name FROM players WHERE account IS NULL")
    pairs = await off_loop(lambda: _same_names(asked, (Player(*row) for row in found)))
    await db.executemany("INSERT OR IGNORE INTO namesakes (member, guest) VALUES (?, ?)", pairs)
    return [pair for pair in await open_questions(db) if pair.member.id in asked]


def _same_names(members: Mapping[int, str], guests: Iterable[Player]) -> list[tuple[int, int]]:
    """Pair the ids of members, given with their name keys, and of guests who have those names."""
    named = defaultdict(list)
    for member, key in members.items():
        named[key].append(member)
    return [(member, guest.id) for guest in guests for member in named.get(guest.key, [])]


async def open_questions(db: Db) -> list[Namesakes]:
    """Return the unanswered pairs that still share a name and have never shared a night."""
    sql = """SELECT m.id, m.name, m.account, m.nights, g.id, g.name, g.account, g.nights
             FROM namesakes
             JOIN players_with_nights AS m ON m.id = member
             JOIN players_with_nights AS g ON g.id = guest
             WHERE NOT different AND m.account IS NOT NULL AND g.account IS NULL
               AND NOT EXISTS (SELECT game FROM results WHERE player = member
                               INTERSECT SELECT game FROM results WHERE player = guest
                               EXCEPT SELECT game FROM removed_games)
             ORDER BY member, guest"""
    pairs = [Namesakes(Player(*row[:4]), Player(*row[4:])) for row in await rows(db, sql)]
    # SQLite can ignore the case only of English letters.
    return [pair for pair in pairs if pair.member.key == pair.guest.key]


async def set_different(db: Db, pair: Namesakes) -> None:
    """Close a question for good."""
    sql = "UPDATE namesakes SET different = 1 WHERE member = ? AND guest = ?"
    await db.execute(sql, (pair.member.id, pair.guest.id))
