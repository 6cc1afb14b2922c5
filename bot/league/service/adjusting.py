"""Giving and taking away points outside any night."""

import re
from collections.abc import Sequence

from bot.league.rules.season import Adjustment
from bot.league.service import seasons
from bot.league.service.typed_players import each_once, totals
from bot.league.store import adjustments, league
from bot.league.views.adjustments import adjustments_review, described
from bot.messaging.request import Request
from bot.parsing.text import name_key
from bot.players.rules.names import labels
from bot.players.service.setup import directing
from bot.players.store import players
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.review.draft import Draft
from bot.review.names import Nicknames
from bot.store.files import Db
from bot.store.threads import off_loop
from bot.words import listed_first, quoted

MOST_NAMED = 5


async def adjust(
    request: Request,
    draft: Draft,
    points: Sequence[tuple[str, float]],
    nicknames: Nicknames,
    reason: str,
    left_out: Sequence[str],
) -> int:
    """Add each name's points to the current season, once reviewed. Return the batch for Undo."""
    async with request.store.write(request.server) as db:
        today = (await directing(db, request, "adjust points")).local(request.now).date()
        season = await seasons.current(db)
        found = await each_once(db, request, draft, [name for name, _ in points], nicknames)
        made = [
            Adjustment(player.id, amount, today, reason)
            for player, (_, amount) in zip(found.players, points, strict=True)
        ]
        before = await seasons.whole(db, season)

        def review() -> Report:
            names, doubts = labels(found.players), list(left_out)
            todays = {(a.player, a.points) for a in before.adjustments if a.date == today}
            if again := [names[a.player] for a in made if (a.player, a.points) in todays]:
                doubts.append(f"{listed_first(again, MOST_NAMED)} already got those points today.")
            return adjustments_review(season, made, names, totals(before, names), found.new, doubts)

        batch = await league.add_import(db, [])
        await adjustments.add(db, season.id, batch, made)
        await draft.require_saved(db, await off_loop(review), about=(season.id, made))
        return batch


async def fitting(request: Request, typed: str, most: int) -> list[tuple[str, int]]:
    """Return the descriptions and ids of the latest adjustments that have what is typed."""
    async with request.store.read(request.server) as db:
        found = await _fitting(db, typed, whole_words=False)
    return [(text, adjustment.id) for text, adjustment in found[:most]]


async def take_back(request: Request, typed: str) -> str:
    """Delete the one adjustment that fits, and return its description."""
    async with request.store.write(request.server) as db:
        await directing(db, request, "take back points")
        found = await _fitting(db, typed, whole_words=True)
        if len(found) != 1:
            problem = f"{len(found):,} adjustments fit" if found else "No adjustment fits"
            raise Refusal(f"{problem} {quoted(typed)}. Pick one from the list.")
        [(text, adjustment)] = found
        await adjustments.remove(db, adjustment.id)
        await players.drop_unused(db, [adjustment.player], request.records)
    return text


async def _fitting(db: Db, typed: str, *, whole_words: bool) -> list[tuple[str, Adjustment]]:
    every, known = await adjustments.of_every_season(db), await players.everyone(db)
    key = name_key(typed)
    ending = r"[:,]?(?!\S)" if whole_words else ""
    words = re.compile(rf"(?<!\S){re.escape(key)}{ending}")

    def search() -> list[tuple[str, Adjustment]]:
        texts = [(described(a, known[a.player].name), a) for a in reversed(every)]
        # A phone may send what the list showed, which ends in the id.
        picked = [(text, a) for text, a in texts if f" {key}".endswith(f" #{a.id}")]
        return picked or [(text, a) for text, a in texts if words.search(text.casefold())]

    return await off_loop(search)
