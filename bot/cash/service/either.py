"""Which game is meant, in a channel that has had both a cash game and a tournament."""

from dataclasses import dataclass
from datetime import timedelta

from bot.cash.rules.sheet import Sheet
from bot.cash.service.sheets import sheet_for
from bot.cash.store import games
from bot.messaging.request import Request
from bot.tournament.rules.night import Night
from bot.tournament.store import history, nights

ONE_EVENING = timedelta(hours=12)


@dataclass(frozen=True)
class Either:
    """The channel's games. One that was last touched an evening before the other is left out."""

    cash: Sheet | None = None
    night: Night | None = None


async def in_channel(request: Request) -> Either:
    async with request.store.read(request.server) as db:
        if not (game := await games.in_channel(db, request.channel)):
            return Either()
        sheet = await sheet_for(db, game, request)
        night = await nights.in_channel(db, request.channel, sheet.house)
        if not night or night.channel != request.channel:
            return Either(sheet)
        night_at = await history.time_of(db, night.id, night.step) or request.now
    moments = [each.at for each in game.steps] + [e.at for e in game.entries]
    cash_at = request.now if game.status == "live" and not moments else max(moments, default=None)
    if cash_at is None or night_at - cash_at > ONE_EVENING:
        return Either(night=night)
    return Either(sheet, None if cash_at - night_at > ONE_EVENING else night)
