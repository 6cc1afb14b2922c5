"""Whether a server plays cash games."""

from bot.store.files import Db, rows


async def any_ended(db: Db) -> bool:
    return bool(await rows(db, "SELECT 1 FROM cash_games WHERE status = 'ended' LIMIT 1"))
