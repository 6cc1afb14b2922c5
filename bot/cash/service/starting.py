"""Opening a cash game."""

from bot.cash.rules.game import Game
from bot.cash.service.saving import save
from bot.cash.store import games
from bot.messaging.request import Request
from bot.players.service.setup import directing
from bot.refusal import Refusal
from bot.store.files import Db
from bot.store.subjects import Subject


async def start_in(
    db: Db, request: Request, name: str = "", buy_in: int | None = None, stakes: str = ""
) -> tuple[Game, list[Subject]]:
    """Open a game in the request's channel, and return it with the subjects to send.

    With no buy-in or stakes, it has the last game's. A buy-in of 0 means no usual amount.
    """
    house = await directing(db, request, "start a cash game")
    last = await games.in_channel(db, request.channel)
    if last and last.status == "live":
        raise Refusal(f"{last.title} is still going in this channel. End it first.", "/cash end")
    if last and buy_in is None and not stakes:
        buy_in, stakes = last.buy_in, last.stakes
    date = house.local(request.now).date()
    game = Game(name, date, channel=request.channel, buy_in=buy_in or None, stakes=stakes)
    return game, await save(db, game)
