"""What a player owes and is owed over all open games."""

from bot.ledger.store import books
from bot.ledger.views import balances
from bot.messaging.request import Request
from bot.players.rules.house import require_director
from bot.players.rules.names import Player, find_player
from bot.players.store import house, players
from bot.reports.report import Report
from bot.store.files import Db
from bot.store.threads import off_loop


async def balance(request: Request, typed: str | None) -> Report:
    """Report the asker's balance, or for a director anyone's, with the games to settle."""
    async with request.store.read(request.server) as db:
        settings = await house.load(db)
        director = request.directs(settings.director_role)
        player = me = await players.by_account(db, request.account)
        if typed:
            known = (await players.everyone(db)).values()
            player = await off_loop(
                lambda: find_player(typed, known, "known on this server", request.account)
            )
            if player != me:
                require_director(director, "see another player's balance")
        kept = [await books.load(db, id) for id in await books.uneven(db)]
        return await off_loop(
            lambda: balances.balance(kept, player, settings, own=player == me, director=director)
        )


async def own_total(db: Db, player: Player | None) -> int:
    """Return what a player is owed over all open games, less what they owe."""
    if not player:
        return 0
    kept = [await books.load(db, id) for id in await books.uneven(db)]
    return await off_loop(lambda: sum(book.balances.get(player.id, 0) for book in kept))
