"""Reading the finished games."""

from collections.abc import Sequence

from bot.cash.rules.game import Game
from bot.cash.rules.results import results
from bot.cash.rules.standings import History, Period, Score, first_day
from bot.cash.store import games
from bot.messaging.request import Request
from bot.players.rules.names import numbered_labels
from bot.players.store import house, players
from bot.store.threads import off_loop


async def read(request: Request, period: Period) -> History:
    async with request.store.read(request.server) as db:
        settings = await house.load(db)
        today = settings.local(request.now).date()
        finished = await games.finished(db, first_day(period, today))
        scores = await off_loop(lambda: _scores(finished))
        known = await players.by_id(db, {score.player for score in scores})
        names = await off_loop(lambda: numbered_labels(known.values()))
    return History(period, today, scores, names, settings.currency)


def _scores(finished: Sequence[Game]) -> list[Score]:
    return [
        Score(game.date, game.id, game.name, player, result.buy_in, result.net)
        for game in finished
        for player, result in results(game).items()
    ]
