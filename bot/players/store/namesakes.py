"""The questions of whether a member is the guest who has their name, or one like it."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from bot.players.rules.names import Namesakes, Player
from bot.players.rules.near import NearNames
from bot.store.files import Db, rows
from bot.store.threads import off_loop

_PLAYERS = "SELECT id, name, account FROM players"


async def ask_about(db: Db, players: Iterable[Player]) -> list[Namesakes]:
    """Store a question for each member and guest of like names, if either is one of these.

    Return the open questions of the members among them.
    """
    given = list(players)
    members, guests = [p for p in given if p.account], [p for p in given if not p.account]
    every_guest = await rows(db, f"{_PLAYERS} WHERE account IS NULL") if members else []
    every_member = await rows(db, f"{_PLAYERS} WHERE account IS NOT NULL") if guests else []
    pairs = await off_loop(
        lambda: {
            *_alike(members, (Player(*row) for row in every_guest)),
            *_alike([Player(*row) for row in every_member], guests if every_member else ()),
        }
    )
    await db.executemany("INSERT OR IGNORE INTO namesakes (member, guest) VALUES (?, ?)", pairs)
    asked = {member.id for member in members}
    return [pair for pair in await open_questions(db) if pair.member.id in asked]


def _alike(members: Collection[Player], guests: Iterable[Player]) -> list[tuple[int, int]]:
    """Pair the ids of members and guests where one's name is the other's, or is held in it."""
    near, named = NearNames(members), defaultdict(list)
    for member in members:
        named[member.key].append(member)
    return [
        (member.id, guest.id)
        for guest in guests
        for member in {*named.get(guest.key, ()), *near.to(guest.name, slips=False)}
    ]


async def open_questions(db: Db) -> list[Namesakes]:
    """Return the unanswered pairs that are still alike and have never shared a night."""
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
    return [pair for pair in pairs if _alike([pair.member], [pair.guest])]


async def set_different(db: Db, pair: Namesakes) -> None:
    """Close a question for good."""
    sql = "UPDATE namesakes SET different = 1 WHERE member = ? AND guest = ?"
    await db.execute(sql, (pair.member.id, pair.guest.id))
