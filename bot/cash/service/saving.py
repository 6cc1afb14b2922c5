"""The one way to store a cash game, which keeps the ledger and the panel true."""

from bot.cash.rules.game import Game
from bot.cash.rules.results import accounts_of
from bot.cash.store import games
from bot.ledger.service import accounts
from bot.store import outbox, subjects
from bot.store.files import Db
from bot.store.subjects import Subject


async def save(db: Db, game: Game) -> list[Subject]:
    """Store a game and its accounts. Return the subjects to send after the commit."""
    game.require_within_limits()
    await games.save(db, game)
    subject = games.subject(game.id)
    settlements = await accounts.rewrite(db, subject, accounts_of(game))
    if game.channel is None:
        return settlements
    await subjects.save(db, subject, game.channel, None)
    await outbox.queue_panel(db, subject)
    return [subject, *settlements]
