"""The players of a typed night or typed points, and their season totals."""

from collections import Counter
from collections.abc import Collection, Sequence

from bot.league.rules.season import League
from bot.league.rules.standings import standings
from bot.messaging.request import Request
from bot.parsing.questions import Answers
from bot.players.store import namesakes
from bot.refusal import Refusal
from bot.review.names import Found, Nicknames, find_or_add
from bot.store.files import Db


async def each_once(
    db: Db, request: Request, answers: Answers, names: Sequence[str], nicknames: Nicknames
) -> Found:
    """Find or add each name's player, refusing anyone who is given twice."""
    found = await find_or_add(db, request, answers, names, nicknames)
    for player, times in Counter(found.players).items():
        if times > 1:
            raise Refusal(f"{player.name} is there twice. Give each player once.")
    await namesakes.ask_about(db, found.players)
    return found


def totals(league: League, ids: Collection[int]) -> dict[int, float]:
    """Return these players' points in the season, scoring only the nights that they played."""
    wanted = set(ids)
    games = [game for game in league.games if any(f.player in wanted for f in game.finishes)]
    table = standings(league.season, games, league.players, league.adjustments)
    return {line.player.id: line.points for line in table if line.player.id in wanted}
