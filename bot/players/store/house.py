"""A server's settings."""

from dataclasses import astuple

from bot.players.rules.house import House
from bot.store.files import Db, rows


async def load(db: Db) -> House:
    [row] = await rows(db, "SELECT director_role, currency, timezone, zone_chosen FROM settings")
    return House(*row)


async def save(db: Db, house: House) -> None:
    await db.execute(
        "UPDATE settings SET director_role = ?, currency = ?, timezone = ?, zone_chosen = ?",
        astuple(house),
    )
