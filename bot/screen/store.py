"""Each channel's secret."""

import secrets

from bot.store.files import Db, rows

SECRET_BYTES = 16


async def keeps_links(db: Db) -> bool:
    """Return whether the file's format has links. The first had none."""
    return bool(await rows(db, "SELECT 1 FROM sqlite_master WHERE name = 'screens'"))


async def secret_of(db: Db, channel: int) -> str | None:
    found = await rows(db, "SELECT secret FROM screens WHERE channel = ?", channel)
    return found[0][0] if found else None


async def new_secret(db: Db, channel: int) -> str:
    """Give the channel a secret, in place of any that it had."""
    secret = secrets.token_hex(SECRET_BYTES)
    sql = "INSERT OR REPLACE INTO screens (channel, secret) VALUES (?, ?)"
    await db.execute(sql, (channel, secret))
    return secret


async def channel_of(db: Db, secret: str) -> int | None:
    found = await rows(db, "SELECT channel FROM screens WHERE secret = ?", secret)
    return found[0][0] if found else None
