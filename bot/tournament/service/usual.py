"""The night that a new one starts from."""

from bot.messaging.request import Request
from bot.players.store import house
from bot.store.files import Db
from bot.tournament.rules import carrying_over
from bot.tournament.rules.night import Night
from bot.tournament.store import nights


async def night_to_follow(
    db: Db, request: Request, like: int | None = None
) -> tuple[Night | None, list[str]]:
    """Return the tournament `like`, or else the channel's usual one and why any was passed over."""
    settings = await house.load(db)
    if like:
        return await nights.by_id(db, like, settings), []
    latest = await nights.latest_ordinary(db, request.channel, settings)
    called_off = await nights.called_off(db, request.channel, settings)
    return carrying_over.usual_night(latest, called_off, request.now)
