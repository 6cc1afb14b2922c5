"""Finding a cash game, and putting the names to it."""

from datetime import datetime

from bot.cash.rules.game import Game
from bot.cash.rules.sheet import Sheet
from bot.cash.store import games
from bot.cash.views.panel import panel
from bot.messaging.posting import Present, SubjectKind
from bot.messaging.request import Request
from bot.players.rules.names import labels, nobody
from bot.players.store import house, players
from bot.refusal import NeedsDirector
from bot.store.files import Db


async def sheet_for(db: Db, game: Game, request: Request | None = None) -> Sheet:
    """Add the names to a game. With no request, it is for a post."""
    ids = {entry.player for entry in game.entries}
    known = {id: nobody(id) for id in ids} | await players.by_id(db, ids)
    sheet = Sheet(game, known, await house.load(db))
    if request:
        sheet.director, sheet.now = request.directs(sheet.house.director_role), request.now
        if me := await players.by_account(db, request.account):
            sheet.me, sheet.players[me.id] = me.id, me
    return sheet


async def look_in(db: Db, request: Request) -> Sheet:
    """Load the game that a button names, or else the channel's."""
    if request.target is None:
        game = await games.in_channel(db, request.channel)
    else:
        game = await games.by_id(db, request.target)
    if not game:
        raise NeedsDirector("There is no cash game in this channel.", "/cash start buy_in: 20")
    return await sheet_for(db, game, request)


async def look(request: Request) -> Sheet:
    async with request.store.read(request.server) as db:
        return await look_in(db, request)


async def _present(db: Db, id: int, named: set[int], _now: datetime) -> Present:
    [game] = await games.load(db, [id])
    sheet = await sheet_for(db, game)
    known = {p: nobody(p) for p in named} | await players.by_id(db, named) | sheet.players
    return Present(labels(known.values()), {}, lambda: panel(sheet))


async def _never_due(_db: Db, _id: int, _now: datetime) -> None:
    """Do nothing, as a cash game has no deadline."""


CASH_GAMES = SubjectKind(games.SUBJECT_KIND, _present, _never_due)
