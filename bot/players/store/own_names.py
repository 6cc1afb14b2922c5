"""Whether a member has finished a game since they last chose their own name.

It is kept among their codes, so that it follows a merge and goes with an erasure.
"""

from bot.store.files import Db, rows

_GAMES = """SELECT nights + (
                SELECT count(DISTINCT game) FROM cash_entries JOIN cash_games AS g ON g.id = game
                WHERE player = ?1 AND struck IS NULL AND status = 'ended')
            FROM players_with_nights WHERE id = ?1"""


def _mark(player: int, games: int | str) -> str:
    return f"self-named {player} after {games}"


async def note(db: Db, player: int, *, by_director: bool = False) -> None:
    """Note that a player has a new name. One from a director is as good as their first."""
    await db.execute("DELETE FROM player_codes WHERE code GLOB ?", (_mark(player, "*"),))
    [(games,)] = await rows(db, _GAMES, player)
    if games and not by_director:
        sql = "INSERT INTO player_codes (code, player) VALUES (?, ?)"
        await db.execute(sql, (_mark(player, games), player))


async def played_under(db: Db, player: int) -> bool:
    """Say whether a player has finished a game under the name that they have now."""
    sql = "SELECT code FROM player_codes WHERE code GLOB ?"
    marks = await rows(db, sql, _mark(player, "[0-9]*"))
    before = max((int(n) for (code,) in marks if (n := code.split()[-1]).isdecimal()), default=0)
    return any(games > before for (games,) in await rows(db, _GAMES, player))
